//! Importing a key file: a preview, then the whole file, then an undoable edit.

use super::editing::push_document;
use super::figure::update_figure;
use crate::jobs::{FileId, KeyPreview, LoadedKeys, Request, ScenarioJson};
use crate::state::app_state::AppState;
use crate::state::document::{Document, KeyFile};
use crate::state::job_table::JobKind;
use crate::state::key_import::{KeyImport, KeyImportSettings};
use crate::{Error, Scenario};
use std::rc::Rc;

pub fn import_keys(state: &mut AppState, file_id: FileId, file_name: String) {
    let settings = KeyImportSettings::default();
    state.key_import = Some(Rc::new(KeyImport { file_id, file_name, settings, preview: None, error: None }));
    reimport_keys(state, settings);
}

pub fn reimport_keys(state: &mut AppState, settings: KeyImportSettings) {
    let Some(import) = state.key_import.as_mut().map(Rc::make_mut) else { return };
    (import.settings, import.error) = (settings, None);
    state.jobs.start(JobKind::KeyImport, import.to_preview_request());
}

pub fn set_preview(state: &mut AppState, preview: KeyPreview) {
    let scenario = ScenarioJson::new(&state.document().scenario);
    let Some(import) = state.key_import.as_mut().map(Rc::make_mut) else { return };
    import.preview = Some(Rc::new(preview));
    if let Some(source) = import.to_source() {
        state.jobs.start(JobKind::KeyImport, Request::LoadKeys { source, scenario });
    }
}

pub fn commit_keys(state: &mut AppState, keys: LoadedKeys) {
    let Some(import) = &state.key_import else { return };
    let key_file = KeyFile { name: import.file_name.clone(), keys: Rc::new(keys), is_traffic: import.is_traffic() };
    let mut scenario = Scenario { keys: key_file.to_keys(), ..(*state.document().scenario).clone() };
    // The traced key may be one of the file's.
    let traced_key = scenario.view.key.take();
    let document = Document { key_file: Some(Rc::new(key_file)), ..state.document().with_scenario(scenario) };
    let mut next = state.clone();
    next.private_key = next.private_key.or(traced_key);
    push_document(&mut next, document);
    match update_figure(&mut next) {
        Ok(()) => *state = next,
        Err(error) => set_import_error(state, error),
    }
}

pub fn set_import_error(state: &mut AppState, error: Error) {
    if let Some(import) = &mut state.key_import {
        Rc::make_mut(import).error = Some(error);
    }
}
