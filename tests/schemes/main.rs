//! The alternative algorithms and the real systems.

#[path = "../common/mod.rs"]
mod common;

mod cases;
mod drop_steps;
mod edge_cases;
mod invariants;
mod recorded;
mod reference_values;
mod system_behavior;
mod topology;

use common::*;
use ringscope::analysis::{AnalysisOptions, Analyzer, Detail, SchemeReport, Selection, TaskContext, block_on};
use ringscope::placement::ValidatedScenario;
use serde_json::{Value, json};

/// One scheme's report on nodes and steps.
fn compare_steps(scheme: impl Into<Value>, nodes: impl Into<Value>, steps: Value) -> SchemeReport {
    compare_first_scheme(&json!({"schemes": [scheme.into()], "nodes": nodes.into(), "steps": steps}))
}

fn compare_first_scheme(scenario: &Value) -> SchemeReport {
    compare(scenario).schemes.remove(0)
}

/// Analyzes the scenario and traces `key`.
fn trace_key(scenario_json: &Value, key: &str) -> ringscope::Result<Detail> {
    let (validated, analyzer, task) =
        (ValidatedScenario::new(parse_scenario(scenario_json))?, Analyzer::default(), TaskContext::default());
    let analysis = block_on(analyzer.analyze(&validated, AnalysisOptions::default(), &task))?;
    block_on(analyzer.inspect(
        &validated,
        &analysis,
        Selection { key: Some(key.into()), ..Selection::default() },
        &task,
    ))
}

fn has_note(report: &SchemeReport, code: &str) -> bool {
    report.notes.iter().any(|note| note.code == code)
}

fn create_key_pattern(count: u32) -> Value {
    json!({"pattern": "user:{i}", "count": count})
}
