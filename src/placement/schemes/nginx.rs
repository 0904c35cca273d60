//! nginx's `hash KEY consistent`.

use super::ring::collect_collision_notes;
use crate::i18n::Message;
use crate::i18n::number::format_percent;
use crate::placement::Capability::*;
use crate::placement::common::crc32;
use crate::placement::common::explanation::{create_ring_chain, explain_ring_lookup};
use crate::placement::diagram::Diagram;
use crate::placement::{
    CostEstimate, DiagramInput, Explainer, Hasher, OwnerOnly, Partitioner, PlacedState, Placement, Point, Scheme,
    SchemeContext, SchemeInfo, SchemeNote, Space, TokenRing,
};
use crate::scenario::{ClusterState, Member, NodeId, Timeline};
use crate::{Result, ensure, msg, note, t};
use rustc_hash::FxHashSet;

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "nginx",
        options: &[],
        capabilities: &[Weights, AnyRemoval, Circular, RealSystem],
        lookup: "O(log P)",
        title: |locale| t!(locale, "nginx-title"),
        name: |locale| t!(locale, "nginx-name"),
        capitalized_name: |locale| t!(locale, "nginx-name"),
        description: |locale| t!(locale, "nginx-description"),
        space_label: |locale| t!(locale, "nginx-space"),
        nodes_label: |locale| t!(locale, "nginx-nodes"),
    },
    partitioner: &Nginx,
    replication: &OwnerOnly,
    explainer: &Nginx,
};

const POINTS_PER_WEIGHT: u64 = 160;

/// After this many points of down servers nginx falls back to round-robin.
const MAX_TRIES: usize = 21;

struct Nginx;

/// The name is taken as written: nothing is resolved, and no default port is added.
fn split_host_and_port(name: &str) -> (&str, &str) {
    match (name.split_at_checked(5), name.rsplit_once(':')) {
        (Some((scheme, path)), _) if scheme.eq_ignore_ascii_case("unix:") => (path, ""),
        (_, Some((host, port))) if port.bytes().all(|byte| byte.is_ascii_digit()) => (host, port),
        _ => (name, ""),
    }
}

fn count_points(member: &Member) -> u64 {
    POINTS_PER_WEIGHT * u64::from(member.node.weight)
}

/// A server's points: each is the CRC of host, a zero byte, port and the point before.
///
/// A CRC is linear, so a point is also the first point XOR what the point before adds as four last bytes. Four
/// such steps make one, which lets the processor work on four points at a time instead of waiting for each.
fn generate_points(member: &Member) -> impl Iterator<Item = Point> + Clone {
    let (host, port) = split_host_and_port(&member.node.name);
    let mut next_positions = [crc32::checksum(&[host.as_bytes(), &[0], port.as_bytes(), &[0; 4]].concat()); 4];
    for index in 1..4 {
        next_positions[index] ^= crc32::compute_term(&next_positions[index - 1].to_le_bytes(), 0);
    }
    let (fourth, owner) = (next_positions[3], member.id);
    (1..count_points(member) as u32 + 1).map(move |number| {
        let [position, second, third, last] = next_positions;
        next_positions = [second, third, last, fourth ^ crc32::compute_term(&position.to_le_bytes(), 12)];
        Point { position: position.into(), owner, number }
    })
}

fn build_ring(members: &[Member]) -> TokenRing {
    let chains: Vec<_> = members.iter().map(generate_points).collect();
    let count = members.iter().map(count_points).sum::<u64>() as usize;
    TokenRing::from_generated(Space::RING, count, chains.iter().cloned().flatten())
}

/// Returns the effective ring while some servers are down. Their points are skipped, but a colliding position that one
/// won is not reassigned, and [`MAX_TRIES`] consecutive down points leave a range unowned.
fn skip_down_servers(ring: &TokenRing, state: &ClusterState) -> TokenRing {
    let live: FxHashSet<NodeId> = state.live().map(|member| member.id).collect();
    let is_down = |point: &Point| !live.contains(&point.owner);
    let mut points: Vec<Point> = ring.points().collect();
    if live.len() <= 1 {
        // Round-robin over one server is as stable as hashing.
        points.retain(|point| !is_down(point));
        return TokenRing::new(Space::RING, &points);
    }
    points.dedup_by_key(|point| point.position);
    let mut tries = points.iter().copied().take_while(is_down).count();
    let mut kept = Vec::with_capacity(points.len());
    for point in points.into_iter().rev() {
        tries = if is_down(&point) { tries + 1 } else { 0 };
        match tries {
            0 => kept.push(point),
            MAX_TRIES => kept.push(Point { owner: NodeId::NONE, ..point }),
            _ => {}
        }
    }
    TokenRing::new(Space::RING, &kept)
}

fn compute_round_robin_share(ranges: &TokenRing) -> f64 {
    let unowned = (0..ranges.len()).filter(|&point_index| ranges.point(point_index).owner == NodeId::NONE);
    let positions = unowned.map(|point_index| {
        ranges.distance(ranges.point(point_index + ranges.len() - 1).position, ranges.point(point_index))
    });
    positions.sum::<u64>() as f64 / ranges.space.size()
}

fn validate_key(key: &str) -> Result<()> {
    ensure!(!key.is_empty(), "nginx-empty-key");
    Ok(())
}

impl Partitioner for Nginx {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries: u64 = context.state.members.iter().map(count_points).sum();
        let passes = if context.state.live().count() < context.state.members.len() { 2 } else { 1 };
        Ok(CostEstimate { entries, entry_bytes: 16, build_nanos: entries * 44 * passes, key_nanos: 25 })
    }

    fn hasher(&self, _: &SchemeContext) -> Hasher {
        Hasher::new("nginx", |key| crc32::checksum(key).into()).with_key_validator(validate_key)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let ring = build_ring(&context.state.members);
        let all_up = context.state.live().count() == context.state.members.len();
        Ok(if all_up { ring } else { skip_down_servers(&ring, &context.state) }.into())
    }
}

impl Explainer for Nginx {
    fn collect_notes(&self, timeline: &Timeline, _: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let mut notes = vec![note!(NginxAssumes, "nginx-assumes")];
        if let Some(down) =
            after.context.state.find_failed().map(|node| note!(NginxDown, "nginx-down", name = node.name))
        {
            notes.push(down);
            let share = after.placement.ranges().map_or(0.0, compute_round_robin_share);
            notes.extend((share > 0.0).then(|| {
                note!(NginxRoundRobin, "nginx-round-robin", share = format_percent(share), count = MAX_TRIES)
            }));
        }
        notes.extend(collect_collision_notes(self, timeline, after));
        notes
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        let name = if point.owner == NodeId::NONE {
            "round-robin".to_owned()
        } else {
            format!("{} #{}", context.name(point.owner), point.number)
        };
        (point.position, name)
    }

    fn explain(&self, placed: &PlacedState, key: &str, position: u64) -> Vec<Message> {
        explain_ring_lookup(self, placed, "CRC-32", key.as_bytes(), position)
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        create_ring_chain(self, input, [msg!("stage-hash"), msg!("stage-next-point"), msg!("stage-server")])
    }
}
