//! Builds the pictures of docs/gallery.md from its scenarios. `INSTA_UPDATE=always` rewrites them.

mod common;

use ringscope::state::{Action, AppState, Source, reduce};

/// For each figure, texts that its picture must contain.
const EXPECTED_TEXTS: [&[&str]; 7] = [
    &["7 % 3 = 1", "12 % 3 = 0", "5 % 3 = 2", "Database 1"],
    &["7 % 4 = 3", "5 % 4 = 1", "2 of the 3 ids move"],
    &["order:42 hashes to 32", "clockwise is DB3", "DB4 · 75"],
    &["takes (50, 65] from DB4: 15%", "DB4 → DB5"],
    &["which now owns 50%", "(25, 50]"],
    &["database1#1", "database1#2", "database1#3", "database1#4"],
    &["joins 128 tables", "→ table_0128"],
];

#[test]
fn gallery_pictures_match_their_scenarios() {
    let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/docs");
    let page = std::fs::read_to_string(format!("{directory}/gallery.md")).unwrap();
    let scenarios: Vec<_> = page.split("```json").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert_eq!(scenarios.len(), EXPECTED_TEXTS.len());
    for (index, (json, expected_texts)) in scenarios.into_iter().zip(EXPECTED_TEXTS).enumerate() {
        let mut state = AppState::default().with_inline_millis(u64::MAX);
        reduce(&mut state, Action::Open(Source::Json(json.to_owned())));
        let figure = state.figure().unwrap();
        let scene = figure.compose_export();
        let drawn = common::get_strings(&scene).join(" ");
        assert!(expected_texts.iter().all(|text| drawn.contains(text)), "{}: {drawn}", index + 1);

        let (path, svg) = (format!("{directory}/gallery/{}.svg", index + 1), scene.to_svg(&figure.caption()));
        if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            std::fs::write(&path, &svg).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap() == svg, "{path} is out of date");
    }
}
