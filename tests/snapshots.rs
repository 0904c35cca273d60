//! Snapshots of released formats and of small scenes. Review changes with `cargo insta review`.

mod common;

use ringscope::figure::Figure;
use ringscope::i18n::Locale;
use ringscope::placement::NoteCode;
use strum::VariantArray;

fn render_svg(json: &str, locale: Locale) -> String {
    let figure = Figure { locale, ..common::create_default_figure(&serde_json::from_str(json).unwrap()) };
    figure.compose_export().to_svg(&figure.caption()).replace("><", ">\n<")
}

#[cfg(feature = "schema")]
#[test]
fn json_schemas_match_snapshot() {
    insta::assert_snapshot!("json_schemas", format!("{:#}", ringscope::schema::generate_schemas()));
}

#[test]
fn ring_with_fixed_positions_matches_snapshot() {
    let json = r#"{"scale": "0-100", "nodes": [{"name": "a", "at": [0]}, {"name": "b", "at": [50]}],
        "keys": {"count": 16}, "steps": [{"add": {"name": "c", "at": [70]}}]}"#;
    insta::assert_snapshot!("fixed_positions", render_svg(json, Locale::En));
}

#[test]
fn ring_with_virtual_nodes_matches_snapshot() {
    let json = r#"{"nodes": ["a", "b", "c"], "vnodes": 3, "keys": {"count": 6}, "steps": [{"remove": "b"}]}"#;
    insta::assert_snapshot!("virtual_nodes_zh", render_svg(json, Locale::Zh));
}

#[test]
fn shard_table_matches_snapshot() {
    let json = r#"{"nodes": ["a", "b"], "schemes": [{"kind": "citus", "shards": 6}, "jump"],
        "keys": {"count": 16}, "steps": [{"add": "c"}]}"#;
    insta::assert_snapshot!("shard_table", render_svg(json, Locale::En));
}

#[test]
fn note_codes_match_snapshot() {
    let mut codes: Vec<_> = NoteCode::VARIANTS.iter().map(NoteCode::to_string).collect();
    codes.sort();
    insta::assert_snapshot!("note_codes", codes.join("\n"));
}
