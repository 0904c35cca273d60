//! Maglev hashing, from Eisenbud et al., "Maglev: a fast and reliable software network load balancer" (2016),
//! with the hashes, order and weights of Envoy's `MAGLEV`.

use crate::i18n::Message;
use crate::i18n::number::format_integer;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{describe_hash, truncate_key};
use crate::placement::common::shares::{compute_shares, sum_weights};
use crate::placement::common::slots::{self, MAX_CELLS};
use crate::placement::diagram::{Cell, Diagram, Drawing};
use crate::placement::{
    Allowed, CostEstimate, DiagramInput, Explainer, Hasher, OwnerOnly, Partitioner, PlacedState, Placement, Scheme,
    SchemeContext, SchemeInfo, SchemeNote, SchemeOption, Space,
};
use crate::scenario::{ClusterState, Member, NodeId, SchemeChoice, Timeline, limits};
use crate::{Result, error, msg, note, t};
use xxhash_rust::xxh64::xxh64;

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "maglev",
        options: &[SIZE],
        capabilities: &[Weights, Shards, AnyRemoval],
        lookup: "O(1)",
        title: |locale| t!(locale, "maglev-title"),
        name: |locale| t!(locale, "maglev-name"),
        capitalized_name: |locale| t!(locale, "maglev-name"),
        description: |locale| t!(locale, "maglev-description"),
        space_label: |locale| t!(locale, "maglev-space"),
        nodes_label: |locale| t!(locale, "maglev-nodes"),
    },
    partitioner: &Maglev,
    replication: &OwnerOnly,
    explainer: &Maglev,
};

const SIZE: SchemeOption = SchemeOption {
    name: "size",
    label: |locale| t!(locale, "option-size"),
    allowed: Allowed::Integer { default: 65_537, min: 2, max: limits::POINTS.max as u32 },
};

struct Maglev;

/// A node's parameters for populating the table.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    pub node: NodeId,
    /// The first preferred slot. Each further preference is `skip` slots later, modulo the table size.
    pub offset: u32,
    pub skip: u32,
    pub share: f64,
}

/// Populates the table by letting the backends claim slots in turn. `size` is a prime, and every `skip` is below it.
pub fn populate_table(size: u32, backends: &[Backend], mut claim: impl FnMut(usize, NodeId)) {
    let max_share = backends.iter().map(|backend| backend.share).fold(0.0, f64::max);
    // Each backend's next preference, and the threshold that its share must reach for another turn.
    let mut progress: Vec<(u32, f64)> = backends.iter().map(|backend| (backend.offset, 0.0)).collect();
    let mut is_claimed = vec![false; size as usize];
    let mut empty_count = if backends.is_empty() { 0 } else { size };
    let mut round = 0.0;
    while empty_count > 0 {
        round += 1.0;
        for (backend, (preference, threshold)) in backends.iter().zip(&mut progress) {
            if empty_count == 0 || round * backend.share < *threshold {
                continue;
            }
            *threshold += max_share;
            let mut slot = *preference;
            while is_claimed[slot as usize] {
                slot += backend.skip;
                slot = slot.min(slot.wrapping_sub(size));
            }
            (is_claimed[slot as usize], *preference) = (true, slot);
            empty_count -= 1;
            claim(slot as usize, backend.node);
        }
    }
}

fn create_backends(state: &ClusterState, size: u32) -> Vec<Backend> {
    let mut members: Vec<&Member> = state.live().collect();
    members.sort_unstable_by_key(|member| &member.node.name);
    let backend = |(member, share): (&&Member, f64)| {
        let hash = |seed, modulus: u32| (xxh64(member.node.name.as_bytes(), seed) % u64::from(modulus)) as u32;
        Backend { node: member.id, offset: hash(0, size), skip: hash(1, size - 1) + 1, share }
    };
    members.iter().zip(compute_shares(&members)).map(backend).collect()
}

fn build_table(state: &ClusterState, size: u32) -> Vec<NodeId> {
    let mut table = vec![NodeId::NONE; size as usize];
    populate_table(size, &create_backends(state, size), |slot, node| table[slot] = node);
    table
}

fn get_table_size(choice: &SchemeChoice) -> u32 {
    SIZE.get_number(choice) as u32
}

fn is_prime(number: u32) -> bool {
    (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

fn find_prime_at_most(max: u32) -> u32 {
    (2..=max).rfind(|&number| is_prime(number)).unwrap_or(2)
}

impl Partitioner for Maglev {
    fn validate_options(&self, choice: &SchemeChoice) -> Result<()> {
        match get_table_size(choice) {
            size if is_prime(size) => Ok(()),
            size => {
                Err(error!("maglev-not-prime", size = size.to_string(), prime = find_prime_at_most(size).to_string())
                    .in_field(SIZE.name))
            }
        }
    }

    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries = u64::from(get_table_size(&context.choice));
        let live: Vec<&Member> = context.state.live().collect();
        let max_weight = live.iter().map(|member| u64::from(member.node.weight)).max().unwrap_or(0);
        // Low-weight nodes are visited in every round, although they skip most rounds.
        let visits_per_slot = max_weight * live.len() as u64 / sum_weights(&live).max(1);
        Ok(CostEstimate { entries, entry_bytes: 4, build_nanos: entries * (70 + 2 * visits_per_slot), key_nanos: 25 })
    }

    fn space(&self, choice: &SchemeChoice) -> Space {
        Space::unsigned(u64::from(get_table_size(choice)) - 1)
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        let size = u64::from(get_table_size(&context.choice));
        Hasher::new(format!("xxh64 % {size}"), move |key| xxh64(key, 0) % size)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let has_live_node = context.state.live().next().is_some();
        let table =
            if has_live_node { build_table(&context.state, get_table_size(&context.choice)) } else { Vec::new() };
        Ok(slots::build_placement(self.space(&context.choice), &table))
    }
}

impl Explainer for Maglev {
    fn collect_notes(&self, timeline: &Timeline, _: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let (size, nodes) = (u64::from(get_table_size(&after.context.choice)), timeline.after.live().count() as u64);
        let too_many_nodes =
            (nodes > size).then(|| note!(MaglevCrowded, "maglev-crowded", nodes = nodes, slots = size));
        let rebuilt =
            (timeline.before.members != timeline.after.members).then(|| note!(MaglevRebuilt, "maglev-rebuilt"));
        rebuilt.into_iter().chain(too_many_nodes).collect()
    }

    fn explain(&self, placed: &PlacedState, key: &str, slot: u64) -> Vec<Message> {
        let (hash, size) =
            (format_integer(xxh64(key.as_bytes(), 0)), format_integer(get_table_size(&placed.context.choice).into()));
        let owner = placed.context.name(placed.placement.owner(slot));
        vec![
            describe_hash("XXH64", key.as_bytes(), &hash),
            msg!("maglev-slot", size = size, slot = slot, owner = owner),
        ]
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        let Timeline { before, after, .. } = input.timeline;
        let actual_size = get_table_size(&input.after.context.choice);
        // A table too large to draw is replaced by one with a few slots per node.
        let preferred_size = (8 * before.members.len().max(after.members.len())).clamp(32, MAX_CELLS);
        let size =
            if actual_size as usize <= MAX_CELLS { actual_size } else { find_prime_at_most(preferred_size as u32) };

        let mut filling = vec![slots::create_cell(0, NodeId::NONE); size as usize];
        let (key_slot, mut turn) = ((xxh64(input.key.as_bytes(), 0) % u64::from(size)) as usize, 0.0);
        populate_table(size, &create_backends(after, size), |slot, node| {
            filling[slot] =
                Cell { filled_at: turn / size as f32, outlined: slot == key_slot, ..slots::create_cell(slot, node) };
            turn += 1.0;
        });
        let change = create_change_diagram(input.timeline, &build_table(before, size), &filling);
        let caption = if size == actual_size {
            msg!("maglev-fill-caption", size = size, key = truncate_key(input.key))
        } else {
            msg!("maglev-small-fill-caption", size = size, key = truncate_key(input.key), real_size = actual_size)
        };
        [Diagram { caption, drawing: Drawing::Grid(filling) }].into_iter().chain(change).collect()
    }
}

/// Highlights the slots that changed owner, and outlines those that moved between unchanged nodes.
fn create_change_diagram(timeline: &Timeline, before: &[NodeId], after: &[Cell]) -> Option<Diagram> {
    let cell = |(slot, (&from, to)): (usize, (&NodeId, &Cell))| {
        let bright = from != to.node;
        Cell {
            bright,
            outlined: bright && !timeline.is_changed(from) && !timeline.is_changed(to.node),
            ..slots::create_cell(slot, to.node)
        }
    };
    let cells: Vec<Cell> = before.iter().zip(after).enumerate().map(cell).collect();
    let moved = cells.iter().filter(|cell| cell.bright).count();
    let needless = cells.iter().filter(|cell| cell.outlined).count();
    let caption = msg!("maglev-change-caption", moved = moved, total = cells.len(), needless = needless);
    (moved > 0).then_some(Diagram { caption, drawing: Drawing::Grid(cells) })
}
