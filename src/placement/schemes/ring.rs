//! The hash ring of Karger et al., "Consistent hashing and random trees" (1997), with virtual nodes.

use crate::placement::Capability::*;
use crate::placement::{
    CostEstimate, Explainer, ExplicitHashMode, Hasher, Label, Partitioner, PlacedState, Placement, Point,
    RingSuccessors, Scheme, SchemeContext, SchemeInfo, SchemeNote, Space, TokenRing,
};
use crate::scenario::{ClusterState, Scale, Timeline};
use crate::{Result, note, t};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "ring",
        options: &[],
        capabilities: &[
            Weights,
            VirtualNodes,
            OwnVirtualNodes,
            FixedPositions,
            Direction,
            ScenarioHash,
            Replicas,
            Zones,
            AnyRemoval,
            Circular,
        ],
        lookup: "O(log P)",
        title: |locale| t!(locale, "ring-title"),
        name: |locale| t!(locale, "ring-name"),
        capitalized_name: |locale| t!(locale, "ring-capitalized-name"),
        description: |locale| t!(locale, "ring-description"),
        space_label: |locale| t!(locale, "ring-space"),
        nodes_label: |locale| t!(locale, "ring-nodes"),
    },
    partitioner: &Ring,
    replication: &RingSuccessors,
    explainer: &Ring,
};

struct Ring;

/// Approximate speed of building a ring and comparing it with another.
pub const POINTS_PER_MILLI: u64 = 12_000;
/// The maximum number of collisions, and of affected nodes, that the notes list.
const MAX_LISTED: usize = 3;

impl Partitioner for Ring {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let ClusterState { members, settings } = &*context.state;
        let entries: u64 = members.iter().map(|member| member.node.point_count(settings.vnodes)).sum();
        let hash_nanos = if settings.hash == Default::default() { 4 } else { 60 };
        let build_nanos = entries.saturating_mul(40 + hash_nanos);
        Ok(CostEstimate { entries, entry_bytes: 8, build_nanos, key_nanos: 6 + hash_nanos })
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        context.hasher(ExplicitHashMode::Scaled(context.scale))
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        Ok(build_ring(&context.state, context.scale).into())
    }
}

impl Explainer for Ring {
    fn collect_notes(&self, timeline: &Timeline, _: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        collect_collision_notes(self, timeline, after)
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        let settings = &context.state.settings;
        let label = context.find_node(point.owner).map(|node| {
            match settings.vnodes == 0 || point.number as usize <= node.at.len() {
                true => node.name.to_string(),
                false => Label::new(&settings.label).set_node_name(&node.name).seek(point.number.into()).text(),
            }
        });
        (point.position, label.unwrap_or_default())
    }
}

/// The ring of a state's live nodes. Points are numbered from 1.
pub fn build_ring(state: &ClusterState, scale: Scale) -> TokenRing {
    let settings = &state.settings;
    let hasher = Hasher::named(settings.hash);
    let mut label = Label::new(&settings.label);
    // The smallest name wins a shared position.
    let mut members: Vec<_> = state.live().collect();
    members.sort_unstable_by_key(|member| &member.node.name);
    let total: u64 = members.iter().map(|member| member.node.point_count(settings.vnodes)).sum();
    let mut points = Vec::with_capacity(total as usize);
    let mut positions = Vec::new();
    for member in members {
        let node = &member.node;
        positions.resize(node.point_count(settings.vnodes) as usize, 0);
        let (fixed, hashed) = positions.split_at_mut(node.at.len());
        fixed
            .iter_mut()
            .zip(&node.at)
            .for_each(|(position, fixed_position)| *position = scale.position_from_value(fixed_position.0));
        match hashed {
            [only] if settings.vnodes == 0 => *only = hasher.hash(node.name.as_bytes()),
            _ => hasher.hash_numbered(label.set_node_name(&node.name).seek(node.at.len() as u64 + 1), hashed),
        }
        let numbered = positions.iter().enumerate();
        points.extend(numbered.map(|(index, &position)| Point {
            position,
            owner: member.id,
            number: index as u32 + 1,
        }));
    }
    TokenRing::with_direction(Space::RING, &points, settings.direction)
}

/// Returns notes on the points that share a position, and on the nodes that lose them.
pub(super) fn collect_collision_notes(
    explainer: &dyn Explainer,
    timeline: &Timeline,
    after: &PlacedState,
) -> Vec<SchemeNote> {
    let mut notes = Vec::new();
    let mut lost_counts = vec![0_u64; timeline.id_count()];
    let mut total = 0_u64;
    for [winner, loser] in after.placement.ranges().into_iter().flat_map(TokenRing::collisions) {
        lost_counts[loser.owner.index()] += 1;
        total += 1;
        if notes.len() < MAX_LISTED {
            let labels = [winner, loser].map(|point| explainer.describe_point(&after.context, point).1);
            let (winner, loser) = (timeline.name(winner.owner), timeline.name(loser.owner));
            notes.push(if labels[0] == labels[1] {
                note!(LabelsCollide, "labels-collide", label = labels[0], winner = winner, loser = loser)
            } else {
                note!(PointsCollide, "points-collide", label = labels[0], other_label = labels[1], loser = loser)
            });
        }
    }
    if total > 1 {
        let mut losers: Vec<_> =
            timeline.after.members.iter().filter(|member| lost_counts[member.id.index()] > 0).collect();
        losers.sort_by_key(|member| std::cmp::Reverse(lost_counts[member.id.index()]));
        let mut named: Vec<_> =
            losers.iter().take(MAX_LISTED).map(|m| format!("{} −{}", m.node.name, lost_counts[m.id.index()])).collect();
        named.extend((losers.len() > MAX_LISTED).then(|| "…".to_owned()));
        notes.push(note!(PointsLost, "points-lost", count = total, nodes = named.join(", ")));
    }
    notes
}
