use super::geometry::vec2;
use super::{Align, Annulus, Color, Font, Rect, Text, Vec2};
use crate::analysis::Window;
use crate::scenario::NodeId;

/// Painters draw every band, dot and bar first, as pixels, and then the other shapes in order.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Colored segments of a ring, each from one turn to another.
    Band(Annulus, Vec<(f32, f32, Color)>),
    /// Centers, radii and colors.
    Dots(Vec<(Vec2, f32, Color)>),
    /// A rectangle that is snapped to device pixels, for charts with hundreds.
    Bar(Rect, Color),
    /// A rectangle with its corner radius. With half its width for a radius, a square is a circle.
    RoundedRect(Rect, f32, Color),
    Polygon(Vec<Vec2>, Color),
    Line {
        points: Vec<Vec2>,
        color: Color,
        width: f32,
        dashed: bool,
    },
    Text(Text),
}

/// A point that can be dragged around the ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub at: Vec2,
    pub node: NodeId,
    /// The index of the fixed position that it sets.
    pub index: usize,
    pub position: u64,
}

/// What lies under a pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    /// The position on a band or strip.
    pub turn: Option<f64>,
    pub node: Option<NodeId>,
}

/// A list of shapes, with the regions for hit testing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub area: Rect,
    pub background: Color,
    pub shapes: Vec<Shape>,
    pub annulus: Option<Annulus>,
    pub strips: Vec<(Rect, Window)>,
    /// The turn at which each owner's arc ends, ascending.
    pub owners: Vec<(f32, NodeId)>,
    pub targets: Vec<(Rect, NodeId)>,
    pub handles: Vec<Handle>,
}

/// The maximum distance of a hit from a band.
const HIT_TOLERANCE_PX: f32 = 3.0;
/// Closer handles would overlap.
const MIN_HANDLE_DISTANCE_PX: f32 = 30.0;

impl Scene {
    pub fn new(width: f32, height: f32, background: Color) -> Self {
        Self { area: Rect::new(0.0, 0.0, width, height), background, ..Self::default() }
    }

    /// An empty scene in the proportions of a slide.
    pub fn for_export(background: Color) -> Self {
        Self::new(1280.0, 720.0, background)
    }

    pub fn add_text(&mut self, at: Vec2, align: Align, font: Font, text: &str) {
        self.shapes.push(Shape::Text(Text { at, align, font, text: text.to_owned() }));
    }

    pub fn add_line(&mut self, points: Vec<Vec2>, color: Color, width: f32) {
        self.shapes.push(Shape::Line { points, color, width, dashed: false });
    }

    pub fn add_dashed_line(&mut self, points: Vec<Vec2>, color: Color, width: f32) {
        self.shapes.push(Shape::Line { points, color, width, dashed: true });
    }

    pub fn add_rounded_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shapes.push(Shape::RoundedRect(rect, radius, color));
    }

    pub fn add_circle(&mut self, center: Vec2, radius: f32, color: Color) {
        self.add_rounded_rect(Rect::from_center(center, 2.0 * radius, 2.0 * radius), radius, color);
    }

    /// An exclamation mark in a circle.
    pub fn add_warning_sign(&mut self, center: Vec2, color: Color) {
        self.add_circle(center, 10.0, self.background);
        self.add_circle(center, 8.5, color);
        self.add_text(center.offset(0.0, 0.5), Align::Center, Font::bold(13.0, color.contrasting_text()), "!");
    }

    /// A line with a head at its end.
    pub fn add_arrow(&mut self, points: Vec<Vec2>, color: Color, width: f32) {
        if let [.., before, tip] = points[..] {
            let base = tip.lerp(before, (5.0 + 2.0 * width) / tip.distance(before).max(0.01));
            let (x, y) = ((tip.y - base.y) * 0.5, (base.x - tip.x) * 0.5);
            let head = vec![tip.lerp(base, -0.15), base.offset(x, y), base.offset(-x, -y)];
            self.add_line(points, color, width);
            self.shapes.push(Shape::Polygon(head, color));
        }
    }

    pub fn hit_test(&self, point: Vec2) -> Hit {
        let node = self.targets.iter().find(|(rect, _)| rect.clamp_point(point) == point).map(|(_, node)| *node);
        let is_on_band = |annulus: &Annulus| {
            (annulus.inner - HIT_TOLERANCE_PX..annulus.outer + HIT_TOLERANCE_PX)
                .contains(&annulus.center.distance(point))
        };
        if let Some(turn) = self.annulus.filter(is_on_band).map(|annulus| annulus.turn_from_point(point)) {
            let owner = self.owners.iter().find(|(end, _)| turn <= *end).map(|(_, owner)| *owner);
            return Hit { turn: Some(turn.into()), node: owner.filter(|&owner| owner != NodeId::NONE) };
        }
        let strip = self.strips.iter().find(|(rect, _)| rect.clamp_point(point).distance(point) < HIT_TOLERANCE_PX);
        let get_fraction = |rect: &Rect| f64::from((rect.clamp_point(point).x - rect.x) / rect.width);
        Hit { turn: strip.map(|(rect, window)| window.start + window.span * get_fraction(rect)), node }
    }

    pub fn find_nearest_handle(&self, point: Vec2) -> Option<Handle> {
        self.handles.iter().copied().min_by(|a, b| a.at.distance(point).total_cmp(&b.at.distance(point)))
    }

    /// The handles that get an element, by node. `focused` is a node and point index that is always included.
    pub fn select_spaced_handles(&self, focused: Option<(NodeId, usize)>) -> Vec<Handle> {
        let (first, rest): (Vec<Handle>, Vec<_>) =
            self.handles.iter().partition(|handle| Some((handle.node, handle.index)) == focused);
        let mut selected: Vec<Handle> = Vec::new();
        for handle in first.into_iter().chain(rest) {
            let get_distance = |other: &Handle| (other.at.x - handle.at.x).abs().max((other.at.y - handle.at.y).abs());
            if selected.iter().all(|other| get_distance(other) >= MIN_HANDLE_DISTANCE_PX) {
                selected.push(handle);
            }
        }
        // Reordering the elements would drop the focus.
        selected.sort_by_key(|handle| (handle.node, handle.index));
        selected
    }

    /// Draws `text` wrapped to the width of `area`, and returns the bottom of the last line.
    pub fn add_paragraph(&mut self, area: Rect, font: Font, text: &str) -> f32 {
        let mut lines = vec![String::new()];
        // Chinese can break after any character, but not before punctuation.
        for word in text.split_inclusive(|character| character == ' ' || character >= '\u{2E80}') {
            let word = font.truncate(word, area.width);
            let fits = |line: &str| {
                font.width(line) + font.width(word.trim_end()) <= area.width || "，。；：、".contains(&word)
            };
            match lines.last_mut() {
                Some(line) if fits(line) => *line += &word,
                _ => lines.push(word),
            }
        }
        let line_height = font.size * 1.3;
        for (index, line) in lines.iter().enumerate() {
            self.add_text(
                vec2(area.x, area.y + line_height * (index as f32 + 0.5)),
                Align::Left,
                font,
                line.trim_end(),
            );
        }
        area.y + line_height * lines.len() as f32
    }

    /// Draws a legend entry at `start`, and returns the start of the next.
    pub fn add_swatch(&mut self, start: Vec2, color: Color, font: Font, text: &str) -> Vec2 {
        self.add_circle(start.offset(6.0, 0.0), 6.0, color);
        self.add_text(start.offset(17.0, 0.0), Align::Left, font, text);
        vec2(start.x + font.width(text) + 34.0, start.y)
    }
}
