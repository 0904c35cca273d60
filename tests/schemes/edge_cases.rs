//! Every scheme on edge cases: a consistent result or an error, localized in both languages.

use crate::*;
use ringscope::i18n::{Locale, Message};
use ringscope::placement::diagram::Drawing;
use ringscope::placement::{Allowed, NoteCode, schemes};

#[track_caller]
fn assert_localized(message: &Message) {
    for locale in Locale::ALL {
        let text = message.get(locale);
        assert!(!text.is_empty() && !text.contains("No localization") && !text.contains("{$"), "{text}");
    }
}

/// Each scheme with its defaults, and with each option in turn at its bounds or its other values.
fn list_scheme_choices() -> Vec<Value> {
    let mut choices = Vec::new();
    for info in schemes::ALL.iter().map(|scheme| &scheme.info) {
        choices.push(json!(info.kind));
        for option in info.options {
            let values = match option.allowed {
                Allowed::Integer { min, .. } => json!([min]),
                Allowed::Decimal { min, max, .. } => json!([min, max]),
                Allowed::Enum(variants) => json!(variants[1..]),
                Allowed::Boolean => json!([true]),
                Allowed::Text => json!(["{}"]),
                Allowed::Counts { max } => json!([{"dc1": max}]),
            };
            choices.extend(as_array(&values).iter().map(|value| json!({"kind": info.kind, option.name: value})));
        }
    }
    choices
}

fn list_edge_cases() -> Vec<Value> {
    let create_heavy_node = |name: &str| json!({"name": name, "weight": u32::MAX});
    let create_fixed_node = |name: &str| json!({"name": name, "at": [0, 4_294_967_295_u32]});
    vec![
        json!({"nodes": []}),
        json!({"nodes": [], "steps": [{"add": "a"}], "replicas": 3}),
        json!({"nodes": ["a"], "steps": [{"remove": "a"}], "replicas": 3}),
        json!({"nodes": ["a"], "steps": [{"remove": "a"}, {"add": "b"}], "view": {"from": 2, "to": 0}}),
        json!({"nodes": ["a", "b"], "steps": [{"fail": ["a", "b"]}]}),
        json!({"nodes": ["a", "b"], "steps": [{"fail": ["a", "b"]}, {"recover": "b"}], "replicas": u32::MAX}),
        json!({"nodes": ["a", "b"], "steps": [[{"remove": ["a", "b"]}, {"add": "c"}]]}),
        json!({"nodes": [create_heavy_node("a"), create_heavy_node("b")], "steps": [{"add": "c"}]}),
        json!({"nodes": [create_heavy_node("a")], "vnodes": 10_000}),
        json!({"nodes": ["a", "a:", "a:11211", "unix:a", "UNIX:", ":", "中文:80", "/", "[::1]:0"], "steps": [{"fail": "a"}]}),
        json!({"nodes": [create_fixed_node("a"), create_fixed_node("b")], "direction": "anticlockwise", "steps": [{"add": create_fixed_node("c")}]}),
        json!({"nodes": ["a", "b", "c"], "vnodes": 3, "steps": [{"set": {"hash": "java", "replicas": 2}}]}),
        json!({"nodes": ["a", "b"], "keys": {"list": []}, "steps": [{"add": "c"}]}),
        json!({"nodes": ["a", "b"], "keys": {"list": ["7", "7", "7", "7"]}, "steps": [{"edit": {"node": "a", "name": "c"}}]}),
        json!({"nodes": create_names("n", 300), "steps": [{"remove": "n150"}]}),
    ]
}

fn assert_drawable(drawing: &Drawing) {
    match drawing {
        Drawing::Chain(stages) => stages.iter().for_each(|stage| assert_localized(&stage.title)),
        Drawing::Hops { buckets, path } => {
            assert!(path.is_sorted() && path.iter().all(|&hop| (hop as usize) < buckets.len()))
        }
        Drawing::Bars(bars) => {
            assert!((1..=12).contains(&bars.len()) && bars.iter().all(|bar| bar.value.is_finite() && bar.value >= 0.0));
            bars.iter().for_each(|bar| assert_localized(&bar.text));
        }
        Drawing::Grid(cells) => assert!((1..=256).contains(&cells.len())),
        Drawing::Walks { walks, .. } => assert_eq!(walks.iter().filter(|walk| walk.bright).count(), 1),
    }
}

#[test]
fn every_scheme_returns_a_consistent_result_or_an_error() {
    let (mut accepted, mut rejected) = (0, 0);
    for choice in list_scheme_choices() {
        for mut scenario in list_edge_cases() {
            scenario["schemes"] = json!([choice]);
            let (pattern, key) = match choice["keyType"].as_str() {
                Some("uuid") => ("user:{i}", "0b1f6c2e-5a47-4d09-9c31-7e2a8d4b6f10"),
                Some("ip") => ("user:{i}", "::77"),
                _ => ("{i}", "77"),
            };
            scenario.as_object_mut().unwrap().entry("keys").or_insert(json!({"pattern": pattern, "count": 50}));
            let scheme_detail = match trace_key(&scenario, key) {
                Ok(mut detail) => detail.schemes.remove(0),
                Err(error) => {
                    assert_localized(error.message());
                    rejected += 1;
                    continue;
                }
            };
            scheme_detail.trace.unwrap().unwrap().explanation.iter().flatten().for_each(assert_localized);
            for diagram in &scheme_detail.diagrams {
                assert_localized(&diagram.caption);
                assert_drawable(&diagram.drawing);
            }
            let report = compare_first_scheme(&scenario);
            let owned: u32 = report.nodes.iter().map(|node| node.keys).sum();
            assert!([0, report.keys].contains(&owned) && (0.0..=1.0).contains(&report.moved), "{scenario}");
            assert!(report.notes.iter().all(|note| note.code.parse::<NoteCode>().is_ok()), "{:?}", report.notes);
            accepted += 1;
        }
    }
    assert!(accepted > 10 * rejected, "{accepted} accepted, {rejected} rejected");
}

#[test]
fn scheme_and_option_labels_are_localized() {
    for info in schemes::ALL.iter().map(|scheme| &scheme.info) {
        let labels =
            [info.title, info.name, info.capitalized_name, info.description, info.space_label, info.nodes_label];
        for label in labels.into_iter().chain(info.options.iter().map(|option| option.label)) {
            assert!(
                Locale::ALL.map(label).iter().all(|text| !text.is_empty() && !text.contains("No localization")),
                "{}",
                info.kind
            );
        }
    }
}
