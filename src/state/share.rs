//! What leaves the page: URLs and embed snippets.
//!
//! Both are made from a [`PublicScenario`], which a private scenario can't become. `disclose` is the only function
//! that makes private node names or keys public.

use super::document::Document;
use super::route::{Controls, Overrides, Page, Route};
use crate::figure::{Figure, Theme};
use crate::i18n::Locale;
use crate::i18n::markup::{escape_json_attribute, escape_xml};
use crate::lessons::Lesson;
use crate::scenario::{Key, Keys, link};
use crate::{Result, Scenario, ensure, error};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::rc::Rc;

/// In CSS pixels.
pub const EMBED_WIDTH: u32 = 720;
/// Firefox rejects a URL of more than 1 MiB.
const MAX_PAYLOAD_LEN: usize = 1_000_000;

/// A scenario without private node names. Private keys are in no scenario, which holds only their count.
#[derive(Clone, Copy)]
pub struct PublicScenario<'a>(&'a Scenario);

impl<'a> PublicScenario<'a> {
    pub fn new(scenario: &'a Scenario) -> Option<Self> {
        (!scenario.private).then_some(Self(scenario))
    }

    /// `None` if the scenario is too large for a URL.
    pub fn to_payload(self) -> Option<String> {
        link::encode(self.0).ok().filter(|payload| payload.len() <= MAX_PAYLOAD_LEN)
    }
}

/// What the user has agreed to make public.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Consent {
    NodeNames,
    Keys,
}

pub(super) fn disclose(document: &Document, consent: Consent) -> Result<Document> {
    match consent {
        Consent::NodeNames => {
            let scenario = Rc::new(Scenario { private: false, ..(*document.scenario).clone() });
            // The origin may have nodes that were dropped since, and the consent does not cover those.
            let has_same_nodes = document.origin.nodes == scenario.nodes && document.origin.steps.is_empty();
            let origin = Scenario { private: document.origin.private && !has_same_nodes, ..(*document.origin).clone() };
            Ok(Document { scenario, origin: Rc::new(origin), ..document.clone() })
        }
        Consent::Keys => {
            let keys = document.key_file.as_ref().and_then(|file| file.keys.shareable_keys.as_ref());
            let keys = keys.ok_or_else(|| error!("state-keys-too-large-to-share"))?;
            let list = keys.iter().map(|key| Key::Text(key.into())).collect();
            let scenario = Scenario { keys: Keys::Listed { list }, ..(*document.scenario).clone() };
            ensure!(PublicScenario(&scenario).to_payload().is_some(), "state-keys-too-large-to-share");
            Ok(document.with_scenario(scenario))
        }
    }
}

/// A built-in lesson's id, or else its payload. `None` if that is too large for a URL. No lesson is private.
pub(super) fn encode_lesson(lesson: &Lesson) -> Option<String> {
    let encode =
        || link::encode_json(lesson.to_json().as_bytes()).ok().filter(|payload| payload.len() <= MAX_PAYLOAD_LEN);
    lesson.id.map(str::to_owned).or_else(encode)
}

/// A lesson or a figure, as a link or a snippet.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedFigure {
    /// The names and values of the element's attributes, without `lang` and `theme`.
    pub attributes: Vec<(&'static str, String)>,
    /// `None` if the figure is too large for a URL.
    route: Option<Route>,
}

fn without_controls(route: Route) -> Route {
    Route { overrides: Overrides { controls: None, ..route.overrides }, ..route }
}

impl SharedFigure {
    /// `None` if `scenario` is private.
    pub(super) fn from_scenario(scenario: &Scenario, route: Route) -> Option<Self> {
        let public = PublicScenario::new(scenario)?;
        let route = public.to_payload().map(|payload| Route { payload: Some(payload), ..without_controls(route) });
        Some(Self { attributes: vec![("scenario", public.0.to_json())], route })
    }

    pub fn from_lesson(lesson: &Lesson, route: Route) -> Self {
        let mut attributes = vec![("lesson", lesson.id.map_or_else(|| lesson.to_json(), str::to_owned))];
        attributes.extend((route.slide_index > 0).then(|| ("slide", (route.slide_index + 1).to_string())));
        attributes.extend(route.seed.map(|seed| ("seed", seed.to_string())));
        Self { attributes, route: route.lesson_id.is_some().then(|| without_controls(route)) }
    }

    pub fn format_link(&self, page_url: &str) -> Option<String> {
        Some(format!("{page_url}{}", self.route.as_ref()?.to_fragment()))
    }

    /// Without `appearance`, the frame follows the reader's language and theme.
    pub fn format_iframe_snippet(
        &self,
        page_url: &str,
        appearance: Option<(Locale, Theme)>,
        height: u32,
    ) -> Option<String> {
        let route = self.route.clone()?;
        let page = if route.lesson_id.is_some() { Page::Lessons } else { Page::Playground };
        let (locale, theme) = appearance.unzip();
        let overrides = Overrides { controls: Some(Controls::Basic), locale, theme };
        let src = escape_xml(&format!("{page_url}{}", Route { page, overrides, ..route }.to_fragment()));
        Some(format!(
            r#"<iframe src="{src}" title="Ringscope" width="{EMBED_WIDTH}" height="{height}" loading="lazy" style="max-width: 100%; border: 0"></iframe>"#
        ))
    }

    /// `children` is HTML. Without `appearance`, the element follows its page's language and theme.
    pub fn format_element(&self, appearance: Option<(Locale, Theme)>, children: &str) -> String {
        let appearance =
            appearance.map(|(locale, theme)| [("lang", locale.tag().to_owned()), ("theme", theme.to_string())]);
        let attributes = self.attributes.iter().chain(appearance.iter().flatten());
        let attributes: String =
            attributes.map(|(name, value)| format!(" {name}='{}'", escape_json_attribute(value))).collect();
        format!("<ring-scope{attributes}>{children}</ring-scope>")
    }
}

/// The `<div>` keeps Markdown from parsing the attribute as prose.
pub fn format_element_snippet(directory_url: &str, element: &str) -> String {
    format!("<script type=\"module\" src=\"{}ringscope.js\"></script>\n<div>{element}</div>", escape_xml(directory_url))
}

/// An `<img>` that contains `figure` as SVG.
pub fn format_picture(figure: &Figure) -> String {
    let caption = figure.caption();
    let data = STANDARD.encode(figure.compose_export().to_svg(&caption));
    // Site generators act on braces.
    let alt = escape_xml(&caption).replace('{', "&#123;").replace('\n', " ");
    format!(
        r#"<img alt="{alt}" width="{EMBED_WIDTH}" style="max-width: 100%" src="data:image/svg+xml;base64,{data}" />"#
    )
}
