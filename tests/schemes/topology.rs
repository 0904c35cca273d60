//! Cassandra's NetworkTopologyStrategy, twemproxy, and the options that follow a system's configuration.

use crate::*;

#[test]
fn network_topology_strategy_matches_the_python_driver() {
    let (recorded, mut checked_count) = (load_vectors("cassandra-topology"), 0);
    for case in as_array(&recorded["cases"]) {
        let scenario =
            json!({"schemes": [{"kind": "cassandra", "replication": case["replication"]}], "nodes": case["nodes"]});
        for (place, expected) in
            locate(&scenario, &as_strings(&recorded["keys"])).iter().zip(as_array(&case["replicas"]))
        {
            let mut indexes: Vec<u32> = place.replicas.iter().map(|name| name[1..].parse().unwrap()).collect();
            assert_eq!(place.node.as_ref(), place.replicas.first());
            indexes.sort_unstable();
            // With several tokens per node the driver can list a node twice, where Cassandra takes the next one.
            if as_array(expected).array_windows().any(|[a, b]| a == b) {
                assert!(as_array(expected).iter().all(|index| indexes.iter().any(|actual| index == actual)));
            } else {
                assert_eq!(json!(indexes), *expected, "{scenario}");
                checked_count += 1;
            }
        }
    }
    assert_eq!(checked_count, 1_769);
}

#[test]
fn replication_must_match_the_nodes_datacenters() {
    let get_error = |replication: Value, nodes: Value| {
        get_error_text(&json!({"schemes": [{"kind": "cassandra", "replication": replication}], "nodes": nodes}))
    };
    assert!(get_error(json!({"a": 1, "b": 1}), json!(["n"])).contains("has no datacenter"));
    assert!(get_error(json!({"DC1": 3}), json!([{"name": "n", "datacenter": "dc1"}])).contains(r#""n" is in "dc1""#));
    assert!(get_error(json!({"a": -1}), json!(["n"])).starts_with("schemes[0].replication.a: "));
}

#[test]
fn replica_shares_sum_to_the_replica_count() {
    for scheme in ["ring", "modulo", "rendezvous", "cassandra"] {
        let report = compare_first_scheme(
            &json!({"schemes": [scheme], "nodes": create_names("n", 5), "replicas": 3, "steps": [{"add": "x"}]}),
        );
        assert_near(report.nodes.iter().map(|node| node.replica_share.unwrap()).sum(), 3.0, 1e-9);
    }
    assert_eq!(compare_steps("ring", ["a"], json!([])).nodes[0].replica_share, None);
}

#[test]
fn twemproxy_places_every_recorded_key() {
    let (recorded, mut checked_count) = (load_vectors("twemproxy"), 0);
    for case in as_array(&recorded["cases"]) {
        let places =
            locate(&json!({"schemes": [case["scheme"]], "nodes": case["nodes"]}), &as_strings(&recorded["keys"]));
        for (place, owner) in places.iter().zip(as_array(&case["owners"])) {
            assert_eq!(
                json!(place.node),
                case["nodes"][owner.as_u64().unwrap() as usize]["name"],
                "{}: {}",
                case["name"],
                place.key
            );
            checked_count += 1;
        }
    }
    assert_eq!(checked_count, 2_400);
}

#[test]
fn twemproxy_alias_keeps_keys_at_a_new_address() {
    let nodes = json!([{"name": "a:1", "alias": "oak"}, "b:1", "c:1"]);
    let rename =
        |name: &str| compare_steps("twemproxy", nodes.clone(), json!([{"edit": {"node": name, "name": "x:1"}}]));
    assert!(rename("a:1").moved == 0.0 && has_note(&rename("a:1"), "twemproxy-alias-kept"));
    assert!(rename("b:1").moved > 0.0 && has_note(&rename("b:1"), "twemproxy-relabeled"));
}

#[test]
fn twemproxy_keeps_a_failed_server_unless_it_ejects_hosts() {
    let fail = |ejects: bool| {
        compare_steps(json!({"kind": "twemproxy", "autoEjectHosts": ejects}), ["a:1", "b:1"], json!([{"fail": "a:1"}]))
    };
    assert_eq!([fail(false).moved == 0.0, fail(true).nodes[0].share == 0.0], [true; 2]);
}

#[test]
fn citus_drain_assigns_shards_round_robin() {
    let count_shards = |scheme: Value| -> Vec<f64> {
        compare_steps(scheme, ["a", "b", "c"], json!([{"remove": "a"}]))
            .nodes
            .iter()
            .map(|node| (node.share * 32.0).round())
            .collect()
    };
    assert_eq!(count_shards(json!({"kind": "citus", "removal": "drain"})), [17.0, 15.0]);
    assert_eq!(count_shards(json!("citus")), [16.0, 16.0]);
}

#[test]
fn typed_keys_are_hashed_in_binary() {
    let get_positions = |kind: &str, key_type: &str, keys: &[&str]| -> Vec<String> {
        let scenario = json!({"schemes": [{"kind": kind, "keyType": key_type}], "nodes": ["a"]});
        locate(&scenario, keys).into_iter().map(|place| place.position).collect()
    };
    let uuid = "0b1f6c2e-5a47-4d09-9c31-7e2a8d4b6f10";
    assert_eq!(get_positions("cassandra", "int", &["11", "12"]), ["-4156302194539278891", "8582886034424406875"]);
    assert_eq!(get_positions("cassandra", "uuid", &[uuid, &uuid.to_uppercase()]), ["-6032121433354849226"; 2]);
    // PostgreSQL 15's hashint4 and uuid_hash.
    assert_eq!(
        get_positions("citus", "int", &["11", "-5", "-2147483648"]),
        ["2011968649", "1412886042", "-1524351049"]
    );
    assert_eq!(get_positions("citus", "uuid", &[uuid]), ["2139962465"]);
    for (key_type, key) in [("int", "2147483648"), ("uuid", "user:1")] {
        let scenario =
            json!({"schemes": [{"kind": "cassandra", "keyType": key_type}], "nodes": ["a"], "keys": {"list": [key]}});
        assert!(get_error_text(&scenario).contains(&format!("keyType {key_type} requires")));
    }
}

#[test]
fn haproxy_truncates_a_uri_as_balance_uri_does() {
    let get_position = |mut scheme: Value, key: &str| {
        scheme["kind"] = "haproxy".into();
        locate(&json!({"schemes": [scheme], "nodes": ["a"]}), &[key]).remove(0).position
    };
    for (options, prefix) in
        [(json!({"ignoreQuery": true}), "/a/bc/d"), (json!({"depth": 2}), "/a/bc"), (json!({"len": 4}), "/a/b")]
    {
        assert_eq!(get_position(options, "/a/bc/d?x=/1"), get_position(json!({}), prefix));
    }
}

#[test]
fn haproxy_ring_of_version_3_differs_and_is_marked() {
    let scenario =
        json!({"schemes": ["haproxy", {"kind": "haproxy", "ring": "3.0-3.2.6"}], "nodes": create_names("s", 4)});
    assert_near(f64::from(create_default_figure(&scenario).analysis.schemes[1].disagreeing_keys), 750.0, 100.0);
    assert!(has_note(&compare(&scenario).schemes[1], "haproxy-ring-unchecked"));
}
