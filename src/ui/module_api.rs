//! `compare`, `locate`, `simulate` and `parseConfiguration`, as `ringscope.js` exports them.

use super::worker::run_in_worker;
use crate::analysis::traffic::validate_traffic_limits;
use crate::analysis::{TaskContext, block_on};
use crate::jobs::{ModuleCall, Request, Response, run_module_call};
use crate::placement::{MAX_INLINE_MILLIS, ValidatedScenario};
use crate::{Result, Scenario};
use web_sys::Blob;

/// Returns JSON, and the arcs that a large report lacks; see [`run_module_call`].
pub async fn call_module(call: ModuleCall) -> Result<(String, Option<Blob>)> {
    let validated = ValidatedScenario::new_within_frame(Scenario::from_json(&call.scenario_json)?)?;
    if call.estimate_millis(&validated) < MAX_INLINE_MILLIS {
        return Ok((block_on(run_module_call(&call, &validated, &TaskContext::default(), None))?, None));
    }
    request_json(&Request::ModuleCall(call)).await
}

pub async fn parse_configuration(text: String) -> Result<String> {
    Ok(request_json(&Request::ParseConfigurationToJson(text)).await?.0)
}

pub async fn simulate(scenario_json: String) -> Result<String> {
    validate_traffic_limits(&ValidatedScenario::new_within_frame(Scenario::from_json(&scenario_json)?)?)?;
    Ok(request_json(&Request::SimulateToJson(scenario_json)).await?.0)
}

async fn request_json(request: &Request) -> Result<(String, Option<Blob>)> {
    let completion = run_in_worker(request).await;
    match *completion.result? {
        Response::Json(json) => Ok((json, completion.output)),
        _ => unreachable!("a module call responds with JSON"),
    }
}
