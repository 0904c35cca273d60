//! Caches key positions between edits.

use super::TaskContext;
use crate::Result;
use crate::placement::{Hasher, KeySet, KeySetId, partition_by_top_bits};
use std::cell::RefCell;
use std::rc::Rc;

/// Small enough to stay in the L1 cache, and for the slowest scheme to finish one within a frame or two.
pub const BATCH_SIZE: usize = 512;

/// Above this many keys, positions are recomputed for each analysis, since caching takes 8 bytes per key.
const MAX_CACHED_KEYS: usize = 2_000_000;

/// Every key's position under one hasher.
#[derive(Clone)]
pub struct HashedKeys {
    pub hasher: Hasher,
    pub positions: Rc<Vec<u64>>,
    order: KeyOrder,
}

#[derive(Clone, Copy, PartialEq)]
pub enum KeyOrder {
    Original,
    /// Partitioned by top bits, which makes lookups several times faster. Only valid for counting keys.
    Grouped,
}

#[derive(Default)]
pub struct PositionCache(RefCell<Option<(KeySetId, Vec<HashedKeys>)>>);

impl PositionCache {
    /// Caches the positions under as many of `hashers` as the capacity allows, and evicts all others.
    pub async fn retain(
        &self,
        keys: &KeySet,
        hashers: &[Hasher],
        order: KeyOrder,
        task: &TaskContext,
    ) -> Result<Vec<HashedKeys>> {
        let capacity = match keys.len() {
            count if count > MAX_CACHED_KEYS => 0,
            _ if keys.is_private() => 2,
            _ => hashers.len(),
        };
        let mut cached: Vec<HashedKeys> = Vec::new();
        for hasher in hashers {
            if cached.len() < capacity && !cached.iter().any(|cached| keys.gives_same_positions(&cached.hasher, hasher))
            {
                cached.push(self.get(keys, hasher, order, task).await?);
            }
        }
        self.0.replace(Some((keys.id(), cached.clone())));
        Ok(cached)
    }

    pub async fn get(&self, keys: &KeySet, hasher: &Hasher, order: KeyOrder, task: &TaskContext) -> Result<HashedKeys> {
        if let Some((known, hashed)) = &*self.0.borrow()
            && *known == keys.id()
            && let Some(found) =
                hashed.iter().find(|hashed| hashed.order == order && keys.gives_same_positions(&hashed.hasher, hasher))
        {
            return Ok(found.clone());
        }
        let mut positions = vec![0; keys.len()];
        for (batch, out) in positions.chunks_mut(BATCH_SIZE * 8).enumerate() {
            keys.positions(hasher, batch * BATCH_SIZE * 8, out)?;
            task.yield_now(0, 1).await;
        }
        let positions =
            if order == KeyOrder::Grouped { partition_by_top_bits(&positions, |position| position) } else { positions };
        Ok(HashedKeys { hasher: hasher.clone(), positions: positions.into(), order })
    }
}
