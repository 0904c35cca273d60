//! `compare` and `locate` of `ringscope.js`, from JSON to JSON.

use super::context::JobIo;
use super::protocol::ModuleCall;
use crate::analysis::{AnalysisOptions, Analyzer, TaskContext};
use crate::placement::ValidatedScenario;
use crate::scenario::KeyList;
use crate::{InField, Report, Result, error};
use serde_json::Value;

/// Approximate throughput of `locate`.
const KEY_BYTES_PER_MILLI: usize = 30_000;
const ARCS_PER_LINE: usize = 10_000;

impl ModuleCall {
    pub fn estimate_millis(&self, validated: &ValidatedScenario) -> u64 {
        validated.estimate_millis() + (self.keys_json.as_ref().map_or(0, String::len) / KEY_BYTES_PER_MILLI) as u64
    }
}

/// `validated` is the call's scenario. With `io`, the report holds only its first arcs, and the others are the job's
/// output: one JSON line of a scheme's index and some arcs at a time, so that no side needs them all as text.
pub async fn run_module_call(
    call: &ModuleCall,
    validated: &ValidatedScenario,
    task: &TaskContext,
    io: Option<&dyn JobIo>,
) -> Result<String> {
    let analyzer = Analyzer::default();
    let json = match (&call.keys_json, io) {
        (Some(json), _) => {
            serde_json::to_string(&analyzer.locate(validated, &parse_keys(json).in_field("keys")?, task).await?)
        }
        (None, Some(io)) => serde_json::to_string(&stream_report(&analyzer, validated, task, io).await?),
        (None, None) => serde_json::to_string(&analyzer.compare(validated, task).await?),
    };
    Ok(json.expect("reports have only string keys"))
}

async fn stream_report(
    analyzer: &Analyzer,
    validated: &ValidatedScenario,
    task: &TaskContext,
    io: &dyn JobIo,
) -> Result<Report> {
    let analysis = analyzer.analyze(validated, AnalysisOptions::default(), task).await?;
    for (scheme_index, scheme) in analysis.schemes.iter().enumerate() {
        let states = analyzer.place(validated, scheme_index, task).await?;
        let mut arcs = scheme.report_omitted_arcs(&validated.timeline, &states);
        for _ in 0..scheme.omitted_arc_count.div_ceil(ARCS_PER_LINE) {
            let line: Vec<_> = arcs.by_ref().take(ARCS_PER_LINE).collect();
            io.append_output((serde_json::to_string(&(scheme_index, line)).unwrap_or_default() + "\n").as_bytes());
            task.yield_now(0, 1).await;
        }
    }
    Ok(Report::new(validated, &analysis))
}

fn parse_keys(json: &str) -> Result<KeyList> {
    // Borrowing avoids an allocation per key. It fails on escapes and on invalid input.
    if let Ok(keys) = serde_json::from_str::<Vec<&str>>(json) {
        return Ok(keys.into_iter().collect());
    }
    let values: Vec<Value> = serde_json::from_str(json).map_err(|_| error!("job-keys-not-strings"))?;
    let keys = values.iter().enumerate();
    keys.map(|(index, value)| value.as_str().ok_or_else(|| error!("job-keys-not-strings").in_item(index))).collect()
}
