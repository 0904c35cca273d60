#![allow(dead_code, reason = "each test binary uses some of these")]

pub mod worker;

use ringscope::analysis::{AnalysisOptions, Analyzer, Selection, TaskContext, block_on};
use ringscope::figure::{Figure, Scene, Shape, Text};
use ringscope::placement::ValidatedScenario;
use ringscope::{Place, Report, Scenario};
use serde_json::Value;

pub fn load_vectors(system: &str) -> Value {
    let path = format!("{}/tests/vectors/{system}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn read_import(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/imports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn as_array(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn as_strings(value: &Value) -> Vec<&str> {
    as_array(value).iter().map(|text| text.as_str().unwrap()).collect()
}

pub fn parse_scenario(json: &Value) -> Scenario {
    Scenario::from_value(json).unwrap()
}

pub fn compare(json: &Value) -> Report {
    ringscope::compare(&parse_scenario(json)).unwrap()
}

pub fn locate(json: &Value, keys: &[&str]) -> Vec<Place> {
    ringscope::locate(&parse_scenario(json), keys.iter().copied()).unwrap()
}

pub fn get_error_text(json: &Value) -> String {
    Scenario::from_value(json).and_then(|scenario| ringscope::compare(&scenario)).unwrap_err().to_string()
}

pub fn create_figure(scenario: Scenario, options: AnalysisOptions, selection: Selection) -> ringscope::Result<Figure> {
    let (analyzer, validated, task) = (Analyzer::default(), ValidatedScenario::new(scenario)?, TaskContext::default());
    let analysis = block_on(analyzer.analyze(&validated, options, &task))?;
    let detail = block_on(analyzer.inspect(&validated, &analysis, selection, &task))?.into();
    Ok(Figure::new(validated.into(), analysis.into(), detail))
}

pub fn create_default_figure(json: &Value) -> Figure {
    create_figure(parse_scenario(json), AnalysisOptions::default(), Selection::default()).unwrap()
}

pub fn get_texts(scene: &Scene) -> Vec<&Text> {
    scene.shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None }).collect()
}

pub fn get_strings(scene: &Scene) -> Vec<&str> {
    get_texts(scene).into_iter().map(|text| &*text.text).collect()
}

/// `prefix1` to `prefixN`.
pub fn create_names(prefix: &str, count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("{prefix}{number}")).collect()
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// Checks every value that `expected` holds, fractions within 1e-9, and returns how many there were.
pub fn assert_json_includes(actual: &Value, expected: &Value, path: &str) -> usize {
    match expected {
        Value::Object(fields) => fields
            .iter()
            .map(|(field, value)| match field.as_str() {
                "arcCount" => assert_json_includes(&as_array(&actual["arcs"]).len().into(), value, path),
                _ => assert_json_includes(&actual[field], value, &format!("{path}.{field}")),
            })
            .sum(),
        Value::Array(items) => {
            assert_eq!(as_array(actual).len(), items.len(), "{path}");
            items
                .iter()
                .enumerate()
                .map(|(index, item)| assert_json_includes(&actual[index], item, &format!("{path}[{index}]")))
                .sum()
        }
        Value::Number(number) => {
            assert!(
                (actual.as_f64().unwrap() - number.as_f64().unwrap()).abs() < 1e-9,
                "{path}: {actual} is not {number}"
            );
            1
        }
        _ => {
            assert_eq!(actual, expected, "{path}");
            1
        }
    }
}
