use super::{ExplicitHashMode, Hasher, KeySetId};
use crate::scenario::{ClusterState, History, Node, NodeId, Scale, SchemeChoice};
use std::rc::Rc;

/// Every input of a scheme for one state. Equal contexts give equal placements, so this is also the cache key.
///
/// An input that the scheme has no capability for has its default value, so that editing it keeps the cache valid.
#[derive(Clone, PartialEq)]
pub struct SchemeContext {
    pub choice: Rc<SchemeChoice>,
    pub state: Rc<ClusterState>,
    /// The unit of fixed positions and explicit hashes.
    pub scale: Scale,
    /// Set only with the `Zones` capability.
    pub distinct_zones: bool,
    /// The steps that led to `state`. Set only with the `History` capability.
    pub history: History,
    /// Set only with the `KeyOrder` capability.
    pub keys: Option<KeyPositions>,
}

/// The positions of a scenario's keys, in key order.
#[derive(Clone)]
pub struct KeyPositions {
    pub id: KeySetId,
    /// Derived from `id` and the rest of the context, so equality ignores it. It is empty until the caller of
    /// `Scheme::build` fills it, which lets a cache hit skip the hashing.
    pub positions: Rc<Vec<u64>>,
}

impl PartialEq for KeyPositions {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl SchemeContext {
    pub fn with_vnodes(mut self, vnodes: u32) -> Self {
        Rc::make_mut(&mut self.state).settings.vnodes = vnodes;
        self
    }

    pub fn find_node(&self, id: NodeId) -> Option<&Node> {
        self.state.members.iter().find(|member| member.id == id).map(|member| &*member.node)
    }

    /// Returns a member's name, or an empty string if `id` is not in this state.
    pub fn name(&self, id: NodeId) -> &str {
        self.find_node(id).map_or("", |node| &node.name)
    }

    /// Returns the scenario's hash function, for a scheme with the `ScenarioHash` capability.
    pub fn hasher(&self, mode: ExplicitHashMode) -> Hasher {
        Hasher::named(self.state.settings.hash).with_explicit_hash_mode(mode)
    }

    pub fn key_positions(&self) -> Rc<Vec<u64>> {
        self.keys.as_ref().map(|keys| keys.positions.clone()).unwrap_or_default()
    }
}
