//! Actions that change the document.

use super::figure::update_figure;
use super::lessons::edit_slide;
use crate::lessons::list_presets;
use crate::placement::ValidatedScenario;
use crate::scenario::{Annotations, Change, LocalizedText, Timeline};
use crate::state::alert::{Alert, Recovery};
use crate::state::app_state::AppState;
use crate::state::document::Document;
use crate::state::edit::{Edit, Gesture};
use crate::state::figure_result::strip_annotations;
use crate::state::job_table::JobKind;
use crate::state::lesson_draft::DraftEdit;
use crate::state::route::Page;
use crate::state::share::{self, Consent};
use crate::state::workspace::Panel;
use crate::{Error, Hint, Result, Scenario};

pub fn apply_edit(state: &mut AppState, edit: Edit, gesture: Option<Gesture>) -> Result<()> {
    let Some(validated) = state.validated().cloned() else { return Ok(()) };
    if state.page() == Page::Lessons {
        state.gesture = gesture;
        return edit_slide(state, edit, &validated);
    }
    let (document, vnodes) = (state.document().clone(), validated.timeline.after.settings.vnodes);
    let new_vnodes = if let Edit::Settings(settings) = &edit { settings.vnodes } else { None };
    let changes_schemes = matches!(edit, Edit::ToggleScheme { .. } | Edit::SelectScheme(_) | Edit::CompareVnodes(_));
    let keeps_placement = matches!(edit, Edit::Ruler(_) | Edit::Layout(_) | Edit::TogglePanel { .. });
    let scenario = apply_to_document(state, edit, &validated)?;
    if scenario == *strip_annotations(&document.scenario) {
        return Ok(());
    }
    let mut annotations = document.scenario.annotations();
    if !keeps_placement {
        annotations = annotations.unpin_magnifier();
    }
    // A highlight would hide the arcs that a new step moves.
    annotations.node.take_if(|_| scenario.steps.len() > document.scenario.steps.len());
    annotations.scheme *= u32::from(!changes_schemes);

    let continues_gesture = gesture.is_some() && gesture == state.gesture;
    let previous_vnodes = state.workspace.previous_vnodes.filter(|_| continues_gesture).unwrap_or(vnodes);
    let edited = document.with_scenario(scenario.with_annotations(annotations));
    if continues_gesture {
        state.workspace.history.amend(edited);
    } else {
        state.workspace.history.push(edited);
    }
    state.workspace.previous_vnodes = new_vnodes.map(|_| previous_vnodes);
    state.gesture = gesture;
    Ok(())
}

/// `validated` is the page's figure. What Plan or Traffic has changed in it for display does not enter the document.
fn apply_to_document(state: &AppState, edit: Edit, validated: &ValidatedScenario) -> Result<Scenario> {
    let original = &state.document().scenario;
    if let Edit::TogglePanel { panel, is_shown } = edit {
        return Ok((*strip_annotations(original)).clone().with_panel(panel, is_shown));
    }
    let edits_workload = matches!(edit, Edit::Simulation(_) | Edit::Keys(_));
    let mut scenario = edit.apply(validated)?;
    if scenario == validated.timeline.scenario {
        return Ok((*strip_annotations(original)).clone());
    }
    if scenario.steps.len() == validated.timeline.scenario.steps.len() {
        (scenario.view.from, scenario.view.to) = (original.view.from, original.view.to);
    } else if original.shows_cumulative_change() {
        let (_, to) = scenario.compared_states();
        scenario = scenario.with_view(0, to);
    }
    scenario.view.panels.clone_from(&original.view.panels);
    // The Traffic page's sample workload enters the document only once it is edited.
    if state.page() == Page::Traffic && original.needs_sample_workload() && !edits_workload {
        (scenario.keys, scenario.simulation) = (original.keys.clone(), None);
    }
    Ok(scenario)
}

pub fn set_caption(state: &mut AppState, caption: LocalizedText) -> Result<()> {
    let caption = Some(caption).filter(|caption| *caption != LocalizedText::default());
    let scenario = Scenario { caption, ..(*state.document().scenario).clone() };
    scenario.validate_annotations()?;
    let edited = state.document().with_scenario(scenario);
    match state.gesture.replace(Gesture::Caption) {
        Some(Gesture::Caption) => state.workspace.history.amend(edited),
        _ => state.workspace.history.push(edited),
    }
    Ok(())
}

pub fn edit_draft(state: &mut AppState, edit: DraftEdit) -> Result<()> {
    let scenario = state.get_page_scenario();
    if edit != DraftEdit::MarkSaved {
        (state.workspace.page, state.workspace.panel) = (Page::Playground, Some(Panel::LessonEditor));
        (state.load_error, state.source_url) = (None, None);
    }
    state.lesson_draft.apply(edit, &scenario)
}

pub fn push_document(state: &mut AppState, document: Document) {
    state.workspace.history.push(document);
    state.workspace.previous_vnodes = None;
    (state.load_error, state.source_url) = (None, None);
}

pub fn replace_scenario(state: &mut AppState, scenario: Scenario) -> Result<()> {
    // These pages replace the view, so their figures would not reject an invalid one.
    if matches!(state.page(), Page::Plan | Page::Traffic) {
        Timeline::new(scenario.clone())?;
    }
    push_document(state, state.document().replace_with(scenario));
    state.private_key = None;
    if state.page() == Page::Lessons {
        state.workspace.page = Page::Playground;
    }
    Ok(())
}

pub fn open_preset(state: &mut AppState, index: usize) {
    let Some(preset) = list_presets().into_iter().nth(index) else { return };
    push_document(state, Document::new(preset.scenario.clone()));
    (state.workspace.panel, state.private_key, state.preset) = (None, None, Some(preset));
}

pub fn open_slide_in_playground(state: &mut AppState) {
    let Some(lesson) = state.workspace.active_lesson() else { return };
    push_document(state, Document::new((*lesson.to_scenario()).clone()));
    (state.workspace.page, state.private_key) = (Page::Playground, None);
}

pub fn reset_document(state: &mut AppState) {
    let document = state.document();
    push_document(state, document.with_scenario((*document.origin).clone()));
}

pub fn undo(state: &mut AppState) {
    state.workspace.history.undo();
    state.workspace.previous_vnodes = None;
}

pub fn redo(state: &mut AppState) {
    state.workspace.history.redo();
    state.workspace.previous_vnodes = None;
}

pub fn disclose(state: &mut AppState, consent: Consent) -> Result<()> {
    push_document(state, share::disclose(state.document(), consent)?);
    Ok(())
}

pub fn fail_overloaded_nodes(state: &mut AppState) -> Result<()> {
    let Some(result) = state.result.as_ref().filter(|_| state.jobs.get(JobKind::Analysis).is_none()) else {
        return Ok(());
    };
    let timeline = &result.validated.timeline;
    let names: Vec<_> =
        result.analysis.find_overloaded(timeline).iter().map(|&(id, _)| timeline.name(id).into()).collect();
    state.cascade_entry = None;
    if !names.is_empty() {
        apply_edit(state, Edit::Step(Change::Fail(names.into())), None)?;
        state.cascade_entry = Some(state.workspace.history.current().id);
    }
    Ok(())
}

/// Applies the edits of a recovery as one undo step.
pub fn apply_recovery(state: &mut AppState, recovery: Recovery) -> Result<()> {
    let (preparation, edit) = match recovery {
        Recovery::EditNode(node) => {
            state.workspace.panel = Some(Panel::Node(node));
            return Ok(());
        }
        Recovery::DropLaterSteps(edit) => (Edit::DropLaterSteps, edit),
        Recovery::SetOption { scheme_index, name, value, edit } => {
            (Edit::SchemeOption { scheme_index, name, value: value.into() }, edit)
        }
    };
    let Some(validated) = state.validated() else { return Ok(()) };
    let prepared = ValidatedScenario::new_within_frame(preparation.apply(validated)?)?;
    let scenario = apply_to_document(state, edit, &prepared)?;
    let annotations = Annotations { node: None, ..state.document().scenario.annotations().unpin_magnifier() };
    push_document(state, state.document().with_scenario(scenario.with_annotations(annotations)));
    update_figure(state)
}

/// Describes why `edit` was rejected in `state`, and how it can still be made.
pub fn create_alert(state: &AppState, error: Error, edit: Option<Edit>) -> Box<Alert> {
    let mut alert = Box::new(Alert::from(error));
    let (Some(edit), Some(validated)) = (edit, state.validated()) else { return alert };
    let (old, Ok(new)) = (&validated.timeline.scenario, edit.clone().apply(validated)) else { return alert };
    let added_step_count = new.steps.len().saturating_sub(old.steps.len());
    let failed_index = alert.error.step_index().filter(|&index| index >= new.compared_states().1);
    if let Some(index) = failed_index {
        alert.step_number = Some(index + 1 - added_step_count);
        alert.recovery = Some(Recovery::DropLaterSteps(edit));
    } else if let Some(hint) = alert.error.hint() {
        alert.recovery = match hint {
            Hint::Node(name) => validated.timeline.after.named(name).map(|member| Recovery::EditNode(member.id)),
            Hint::SchemeOption { name, value } => {
                validated.schemes.iter().enumerate().find_map(|(scheme_index, scheme)| {
                    let name = scheme.info.find_option(name)?.name;
                    Some(Recovery::SetOption { scheme_index, name, value: value.clone(), edit: edit.clone() })
                })
            }
        };
    }
    alert
}
