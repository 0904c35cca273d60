//! Pasting a configuration: it is parsed, its questions are answered, and then it becomes an undoable edit.

use super::editing::{push_document, replace_scenario};
use crate::import::config::Format;
use crate::jobs::{FileId, Request};
use crate::placement::schemes;
use crate::scenario::{Keys, diff_nodes};
use crate::state::app_state::AppState;
use crate::state::configuration_import::PasteTarget;
use crate::state::document::Document;
use crate::state::job_table::JobKind;
use crate::{Result, Scenario, error};
use std::rc::Rc;

pub fn set_text(state: &mut AppState, text: String) {
    (state.configuration.text, state.configuration.file_name) = (text.as_str().into(), None);
    if text.trim().is_empty() {
        state.jobs.remove(JobKind::Configuration);
        state.configuration.set_blocks(Ok(Vec::new()));
    } else {
        state.jobs.start(JobKind::Configuration, Request::ParseConfiguration(text));
    }
}

pub fn open_file(state: &mut AppState, file_id: FileId, file_name: String) {
    (state.configuration.text, state.configuration.file_name) = (Rc::default(), Some(file_name));
    state.jobs.start(JobKind::Configuration, Request::ReadConfiguration(file_id));
}

pub fn apply_configuration(state: &mut AppState, target: PasteTarget) -> Result<()> {
    let import = &state.configuration;
    let Some(block) = import.selected_block().filter(|_| state.jobs.get(JobKind::Configuration).is_none()) else {
        return Ok(());
    };
    let (format, mut pasted, source) = (block.format, block.scenario.clone()?.parse()?, import.to_source());
    for (question, answer) in import.list_questions(target) {
        question.apply(&answer.ok_or_else(|| error!("state-unanswered"))?, &mut pasted)?;
    }
    match target {
        PasteTarget::Before => {
            for choice in &mut pasted.schemes {
                let scheme = schemes::find_by_kind(&choice.kind);
                if let Some(scheme) = scheme {
                    scheme.partitioner.prepare_choice(choice);
                }
            }
            let keys = state.document().key_file.as_ref().map_or_else(Keys::default, |file| file.to_keys());
            replace_scenario(state, Scenario { keys, ..pasted })?;
        }
        PasteTarget::After => {
            let scenario = create_change(&state.document().scenario, &pasted, format)?;
            push_document(state, state.document().with_scenario(scenario));
        }
    }
    state.workspace.history.amend(Document { configuration: source, ..state.document().clone() });
    state.workspace.panel = None;
    Ok(())
}

/// Returns `current` with one step, from its initial nodes to those of `pasted`.
fn create_change(current: &Scenario, pasted: &Scenario, format: Format) -> Result<Scenario> {
    let pasted_choice = &pasted.schemes[0];
    // A list of names says nothing about the scheme.
    if format != Format::Names {
        let choice = current.schemes.iter().find(|choice| choice.kind == pasted_choice.kind);
        let choice = choice.ok_or_else(|| error!("state-after-other-scheme", kind = pasted_choice.kind))?;
        if let Some(option) = format.find_different_option(choice, pasted_choice) {
            return Err(error!("state-after-other-option", option = option));
        }
    }
    let step = diff_nodes(&current.nodes, &pasted.nodes).ok_or_else(|| error!("state-after-same"))?;
    Ok(Scenario { steps: vec![Rc::new(step)], private: true, ..current.clone() }.at_step(1))
}
