//! Transfers as ranges of the hash space, which need no keys.

use super::transfer::{ReplicaComparer, Transfer};
use crate::placement::{Overlap, PlacedState};
use crate::scenario::{BeforeAfter, NodeId, Side, Timeline};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RangeFlow {
    pub from: NodeId,
    pub to: NodeId,
    /// A fraction of the hash space.
    pub share: f64,
    /// 0 unless the nodes' sizes are known.
    pub bytes: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RangePlan {
    /// Largest first.
    pub flows: Vec<RangeFlow>,
    /// At each [`NodeId::index`], if any node has `bytes`. A node's data is taken to be spread evenly over its ranges.
    pub node_bytes: Option<Vec<BeforeAfter<f64>>>,
}

/// The ranges to copy, both ends included. None crosses the wraparound, so each is one `BETWEEN`.
///
/// Returns `None` if the scheme has no ranges, or if the hash function changed.
pub fn collect_moved_ranges(
    timeline: &Timeline,
    states: &BeforeAfter<PlacedState>,
) -> Option<Vec<(u64, u64, Transfer)>> {
    let mut ranges: Vec<(u64, u64, Transfer)> = Vec::new();
    let mut comparer = ReplicaComparer::new(timeline, states);
    // For each replica number, the index of its latest range, which the next may continue.
    let mut latest = vec![usize::MAX; timeline.id_count() + 1];
    visit_replica_sets(states, |first, last, replicas| {
        comparer.visit_transfers(&replicas.before, &replicas.after, |moved| {
            match ranges.get_mut(latest[moved.replica_number as usize]) {
                Some((_, end, same)) if *same == moved && *end + 1 == first => *end = last,
                _ => {
                    latest[moved.replica_number as usize] = ranges.len();
                    ranges.push((first, last, moved));
                }
            }
        });
    })?;
    Some(ranges)
}

fn visit_replica_sets(
    states: &BeforeAfter<PlacedState>,
    mut visit: impl FnMut(u64, u64, &BeforeAfter<Vec<NodeId>>),
) -> Option<()> {
    let BeforeAfter { before, after } = states;
    let (old_ring, new_ring) = (before.placement.ranges()?, after.placement.ranges()?);
    let mut replicas = BeforeAfter::<Vec<NodeId>>::default();
    (before.hasher.name == after.hasher.name).then(|| {
        for Overlap { first, last, .. } in old_ring.overlay(new_ring, 0) {
            before.placement.replicas(last, &mut replicas.before);
            after.placement.replicas(last, &mut replicas.after);
            visit(first, last, &replicas);
        }
    })
}

pub fn plan_ranges(timeline: &Timeline, states: &BeforeAfter<PlacedState>) -> Option<RangePlan> {
    let (space, mut comparer) = (states.after.ruler.space, ReplicaComparer::new(timeline, states));
    let (mut shares, mut flow_shares) =
        (vec![BeforeAfter::<f64>::default(); timeline.id_count()], FxHashMap::<_, f64>::default());
    visit_replica_sets(states, |first, last, replicas| {
        let share = space.share(first, last);
        for side in [Side::Before, Side::After] {
            replicas[side].iter().for_each(|id| shares[id.index()][side] += share);
        }
        comparer.visit_transfers(&replicas.before, &replicas.after, |moved| {
            *flow_shares.entry((moved.from, moved.to)).or_default() += share
        });
    })?;

    let get_known_density = |id: NodeId| {
        Some(timeline.node_before(id)?.bytes?.0 / shares[id.index()].before).filter(|density| density.is_finite())
    };
    let known: Vec<f64> = timeline.visible_ids().filter_map(get_known_density).collect();
    // A node that is down reports no size.
    let mean_density = known.iter().sum::<f64>() / known.len().max(1) as f64;
    let get_density = |id: NodeId| get_known_density(id).unwrap_or(mean_density);
    let mut flows: Vec<_> = flow_shares
        .into_iter()
        .map(|((from, to), share)| RangeFlow { from, to, share, bytes: share * get_density(from) })
        .collect();
    flows.sort_unstable_by(|a, b| b.share.total_cmp(&a.share).then((a.from, a.to).cmp(&(b.from, b.to))));

    let node_bytes = (!known.is_empty()).then(|| {
        let mut bytes: Vec<_> =
            (0..).map(NodeId).zip(&shares).map(|(id, share)| share.map(|share| share * get_density(id))).collect();
        flows.iter().for_each(|flow| bytes[flow.to.index()].after += flow.bytes - flow.share * get_density(flow.to));
        bytes
    });
    Some(RangePlan { flows, node_bytes })
}
