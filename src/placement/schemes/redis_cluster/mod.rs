//! Redis Cluster: key → one of 16,384 slots → master, with the slots assigned as `redis-cli --cluster` does.

mod commands;

use crate::i18n::Message;
use crate::i18n::number::format_integer;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{create_chain, describe_hash, truncate_key};
use crate::placement::common::rebalance::{self, RangeError, Rebalancer, Resize};
use crate::placement::common::{address, hash_tag, slots};
use crate::placement::diagram::Diagram;
use crate::placement::{
    Allowed, Capability, CostEstimate, DiagramInput, Explainer, Hasher, OwnerOnly, Partitioner, PlacedState, Placement,
    Point, RetainedNode, Scheme, SchemeContext, SchemeInfo, SchemeNote, SchemeOption, Space,
};
use crate::scenario::{History, Keys, Member, NodeId, SchemeChoice, Timeline};
use crate::{Hint, Result, error, msg, note, t};
use crc::{CRC_16_XMODEM, Crc};
use rustc_hash::FxHashMap;

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "redis-cluster",
        options: &[ORDER],
        capabilities: &[Slots, AnyRemoval, Shards, Capability::History, StoresData, RealSystem],
        lookup: "O(1)",
        title: |locale| t!(locale, "redis-cluster-title"),
        name: |locale| t!(locale, "redis-cluster-name"),
        capitalized_name: |locale| t!(locale, "redis-cluster-name"),
        description: |locale| t!(locale, "redis-cluster-description"),
        space_label: |locale| t!(locale, "redis-cluster-space"),
        nodes_label: |locale| t!(locale, "redis-cluster-nodes"),
    },
    partitioner: &RedisCluster,
    replication: &OwnerOnly,
    explainer: &RedisCluster,
};

/// The order of `CLUSTER NODES`, which breaks the rebalancer's ties and differs from cluster to cluster.
const ORDER: SchemeOption = SchemeOption {
    name: "order",
    label: |locale| t!(locale, "option-order"),
    allowed: Allowed::Enum(&["unknown", "listed"]),
};

const SLOT_COUNT: usize = 16_384;
const SPACE: Space = Space::unsigned(SLOT_COUNT as u64 - 1);
const MIN_MASTERS: usize = 3;

/// `redis-cli` does not rebalance while every master is within this many percent of its fair share.
const THRESHOLD_PERCENT: f64 = 2.0;

static CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_XMODEM);

struct RedisCluster;

fn find_hash_tag(key: &[u8]) -> Option<&[u8]> {
    hash_tag::find(key, *b"{}")
}

fn compute_slot(key: &[u8]) -> u64 {
    u64::from(CRC.checksum(find_hash_tag(key).unwrap_or(key))) % SLOT_COUNT as u64
}

struct RedisCli {
    order_is_listed: bool,
}

impl RedisCli {
    fn new(choice: &SchemeChoice) -> Self {
        Self { order_is_listed: ORDER.is(choice, "listed") }
    }
}

impl Rebalancer for RedisCli {
    fn create(&self, members: &[Member]) -> Result<Vec<NodeId>> {
        if members.iter().all(|member| member.node.slots.is_empty()) {
            Ok(split_evenly(members))
        } else {
            read_explicit_slots(members)
        }
    }

    fn rebalance(&self, table: &mut [NodeId], resize: &Resize) -> Result<()> {
        if resize.edits_slots {
            table.copy_from_slice(&read_explicit_slots(resize.members)?);
            return Ok(());
        }
        if let Some(added_member) = resize.added.iter().find(|member| !member.node.slots.is_empty()) {
            return Err(error!("redis-cluster-joins-empty", name = added_member.node.name));
        }
        let mut slot_counts = vec![0; resize.id_count()];
        table.iter().for_each(|owner| slot_counts[owner.index()] += 1);
        let master = |member: &Member, target_slot_count| Master {
            id: member.id,
            slot_count: slot_counts[member.id.index()],
            target_slot_count,
        };
        let target_slot_count = (SLOT_COUNT / resize.members.len()) as i32;
        let mut masters: Vec<Master> = resize.members.iter().map(|member| master(member, target_slot_count)).collect();
        // A master leaves by being rebalanced with weight 0, unless it is empty already.
        masters.extend(resize.removed.iter().map(|member| master(member, 0)).filter(|master| master.slot_count > 0));
        let removes_only_empty_masters =
            !resize.is_rebalance_requested && resize.added.is_empty() && masters.len() == resize.members.len();
        if removes_only_empty_masters || !masters.iter().any(Master::is_unbalanced) {
            return Ok(());
        }
        let result = compute_rebalance(table, &masters, slot_counts.len());
        // Reversing the list reverses every tie-break, so if that changes nothing, no order does.
        masters.reverse();
        if !self.order_is_listed && result != compute_rebalance(table, &masters, slot_counts.len()) {
            let hint = Hint::SchemeOption { name: ORDER.name.to_owned(), value: "listed".to_owned() };
            return Err(error!("redis-cluster-order-unknown").with_hint(hint));
        }
        table.copy_from_slice(&result);
        Ok(())
    }
}

/// `redis-cli --cluster create`. It takes one master from each host in turn, and sums in 32-bit floats.
fn split_evenly(members: &[Member]) -> Vec<NodeId> {
    let mut hosts = FxHashMap::default();
    let mut turns = Vec::new();
    for member in members {
        let host_count = hosts.len();
        let (round, host) = hosts.entry(address::split(&member.node.name).0).or_insert((0, host_count));
        turns.push((*round, *host, member.id));
        *round += 1;
    }
    turns.sort_unstable();
    let (step, mut total) = (SLOT_COUNT as f32 / members.len() as f32, 0.0_f32);
    let mut table = Vec::with_capacity(SLOT_COUNT);
    for (index, &(.., master)) in turns.iter().enumerate() {
        total += step;
        let end = if index + 1 == turns.len() { SLOT_COUNT } else { (total - 1.0).round() as usize + 1 };
        table.resize(end.min(SLOT_COUNT), master);
    }
    table
}

fn read_explicit_slots(members: &[Member]) -> Result<Vec<NodeId>> {
    rebalance::table_from_ranges(members, SLOT_COUNT, |node| &node.slots).map_err(|cause| match cause {
        RangeError::Invalid { name, first, last } => {
            error!("redis-cluster-bad-range", name = name, first = first.to_string(), last = last.to_string())
        }
        RangeError::Duplicate { name, index } => {
            error!("redis-cluster-duplicate-slot", slot = index.to_string(), name = name)
        }
        RangeError::Unowned { index } => error!("redis-cluster-slot-unowned", slot = index.to_string()),
    })
}

struct Master {
    id: NodeId,
    slot_count: i32,
    target_slot_count: i32,
}

impl Master {
    fn is_unbalanced(&self) -> bool {
        match self.slot_count {
            0 => self.target_slot_count > 1,
            slot_count => {
                (100.0 - 100.0 * f64::from(self.target_slot_count) / f64::from(slot_count)).abs() > THRESHOLD_PERCENT
            }
        }
    }
}

/// `redis-cli --cluster rebalance --cluster-use-empty-masters`, for masters listed in this order.
fn compute_rebalance(table: &[NodeId], masters: &[Master], id_count: usize) -> Vec<NodeId> {
    let mut surpluses: Vec<(i32, NodeId)> =
        masters.iter().map(|master| (master.slot_count - master.target_slot_count, master.id)).collect();
    // The remainder slots go round-robin to the masters without a surplus.
    let remainder: i32 = surpluses.iter().map(|(surplus, _)| surplus).sum();
    let targets: Vec<usize> = (0..surpluses.len()).filter(|&index| surpluses[index].0 <= 0).collect();
    targets.iter().cycle().take(remainder as usize).for_each(|&index| surpluses[index].0 -= 1);
    surpluses.sort_by_key(|&(surplus, _)| surplus);

    // The master with the largest deficit is served first, from the lowest slots of the one with the largest surplus.
    let slot_targets: Vec<NodeId> = surpluses.iter().flat_map(|&(surplus, id)| (surplus..0).map(move |_| id)).collect();
    let (mut transfers, mut unassigned_targets) = (vec![[].iter(); id_count], &slot_targets[..]);
    for &(surplus, source) in surpluses.iter().rev().take_while(|(surplus, _)| *surplus > 0) {
        transfers[source.index()] = unassigned_targets.split_off(..surplus as usize).unwrap_or_default().iter();
    }
    table.iter().map(|owner| *transfers[owner.index()].next().unwrap_or(owner)).collect()
}

/// A key of the scenario that has a hash tag, and the tag.
fn find_tagged_key(keys: &Keys) -> Option<(String, String)> {
    let tagged =
        |key: &str| Some((truncate_key(key), truncate_key(&String::from_utf8_lossy(find_hash_tag(key.as_bytes())?))));
    match keys {
        Keys::Generated { pattern, .. } => tagged(&pattern.replace("{i}", "1")),
        Keys::Listed { list } => list.iter().find_map(|key| tagged(key.name())),
        Keys::Private { .. } => None,
    }
}

impl Partitioner for RedisCluster {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries = SLOT_COUNT as u64;
        Ok(CostEstimate {
            entries,
            entry_bytes: 2,
            build_nanos: rebalance::estimate_replay_nanos(context, entries),
            key_nanos: 35,
        })
    }

    fn validate_history(&self, history: &History, choice: &SchemeChoice) -> Result<()> {
        rebalance::replay_table(&RedisCli::new(choice), history).map(drop)
    }

    fn space(&self, _: &SchemeChoice) -> Space {
        SPACE
    }

    fn hasher(&self, _: &SchemeContext) -> Hasher {
        Hasher::new("redis", compute_slot)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        Ok(slots::build_placement(SPACE, &rebalance::replay_table(&RedisCli::new(&context.choice), &context.history)?))
    }

    fn persist_state(&self, context: &SchemeContext, nodes: &mut [RetainedNode]) -> Result<()> {
        rebalance::persist_table(&RedisCli::new(&context.choice), context, nodes, |node| &mut node.slots)
    }

    /// Whether any step so far depended on the listed order.
    fn is_estimate(&self, context: &SchemeContext) -> bool {
        ORDER.is(&context.choice, "listed")
            && rebalance::replay_table(&RedisCli { order_is_listed: false }, &context.history).is_err()
    }
}

impl Explainer for RedisCluster {
    fn collect_notes(&self, timeline: &Timeline, before: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let mut notes = vec![note!(RedisClusterAssumes, "redis-cluster-assumes")];
        let latest =
            if before.context.history.steps().len() > after.context.history.steps().len() { before } else { after };
        notes.extend(
            self.is_estimate(&latest.context).then(|| note!(RedisClusterOrderAssumed, "redis-cluster-order-assumed")),
        );
        notes.extend(
            find_tagged_key(&timeline.scenario.keys)
                .map(|(key, tag)| note!(RedisClusterHashTag, "redis-cluster-hash-tag", key = key, tag = tag)),
        );
        let too_few = (1..MIN_MASTERS).contains(&timeline.after.members.len());
        notes.extend(too_few.then(|| note!(RedisClusterFewMasters, "redis-cluster-few-masters", min = MIN_MASTERS)));
        notes.extend(
            after
                .context
                .state
                .find_failed()
                .map(|node| note!(RedisClusterDown, "redis-cluster-down", name = node.name)),
        );
        notes
    }

    fn write_commands(&self, timeline: &Timeline, after: &SchemeContext) -> Option<Result<String>> {
        Some(commands::write_script(&RedisCli::new(&after.choice), timeline, &after.history))
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        (point.position, format!("{} [{}]", context.name(point.owner), point.number))
    }

    fn explain(&self, placed: &PlacedState, key: &str, slot: u64) -> Vec<Message> {
        let tag = find_hash_tag(key.as_bytes());
        let bytes = tag.unwrap_or(key.as_bytes());
        let (crc, owner) =
            (format_integer(CRC.checksum(bytes).into()), placed.context.name(placed.placement.owner(slot)));
        let tagged = tag.map(|tag| {
            msg!("redis-cluster-hash-tag", key = truncate_key(key), tag = truncate_key(&String::from_utf8_lossy(tag)))
        });
        tagged
            .into_iter()
            .chain([
                describe_hash("CRC-16", bytes, &crc),
                msg!("redis-cluster-slot", crc = crc, slot = slot, owner = owner),
            ])
            .collect()
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        let tag = find_hash_tag(input.key.as_bytes())
            .map(|tag| (msg!("stage-hash-tag"), truncate_key(&String::from_utf8_lossy(tag))));
        let between: Vec<_> =
            tag.into_iter().chain([(msg!("stage-slot"), format_integer(input.positions.after))]).collect();
        vec![create_chain(input, between, msg!("stage-master"))]
    }
}
