use super::{Diagram, Hasher, Placement, Point, Ruler, SchemeContext, SchemeNote};
use crate::i18n::{Locale, Message};
use crate::scenario::{BeforeAfter, Timeline};
use crate::{Result, msg};
use std::rc::Rc;

/// A state with its placement under one scheme.
#[derive(Clone)]
pub struct PlacedState {
    pub context: SchemeContext,
    pub placement: Rc<Placement>,
    pub hasher: Hasher,
    pub ruler: Ruler,
}

impl PlacedState {
    pub fn is_replicated(&self) -> bool {
        self.context.state.settings.replicas > 1
    }
}

/// The two compared states, and the key that a diagram traces.
pub struct DiagramInput<'a> {
    pub timeline: &'a Timeline,
    pub before: &'a PlacedState,
    pub after: &'a PlacedState,
    pub key: &'a str,
    pub positions: BeforeAfter<u64>,
}

/// Describes a scheme's placement to the user. The defaults suit a token ring.
pub trait Explainer: Sync {
    /// Returns the assumptions and caveats to show with the result.
    fn collect_notes(&self, _timeline: &Timeline, _before: &PlacedState, _after: &PlacedState) -> Vec<SchemeNote> {
        Vec::new()
    }

    /// Whether fixed positions produce a note if the scheme does not support them.
    fn reports_ignored_positions(&self) -> bool {
        true
    }

    /// Returns a formula to show beside the scheme's title, given the number of live nodes.
    fn format_formula(&self, _locale: Locale, _live_counts: BeforeAfter<usize>) -> Option<String> {
        None
    }

    /// Returns the position at which a point is drawn, and its label.
    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        (point.position, context.name(point.owner).to_owned())
    }

    /// Explains how a key maps to its owner, one message per step.
    fn explain(&self, placed: &PlacedState, _key: &str, position: u64) -> Vec<Message> {
        vec![self.explain_walk(placed, position)]
    }

    /// Describes the walk along a ring from `position` to the point that owns it.
    fn explain_walk(&self, placed: &PlacedState, position: u64) -> Message {
        let start = placed.ruler.format_position(position, 4);
        let Some(ring) = placed.placement.ranges() else { return msg!("position-is", position = start) };
        let (end_position, label) = self.describe_point(&placed.context, ring.point_for(position));
        let end = placed.ruler.format_position(end_position, 4);
        match ring.is_anticlockwise() {
            false if end_position < position => {
                msg!("walks-clockwise-past-zero", position = start, label = label, end = end)
            }
            false => msg!("walks-clockwise", position = start, label = label, end = end),
            true if end_position > position => {
                msg!("walks-anticlockwise-past-zero", position = start, label = label, end = end)
            }
            true => msg!("walks-anticlockwise", position = start, label = label, end = end),
        }
    }

    /// Returns the commands that make the view's change, for a system that is resized by commands.
    fn write_commands(&self, _timeline: &Timeline, _after: &SchemeContext) -> Option<Result<String>> {
        None
    }

    /// Returns the scheme's diagrams of one key and of the change.
    fn create_diagrams(&self, _input: &DiagramInput) -> Vec<Diagram> {
        Vec::new()
    }
}
