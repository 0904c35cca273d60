//! Seeded rings whose points fall at random.
//!
//! The gaps between random points on a circle are independent exponential variables, scaled to add up to 1. So a
//! node's k gaps add up to one Gamma(k) variable, and a whole ring costs one sample per node however many points it has.

use super::LoadImbalance;
use crate::analysis::TaskContext;
use rand_distr::{Distribution, Gamma};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};

/// The number of node samples between yields.
const SAMPLES_PER_YIELD: usize = 20_000;

/// Generates random rings with fixed point counts.
pub struct IdealRings<'a> {
    points: &'a [u64],
    /// The distribution of each node's total arc length.
    arc_lengths: Vec<Gamma<f64>>,
    random: Pcg64Mcg,
    loads: Vec<f64>,
}

/// The middle 90% of many rings, and their median.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Band {
    pub(super) fn from_samples(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_unstable_by(f64::total_cmp);
        let get_quantile =
            |fraction: f64| values.get((values.len() as f64 * fraction) as usize).copied().unwrap_or_default();
        Self { low: get_quantile(0.05), median: get_quantile(0.5), high: get_quantile(0.95) }
    }
}

impl<'a> IdealRings<'a> {
    /// `points` holds each node's count, from 1.
    pub fn new(points: &'a [u64], seed: u64) -> Self {
        let to_distribution = |&count: &u64| Gamma::new(count as f64, 1.0).expect("every point count is at least 1");
        let arc_lengths = points.iter().map(to_distribution).collect();
        Self { points, arc_lengths, random: Pcg64Mcg::seed_from_u64(seed), loads: vec![0.0; points.len()] }
    }

    /// The next ring, as each node's share over its fair share.
    pub fn next_loads(&mut self) -> &[f64] {
        let (mut length, mut total_points) = (0.0, 0.0);
        for ((load, &points), arc_length) in self.loads.iter_mut().zip(self.points).zip(&self.arc_lengths) {
            let gaps = arc_length.sample(&mut self.random);
            *load = gaps / points as f64;
            length += gaps;
            total_points += points as f64;
        }
        self.loads.iter_mut().for_each(|load| *load *= total_points / length);
        &self.loads
    }

    pub async fn measure(mut self, rings: usize, task: &TaskContext) -> Vec<LoadImbalance> {
        let mut measured = Vec::with_capacity(rings);
        while measured.len() < rings {
            measured.push(LoadImbalance::from_loads(self.next_loads()));
            if measured.len() % SAMPLES_PER_YIELD.div_ceil(self.points.len().max(1)) == 0 {
                task.yield_now(measured.len(), rings).await;
            }
        }
        measured
    }
}
