//! The seeded requests.

use crate::analysis::TaskContext;
use crate::placement::KeySet;
use rand_distr::weighted::WeightedAliasIndex;
use rand_distr::{Distribution, Exp1, Uniform};
use rand_pcg::Pcg32;

const BATCH_SIZE: usize = 1 << 16;
/// The generator's streams, so that warming the caches leaves the requests unchanged.
const REQUEST_STREAM: u64 = 0;
const HISTORY_STREAM: u64 = 1;

enum KeySampler {
    /// `None` if there are no keys.
    Uniform(Option<Uniform<u32>>),
    Weighted(WeightedAliasIndex<f64>),
}

/// Independent requests for keys, each in proportion to its weight.
pub struct Workload {
    sampler: KeySampler,
    random: Pcg32,
    /// The indexes of the keys that have any traffic, the most recently requested first. Empty unless it was asked for.
    pub recency_order: Vec<u32>,
}

impl Workload {
    pub async fn new(keys: &KeySet, uses_weights: bool, needs_recency: bool, seed: u32, task: &TaskContext) -> Self {
        let mut weights = Vec::new();
        for first in (0..keys.len()).step_by(BATCH_SIZE).filter(|_| uses_weights && keys.is_weighted()) {
            weights.extend((first..keys.len().min(first + BATCH_SIZE)).map(|index| keys.weight(index)));
            task.yield_now(0, 1).await;
        }
        if weights.iter().all(|&weight| weight == 0.0) {
            weights.clear();
        }
        let key_count = if needs_recency { keys.len() } else { 0 };
        let recency_order = draw_recency_order(key_count, &weights, seed, task).await;
        let uniform = KeySampler::Uniform(Uniform::new(0, keys.len() as u32).ok());
        let sampler = WeightedAliasIndex::new(weights).map_or(uniform, KeySampler::Weighted);
        Self { sampler, random: Pcg32::new(seed.into(), REQUEST_STREAM), recency_order }
    }

    /// Replaces `requests` with the next `count` key indexes. Without keys there are none.
    pub fn draw_requests(&mut self, count: usize, requests: &mut Vec<u32>) {
        requests.clear();
        match &self.sampler {
            KeySampler::Uniform(None) => {}
            KeySampler::Uniform(Some(sampler)) => requests.extend((0..count).map(|_| sampler.sample(&mut self.random))),
            KeySampler::Weighted(sampler) => {
                requests.extend((0..count).map(|_| sampler.sample(&mut self.random) as u32));
            }
        }
    }
}

/// After endless traffic, the time since a key's last request is exponential with its weight as the rate. Sorting by
/// that time gives LRU's steady state exactly, with no warm-up requests.
async fn draw_recency_order(key_count: usize, weights: &[f64], seed: u32, task: &TaskContext) -> Vec<u32> {
    let (mut random, mut ages) = (Pcg32::new(seed.into(), HISTORY_STREAM), Vec::with_capacity(key_count));
    for first in (0..key_count).step_by(BATCH_SIZE) {
        for index in first..key_count.min(first + BATCH_SIZE) {
            let (time, weight): (f64, _) = (Exp1.sample(&mut random), weights.get(index).copied().unwrap_or(1.0));
            // Positive floats are ordered like their bits.
            ages.extend((weight > 0.0).then(|| ((time / weight).to_bits() >> 31) << 32 | index as u64));
        }
        task.yield_now(0, 1).await;
    }
    // One sort of every key would delay Cancel.
    let mut unsorted = vec![&mut ages[..]];
    while let Some(part) = unsorted.pop() {
        if part.len() <= 4 * BATCH_SIZE {
            part.sort_unstable();
        } else {
            let (lower, _, upper) = part.select_nth_unstable(part.len() / 2);
            unsorted.extend([lower, upper]);
        }
        task.yield_now(0, 1).await;
    }
    ages.into_iter().map(|age| age as u32).collect()
}
