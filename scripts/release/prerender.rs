//! Renders the opening figure with the app's own components, and prints the HTML and the style sheet as JSON.

use ringscope::analysis::block_on;
use ringscope::figure::{Font, Rect, Theme};
use ringscope::i18n::Locale;
use ringscope::state::{Action, AppState, Controls, Environment, reduce};
use ringscope::ui::{App, AppProps, Picture, StaticRenderer, Store, build_style_sheet};
use serde_json::json;
use strum::VariantArray;
use yew::LocalServerRenderer;
use yew::prelude::*;

/// Each picture is rendered for two typical screens, and `opening.css` shows the nearer one.
fn render_picture(picture: Picture) -> Html {
    let sizes = match picture {
        Picture::Space(..) => [("narrow", 366.0, 316.0), ("wide", 600.0, 500.0)],
        _ => [("narrow", 163.0, 72.0), ("wide", 566.0, 170.0)],
    };
    let images = sizes.map(|(screen, width, height)| {
        let scene = picture.build_scene(width, height, 1.0);
        // A ring is scaled to the live ring's bounds, and its labels overflow them.
        let (kind, aspect_ratio, Rect { x, y, width, height }) = match scene.annulus {
            Some(ring) => ("ring", "xMidYMid", Rect::from_center(ring.center, 2.0 * ring.outer, 2.0 * ring.outer)),
            None => ("chart", "none", scene.area),
        };
        format!(
            r#"<svg class="{screen} {kind}" viewBox="{x} {y} {width} {height}" preserveAspectRatio="{aspect_ratio}" font-family="{}" aria-hidden="true">{}</svg>"#,
            Font::FAMILY,
            scene.to_svg_elements()
        )
    });
    Html::from_html_unchecked(images.concat().into())
}

#[component]
fn OpeningFigure(props: &AppProps) -> Html {
    html! {
        <ContextProvider<StaticRenderer> context={StaticRenderer(render_picture.into())}>
            <App context={props.context.clone()} />
        </ContextProvider<StaticRenderer>>
    }
}

fn render_page(locale: Locale, theme: Theme) -> String {
    let mut state = AppState::standalone(false);
    reduce(
        &mut state,
        Action::SetEnvironment(Environment { locale, theme, controls: Controls::Full, is_standalone: true }),
    );
    reduce(&mut state, Action::UrlChanged { fragment: String::new(), marker: None });
    block_on(
        LocalServerRenderer::<OpeningFigure>::with_props(AppProps::new(&Store::new(state))).hydratable(false).render(),
    )
}

fn main() {
    let variants = Locale::ALL.into_iter().flat_map(|locale| Theme::VARIANTS.iter().map(move |&theme| (locale, theme)));
    let pages =
        variants.map(|(locale, theme)| (format!("{}-{theme}", locale.tag()), render_page(locale, theme).into()));
    println!("{}", json!({"css": build_style_sheet(), "pages": serde_json::Map::from_iter(pages)}));
}
