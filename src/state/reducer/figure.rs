//! Synchronizes the result with the workspace: inline if that is fast, and otherwise through the worker.

use super::selection::{get_annotations, update_selection};
use crate::analysis::{Analysis, Detail, Selection, TaskContext, block_on};
use crate::error::ErrorKind;
use crate::jobs::Request;
use crate::placement::ValidatedScenario;
use crate::placement::schemes::ring::POINTS_PER_MILLI;
use crate::state::app_state::AppState;
use crate::state::figure_result::{FigureResult, FigureTarget};
use crate::state::job_table::JobKind;
use crate::{Error, Result, Scenario};
use std::rc::Rc;

pub fn update_figure(state: &mut AppState) -> Result<()> {
    if state.load_error.is_some() || state.source_url.is_some() {
        return Ok(());
    }
    let input = state.workspace.to_figure_input();
    if state.target.as_ref().is_none_or(|target| target.input != input) {
        state.jobs.remove(JobKind::Analysis);
        state.jobs.remove(JobKind::Detail);
        match state.result.as_ref().filter(|result| result.input == input) {
            Some(result) => state.target = Some(FigureTarget { input, validated: result.validated.clone() }),
            None => {
                let validated = Rc::new(ValidatedScenario::new_within_frame((*input.scenario).clone())?);
                start_analysis(state, FigureTarget { input, validated })?;
            }
        }
    }
    if state.jobs.get(JobKind::Analysis).is_none() {
        state.checkpoint = Some(state.workspace.clone());
        update_selection(state);
        update_detail(state)?;
    }
    Ok(())
}

fn runs_inline(state: &AppState, FigureTarget { input, validated }: &FigureTarget) -> bool {
    let previous_points =
        validated.timeline.after.members.len() as u64 * u64::from(input.options.previous_vnodes.unwrap_or(0));
    input.key_file.is_none() && state.runs_inline(validated.estimate_millis() + previous_points / POINTS_PER_MILLI)
}

fn start_analysis(state: &mut AppState, target: FigureTarget) -> Result<()> {
    // The node under the pointer may not be in the new figure.
    state.hovered_node = None;
    state.target = Some(target.clone());
    let FigureTarget { input, validated } = &target;
    if runs_inline(state, &target) {
        let analysis = block_on(state.analyzer.analyze(validated, input.options, &TaskContext::default()))?;
        set_result(state, analysis, None);
    } else {
        let (options, selection) = (input.options, Selection::new(&get_annotations(state), validated, None));
        state.jobs.start(JobKind::Analysis, Request::Analyze { input: input.to_job_input(), options, selection });
    }
    Ok(())
}

/// Makes `analysis` the result of the current target. Without `detail`, [`update_figure`] computes one.
pub fn set_result(state: &mut AppState, analysis: Analysis, detail: Option<Detail>) {
    let Some(FigureTarget { input, validated }) = state.target.clone() else { return };
    let has_new_placement = state.result.as_ref().is_none_or(|previous| {
        let (old, new) = (&previous.validated.timeline, &validated.timeline);
        (&old.before, &old.after, &old.scenario.schemes) != (&new.before, &new.after, &new.scenario.schemes)
    });
    state.last_revision += 1;
    // index.html already shows the opening figure at the end of its transition.
    let is_prerendered = state.last_revision == 1 && *input.scenario == Scenario::opening();
    state.animation_id += u32::from(has_new_placement && state.gesture.is_none() && !is_prerendered);
    let (analysis, detail) = (Rc::new(analysis), Rc::new(detail.unwrap_or_default()));
    state.result = Some(FigureResult { revision: state.last_revision, input, validated, analysis, detail });
    (state.migrations, state.export, state.failed_selection) = (None, None, None);
    state.jobs.remove(JobKind::Migration);
}

pub fn set_detail(state: &mut AppState, detail: Detail) {
    if let Some(result) = &mut state.result {
        result.detail = Rc::new(detail);
    }
}

fn update_detail(state: &mut AppState) -> Result<()> {
    let (Some(result), Some(target)) = (&state.result, &state.target) else { return Ok(()) };
    let selection = state.selection.clone();
    if result.detail.selection == selection && !result.detail.schemes.is_empty() {
        state.jobs.remove(JobKind::Detail);
    } else if state.failed_selection.as_ref() == Some(&selection) {
        // Requesting it again would repeat the failure.
    } else if runs_inline(state, target) {
        let task = TaskContext::default();
        let detail = block_on(state.analyzer.inspect(&result.validated, &result.analysis, selection, &task))?;
        set_detail(state, detail);
    } else {
        let is_requested = state.jobs.get(JobKind::Detail).is_some_and(
            |job| matches!(&*job.request, Request::Inspect { selection: requested, .. } if *requested == selection),
        );
        if !is_requested {
            let (input, options) = (result.input.to_job_input(), result.input.options);
            state.jobs.start(JobKind::Detail, Request::Inspect { input, options, selection });
        }
    }
    Ok(())
}

/// Returns to the last workspace that has a result. Without one, `error` becomes `load_error`.
pub fn roll_back(state: &mut AppState, error: Error) {
    let Some(checkpoint) = state.checkpoint.clone() else { return show_load_error(state, error) };
    state.workspace.restore(checkpoint);
    (state.gesture, state.cascade_entry) = (None, None);
    state.alert = (error.kind() != ErrorKind::Cancelled).then(|| error.into());
}

pub fn clear_figure(state: &mut AppState) {
    (state.target, state.result, state.checkpoint, state.variables) = (None, None, None, None);
    for kind in [JobKind::Analysis, JobKind::Detail, JobKind::Variables, JobKind::Migration] {
        state.jobs.remove(kind);
    }
}

pub fn show_load_error(state: &mut AppState, error: Error) {
    clear_figure(state);
    state.load_error = Some(error);
}
