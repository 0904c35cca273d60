//! Input that the real systems reject, and their non-obvious behavior.

use crate::*;
use ringscope::i18n::Locale;

#[test]
fn invalid_scenarios_are_rejected_with_their_cause() {
    let three = json!(["a", "b", "c"]);
    let id = |name: &str, id: u32| json!({"name": name, "id": id});
    let slots = |name: &str, first: u32, last: u32| json!({"name": name, "slots": [[first, last]]});
    let shards = |name: &str, first: u32, last: u32| json!({"name": name, "shards": [[first, last]]});
    let token = |name: &str, token: &str| json!({"name": name, "tokens": [token]});
    let cases = [
        (json!("kafka"), three.clone(), json!([{"remove": "b"}]), "steps[0]: Kafka can't reduce"),
        (json!({"kind": "kafka", "keyType": "bigint"}), three.clone(), json!([]), r#"keys: "user:1" is not a 64-bit"#),
        (json!({"kind": "citus", "keyType": "bigint"}), three.clone(), json!([]), r#"keys: "user:1" is not a 64-bit"#),
        (
            json!({"kind": "cassandra", "keyType": "bigint"}),
            three.clone(),
            json!([]),
            r#"keys: "user:1" is not a 64-bit"#,
        ),
        (json!({"kind": "jump", "keyType": "bigint"}), three.clone(), json!([]), r#"keys: "user:1" is not a 64-bit"#),
        (
            json!({"kind": "maglev", "size": 65_536}),
            three.clone(),
            json!([]),
            "schemes[0].size: Maglev's table size must be a prime, but 65536 is not; the nearest smaller prime is 65521",
        ),
        (
            json!({"kind": "envoy-ring", "maxRingSize": 5}),
            three.clone(),
            json!([]),
            "schemes[0].maxRingSize: the maximum",
        ),
        (
            json!("envoy-ring"),
            json!(["a", {"name": "b", "weight": 3_000_000}]),
            json!([]),
            "points in a ring exceeds the limit",
        ),
        (json!("nginx"), json!([{"name": "a", "weight": 12_501}]), json!([]), "2,000,160 points"),
        (json!("haproxy"), json!([{"name": "a", "weight": 257}]), json!([]), "at most 256"),
        (json!("haproxy"), json!([id("a", 0)]), json!([]), "ids from 1"),
        (
            json!("haproxy"),
            json!([id("a", 7)]),
            json!([{"add": id("b", 7)}]),
            r#"steps[0]: "a" and "b" both have id 7"#,
        ),
        (json!("haproxy"), json!(["a", id("b", 1_048_577)]), json!([]), "the same points"),
        (
            json!("citus"),
            three.clone(),
            json!([{"fail": "a"}, {"remove": "a"}]),
            "steps[1]: a rebalance requires every node to be up",
        ),
        (
            json!("redis-cluster"),
            three.clone(),
            json!([{"fail": "a"}, {"add": "d"}]),
            "steps[1]: a rebalance requires every node to be up",
        ),
        (json!("redis-cluster"), three.clone(), json!([{"add": ["d", "e"]}]), "order of CLUSTER NODES"),
        (json!("redis-cluster"), create_names("m", 4).into(), json!([{"remove": "m1"}]), "order of CLUSTER NODES"),
        (json!("redis-cluster"), three.clone(), json!([{"add": slots("d", 0, 9)}]), "joins a cluster empty"),
        (json!("redis-cluster"), json!([slots("a", 0, 16_382)]), json!([]), "nodes: slot 16383 has no master"),
        (json!("redis-cluster"), json!([slots("a", 0, 16_384)]), json!([]), "within 0 to 16383"),
        (
            json!("redis-cluster"),
            json!([slots("a", 0, 9), slots("b", 9, 16_383)]),
            json!([]),
            "slot 9 is assigned twice",
        ),
        (json!("citus"), three.clone(), json!([{"add": shards("d", 0, 9)}]), "joins a cluster empty"),
        (json!("citus"), json!([shards("a", 0, 30)]), json!([]), "nodes: shard 31 has no worker"),
        (json!("citus"), json!([shards("a", 0, 32)]), json!([]), "within 0 to 31"),
        (json!("citus"), json!([shards("a", 0, 9), shards("b", 9, 31)]), json!([]), "shard 9 is assigned twice"),
        (json!("cassandra"), json!([token("a", "9223372036854775808")]), json!([]), "not a signed 64-bit"),
        (
            json!("cassandra"),
            json!([token("a", "5")]),
            json!([{"add": token("b", "05")}]),
            "token 5, which is already in use",
        ),
    ];
    for (scheme, nodes, steps, reason) in cases {
        let rejected = get_error_text(&json!({"schemes": [scheme], "nodes": nodes, "steps": steps}));
        assert!(rejected.contains(reason), "{rejected:?} lacks {reason:?}");
    }
}

#[test]
fn invalid_keys_are_rejected() {
    let bigint = json!({"kind": "citus", "keyType": "bigint"});
    let long = "k".repeat(251);
    let keys = [
        (json!("nginx"), ""),
        (json!("ketama"), ""),
        (json!("ketama"), &long),
        (json!("cassandra"), ""),
        (bigint.clone(), "1.5"),
    ];
    for (scheme, key) in keys {
        let scenario = parse_scenario(&json!({"schemes": [scheme], "nodes": ["a"]}));
        assert_eq!(ringscope::locate(&scenario, ["1", key]).unwrap_err().path(), "keys");
    }
    let overflow =
        json!({"schemes": [bigint], "nodes": ["a"], "keys": {"pattern": "92233720368547758{i}", "count": 100}});
    assert!(get_error_text(&overflow).contains("is not a 64-bit"));
}

#[test]
fn missing_private_keys_are_replaced_by_integers_under_bigint() {
    let scheme = json!({"kind": "kafka", "keyType": "bigint"});
    let report =
        compare_first_scheme(&json!({"schemes": [scheme], "nodes": ["a", "b"], "keys": {"private": {"count": 5}}}));
    assert!(report.keys == 1_000 && has_note(&report, "private-keys"));
}

#[test]
fn cassandra_replacement_with_same_tokens_is_exact() {
    let node = |name: &str, token: &str| json!({"name": name, "tokens": [token]});
    let nodes = json!([node("a", "0"), node("b", "4611686018427387904")]);
    let replaced = compare_steps(
        "cassandra",
        nodes.clone(),
        json!([[{"remove": "b"}, {"add": node("c", "4611686018427387904")}]]),
    );
    assert!(replaced.exact && replaced.moved == 0.25);
    let estimated = compare_steps("cassandra", nodes, json!([{"add": "c"}]));
    assert!(!estimated.exact && has_note(&estimated, "cassandra-estimate"));
}

#[test]
fn haproxy_removal_renumbers_servers_without_explicit_ids() {
    let automatic = compare_steps("haproxy", ["a", "b", "c", "d"], json!([{"remove": "b"}]));
    assert!(automatic.needless > 0.1 && has_note(&automatic, "haproxy-renumbered"));
    let nodes: Vec<Value> = (1..=4).map(|id| json!({"name": format!("s{id}"), "id": id})).collect();
    let explicit = compare_steps("haproxy", nodes, json!([{"remove": "s2"}]));
    assert!(explicit.needless == 0.0 && !has_note(&explicit, "haproxy-renumbered"));
}

#[test]
fn nginx_skips_down_servers_up_to_its_retry_limit() {
    let nodes = create_names("10.0.0.1:", 20);
    let shares = |report: &SchemeReport| {
        report.nodes.iter().map(|node| node.share).filter(|&share| share > 0.0).collect::<Vec<_>>()
    };
    let [failed, removed] =
        ["fail", "remove"].map(|change| compare_steps("nginx", nodes.clone(), json!([{change: nodes[3]}])));
    assert_eq!(shares(&failed), shares(&removed));
    // 21 points in a row are down with a chance of 0.9²¹.
    let mostly_down = compare_steps("nginx", nodes.clone(), json!([{"fail": nodes[2..]}]));
    assert_near(1.0 - shares(&mostly_down).iter().sum::<f64>(), 0.11, 0.04);
    assert!(has_note(&mostly_down, "nginx-round-robin"));
    assert_eq!(shares(&compare_steps("nginx", nodes.clone(), json!([{"fail": nodes[1..]}]))), [1.0]);
}

#[test]
fn envoy_panics_below_half_of_its_hosts() {
    let fail_hosts =
        |hosts: &[&str]| compare_steps("envoy-ring", ["a:1", "b:1", "c:1", "d:1"], json!([{"fail": hosts}]));
    let (half, majority) = (fail_hosts(&["a:1", "b:1"]), fail_hosts(&["a:1", "b:1", "c:1"]));
    assert!(half.nodes[0].share == 0.0 && !has_note(&half, "envoy-ring-panic"));
    assert!(majority.moved == 0.0 && has_note(&majority, "envoy-ring-panic"));
}

#[test]
fn data_stores_move_nothing_on_failure_or_rename() {
    for kind in ["citus", "redis-cluster", "cassandra", "kafka"] {
        let report =
            compare_steps(kind, ["a", "b", "c"], json!([[{"fail": "b"}, {"edit": {"node": "a", "name": "z"}}]]));
        assert!(report.moved == 0.0 && has_note(&report, &format!("{kind}-down")), "{kind}");
    }
}

#[test]
fn redis_assigns_slots_round_robin_by_host() {
    let arcs =
        compare_steps("redis-cluster", json!([]), json!([{"add": ["A:1", "A:2", "B:1", "B:2", "C:1"]}])).arcs.unwrap();
    assert_eq!(
        arcs.iter().map(|arc| arc.to.as_deref().unwrap()).collect::<Vec<_>>(),
        ["A:1", "B:1", "C:1", "A:2", "B:2"]
    );
}

#[test]
fn redis_is_an_estimate_only_if_node_order_breaks_a_tie() {
    let listed =
        |steps| compare_steps(json!({"kind": "redis-cluster", "order": "listed"}), create_names("m", 4), steps);
    let (joined, left) = (listed(json!([{"add": "m5"}])), listed(json!([{"remove": "m2"}])));
    assert!(joined.exact && !has_note(&joined, "redis-cluster-order-assumed"));
    assert!(!left.exact && has_note(&left, "redis-cluster-order-assumed"));
    assert_eq!((left.moved, left.needless), (0.25, 0.0));
}

#[test]
fn key_trace_shows_the_hashed_bytes() {
    let bigint = |kind: &str| json!({"kind": kind, "keyType": "bigint"});
    let shown = [
        (bigint("kafka"), "42", "8 bytes 00 00 00 00 00 00 00 2a"),
        (json!("kafka"), "42", "2 bytes 34 32"),
        (bigint("cassandra"), "-1", "ff ff ff ff ff ff ff ff is 7,071,048,584,287,372,947"),
        (bigint("citus"), "1", "4 bytes 01 00 00 00 is -1,905,060,026"),
        (json!("redis-cluster"), "x{a}{b}", "1 byte 61 is"),
        (json!("haproxy"), "user:5124", "is 942,921,773"),
        (json!("nginx"), "中", "3 bytes e4 b8 ad"),
    ];
    for (scheme, key, bytes) in shown {
        let scenario = json!({"schemes": [scheme], "nodes": ["a"], "keys": {"list": []}});
        let actual = trace_key(&scenario, key).unwrap().schemes.remove(0).trace.unwrap().unwrap();
        let lines: String = actual.explanation.after.iter().map(|line| line.get(Locale::En)).collect();
        assert!(lines.contains(bytes), "{lines:?} lacks {bytes:?}");
    }
}
