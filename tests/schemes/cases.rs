//! Each file of recorded answers, as scenarios with keys and the places that they must get.

use crate::common::{as_array, as_strings, create_names, load_vectors};
use ringscope::scenario::limits;
use serde_json::{Value, json};

pub const FILES: [&str; 10] =
    ["cassandra", "citus", "grpc-ring", "haproxy", "jump", "kafka", "ketama", "nginx", "redis-cluster", "rivals"];

pub struct Case {
    pub name: String,
    pub scenario: Value,
    pub keys: Vec<String>,
    /// For each key, those fields of its place that were recorded. `node` always is.
    pub expected: Vec<Value>,
}

/// A file's cases with keys. Jump's cases of more buckets than a scenario may have nodes are left out.
pub fn load_cases(file: &str) -> Vec<Case> {
    let recorded = load_vectors(file);
    let fits = |case: &&Value| case["buckets"].as_u64().is_none_or(|buckets| buckets <= limits::NODES.max);
    let convert = |case: &Value| {
        let mut case = case.clone();
        if case["nodes"].is_null() {
            let buckets = create_names("bucket-", case["buckets"].as_u64().unwrap() as usize);
            case["nodes"] = buckets.iter().map(|name| json!({"name": name})).collect();
        }
        if file == "redis-cluster" {
            let slot = |position: &str| position.parse::<u32>().unwrap();
            case["shard_of"] = as_strings(&case["positions"]).into_iter().map(slot).collect();
        }
        let keys: Vec<String> =
            as_strings(case.get("keys").unwrap_or(&recorded["keys"])).into_iter().map(Into::into).collect();
        let mut scenario = create_scenario(file, &case);
        // Bounded loads places the scenario's own keys, and a bigint column rejects the default ones.
        scenario["keys"] = json!({"list": keys});
        let expected = (0..keys.len()).map(|index| create_expected_place(&case, index)).collect();
        Case { name: format!("{file}: {}", case["name"].as_str().unwrap()), scenario, keys, expected }
    };
    as_array(&recorded["cases"]).iter().filter(fits).map(convert).collect()
}

/// The scenario of a recorded cluster: created with its first nodes, and then joined by the others.
pub fn create_scenario(file: &str, case: &Value) -> Value {
    let key_type = &case["key_type"];
    let scheme = match file {
        "cassandra" | "kafka" => json!({"kind": file, "keyType": key_type}),
        "citus" => json!({"kind": file, "shards": case["shards"], "keyType": key_type.as_str().unwrap_or("text")}),
        "grpc-ring" => json!("envoy-ring"),
        "jump" => json!({"kind": file, "keyType": "bigint"}),
        "rivals" => case["scheme"].clone(),
        _ => json!(file),
    };
    let nodes: Vec<Value> = as_array(&case["nodes"]).iter().map(extract_node_inputs).collect();
    let sizes: Vec<usize> = match (case.get("history"), case.get("rebalanced_from").or(case.get("workers_before"))) {
        (Some(history), _) => as_array(history).iter().map(as_index).collect(),
        (_, Some(first)) => vec![as_index(first), nodes.len()],
        _ => vec![nodes.len()],
    };
    let mut scenario = case.get("settings").cloned().unwrap_or(json!({}));
    scenario["schemes"] = json!([scheme]);
    scenario["nodes"] = json!(nodes[..sizes[0]]);
    scenario["steps"] = sizes.array_windows().map(|&[from, to]| json!({"add": nodes[from..to]})).collect();
    if let Some(replicas) = case.get("replication_factor") {
        scenario["replicas"] = replicas.clone();
    }
    scenario
}

/// A recorded node's inputs. Its `slots` are an answer, so they are not passed on.
fn extract_node_inputs(recorded: &Value) -> Value {
    let inputs = ["name", "weight", "id", "tokens"];
    inputs.into_iter().filter_map(|field| Some((field, recorded.get(field)?.clone()))).collect()
}

fn create_expected_place(case: &Value, key: usize) -> Value {
    let mut place = json!({"node": get_node_name(case, &case["owners"][key])});
    for (field, column) in [("position", "positions"), ("shard", "shard_of")] {
        if let Some(column) = case.get(column) {
            place[field] = column[key].clone();
        }
    }
    if let Some(replicas) = case.get("replicas") {
        place["replicas"] = as_array(&replicas[key]).iter().map(|node| get_node_name(case, node)).collect();
    }
    place
}

pub fn as_index(number: &Value) -> usize {
    number.as_u64().unwrap() as usize
}

/// The name of the node at a recorded index.
pub fn get_node_name<'a>(case: &'a Value, node: &Value) -> &'a str {
    case["nodes"][as_index(node)]["name"].as_str().unwrap()
}
