//! Each job gives the same result as a direct call, and depends on no earlier job.

mod common;

use common::worker::FakeWorker;
use ringscope::analysis::migration::{FileType, Listing};
use ringscope::jobs::{JobCache, JobInput, KeySource, ModuleCall, Request, Response, ScenarioJson};
use ringscope::{ErrorKind, Scenario};
use serde_json::json;

fn preview_file(worker: &mut FakeWorker, content: &[u8]) -> KeySource {
    let file_id = worker.add_file(content);
    let request =
        Request::PreviewKeys { file_id, file_name: "keys.txt".into(), encoding: None, overrides: Default::default() };
    let Ok(Response::KeyPreview(preview)) = worker.run(&request).0 else { panic!("no preview") };
    KeySource { file_id, encoding: preview.encoding, format: preview.preview.format }
}

fn create_export_request(source: KeySource, key_count: usize) -> Request {
    let scenario = common::parse_scenario(
        &json!({"nodes": ["a"], "steps": [[{"add": "b"}, {"remove": "a"}]], "keys": {"private": {"count": key_count}}}),
    );
    let input = JobInput { scenario: ScenarioJson::new(&scenario), key_source: Some(source) };
    Request::Export { input, scheme_index: 0, listing: Listing::Keys, file_type: FileType::Csv }
}

#[test]
fn analyze_matches_a_direct_analysis() {
    let input = JobInput { scenario: ScenarioJson::new(&Scenario::opening()), key_source: None };
    let response = FakeWorker::default()
        .run(&Request::Analyze { input, options: Default::default(), selection: Default::default() })
        .0;
    let expected = common::create_figure(Scenario::opening(), Default::default(), Default::default()).unwrap();
    assert_eq!(response, Ok(Response::Analysis((*expected.analysis).clone(), (*expected.detail).clone())));
}

#[test]
fn export_reads_the_key_file_again_after_a_cache_miss() {
    let mut worker = FakeWorker::default();
    let request = create_export_request(preview_file(&mut worker, "k1\n键2\n".as_bytes()), 2);
    let (_, output) = worker.run(&request);
    let csv = String::from_utf8(output.clone()).unwrap();
    assert!(csv.starts_with('\u{feff}') && csv.contains("k1,") && csv.contains("键2,"), "{csv}");
    worker.cache = JobCache::default();
    assert_eq!(worker.run(&request).1, output);
}

#[test]
fn export_fails_if_the_key_file_has_changed() {
    let mut worker = FakeWorker::default();
    let request = create_export_request(preview_file(&mut worker, b"k1\nk2\n"), 2);
    worker.files[0] = b"k1\n".to_vec();
    assert_eq!(worker.run(&request).0.unwrap_err().message().id(), "job-keys-lost");
}

#[test]
fn load_keys_rejects_invalid_bytes_after_the_preview() {
    let mut worker = FakeWorker::default();
    let mut content = common::create_names("key-", 50_000).join("\n").into_bytes();
    content.push(0xFF);
    let source = preview_file(&mut worker, &content);
    let result = worker.run(&Request::LoadKeys { source, scenario: ScenarioJson::new(&Scenario::opening()) }).0;
    assert_eq!(result.unwrap_err().kind(), ErrorKind::Encoding);
}

#[test]
fn module_call_names_the_key_that_is_not_a_string() {
    let call = ModuleCall { scenario_json: Scenario::opening().to_json(), keys_json: Some(r#"["a", 1]"#.into()) };
    assert_eq!(FakeWorker::default().run(&Request::ModuleCall(call)).0.unwrap_err().path(), "keys[1]");
}

#[test]
fn create_archive_puts_the_files_in_one_directory() {
    let (_, output) = FakeWorker::default().run(&Request::CreateArchive(vec![("a.js".into(), b"content".to_vec())]));
    let text = String::from_utf8_lossy(&output);
    assert!(text.starts_with("PK") && text.contains("ringscope/a.js") && text.contains("content"));
}
