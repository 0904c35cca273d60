use serde::{Deserialize, Serialize};

/// How even one ring is. A node's load is its share over its fair share, which is in proportion to its weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LoadImbalance {
    /// The root mean square of the loads' distances from 1: with equal nodes, the coefficient of variation.
    pub spread: f64,
    /// The greatest load.
    pub busiest: f64,
}

impl LoadImbalance {
    pub fn from_loads(loads: &[f64]) -> Self {
        let squares: f64 = loads.iter().map(|load| (load - 1.0) * (load - 1.0)).sum();
        Self {
            spread: (squares / loads.len().max(1) as f64).sqrt(),
            busiest: loads.iter().copied().fold(0.0, f64::max),
        }
    }
}

/// The root mean square of the spread over all rings whose nodes have these many random points.
///
/// A node with k of the P points has a Beta(k, P − k) share, so its load has variance (P − k) / (k (P + 1)).
/// For N equal nodes that makes the spread √((N − 1) / (Nk + 1)).
pub fn expected_spread(points: &[u64]) -> f64 {
    let total = points.iter().sum::<u64>() as f64;
    let variances = points.iter().map(|&own| (total - own as f64) / (own as f64 * (total + 1.0)));
    (variances.sum::<f64>() / points.len().max(1) as f64).sqrt()
}
