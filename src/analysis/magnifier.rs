//! Chooses the range that the magnifier shows.

use super::{SchemeAnalysis, Window};

/// An arc below this fraction of the ring is narrower than about three pixels.
const TINY_ARC_SHARE: f64 = 0.002;
const POINTS_PER_WINDOW: f64 = 6.0;
const MAX_SPAN: f64 = 0.25;

impl SchemeAnalysis {
    fn get_arc_share(&self, index: usize) -> f64 {
        self.arcs.as_ref().map_or(0.0, |arcs| self.ruler.space.share(arcs[index].first, arcs[index].last))
    }

    /// From 0 to 1.
    fn get_arc_center(&self, index: usize) -> f64 {
        let start = self.arcs.as_ref().map_or(0.0, |arcs| self.ruler.space.turn_from_position(arcs[index].first));
        (start + self.get_arc_share(index) / 2.0).fract()
    }

    fn arc_indexes(&self) -> std::ops::Range<usize> {
        0..self.arcs.as_ref().map_or(0, Vec::len)
    }

    pub fn find_largest_arc(&self) -> Option<usize> {
        self.arc_indexes().rev().max_by(|&a, &b| self.get_arc_share(a).total_cmp(&self.get_arc_share(b)))
    }

    pub fn has_only_tiny_arcs(&self) -> bool {
        self.find_largest_arc().is_some_and(|index| self.get_arc_share(index) < TINY_ARC_SHARE)
    }

    /// A span that holds a few points.
    pub fn get_detail_span(&self) -> f64 {
        (POINTS_PER_WINDOW / f64::from(self.overview.as_ref().map_or(1, |overview| overview.points.max(1))))
            .min(MAX_SPAN)
    }

    /// A window of which the moved arc at `index` fills between a twentieth and a half.
    pub fn get_arc_window(&self, index: usize) -> Window {
        let share = self.get_arc_share(index);
        Window::around(self.get_arc_center(index), self.get_detail_span().clamp(2.0 * share, 20.0 * share).min(1.0))
    }

    /// The index of the moved arc that contains `turn`.
    pub fn find_arc_at(&self, turn: f64) -> Option<usize> {
        let distance = |index: usize| ((self.get_arc_center(index) - turn + 0.5).rem_euclid(1.0) - 0.5).abs();
        self.arc_indexes().find(|&index| distance(index) <= self.get_arc_share(index) / 2.0)
    }

    /// The nearest moved arc after or before `turn`, other than the one there. It wraps around.
    pub fn find_adjacent_arc(&self, turn: f64, is_forward: bool) -> Option<usize> {
        let (current, sign) = (self.find_arc_at(turn), if is_forward { 1.0 } else { -1.0 });
        let distance = |index: usize| (sign * (self.get_arc_center(index) - turn)).rem_euclid(1.0);
        self.arc_indexes().filter(|&index| Some(index) != current).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }
}
