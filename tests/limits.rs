//! Large inputs are sent to the worker, are bounded, or are rejected.

mod common;

use common::worker::FakeWorker;
use common::{create_names, parse_scenario};
use ringscope::analysis::MAX_STORED_ARCS;
use ringscope::jobs::{JobInput, ModuleCall, Request, Response, ScenarioJson};
use ringscope::placement::{MAX_INLINE_MILLIS, ValidatedScenario};
use serde_json::{Value, json};

fn estimate_millis(json: &Value) -> u64 {
    ValidatedScenario::new_within_frame(parse_scenario(json)).unwrap().estimate_millis()
}

#[test]
fn a_long_validation_is_left_to_the_worker() {
    let mut steps: Vec<_> = create_names("new", 400).into_iter().map(|name| json!({"add": name})).collect();
    steps[0] = json!({"add": {"name": "heavy", "weight": 999}});
    steps[1] = json!({"remove": "heavy"});
    let json = json!({"nodes": create_names("n", 1000), "steps": steps, "schemes": ["haproxy"], "keys": {"count": 0}});
    assert!(estimate_millis(&json) >= MAX_INLINE_MILLIS);
    let input = JobInput { scenario: ScenarioJson::new(&parse_scenario(&json)), key_source: None };
    let request = Request::Analyze { input, options: Default::default(), selection: Default::default() };
    assert_eq!(FakeWorker::default().run(&request).0.unwrap_err().path(), "steps[0]");
}

#[test]
fn long_labels_count_in_the_estimate() {
    let create_ring =
        |prefix: &str, label: &str| json!({"nodes": create_names(prefix, 900), "vnodes": 20, "label": label});
    assert!(estimate_millis(&create_ring("n", "{node}#{i}")) < MAX_INLINE_MILLIS);
    assert!(estimate_millis(&create_ring(&"n".repeat(240), &("{node}".repeat(100) + "{i}"))) >= MAX_INLINE_MILLIS);
}

#[test]
fn points_are_limited_over_all_schemes() {
    let create_rings =
        |count| json!({"nodes": create_names("n", 1000), "vnodes": 2000, "schemes": vec!["ring"; count]});
    assert!(ValidatedScenario::new(parse_scenario(&create_rings(5))).is_ok());
    assert!(common::get_error_text(&create_rings(6)).contains("12,000,000 points, summed over the schemes"));
}

#[test]
fn the_page_gets_the_first_arcs_and_compare_streams_the_others() {
    let scenario = parse_scenario(
        &json!({"nodes": create_names("n", 200), "vnodes": 200, "steps": [{"set": {"label": "{node}-{i}"}}]}),
    );
    let expected = serde_json::to_value(ringscope::compare(&scenario).unwrap()).unwrap();
    let input = JobInput { scenario: ScenarioJson::new(&scenario), key_source: None };
    let request = Request::Analyze { input, options: Default::default(), selection: Default::default() };
    let Ok(Response::Analysis(analysis, _)) = FakeWorker::default().run(&request).0 else {
        panic!("expected an analysis")
    };
    let (ring, expected_count) = (&analysis.schemes[0], common::as_array(&expected["schemes"][0]["arcs"]).len());
    assert_eq!((ring.arcs.as_ref().unwrap().len(), ring.count_arcs()), (MAX_STORED_ARCS, expected_count));

    let request = Request::ModuleCall(ModuleCall { scenario_json: scenario.to_json(), keys_json: None });
    let (Ok(Response::Json(json)), output) = FakeWorker::default().run(&request) else { panic!("expected JSON") };
    let mut actual: Value = serde_json::from_str(&json).unwrap();
    for line in str::from_utf8(&output).unwrap().lines() {
        let (scheme_index, arcs): (usize, Vec<Value>) = serde_json::from_str(line).unwrap();
        actual["schemes"][scheme_index]["arcs"].as_array_mut().unwrap().extend(arcs);
    }
    assert!(actual == expected);
}

#[test]
fn omitted_arcs_complete_the_moved_share_in_both_directions() {
    for direction in ["clockwise", "anticlockwise"] {
        let steps = json!([{"set": {"label": "{node}-{i}"}}]);
        let json = json!({"nodes": create_names("n", 200), "vnodes": 200, "direction": direction, "steps": steps});
        let report = common::compare(&json).schemes.remove(0);
        let arcs = report.arcs.unwrap();
        let ends: Vec<u64> = arcs.iter().map(|arc| arc.last.parse().unwrap()).collect();
        assert!(arcs.len() > MAX_STORED_ARCS && ends.is_sorted_by(|a, b| a < b));
        common::assert_near(arcs.iter().map(|arc| arc.share).sum(), report.moved, 1e-12);
    }
}
