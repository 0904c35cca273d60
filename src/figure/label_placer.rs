//! Positions labels so that none overlaps another, the ring or the bounds. A label without free space is omitted.

use super::geometry::vec2;
use super::{Align, Annulus, Color, Font, Rect, Scene, Shape, Text, Vec2};

pub struct LabelPlacer {
    bounds: Rect,
    occupied: Vec<Rect>,
}

/// Lines of text that are placed together.
pub type Lines<'a> = &'a [(Font, &'a str)];

const LINE_SPACING: f32 = 1.2;
const MAX_SHIFT_STEPS: i32 = 8;

impl LabelPlacer {
    pub fn new(bounds: Rect) -> Self {
        Self { bounds, occupied: Vec::new() }
    }

    pub fn reserve(&mut self, rect: Rect) {
        self.occupied.push(rect);
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        rect.width <= self.bounds.width && !self.occupied.iter().any(|occupied| occupied.overlaps(rect))
    }

    /// Draws `text` at `at`, shifted into the bounds. Returns false if that space is occupied.
    pub fn try_place(&mut self, scene: &mut Scene, at: Vec2, align: Align, font: Font, text: &str) -> bool {
        let mut text = Text { at, align, font, text: text.to_owned() };
        let requested = text.bounds();
        let rect = requested.clamp_to(self.bounds);
        text.at = at.offset(rect.x - requested.x, rect.y - requested.y);
        let free = self.is_free(rect);
        if free {
            self.reserve(rect.inset(-2.0, 0.0));
            scene.shapes.push(Shape::Text(text));
        }
        free
    }

    /// Labels the position `turn` from outside `radius`, with the first of `forms` that fits. A label that has to
    /// shift along the ring, or that starts further out than `from`, gets a leader line.
    pub fn try_place_outside(
        &mut self,
        scene: &mut Scene,
        annulus: Annulus,
        turn: f32,
        [from, radius]: [f32; 2],
        forms: &[Lines],
        leader: Color,
    ) -> Option<Rect> {
        let anchor = annulus.point_from_turn(turn, from);
        for attempt in 0..=2 * MAX_SHIFT_STEPS {
            let steps = if attempt % 2 == 0 { -attempt / 2 } else { attempt / 2 + 1 };
            let edge = annulus.point_from_turn(
                turn + steps as f32 * 9.0 * annulus.turns_per_pixel(),
                radius + if attempt > 0 { 6.0 } else { 0.0 },
            );
            let outward = vec2((edge.x - annulus.center.x) / radius, (edge.y - annulus.center.y) / radius);
            for lines in forms {
                let width = lines.iter().fold(0.0_f32, |max, (font, text)| max.max(font.width(text)));
                let height = lines.iter().map(|(font, _)| font.size * LINE_SPACING).sum();
                let displace = |direction: f32, length: f32| (direction * 2.5).clamp(-1.0, 1.0) * length / 2.0;
                let rect = Rect::from_center(
                    edge.offset(displace(outward.x, width), displace(outward.y, height)),
                    width,
                    height,
                )
                .clamp_to(self.bounds);
                if !self.is_free(rect)
                    || rect.clamp_point(annulus.center).distance(annulus.center) < radius.min(annulus.outer + 13.0)
                {
                    continue;
                }
                let nearest = rect.inset(-2.0, -1.0).clamp_point(anchor);
                if nearest.distance(anchor) > 7.0 {
                    scene.add_line(vec![anchor, nearest], leader, 1.0);
                }
                let side = if outward.x.abs() < 0.4 { 1 } else { usize::from(outward.x < 0.0) * 2 };
                let mut y = rect.y;
                for (font, text) in *lines {
                    let at = vec2(rect.x + width * side as f32 / 2.0, y + font.size * LINE_SPACING / 2.0);
                    scene.add_text(at, [Align::Left, Align::Center, Align::Right][side], *font, text);
                    y += font.size * LINE_SPACING;
                }
                self.reserve(rect.inset(-2.0, 0.0));
                return Some(rect);
            }
        }
        None
    }
}
