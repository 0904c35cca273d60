use super::Number;
use super::serde_helpers::{is_default, is_one, one};
use serde::{Deserialize, Serialize, Serializer};
use std::rc::Rc;

pub type Name = Rc<str>;

/// A machine that can own keys: its name alone, or an object.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Node", transform = super::serde_helpers::or_name))]
#[serde(remote = "Self", rename_all = "camelCase", deny_unknown_fields)]
pub struct Node {
    pub name: Name,
    /// In a scenario's `nodes`, stands for this many nodes, numbered upward from `name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// Multiplies the node's virtual nodes.
    #[serde(skip_serializing_if = "is_one", default = "one")]
    pub weight: u32,
    /// Fixed positions, in the scenario's `scale`. They replace the node's first points.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub at: Vec<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<Name>,
    /// Cassandra's datacenter. `zone` is then the rack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub datacenter: Option<Name>,
    /// twemproxy's server name, which is hashed in place of the address in `name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alias: Option<Name>,
    /// The address of an HAProxy server. It affects no placement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<Name>,
    /// The Redis Cluster node id. It affects no placement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redis_id: Option<Name>,
    /// The bytes that the node stores at the start, such as Cassandra's Load.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<Number>,
    /// The share of the total load that this node can serve, in place of the scenario's `capacity`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity: Option<Number>,
    /// The node is down: it keeps its index in the list and owns nothing.
    #[serde(skip_serializing_if = "is_default", default)]
    pub failed: bool,
    /// HAProxy's server id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    /// Cassandra's tokens, as decimal strings.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub tokens: Vec<Name>,
    /// The Redis Cluster slots that the node starts with, as `[first, last]` pairs.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub slots: Vec<[u32; 2]>,
    /// The Citus shards that the node starts with, as `[first, last]` pairs of indexes from 0.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub shards: Vec<[u32; 2]>,
}

impl Node {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), weight: 1, ..Self::default() }
    }

    /// Returns the node's number of points, given `vnodes` points per unit of weight.
    pub fn point_count(&self, vnodes: u32) -> u64 {
        (u64::from(vnodes) * u64::from(self.weight)).max(self.at.len() as u64).max(1)
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if *self == Self::named(&self.name) {
            serializer.serialize_str(&self.name)
        } else {
            Self::serialize(self, serializer)
        }
    }
}
