//! Citus's hash-distributed tables: key → PostgreSQL's hash → shard → worker.

mod sql;

use crate::i18n::Message;
use crate::placement::Capability::*;
use crate::placement::common::address;
use crate::placement::common::explanation::{create_chain, describe_hash, point_for, range_around, truncate_key};
use crate::placement::common::key_type::{COLUMN_TYPE, KeyType};
use crate::placement::common::lookup3::Lookup3;
use crate::placement::common::rebalance::{self, RangeError, Rebalancer, Resize};
use crate::placement::common::slots::{self, MAX_CELLS};
use crate::placement::diagram::{Cell, Diagram, Drawing};
use crate::placement::{
    Allowed, Capability, CostEstimate, DiagramInput, Explainer, Hasher, OwnerOnly, Partitioner, PlacedState, Placement,
    Point, RetainedNode, Scheme, SchemeContext, SchemeInfo, SchemeNote, SchemeOption, Space,
};
use crate::scenario::{Change, History, Member, NodeId, SchemeChoice, Timeline};
use crate::{Result, error, msg, note, t};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "citus",
        options: &[SHARDS, COLUMN_TYPE, REMOVAL],
        capabilities: &[AnyRemoval, Shards, ExplicitShards, Capability::History, StoresData, RealSystem],
        lookup: "O(1)",
        title: |locale| t!(locale, "citus-title"),
        name: |locale| t!(locale, "citus-name"),
        capitalized_name: |locale| t!(locale, "citus-name"),
        description: |locale| t!(locale, "citus-description"),
        space_label: |locale| t!(locale, "citus-space"),
        nodes_label: |locale| t!(locale, "citus-nodes"),
    },
    partitioner: &Citus,
    replication: &OwnerOnly,
    explainer: &Citus,
};

const SHARDS: SchemeOption = SchemeOption {
    name: "shards",
    label: |locale| t!(locale, "option-shards"),
    allowed: Allowed::Integer { default: 32, min: 1, max: 64_000 },
};
const SPACE: Space = Space { max: u32::MAX as u64, signed: true };
const REMOVAL: SchemeOption = SchemeOption {
    name: "removal",
    label: |locale| t!(locale, "option-removal"),
    allowed: Allowed::Enum(&["rebalance", "drain"]),
};

struct Citus;

/// PostgreSQL's `hash_any`. It is of the lookup3 family, but starts and ends differently from any library's.
fn hash_any(bytes: &[u8]) -> u32 {
    let (blocks, tail) = bytes.as_chunks();
    Lookup3::new(0x9E37_79B9_u32.wrapping_add(bytes.len() as u32).wrapping_add(3_923_095), blocks).finish(tail, 8)
}

/// The bytes that `hashint4` and `hashint8` hash, given an integer in network byte order. A bigint's halves are folded
/// into one word, so that it hashes like an equal int.
fn fold_integer(bytes: &[u8]) -> [u8; 4] {
    let sign = bytes.first().map_or(0, |byte| i64::from(byte.cast_signed() >> 7));
    let number = bytes.iter().fold(sign, |number, &byte| number << 8 | i64::from(byte));
    (number as u32 ^ ((number >> 32) ^ sign) as u32).to_le_bytes()
}

/// Whether a step runs the rebalancer. Draining a worker does not.
fn needs_rebalance(resize: &Resize, drains: bool) -> bool {
    resize.is_rebalance_requested || !resize.added.is_empty() || !(drains || resize.removed.is_empty())
}

fn compute_position(bytes: &[u8]) -> u64 {
    (hash_any(bytes) ^ 1 << 31).into()
}

/// `create_distributed_table`, `citus_drain_node` and the `by_shard_count` rebalancer.
struct Coordinator {
    shards: usize,
    drains: bool,
    /// Tracks only the first shard, since whether a step is valid does not depend on the shard count.
    is_dry_run: bool,
}

impl Coordinator {
    fn new(choice: &SchemeChoice) -> Self {
        Self { shards: SHARDS.get_number(choice) as usize, drains: REMOVAL.is(choice, "drain"), is_dry_run: false }
    }

    fn read_explicit_shards(&self, members: &[Member]) -> Result<Vec<NodeId>> {
        let max = (self.shards - 1).to_string();
        rebalance::table_from_ranges(members, self.shards, |node| &node.shards).map_err(|cause| match cause {
            RangeError::Invalid { name, first, last } => {
                error!("citus-bad-range", name = name, first = first.to_string(), last = last.to_string(), max = max)
            }
            RangeError::Duplicate { name, index } => {
                error!("citus-duplicate-shard", shard = index.to_string(), name = name)
            }
            RangeError::Unowned { index } => error!("citus-shard-unowned", shard = index.to_string(), max = max),
        })
    }
}

impl Rebalancer for Coordinator {
    fn create(&self, members: &[Member]) -> Result<Vec<NodeId>> {
        let length = if self.is_dry_run { 1 } else { self.shards };
        if members.iter().any(|member| !member.node.shards.is_empty()) {
            let mut table = self.read_explicit_shards(members)?;
            table.truncate(length);
            return Ok(table);
        }
        let mut workers: Vec<&Member> = members.iter().collect();
        workers.sort_by_cached_key(|member| {
            let (host, port) = address::split(&member.node.name);
            (host, port.unwrap_or(sql::DEFAULT_PORT))
        });
        Ok(workers.iter().map(|member| member.id).cycle().take(length).collect())
    }

    fn rebalance(&self, table: &mut [NodeId], resize: &Resize) -> Result<()> {
        if let Some(added_member) = resize.added.iter().find(|member| !member.node.shards.is_empty()) {
            return Err(error!("citus-joins-empty", name = added_member.node.name));
        }
        // `citus_drain_node` sees only the drained worker's shards, so it assigns them round-robin.
        for removed in resize.removed.iter().filter(|_| self.drains) {
            let shards = table.iter_mut().filter(|owner| **owner == removed.id);
            shards.zip(resize.members.iter().cycle()).for_each(|(owner, worker)| *owner = worker.id);
        }
        if !needs_rebalance(resize, self.drains) {
            return Ok(());
        }
        let mut index_of = vec![None; resize.id_count()];
        resize.members.iter().enumerate().for_each(|(index, member)| index_of[member.id.index()] = Some(index));
        let (mut shards_by_worker, mut drained) = (vec![BinaryHeap::new(); resize.members.len()], Vec::new());
        for (shard, owner) in table.iter().enumerate() {
            match index_of[owner.index()] {
                Some(worker) => shards_by_worker[worker].push(Reverse(shard)),
                None => drained.push(shard),
            }
        }
        // The first is the least loaded and earliest added worker, and the last the most loaded and latest added.
        let mut by_load: BTreeSet<(usize, usize)> = shards_by_worker.iter().map(BinaryHeap::len).zip(0..).collect();
        let mut drained = drained.into_iter();
        while let (Some(&(min, target)), Some(&(max, source))) = (by_load.first(), by_load.last()) {
            let shard = drained.next().or_else(|| {
                let Reverse(shard) = (max > min + 1).then(|| shards_by_worker[source].pop())??;
                by_load.pop_last();
                by_load.insert((max - 1, source));
                Some(shard)
            });
            let Some(shard) = shard else { break };
            by_load.pop_first();
            by_load.insert((min + 1, target));
            shards_by_worker[target].push(Reverse(shard));
            table[shard] = resize.members[target].id;
        }
        Ok(())
    }
}

impl Partitioner for Citus {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries = SHARDS.get_number(&context.choice) as u64;
        Ok(CostEstimate {
            entries,
            entry_bytes: 4,
            build_nanos: rebalance::estimate_replay_nanos(context, entries),
            key_nanos: 25,
        })
    }

    fn validate_history(&self, history: &History, choice: &SchemeChoice) -> Result<()> {
        rebalance::replay_table(&Coordinator { is_dry_run: true, ..Coordinator::new(choice) }, history).map(drop)
    }

    fn persist_state(&self, context: &SchemeContext, nodes: &mut [RetainedNode]) -> Result<()> {
        rebalance::persist_table(&Coordinator::new(&context.choice), context, nodes, |node| &mut node.shards)
    }

    fn space(&self, _: &SchemeChoice) -> Space {
        SPACE
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        match KeyType::from_choice(&context.choice) {
            key_type if key_type.is_integer() => {
                key_type.create_hasher("postgres", |bytes| compute_position(&fold_integer(bytes)))
            }
            key_type => key_type.create_hasher("postgres", compute_position),
        }
    }

    fn prepare_choice(&self, choice: &mut SchemeChoice) {
        choice.options.insert(REMOVAL.name.to_owned(), "drain".into());
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        Ok(slots::build_placement(
            SPACE,
            &rebalance::replay_table(&Coordinator::new(&context.choice), &context.history)?,
        ))
    }
}

impl Explainer for Citus {
    fn collect_notes(&self, timeline: &Timeline, _: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let context = &after.context;
        let (shards, workers) = (SHARDS.get_number(&context.choice) as u64, timeline.after.members.len() as u64);
        let mut notes = vec![note!(CitusRebalancer, "citus-rebalancer")];
        let has_removal = context.history.changes().any(|change| matches!(change, Change::Remove(_)));
        notes.extend(has_removal.then(|| match REMOVAL.is(&context.choice, "drain") {
            true => note!(CitusRemovalUnchecked, "citus-removal-drain"),
            false => note!(CitusRemovalUnchecked, "citus-removal-rebalance"),
        }));
        notes.extend(KeyType::from_choice(&context.choice).create_note());
        notes.extend(
            (workers > shards).then(|| note!(CitusFewShards, "citus-few-shards", workers = workers, shards = shards)),
        );
        notes.extend(context.state.find_failed().map(|node| note!(CitusDown, "citus-down", name = node.name)));
        notes
    }

    fn write_commands(&self, timeline: &Timeline, after: &SchemeContext) -> Option<Result<String>> {
        let coordinator = Coordinator { is_dry_run: true, ..Coordinator::new(&after.choice) };
        Some(sql::write_script(&coordinator, timeline, &after.history, coordinator.drains))
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        (point.position, format!("{} [{}]", context.name(point.owner), point.number))
    }

    fn explain(&self, placed: &PlacedState, key: &str, position: u64) -> Vec<Message> {
        let label = |position| placed.ruler.format_position(position, 0);
        let key_type = KeyType::from_choice(&placed.context.choice);
        let bytes = key_type.serialize(key);
        let hashed = match key_type {
            KeyType::Bigint => describe_hash("hashint8", &fold_integer(&bytes), &label(position)),
            KeyType::Int => describe_hash("hashint4", &fold_integer(&bytes), &label(position)),
            KeyType::Uuid => describe_hash("uuid_hash", &bytes, &label(position)),
            KeyType::Text | KeyType::Ip => describe_hash("hashtext", &bytes, &label(position)),
        };
        let shard = point_for(placed, position);
        let first = u64::from(shard.number) * ((SPACE.max + 1) / SHARDS.get_number(&placed.context.choice) as u64);
        let owner = placed.context.name(shard.owner);
        vec![
            hashed,
            msg!(
                "citus-shard",
                shard = shard.number.to_string(),
                first = label(first),
                last = label(shard.position),
                owner = owner
            ),
        ]
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        let Some(shards) = input.after.placement.ranges() else { return Vec::new() };
        let position = input.positions.after;
        let found = shards.point_index(position);
        let hash = input.after.ruler.format_position(position, 0);
        let path = create_chain(
            input,
            vec![(msg!("stage-hash"), hash), (msg!("stage-shard"), found.to_string())],
            msg!("stage-worker"),
        );

        let moved =
            |shard: usize| input.before.placement.owner(shards.point(shard).position) != shards.point(shard).owner;
        let moves = (0..shards.len()).filter(|&shard| moved(shard)).count();
        let cell = |shard| Cell {
            bright: moves == 0 || moved(shard),
            outlined: shard == found,
            ..slots::create_cell(shard, shards.point(shard).owner)
        };
        let cells = range_around(found, shards.len(), MAX_CELLS).map(cell).collect();
        let caption = if moves == 0 {
            msg!("citus-shards-caption", count = shards.len(), key = truncate_key(input.key))
        } else {
            msg!("citus-moves-caption", count = shards.len(), key = truncate_key(input.key), moved = moves)
        };
        vec![path, Diagram { caption, drawing: Drawing::Grid(cells) }]
    }
}
