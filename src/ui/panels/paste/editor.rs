use crate::jobs::MAX_EDITABLE_BYTES;
use crate::state::{Action, PasteTarget};
use crate::t;
use crate::ui::components::TextArea;
use crate::ui::platform::clipboard::read_long_paste;
use crate::ui::platform::files::{create_blob, register_file};
use crate::ui::store::{use_locale, use_store};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

const MIN_LINE_COUNT: usize = 12;

#[derive(PartialEq, Properties)]
pub struct ConfigurationEditorProps {
    pub text: Rc<str>,
    pub target: PasteTarget,
}

/// Errors name lines, so the lines are numbered. The text area is as tall as its text, and scrolls with the numbers.
#[component]
pub fn ConfigurationEditor(&ConfigurationEditorProps { ref text, target }: &ConfigurationEditorProps) -> Html {
    let (store, locale) = (use_store(), use_locale());
    let line_count = text.split('\n').count().max(MIN_LINE_COUNT);
    let numbers: String = (1..=line_count).map(|line| format!("{line}\n")).collect();
    // Long text goes to the worker as a file, and never into the text area.
    let open_file =
        move |file| Action::OpenConfigurationFile { file_id: register_file(file), file_name: String::new(), target };
    let set_text = store.callback(move |text: String| match text.len() {
        ..=MAX_EDITABLE_BYTES => Action::SetConfigurationText(text),
        _ => open_file(create_blob(text.as_bytes(), "")),
    });
    let onpaste = move |event: Event| {
        if let Some(file) = read_long_paste(event.unchecked_ref(), MAX_EDITABLE_BYTES) {
            event.prevent_default();
            store.dispatch(open_file(file));
        }
    };
    html! {
        <div class="numbered" {onpaste}>
            <pre aria-hidden="true">{ numbers }</pre>
            <TextArea label={t!(locale, "ui-paste-text")} value={text.clone()} rows={line_count + 1} oninput={set_text} />
        </div>
    }
}
