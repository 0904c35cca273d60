//! Starts the pages' jobs, and handles every job's completion.

use super::figure::{roll_back, set_detail, set_result};
use super::keys::{commit_keys, set_import_error, set_preview};
use super::traffic::set_run;
use super::variables::set_variables;
use crate::analysis::migration::{FileType, Listing};
use crate::error::ErrorKind;
use crate::jobs::{AnimationOptions, JobInput, ReportOptions, Request, Response, ScenarioJson};
use crate::state::app_state::AppState;
use crate::state::effect::Effect;
use crate::state::environment::Environment;
use crate::state::figure_result::FigureResult;
use crate::state::job_table::{JobId, JobKind};
use crate::state::route::{BalanceQuestion, Page};
use crate::{Error, Result, error};

/// Starts the work that the open page needs, and stops that of the other pages.
pub fn update_page_jobs(state: &mut AppState) {
    let page = state.figure().map(|_| state.page());
    match &state.result {
        Some(result) if page == Some(Page::Plan) => {
            if state.migrations.is_none() && state.jobs.get(JobKind::Migration).is_none() {
                let (input, source) = (result.input.to_job_input(), result.input.configuration.clone());
                state.jobs.start(JobKind::Migration, Request::PlanMigration { input, source });
            }
        }
        _ => _ = state.jobs.remove(JobKind::Migration),
    }
    match &state.result {
        Some(result) if page == Some(Page::Balance) => {
            if state.balance.set_figure(result.revision, &result.validated.timeline) {
                state.jobs.remove(JobKind::Balance);
            }
            let is_idle = !state.balance.is_paused && state.jobs.get(JobKind::Balance).is_none();
            if is_idle && let Some(query) = state.balance.list_pending_queries().into_iter().next() {
                let scenario = ScenarioJson::new(&result.input.scenario);
                state.jobs.start(JobKind::Balance, Request::Balance { scenario, query });
            }
        }
        _ => _ = state.jobs.remove(JobKind::Balance),
    }
}

/// Exports from the input of the result on screen, so that the file and the numbers agree.
pub fn export_listing(state: &mut AppState, scheme_index: usize, listing: Listing, file_type: FileType) {
    let Some(result) = state.result.as_ref().filter(|_| state.can_export()) else { return };
    let Some(choice) = result.input.scenario.schemes.get(scheme_index) else { return };
    state.export_file_name = format!("{}-{listing}.{file_type}", choice.kind);
    state.jobs.start(
        JobKind::Export,
        Request::Export { input: result.input.to_job_input(), scheme_index, listing, file_type },
    );
    state.export = None;
}

pub fn write_report(state: &mut AppState, options: ReportOptions) {
    let Some(FigureResult { input, .. }) = state.result.as_ref().filter(|_| state.can_export()) else { return };
    if options.scheme_index < input.scenario.schemes.len() {
        let (source, analysis_options) = (input.configuration.clone(), input.options);
        state.jobs.start(
            JobKind::Export,
            Request::WriteReport { input: input.to_job_input(), source, analysis_options, options },
        );
        (state.export_file_name, state.export) = (options.format.file_name().to_owned(), None);
    }
}

pub fn export_animation(state: &mut AppState, is_timeline: bool) {
    let Some((result, scenario)) = state.result.as_ref().zip(state.get_shown_scenario()) else { return };
    let input = JobInput { scenario: ScenarioJson::new(&scenario), ..result.input.to_job_input() };
    let Environment { locale, theme, .. } = state.environment();
    let options = AnimationOptions { is_timeline, traffic: result.input.traffic_options(), locale, theme };
    state.jobs.start(JobKind::Animation, Request::EncodeAnimation { input, options });
}

pub fn set_balance_question(state: &mut AppState, question: BalanceQuestion) {
    state.balance.question = question;
    restart_job(state, JobKind::Balance);
}

pub fn restart_job(state: &mut AppState, kind: JobKind) {
    match kind {
        JobKind::Migration => state.migrations = None,
        JobKind::Balance => (state.balance.is_paused, state.balance.error) = (false, None),
        JobKind::Traffic => state.traffic = None,
        _ => return,
    }
    state.jobs.remove(kind);
}

pub fn cancel_job(state: &mut AppState, kind: JobKind) {
    if state.jobs.remove(kind).is_some() {
        handle_failure(state, kind, error!("state-cancelled").with_kind(ErrorKind::Cancelled));
    }
}

/// A job that was cancelled or replaced is no longer in the table, so its late result is ignored.
pub fn finish_job(state: &mut AppState, id: JobId, result: Result<Box<Response>>, effects: &mut Vec<Effect>) {
    let Some(kind) = state.jobs.find_kind(id) else { return };
    let Some(job) = state.jobs.remove(kind) else { return };
    match result.map(|response| *response) {
        Err(error) => handle_failure(state, kind, error),
        Ok(Response::Analysis(analysis, detail)) => set_result(state, analysis, Some(detail)),
        Ok(Response::Detail(detail)) => set_detail(state, detail),
        Ok(Response::Variables(variables)) => set_variables(state, Ok(variables)),
        Ok(Response::Traffic(run)) => set_run(state, Ok(run)),
        Ok(Response::KeyPreview(preview)) => set_preview(state, preview),
        Ok(Response::Keys(keys)) => commit_keys(state, keys),
        Ok(Response::Migrations(migrations)) => state.migrations = Some(Ok(migrations.into())),
        Ok(Response::Exported(summary)) => {
            effects.push(Effect::SaveJobOutput { file_name: state.export_file_name.clone() });
            state.export = Some(Ok((state.export_file_name.clone(), summary)));
        }
        Ok(Response::Balance(result)) => {
            if let Request::Balance { query, .. } = &*job.request {
                state.balance.insert(query, result);
            }
        }
        Ok(Response::Configuration { blocks, text }) => {
            if let Some(text) = text {
                (state.configuration.text, state.configuration.file_name) = (text.into(), None);
            }
            state.configuration.set_blocks(blocks);
        }
        Ok(Response::File) if kind == JobKind::Animation => {
            effects.push(Effect::SaveJobOutput { file_name: "ringscope.gif".to_owned() });
        }
        Ok(Response::File) => effects.push(Effect::SaveJobOutput { file_name: state.export_file_name.clone() }),
        Ok(Response::Json(_)) => unreachable!("the reducer starts no such job"),
    }
}

fn handle_failure(state: &mut AppState, kind: JobKind, error: Error) {
    let is_cancelled = error.kind() == ErrorKind::Cancelled;
    match kind {
        JobKind::Analysis => roll_back(state, error),
        JobKind::Detail => {
            state.failed_selection = Some(state.selection.clone());
            state.alert = (!is_cancelled).then(|| error.into());
        }
        JobKind::Variables => set_variables(state, Err(error)),
        JobKind::Animation => state.alert = (!is_cancelled).then(|| error.into()),
        JobKind::Traffic => set_run(state, Err(error)),
        JobKind::KeyImport => set_import_error(state, error),
        JobKind::Migration => state.migrations = Some(Err(error)),
        JobKind::Export => state.export = (!is_cancelled).then_some(Err(error)),
        JobKind::Balance => (state.balance.is_paused, state.balance.error) = (true, (!is_cancelled).then_some(error)),
        JobKind::Configuration => state.configuration.set_blocks(Err(error)),
    }
}
