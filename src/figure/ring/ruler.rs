//! The ring's ruler, and the arrow that gives its direction.

use super::painter::RingPainter;
use crate::figure::layout::RingStyle;
use crate::figure::{Font, Rect};
use crate::placement::{Capability, Ruler};
use crate::scenario::{Direction, Scale};

/// A smaller ring has four labels on the 0–100 scale, not ten.
const MIN_RADIUS_FOR_TENS: f32 = 115.0;
/// Inside a smaller radius, only zero is labeled.
const MIN_RADIUS_FOR_QUARTERS: f32 = 72.0;
/// In turns.
const ARROW_LENGTH: f32 = 0.055;

/// The labeled turns, evenly spaced.
fn create_ticks(ruler: Ruler, count: u32) -> Vec<(f32, String)> {
    let bits = ruler.space.max.bit_width();
    let format_power = |exponent: u32| -> String {
        let to_superscript = |digit: u32| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize);
        ['2'].into_iter().chain(to_superscript(exponent / 10)).chain(to_superscript(exponent % 10)).collect()
    };
    let format_tick = |index: u32| match (ruler.scale, ruler.space.signed, index) {
        (Scale::Hundred, ..) => (index * 100 / count).to_string(),
        _ if bits < 31 => ruler.format_position(ruler.space.position_from_turn(f64::from(index) / 4.0), 0),
        (_, false, 0) | (_, true, 2) => "0".to_owned(),
        (_, false, 1) | (_, true, 3) => format_power(bits - 2),
        (_, false, 2) => format_power(bits - 1),
        (_, false, _) => "3×".to_owned() + &format_power(bits - 2),
        (_, true, _) => "−".to_owned() + &format_power(bits - 1 - index),
    };
    (0..count).map(|index| (index as f32 / count as f32, format_tick(index))).collect()
}

impl RingPainter<'_> {
    pub fn draw_ruler(&mut self) {
        let (color, radius) = (self.figure.theme.muted(), self.key_band().inner);
        let count = match self.scheme.ruler.scale {
            _ if radius < MIN_RADIUS_FOR_QUARTERS => 1,
            Scale::Hundred if radius >= MIN_RADIUS_FOR_TENS => 10,
            _ => 4,
        };
        for (turn, text) in create_ticks(self.scheme.ruler, count) {
            self.scene.add_line(self.annulus.radial_line(turn, radius, radius - 5.0), color, 1.0);
            self.try_place_inside(turn, radius - 8.0, Font::regular(12.0, color), &text);
        }
    }

    /// Draws the arrow in the first free space outside the ring.
    pub fn draw_direction(&mut self) {
        if self.figure.has_capability(self.scheme_index, Capability::NearestPoint) {
            return;
        }
        let (sign, direction) =
            if self.overview.anticlockwise { (-1.0, Direction::Anticlockwise) } else { (1.0, Direction::Clockwise) };
        let radius =
            if self.style == RingStyle::Neutral { self.outer_band().outer + 8.0 } else { self.point_radius - 2.0 };
        let is_free = |start: &f32| {
            let get_point =
                |step: u8| self.annulus.point_from_turn(start + sign * ARROW_LENGTH * f32::from(step) / 6.0, radius);
            (0..=6).all(|step| self.labels.is_free(Rect::from_center(get_point(step), 12.0, 12.0)))
        };
        let Some(start) = (5..60).map(|step| sign * step as f32 / 64.0).find(is_free) else {
            // No position outside the ring is free, so the arrow is drawn on the band.
            let points =
                self.annulus.arc(sign * 0.01, sign * ARROW_LENGTH, self.annulus.inner.midpoint(self.annulus.outer));
            return self.scene.add_arrow(points, self.figure.theme.foreground(), 1.5);
        };
        let (font, label) = (Font::regular(12.0, self.figure.theme.muted()), direction.localize(self.figure.locale));
        self.scene.add_arrow(self.annulus.arc(start, sign * ARROW_LENGTH, radius), font.color, 1.5);
        let (turn, background) = (start + sign * ARROW_LENGTH * 0.6, self.scene.background);
        self.labels.try_place_outside(
            self.scene,
            self.annulus,
            turn,
            [radius + 8.0; 2],
            &[&[(font, &label)]],
            background,
        );
    }
}
