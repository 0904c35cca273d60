//! Runs the simulation for as long as a figure shows it.

use crate::Result;
use crate::analysis::traffic::{TrafficRun, TrafficSecond, validate_traffic_limits};
use crate::jobs::Request;
use crate::state::app_state::AppState;
use crate::state::figure_result::TrafficState;
use crate::state::job_table::{JobId, JobKind};
use crate::state::route::Page;
use std::rc::Rc;

pub fn update_traffic(state: &mut AppState) {
    let Some(result) = state
        .result
        .clone()
        .filter(|_| state.page() != Page::Balance && state.figure().is_some_and(|figure| figure.shows_traffic()))
    else {
        state.jobs.remove(JobKind::Traffic);
        state.traffic = None;
        return;
    };
    if state.traffic.as_ref().is_some_and(|traffic| traffic.revision == result.revision) {
        return;
    }
    let error = validate_traffic_limits(&result.validated).err();
    state.jobs.remove(JobKind::Traffic);
    if error.is_none() {
        let request = Request::Simulate { input: result.input.to_job_input(), options: result.input.traffic_options() };
        state.jobs.start(JobKind::Traffic, request);
    }
    state.traffic = Some(TrafficState { revision: result.revision, run: Rc::default(), error });
}

pub fn append_seconds(state: &mut AppState, id: JobId, seconds: Vec<TrafficSecond>) {
    if let Some(traffic) =
        state.traffic.as_mut().filter(|_| !seconds.is_empty() && state.jobs.find_kind(id) == Some(JobKind::Traffic))
    {
        Rc::make_mut(&mut traffic.run).seconds.extend(seconds);
    }
}

pub fn set_run(state: &mut AppState, result: Result<TrafficRun>) {
    match (&mut state.traffic, result) {
        (Some(traffic), Ok(run)) => traffic.run = Rc::new(run),
        (Some(traffic), Err(error)) => traffic.error = Some(error),
        (None, _) => {}
    }
}
