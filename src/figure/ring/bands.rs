//! The arcs: in one band, in one lane per node, or neutral with only the change in color.

use super::painter::RingPainter;
use crate::analysis::{RangeOverview, Run};
use crate::figure::layout::RingStyle;
use crate::figure::motion::{ease, stagger, sweep};
use crate::figure::{Annulus, Color, Figure, Shape};
use crate::scenario::NodeId;

/// A thinner arc is drawn as a tick of this width in the outer band.
pub const MIN_TICK_WIDTH_PX: f32 = 2.0;
/// With more arcs than this, a neutral band has one shade.
const MAX_ALTERNATING_ARCS: usize = 300;

/// Start, end and color.
type Segment = (f32, f32, Color);

impl Figure {
    /// Colors the runs of `overview`. A moved run changes color from its new owner's point.
    pub(in crate::figure) fn color_runs(
        &self,
        scheme_index: usize,
        overview: &RangeOverview,
        background: Color,
        progress: f32,
    ) -> Vec<Segment> {
        let has_moved_arcs = self.has_movement()
            && self.analysis.schemes[scheme_index].arcs.as_ref().is_some_and(|arcs| !arcs.is_empty());
        let is_neutral = self.get_ring_style(scheme_index) == RingStyle::Neutral;
        let (mut segments, accent) = (Vec::new(), self.get_accent_color());
        for (index, run) in overview.runs.iter().enumerate() {
            let has_moved = run.from != run.to && has_moved_arcs;
            let is_light = index % 2 == 1 && overview.runs.len() <= MAX_ALTERNATING_ARCS && !self.hides_owners();
            let neutral = self.theme.neutral().mix(background, if is_light { 0.45 } else { 0.0 });
            let (before, after) = match self.detail.selection.node {
                _ if !is_neutral => (
                    self.get_node_color(run.from, false, background),
                    self.get_node_color(run.to, has_moved || !has_moved_arcs, background),
                ),
                Some(selected) => (neutral, if selected == run.to { accent } else { neutral }),
                None => (neutral, if has_moved { accent } else { neutral }),
            };
            if has_moved && progress < 1.0 {
                segments.push((run.start as f32, run.end as f32, before));
            }
            let (start, end) = sweep(run, overview.anticlockwise, if has_moved { progress } else { 1.0 });
            segments.push((start, end, after));
        }
        segments
    }
}

impl RingPainter<'_> {
    pub fn draw_bands(&mut self, progress: f32) {
        match self.style {
            RingStyle::Lanes => self.draw_lanes(progress),
            RingStyle::Band | RingStyle::Neutral => {
                let segments =
                    self.figure.color_runs(self.scheme_index, self.overview, self.scene.background, progress);
                self.scene.shapes.push(Shape::Band(self.annulus, segments));
                self.draw_outer_band(progress);
            }
        }
        self.draw_magnifier_outline();
    }

    /// During a transition, each moved arc steps from its source's lane to its target's.
    fn draw_lanes(&mut self, progress: f32) {
        let (figure, background) = (self.figure, self.scene.background);
        let ids: Vec<_> = figure.timeline().visible_ids().collect();
        let find_lane = |id: NodeId| ids.iter().position(|&other| other == id);
        let mut lanes = vec![vec![(0.0, 1.0, figure.theme.neutral().mix(background, 0.7))]; ids.len()];
        for (index, run) in self.overview.runs.iter().enumerate() {
            let Some(target) = find_lane(run.to) else { continue };
            let source = find_lane(run.from).unwrap_or(target) as f32;
            let lane = (source + (target as f32 - source) * stagger(progress, index)).round() as usize;
            let color = figure.get_node_color(run.to, run.from != run.to || !self.has_moved_arcs(), background);
            lanes[lane].push((run.start as f32, run.end as f32, color));
        }
        let pitch = (self.annulus.outer - self.annulus.inner) / ids.len() as f32;
        for (index, segments) in lanes.into_iter().enumerate() {
            let outer = self.annulus.inner + pitch * (index + 1) as f32;
            self.scene
                .shapes
                .push(Shape::Band(Annulus { inner: outer - pitch * 0.84, outer, ..self.annulus }, segments));
        }
    }

    /// Marks the moved arcs, or else the arcs of the selected node. Without either, a neutral ring marks the busiest node's.
    fn draw_outer_band(&mut self, progress: f32) {
        let (figure, background, is_neutral) = (self.figure, self.scene.background, self.style == RingStyle::Neutral);
        let shows_subject = figure.detail.selection.node.is_some() || (is_neutral && !self.has_moved_arcs());
        let (runs, progress) = match shows_subject {
            _ if figure.hides_owners() => return,
            true => (&self.detail.subject_ranges[..], 1.0),
            false if self.has_moved_arcs() => (&self.overview.moved[..], progress),
            false => return,
        };
        let (min_width, accent) = (MIN_TICK_WIDTH_PX * self.annulus.turns_per_pixel(), figure.get_accent_color());
        let to_segment = |run: &Run| {
            let color = if is_neutral { accent } else { figure.theme.node(run.from) };
            if (run.end - run.start) as f32 >= min_width {
                let (start, end) = sweep(run, self.overview.anticlockwise, progress);
                return (start, end, color);
            }
            let start = (run.start.midpoint(run.end) as f32 - min_width / 2.0).clamp(0.0, 1.0 - min_width);
            (start, start + min_width, color.mix(background, 0.7 * (1.0 - ease(progress))))
        };
        let segments = runs.iter().map(to_segment).collect();
        self.scene.shapes.push(Shape::Band(self.outer_band(), segments));
    }

    fn draw_magnifier_outline(&mut self) {
        let magnified = self
            .figure
            .detail
            .magnified
            .as_ref()
            .filter(|_| self.figure.main_scheme_index() == Some(self.scheme_index));
        let Some(window) = magnified.map(|overview| overview.window).filter(|window| window.span < 1.0) else { return };
        let span = (window.span as f32).max(10.0 * self.annulus.turns_per_pixel());
        let start = window.center() as f32 - span / 2.0;
        let mut outline = self.annulus.arc(start, span, self.outer_band().outer + 2.0);
        outline.extend(self.annulus.arc(start + span, -span, self.annulus.inner - 3.0));
        outline.push(outline[0]);
        self.scene.add_line(outline, self.figure.theme.foreground(), 1.5);
    }
}
