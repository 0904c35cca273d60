//! Each algorithm's invariants, on seeded random node lists.

use crate::*;
use fastrand::Rng;

const SEED_COUNT: u64 = 25;

/// Runs `check` on lists of 2 to 40 random names.
fn for_each_random_node_list(check: impl Fn(&mut Rng, Vec<String>)) {
    for seed in 0..SEED_COUNT {
        let mut random = Rng::with_seed(seed);
        let nodes = (0..random.usize(2..=40)).map(|index| format!("h{}-{index}:80", random.u16(..))).collect();
        check(&mut random, nodes);
    }
}

fn assign_random_weights(random: &mut Rng, names: &[String]) -> Vec<Value> {
    names.iter().map(|name| json!({"name": name, "weight": random.u32(1..=5)})).collect()
}

fn locate_owners(scenario: &Value, keys: &[String]) -> Vec<Option<String>> {
    let places = locate(scenario, &keys.iter().map(String::as_str).collect::<Vec<_>>());
    places.into_iter().map(|place| place.node.map(|name| name.to_string())).collect()
}

#[test]
fn addition_moves_keys_only_to_the_new_node() {
    for_each_random_node_list(|_, nodes| {
        for kind in ["jump", "rendezvous", "multi-probe", "citus", "nginx", "haproxy", "redis-cluster", "cassandra"] {
            let report = compare_steps(kind, nodes.clone(), json!([{"add": "new"}]));
            assert_eq!((report.needless, report.moved_keys), (0.0, report.nodes[nodes.len()].keys), "{kind} {nodes:?}");
        }
    });
}

#[test]
fn removal_moves_only_the_removed_nodes_keys() {
    for_each_random_node_list(|random, nodes| {
        let removed_node = random.usize(..nodes.len());
        let removals = [("rendezvous", "remove"), ("multi-probe", "remove"), ("citus", "remove"), ("nginx", "remove")];
        for (kind, change) in removals.into_iter().chain([("cassandra", "remove"), ("haproxy", "fail")]) {
            let previous_key_count = compare_steps(kind, nodes.clone(), json!([])).nodes[removed_node].keys;
            let report = compare_steps(kind, nodes.clone(), json!([{change: nodes[removed_node]}]));
            assert_eq!((report.needless, report.moved_keys), (0.0, previous_key_count), "{kind} {nodes:?}");
        }
    });
}

#[test]
fn placement_is_independent_of_node_order() {
    for_each_random_node_list(|random, nodes| {
        let (mut nodes, keys) = (assign_random_weights(random, &nodes), create_names("user:", 200));
        for kind in ["rendezvous", "maglev", "multi-probe", "bounded-loads", "citus"] {
            let listed = locate_owners(&json!({"schemes": [kind], "nodes": nodes}), &keys);
            random.shuffle(&mut nodes);
            assert_eq!(locate_owners(&json!({"schemes": [kind], "nodes": nodes}), &keys), listed, "{kind}");
        }
    });
}

#[test]
fn shares_follow_weights() {
    for_each_random_node_list(|random, nodes| {
        let (equal, nodes) = (json!(nodes), json!(assign_random_weights(random, &nodes)));
        for (kind, nodes) in [("jump", &equal), ("rendezvous", &equal), ("rendezvous", &nodes), ("maglev", &nodes)] {
            let weights: Vec<f64> = as_array(nodes).iter().map(|node| node["weight"].as_f64().unwrap_or(1.0)).collect();
            let report =
                compare_first_scheme(&json!({"schemes": [kind], "nodes": nodes, "keys": create_key_pattern(20_000)}));
            for (node, weight) in report.nodes.iter().zip(&weights) {
                let fair = weight / weights.iter().sum::<f64>();
                let tolerance = if report.exact { 4.0 / 65_537.0 } else { 4.5 * (fair / 20_000.0).sqrt() };
                assert_near(node.share, fair, tolerance);
            }
        }
    });
}

#[test]
fn rendezvous_fails_over_to_the_second_ranked_node() {
    for_each_random_node_list(|random, nodes| {
        let mut scenario =
            json!({"schemes": ["rendezvous"], "nodes": assign_random_weights(random, &nodes), "replicas": 4});
        let ranking = locate(&scenario, &["key"]).remove(0).replicas;
        assert_eq!(ranking.len(), nodes.len().min(4));
        (scenario["replicas"], scenario["steps"]) = (json!(1), json!([{"fail": ranking[0]}]));
        assert_eq!(locate(&scenario, &["key"])[0].replicas, ranking[1..2]);
    });
}

#[test]
fn tables_are_balanced_within_one_slot() {
    for_each_random_node_list(|random, nodes| {
        let shards = random.u32(1..500);
        let steps = json!([{"add": ["x", "y"]}, {"remove": nodes[0]}]);
        let citus = json!({"kind": "citus", "shards": shards.next_power_of_two()});
        let tables = [
            (json!("maglev"), 65_537),
            (json!({"kind": "maglev", "size": 53}), 53),
            (citus, shards.next_power_of_two()),
        ];
        for (scheme, size) in tables {
            for node in compare_steps(scheme, nodes.clone(), steps.clone()).nodes {
                let fair = f64::from(size) / (nodes.len() + 1) as f64;
                assert!(
                    [fair.floor(), fair.ceil()].contains(&(node.share * f64::from(size)).round()),
                    "{size} {node:?}"
                );
            }
        }
    });
}

#[test]
fn single_probe_and_unbounded_capacity_match_ring() {
    for_each_random_node_list(|random, nodes| {
        let direction = if random.bool() { "clockwise" } else { "anticlockwise" };
        let locate_under = |scheme| {
            locate_owners(
                &json!({"schemes": [scheme], "nodes": nodes, "direction": direction}),
                &create_names("user:", 300),
            )
        };
        assert_eq!(locate_under(json!({"kind": "multi-probe", "probes": 1})), locate_under(json!("ring")));
        assert_eq!(locate_under(json!({"kind": "bounded-loads", "factor": 100})), locate_under(json!("ring")));
    });
}

#[test]
fn bounded_loads_respects_caps_and_locate_matches_counts() {
    for_each_random_node_list(|random, nodes| {
        let (percent, count) = (*random.choice(&[100, 110, 125, 200]).unwrap(), random.u32(1..2_000));
        let scheme = json!({"kind": "bounded-loads", "factor": f64::from(percent) / 100.0});
        let scenario =
            json!({"schemes": [scheme], "nodes": nodes, "vnodes": random.u32(..20), "keys": create_key_pattern(count)});
        let actual = locate_owners(&scenario, &create_names("user:", count as usize));
        for node in compare_first_scheme(&scenario).nodes {
            assert!(node.keys <= (percent * count).div_ceil(100 * nodes.len() as u32), "{scenario}");
            assert_eq!(actual.iter().filter(|owner| owner.as_deref() == Some(&node.name)).count(), node.keys as usize);
        }
    });
}

#[test]
fn bounded_loads_overflows_the_later_key() {
    let locate_in_order = |order: [&str; 2]| {
        let nodes = json!([{"name": "a", "at": [25]}, {"name": "b", "at": [75]}]);
        let list = order.map(|name| json!({"name": name, "hash": if name == "x" { 10 } else { 20 }}));
        let scheme = json!({"kind": "bounded-loads", "factor": 1});
        let scenario = json!({"schemes": [scheme], "scale": "0-100", "nodes": nodes, "keys": {"list": list}});
        locate_owners(&scenario, &["x".into(), "y".into()]).into_iter().flatten().collect::<String>()
    };
    assert_eq!([locate_in_order(["x", "y"]), locate_in_order(["y", "x"])], ["ab", "ba"]);
}
