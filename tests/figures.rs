//! The scenes and their text: any scenario draws, labels don't collide, and every number has one measure.

mod common;

use common::{assert_near, create_default_figure, create_figure, create_names, get_strings, get_texts, parse_scenario};
use ringscope::Scenario;
use ringscope::analysis::{AnalysisOptions, Measure, Selection, Window};
use ringscope::figure::{Figure, Raster, Scene, Shape};
use ringscope::i18n::Locale;
use ringscope::placement::schemes;
use ringscope::scenario::NodeId;
use serde_json::json;

fn draw_ring(figure: &Figure, width: f32, height: f32) -> Scene {
    let mut scene = Scene::new(width, height, figure.theme.background());
    let area = scene.area;
    figure.draw_space(&mut scene, area, figure.main_scheme_index().unwrap(), 1.0);
    scene
}

fn draw_bins(figure: &Figure, width: f32) -> Scene {
    let mut scene = Scene::new(width, 160.0, figure.theme.card());
    let area = scene.area;
    figure.draw_bins(&mut scene, area, 0, 1.0);
    scene
}

fn create_opening_with_vnodes(vnodes: u32) -> Scenario {
    let mut scenario = Scenario::opening();
    scenario.settings.vnodes = vnodes;
    scenario
}

#[test]
fn random_scenarios_draw_at_any_size_with_finite_coordinates() {
    let (mut random, mut drawn_count) = (fastrand::Rng::with_seed(7), 0);
    for _ in 0..600 {
        let prefix = random.choice(["", "10.0.0.", "节点", "a-very-long-host-name.example.com-"]).unwrap();
        let nodes = create_names(prefix, random.choice([0, 1, 2, 5, 13, 70]).unwrap());
        let step = random.choice([
            json!([]),
            json!({"add": "99"}),
            json!({"remove": nodes.last()}),
            json!({"fail": nodes}),
            json!({"set": {"hash": "java"}}),
        ]);
        let json = json!({
            "nodes": nodes, "steps": [step], "vnodes": random.choice([0, 1, 4, 40]), "replicas": random.u32(1..4),
            "keys": random.choice([json!({"count": 0}), json!({"list": []}), json!({"list": ["a", ""]}), json!({"count": 90, "zipf": 1}), json!({"count": 90, "clusters": 2})]),
            "schemes": [random.choice(schemes::ALL).unwrap().info.kind], "direction": random.choice(["clockwise", "anticlockwise"]),
            "capacity": random.bool().then_some(0.3), "view": {"layout": random.choice(["auto", "band", "lanes"])},
        });
        let window = random.bool().then(|| Window::around(random.f64(), random.f64().powi(9).max(1e-8)));
        let selection = Selection {
            scheme: 0,
            key: random.bool().then(|| "7".into()),
            node: random.bool().then_some(NodeId(1)),
            window,
        };
        let options = AnalysisOptions { flows: true, counts_keys: random.bool(), previous_vnodes: Some(2) };
        let Ok(figure) = Scenario::from_value(&json).and_then(|scenario| create_figure(scenario, options, selection))
        else {
            continue;
        };
        let figure = Figure { locale: random.choice(Locale::ALL).unwrap(), ..figure };
        let mut scene = Scene::new(random.f32() * 400.0 + 1.0, random.f32() * 300.0 + 1.0, figure.theme.background());
        let (area, progress) = (scene.area, random.f32());
        figure.draw_space(&mut scene, area, 0, progress);
        figure.draw_bins(&mut scene, area, 0, progress);
        figure.draw_magnified(&mut scene, area);
        figure.draw_flows(&mut scene, area, 0);
        (0..3).for_each(|index| figure.draw_diagram(&mut scene, area, 0, index, progress));
        Raster::default().paint(&scene, area.width as usize, area.height as usize, 1.0);
        let svg = scene.to_svg("") + &figure.compose_export().to_svg(&figure.caption());
        assert!(!svg.contains("NaN") && !svg.contains("inf") && !svg.contains('{'), "{json}");
        drawn_count += 1;
    }
    assert!(drawn_count > 350, "{drawn_count}");
}

#[test]
fn ring_labels_never_overlap_or_leave_the_picture() {
    for (node_count, vnodes) in [(1, 0), (5, 0), (4, 4), (30, 0), (129, 0), (129, 160)] {
        let json =
            json!({"nodes": create_names("database", node_count), "vnodes": vnodes, "steps": [{"add": "新节点"}]});
        let selection = Selection { key: Some("user:1".into()), ..Selection::default() };
        let figure = create_figure(parse_scenario(&json), AnalysisOptions::default(), selection).unwrap();
        for scene in [draw_ring(&figure, 600.0, 560.0), draw_ring(&figure, 336.0, 300.0)] {
            let texts = get_texts(&scene);
            assert!(
                node_count > 30 || texts.iter().any(|text| text.text.contains("新节点")),
                "{node_count} × {vnodes}"
            );
            for (index, text) in texts.iter().enumerate() {
                let bounds = text.bounds();
                assert!(text.font.size >= 12.0 && bounds.clamp_to(scene.area) == bounds, "{text:?}");
                assert!(texts[..index].iter().all(|other| !other.bounds().overlaps(bounds)), "{text:?}");
            }
        }
    }
}

#[test]
fn hit_test_finds_the_turn_and_owner_only_on_the_band() {
    let scene =
        draw_ring(&create_figure(Scenario::opening(), Default::default(), Default::default()).unwrap(), 600.0, 560.0);
    let annulus = scene.annulus.unwrap();
    for (turn, owner) in [(0.1, 2), (0.6, 5), (0.7, 4), (0.9, 1)] {
        let hit = scene.hit_test(annulus.point_from_turn(turn, annulus.outer - 2.0));
        assert_near(hit.turn.unwrap(), turn.into(), 1e-4);
        assert_eq!(hit.node, Some(NodeId(owner)));
    }
    assert_eq!(scene.hit_test(annulus.center).turn, None);
    assert_eq!(scene.hit_test(annulus.point_from_turn(0.25, annulus.outer + 6.0)).turn, None);
}

#[test]
fn the_opening_caption_names_the_subject() {
    let figure = create_figure(Scenario::opening(), Default::default(), Default::default()).unwrap();
    assert_eq!(figure.caption(), "DB5 joins at 65. Consistent hashing remaps 15% of keys; modulo remaps 80%.");
}

#[test]
fn vnode_summary_gives_the_gain_in_balance_and_in_sources() {
    let options = AnalysisOptions { previous_vnodes: Some(0), ..AnalysisOptions::default() };
    let figure = create_figure(create_opening_with_vnodes(160), options, Selection::default()).unwrap();
    let expected = "With 160 virtual nodes, load is more even: the busiest node drops from 1.25× to 1.14× the average. DB5 takes keys from 4 nodes instead of 1.";
    assert_eq!(figure.format_vnode_summary().unwrap(), expected);

    let mut json = serde_json::to_value(Scenario::opening()).unwrap();
    json["schemes"] = json!([{"kind": "ring", "vnodes": 0}, {"kind": "ring", "vnodes": 160}, "modulo"]);
    let side_by_side = common::create_default_figure(&json);
    assert_eq!(
        (side_by_side.format_vnode_summary().unwrap().as_str(), side_by_side.list_large_scheme_indexes()),
        (expected, vec![0, 1])
    );
}

#[test]
fn a_dense_ring_has_one_lane_per_node_up_to_eight_nodes() {
    let count_bands = |node_count: usize, layout: &str| {
        let figure = create_default_figure(
            &json!({"nodes": create_names("n", node_count), "vnodes": 160, "view": {"layout": layout}}),
        );
        draw_ring(&figure, 600.0, 500.0).shapes.iter().filter(|shape| matches!(shape, Shape::Band(..))).count()
    };
    assert_eq!([count_bands(5, "auto"), count_bands(8, "auto"), count_bands(12, "lanes")], [5, 8, 12]);
    assert_eq!([count_bands(5, "band"), count_bands(9, "auto")], [1, 2]);
}

#[test]
fn modulo_has_equal_bars_however_few_the_sample_keys() {
    let figure = create_default_figure(
        &json!({"nodes": create_names("n", 128), "steps": [{"add": "x"}], "schemes": ["modulo"]}),
    );
    assert_eq!(figure.analysis.measure, Measure::HashSpace);
    figure.main_scheme().distribution.loads[1..].iter().for_each(|load| assert_near(load.after, 1.0 / 129.0, 1e-12));
}

#[test]
fn expected_flows_agree_with_counts_on_many_keys() {
    let nodes = json!([{"name": "a", "weight": 3}, "b", {"name": "c", "weight": 2}, "d"]);
    let steps = [
        json!({"add": "e"}),
        json!({"remove": "b"}),
        json!([{"remove": "a"}, {"add": ["e", "f"]}]),
        json!({"fail": ["a", "d"]}),
    ];
    for (kind, step) in
        ["rendezvous", "jump", "modulo"].into_iter().flat_map(|kind| steps.iter().map(move |step| (kind, step)))
    {
        let json = json!({"nodes": nodes, "steps": [step], "schemes": [kind], "keys": {"count": 100_000}});
        let [expected, counted] = [false, true].map(|counts_keys| {
            let options = AnalysisOptions { counts_keys, ..AnalysisOptions::default() };
            create_figure(parse_scenario(&json), options, Selection::default())
                .unwrap()
                .main_scheme()
                .distribution
                .clone()
        });
        assert_eq!((expected.sample_size, expected.flows.len()), (None, counted.flows.len()), "{json}");
        assert_near(expected.moved, counted.moved, 0.005);
        assert_near(expected.needless, counted.needless, 0.005);
        expected
            .flows
            .iter()
            .zip(&counted.flows)
            .for_each(|(expected, counted)| assert_near(expected.fraction, counted.fraction, 0.005));
    }
}

#[test]
fn only_sampled_values_have_a_margin() {
    let figure = create_default_figure(
        &json!({"nodes": create_names("DB", 4), "steps": [{"add": "DB5"}], "schemes": ["rendezvous", "multi-probe"]}),
    );
    assert_eq!(figure.format_moved(0), "20%");
    assert!(figure.format_moved(1).contains('±'));
}

#[test]
fn clustered_keys_are_counted_in_the_heading_and_the_bins() {
    let nodes: Vec<_> = (0..4).map(|index| json!({"name": format!("DB{index}"), "at": [25 * index]})).collect();
    let figure = create_default_figure(&json!({"scale": "0-100", "nodes": nodes, "keys": {"clusters": 7, "seed": 1}}));
    assert_eq!(figure.create_heading(0).value, "1.74×");
    assert!(get_strings(&draw_bins(&figure, 500.0)).contains(&"436"));
}

#[test]
fn a_heavier_node_is_compared_with_its_fair_share() {
    let nodes = json!([{"name": "a", "weight": 3, "at": [0, 75, 50]}, {"name": "b", "at": [20]}]);
    let figure = create_default_figure(&json!({"scale": "0-100", "vnodes": 1, "nodes": nodes}));
    assert_eq!(figure.caption(), "The busiest of 2 nodes is a, with 80% of keys: 1.07× its fair share.");
}

#[test]
fn without_nodes_keys_have_no_owner_and_are_not_remapped() {
    let figure = create_default_figure(&json!({"nodes": ["a"], "steps": [{"remove": "a"}]}));
    assert_eq!(
        (figure.caption().as_str(), figure.create_heading(0).value.as_str()),
        ("a leaves. No node is up, so no key has an owner.", "No owner")
    );
}

#[test]
fn bins_show_the_capacity_and_mark_an_overloaded_node() {
    let nodes = json!([{"name": "a", "at": [0]}, {"name": "b", "at": [30]}]);
    let figure = create_default_figure(&json!({"scale": "0-100", "nodes": nodes, "capacity": 0.6}));
    let scene = draw_bins(&figure, 500.0);
    assert_eq!(get_strings(&scene).iter().filter(|text| ["capacity", "!"].contains(text)).count(), 2);
    assert!(get_strings(&draw_ring(&figure, 600.0, 500.0)).contains(&"a · overloaded"));
}

#[test]
fn lookup_rows_give_the_key_hash_and_rules() {
    let keys = json!({"list": [{"name": "123", "hash": 7}, {"name": "456", "hash": 12}]});
    let figure = create_default_figure(
        &json!({"nodes": create_names("Database ", 3), "schemes": ["modulo"], "keys": keys, "steps": [{"add": "x"}]}),
    );
    let row = &figure.detail.schemes[0].lookups[0];
    let rules = row.steps.as_ref().map(|step| step.rule.get(Locale::En)).into_array();
    assert_eq!((&*row.key, &*row.hash, rules), ("123", "7", ["7 % 3 = 1", "7 % 4 = 3"]));
}

#[test]
fn truncated_labels_stay_distinct() {
    let nodes =
        ["10.20.0.11:8080", "10.20.0.12:8080", "cache-05.example.internal:8080", "cache-06.example.internal:8080"];
    let scene = draw_bins(&create_default_figure(&json!({"nodes": nodes})), 400.0);
    for name in ["10.20.0.11", "10.20.0.12", "cache-05", "cache-06"] {
        assert!(get_strings(&scene).contains(&name), "{name}");
    }
    let scene =
        draw_ring(&create_default_figure(&json!({"nodes": create_names("database", 4), "vnodes": 4})), 387.0, 300.0);
    assert!(get_strings(&scene).contains(&"database1#4"));
}

#[test]
fn the_arrow_of_a_traced_key_goes_clockwise_beyond_half_a_turn() {
    let json = json!({"nodes": create_names("DB", 4), "vnodes": 4, "hash": "java"});
    let selection = Selection { key: Some("user:1000".into()), ..Selection::default() };
    let figure = create_figure(parse_scenario(&json), AnalysisOptions::default(), selection).unwrap();
    let scene = draw_ring(&figure, 600.0, 500.0);
    let is_halo = |shape: &&Shape| matches!(shape, Shape::Line { width: 5.0, .. });
    let Some(Shape::Line { points, .. }) = scene.shapes.iter().find(is_halo) else { panic!("no arrow") };
    let [first, second] = [points[0], points[1]].map(|point| scene.annulus.unwrap().turn_from_point(point));
    assert!((second - first).rem_euclid(1.0) < 0.1 && points.len() > 60);
}

#[test]
fn the_sample_of_bounded_loads_is_proportional_to_its_counts() {
    let figure = create_default_figure(
        &json!({"nodes": create_names("node", 5), "schemes": ["bounded-loads"], "keys": {"count": 10_000}}),
    );
    let scheme = figure.main_scheme();
    assert_eq!(scheme.sample.len(), 1000);
    for id in figure.timeline().after.live_ids() {
        let sampled_count = scheme.sample.iter().filter(|key| key.to == id).count() as u32;
        assert!(sampled_count.abs_diff(scheme.loads[id.index()].keys.after / 10) < 40);
    }
}

#[test]
fn an_export_names_every_scheme() {
    let schemes = json!(["ring", "jump", {"kind": "maglev", "title": "Edge"}, "multi-probe", "nginx"]);
    let scene = create_default_figure(&json!({"nodes": ["a", "b"], "steps": [{"add": "c"}], "schemes": schemes}))
        .compose_export();
    for title in ["Hash ring", "Jump hash", "Edge", "Multi-probe", "nginx"] {
        assert!(get_strings(&scene).contains(&title), "{title}");
    }
}
