//! Exact shares and movement, from ranges or from residue classes.

use super::residues::ResidueClasses;
use super::{MAX_STORED_ARCS, MovedArc, SchemeAnalysis};
use crate::placement::{Overlap, PlacedState, Placement, TokenRing};
use crate::scenario::{BeforeAfter, NodeId, Side, Timeline};

/// Computes exact shares and movement if the placements allow it, and returns whether they did.
///
/// `is_changed` is [`Timeline::is_changed`] at each [`NodeId::index`].
pub fn measure_exact(
    timeline: &Timeline,
    placements: BeforeAfter<&Placement>,
    is_changed: &[bool],
    analysis: &mut SchemeAnalysis,
) -> bool {
    match placements.into_array() {
        [Placement::Ranges(before, _), Placement::Ranges(after, _)] => {
            measure_ranges(before, after, is_changed, analysis)
        }
        [Placement::Residues { nodes: before, .. }, Placement::Residues { nodes: after, .. }] => {
            measure_residues(timeline, [before, after], is_changed, analysis);
        }
        _ => return false,
    }
    true
}

/// The share of the space that has different owners.
pub fn compute_moved_share(before: &TokenRing, after: &TokenRing) -> f64 {
    let moved = before.overlay(after, 0).filter(|overlap| overlap.owners[0] != overlap.owners[1]);
    moved.fold(0.0, |count, overlap| count + count_positions(&overlap)) / after.space.size()
}

fn count_positions(overlap: &Overlap) -> f64 {
    (overlap.last - overlap.first) as f64 + 1.0
}

/// Merges adjacent overlaps that have the same two different owners.
fn merge_moved_overlaps(mut overlaps: impl Iterator<Item = Overlap>) -> impl Iterator<Item = MovedArc> {
    let mut pending: Option<MovedArc> = None;
    std::iter::from_fn(move || {
        for Overlap { first, last, owners: [from, to] } in &mut overlaps {
            match &mut pending {
                _ if from == to => {}
                Some(arc) if (arc.last + 1, arc.from, arc.to) == (first, from, to) => arc.last = last,
                Some(arc) => return Some(std::mem::replace(arc, MovedArc { first, last, from, to })),
                None => pending = Some(MovedArc { first, last, from, to }),
            }
        }
        pending.take()
    })
}

impl SchemeAnalysis {
    /// Every moved arc, the stored ones first. `states` are those that were analyzed.
    pub fn iterate_arcs<'a>(&'a self, states: &'a BeforeAfter<PlacedState>) -> impl Iterator<Item = MovedArc> + 'a {
        self.arcs.iter().flatten().copied().chain(self.iterate_omitted_arcs(states))
    }

    /// Recomputes the moved arcs that follow the stored ones.
    pub fn iterate_omitted_arcs<'a>(
        &self,
        states: &'a BeforeAfter<PlacedState>,
    ) -> impl Iterator<Item = MovedArc> + 'a {
        let last_stored = self.arcs.as_ref().and_then(|arcs| arcs.last()).filter(|_| self.omitted_arc_count > 0);
        let arcs = last_stored.and_then(|arc| {
            Some(merge_moved_overlaps(
                states.before.placement.ranges()?.overlay(states.after.placement.ranges()?, arc.last + 1),
            ))
        });
        arcs.into_iter().flatten().take(self.omitted_arc_count)
    }
}

fn measure_ranges(before: &TokenRing, after: &TokenRing, is_changed: &[bool], analysis: &mut SchemeAnalysis) {
    let overlaps = before.overlay(after, 0).inspect(|overlap| {
        let ([from, to], position_count) = (overlap.owners, count_positions(overlap));
        analysis.loads[from.index()].share.before += position_count;
        analysis.loads[to.index()].share.after += position_count;
        if from != to {
            analysis.moved += position_count;
            if !is_changed[from.index()] && !is_changed[to.index()] {
                analysis.needless += position_count;
            }
        }
    });
    let mut moved_arcs = merge_moved_overlaps(overlaps);
    let mut arcs: Vec<_> = moved_arcs.by_ref().take(MAX_STORED_ARCS).collect();
    let (mut arc_count, tail) =
        moved_arcs.fold((arcs.len(), arcs.last().copied()), |(count, _), arc| (count + 1, Some(arc)));
    // An arc across the wraparound was found as two.
    if let (Some(head), Some(tail), 2..) = (arcs.first_mut(), tail, arc_count)
        && (head.first, tail.last, head.from, head.to) == (0, after.space.max, tail.from, tail.to)
    {
        head.first = tail.first;
        arc_count -= 1;
        arcs.truncate(arc_count);
    }
    let position_share = 1.0 / after.space.size();
    let shares = analysis.loads.iter_mut().flat_map(|load| [&mut load.share.before, &mut load.share.after]);
    for position_count in shares.chain([&mut analysis.moved, &mut analysis.needless]) {
        *position_count = (*position_count * position_share).min(1.0);
    }
    (analysis.omitted_arc_count, analysis.arcs) = (arc_count - arcs.len(), Some(arcs));
}

fn measure_residues(timeline: &Timeline, lists: [&[NodeId]; 2], is_changed: &[bool], analysis: &mut SchemeAnalysis) {
    let classes = ResidueClasses::new(timeline, lists);
    let mut unchanged = vec![BeforeAfter::<f64>::default(); classes.gcd];
    for (side, list) in [Side::Before, Side::After].into_iter().zip(classes.lists) {
        for (index, id) in list.iter().enumerate() {
            analysis.loads[id.index()].share[side] = 1.0 / list.len() as f64;
            unchanged[index % classes.gcd][side] += f64::from(!is_changed[id.index()]);
        }
    }
    let mut moved = classes.count;
    let mut needless: f64 = unchanged.iter().map(|counts| counts.before * counts.after).sum();
    for (id, ..) in classes.iterate_kept_nodes().filter(|(_, old, new)| old % classes.gcd == new % classes.gcd) {
        moved -= 1.0;
        needless -= f64::from(!is_changed[id.index()]);
    }
    (analysis.moved, analysis.needless) = (moved / classes.count, needless / classes.count);
}
