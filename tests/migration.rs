//! The migration plan, against `locate` and `compare`.

mod common;

use common::{as_array, create_names, parse_scenario};
use ringscope::analysis::migration::{ExportSummary, FileType, Listing, Migration};
use ringscope::analysis::{Analyzer, TaskContext, block_on};
use ringscope::placement::ValidatedScenario;
use ringscope::scenario::KeyList;
use serde_json::{Value, json};
use std::rc::Rc;

fn export(json: &Value, listing: Listing, file_type: FileType) -> ringscope::Result<(Vec<u8>, ExportSummary)> {
    let (validated, mut file) = (ValidatedScenario::new(parse_scenario(json))?, Vec::new());
    let mut sink = |chunk: &[u8]| file.extend_from_slice(chunk);
    let summary =
        block_on(Analyzer::default().export(&validated, 0, (listing, file_type), &TaskContext::default(), &mut sink))?;
    Ok((file, summary))
}

fn export_rows(json: &Value, listing: Listing) -> Vec<Value> {
    serde_json::from_slice(&export(json, listing, FileType::Json).unwrap().0).unwrap()
}

fn create_resize_scenario(replicas: u32) -> Value {
    let steps = json!([{ "add": "new" }, { "remove": "db2" }]);
    json!({ "nodes": create_names("db", 6), "vnodes": 8, "replicas": replicas, "steps": steps, "view": { "from": 0 } })
}

#[test]
fn every_new_replica_is_listed_once_with_a_valid_source() {
    let keys = create_names("user:", 1000);
    let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
    for replicas in [1, 3] {
        let (json, mut start) = (create_resize_scenario(replicas), create_resize_scenario(replicas));
        start["view"] = json!({ "to": 0 });
        let mut listed = export_rows(&json, Listing::Keys).into_iter();
        for (old, new) in common::locate(&start, &keys).iter().zip(common::locate(&json, &keys)) {
            for node in new.replicas.iter().filter(|node| !old.replicas.contains(node)) {
                let row = listed.next().unwrap();
                assert_eq!((&row["key"], &row["to"]), (&json!(new.key), &json!(node)));
                let from = row["from"].as_str().unwrap().into();
                assert!(old.replicas.contains(&from) && !new.replicas.contains(&from));
            }
        }
        assert_eq!(listed.next(), None);
    }
}

#[test]
fn ranges_and_flows_add_up_to_the_report() {
    for replicas in [1, 3] {
        let json = create_resize_scenario(replicas);
        let report = common::compare(&json).schemes.remove(0);
        let sum_column = |listing, column: &str| {
            export_rows(&json, listing).iter().map(|row| row[column].as_f64().unwrap()).sum::<f64>()
        };
        let share = report.copies_moved.unwrap_or(report.moved) * f64::from(replicas);
        assert!((sum_column(Listing::Ranges, "share") - share).abs() < 1e-9);
        assert_eq!(sum_column(Listing::Flows, "keys"), export_rows(&json, Listing::Keys).len() as f64);
    }
}

#[test]
fn wraparound_range_is_exported_as_two_rows() {
    let nodes = json!([{ "name": "a", "at": [100] }, { "name": "b", "at": [200] }]);
    let json = json!({ "nodes": nodes, "steps": [{ "remove": "a" }] });
    let ends: Vec<_> =
        export_rows(&json, Listing::Ranges).iter().map(|row| json!([row["first"], row["last"]])).collect();
    assert_eq!(ends, as_array(&json!([["0", "100"], ["201", "4294967295"]])));
    let modulo = json!({ "nodes": ["a"], "schemes": ["modulo"] });
    assert_eq!(export(&modulo, Listing::Ranges, FileType::Csv).unwrap_err().message().id(), "plan-no-ranges");
}

#[test]
fn csv_escapes_formulas_and_json_is_exact() {
    let keys = ["=1+1", "+1", "-1+1", "@a", "\tx", " =x", "-42", "007", "a,\"b\"\nc", "x;=1", "键"];
    let json = json!({ "nodes": ["a"], "keys": { "list": keys }, "steps": [[{ "add": "b" }, { "remove": "a" }]] });
    let (file, summary) = export(&json, Listing::Keys, FileType::Csv).unwrap();
    let read: Vec<_> = csv::Reader::from_reader(&file[..]).records().map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(read[..6], keys.map(|key| format!("'{key}"))[..6]);
    assert_eq!(read[6..], keys[6..]);
    assert_eq!(summary, ExportSummary { row_count: 11, escaped_cell_count: 6, needs_bom: true });
    assert!(str::from_utf8(&file).unwrap().starts_with("key,from,to\n'=1+1,a,b\n"));
    assert!(export_rows(&json, Listing::Keys).iter().map(|row| &row["key"]).eq(&keys.map(Value::from)));
}

#[test]
fn long_exports_are_chunked_and_empty_exports_are_valid() {
    let json = json!({ "nodes": ["a"], "keys": { "count": 60_000 }, "steps": [{ "remove": "a" }] });
    let (validated, mut chunks) = (ValidatedScenario::new(parse_scenario(&json)).unwrap(), 0);
    let export_type = (Listing::Keys, FileType::Json);
    let summary =
        block_on(Analyzer::default().export(&validated, 0, export_type, &TaskContext::default(), &mut |_| chunks += 1))
            .unwrap();
    assert_eq!((summary.row_count, chunks), (60_000, 3));
    assert!(export_rows(&json!({ "nodes": ["a"] }), Listing::Keys).is_empty());
}

#[test]
fn key_sizes_determine_hottest_keys_and_transfer_time() {
    let mut keys: KeyList = create_names("k", 100).iter().map(String::as_str).collect();
    keys.sizes = (1..=100).map(f64::from).collect();
    let steps = json!([[{ "add": ["b", "c"] }, { "remove": "a" }]]);
    let validated = ValidatedScenario::new(parse_scenario(
        &json!({ "nodes": ["a"], "keys": { "private": { "count": 100 } }, "steps": steps }),
    ));
    let analyzer = Analyzer::default();

    let migration: Migration = block_on(analyzer.plan_migrations(
        &validated.unwrap().with_private_keys(Rc::new(keys)),
        None,
        &TaskContext::default(),
    ))
    .unwrap()
    .remove(1);
    assert_eq!((migration.transfer_count, migration.weight.total, migration.flow_count), (100, 5050.0, 2));
    assert!(
        migration.hottest.iter().map(|key| key.name.clone()).eq((91..=100).rev().map(|number| format!("k{number}")))
    );
    // One node is the source of every transfer, so `busiest` equals the total.
    assert_eq!(migration.weight.busiest, 5050.0);
}
