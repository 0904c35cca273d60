//! How many virtual nodes keep the busiest node near the mean.

use super::IdealRings;
use crate::analysis::TaskContext;
use crate::scenario::limits;

/// The fraction of rings that must meet the bound.
pub const CONFIDENCE: f64 = 0.95;
/// A point is a 32-bit position and a 32-bit node number.
pub const POINT_BYTES: u64 = 8;

/// The number of node samples per candidate count. Large rings vary less, so they need fewer rings.
const SAMPLES_PER_CANDIDATE: usize = 500_000;
const SEED: u64 = 2;

/// Returns the minimum virtual-node count per unit of weight that keeps the busiest node within `excess` of its fair
/// share (0.1 is 10%) in [`CONFIDENCE`] of ideal rings, or `None` if the limit is too low.
///
/// A simulation is accurate to a few percent, so the count is rounded up to two significant digits.
pub async fn find_min_vnodes(weights: &[u32], excess: f64, task: &TaskContext) -> Option<u32> {
    let rings = (SAMPLES_PER_CANDIDATE / weights.len().max(1)).clamp(1000, 20_000);
    let has_two_significant_digits =
        |vnodes: &u32| vnodes.is_multiple_of(10_u32.pow(vnodes.ilog10().saturating_sub(1)));
    let counts: Vec<u32> = (1..=limits::VNODES.max as u32).filter(has_two_significant_digits).collect();
    let (mut candidates, mut min_vnodes) = (&counts[..], None);
    while let (fewer, [vnodes, more @ ..]) = candidates.split_at(candidates.len() / 2) {
        let points: Vec<_> = weights.iter().map(|&weight| u64::from(weight.max(1)) * u64::from(*vnodes)).collect();
        let measured = IdealRings::new(&points, SEED).measure(rings, task).await;
        let within = measured.iter().filter(|ring| ring.busiest <= 1.0 + excess).count();
        (candidates, min_vnodes) =
            if within as f64 >= CONFIDENCE * rings as f64 { (fewer, Some(*vnodes)) } else { (more, min_vnodes) };
    }
    min_vnodes
}
