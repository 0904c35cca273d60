//! Synchronizes the placeholders' values with the displayed texts: inline if that is fast, and otherwise in the worker.

use crate::Result;
use crate::analysis::{AnalysisOptions, TaskContext, block_on};
use crate::figure::Figure;
use crate::jobs::Request;
use crate::lessons::{VariableQuery, Variables};
use crate::placement::ValidatedScenario;
use crate::state::app_state::AppState;
use crate::state::figure_result::{FigureInput, FigureResult, VariableState, strip_annotations};
use crate::state::job_table::JobKind;
use std::rc::Rc;

pub fn update_variables(state: &mut AppState) {
    let Some(result) = state.result.clone().filter(|_| state.jobs.get(JobKind::Analysis).is_none()) else { return };
    let (input, query) = create_query(state, &result);
    if state.variables.as_ref().is_some_and(|current| current.query == query && current.input == input) {
        return;
    }
    state.jobs.remove(JobKind::Variables);
    state.variables = Some(Rc::new(VariableState { input: input.clone(), query: query.clone(), values: None }));
    match evaluate_inline(state, &result, &input, &query).transpose() {
        Some(variables) => set_variables(state, variables),
        None => {
            let request = Request::EvaluateVariables { input: input.to_job_input(), options: input.options, query };
            state.jobs.start(JobKind::Variables, request);
        }
    }
}

/// After an error the placeholders are shown as they are written.
pub fn set_variables(state: &mut AppState, result: Result<Variables>) {
    let variables = result.unwrap_or_else(|error| {
        state.alert = Some(error.into());
        Variables::default()
    });
    if let Some(current) = &mut state.variables {
        Rc::make_mut(current).values = Some(variables);
    }
}

fn create_query(state: &AppState, result: &FigureResult) -> (FigureInput, VariableQuery) {
    let Some(lesson) = state.workspace.active_lesson() else {
        let texts = state.document().scenario.caption.iter().chain(state.preset().map(|preset| &preset.text));
        return (result.input.clone(), VariableQuery::new(texts));
    };
    // A question describes the change, while its figure shows the state before it.
    let input = FigureInput { scenario: strip_annotations(&lesson.scenario), ..result.input.clone() };
    let tests_failures = lesson.slide.goal.as_ref().is_some_and(|goal| goal.survives_failure);
    let failure_scheme_index = tests_failures.then_some(lesson.scenario.view.scheme as usize);
    (
        input,
        VariableQuery {
            failure_scheme_index,
            ..VariableQuery::new(lesson.slide.texts().chain(&lesson.scenario.caption))
        },
    )
}

/// `None` if the work belongs in the worker.
fn evaluate_inline(
    state: &AppState,
    result: &FigureResult,
    input: &FigureInput,
    query: &VariableQuery,
) -> Result<Option<Variables>> {
    if *query == VariableQuery::default() {
        return Ok(Some(Variables::default()));
    }
    let (is_on_view, task) = (*input == result.input, TaskContext::default());
    let validated = if is_on_view {
        result.validated.clone()
    } else {
        Rc::new(ValidatedScenario::new_within_frame((*input.scenario).clone())?)
    };
    let analysis_millis = if is_on_view { 0 } else { validated.estimate_millis() };
    if input.key_file.is_some() || !state.runs_inline(query.estimate_millis(&validated).saturating_add(analysis_millis))
    {
        return Ok(None);
    }
    let analysis = match is_on_view {
        true => result.analysis.clone(),
        false => Rc::new(block_on(state.analyzer.analyze(&validated, AnalysisOptions::default(), &task))?),
    };
    block_on(query.evaluate(&Figure::new(validated, analysis, Rc::default()), &task)).map(Some)
}
