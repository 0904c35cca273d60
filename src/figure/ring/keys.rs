//! The keys on the ring, the walk of the traced key, and an exercise's marker.

use super::painter::RingPainter;
use crate::figure::motion::scatter;
use crate::figure::{Font, Shape};
use crate::i18n::format_name;
use crate::placement::Capability;
use crate::scenario::NodeId;

/// A shorter walk has no room for an arrowhead.
const MIN_ARROW_LENGTH_PX: f32 = 12.0;

impl RingPainter<'_> {
    pub fn draw_keys(&mut self) {
        let (figure, band) = (self.figure, self.key_band());
        if !figure.shows_key_dots(self.scheme_index) {
            return;
        }
        let (mut stationary, mut moved) = (Vec::new(), Vec::new());
        for (index, key) in self.scheme.sample.iter().enumerate() {
            let label = figure.get_key_label(index);
            let (depth, radius) = if label.is_some() {
                (0.6, 3.5)
            } else {
                (scatter(index), (self.annulus.outer / 135.0).clamp(1.0, 2.0))
            };
            let center = band.point_from_turn(key.turn, band.inner + (band.outer - band.inner) * depth);
            let (has_moved, source) = (key.from != key.to, if key.from == NodeId::NONE { key.to } else { key.from });
            let color = figure.get_node_color(source, has_moved || !self.has_moved_arcs(), self.scene.background);
            if has_moved {
                moved.push((center, radius * 1.35, color))
            } else {
                stationary.push((center, radius, color))
            }
            if let Some(label) = label.filter(|label| Some(label) != figure.detail.selection.key.as_ref()) {
                self.try_place_inside(
                    key.turn,
                    band.inner + 2.0,
                    Font::regular(12.0, figure.theme.foreground()),
                    &label,
                );
            }
        }
        self.scene.shapes.extend([Shape::Dots(stationary), Shape::Dots(moved)]);
    }

    pub fn draw_marker(&mut self) {
        let Some(marker) = &self.figure.marker else { return };
        let (turn, color, annulus) = (self.to_turn(marker.position), self.figure.theme.foreground(), self.annulus);
        let stem =
            vec![annulus.point_from_turn(turn, annulus.inner - 9.0), annulus.point_from_turn(turn, annulus.outer)];
        self.scene.add_line(stem.clone(), self.scene.background, 6.0);
        self.scene.add_line(stem.clone(), color, 2.5);
        self.scene.add_circle(stem[0], 5.5, color);
        let (font, label) = (Font::bold(self.font_size, color), format_name(&marker.label, 24));
        self.try_place_inside(turn, annulus.inner - 19.0, font, &label);
    }

    pub fn draw_traced_key(&mut self) {
        let Some(Ok(trace)) = &self.detail.trace else { return };
        let (theme, background) = (self.figure.theme, self.scene.background);
        let (start, radius) = (self.to_turn(trace.position), self.annulus.inner - 9.0);
        if let Some(last) = trace.walk.last() {
            let clockwise = (self.to_turn(last.mark.position) - start).rem_euclid(1.0);
            let is_backward = match self.figure.has_capability(self.scheme_index, Capability::NearestPoint) {
                true => clockwise > 0.5,
                false => self.overview.anticlockwise && clockwise > 0.0,
            };
            let length = clockwise - f32::from(is_backward);
            if length.abs() > MIN_ARROW_LENGTH_PX * self.annulus.turns_per_pixel() {
                self.scene.add_line(self.annulus.arc(start, length, radius), background, 5.0);
                self.scene.add_arrow(self.annulus.arc(start, length, radius), theme.foreground(), 2.0);
            }
        }
        for step in trace.walk.iter().filter(|_| trace.replicas.len() > 1) {
            let center = self
                .annulus
                .point_from_turn(self.to_turn(step.mark.position), self.annulus.inner.midpoint(self.annulus.outer));
            self.scene.add_circle(center, 6.0, theme.foreground());
            self.scene.add_circle(center, 4.5, if step.is_replica { theme.node(step.mark.owner) } else { background });
        }
        let center = self.annulus.point_from_turn(start, radius);
        self.scene.add_circle(center, 7.5, background);
        self.scene.add_circle(center, 5.5, theme.foreground());
        let key = format_name(self.figure.detail.selection.key.as_deref().unwrap_or_default(), 24);
        self.try_place_inside(start, radius - 10.0, Font::bold(self.font_size, theme.foreground()), &key);
    }
}
