//! Every slide resolves, contains no literal result, and says what its figure shows.

mod common;

use common::assert_near;
use ringscope::Report;
use ringscope::figure::Scene;
use ringscope::i18n::Locale;
use ringscope::lessons::{fill_template, find_lesson, list_lessons, list_presets};
use ringscope::scenario::LocalizedText;
use ringscope::state::{Action, Answer, AppState, Source, reduce};

/// The state after a slide's question, if it has one, is answered.
fn open_slide(id: &str, index: usize) -> AppState {
    let mut state = AppState::default().with_inline_millis(u64::MAX);
    for action in
        [Action::Open(Source::Lesson(id.to_owned())), Action::ShowSlide(index), Action::SubmitAnswer(Answer::Choice(0))]
    {
        reduce(&mut state, action);
    }
    state
}

fn fill_texts(state: &AppState, locale: Locale) -> Vec<String> {
    state.lesson().unwrap().slide.texts().map(|text| fill_template(text.get(locale), state.variables())).collect()
}

/// A slide's English text, its table included, and its report.
fn resolve_slide(id: &str, index: usize) -> (String, Report) {
    let state = open_slide(id, index);
    (fill_texts(&state, Locale::En).join(" | "), ringscope::compare(&state.lesson().unwrap().scenario).unwrap())
}

#[track_caller]
fn assert_contains(id: &str, index: usize, claims: &[&str]) -> Report {
    let (text, report) = resolve_slide(id, index);
    claims.iter().for_each(|claim| assert!(text.contains(claim), "{id} {index} does not say {claim:?}: {text}"));
    report
}

fn get_shares(report: &Report) -> Vec<f64> {
    report.schemes[0].nodes.iter().map(|node| node.share).filter(|&share| share > 0.0).collect()
}

fn find_max(shares: &[f64]) -> f64 {
    shares.iter().copied().fold(0.0, f64::max)
}

#[test]
fn every_placeholder_of_every_slide_and_preset_is_filled_in_both_languages() {
    let mut texts = Vec::new();
    for locale in Locale::ALL {
        for lesson in list_lessons() {
            let states = (0..lesson.slides.len()).map(|index| open_slide(lesson.id.unwrap(), index));
            texts.extend(states.map(|state| fill_texts(&state, locale).concat()));
        }
        for index in 0..list_presets().len() {
            let mut state = AppState::default().with_inline_millis(u64::MAX);
            reduce(&mut state, Action::OpenPreset(index));
            texts.push(fill_template(state.preset().unwrap().text.get(locale), state.variables()));
        }
    }
    assert!(texts.len() >= 2 * 74);
    texts.iter().for_each(|text| assert!(!text.replace("{\"", "").contains(['{', '…']), "{text}"));
}

#[test]
fn both_locales_have_the_same_placeholders_and_no_literal_percentage() {
    let collect_placeholders = |text: &str| {
        text.split('{')
            .skip(1)
            .map(|rest| rest.split('}').next().unwrap().to_owned())
            .collect::<std::collections::BTreeSet<_>>()
    };
    for slide in list_lessons().iter().flat_map(|lesson| &lesson.slides) {
        assert!(matches!(slide.text, LocalizedText::Translated(_)));
        for localized in slide.texts() {
            let [english, chinese] = [Locale::En, Locale::Zh].map(|locale| localized.get(locale));
            assert_eq!(collect_placeholders(english), collect_placeholders(chinese), "{english}");
            for text in [english, chinese] {
                assert!(
                    !text.as_bytes().array_windows().any(|[digit, sign]| digit.is_ascii_digit() && *sign == b'%'),
                    "{text}"
                );
            }
        }
    }
}

/// The placeholders whose values are results of the slide's own figure.
const DRAWN_PLACEHOLDERS: [&str; 6] = ["{moved}", "{moved@1}", "{space:", "{held:", "{arc}", "{ratio:"];

#[test]
fn every_result_in_a_slides_text_is_also_drawn() {
    let mut checked_count = 0;
    for lesson in list_lessons() {
        for (index, slide) in lesson.slides.iter().enumerate() {
            let state = open_slide(lesson.id.unwrap(), index);
            let Some(figure) = state.figure().filter(|figure| !figure.shows_traffic()) else { continue };
            let mut drawn: Vec<String> = Vec::new();
            let mut scene = Scene::new(600.0, 500.0, figure.theme.card());
            let area = scene.area;
            figure
                .list_large_scheme_indexes()
                .into_iter()
                .for_each(|scheme| figure.draw_space(&mut scene, area, scheme, 1.0));
            for scheme in figure.list_card_scheme_indexes() {
                let heading = figure.create_heading(scheme);
                drawn.extend([heading.value, heading.detail]);
                figure.draw_bins(&mut scene, area, scheme, 1.0);
            }
            drawn.extend(common::get_strings(&scene).into_iter().map(str::to_owned));
            let template = slide.feedback.as_ref().unwrap_or(&slide.text).get(Locale::En);
            let text = &fill_template(template, state.variables());
            for (placeholder, value) in match_placeholders(template, text) {
                if DRAWN_PLACEHOLDERS.iter().any(|prefix| placeholder.starts_with(prefix)) {
                    assert!(
                        drawn.iter().any(|drawn| drawn.contains(value)),
                        "{:?} {index}: {value} is not in {drawn:?}",
                        lesson.id
                    );
                    checked_count += 1;
                }
            }
        }
    }
    assert!(checked_count > 40, "{checked_count}");
}

/// Pairs each placeholder of `template` with its value in `text`.
fn match_placeholders<'a>(template: &'a str, text: &'a str) -> Vec<(&'a str, &'a str)> {
    let Some(start) = template.find('{') else { return Vec::new() };
    let (placeholder, rest) = template[start..].split_at(template[start..].find('}').unwrap() + 1);
    let (literal, text) = (rest.split('{').next().unwrap(), &text[start..]);
    let end = if literal == rest { text.len() - rest.len() } else { text.find(literal).unwrap() };
    [vec![(placeholder, &text[..end])], match_placeholders(rest, &text[end..])].concat()
}

#[test]
fn a_new_citus_worker_takes_whole_shards() {
    assert_contains("rows", 2, &["32 equal shards", "shard 14", "worker3"]);
    let report = assert_contains("rows", 3, &["remaps 25% of keys"]);
    let whole_shards = |share: f64| (share * 32.0).fract() == 0.0;
    assert!(
        report.schemes[0]
            .arcs
            .iter()
            .flatten()
            .all(|arc| arc.to.as_deref() == Some("worker4") && whole_shards(arc.share))
    );
}

#[test]
fn modulo_moves_nearly_everything_unless_the_nodes_double() {
    assert_contains("modulo", 1, &["2 of the 3"]);
    assert_contains("modulo", 2, &["From 9 databases to 10, 90% of keys"]);
    assert_contains("modulo", 3, &["90% of keys"]);
    assert_contains("modulo", 4, &["from 4 to 8, 50% of keys"]);
}

#[test]
fn a_key_maps_to_the_next_node_and_wraps_around() {
    assert_contains("ring", 0, &["4,294,967,295"]);
    assert_contains("ring", 3, &["user:1 hashes to 50", "node-a"]);
    assert_contains("ring", 5, &["user:1 to node-c"]);
    let scenario = find_lesson("ring").unwrap().resolve_slide(4).create_scenario(1);
    let places = ringscope::locate(&scenario, ["node-a", "node-b", "node-c", "user:7"]).unwrap();
    let positions: Vec<u32> = places.iter().map(|place| place.position.parse().unwrap()).collect();
    assert_eq!(positions.iter().max(), positions.last());
    assert_contains("ring", 4, &["past zero to node-c"]);
}

#[test]
fn addition_and_removal_move_one_arc() {
    assert_eq!(assert_contains("grow", 1, &["(50, 65]", "15%"]).schemes[0].arcs.as_ref().unwrap().len(), 1);
    let modulo = &assert_contains("grow", 2, &["80%"]).schemes[1];
    assert!(modulo.needless > modulo.moved / 2.0);
    assert_eq!(
        assert_contains("shrink", 1, &["(25, 50]"]).schemes[0].arcs.as_ref().unwrap()[0].to.as_deref(),
        Some("DB4")
    );
    assert_contains("shrink", 2, &["DB4 now owns 50%"]);
}

#[test]
fn more_nodes_lower_the_load_but_not_the_imbalance() {
    let (few, many) = (get_shares(&resolve_slide("skew", 0).1), get_shares(&resolve_slide("skew", 2).1));
    assert!(find_max(&few) * 4.0 > 2.0 && find_max(&many) < find_max(&few) && find_max(&many) * 12.0 > 2.0);
    let clustered = assert_contains("skew", 1, &["one node has 436 of the 1,000 keys"]);
    assert!(clustered.schemes[0].nodes.iter().any(|node| node.keys > 400));
}

#[test]
fn a_cascade_fails_every_node_unless_there_are_virtual_nodes() {
    for (index, survivors) in [(1, 3), (2, 2), (3, 1)] {
        let shares = get_shares(&resolve_slide("avalanche", index).1);
        assert!(shares.len() == survivors && find_max(&shares) > 0.4);
    }
    assert!(get_shares(&resolve_slide("avalanche", 4).1).is_empty());
    get_shares(&assert_contains("avalanche", 5, &["from 32.3% to 34.2%"]))
        .iter()
        .for_each(|&share| assert_near(share, 0.333, 0.011));
}

#[test]
fn virtual_nodes_distribute_movement_and_reduce_its_variance() {
    assert_contains("vnodes", 2, &["3 nodes share"]);
    assert_contains("vnodes", 3, &["18.9% of keys move, and database4 alone"]);
    assert!(find_max(&get_shares(&resolve_slide("vnodes", 4).1)) < 0.38);
    assert_contains("vnodes", 5, &["all 4 nodes"]);
    let texts = fill_texts(&open_slide("vnodes", 5), Locale::En);
    let parse_cell =
        |row: usize, column: usize| texts[1 + 4 * row + column].trim_end_matches('%').parse::<f64>().unwrap();
    (1..4).for_each(|row| assert_near(parse_cell(row, 2), 20.0, 2.5));
    assert!(parse_cell(3, 3) - parse_cell(3, 1) < (parse_cell(1, 3) - parse_cell(1, 1)) / 3.0);
}

#[test]
fn one_more_table_moves_under_one_percent_and_churn_accumulates() {
    assert!(resolve_slide("tables", 1).1.schemes[0].moved < 0.01);
    assert_contains("tables", 2, &["99.2%"]);
    assert_contains("churn", 2, &["ring has moved 109.6%, and modulo 891.1%"]);
}

#[test]
fn the_summary_and_the_alternatives_show_what_they_claim() {
    assert_contains("summary", 0, &["Source nodes | 9 | 1"]);
    let report = assert_contains("summary", 3, &["against 90%"]);
    assert!((report.schemes[0].moved - 0.1).abs() < 0.02 && find_max(&get_shares(&report)) > 0.105);
    assert_near(resolve_slide("alternatives", 0).1.schemes[0].moved, 1.0 / 6.0, 0.01);
    assert!(resolve_slide("alternatives", 1).1.schemes[0].moved > 0.5);
    assert_eq!(resolve_slide("alternatives", 2).1.schemes[0].needless, 0.0);
    assert!(resolve_slide("alternatives", 3).1.schemes[0].needless > 0.0);
    assert!(find_max(&get_shares(&resolve_slide("alternatives", 5).1)) <= 1.25 / 4.0 + 1e-9);
}

#[test]
fn each_mistake_shows_its_cause() {
    let compare_preset = |title: &str| {
        let preset = list_presets().into_iter().find(|preset| preset.title.get(Locale::En) == title).unwrap();
        ringscope::compare(&preset.scenario).unwrap()
    };
    assert!(compare_preset("Labels collide").schemes[0].notes.iter().any(|note| note.code == "labels-collide"));
    assert!(find_max(&get_shares(&compare_preset("A weak hash"))) > 0.15);
    assert!(find_max(&get_shares(&compare_preset("One lucky ring"))) < 0.53);
    assert!(
        compare_preset("Virtual nodes for a hot key").schemes[0]
            .nodes
            .iter()
            .any(|node| node.traffic > Some(2.0 * node.share))
    );
    for title in ["Jump hash loses a middle node", "Envoy rescales its points", "ketama rescales its points"] {
        assert!(compare_preset(title).schemes[0].needless > 0.01, "{title}");
    }
}
