//! Messages and diagrams that show how a key maps to its owner.

use crate::i18n::{Message, truncate_middle};
use crate::msg;
use crate::placement::diagram::{Diagram, Drawing, Stage, Walk};
use crate::placement::{DiagramInput, Explainer, PlacedState, Point, TokenRing};
use crate::scenario::NodeId;
use std::ops::Range;

/// The maximum number of bytes of a key that are shown in hexadecimal.
const MAX_DISPLAYED_BYTES: usize = 256;

/// The maximum number of bars in a diagram.
pub const MAX_BARS: usize = 12;

/// Truncates a key for quoting in a message.
pub fn truncate_key(key: &str) -> String {
    truncate_middle(key, 40)
}

/// Describes one hash: its `function`, its input `bytes` and its `result`.
pub fn describe_hash(function: &str, bytes: &[u8], result: &str) -> Message {
    if bytes.is_empty() {
        return msg!("hashes-nothing", function = function, result = result);
    }
    let mut hex: Vec<String> = bytes.iter().take(MAX_DISPLAYED_BYTES).map(|byte| format!("{byte:02x}")).collect();
    hex.extend((bytes.len() > MAX_DISPLAYED_BYTES).then(|| "…".to_owned()));
    msg!("hashes-bytes", function = function, count = bytes.len(), bytes = hex.join(" "), result = result)
}

/// The two lines of a real system's ring: the bytes hashed, then the walk.
pub fn explain_ring_lookup(
    explainer: &dyn Explainer,
    placed: &PlacedState,
    function: &str,
    bytes: &[u8],
    position: u64,
) -> Vec<Message> {
    vec![
        describe_hash(function, bytes, &placed.ruler.format_position(position, 0)),
        explainer.explain_walk(placed, position),
    ]
}

/// Returns the point that owns `position`, or an unowned point if the placement has no ranges.
pub fn point_for(placed: &PlacedState, position: u64) -> Point {
    placed.placement.ranges().map(|ranges| ranges.point_for(position)).unwrap_or_default()
}

/// The key, then each of `between` under its title, then the owner under the title `owner`.
pub fn create_chain(input: &DiagramInput, between: Vec<(Message, String)>, owner: Message) -> Diagram {
    let stage = |title, value, node| Stage { title, value, node };
    let node = input.after.placement.owner(input.positions.after);
    let mut stages = vec![stage(msg!("stage-key"), truncate_key(input.key), NodeId::NONE)];
    stages.extend(between.into_iter().map(|(title, value)| stage(title, value, NodeId::NONE)));
    stages.push(stage(owner, input.after.context.name(node).to_owned(), node));
    Diagram { caption: msg!("chain-caption", key = truncate_key(input.key)), drawing: Drawing::Chain(stages) }
}

/// Key → hash → point → owner, for a real system's ring. A key with no owner has no diagram.
pub fn create_ring_chain(
    explainer: &dyn Explainer,
    input: &DiagramInput,
    [hash, point, owner]: [Message; 3],
) -> Vec<Diagram> {
    let (context, position) = (&input.after.context, input.positions.after);
    let found = point_for(input.after, position);
    let label = |position| input.after.ruler.format_position(position, 0);
    let between = [(hash, label(position)), (point, label(explainer.describe_point(context, found).0))];
    (found.owner != NodeId::NONE).then(|| create_chain(input, between.into(), owner)).into_iter().collect()
}

/// Returns at most `max` consecutive indexes below `length`, including `center`.
pub fn range_around(center: usize, length: usize, max: usize) -> Range<usize> {
    let start = center.saturating_sub(max / 2).min(length.saturating_sub(max));
    start..length.min(start + max)
}

/// A ring's points for a diagram: all of a sparse ring, or an even sample of a dense one, and all of `required_points`.
pub fn sample_points(ranges: &TokenRing, required_points: impl Iterator<Item = Point>) -> Vec<(f64, NodeId)> {
    const MAX_POINTS: usize = 128;
    let sample = (0..ranges.len())
        .step_by(ranges.len().div_ceil(MAX_POINTS).max(1))
        .map(|point_index| ranges.point(point_index));
    let mut points: Vec<_> = sample.chain(required_points).map(|point| (point.position, point.owner)).collect();
    points.sort_unstable();
    points.dedup();
    points.into_iter().map(|(position, owner)| (ranges.space.turn_from_position(position), owner)).collect()
}

/// The walk from a position to a point, in the ring's direction.
pub fn create_walk(ranges: &TokenRing, position: u64, point: Point, bright: bool) -> Walk {
    let turns = |positions| ranges.space.turn_from_position(positions);
    let sign = if ranges.is_anticlockwise() { -1.0 } else { 1.0 };
    Walk {
        start: turns(position),
        length: sign * turns(ranges.distance(position, point)),
        reaches: point.owner,
        bright,
    }
}
