//! Values from the papers, and worked examples.

use crate::*;
use ringscope::i18n::Locale;
use ringscope::placement::diagram::Drawing;
use ringscope::placement::schemes::maglev::{Backend, populate_table};
use ringscope::scenario::NodeId;

fn locate_key(scheme: impl Into<Value>, nodes: &[&str], key: &str) -> (String, String) {
    let place = locate(&json!({"schemes": [scheme.into()], "nodes": nodes}), &[key]).remove(0);
    (place.position, place.node.unwrap().to_string())
}

/// Where a lone node's first points are drawn.
fn get_first_points(kind: &str, node: &str, count: usize) -> Vec<u64> {
    let validated = ValidatedScenario::new(parse_scenario(&json!({"schemes": [kind], "nodes": [node]}))).unwrap();
    let context = validated.contexts(0).after;
    let mut points: Vec<_> = validated.schemes[0].build(&context).unwrap().ranges().unwrap().points().collect();
    points.sort_by_key(|point| point.number);
    points[..count].iter().map(|&point| validated.schemes[0].explainer.describe_point(&context, point).0).collect()
}

#[test]
fn real_systems_match_worked_examples() {
    assert_eq!(get_first_points("nginx", "127.0.0.1:19001", 3), [647_332_618, 1_952_464_149, 1_601_473_766]);
    assert_eq!(
        get_first_points("ketama", "192.0.2.1:11211", 4),
        [622_374_185, 1_221_938_733, 3_557_370_810, 2_425_691_777]
    );
    assert_eq!(get_first_points("haproxy", "any", 3), [1_237_450_891, 2_761_370_759, 3_040_967_754]);
    let examples = [
        ("nginx", ["127.0.0.1:19001", "127.0.0.1:19002", "127.0.0.1:19003"], "user:3388", "4047069963", 1),
        ("ketama", ["192.0.2.1:11211", "192.0.2.2:11211", "192.0.2.3:11211"], "user:4277", "1988946398", 0),
        ("haproxy", ["a", "b", "c"], "user:5124", "2022723627", 1),
        (
            "envoy-ring",
            ["127.50.0.1:50051", "127.50.0.2:50051", "127.50.0.3:50051"],
            "user:905",
            "12725096518521287253",
            0,
        ),
        ("maglev", ["10.0.0.2:80", "10.0.0.10:80", "10.0.0.1:80"], "user:1", "52525", 1),
        ("redis-cluster", ["a", "b", "c"], "123456789", "12739", 2),
    ];
    for (kind, nodes, key, position, owner) in examples {
        assert_eq!(locate_key(kind, &nodes, key), (position.to_owned(), nodes[owner].to_owned()), "{kind}");
    }
}

#[test]
fn maglev_table_matches_the_paper() {
    let fill_table = |backends: &[u32]| {
        let preferences = [(3, 4), (0, 2), (3, 1)];
        let backend = |&backend: &u32| {
            let (offset, skip) = preferences[backend as usize - 1];
            Backend { node: NodeId(backend), offset, skip, share: 1.0 }
        };
        let mut table = [0; 7];
        populate_table(7, &backends.iter().map(backend).collect::<Vec<_>>(), |slot, node| table[slot] = node.0);
        table
    };
    assert_eq!(fill_table(&[1, 2, 3]), [2, 1, 2, 1, 3, 3, 1]);
    assert_eq!(fill_table(&[1, 3]), [1, 1, 1, 1, 3, 3, 3]);
}

#[test]
fn maglev_assigns_remainder_slots_in_name_order() {
    let report = compare_steps("maglev", ["10.0.0.2:80", "10.0.0.10:80", "10.0.0.1:80"], json!([]));
    let slots: Vec<f64> = report.nodes.iter().map(|node| (node.share * 65_537.0).round()).collect();
    assert_eq!(slots, [21_845.0, 21_846.0, 21_846.0]);
}

#[test]
fn multi_probe_peak_load_approaches_k_over_k_minus_one() {
    // One ring can be unlucky, so this takes the median of five. Sampling adds about 2% to the busiest of 100.
    for (probes, expected, tolerance) in [(21, 1.05, 0.03), (2, 2.0, 0.2)] {
        let scheme = json!({"kind": "multi-probe", "probes": probes});
        let mut peaks = ["a", "b", "c", "d", "e"].map(|prefix| {
            let scenario =
                json!({"schemes": [scheme], "nodes": create_names(prefix, 100), "keys": create_key_pattern(1_000_000)});
            compare_first_scheme(&scenario).nodes.iter().map(|node| node.share * 100.0).fold(0.0, f64::max)
        });
        peaks.sort_by(f64::total_cmp);
        assert_near(peaks[2], expected, tolerance);
    }
}

#[test]
fn jump_moves_two_thirds_when_second_of_four_nodes_is_removed() {
    let scenario = json!({"schemes": ["jump"], "nodes": ["a", "b", "c", "d"], "steps": [{"remove": "b"}], "keys": create_key_pattern(100_000)});
    let report = compare_first_scheme(&scenario);
    assert_near(report.moved, 2.0 / 3.0, 0.01);
    assert_near(report.needless, 5.0 / 12.0, 0.01);
    assert!(has_note(&report, "jump-renumbered"));
    let cost = trace_key(&scenario, "user:1").unwrap().schemes.remove(0).diagrams.remove(1);
    let Drawing::Bars(bars) = cost.drawing else { panic!("{cost:?}") };
    bars.iter().zip([0.0, 1.0, 1.0, 2.0 / 3.0]).for_each(|(bar, lost)| assert_near(bar.value, lost, 1e-9));
    assert!(cost.caption.get(Locale::En).contains("66.7%"));
}

#[test]
fn point_rescaling_moves_keys_between_unchanged_nodes() {
    for (kind, nodes, rescaled) in [("envoy-ring", 10, "103 → 94"), ("ketama", 24, "160 → 156")] {
        let report = compare_steps(kind, create_names("10.0.0.1:", nodes), json!([{"add": "10.0.0.2:1"}]));
        let note = report.notes.iter().find(|note| note.code == "points-rescaled").unwrap();
        assert!(report.needless > 0.01 && note.text.contains(rescaled), "{kind}: {report:?}");
    }
    let steady = compare_steps("ketama", create_names("10.0.0.1:", 23), json!([{"add": "10.0.0.2:1"}]));
    assert!(steady.needless == 0.0 && !has_note(&steady, "points-rescaled"));
}

#[test]
fn ketama_and_nginx_agree_only_by_chance() {
    let nodes = create_names("10.0.0.1:", 4);
    let validated = ValidatedScenario::new(parse_scenario(
        &json!({"schemes": ["ketama", "nginx"], "nodes": nodes, "keys": create_key_pattern(20_000)}),
    ))
    .unwrap();
    let analysis =
        block_on(Analyzer::default().analyze(&validated, AnalysisOptions::default(), &TaskContext::default())).unwrap();
    assert_near(f64::from(analysis.schemes[1].disagreeing_keys) / 20_000.0, 0.75, 0.02);
}

#[test]
fn fourth_node_takes_a_quarter_of_the_shards() {
    let add_fourth_node = |kind: &str| compare_steps(kind, ["a", "b", "c"], json!([{"add": "d"}]));
    let (citus, redis) = (add_fourth_node("citus"), add_fourth_node("redis-cluster"));
    assert_eq!([citus.moved, citus.needless, redis.moved, redis.needless], [0.25, 0.0, 0.25, 0.0]);
    let slots: Vec<String> = redis.arcs.unwrap().iter().map(|arc| format!("{}-{}", arc.first, arc.last)).collect();
    assert_eq!(slots, ["0-1364", "5461-6826", "10923-12287"]);
}

#[test]
fn kafka_re_routes_like_modulo() {
    assert_eq!(compare_steps("kafka", create_names("p", 4), json!([{"add": "p5"}])).moved, 0.8);
    assert_eq!(compare_steps("kafka", create_names("p", 4), json!([{"add": create_names("q", 4)}])).moved, 0.5);
}
