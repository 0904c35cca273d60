//! Every placement recorded from real software, and our own stored ones.

use crate::cases::{self, FILES, as_index, get_node_name, load_cases};
use crate::*;
use ringscope::i18n::Locale;
use ringscope::placement::schemes::jump;
use serde_json::to_value;

/// Returns how many keys were placed, and how many recorded values that checked.
fn replay_cases(file: &str) -> (usize, usize) {
    let mut totals = (0, 0);
    for case in load_cases(file) {
        let places = locate(&case.scenario, &case.keys.iter().map(String::as_str).collect::<Vec<_>>());
        totals.0 += places.len();
        totals.1 += assert_json_includes(&to_value(places).unwrap(), &json!(case.expected), &case.name);
        for node in compare_first_scheme(&case.scenario).nodes {
            let owned = case.expected.iter().filter(|place| place["node"] == *node.name).count();
            assert_eq!(node.keys as usize, owned, "{}: keys of {}", case.name, node.name);
        }
    }
    totals
}

macro_rules! replays {
    ($($test:ident: $file:literal => $totals:expr,)*) => {$(
        #[test]
        fn $test() {
            assert_eq!(replay_cases($file), $totals);
        }
    )*};
}

replays! {
    cassandra_places_every_key: "cassandra" => (1_400, 6_800),
    citus_places_every_key: "citus" => (1_539, 4_617),
    envoy_ring_places_every_key: "grpc-ring" => (3_600, 3_600),
    haproxy_places_every_key: "haproxy" => (4_000, 4_000),
    jump_places_every_key: "jump" => (1_840, 3_680),
    kafka_places_every_key: "kafka" => (1_600, 3_200),
    ketama_places_every_key: "ketama" => (4_000, 4_000),
    nginx_places_every_key: "nginx" => (4_000, 4_000),
    redis_places_every_key: "redis-cluster" => (1_800, 5_400),
    alternative_algorithms_match_stored_placements: "rivals" => (3_400, 4_000),
}

#[test]
fn jump_buckets_match_recording_above_the_node_limit() {
    let mut checked_count = 0;
    for case in as_array(&load_vectors("jump")["cases"]) {
        for (key, owner) in as_strings(&case["keys"]).into_iter().zip(as_array(&case["owners"])) {
            assert_eq!(
                jump::compute_bucket(key.parse().unwrap(), as_index(&case["buckets"]) as u32) as usize,
                as_index(owner),
                "{key}"
            );
            checked_count += 1;
        }
    }
    assert_eq!(checked_count, 2_240);
}

#[test]
fn kafka_trace_matches_recorded_signed_hashes() {
    let mut checked_count = 0;
    for case in as_array(&load_vectors("kafka")["cases"]) {
        let mut scenario = cases::create_scenario("kafka", case);
        scenario["keys"] = json!({"list": []});
        for (key, hash) in as_strings(&case["keys"]).into_iter().zip(as_strings(&case["murmur2"])) {
            let actual = trace_key(&scenario, key).unwrap().schemes.remove(0).trace.unwrap().unwrap();
            assert_eq!(
                actual.explanation.after[0].get(Locale::En).rsplit(' ').next().unwrap().replace([',', '.'], ""),
                hash
            );
            checked_count += 1;
        }
    }
    assert_eq!(checked_count, 1_600);
}

/// Each shard's or slot's last position and owner, in the state after `steps` steps.
fn build_shard_table(scenario_json: &Value, steps: usize) -> Vec<(String, String)> {
    let mut scenario_json = scenario_json.clone();
    scenario_json["view"] = json!({"to": steps});
    let validated = ValidatedScenario::new(parse_scenario(&scenario_json)).unwrap();
    let context = validated.contexts(0).after;
    let placement = validated.schemes[0].build(&context).unwrap();
    let ranges = placement.ranges().unwrap();
    ranges
        .points()
        .map(|point| (ranges.space.format_decimal(point.position), context.name(point.owner).to_owned()))
        .collect()
}

fn list_shard_owners(scenario: &Value, steps: usize) -> Vec<String> {
    build_shard_table(scenario, steps).into_iter().map(|(_, owner)| owner).collect()
}

#[test]
fn citus_shard_ranges_and_owners_match_recording() {
    let mut shards = 0;
    for case in as_array(&load_vectors("citus")["cases"]) {
        let actual =
            build_shard_table(&cases::create_scenario("citus", case), usize::from(case.get("moves").is_some()));
        let recorded = as_array(&case["shard_ranges"]).iter().zip(as_array(&case["shard_owners"]));
        let recorded: Vec<_> = recorded
            .map(|(range, owner)| (as_strings(range)[1].to_owned(), get_node_name(case, owner).to_owned()))
            .collect();
        assert_eq!(actual, recorded, "{}", case["name"]);
        shards += actual.len();
    }
    assert_eq!(shards, 295);
}

#[test]
fn citus_rebalance_matches_recorded_plans() {
    let recorded = load_vectors("citus");
    let (mut plans, mut moves) = (0, 0);
    for case in as_array(&recorded["cases"]).iter().chain(as_array(&recorded["rebalance_plans"])) {
        let Some(plan) = case.get("moves").or(case.get("moves_by_shard_count")) else { continue };
        let scenario = cases::create_scenario("citus", case);
        let mut expected: Vec<&str> =
            as_array(&case["shard_owners_before"]).iter().map(|owner| get_node_name(case, owner)).collect();
        assert_eq!(list_shard_owners(&scenario, 0), expected, "{}", case["name"]);
        as_array(plan).iter().for_each(|step| expected[as_index(&step[0])] = get_node_name(case, &step[2]));
        assert_eq!(list_shard_owners(&scenario, 1), expected, "{}", case["name"]);
        plans += 1;
        moves += as_array(plan).len();
    }
    assert_eq!((plans, moves), (10, 104));
}

/// The owner of every slot, from each master's ranges in list order.
fn expand_slot_owners<'a>(case: &'a Value, ranges: impl Iterator<Item = &'a Value>) -> Vec<&'a str> {
    let mut owners = vec![""; 16_384];
    for (master, ranges) in ranges.enumerate() {
        as_array(ranges).iter().for_each(|range| {
            owners[as_index(&range[0])..=as_index(&range[1])].fill(get_node_name(case, &master.into()))
        });
    }
    owners
}

#[test]
fn redis_slot_tables_match_recording() {
    let recorded = load_vectors("redis-cluster");
    let mut tables = 0;
    for case in ["cases", "create_layouts", "rebalances"].iter().flat_map(|part| as_array(&recorded[part])) {
        let mut scenario = cases::create_scenario("redis-cluster", case);
        let steps = as_array(&scenario["steps"]).len();
        if case["name"] == "rebalance-3-to-5" {
            // Two masters join at once. The recorded CLUSTER NODES broke its ties as the list does.
            assert!(get_error_text(&scenario).contains("order of CLUSTER NODES"));
            scenario["schemes"] = json!([{"kind": "redis-cluster", "order": "listed"}]);
        }
        assert!(
            list_shard_owners(&scenario, steps)
                == expand_slot_owners(case, as_array(&case["nodes"]).iter().map(|node| &node["slots"])),
            "{}",
            case["name"]
        );
        tables += 1;
        if let Some(before) = case.get("slots_before") {
            assert!(
                list_shard_owners(&scenario, steps - 1) == expand_slot_owners(case, as_array(before).iter()),
                "{}",
                case["name"]
            );
            tables += 1;
        }
    }
    assert_eq!(tables, 20);
}

/// The browser's tests replay this file through the module's `locate`.
#[test]
fn cases_are_exported_for_browser_tests() {
    let to_json = |case: cases::Case| {
        let nodes: Vec<&Value> = case.expected.iter().map(|place| &place["node"]).collect();
        json!({"name": case.name, "scenario": case.scenario, "keys": case.keys, "nodes": nodes})
    };
    let all: Vec<Value> = FILES.into_iter().flat_map(load_cases).map(to_json).collect();
    assert_eq!(all.len(), 99);
    let target = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
    std::fs::create_dir_all(&target).unwrap();
    std::fs::write(target.join("vector-cases.json"), json!(all).to_string()).unwrap();
}
