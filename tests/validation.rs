mod common;

use common::*;
use ringscope::i18n::Locale;
use ringscope::{ErrorKind, Scenario};
use serde_json::json;

#[test]
fn invalid_scenario_is_rejected_with_path_and_cause() {
    let step = |step| json!({"nodes": ["a", "b"], "steps": [step]});
    let cases = [
        (json!([]), "expected an object, but found []"),
        (json!({}), "nodes: this field is required"),
        (json!({"version": 2, "future": 1}), "version: version 2 needs a newer Ringscope"),
        (json!({"nodes": [], "vnode": 1}), "vnode: unknown field; expected one of: version, scale"),
        (json!({"nodes": ["a", "a"]}), r#"nodes[1]: there is already a node named "a""#),
        (json!({"nodes": [""]}), "nodes[0].name: the name must not be empty"),
        (json!({"nodes": [7]}), "nodes[0]: expected a name or an object, but found 7"),
        (
            json!({"nodes": [{"name": "a", "weight": 0}]}),
            "nodes[0].weight: expected an integer of at least 1, but found 0",
        ),
        (
            json!({"nodes": [{"name": "a", "weight": 1.5}]}),
            "nodes[0].weight: expected a non-negative integer, but found 1.5",
        ),
        (json!({"nodes": [{"name": "a", "at": [0.5]}]}), "nodes[0].at[0]: 0.5 is out of range"),
        (json!({"scale": "0-100", "nodes": [{"name": "a", "at": [1, -3]}]}), "nodes[0].at[1]: -3 is out of range"),
        (json!({"nodes": [], "label": "{node}"}), "label: the template \"{node}\" must contain the placeholder {i}"),
        (json!({"nodes": [], "hash": "sha1"}), r#"hash: "sha1" is not one of: xxh3, xxh32"#),
        (
            json!({"nodes": [], "keys": {"pattern": "k"}}),
            "keys.pattern: the template \"k\" must contain the placeholder {i}",
        ),
        (json!({"nodes": [], "keys": {"list": [1]}}), "keys.list[0]: expected a name or an object, but found 1"),
        (
            json!({"nodes": [], "keys": {"list": ["k", {"name": "k", "hash": 1}]}}),
            "keys.list[1]: the key \"k\" is listed",
        ),
        (json!({"nodes": [], "schemes": ["ring", "nope"]}), r#"schemes[1]: there is no scheme "nope""#),
        (json!({"nodes": [], "schemes": [{"kind": "ring", "x": 1}]}), "schemes[0].x: unknown field"),
        (json!({"nodes": [], "view": {"to": 1}}), "view.to: there is no state 1; the last is 0"),
        (step(json!({"remove": "DB9"})), r#"steps[0].remove: there is no node named "DB9""#),
        (step(json!([{"add": "c"}, {"add": ["d", "c"]}])), "steps[0][1].add[1]: there is already"),
        (step(json!({"add": "c", "remove": "a"})), "steps[0]: a change must have exactly one of"),
        (step(json!({"edit": {"node": "a", "name": "b"}})), "steps[0].edit.name: there is already"),
        (step(json!({"recover": "a"})), r#"steps[0].recover: "a" has not failed"#),
        (
            step(json!({"set": {"replicas": 0}})),
            "steps[0].set.replicas: expected an integer of at least 1, but found 0",
        ),
    ];
    for (scenario, expected) in cases {
        assert!(get_error_text(&scenario).starts_with(expected), "{scenario} gave: {}", get_error_text(&scenario));
    }
}

#[test]
fn limits_are_enforced_in_every_state() {
    let cases = [
        (json!({"nodes": create_names("n", 10_001)}), "nodes: 10,001 nodes exceeds the limit of 10,000"),
        (
            json!({"nodes": create_names("n", 10_000), "steps": [{"add": "x"}, {"remove": "x"}]}),
            "steps[0]: 10,001 nodes",
        ),
        (
            json!({"nodes": [], "vnodes": 10_001}),
            "vnodes: 10,001 virtual nodes per unit of weight exceeds the limit of 10,000",
        ),
        (
            json!({"nodes": create_names("n", 201), "vnodes": 10_000}),
            "nodes: 2,010,000 points in a ring exceeds the limit of 2,000,000",
        ),
        (
            json!({"nodes": [{"name": "a", "weight": u32::MAX}], "steps": [{"set": {"vnodes": 9}}], "view": {"to": 0}}),
            "steps[0]: 38,654,705,655 points",
        ),
        (
            json!({"nodes": [], "keys": {"count": 5_000_001}}),
            "keys.count: 5,000,001 generated keys exceeds the limit of 5,000,000",
        ),
        (
            json!({"nodes": [], "steps": vec![json!({"set": {}}); 1001]}),
            "steps: 1,001 steps exceeds the limit of 1,000",
        ),
        (json!({"nodes": ["节".repeat(86)]}), "nodes[0].name: a name of 258 bytes exceeds the limit of 256"),
    ];
    for (scenario, expected) in cases {
        assert!(
            get_error_text(&scenario).starts_with(expected),
            "expected {expected}, got: {}",
            get_error_text(&scenario)
        );
    }
    let padded = format!(r#"{{"nodes": []{}}}"#, " ".repeat(4 << 20));
    let error = Scenario::from_json(&padded).unwrap_err();
    assert!(error.to_string().ends_with("(4 MiB)"));
    assert_eq!(error.kind(), ErrorKind::LimitExceeded);
}

#[test]
fn scenario_at_the_limits_is_accepted() {
    let scenario = json!({"nodes": create_names("n", 10_000), "vnodes": 200, "steps": vec![json!({"set": {}}); 1000]});
    assert!(ringscope::placement::ValidatedScenario::new(common::parse_scenario(&scenario)).is_ok());
}

#[test]
fn type_errors_name_the_path_and_the_rejected_value() {
    let with_node = |node| json!({"nodes": [node]});
    let with_step = |step| json!({"nodes": ["a"], "steps": [step]});
    let with_keys = |keys| json!({"nodes": [], "keys": keys});
    let cases = [
        (json!({"nodes": "a"}), r#"nodes: expected a list, but found "a""#),
        (json!({"nodes": [null]}), "nodes[0]: expected a name or an object, but found null"),
        (json!({"version": "1"}), r#"version: expected a non-negative integer, but found "1""#),
        (json!({"nodes": [], "view": [0, 1]}), "view: expected an object, but found [0,1]"),
        (json!({"nodes": [], "scale": 100}), "scale: 100 is not one of: 0-2^32, 0-100"),
        (json!({"nodes": [], "vnodes": 5e9}), "vnodes: 5000000000.0 exceeds the limit of 4,294,967,295 for integers"),
        (json!({"nodes": [], "schemes": [{}]}), "schemes[0].kind: this field is required"),
        (json!({"nodes": [], "schemes": [{"kind": 1}]}), "schemes[0].kind: expected a string, but found 1"),
        (
            json!({"nodes": [], "capacity": 1.5}),
            "capacity: expected a fraction of the total load, above 0 and at most 1 (100%), but found 1.5",
        ),
        (with_node(json!({"weight": 2})), "nodes[0].name: this field is required"),
        (with_node(json!({"name": "a", "failed": 1})), "nodes[0].failed: expected true or false, but found 1"),
        (with_node(json!({"name": "a", "at": ["x"]})), r#"nodes[0].at[0]: expected a number, but found "x""#),
        (with_node(json!({"name": "a", "slots": [[1]]})), "nodes[0].slots[0]: expected [first, last], but found [1]"),
        (with_step(json!("add")), r#"steps[0]: expected an object, but found "add""#),
        (with_step(json!([[]])), "steps[0][0]: expected an object, but found []"),
        (with_step(json!({"remove": 7})), "steps[0].remove: expected a string, but found 7"),
        (with_step(json!({"remove": {}})), "steps[0].remove: expected a string, but found {}"),
        (with_step(json!({"add": ["b", {"name": 7}]})), "steps[0].add[1].name: expected a string, but found 7"),
        (
            with_step(json!({"drop": "a"})),
            "steps[0].drop: unknown field; expected one of: add, remove, edit, set, fail, recover, order, rebalance",
        ),
        (with_keys(json!({"list": [], "count": 1})), "keys.count: unknown field; expected one of: list"),
        (with_keys(json!({"private": {}})), "keys.private.count: this field is required"),
    ];
    for (scenario, expected) in cases {
        assert_eq!(get_error_text(&scenario), expected);
    }
    let error = Scenario::from_json(r#"{"nodes": "a"}"#).unwrap_err();
    assert_eq!(error.localize(Locale::Zh), r#"nodes: 应为列表，实际是 "a""#);
}

#[test]
fn null_fields_are_absent() {
    let with_nulls = json!({"version": null, "nodes": [{"name": "a", "weight": null}], "keys": {"list": null},
"schemes": [{"kind": "maglev", "size": null}], "steps": [{"add": "b", "remove": null}]});
    assert_eq!(
        parse_scenario(&with_nulls),
        parse_scenario(&json!({"nodes": ["a"], "schemes": ["maglev"], "steps": [{"add": "b"}]}))
    );
}

#[test]
fn integers_may_have_a_zero_fraction() {
    assert_eq!(Scenario::from_json(r#"{"version": 1.0, "nodes": [], "vnodes": 1e2}"#).unwrap().settings.vnodes, 100);
}

#[test]
fn duplicate_keys_and_syntax_errors_are_rejected() {
    let parse_error = |text| Scenario::from_json(text).unwrap_err();
    let error = parse_error(r#"{"nodes": [], "steps": [{"add": "x", "add": "y"}]}"#);
    assert_eq!((error.path(), error.message().id()), ("steps[0].add", "duplicate-key"));
    assert_eq!(parse_error(r#"{"nodes": null, "nodes": []}"#).path(), "nodes");
    for text in ["", r#"{"nodes": ["#, r#"{"nodes": []} x"#, &"[".repeat(1000)] {
        assert!(Scenario::from_json(text).unwrap_err().to_string().starts_with("not valid JSON"), "{text}");
    }
}

#[test]
fn private_flag_round_trips_and_affects_no_result() {
    let (private, public) = (json!({"nodes": ["a"], "private": true}), json!({"nodes": ["a"], "private": false}));
    assert!(Scenario::from_json(&parse_scenario(&private).to_json()).unwrap().private);
    assert!(!parse_scenario(&public).to_json().contains("private"));
    assert_eq!(compare(&private), compare(&public));
}
