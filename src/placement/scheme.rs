//! A scheme: a partitioner, a replication strategy and an explainer.

use super::{Explainer, Partitioner, Placement, ReplicationStrategy, SchemeContext, SchemeOption};
use crate::Result;
use crate::i18n::Locale;
use crate::scenario::SchemeChoice;

pub struct Scheme {
    pub info: SchemeInfo,
    pub partitioner: &'static dyn Partitioner,
    pub replication: &'static dyn ReplicationStrategy,
    pub explainer: &'static dyn Explainer,
}

impl Scheme {
    /// Returns the entry for a new figure, whose options may differ from those that a stored figure omits.
    pub fn create_choice(&self) -> SchemeChoice {
        let mut choice = SchemeChoice::named(self.info.kind);
        self.partitioner.prepare_choice(&mut choice);
        choice
    }

    /// Builds the placement of a validated state, including its replicas.
    pub fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let mut placement = self.partitioner.build(context)?;
        if context.state.settings.replicas > 1 {
            self.replication.add_replicas(&mut placement, context);
        }
        Ok(placement)
    }
}

impl PartialEq for Scheme {
    fn eq(&self, other: &Self) -> bool {
        self.info.kind == other.info.kind
    }
}

/// A scheme's static metadata.
#[derive(Debug)]
pub struct SchemeInfo {
    /// The scheme's name in a scenario.
    pub kind: &'static str,
    pub options: &'static [SchemeOption],
    pub capabilities: &'static [Capability],
    /// The lookup complexity, for N nodes and P points.
    pub lookup: &'static str,
    pub title: fn(Locale) -> String,
    /// The name within a sentence.
    pub name: fn(Locale) -> String,
    /// The name at the start of a sentence.
    pub capitalized_name: fn(Locale) -> String,
    /// A one-sentence summary.
    pub description: fn(Locale) -> String,
    /// The plural noun for the units of the hash space, such as "slots".
    pub space_label: fn(Locale) -> String,
    /// The plural noun for the nodes, such as "masters".
    pub nodes_label: fn(Locale) -> String,
}

impl SchemeInfo {
    pub fn has(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    pub fn find_option(&self, name: &str) -> Option<&'static SchemeOption> {
        self.options.iter().find(|option| option.name == name)
    }
}

/// A setting that a scheme supports, or a property that it has. An unsupported setting produces a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    Weights,
    ZeroWeight,
    /// `vnodes` and `label`.
    VirtualNodes,
    /// `schemes[].vnodes`, so that two entries can have different counts.
    OwnVirtualNodes,
    /// A node's `at`.
    FixedPositions,
    Direction,
    /// The scenario's `hash`, explicit hashes and clustered keys.
    ScenarioHash,
    Replicas,
    Zones,
    /// A node's `id` and `address`.
    Ids,
    Aliases,
    /// A node's `datacenter`, and its `zone` as a rack.
    Datacenters,
    Tokens,
    Slots,
    /// A node's `shards`.
    ExplicitShards,
    /// Removing any node leaves the other nodes' keys in place.
    AnyRemoval,
    /// The ranges form a ring, and are drawn as one.
    Circular,
    /// A key belongs to the nearest point in either direction.
    NearestPoint,
    /// A point's number is a shard or slot index.
    Shards,
    /// Placement depends on the steps that led to a state, in [`SchemeContext::history`].
    History,
    /// Placement depends on all the keys and their order, in [`SchemeContext::keys`].
    KeyOrder,
    /// Models a database or a queue, whose nodes are not caches.
    StoresData,
    /// Reproduces a real system's placement key for key.
    RealSystem,
}
