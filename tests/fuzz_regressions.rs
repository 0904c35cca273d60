//! Regression tests for bugs found by fuzzing.

use ringscope::Scenario;
use ringscope::scenario::link;

#[test]
fn long_decimals_round_trip_through_a_link() {
    let json = r#"{"scale": "0-100", "nodes": [{"name": "a", "at": [12.222222222222221, 12.22222222222222222224]}]}"#;
    let scenario = Scenario::from_json(json).unwrap();
    assert_eq!(scenario.nodes[0].at[0].0, 12.222_222_222_222_221);
    assert_eq!(link::decode(&link::encode(&scenario).unwrap()), Ok(scenario));
}
