//! Systems that scale each node's points by its share of all the weight.

use crate::note;
use crate::placement::SchemeNote;
use crate::scenario::{BeforeAfter, Member, Timeline};

pub fn sum_weights(members: &[&Member]) -> u64 {
    members.iter().map(|member| u64::from(member.node.weight)).sum()
}

/// Each member's weight over the total, in 64-bit floats as Envoy has them.
pub fn compute_shares(members: &[&Member]) -> Vec<f64> {
    let total = sum_weights(members) as f64;
    members.iter().map(|member| f64::from(member.node.weight) / total).collect()
}

/// Returns notes if the steps changed the point count of an unchanged node, or left a node with no points.
pub fn collect_rescaling_notes(timeline: &Timeline, count_points: BeforeAfter<Vec<(&Member, u32)>>) -> Vec<SchemeNote> {
    let BeforeAfter { before, after } = count_points;
    let mut count_before = vec![None; timeline.id_count()];
    before.iter().for_each(|&(member, points)| count_before[member.id.index()] = Some(points));
    let mut rescaled = after.iter().filter_map(|&(member, count_after)| {
        let count_before = count_before[member.id.index()]
            .filter(|&count_before| count_before != count_after && !timeline.is_changed(member.id))?;
        Some((member, count_before, count_after))
    });
    let mut notes = Vec::new();
    if let Some((member, count_before, count_after)) = rescaled.next() {
        let rescaled_count = rescaled.count() + 1;
        notes.push(note!(
            PointsRescaled,
            "points-rescaled",
            count = rescaled_count,
            name = member.node.name,
            before = count_before,
            after = count_after
        ));
    }
    let without_points = after.iter().find(|(_, points)| *points == 0);
    notes.extend(without_points.map(|(member, _)| note!(ShareTooSmall, "share-too-small", name = member.node.name)));
    notes
}
