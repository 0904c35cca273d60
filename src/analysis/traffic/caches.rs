//! Every node's LRU cache under one scheme. A request finds its entry through its key's index, with no hashing.

use crate::scenario::NodeId;
use rustc_hash::FxHashMap;

/// Entry 0 is the list head of [`NodeId::NONE`], so it is never a key's.
const NO_ENTRY: u32 = 0;

#[derive(Clone, Copy, Default)]
struct KeyState {
    owner: NodeId,
    /// In the owner's cache.
    entry: u32,
}

/// An element of a node's circular list. The head's `older` is the most recently used.
#[derive(Clone, Copy)]
struct Entry {
    newer: u32,
    older: u32,
    key: u32,
}

pub struct Caches {
    keys: Vec<KeyState>,
    /// The first are the nodes' list heads, at their [`NodeId::index`].
    entries: Vec<Entry>,
    free_entries: Vec<u32>,
    /// The entries of keys that their node no longer owns.
    stale_entries: FxHashMap<(NodeId, u32), u32>,
    lengths: Vec<u32>,
    capacity: Option<u32>,
}

impl Caches {
    pub fn new(key_count: usize, id_count: usize, capacity: Option<u32>) -> Self {
        Self {
            keys: vec![KeyState::default(); key_count],
            entries: (0..id_count as u32).map(|head| Entry { newer: head, older: head, key: 0 }).collect(),
            free_entries: Vec::new(),
            stale_entries: FxHashMap::default(),
            lengths: vec![0; id_count],
            capacity,
        }
    }

    /// The old owner keeps its entry, and a returning owner finds its own again.
    pub fn set_owner(&mut self, key: u32, owner: NodeId) {
        let state = &mut self.keys[key as usize];
        if state.owner != owner {
            if state.entry != NO_ENTRY {
                self.stale_entries.insert((state.owner, key), state.entry);
            }
            *state = KeyState { owner, entry: self.stale_entries.remove(&(owner, key)).unwrap_or(NO_ENTRY) };
        }
    }

    /// Returns the key's owner, and whether its cache has the key. A hit becomes the most recently used.
    #[inline]
    pub fn get(&mut self, key: u32) -> (NodeId, bool) {
        let KeyState { owner, entry } = self.keys[key as usize];
        if entry != NO_ENTRY && self.capacity.is_some() {
            self.unlink(entry);
            self.link_after(owner.0, entry);
        }
        (owner, entry != NO_ENTRY)
    }

    /// Adds a key that its owner's cache lacks, and evicts the least recently used if that is full.
    pub fn insert(&mut self, key: u32) {
        let owner = self.keys[key as usize].owner;
        self.add_entry(key, owner.0);
        if self.capacity.is_some_and(|capacity| self.lengths[owner.index()] > capacity) {
            self.evict(owner);
        }
    }

    /// Adds a key as its owner's least recently used, if it has an owner whose cache is below capacity.
    pub fn preload(&mut self, key: u32) {
        let owner = self.keys[key as usize].owner;
        if owner != NodeId::NONE && self.capacity.is_none_or(|capacity| self.lengths[owner.index()] < capacity) {
            self.add_entry(key, self.entries[owner.index()].newer);
        }
    }

    pub fn clear(&mut self, node: NodeId) {
        while self.lengths[node.index()] > 0 {
            self.evict(node);
        }
    }

    fn add_entry(&mut self, key: u32, newer: u32) {
        let entry = self.free_entries.pop().unwrap_or_else(|| {
            self.entries.push(Entry { newer: 0, older: 0, key });
            self.entries.len() as u32 - 1
        });
        let state = &mut self.keys[key as usize];
        (state.entry, self.entries[entry as usize].key) = (entry, key);
        self.lengths[state.owner.index()] += 1;
        self.link_after(newer, entry);
    }

    fn evict(&mut self, node: NodeId) {
        let entry = self.entries[node.index()].newer;
        let key = self.entries[entry as usize].key;
        match &mut self.keys[key as usize] {
            state if state.entry == entry => state.entry = NO_ENTRY,
            _ => _ = self.stale_entries.remove(&(node, key)),
        }
        self.unlink(entry);
        self.lengths[node.index()] -= 1;
        self.free_entries.push(entry);
    }

    #[inline]
    fn unlink(&mut self, entry: u32) {
        let Entry { newer, older, .. } = self.entries[entry as usize];
        self.entries[newer as usize].older = older;
        self.entries[older as usize].newer = newer;
    }

    #[inline]
    fn link_after(&mut self, newer: u32, entry: u32) {
        let older = std::mem::replace(&mut self.entries[newer as usize].older, entry);
        self.entries[older as usize].newer = entry;
        (self.entries[entry as usize].newer, self.entries[entry as usize].older) = (newer, older);
    }
}
