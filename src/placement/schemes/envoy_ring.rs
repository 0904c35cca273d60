//! Envoy's `RING_HASH`, which gRPC's `ring_hash` follows too.

use crate::i18n::Message;
use crate::placement::Capability::*;
use crate::placement::common::address;
use crate::placement::common::explanation::{create_ring_chain, explain_ring_lookup};
use crate::placement::common::shares::{collect_rescaling_notes, compute_shares};
use crate::placement::diagram::Diagram;
use crate::placement::{
    Allowed, CostEstimate, DiagramInput, Explainer, Hasher, Label, OwnerOnly, Partitioner, PlacedState, Placement,
    Point, Scheme, SchemeContext, SchemeInfo, SchemeNote, SchemeOption, Space, TokenRing,
};
use crate::scenario::{BeforeAfter, ClusterState, Member, SchemeChoice, Timeline};
use crate::{Result, error, msg, note, t};
use xxhash_rust::xxh64::xxh64;

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "envoy-ring",
        options: &[MIN_SIZE, MAX_SIZE],
        capabilities: &[Weights, AnyRemoval, Circular, RealSystem],
        lookup: "O(log P)",
        title: |locale| t!(locale, "envoy-ring-title"),
        name: |locale| t!(locale, "envoy-ring-name"),
        capitalized_name: |locale| t!(locale, "envoy-ring-name"),
        description: |locale| t!(locale, "envoy-ring-description"),
        space_label: |locale| t!(locale, "envoy-ring-space"),
        nodes_label: |locale| t!(locale, "envoy-ring-nodes"),
    },
    partitioner: &EnvoyRing,
    replication: &OwnerOnly,
    explainer: &EnvoyRing,
};

const RING_SIZE_LIMIT: u32 = 8_388_608;
const MIN_SIZE: SchemeOption = SchemeOption {
    name: "minRingSize",
    label: |locale| t!(locale, "option-min-ring-size"),
    allowed: Allowed::Integer { default: 1_024, min: 1, max: RING_SIZE_LIMIT },
};
const MAX_SIZE: SchemeOption = SchemeOption {
    name: "maxRingSize",
    label: |locale| t!(locale, "option-max-ring-size"),
    allowed: Allowed::Integer { default: RING_SIZE_LIMIT, min: 1, max: RING_SIZE_LIMIT },
};
const SPACE: Space = Space::unsigned(u64::MAX);

struct EnvoyRing;

/// Below the default panic threshold, half of the hosts, Envoy ignores its health checks.
fn is_panic_mode(state: &ClusterState) -> bool {
    2 * state.live().count() < state.members.len()
}

/// The hosts on the ring, each with its number of points. Rounding errors in the running total are part of the rule.
fn count_points(context: &SchemeContext) -> Vec<(&Member, u32)> {
    let is_panic_mode = is_panic_mode(&context.state);
    let hosts: Vec<&Member> =
        context.state.members.iter().filter(|member| is_panic_mode || !member.node.failed).collect();
    let shares = compute_shares(&hosts);
    let smallest = shares.iter().copied().fold(1.0, f64::min);
    let scale =
        ((smallest * MIN_SIZE.get_number(&context.choice)).ceil() / smallest).min(MAX_SIZE.get_number(&context.choice));
    let (mut target, mut assigned_count) = (0.0, 0);
    let points = shares.iter().map(|share| {
        target += scale * share;
        let earlier = std::mem::replace(&mut assigned_count, f64::ceil(target) as u32);
        assigned_count - earlier
    });
    hosts.into_iter().zip(points).collect()
}

impl Partitioner for EnvoyRing {
    fn validate_options(&self, choice: &SchemeChoice) -> Result<()> {
        match [MIN_SIZE, MAX_SIZE].map(|option| option.get_number(choice) as u64) {
            [min, max] if min <= max => Ok(()),
            [min, max] => Err(error!("envoy-ring-sizes", min = min, max = max).in_field(MAX_SIZE.name)),
        }
    }

    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries: u64 = count_points(context).iter().map(|&(_, points)| u64::from(points)).sum();
        Ok(CostEstimate { entries, entry_bytes: 24, build_nanos: entries * 60, key_nanos: 20 })
    }

    fn space(&self, _: &SchemeChoice) -> Space {
        SPACE
    }

    fn hasher(&self, _: &SchemeContext) -> Hasher {
        Hasher::new("envoy", |bytes| xxh64(bytes, 0))
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let hasher = self.hasher(context);
        let (mut label, mut positions, mut points) = (Label::new("{node}_{i}"), Vec::new(), Vec::new());
        for (member, count) in count_points(context) {
            positions.resize(count as usize, 0);
            hasher.hash_numbered(label.set_node_name(&member.node.name).seek(0), &mut positions);
            points.extend(positions.iter().zip(1..).map(|(&position, number)| Point {
                position,
                owner: member.id,
                number,
            }));
        }
        Ok(TokenRing::new(SPACE, &points).into())
    }
}

impl Explainer for EnvoyRing {
    fn collect_notes(&self, timeline: &Timeline, before: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let mut notes = vec![note!(EnvoyRingAssumes, "envoy-ring-assumes")];
        let portless = timeline.after.members.iter().find(|member| address::split(&member.node.name).1.is_none());
        notes.extend(portless.map(|member| note!(EnvoyRingNoPort, "envoy-ring-no-port", name = member.node.name)));
        notes.extend(collect_rescaling_notes(
            timeline,
            BeforeAfter { before: &before.context, after: &after.context }.map(count_points),
        ));
        notes.extend(is_panic_mode(&timeline.after).then(|| note!(EnvoyRingPanic, "envoy-ring-panic")));
        notes
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        (point.position, format!("{}_{}", context.name(point.owner), point.number.saturating_sub(1)))
    }

    fn explain(&self, placed: &PlacedState, key: &str, position: u64) -> Vec<Message> {
        explain_ring_lookup(self, placed, "XXH64", key.as_bytes(), position)
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        create_ring_chain(self, input, [msg!("stage-hash"), msg!("stage-next-point"), msg!("stage-host")])
    }
}
