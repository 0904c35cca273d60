use super::{Hasher, Placement, SchemeContext, Space};
use crate::Result;
use crate::scenario::{History, Member, Node, NodeId, SchemeChoice, Timeline};
use std::rc::Rc;

/// Maps two nodes to the expected fraction of keys that the first owns before a change and the second after it.
pub type FlowFunction = Box<dyn Fn(NodeId, NodeId) -> f64>;

/// Assigns each key its owner.
pub trait Partitioner: Sync {
    /// Rejects options that are each within range, but that the scheme can't use.
    fn validate_options(&self, _choice: &SchemeChoice) -> Result<()> {
        Ok(())
    }

    /// Rejects a state that the scheme can't place, or estimates its cost. It runs for every state of the timeline,
    /// so it must be O(nodes).
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate>;

    /// Rejects invalid steps. `history` includes every step of the scenario.
    fn validate_history(&self, _history: &History, _choice: &SchemeChoice) -> Result<()> {
        Ok(())
    }

    fn space(&self, _choice: &SchemeChoice) -> Space {
        Space::RING
    }

    /// Returns the function from a key to its position in [`Self::space`].
    fn hasher(&self, context: &SchemeContext) -> Hasher;

    /// Builds the placement of a validated state, with one replica per key.
    fn build(&self, context: &SchemeContext) -> Result<Placement>;

    /// For a scheme without ranges that gives each node its fair share in expectation. Both states have live nodes.
    fn create_flow_function(&self, _timeline: &Timeline) -> Option<FlowFunction> {
        None
    }

    /// Whether the placement relies on assumed input, in which case no result is exact.
    fn is_estimate(&self, _context: &SchemeContext) -> bool {
        false
    }

    /// Sets the options that are recommended for a new figure.
    fn prepare_choice(&self, _choice: &mut SchemeChoice) {}

    /// Fills the fields that a node inherits when it joins `context`'s state.
    fn prepare_node(&self, _context: &SchemeContext, _node: &mut Node) {}

    /// Writes into `nodes` whatever depends on the steps before `context`'s state, so that those steps can be dropped.
    /// `nodes` lists the state's members, then the nodes that later steps add.
    ///
    /// It must be idempotent: a change on a second call is reported as a conflict with another scheme entry.
    fn persist_state(&self, _context: &SchemeContext, _nodes: &mut [RetainedNode]) -> Result<()> {
        Ok(())
    }
}

/// A node of the scenario that remains after earlier steps are dropped.
#[derive(Clone, PartialEq)]
pub struct RetainedNode {
    /// The node and its id in the complete timeline.
    pub original: Member,
    pub new_id: NodeId,
    /// The node to write to the new scenario.
    pub node: Rc<Node>,
}

/// The size and cost of a placement, known before it is built. Limits and job scheduling use it.
#[derive(Clone, Copy, Debug, Default)]
pub struct CostEstimate {
    /// The number of points, slots or nodes that a client would store.
    pub entries: u64,
    /// The size of one entry in a compact implementation.
    pub entry_bytes: u32,
    /// Approximate times in Wasm, in nanoseconds.
    pub build_nanos: u64,
    pub key_nanos: u64,
}
