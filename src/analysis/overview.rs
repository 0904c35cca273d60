//! Part of a hash space, reduced for drawing. Positions are in turns: 0 to 1 spans the entire space.

use crate::placement::{Capability, Overlap, PlacedState, Point, Scheme, TokenRing};
use crate::scenario::{BeforeAfter, NodeId, Timeline};
use serde::{Deserialize, Serialize};

/// With more ranges than this, owners are sampled at even steps.
const MAX_RUNS: usize = 2048;
/// A table of slots repeats its owners, so it has many more ranges than runs.
const MAX_VISITED_RANGES: usize = 1 << 15;
const MAX_MARKS: usize = 160;
/// Moved arcs that start within one such part of a window share a tick.
const TICK_CELLS: f64 = 8192.0;

/// `start` is from 0 to 1, and the window may run past the wraparound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub start: f64,
    pub span: f64,
}

impl Window {
    pub const FULL: Self = Self { start: 0.0, span: 1.0 };

    pub fn around(center: f64, span: f64) -> Self {
        let start = center - span / 2.0;
        Self { start: start - start.floor(), span }
    }

    pub fn center(self) -> f64 {
        self.start + self.span / 2.0
    }

    /// Converts `turn` to a fraction of the window: from 0 to 1 inside it, and above 1 outside.
    pub fn fraction_from_turn(self, turn: f64) -> f64 {
        let offset = turn - self.start;
        (offset - offset.floor()) / self.span
    }
}

/// Both ends are included. Across the wraparound, `first` is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MovedArc {
    pub first: u64,
    pub last: u64,
    pub from: NodeId,
    pub to: NodeId,
}

impl MovedArc {
    pub fn contains(&self, position: u64) -> bool {
        position.wrapping_sub(self.first) <= self.last.wrapping_sub(self.first)
    }
}

/// A range and its owner before and after. Its ends are fractions of the window.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub start: f64,
    pub end: f64,
    pub from: NodeId,
    pub to: NodeId,
}

/// A point, with the text that was hashed for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub position: u64,
    pub owner: NodeId,
    pub number: u32,
    pub label: String,
    /// The point was there only before the change.
    pub gone: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RangeOverview {
    pub window: Window,
    pub anticlockwise: bool,
    /// They cover the window in order.
    pub runs: Vec<Run>,
    /// The moved arcs, however thin.
    pub moved: Vec<Run>,
    /// Every point in the window, or none where they are too many.
    pub marks: Vec<Mark>,
    /// In the whole space, after the change.
    pub points: u32,
}

impl RangeOverview {
    /// `None` for a scheme without ranges.
    pub(super) fn new(
        timeline: &Timeline,
        scheme: &Scheme,
        states: &BeforeAfter<PlacedState>,
        arcs: &mut dyn Iterator<Item = MovedArc>,
        window: Window,
    ) -> Option<Self> {
        let after = states.after.placement.ranges()?;
        let (before, mut arcs) = (states.before.placement.ranges()?, arcs.peekable());
        // Without arcs, as after a change of hash function, no range is drawn as moved.
        let before = if arcs.peek().is_some() { before } else { after };
        let mut moved = Vec::new();
        for arc in arcs {
            let share = after.space.share(arc.first, arc.last);
            push_range(&mut moved, window, after.space.turn_from_position(arc.first), share, arc.from, arc.to);
        }
        let mut marks = Vec::new();
        if !scheme.info.has(Capability::Shards) {
            for (placed, gone) in [(&states.after, false), (&states.before, true)] {
                let points = find_points_within(placed.placement.ranges()?, window);
                let shown = |point: &&Point| !gone || timeline.node_after(point.owner).is_none_or(|node| node.failed);
                marks.extend(points.iter().filter(shown).map(|&point| Mark::new(scheme, placed, point, gone)));
            }
        }
        let runs = compute_exact_runs(before, after, window).unwrap_or_else(|| sample_runs(before, after, window));
        Some(Self { window, anticlockwise: after.is_anticlockwise(), runs, moved, marks, points: after.len() as u32 })
    }
}

impl Mark {
    pub(super) fn new(scheme: &Scheme, placed: &PlacedState, point: Point, gone: bool) -> Self {
        let (position, label) = scheme.explainer.describe_point(&placed.context, point);
        Self { position, owner: point.owner, number: point.number, label, gone }
    }
}

/// Appends a range, clipped to `window`. It is skipped if it lies within the previous run's tick cell.
pub(super) fn push_range(runs: &mut Vec<Run>, window: Window, turn: f64, share: f64, from: NodeId, to: NodeId) {
    let start_fraction = window.fraction_from_turn(turn);
    for start in [start_fraction - 1.0 / window.span, start_fraction] {
        let end = start + share / window.span;
        let cell = |fraction: f64| (fraction * TICK_CELLS) as i64;
        let repeats = runs.last().is_some_and(|last| cell(last.start) == cell(start) && cell(start) == cell(end));
        if end > 0.0 && start < 1.0 && !repeats {
            runs.push(Run { start: start.max(0.0), end: end.min(1.0), from, to });
        }
    }
}

fn find_points_within(ranges: &TokenRing, window: Window) -> Vec<Point> {
    let entry = if ranges.is_anticlockwise() { window.start + window.span } else { window.start };
    let first = ranges.point_index(ranges.space.position_from_turn(entry));
    let inside = |point: &Point| window.fraction_from_turn(ranges.space.turn_from_position(point.position)) <= 1.0;
    let points = (first..first + ranges.len()).map(|point_index| ranges.point(point_index)).take_while(inside);
    let points: Vec<_> = points.take(MAX_MARKS + 1).collect();
    if points.len() > MAX_MARKS { Vec::new() } else { points }
}

fn push_run(runs: &mut Vec<Run>, end: f64, from: NodeId, to: NodeId) {
    match runs.last_mut() {
        Some(last) if (last.from, last.to) == (from, to) => last.end = end,
        last => {
            let start = last.map_or(0.0, |last| last.end);
            runs.push(Run { start, end, from, to });
        }
    }
}

fn compute_exact_runs(before: &TokenRing, after: &TokenRing, window: Window) -> Option<Vec<Run>> {
    let (space, mut runs) = (after.space, Vec::new());
    let mut remaining_count = MAX_VISITED_RANGES;
    for (start, wrap_offset) in [(space.position_from_turn(window.start), 0.0), (0, 1.0)] {
        for Overlap { last, owners: [from, to], .. } in before.overlay(after, start) {
            let end = (wrap_offset + space.share(0, last) - window.start) / window.span;
            push_run(&mut runs, end.min(1.0), from, to);
            remaining_count -= 1;
            if end >= 1.0 || runs.len() > MAX_RUNS || remaining_count == 0 {
                return (end >= 1.0).then_some(runs);
            }
        }
    }
    None
}

fn sample_runs(before: &TokenRing, after: &TokenRing, window: Window) -> Vec<Run> {
    let mut runs = Vec::new();
    for cell in 0..MAX_RUNS {
        let position =
            after.space.position_from_turn(window.start + window.span * (cell as f64 + 0.5) / MAX_RUNS as f64);
        let [from, to] = [before, after].map(|ranges| ranges.owner(position));
        push_run(&mut runs, (cell + 1) as f64 / MAX_RUNS as f64, from, to);
    }
    runs
}
