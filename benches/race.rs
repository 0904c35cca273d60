//! Our ring and the `hashring` crate's, behind one interface that benches/wasm.js times. Both use XXH3 and do the
//! whole job: from node names to a ring, and from key texts to owners.
#![cfg(target_arch = "wasm32")]

use hashring::HashRing;
use ringscope::Scenario;
use ringscope::placement::{Hasher, TokenRing, schemes};
use ringscope::scenario::{ClusterState, KeyList, Node, NodeId, Scale, Timeline};
use std::hash::{BuildHasher, Hash};
use wasm_bindgen::prelude::*;

const VNODES: u32 = 160;

/// Hashes one slice in one call, which is the quickest way to XXH3 through `std::hash`.
#[derive(Clone, Default)]
struct Xxh3(u64);

impl std::hash::Hasher for Xxh3 {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = xxhash_rust::xxh3::xxh3_64(bytes) & u64::from(u32::MAX);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl BuildHasher for Xxh3 {
    type Hasher = Self;

    fn build_hasher(&self) -> Self {
        Self::default()
    }
}

/// A label or a key, and a label's node.
#[derive(Clone, Copy)]
struct Text(&'static str, NodeId);

impl Hash for Text {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write(self.0.as_bytes());
    }
}

/// A virtual node, which formats its label on the stack: the quickest way for the crate to start from names.
struct Vnode<'a>(&'a str, u32);

impl Hash for Vnode<'_> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        let (mut label, mut digits) = ([b'#'; 32], core::fmt::NumBuffer::new());
        let (name, digits) = (self.0.as_bytes(), self.1.format_into(&mut digits).as_bytes());
        let label = &mut label[..name.len() + 1 + digits.len()];
        label[..name.len()].copy_from_slice(name);
        label[name.len() + 1..].copy_from_slice(digits);
        hasher.write(label);
    }
}

#[wasm_bindgen]
pub struct Race {
    state: std::rc::Rc<ClusterState>,
    labels: Vec<Text>,
    keys: &'static KeyList,
    key_texts: Vec<Text>,
    ours: Option<TokenRing>,
    theirs: HashRing<Text, Xxh3>,
    owners: [Vec<NodeId>; 2],
}

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(nodes: u32, keys: usize) -> Result<Race, JsError> {
        let mut scenario = Scenario {
            nodes: (0..nodes).map(|node| Node::named(&format!("table_{node:04}")).into()).collect(),
            ..Scenario::default()
        };
        scenario.settings.vnodes = VNODES;
        let state = Timeline::new(scenario)?.after;
        let labels = state
            .members
            .iter()
            .flat_map(|member| (1..=VNODES).map(|i| Text(format!("{}#{i}", member.node.name).leak(), member.id)))
            .collect();
        let list = Box::leak(Box::<KeyList>::default());
        (1..=keys).for_each(|key| list.push(&format!("user:{key}")));
        let list: &'static KeyList = list;
        let key_texts = list.iter().map(|key| Text(key, NodeId::NONE)).collect();
        let owners = [0, 1].map(|_| vec![NodeId::NONE; keys]);
        Ok(Self { state, labels, keys: list, key_texts, ours: None, theirs: HashRing::with_hasher(Xxh3(0)), owners })
    }

    pub fn build_ours(&mut self) {
        self.ours = Some(schemes::ring::build_ring(&self.state, Scale::Full));
    }

    pub fn build_theirs(&self) -> usize {
        let mut vnodes = Vec::with_capacity(self.labels.len());
        for member in &self.state.members {
            vnodes.extend((1..=VNODES).map(|number| Vnode(&member.node.name, number)));
        }
        let mut ring = HashRing::with_hasher(Xxh3(0));
        ring.batch_add(vnodes);
        std::hint::black_box(ring).len()
    }

    /// Excludes label formatting from the crate's time, although ours includes it.
    pub fn build_theirs_from_labels(&mut self) {
        self.theirs = HashRing::with_hasher(Xxh3(0));
        self.theirs.batch_add(self.labels.clone());
    }

    pub fn look_up_ours(&mut self) {
        let (hasher, mut positions) = (Hasher::named(self.state.settings.hash), [0; 512]);
        for (batch, owners) in self.owners[0].chunks_mut(positions.len()).enumerate() {
            hasher.hash_listed(self.keys, batch * positions.len(), &mut positions);
            self.ours.iter().for_each(|ring| ring.owners(&positions, owners));
        }
    }

    pub fn look_up_theirs(&mut self) {
        for (key, owner) in self.key_texts.iter().zip(&mut self.owners[1]) {
            *owner = self.theirs.get(key).map_or(NodeId::NONE, |label| label.1);
        }
    }

    /// The two may differ only on keys of colliding points.
    pub fn count_matching_keys(&self) -> usize {
        self.owners[0]
            .iter()
            .zip(&self.owners[1])
            .filter(|(ours, theirs)| ours == theirs && **ours != NodeId::NONE)
            .count()
    }
}
