use super::button::{Button, PageLink, PanelButton};
use crate::figure::Theme;
use crate::i18n::Locale;
use crate::lessons::FIRST_LESSON_ID;
use crate::state::{Action, Environment, Page, Panel};
use crate::t;
use crate::ui::store::use_environment;
use yew::prelude::*;

/// On a narrow screen the navigation is at the end of the page, and the menu button moves it to the top.
#[component]
pub fn Header() -> Html {
    let Environment { locale, theme, is_standalone, .. } = use_environment();
    let is_menu_open = use_state(|| false);
    let set_menu = |is_open: bool| {
        let is_menu_open = is_menu_open.setter();
        Callback::from(move |_: MouseEvent| is_menu_open.set(is_open))
    };
    let other_locale = if locale == Locale::En { Locale::Zh } else { Locale::En };
    let (other_theme, theme_label) = match theme {
        Theme::Light => (Theme::Dark, t!(locale, "ui-dark-theme")),
        Theme::Dark => (Theme::Light, t!(locale, "ui-light-theme")),
    };
    let pages = [
        (Page::Playground, t!(locale, "ui-playground")),
        (Page::Lessons, t!(locale, "ui-lessons")),
        (Page::Balance, t!(locale, "ui-balance")),
        (Page::Traffic, t!(locale, "traffic-title")),
        (Page::Plan, t!(locale, "ui-plan")),
    ];
    html! {
        <>
            <div class="header" role={is_standalone.then_some("banner")}>
                <@{if is_standalone { "h1" } else { "b" }} class="brand">{ "Ringscope" }</@>
                <PageLink class="start-here" page={Page::Lessons} lesson_id={FIRST_LESSON_ID}>{ t!(locale, "ui-start-here") }</PageLink>
                <PanelButton panel={Panel::Share}>{ t!(locale, "ui-share") }</PanelButton>
                <Button class="icon menu-toggle" label={t!(locale, "ui-menu")} expanded={*is_menu_open} onclick={set_menu(!*is_menu_open)}>
                    { "☰" }
                </Button>
            </div>
            <div class={classes!("navigation", is_menu_open.then_some("open"))} role={is_standalone.then_some("navigation")}>
                <div class="pages" onclick={set_menu(false)}>
                    for (page, title) in pages {
                        <PageLink key={page.to_string()} {page}>{ title }</PageLink>
                    }
                </div>
                <Button class="muted" action={Action::SetLocale(other_locale)}>
                    <span lang={other_locale.tag()}>{ t!(other_locale, "ui-language") }</span>
                </Button>
                <Button class="icon theme" label={theme_label} action={Action::SetTheme(other_theme)} />
            </div>
        </>
    }
}
