//! One pass over a scenario's keys, a batch at a time.

use super::positions::{BATCH_SIZE, HashedKeys};
use crate::Result;
use crate::placement::{Hasher, KeySet, PlacedState};
use crate::scenario::{BeforeAfter, NodeId};
use std::ops::Range;

/// Takes a key's index, and the nodes that hold its replicas before and after.
type ReplicaVisitor<'a> = dyn FnMut(usize, &[NodeId], &[NodeId]) + 'a;

/// The current batch of keys, hashed once for all the schemes that share a hasher.
pub struct KeyPass<'a> {
    keys: &'a KeySet,
    cached: &'a [HashedKeys],
    /// Indexes of the keys in the batch.
    pub batch: Range<usize>,
    batch_cache: Vec<(Hasher, usize, Vec<u64>)>,
    /// The batch's owners under the scheme last placed, before and after.
    pub owners: BeforeAfter<Vec<NodeId>>,
}

impl<'a> KeyPass<'a> {
    pub fn new(keys: &'a KeySet, cached: &'a [HashedKeys]) -> Self {
        Self { keys, cached, batch: 0..0, batch_cache: Vec::new(), owners: Default::default() }
    }

    /// Moves on to the next batch, if there is one.
    pub fn advance(&mut self) -> bool {
        self.batch = self.batch.end..self.keys.len().min(self.batch.end + BATCH_SIZE);
        !self.batch.is_empty()
    }

    pub fn positions(&mut self, hasher: &Hasher) -> Result<&[u64]> {
        if let Some(cached) = self.cached.iter().find(|cached| self.keys.gives_same_positions(&cached.hasher, hasher)) {
            return Ok(&cached.positions[self.batch.clone()]);
        }
        let known = self.batch_cache.iter().position(|(known, ..)| self.keys.gives_same_positions(known, hasher));
        let index = known.unwrap_or_else(|| {
            self.batch_cache.push((hasher.clone(), usize::MAX, Vec::new()));
            self.batch_cache.len() - 1
        });
        let (_, first, positions) = &mut self.batch_cache[index];
        if *first != self.batch.start {
            *first = self.batch.start;
            positions.resize(self.batch.len(), 0);
            self.keys.positions(hasher, *first, positions)?;
        }
        Ok(positions)
    }

    /// Fills [`Self::owners`].
    pub fn place(&mut self, states: &BeforeAfter<PlacedState>) -> Result<()> {
        let mut owners = std::mem::take(&mut self.owners);
        for (placed, owners) in [(&states.before, &mut owners.before), (&states.after, &mut owners.after)] {
            owners.resize(self.batch.len(), NodeId::NONE);
            placed.placement.owners(self.batch.start, self.positions(&placed.hasher)?, owners);
        }
        self.owners = owners;
        Ok(())
    }

    /// Visits the batch's keys by index, each with the nodes that hold its replicas before and after.
    pub fn for_each_replica_set(
        &mut self,
        states: &BeforeAfter<PlacedState>,
        visit: &mut ReplicaVisitor,
    ) -> Result<()> {
        let positions_before = self.positions(&states.before.hasher)?.to_vec();
        let (mut old, mut new) = (Vec::new(), Vec::new());
        for ((index, before), &after) in
            self.batch.clone().zip(positions_before).zip(self.positions(&states.after.hasher)?)
        {
            states.before.placement.replicas(before, &mut old);
            states.after.placement.replicas(after, &mut new);
            visit(index, &old, &new);
        }
        Ok(())
    }
}
