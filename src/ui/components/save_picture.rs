use super::button::Button;
use crate::figure::Scene;
use crate::t;
use crate::ui::platform::files::{create_blob, save_blob};
use crate::ui::platform::painter::save_png;
use crate::ui::store::use_locale;
use yew::prelude::*;

/// A 1280 × 720 scene becomes 2560 × 1440.
const PNG_PIXEL_RATIO: f32 = 2.0;

#[derive(PartialEq, Properties)]
pub struct SavePictureProps {
    /// The file name without its extension.
    pub file_stem: &'static str,
    /// Returns the scene and its text alternative.
    pub compose: Callback<(), (Scene, String)>,
}

#[component]
pub fn SavePictureButtons(&SavePictureProps { file_stem, ref compose }: &SavePictureProps) -> Html {
    let locale = use_locale();
    let (compose_png, compose_svg) = (compose.clone(), compose.clone());
    let on_png =
        Callback::from(move |_| drop(save_png(format!("{file_stem}.png"), &compose_png.emit(()).0, PNG_PIXEL_RATIO)));
    let on_svg = Callback::from(move |_| {
        let (scene, title) = compose_svg.emit(());
        save_blob(&format!("{file_stem}.svg"), &create_blob(scene.to_svg(&title).as_bytes(), "image/svg+xml"));
    });
    html! {
        <div class="row">
            <Button class="outline" onclick={on_png}>{ t!(locale, "ui-save-png") }</Button>
            <Button class="outline" onclick={on_svg}>{ t!(locale, "ui-save-svg") }</Button>
        </div>
    }
}
