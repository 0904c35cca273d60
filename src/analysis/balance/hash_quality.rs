//! Tests hash quality by ranking the user's ring, under each hash function, among ideal rings.

use super::{BalanceExperiment, Band, IdealRings, LoadImbalance};
use crate::Result;
use crate::analysis::TaskContext;
use crate::scenario::HashName;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Large enough that a ring worse than all of them is unlikely to be chance.
const RING_COUNT: usize = 1000;
const SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// More even than 95% of ideal rings, so other names will likely do worse.
    Lucky,
    Ordinary,
    /// Less even than 95% of ideal rings, but not than all.
    Unlucky,
    /// Less even than every ideal ring.
    BadHash,
    /// As uneven under the strongest hashes too, so the labels themselves must repeat.
    BadLabels,
}

/// The user's names under one hash.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub hash: HashName,
    pub imbalance: LoadImbalance,
    /// The fraction of ideal rings that have a smaller spread.
    pub rank: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HashQualityTest {
    pub verdict: Verdict,
    pub own: Trial,
    /// Under every hash, the ring's own included.
    pub trials: Vec<Trial>,
    /// Each ideal ring's spread, ascending.
    pub spreads: Vec<f64>,
    pub band: Band,
}

impl BalanceExperiment {
    pub async fn test_hash_quality(&self, task: &TaskContext) -> Result<HashQualityTest> {
        let rings = IdealRings::new(&self.count_points(self.vnodes()), SEED).measure(RING_COUNT, task).await;
        let mut spreads: Vec<f64> = rings.iter().map(|ring| ring.spread).collect();
        spreads.sort_unstable_by(f64::total_cmp);
        let mut trials = Vec::new();
        for &hash in HashName::VARIANTS {
            let imbalance = self.measure(self.vnodes(), hash)?;
            let rank = spreads.partition_point(|&spread| spread < imbalance.spread) as f64 / RING_COUNT as f64;
            trials.push(Trial { hash, imbalance, rank });
            task.yield_now(trials.len(), HashName::VARIANTS.len()).await;
        }
        let get_trial = |hash: HashName| trials[hash as usize];
        let own = get_trial(self.hash());
        let verdict = match own.rank {
            ..0.05 => Verdict::Lucky,
            ..0.95 => Verdict::Ordinary,
            ..1.0 => Verdict::Unlucky,
            _ if [HashName::Xxh3, HashName::Md5].iter().all(|&hash| get_trial(hash).rank >= 0.99) => Verdict::BadLabels,
            _ => Verdict::BadHash,
        };
        Ok(HashQualityTest { verdict, own, trials, band: Band::from_samples(spreads.iter().copied()), spreads })
    }
}
