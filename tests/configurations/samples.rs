//! The files of `tests/imports`, with the values that the real programs give.

use crate::common::{assert_near, compare, locate, read_import};
use crate::*;

fn parse_import(name: &str) -> Value {
    serde_json::to_value(parse_first_block(&read_import(name)).scenario.unwrap()).unwrap()
}

fn get_import_error(name: &str) -> String {
    parse_first_block(&read_import(name)).scenario.unwrap_err().to_string()
}

fn count_keys(scenario: &Value) -> Vec<u32> {
    compare(scenario).schemes[0].nodes.iter().map(|node| node.keys).collect()
}

fn get_owners(scenario: &Value, keys: &[&str]) -> Vec<String> {
    locate(scenario, keys).into_iter().map(|place| place.node.unwrap().to_string()).collect()
}

#[test]
fn server_lists_give_the_recorded_key_counts() {
    for (name, expected) in [
        ("memcached-django.py", &[307, 355, 338][..]),
        ("memcached-stray-words.py", &[307, 355, 338]),
        ("memcached-arrow.php", &[507, 493]),
        ("memcached-php.php", &[606, 207, 187]),
        ("memcached-whole-file.py", &[427, 573]),
        ("twemproxy.yml", &[290, 140, 570]),
    ] {
        assert_eq!(count_keys(&parse_import(name)), expected, "{name}");
        assert_eq!(config::parse(&read_import(name)).unwrap().len(), 1, "{name}");
    }
    let rails = read_import("memcached-rails.rb");
    assert_eq!(parse_nodes(&rails), json!(["mc-a.example:11211", "mc-b.example:11211"]));
    assert_eq!(parse_warning_ids(&rails), ["memcached-other-client"]);
}

#[test]
fn proxies_place_keys_as_recorded() {
    let mut nginx = parse_import("nginx-two-methods.conf");
    nginx["keys"] = json!({"pattern": "/k/{i}", "count": 300});
    assert_eq!(count_keys(&nginx), [106, 92, 102]);
    assert_eq!(parse_import("nginx-in-script.sh")["nodes"], json!(["192.0.2.111:80", "192.0.2.112:80"]));

    let source = parse_import("haproxy-source.cfg");
    assert_eq!(get_owners(&source, &["127.0.0.1", "127.0.0.2", "127.0.0.3"]), ["green", "blue", "amber"]);
    for (node, expected) in compare(&source).schemes[0].nodes.iter().zip([0.3509, 0.2951, 0.3540]) {
        assert_near(node.share, expected, 0.00005);
    }

    let envoy = parse_import("envoy-yaml.yaml");
    assert_eq!(
        (&envoy["schemes"], &envoy["nodes"]),
        (&json!(["envoy-ring"]), &json!(["192.0.2.41:7000", "192.0.2.42:7000"]))
    );
}

#[test]
fn unusable_files_name_the_cause() {
    assert_eq!(get_import_error("names-fallback.cfg"), "Line 1: this block has no servers.");
    assert!(get_import_error("openresty.conf").contains("Lua balancer"));
    assert!(get_import_error("haproxy-backslash.cfg").starts_with("Line 4 ends with a backslash"));
}

#[test]
fn redis_output_gives_the_slots_and_the_order() {
    let check = parse_import("redis-check.txt");
    let slots: Vec<_> =
        check["nodes"].as_array().unwrap().iter().map(|node| json!([node["name"], node["slots"]])).collect();
    let expected = json!([
        ["127.0.0.1:21500", [[0, 5460]]],
        ["127.0.0.1:21502", [[10923, 16383]]],
        ["127.0.0.1:21501", [[5461, 10922]]]
    ]);
    assert_eq!(json!(slots), expected);

    let mut removal = parse_import("redis-remove.txt");
    removal["steps"] = json!([{"remove": "127.0.0.1:21512"}]);
    let arcs = compare(&removal).schemes.remove(0).arcs.unwrap();
    let arcs: Vec<_> =
        arcs.iter().map(|arc| format!("{}-{} {}", arc.first, arc.last, arc.to.as_ref().unwrap())).collect();
    assert_eq!(arcs, ["8192-9557 127.0.0.1:21510", "9558-10922 127.0.0.1:21511", "10923-12287 127.0.0.1:21513"]);
}

#[test]
fn nodetool_ring_reproduces_its_owns_column() {
    for (name, expected) in [
        ("ring-long-rack.txt", &[0.4703, 0.4641, 0.0655][..]),
        ("ring-effective.txt", &[0.8737, 0.6083, 0.5180]),
        ("ring-racks.txt", &[0.8333, 0.1667, 0.8333, 0.1667, 0.8333, 0.1667]),
    ] {
        let nodes = compare(&parse_import(name)).schemes.remove(0).nodes;
        assert_eq!(nodes.len(), expected.len());
        nodes
            .iter()
            .zip(expected)
            .for_each(|(node, &owns)| assert_near(node.replica_share.unwrap_or(node.share), owns, 0.00005));
    }
}

#[test]
fn every_truncation_of_command_output_is_rejected() {
    for name in ["ring-racks.txt", "redis-remove.txt"] {
        let (text, complete) = (read_import(name), parse_import(name));
        let lines: Vec<_> = text.lines().collect();
        for part in (1..lines.len()).flat_map(|index| [lines[..index].join("\n"), lines[index..].join("\n")]) {
            let blocks = config::parse(&part).unwrap_or_default();
            let mut scenarios = blocks.into_iter().filter_map(|block| block.scenario.ok());
            assert!(
                scenarios.all(|scenario| scenario.nodes.len() == complete["nodes"].as_array().unwrap().len()),
                "{part}"
            );
        }
    }
}
