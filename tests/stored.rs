//! What users have stored opens whole, with the same answers, in every release. Never edit or remove these files.

mod common;

use common::{as_array, assert_json_includes};
use ringscope::Scenario;
use ringscope::scenario::link;
use serde_json::Value;

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn stored_links_and_files_give_their_reports() {
    let stored: Value = serde_json::from_str(&read("links.json")).unwrap();
    for entry in as_array(&stored) {
        let name = entry["scenario"].as_str().unwrap();
        let scenario = Scenario::from_json(&read(name)).unwrap();
        assert_eq!(link::decode(entry["payload"].as_str().unwrap()).unwrap(), scenario, "{name}");
        assert!(
            assert_json_includes(
                &serde_json::to_value(ringscope::compare(&scenario).unwrap()).unwrap(),
                &entry["report"],
                name
            ) > 5
        );
    }
    assert_eq!(as_array(&stored).len(), 9);
}
