//! Enumerates replica transfers per key.

use crate::Result;
use crate::analysis::TaskContext;
use crate::analysis::pass::KeyPass;
use crate::placement::{KeySet, PlacedState};
use crate::scenario::{BeforeAfter, NodeId, Timeline};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// The node that loses its replica, or else a former replica.
    pub from: NodeId,
    pub to: NodeId,
    /// Which of the key's replicas `to` holds; the owner's is 1.
    pub replica_number: u32,
}

pub fn is_replicated(states: &BeforeAfter<PlacedState>) -> bool {
    states.iter().any(PlacedState::is_replicated)
}

/// Compares sets of replicas in time linear in their size, since a key may have thousands.
pub struct ReplicaComparer<'a> {
    /// At each [`NodeId::index`], whether the node is in the set before and in the set after.
    holds: Vec<[bool; 2]>,
    datacenter_indexes: BeforeAfter<&'a [usize]>,
    removed: VecDeque<NodeId>,
}

impl<'a> ReplicaComparer<'a> {
    pub fn new(timeline: &Timeline, states: &'a BeforeAfter<PlacedState>) -> Self {
        let datacenter_indexes = states.as_ref().map(|placed| placed.placement.datacenter_indexes());
        Self { holds: vec![[false; 2]; timeline.id_count()], datacenter_indexes, removed: VecDeque::new() }
    }

    /// Visits the transfers that turn one set of replicas into another. A replica streams within its datacenter.
    pub fn visit_transfers(&mut self, before: &[NodeId], after: &[NodeId], mut visit: impl FnMut(Transfer)) {
        if before == after {
            return;
        }
        let owner = before.first().copied().unwrap_or(NodeId::NONE);
        let after = if after.is_empty() { &[NodeId::NONE] } else { after };
        let Self { holds, datacenter_indexes, removed } = self;
        before.iter().for_each(|id| holds[id.index()][0] = true);
        after.iter().for_each(|id| holds[id.index()][1] = true);
        removed.clear();
        removed.extend(before.iter().filter(|id| !holds[id.index()][1]));
        for (replica_number, &to) in (1..).zip(after).filter(|(_, id)| !holds[id.index()][0]) {
            let is_local =
                |from: &NodeId| datacenter_indexes.before.get(from.index()) == datacenter_indexes.after.get(to.index());
            let replaced = removed.iter().position(is_local).and_then(|index| removed.remove(index));
            let from = replaced.or_else(|| before.iter().copied().find(is_local)).unwrap_or(owner);
            visit(Transfer { from, to, replica_number });
        }
        before.iter().chain(after).for_each(|id| holds[id.index()] = [false; 2]);
    }
}

/// Visits every transfer with its key's index, in the order of the keys.
pub async fn for_each_transfer(
    timeline: &Timeline,
    keys: &KeySet,
    states: &BeforeAfter<PlacedState>,
    task: &TaskContext,
    mut visit: impl FnMut(usize, Transfer),
) -> Result<()> {
    let (mut pass, mut comparer) = (KeyPass::new(keys, &[]), ReplicaComparer::new(timeline, states));
    while pass.advance() {
        if is_replicated(states) {
            pass.for_each_replica_set(states, &mut |index, old, new| {
                comparer.visit_transfers(old, new, |transfer| visit(index, transfer))
            })?;
        } else {
            pass.place(states)?;
            let BeforeAfter { before, after } = &pass.owners;
            for (index, (&from, &to)) in pass.batch.clone().zip(before.iter().zip(after)) {
                if from != to {
                    visit(index, Transfer { from, to, replica_number: 1 });
                }
            }
        }
        task.yield_now(pass.batch.end, keys.len()).await;
    }
    Ok(())
}
