//! Dropping earlier steps preserves every key's owner.

use crate::*;
use fastrand::Rng;
use ringscope::Scenario;
use ringscope::placement::schemes;

fn drop_earlier_steps(json: &Value) -> ringscope::Result<Scenario> {
    ValidatedScenario::new(parse_scenario(json)).unwrap().drop_earlier_steps()
}

/// Compares the view's `to` state and every later one, under the first scheme.
#[track_caller]
fn assert_placement_is_preserved(original: &Scenario) {
    let dropped = ValidatedScenario::new(original.clone()).unwrap().drop_earlier_steps().unwrap();
    let dropped = Scenario::from_json(&dropped.to_json()).unwrap();
    let (_, to) = original.compared_states();
    assert_eq!((dropped.compared_states(), dropped.steps.len()), ((0, 0), original.steps.len() - to));
    let keys = create_names("user:", 300);
    let locate_at = |scenario: &Scenario, state_index| {
        ringscope::locate(&scenario.clone().at_step(state_index), keys.iter().map(String::as_str)).unwrap()
    };
    for index in 0..=dropped.steps.len() {
        assert!(
            locate_at(&dropped, index) == locate_at(original, to + index),
            "state {index} of {}",
            original.to_json()
        );
    }
}

/// Names come from a small set, so that removed names often return. The caller discards invalid steps.
fn generate_step(random: &mut Rng) -> Value {
    let [name, other] = [(); 2].map(|()| format!("n{}", random.u8(1..9)));
    match random.u8(..12) {
        0..4 => json!({"add": name}),
        4..7 => json!({"remove": name}),
        7 => json!([{"remove": name}, {"add": other}]),
        8 => json!({"edit": {"node": name, "name": other, "weight": 2}}),
        9 => json!({"fail": name}),
        10 => json!({"recover": name}),
        _ => json!({"set": {"vnodes": random.u8(..5), "replicas": random.u8(1..4)}}),
    }
}

#[test]
fn drop_earlier_steps_preserves_owners_on_random_timelines() {
    for kind in schemes::ALL.iter().map(|scheme| scheme.info.kind) {
        let choice = match kind {
            "redis-cluster" => json!({"kind": kind, "order": "listed"}),
            "maglev" => json!({"kind": kind, "size": 251}),
            _ => json!(kind),
        };
        for seed in 0..25 {
            let mut random = Rng::with_seed(seed);
            let mut timeline =
                parse_scenario(&json!({"nodes": create_names("n", random.usize(..5)), "schemes": [choice]}));
            for _ in 0..20 {
                timeline
                    .steps
                    .extend(parse_scenario(&json!({"nodes": [], "steps": [generate_step(&mut random)]})).steps);
                if ValidatedScenario::new(timeline.clone()).is_err() {
                    timeline.steps.pop();
                }
            }
            let to = random.usize(..=timeline.steps.len());
            assert_placement_is_preserved(&timeline.at_step(to));
        }
    }
}

#[test]
fn drop_earlier_steps_preserves_a_rebalanced_redis_cluster() {
    assert_placement_is_preserved(&parse_scenario(
        &json!({"nodes": ["DB1", "DB2", "DB3"], "schemes": ["redis-cluster"], "steps": [{"add": "DB4"}]}),
    ));
}

#[test]
fn generated_cassandra_tokens_remain_an_estimate() {
    let dropped =
        drop_earlier_steps(&json!({"nodes": ["a", "b", "c"], "schemes": ["cassandra"], "steps": [{"remove": "a"}]}))
            .unwrap();
    assert!(dropped.nodes.iter().all(|node| node.tokens.len() == 16));
    let report = ringscope::compare(&dropped).unwrap().schemes.remove(0);
    assert!(!report.exact && has_note(&report, "cassandra-estimate"));
}

#[test]
fn only_conflicting_scheme_entries_are_rejected() {
    let with_schemes =
        |schemes| json!({"nodes": ["a", "b", "c"], "schemes": schemes, "steps": [{"add": "d"}, {"remove": "a"}]});
    for schemes in
        [json!(["citus", {"kind": "citus", "shards": 12}]), json!(["cassandra", {"kind": "cassandra", "numTokens": 4}])]
    {
        assert_eq!(drop_earlier_steps(&with_schemes(schemes)).unwrap_err().message().id(), "history-conflict");
    }
    assert!(drop_earlier_steps(&with_schemes(json!(["citus", "cassandra", "citus", "ring"]))).is_ok());
}
