//! The ring with a cap on each node, from Mirrokni, Thorup and Zadimoghaddam, "Consistent hashing with bounded
//! loads" (2018).

use super::ring;
use crate::i18n::Message;
use crate::i18n::number::format_integer;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{MAX_BARS, create_walk, sample_points, truncate_key};
use crate::placement::diagram::{Bar, Diagram, Drawing};
use crate::placement::{
    Allowed, CostEstimate, DiagramInput, Explainer, Hasher, KeyLookup, OwnerOnly, Partitioner, PlacedState, Placement,
    Point, Scheme, SchemeContext, SchemeInfo, SchemeNote, SchemeOption, Space, TokenRing,
};
use crate::scenario::{Member, NodeId, Timeline, count_ids};
use crate::{Result, msg, note, t};
use std::cell::{Cell, OnceCell};
use std::cmp::Reverse;
use std::rc::Rc;

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "bounded-loads",
        options: &[FACTOR],
        capabilities: &[Weights, VirtualNodes, FixedPositions, Direction, ScenarioHash, AnyRemoval, KeyOrder],
        lookup: "O(log P)",
        title: |locale| t!(locale, "bounded-loads-title"),
        name: |locale| t!(locale, "bounded-loads-name"),
        capitalized_name: |locale| t!(locale, "bounded-loads-capitalized-name"),
        description: |locale| t!(locale, "bounded-loads-description"),
        space_label: |locale| t!(locale, "bounded-loads-space"),
        nodes_label: |locale| t!(locale, "bounded-loads-nodes"),
    },
    partitioner: &BoundedLoads,
    replication: &OwnerOnly,
    explainer: &BoundedLoads,
};

const FACTOR: SchemeOption = SchemeOption {
    name: "factor",
    label: |locale| t!(locale, "option-factor"),
    allowed: Allowed::Decimal { default: 1.25, min: 1.0, max: 100.0 },
};

/// Tracing looks up only a few keys, and one scan for each costs less than sorting all keys.
const SCANS_BEFORE_SORTING: u32 = 32;

struct BoundedLoads;

/// The scenario's keys, placed one by one in their order.
struct Assignment {
    ring: TokenRing,
    /// At each [`NodeId::index`].
    caps: Vec<u32>,
    loads: Vec<u32>,
    /// For each point index, itself or a later index with only full nodes between them.
    skip_links: Vec<Cell<u32>>,
    /// Whether any node is below its cap, once every key is placed.
    has_capacity: bool,
    positions: Rc<Vec<u64>>,
    /// The index of each key's assigned point.
    point_indexes: Vec<u32>,
    scan_count: Cell<u32>,
    /// The keys' indexes, by position.
    sorted: OnceCell<Vec<u32>>,
}

/// ⌈factor × keys × weight / total weight⌉, in integers: as floats, 1.1 × 100 would round up to 111.
fn compute_caps(context: &SchemeContext, keys: usize) -> Vec<u32> {
    const MILLION: u128 = 1_000_000;
    let millionths = (FACTOR.get_number(&context.choice) * MILLION as f64).round() as u128;
    let weight = |member: &Member| if context.state.settings.vnodes == 0 { 1 } else { u128::from(member.node.weight) };
    let total: u128 = context.state.live().map(weight).sum();
    let mut caps = vec![0; count_ids(context.state.live())];
    for member in context.state.live() {
        let cap = (millionths * keys as u128 * weight(member)).div_ceil(total * MILLION);
        caps[member.id.index()] = cap.try_into().unwrap_or(u32::MAX);
    }
    caps
}

impl Assignment {
    fn new(ring: TokenRing, caps: Vec<u32>, positions: Rc<Vec<u64>>) -> Self {
        let mut assignment = Self {
            loads: vec![0; caps.len()],
            skip_links: (0..ring.len() as u32).map(Cell::new).collect(),
            has_capacity: caps.iter().map(|&cap| u64::from(cap)).sum::<u64>() > positions.len() as u64,
            positions: positions.clone(),
            point_indexes: Vec::with_capacity(positions.len()),
            scan_count: Cell::new(0),
            sorted: OnceCell::new(),
            ring,
            caps,
        };
        if !assignment.ring.is_empty() {
            for &position in positions.iter() {
                let point_index = assignment.find_point_with_capacity(assignment.ring.point_index(position));
                assignment.loads[assignment.ring.point(point_index).owner.index()] += 1;
                assignment.point_indexes.push(point_index as u32);
            }
        }
        assignment
    }

    /// Walks from `point_index` to a node below its cap, which must exist.
    fn find_point_with_capacity(&self, mut point_index: usize) -> usize {
        loop {
            let node = self.ring.point(point_index).owner.index();
            if self.loads[node] < self.caps[node] {
                return point_index;
            }
            // Path halving keeps every key from traversing the same long run of full nodes.
            let skip_link = &self.skip_links[point_index];
            let next = if skip_link.get() as usize == point_index {
                (point_index + 1) % self.ring.len()
            } else {
                skip_link.get() as usize
            };
            skip_link.set(self.skip_links[next].get());
            point_index = skip_link.get() as usize;
        }
    }

    /// The index of the scenario's first key at a position.
    fn find_key_index(&self, position: u64) -> Option<usize> {
        if self.scan_count.get() < SCANS_BEFORE_SORTING {
            self.scan_count.update(|scan_count| scan_count + 1);
            return self.positions.iter().position(|&known| known == position);
        }
        let position_of = |index: &u32| self.positions[*index as usize];
        let sorted = self.sorted.get_or_init(|| {
            let mut indexes: Vec<u32> = (0..self.positions.len() as u32).collect();
            indexes.sort_by_cached_key(position_of);
            indexes
        });
        let found = sorted.get(sorted.partition_point(|index| position_of(index) < position))?;
        (position_of(found) == position).then_some(*found as usize)
    }

    /// Returns a key's assigned point. A key that is not in the scenario is assigned as if it were inserted last.
    fn find_assigned_point(&self, position: u64) -> Point {
        self.ring.point(match self.find_key_index(position) {
            Some(index) => self.point_indexes[index] as usize,
            None if self.has_capacity => self.find_point_with_capacity(self.ring.point_index(position)),
            None => self.ring.point_index(position),
        })
    }

    /// The nodes nearest their caps, in list order.
    fn create_bars(&self, mut nodes: Vec<NodeId>) -> Vec<Bar> {
        let mut by_spare_capacity = nodes.clone();
        by_spare_capacity.sort_by_key(|node| {
            (self.caps[node.index()] - self.loads[node.index()], Reverse(self.loads[node.index()]))
        });
        by_spare_capacity.truncate(MAX_BARS);
        nodes.retain(|node| by_spare_capacity.contains(node));
        let bar = |node: NodeId| {
            let (load, cap) = (self.loads[node.index()], self.caps[node.index()]);
            let text = msg!("bounded-loads-load", load = load, cap = cap);
            Bar { node, value: load.into(), cap: Some(cap.into()), text, bright: load == cap }
        };
        nodes.into_iter().map(bar).collect()
    }
}

impl KeyLookup for Assignment {
    fn owner(&self, position: u64) -> NodeId {
        self.find_assigned_point(position).owner
    }

    fn owners(&self, first: usize, _: &[u64], owners: &mut [NodeId]) {
        for (&point_index, owner) in self.point_indexes.iter().skip(first).zip(owners) {
            *owner = self.ring.point(point_index as usize).owner;
        }
    }
}

impl Partitioner for BoundedLoads {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let ring = ring::SCHEME.partitioner.validate_state(context)?;
        Ok(CostEstimate { key_nanos: ring.key_nanos + 25, ..ring })
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        ring::SCHEME.partitioner.hasher(context)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let positions = context.key_positions();
        let (ring, caps) = (ring::build_ring(&context.state, context.scale), compute_caps(context, positions.len()));
        Ok(Placement::from_lookup(Assignment::new(ring, caps, positions), &context.state, Space::RING))
    }
}

impl Explainer for BoundedLoads {
    fn collect_notes(&self, _: &Timeline, _: &PlacedState, _: &PlacedState) -> Vec<SchemeNote> {
        vec![note!(BoundedLoadsOrder, "bounded-loads-order")]
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        ring::SCHEME.explainer.describe_point(context, point)
    }

    fn explain(&self, placed: &PlacedState, _: &str, position: u64) -> Vec<Message> {
        let Some(assignment) = placed.placement.downcast_lookup::<Assignment>() else { return Vec::new() };
        let (first_point, assigned_point) =
            (assignment.ring.point_for(position), assignment.find_assigned_point(position));
        let label = |at| placed.ruler.format_position(at, 4);
        let (name, cap) =
            (placed.context.name(first_point.owner), format_integer(assignment.caps[first_point.owner.index()].into()));
        let arrival = match assignment.find_key_index(position) {
            Some(index) => msg!("bounded-loads-arrives", number = index + 1, position = label(position)),
            None => msg!("bounded-loads-unlisted", position = label(position)),
        };
        let outcome = match first_point == assigned_point {
            true => msg!("bounded-loads-stays", name = name, cap = cap),
            false => msg!(
                "bounded-loads-overflows",
                name = name,
                cap = cap,
                label = self.describe_point(&placed.context, assigned_point).1,
                position = label(assigned_point.position)
            ),
        };
        vec![arrival, outcome]
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        let Some(assignment) = input.after.placement.downcast_lookup::<Assignment>() else { return Vec::new() };
        let (position, ring) = (input.positions.after, &assignment.ring);
        let (first_point, assigned_point) = (ring.point_for(position), assignment.find_assigned_point(position));
        let overflow = (first_point != assigned_point).then(|| create_walk(ring, position, first_point, false));
        let walks = overflow.into_iter().chain([create_walk(ring, position, assigned_point, true)]).collect();
        let points = sample_points(ring, [first_point, assigned_point].into_iter());
        let is_first_point = first_point == assigned_point;
        let [first_point, assigned_point] = [first_point, assigned_point].map(|point| input.timeline.name(point.owner));
        let nodes = input.timeline.after.live_ids();
        let full_count =
            nodes.iter().filter(|node| assignment.loads[node.index()] == assignment.caps[node.index()]).count();
        vec![
            Diagram {
                caption: msg!("bounded-loads-caps-caption", full = full_count, total = nodes.len()),
                drawing: Drawing::Bars(assignment.create_bars(nodes)),
            },
            Diagram {
                caption: if is_first_point {
                    msg!("bounded-loads-home-caption", key = truncate_key(input.key), first = first_point)
                } else {
                    msg!(
                        "bounded-loads-overflow-caption",
                        key = truncate_key(input.key),
                        first = first_point,
                        owner = assigned_point
                    )
                },
                drawing: Drawing::Walks { points, walks },
            },
        ]
    }
}
