//! Reads the locale, theme and controls from the element, the host page and the reader's preferences.

use crate::figure::Theme;
use crate::i18n::Locale;
use crate::state::Environment;
use crate::t;
use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList, MutationObserver, MutationObserverInit};
use yew::Callback;

/// How mdBook, MkDocs Material, Docusaurus and Bootstrap mark their themes.
const DARK_PAGES: &str =
    "html:is(.coal,.navy,.ayu,.dark),[data-md-color-scheme=slate],[data-theme=dark],[data-bs-theme=dark]";
const LIGHT_PAGES: &str =
    "html:is(.light,.rust),[data-md-color-scheme=default],[data-theme=light],[data-bs-theme=light]";
const PREFERS_DARK: &str = "(prefers-color-scheme: dark)";

pub fn match_media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

pub fn prefers_reduced_motion() -> bool {
    match_media("(prefers-reduced-motion: reduce)").is_some_and(|list| list.matches())
}

fn iter_ancestors(host: &Element) -> impl Iterator<Item = Element> {
    std::iter::successors(Some(host.clone()), |element| element.parent_element())
}

pub fn read_environment(host: &Element) -> Environment {
    let is_standalone = host.has_attribute("address");
    let inherited_tag =
        || iter_ancestors(host).chain([document_element()]).find_map(|element| element.get_attribute("lang"));
    let tag = if is_standalone { host.get_attribute("lang") } else { inherited_tag() };
    let theme = host.get_attribute("theme").and_then(|name| name.parse().ok());
    let theme = theme.or_else(|| detect_page_theme(host).filter(|_| !is_standalone));
    let prefers_dark = match_media(PREFERS_DARK).is_some_and(|list| list.matches());
    Environment {
        locale: Locale::from_tag(&tag.or_else(|| window().navigator().language()).unwrap_or_default()),
        theme: theme.unwrap_or(if prefers_dark { Theme::Dark } else { Theme::Light }),
        controls: host.get_attribute("controls").and_then(|name| name.parse().ok()).unwrap_or_default(),
        is_standalone,
    }
}

/// From the site's own marker if it has one, and otherwise from the brightness of its background.
fn detect_page_theme(host: &Element) -> Option<Theme> {
    let has_marker = |(selector, _): &(&str, Theme)| host.closest(selector).is_ok_and(|found| found.is_some());
    let marked = [(DARK_PAGES, Theme::Dark), (LIGHT_PAGES, Theme::Light)].into_iter().find(has_marker);
    let read_green = |element: Element| {
        let color = window().get_computed_style(&element).ok()??.get_property_value("background-color").ok()?;
        color.strip_prefix("rgb(")?.split(',').nth(1)?.trim().parse::<u8>().ok()
    };
    marked.map(|(_, theme)| theme).or_else(|| {
        iter_ancestors(host).find_map(read_green).map(|green| if green < 128 { Theme::Dark } else { Theme::Light })
    })
}

pub fn set_document_locale(locale: Locale) {
    if document_element().get_attribute("lang").as_deref() != Some(locale.tag()) {
        document_element().set_attribute("lang", locale.tag()).ok();
        document().set_title(&t!(locale, "ui-page-title"));
    }
}

/// Calls back when the result of [`read_environment`] may have changed, until it is dropped.
pub struct EnvironmentObserver {
    attribute_observer: MutationObserver,
    _callback: Closure<dyn Fn()>,
    _preference_listener: Option<EventListener>,
}

impl EnvironmentObserver {
    pub fn new(host: &Element, on_change: Callback<()>) -> Self {
        let on_mutation = on_change.clone();
        let callback = Closure::<dyn Fn()>::new(move || on_mutation.emit(()));
        let attribute_observer = MutationObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        let options = MutationObserverInit::new();
        options.set_attributes(true);
        for element in iter_ancestors(host) {
            attribute_observer.observe_with_options(&element, &options).unwrap_throw();
        }
        let listener =
            match_media(PREFERS_DARK).map(|list| EventListener::new(&list, "change", move |_| on_change.emit(())));
        Self { attribute_observer, _callback: callback, _preference_listener: listener }
    }
}

impl Drop for EnvironmentObserver {
    fn drop(&mut self) {
        self.attribute_observer.disconnect();
    }
}
