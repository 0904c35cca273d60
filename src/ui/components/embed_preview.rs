use crate::t;
use crate::ui::platform::observers::{Viewport, ViewportObserver};
use crate::ui::store::use_environment;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EmbedPreviewProps {
    /// Of the element, without `lang` and `theme`.
    pub attributes: Vec<(&'static str, String)>,
    /// Receives the height in CSS pixels.
    #[prop_or_default]
    pub on_resize: Callback<u32>,
}

/// The real element, at the width of an embed.
#[component]
pub fn EmbedPreview(EmbedPreviewProps { attributes, on_resize }: &EmbedPreviewProps) -> Html {
    let (environment, element_ref) = (use_environment(), use_node_ref());
    use_effect_with((element_ref.clone(), on_resize.clone()), |(element_ref, on_resize)| {
        let on_change = on_resize.reform(|viewport: Viewport| viewport.height as u32 + 1);
        let observer = element_ref.cast::<Element>().map(|element| ViewportObserver::new(&element, on_change));
        move || drop(observer)
    });
    let get_attribute =
        |name: &str| attributes.iter().find(|(other, _)| *other == name).map(|(_, value)| value.clone());
    let (scenario, is_figure) = (get_attribute("scenario"), get_attribute("lesson").is_none());
    html! {
        <div class="preview" role="group" tabindex="0" aria-label={t!(environment.locale, "ui-preview")}>
            // An edit in a figure's preview would not reach its snippet.
            <ring-scope
                ref={element_ref}
                inert={is_figure}
                {scenario}
                lesson={get_attribute("lesson")}
                slide={get_attribute("slide")}
                seed={get_attribute("seed")}
                lang={environment.locale.tag()}
                theme={environment.theme.to_string()}
            />
        </div>
    }
}
