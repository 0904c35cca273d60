//! Parses a pasted configuration, and shows the result before anything changes.

mod editor;
mod preview;

use crate::state::{Action, JobKind, PasteTarget};
use crate::t;
use crate::ui::components::{DropTarget, ErrorMessage, FileButton, Progress, Select};
use crate::ui::platform::files::register_file;
use crate::ui::store::{use_app_state, use_locale, use_store};
use editor::ConfigurationEditor;
use preview::{BlockPreview, format_block_title};
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PastePanelProps {
    pub target: PasteTarget,
}

pub fn create_open_action(file: File, target: PasteTarget) -> Action {
    Action::OpenConfigurationFile { file_name: file.name(), file_id: register_file(file.into()), target }
}

#[component]
pub fn PastePanel(&PastePanelProps { target }: &PastePanelProps) -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let (import, progress) = (&state.configuration, state.get_progress(JobKind::Configuration));
    let open_file = store.callback(move |file| create_open_action(file, target));
    let (title, help) = match target {
        PasteTarget::Before => (t!(locale, "ui-paste-panel"), t!(locale, "ui-paste-help")),
        PasteTarget::After => (t!(locale, "ui-paste-after-panel"), t!(locale, "ui-paste-after-help")),
    };
    html! {
        <DropTarget class="halves" ondrop={&open_file}>
            <div class="stack">
                <b class="title">{ title }</b>
                <p class="muted">{ help }</p>
                <ConfigurationEditor text={import.text.clone()} {target} />
                <div class="row wrap">
                    <FileButton label={t!(locale, "ui-configuration-file")} onselect={&open_file} />
                    <p class="muted small">
                        { if import.file_name.is_some() && progress.is_none() { t!(locale, "ui-paste-too-long") } else { t!(locale, "ui-paste-drop") } }
                    </p>
                </div>
            </div>
            <div class="stack" aria-busy={progress.map(|_| "true")}>
                <b class="title">{ t!(locale, "ui-paste-result") }</b>
                <Progress kind={JobKind::Configuration} {progress} />
                if import.blocks.len() > 1 {
                    <Select
                        label={t!(locale, "ui-paste-block")}
                        options={import.blocks.iter().map(|block| format_block_title(locale, block)).collect::<Vec<_>>()}
                        selected_index={import.block_index}
                        onchange={store.callback(Action::SelectConfigurationBlock)}
                    />
                }
                if let Some(block) = import.selected_block() {
                    <BlockPreview block={block.clone()} {target} is_stale={progress.is_some()} />
                } else if import.error.is_some() {
                    <ErrorMessage error={import.error.clone()} />
                } else {
                    <p class="muted">{ t!(locale, "ui-paste-empty") }</p>
                }
            </div>
        </DropTarget>
    }
}
