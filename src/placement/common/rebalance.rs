//! Rebalanced tables, which depend on every step so far and not only on the last state.

use crate::placement::{RetainedNode, SchemeContext};
use crate::scenario::{Change, Edit, History, Member, Node, NodeId, Step, count_ids};
use crate::{Hint, Result, error};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// Assigns a cluster's shards or slots to nodes.
pub trait Rebalancer {
    /// The table of a new cluster of one member or more.
    fn create(&self, members: &[Member]) -> Result<Vec<NodeId>>;

    /// Changes the table after nodes joined or left. At least one member remains.
    fn rebalance(&self, table: &mut [NodeId], resize: &Resize) -> Result<()>;
}

pub struct Resize<'a> {
    /// The members after the change, in list order.
    pub members: &'a [Member],
    pub added: Vec<&'a Member>,
    pub removed: Vec<&'a Member>,
    /// The step has a `rebalance` change.
    pub is_rebalance_requested: bool,
    /// The step edits a node's `slots`.
    pub edits_slots: bool,
}

/// Receives a resize, with the table before and after it.
pub type ResizeVisitor<'a> = dyn FnMut(&Resize, &[NodeId], &[NodeId]) -> Result<()> + 'a;

/// The table at the end of `history`. It is empty while the cluster has no nodes, and then the next to join create it.
pub fn replay_table(rebalancer: &dyn Rebalancer, history: &History) -> Result<Vec<NodeId>> {
    replay_resizes(rebalancer, history, &mut |_, _, _| Ok(()))
}

/// As [`replay_table`], and visits each resize.
pub fn replay_resizes(
    rebalancer: &dyn Rebalancer,
    history: &History,
    visit: &mut ResizeVisitor,
) -> Result<Vec<NodeId>> {
    let (mut table, mut former_table, mut former) = (Vec::new(), Vec::new(), Vec::<Member>::new());
    history.replay(&mut |state, state_index| {
        let members = &state.members[..];
        if members.is_empty() {
            table.clear();
        } else if former.is_empty() {
            table = rebalancer.create(members)?;
        } else if let Some(resize) = Resize::between(&former, members, &history.steps()[state_index - 1]) {
            if let Some(down) = members.iter().chain(resize.removed.iter().copied()).find(|member| member.node.failed) {
                let hint = Hint::Node(down.node.name.to_string());
                return Err(error!("rebalance-while-down", name = down.node.name).with_hint(hint));
            }
            former_table.clone_from(&table);
            rebalancer.rebalance(&mut table, &resize)?;
            visit(&resize, &former_table, &table)?;
        }
        former = members.to_vec();
        Ok(())
    })?;
    Ok(table)
}

impl<'a> Resize<'a> {
    fn between(former: &'a [Member], members: &'a [Member], step: &Step) -> Option<Self> {
        let only_in = |list: &'a [Member], other: &[Member]| -> Vec<&'a Member> {
            let others: FxHashSet<NodeId> = other.iter().map(|member| member.id).collect();
            list.iter().filter(|member| !others.contains(&member.id)).collect()
        };
        let (added, removed) = (only_in(members, former), only_in(former, members));
        let is_rebalance_requested = step.items().contains(&Change::Rebalance(true));
        let edits_slots = step.items().iter().any(|change| matches!(change, Change::Edit(Edit { slots: Some(_), .. })));
        (added.len() + removed.len() > 0 || is_rebalance_requested || edits_slots).then_some(Self {
            members,
            added,
            removed,
            is_rebalance_requested,
            edits_slots,
        })
    }

    /// The length of a table with an entry for every [`NodeId`] that takes part.
    pub fn id_count(&self) -> usize {
        count_ids(self.members.iter().chain(self.removed.iter().copied()))
    }
}

/// Estimates the time to replay `context`'s history for a table of `entries`.
pub fn estimate_replay_nanos(context: &SchemeContext, entries: u64) -> u64 {
    (context.history.steps().len() as u64 + 1) * (entries * 12 + context.state.members.len() as u64 * 150)
}

/// Inclusive `[first, last]` ranges of slots or shards.
pub type IndexRanges = Vec<[u32; 2]>;

/// Stores the table of `context`'s state in the nodes' `field`, unless a new cluster of them has that table anyway.
pub fn persist_table(
    rebalancer: &dyn Rebalancer,
    context: &SchemeContext,
    nodes: &mut [RetainedNode],
    field: fn(&mut Node) -> &mut IndexRanges,
) -> Result<()> {
    let table = replay_table(rebalancer, &context.history)?;
    let nodes = &mut nodes[..context.state.members.len()];
    let members: Vec<_> =
        nodes.iter().map(|retained| Member { id: retained.original.id, node: retained.node.clone() }).collect();
    if members.is_empty() || rebalancer.create(&members).is_ok_and(|created| created == table) {
        return Ok(());
    }
    let mut ranges_by_owner = FxHashMap::<NodeId, IndexRanges>::default();
    let mut first = 0;
    for run in table.chunk_by(PartialEq::eq) {
        let end = first + run.len() as u32;
        ranges_by_owner.entry(run[0]).or_default().push([first, end - 1]);
        first = end;
    }
    for RetainedNode { original, node, .. } in nodes {
        *field(Rc::make_mut(node)) = ranges_by_owner.remove(&original.id).unwrap_or_default();
    }
    Ok(())
}

/// Why the ranges that nodes list do not form a table.
pub enum RangeError<'a> {
    Invalid { name: &'a str, first: u32, last: u32 },
    Duplicate { name: &'a str, index: u32 },
    Unowned { index: usize },
}

/// Builds a table of `length` entries from each member's `field`. The ranges must cover every index exactly once.
pub fn table_from_ranges(
    members: &[Member],
    length: usize,
    field: fn(&Node) -> &IndexRanges,
) -> Result<Vec<NodeId>, RangeError<'_>> {
    let mut table = vec![NodeId::NONE; length];
    for Member { id, node } in members {
        for &[first, last] in field(node) {
            if first > last || last as usize >= length {
                return Err(RangeError::Invalid { name: &node.name, first, last });
            }
            for index in first..=last {
                if std::mem::replace(&mut table[index as usize], *id) != NodeId::NONE {
                    return Err(RangeError::Duplicate { name: &node.name, index });
                }
            }
        }
    }
    match table.iter().position(|&owner| owner == NodeId::NONE) {
        Some(index) => Err(RangeError::Unowned { index }),
        None => Ok(table),
    }
}
