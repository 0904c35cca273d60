use super::button::Button;
use crate::t;
use crate::ui::platform::clipboard::copy_text;
use crate::ui::store::use_locale;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// Returns a button that copies `text`, and the status of the last copy. `label` names the text.
#[hook]
pub fn use_copy_button(label: &str, text: &AttrValue) -> (Html, String) {
    // The text that was last copied, and whether that succeeded.
    let (locale, copied) = (use_locale(), use_state(|| None::<(AttrValue, bool)>));
    let onclick = {
        let (text, copied) = (text.clone(), copied.setter());
        Callback::from(move |_| {
            let (text, copied) = (text.clone(), copied.clone());
            spawn_local(async move { copied.set(Some((text.clone(), copy_text(&text).await))) });
        })
    };
    let status = match &*copied {
        Some((copied, true)) if copied == text => t!(locale, "ui-copied"),
        Some((copied, false)) if copied == text => t!(locale, "ui-copy-failed"),
        _ => String::new(),
    };
    (
        html!(<Button class="outline" label={t!(locale, "ui-copy-named", label = label)} {onclick}>{ t!(locale, "ui-copy") }</Button>),
        status,
    )
}
