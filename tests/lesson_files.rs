//! The lesson format. Never edit or remove a file in `stored-lessons`.

mod common;

use ringscope::i18n::Locale;
use ringscope::lessons::{Lesson, fill_template};
use ringscope::state::{Action, AppState, reduce};
use serde_json::{Value, json};

fn read_stored(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/stored-lessons/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn stored_lessons_and_links_open_with_the_same_texts() {
    let stored: Value = serde_json::from_str(&read_stored("links.json")).unwrap();
    for entry in common::as_array(&stored) {
        let lesson = Lesson::from_json(&read_stored(entry["file"].as_str().unwrap())).unwrap();
        let mut state = AppState::standalone(false).with_inline_millis(u64::MAX);
        reduce(&mut state, Action::UrlChanged { fragment: entry["fragment"].as_str().unwrap().into(), marker: None });
        assert_eq!(*state.lesson().unwrap().lesson, lesson);
        let get_texts = |index| {
            reduce(&mut state, Action::ShowSlide(index));
            let texts = state.lesson().unwrap().slide.texts();
            texts.map(|text| fill_template(text.get(Locale::En), state.variables())).collect::<Vec<_>>().join(" | ")
        };
        assert_eq!(json!((0..lesson.slides.len()).map(get_texts).collect::<Vec<_>>()), entry["texts"]);
    }
    assert_eq!(common::as_array(&stored).len(), 2);
}

#[test]
fn an_invalid_lesson_is_rejected_with_path_and_cause() {
    let scenario = json!({"nodes": ["a", "b"]});
    for (slide, expected) in [
        (json!({"text": 1}), "slides[1].text: expected a string, or an object"),
        (json!({"text": {"fr": "a"}}), "slides[1].text.fr: "),
        (json!({"txt": "a"}), "slides[1].txt: "),
        (json!({"scenario": {"nodes": [1]}}), "slides[1].scenario.nodes[0]: expected a name"),
        (
            json!({"scenario": {"nodes": [], "steps": [{"remove": "x"}]}}),
            "slides[1].scenario.steps[0].remove: there is no",
        ),
        (json!({"scenario": {"nodes": [], "private": true}}), "slides[1].scenario.private: "),
        (json!({"choices": ["a", "b"]}), "slides[1].answer: this field is required"),
        (json!({"choices": ["a", "b"], "answer": 2}), "slides[1].answer: expected a number from 0 to 1"),
        (json!({"answer": 0}), "slides[1].choices: a question needs 2"),
        (json!({"mark": "arc"}), "slides[1].mark: marking the moved arc needs"),
        (json!({"mark": "owner", "goal": {"maxShare": 1}}), "slides[1]: a slide can have only one"),
        (json!({"goal": {}}), "slides[1].goal: a goal needs"),
        (json!({"goal": {"maxShare": 30}}), "slides[1].goal.maxShare: expected a number from 0 to 1"),
        (json!({"goal": {"survivesFailure": true}}), "slides[1].goal.survivesFailure: "),
        (json!({"goal": {"maxShare": 1}, "allow": []}), "slides[1].allow: a goal needs"),
        (json!({"allow": ["fly"]}), "slides[1].allow[0]: "),
        (json!({"shuffle": true}), "slides[1].shuffle: "),
        (json!({"table": [["a"], ["b", "c"]]}), "slides[1].table[1]: this row has 2 cells"),
        (json!({"text": "a".repeat(5000)}), "slides[1].text: a text of 5,000 bytes"),
    ] {
        let error = Lesson::from_value(&json!({"title": "t", "slides": [{"scenario": scenario}, slide]})).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
    assert_eq!(Lesson::from_json(r#"{"version": 2, "other": 1}"#).unwrap_err().path(), "version");
    assert_eq!(Lesson::from_json(r#"{"title": "t", "slides": []}"#).unwrap_err().path(), "slides");
}

#[test]
fn invalid_annotations_are_rejected_with_their_path() {
    for (fields, expected) in [
        (json!({"view": {"scheme": 2}}), "view.scheme: expected a number from 0 to 1"),
        (json!({"view": {"node": "x"}}), "view.node: there is no node"),
        (json!({"view": {"magnifier": 1}}), "view.magnifier: expected true, false or"),
        (json!({"view": {"magnifier": {"first": "x", "last": 1}}}), "view.magnifier.first: expected a position"),
        (json!({"view": {"magnifier": {"first": 1, "last": []}}}), "view.magnifier.last: expected a number"),
        (json!({"caption": []}), "caption: expected a string"),
        (json!({"nodes": [{"name": "a1", "count": 4_000_000_000_u32}]}), "nodes: 4,000,000,000"),
        (json!({"steps": [{"add": {"name": "b", "count": 2}}]}), "steps[0].add.count: "),
    ] {
        let mut scenario = fields;
        scenario.as_object_mut().unwrap().entry("nodes").or_insert(json!(["a"]));
        let error = common::get_error_text(&scenario);
        assert!(error.starts_with(expected), "{error}");
    }
}
