//! Tables with one owner per slot or shard.

use crate::placement::diagram::Cell;
use crate::placement::{Placement, Point, Space, TokenRing};
use crate::scenario::NodeId;

/// The maximum number of cells that a diagram of a table holds.
pub const MAX_CELLS: usize = 256;

/// Divides the space into equal slots, of which the last includes the remainder. A point's number is its slot.
pub fn build_placement(space: Space, table: &[NodeId]) -> Placement {
    let width = (space.max + 1) / table.len().max(1) as u64;
    let point = |(slot, &owner): (usize, _)| {
        let position = if slot + 1 == table.len() { space.max } else { (slot as u64 + 1) * width - 1 };
        Point { position, owner, number: slot as u32 }
    };
    TokenRing::from_generated(space, table.len(), table.iter().enumerate().map(point)).into()
}

/// A numbered cell that is there from the start of the diagram.
pub fn create_cell(slot: usize, node: NodeId) -> Cell {
    Cell { node, text: slot.to_string(), filled_at: 0.0, bright: true, outlined: false }
}
