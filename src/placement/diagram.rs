//! Data for the diagrams that explain a scheme. The figure layer draws them.

use crate::i18n::Message;
use crate::scenario::NodeId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub caption: Message,
    pub drawing: Drawing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Drawing {
    /// Boxes joined by arrows, such as key → hash → shard → node.
    Chain(Vec<Stage>),
    /// A row of buckets, and the indexes that a key hops through.
    Hops { buckets: Vec<NodeId>, path: Vec<u32> },
    /// One bar per node, for at most about a dozen.
    Bars(Vec<Bar>),
    /// Slots or shards in order, at most about 256.
    Grid(Vec<Cell>),
    /// A small ring with nodes' points, and walks along it. Positions are in turns, from 0 to 1.
    Walks { points: Vec<(f64, NodeId)>, walks: Vec<Walk> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub title: Message,
    pub value: String,
    /// Colors the box, unless it is [`NodeId::NONE`].
    pub node: NodeId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub node: NodeId,
    pub value: f64,
    /// Drawn as a line across the bar, in the same unit.
    pub cap: Option<f64>,
    /// Shown beside the bar.
    pub text: Message,
    pub bright: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub node: NodeId,
    /// A few characters inside the cell.
    pub text: String,
    /// When the cell is filled as the diagram plays, from 0 to 1.
    pub filled_at: f32,
    pub bright: bool,
    pub outlined: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub start: f64,
    /// How far it goes, in turns; negative is anticlockwise.
    pub length: f64,
    pub reaches: NodeId,
    /// The walk that decides the owner.
    pub bright: bool,
}
