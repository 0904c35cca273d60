use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub fn offset(self, x: f32, y: f32) -> Self {
        vec2(self.x + x, self.y + y)
    }

    pub fn distance(self, other: Self) -> f32 {
        let (x, y) = (self.x - other.x, self.y - other.y);
        (x * x + y * y).sqrt()
    }

    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        vec2(self.x + (other.x - self.x) * fraction, self.y + (other.y - self.y) * fraction)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn from_center(center: Vec2, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> Vec2 {
        vec2(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn clamp_point(self, point: Vec2) -> Vec2 {
        vec2(point.x.min(self.right()).max(self.x), point.y.min(self.bottom()).max(self.y))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// Translates the rectangle by the minimum distance that puts it inside `bounds`.
    pub fn clamp_to(self, bounds: Self) -> Self {
        let (x, y) = (
            self.x.min(bounds.right() - self.width).max(bounds.x),
            self.y.min(bounds.bottom() - self.height).max(bounds.y),
        );
        Self { x, y, ..self }
    }
}

/// The transform between turns and points, shared by drawing and hit testing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Annulus {
    pub center: Vec2,
    pub inner: f32,
    pub outer: f32,
}

impl Annulus {
    pub fn point_from_turn(self, turn: f32, radius: f32) -> Vec2 {
        let (sin, cos) = (turn * TAU).sin_cos();
        self.center.offset(radius * sin, -radius * cos)
    }

    pub fn turn_from_point(self, point: Vec2) -> f32 {
        let turn = (point.x - self.center.x).atan2(self.center.y - point.y) / TAU;
        if turn < 0.0 { turn + 1.0 } else { turn }
    }

    pub fn radial_line(self, turn: f32, from: f32, to: f32) -> Vec<Vec2> {
        vec![self.point_from_turn(turn, from), self.point_from_turn(turn, to)]
    }

    /// A polyline along the circle. A negative `length` goes anticlockwise.
    pub fn arc(self, start: f32, length: f32, radius: f32) -> Vec<Vec2> {
        let steps = (length.abs() * 120.0) as usize + 1;
        (0..=steps).map(|step| self.point_from_turn(start + length * step as f32 / steps as f32, radius)).collect()
    }

    /// The length of one pixel along the outer edge, in turns.
    pub fn turns_per_pixel(self) -> f32 {
        1.0 / (self.outer * TAU)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turn_from_point_inverts_point_from_turn() {
        let annulus = Annulus { center: vec2(300.0, 200.0), inner: 150.0, outer: 180.0 };
        for turn in (1..1000).map(|step| step as f32 / 1000.0) {
            assert!((annulus.turn_from_point(annulus.point_from_turn(turn, 170.0)) - turn).abs() < 1e-5);
        }
        assert!(annulus.point_from_turn(0.25, 100.0).distance(vec2(400.0, 200.0)) < 0.01);
    }
}
