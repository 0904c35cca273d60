//! The balance simulations, against published figures and against real rings.

mod common;

use common::{create_names, parse_scenario};
use ringscope::analysis::balance::{
    Axis, BalanceExperiment, IdealRings, LoadImbalance, Verdict, expected_spread, find_min_vnodes,
};
use ringscope::analysis::{TaskContext, block_on};
use ringscope::scenario::Timeline;
use serde_json::{Value, json};

fn create_experiment(json: &Value) -> BalanceExperiment {
    BalanceExperiment::new(&Timeline::new(parse_scenario(json)).unwrap()).unwrap()
}

/// The loads of a real ring whose names differ with `ring`.
fn compute_hashed_loads(ring: u32, nodes: usize, vnodes: u32) -> Vec<f64> {
    let json = json!({ "nodes": create_names(&format!("r{ring}-"), nodes), "vnodes": vnodes, "schemes": ["ring"], "keys": { "count": 1 } });
    common::compare(&json).schemes[0].nodes.iter().map(|node| node.share * nodes as f64).collect()
}

/// Lamping and Veach, "A fast, minimal memory, consistent hash algorithm" (2014), as others quote it:
/// points per node, standard error, and the loads between which 99% of nodes lie.
const PUBLISHED: [(u32, f64, f64, f64); 4] =
    [(1, 0.9979, 0.005, 5.25), (10, 0.3152, 0.37, 1.98), (100, 0.0997, 0.76, 1.28), (1000, 0.0316, 0.92, 1.09)];

#[track_caller]
fn assert_published(mut loads: Vec<f64>, (_, error, low, high): (u32, f64, f64, f64), tolerance: f64) {
    loads.sort_by(f64::total_cmp);
    let actual = [LoadImbalance::from_loads(&loads).spread, loads[loads.len() / 200], loads[loads.len() * 199 / 200]];
    assert!((actual[0] / error - 1.0).abs() < tolerance, "{actual:?}");
    // The table gives its bounds to two decimals.
    let is_near = |actual: f64, bound: f64| (actual - bound).abs() < 0.006 + bound * tolerance;
    assert!(is_near(actual[1], low) && is_near(actual[2], high), "{actual:?}");
}

#[test]
fn ideal_rings_reproduce_the_published_table() {
    for row in PUBLISHED {
        let points = [row.0.into(); 1000];
        let mut rings = IdealRings::new(&points, 1);
        assert_published((0..300).flat_map(|_| rings.next_loads().to_vec()).collect(), row, 0.015);
    }
}

#[test]
fn hashed_rings_reproduce_the_published_table() {
    for (row, rings) in PUBLISHED.into_iter().zip([40, 20, 10, 3]) {
        assert_published((0..rings).flat_map(|ring| compute_hashed_loads(ring, 1000, row.0)).collect(), row, 0.04);
    }
}

#[test]
fn expected_spread_matches_simulated_root_mean_square() {
    assert!((expected_spread(&[160; 100]) - 0.0787).abs() < 0.00005);
    for points in [&[3, 3][..], &[1; 5], &[10, 20, 70]] {
        let rings = block_on(IdealRings::new(points, 3).measure(20_000, &TaskContext::default()));
        let mean_square = rings.iter().map(|ring| ring.spread * ring.spread).sum::<f64>() / 20_000.0;
        assert!((mean_square.sqrt() / expected_spread(points) - 1.0).abs() < 0.02, "{points:?}");
    }
}

#[test]
fn min_vnodes_meets_the_bound_in_about_95_percent_of_rings() {
    let compute_min_vnodes =
        |nodes, excess| block_on(find_min_vnodes(&vec![1; nodes], excess, &TaskContext::default()));
    let vnodes = compute_min_vnodes(8, 0.25).unwrap();
    let within = (0..600)
        .filter(|&ring| LoadImbalance::from_loads(&compute_hashed_loads(ring, 8, vnodes)).busiest <= 1.25)
        .count();
    assert!((555..=585).contains(&within), "{within} of 600 rings at {vnodes}");
    assert_eq!(
        [compute_min_vnodes(1, 0.01), compute_min_vnodes(2, 1.0), compute_min_vnodes(100, 0.01)],
        [Some(1), Some(1), None]
    );
}

#[test]
fn columns_include_the_current_ring() {
    let json = json!({ "nodes": create_names("r0-", 12), "vnodes": 37 });
    let (experiment, own) = (create_experiment(&json), LoadImbalance::from_loads(&compute_hashed_loads(0, 12, 37)));
    for (axis, present) in [(Axis::VirtualNodes, 37), (Axis::Nodes, 12)] {
        assert!(experiment.axis_values(axis).contains(&present) && experiment.axis_values(axis).ends_with(&[1000]));
        let column = block_on(experiment.compute_column(axis, present, &TaskContext::default())).unwrap();
        assert!((column.own.unwrap().spread - own.spread).abs() < 1e-12);
        assert!(column.spread.low < column.formula && column.formula < column.spread.high);
    }
    assert_eq!(block_on(experiment.compute_column(Axis::Nodes, 100, &TaskContext::default())).unwrap().own, None);
}

#[test]
fn hash_quality_test_distinguishes_weak_hashes_from_label_collisions() {
    let compute_verdict =
        |json: Value| block_on(create_experiment(&json).test_hash_quality(&TaskContext::default())).unwrap().verdict;
    let apps: Vec<_> = (0..10).map(|number| format!("app-{number}")).collect();
    assert_eq!(compute_verdict(json!({ "nodes": apps, "vnodes": 50, "hash": "java" })), Verdict::BadHash);
    assert_eq!(compute_verdict(json!({ "nodes": apps, "vnodes": 50, "hash": "fnv1a" })), Verdict::BadHash);
    assert_eq!(compute_verdict(json!({ "nodes": apps, "vnodes": 50 })), Verdict::Ordinary);
    let repeating = json!({ "nodes": ["web", "web1", "web2", "web3"], "vnodes": 4000, "label": "{node}{i}" });
    assert_eq!(compute_verdict(repeating), Verdict::BadLabels);
}
