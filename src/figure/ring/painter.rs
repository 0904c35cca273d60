use crate::analysis::{RangeOverview, SchemeAnalysis, SchemeDetail};
use crate::figure::label_placer::LabelPlacer;
use crate::figure::layout::RingStyle;
use crate::figure::{Align, Annulus, Figure, Font, Scene};
use crate::scenario::LabelLevel;

/// What the parts of one ring's picture share.
pub struct RingPainter<'a> {
    pub figure: &'a Figure,
    pub scheme_index: usize,
    pub scheme: &'a SchemeAnalysis,
    pub overview: &'a RangeOverview,
    pub detail: &'a SchemeDetail,
    pub style: RingStyle,
    pub scene: &'a mut Scene,
    pub labels: LabelPlacer,
    pub label_level: LabelLevel,
    /// The band, or all the lanes.
    pub annulus: Annulus,
    /// The distance of the nodes' dots from the center.
    pub point_radius: f32,
    pub font_size: f32,
}

impl RingPainter<'_> {
    pub fn has_moved_arcs(&self) -> bool {
        self.figure.has_movement() && !self.overview.moved.is_empty()
    }

    pub fn to_turn(&self, position: u64) -> f32 {
        self.scheme.ruler.space.turn_from_position(position) as f32
    }

    /// The thin band outside the main one.
    pub fn outer_band(&self) -> Annulus {
        let width = match self.style {
            RingStyle::Neutral => (self.annulus.outer * 0.07).clamp(9.0, 15.0),
            RingStyle::Band | RingStyle::Lanes => (self.annulus.outer * 0.035).clamp(5.0, 9.0),
        };
        Annulus { inner: self.annulus.outer + 3.0, outer: self.annulus.outer + 3.0 + width, ..self.annulus }
    }

    /// The band of key dots inside the main one. It has no width if there are none.
    pub fn key_band(&self) -> Annulus {
        let outer = self.annulus.inner - 3.0;
        let width = if self.figure.shows_key_dots(self.scheme_index) { self.annulus.outer * 0.14 } else { 0.0 };
        Annulus { inner: outer - width, outer, ..self.annulus }
    }

    /// Draws a label that ends just inside `radius`, if that space is free.
    pub fn try_place_inside(&mut self, turn: f32, radius: f32, font: Font, text: &str) {
        let text = font.truncate(text, radius.max(50.0));
        let (edge, center) = (self.annulus.point_from_turn(turn, radius), self.annulus.center);
        let offset =
            ((center.x - edge.x) / radius * font.width(&text) / 2.0, (center.y - edge.y) / radius * font.size * 0.6);
        self.labels.try_place(self.scene, edge.offset(offset.0, offset.1), Align::Center, font, &text);
    }
}
