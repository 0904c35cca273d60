//! Per-node loads and flows, counted on the scenario's keys.

use crate::scenario::{BeforeAfter, NodeId};
use serde::{Deserialize, Serialize};

/// One node's load, before and after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub share: BeforeAfter<f64>,
    /// With more than one replica: the fraction of the hash space of which it holds any.
    pub replica_share: BeforeAfter<f64>,
    pub keys: BeforeAfter<u32>,
    pub weight: BeforeAfter<f64>,
    /// Of its keys afterwards, those that another node had before.
    pub arrived: u32,
    pub arrived_weight: f64,
}

/// The keys that moved from one node to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flow {
    pub from: NodeId,
    pub to: NodeId,
    pub keys: u32,
    pub weight: f64,
}
