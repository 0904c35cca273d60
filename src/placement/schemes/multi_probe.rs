//! Multi-probe hashing, from Appleton and O'Reilly, "Multi-probe consistent hashing" (2015).

use super::ring;
use crate::i18n::Message;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{create_walk, sample_points, truncate_key};
use crate::placement::common::splitmix64::splitmix64;
use crate::placement::diagram::{Diagram, Drawing};
use crate::placement::{
    Allowed, CostEstimate, DiagramInput, Explainer, Hasher, KeyLookup, OwnerOnly, Partitioner, PlacedState, Placement,
    Point, Scheme, SchemeContext, SchemeInfo, SchemeOption, Space, TokenRing,
};
use crate::scenario::{ClusterState, NodeId};
use crate::{Result, msg, t};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "multi-probe",
        options: &[PROBES],
        capabilities: &[FixedPositions, Direction, ScenarioHash, AnyRemoval],
        lookup: "O(K log N)",
        title: |locale| t!(locale, "multi-probe-title"),
        name: |locale| t!(locale, "multi-probe-name"),
        capitalized_name: |locale| t!(locale, "multi-probe-capitalized-name"),
        description: |locale| t!(locale, "multi-probe-description"),
        space_label: |locale| t!(locale, "multi-probe-space"),
        nodes_label: |locale| t!(locale, "multi-probe-nodes"),
    },
    partitioner: &MultiProbe,
    replication: &OwnerOnly,
    explainer: &MultiProbe,
};

const PROBES: SchemeOption = SchemeOption {
    name: "probes",
    label: |locale| t!(locale, "option-probes"),
    allowed: Allowed::Integer { default: 21, min: 1, max: 1_000 },
};

struct MultiProbe;

struct MultiProbeLookup {
    ring: TokenRing,
    probes: u64,
}

impl MultiProbeLookup {
    /// Returns a probe's position and its successor point. Probe 0 is the key's own position.
    #[inline(always)]
    fn probe(&self, position: u64, number: u64) -> (u64, Point) {
        let start = if number == 0 { position } else { splitmix64(position, number) & Space::RING.max };
        (start, self.ring.point_for(start))
    }

    /// The number of the probe with the shortest walk: ties go to the lowest number.
    #[inline(always)]
    fn find_closest_probe(&self, position: u64) -> u64 {
        // With the probe number in the low bits, one branchless comparison orders by distance and then by number.
        let ranked = |number| {
            let (start, point) = self.probe(position, number);
            self.ring.distance(start, point) << 32 | number
        };
        (0..self.probes).map(ranked).fold(u64::MAX, u64::min) & u64::from(u32::MAX)
    }
}

impl KeyLookup for MultiProbeLookup {
    fn owner(&self, position: u64) -> NodeId {
        self.probe(position, self.find_closest_probe(position)).1.owner
    }
}

impl Partitioner for MultiProbe {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries = context.state.members.iter().map(|member| member.node.point_count(0)).sum();
        Ok(CostEstimate {
            entries,
            entry_bytes: 8,
            build_nanos: entries * 150,
            key_nanos: 8 * PROBES.get_number(&context.choice) as u64,
        })
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        ring::SCHEME.partitioner.hasher(context)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let mut state = ClusterState::clone(&context.state);
        state.settings.vnodes = 0;
        let lookup = MultiProbeLookup {
            ring: ring::build_ring(&state, context.scale),
            probes: PROBES.get_number(&context.choice) as u64,
        };
        Ok(Placement::from_lookup(lookup, &context.state, Space::RING))
    }
}

impl Explainer for MultiProbe {
    fn explain(&self, placed: &PlacedState, _: &str, position: u64) -> Vec<Message> {
        let Some(lookup) = placed.placement.downcast_lookup::<MultiProbeLookup>() else { return Vec::new() };
        let closest = lookup.find_closest_probe(position);
        let (start, point) = lookup.probe(position, closest);
        let [position, start, end] = [position, start, point.position].map(|at| placed.ruler.format_position(at, 4));
        let owner = placed.context.name(point.owner);
        vec![
            msg!("position-is", position = position),
            msg!(
                "multi-probe-closest",
                probe = closest + 1,
                count = lookup.probes,
                start = start,
                owner = owner,
                end = end
            ),
        ]
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        let Some(lookup) = input.after.placement.downcast_lookup::<MultiProbeLookup>() else { return Vec::new() };
        let (position, ring) = (input.positions.after, &lookup.ring);
        let closest = lookup.find_closest_probe(position);
        let probes = (0..lookup.probes).map(|number| (lookup.probe(position, number), number == closest));
        let points = sample_points(ring, probes.clone().map(|((_, point), _)| point));
        let walks = probes.map(|((start, point), bright)| create_walk(ring, start, point, bright)).collect();
        let caption = msg!("multi-probe-caption", count = lookup.probes, key = truncate_key(input.key));
        vec![Diagram { caption, drawing: Drawing::Walks { points, walks } }]
    }
}
