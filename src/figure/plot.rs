//! A plot with two labeled axes and a legend.

use super::geometry::vec2;
use super::label_placer::LabelPlacer;
use super::{Align, Color, Font, Rect, Scene, Shape, Theme, Vec2};
use crate::i18n::number::{format_integer, format_percent};

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub theme: Theme,
    pub title: String,
    pub x_axis: PlotAxis,
    pub y_axis: PlotAxis,
    /// Drawn in order, each with its label in the legend.
    pub series: Vec<(String, Color, Series)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlotAxis {
    pub label: String,
    /// On a logarithmic scale both ends are above 0, and otherwise it starts at 0.
    pub ends: [f64; 2],
    pub logarithmic: bool,
    /// Values are fractions, shown as percentages.
    pub percent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Series {
    /// At each x: low and high.
    Band(Vec<[f64; 3]>),
    /// From, to, and height.
    Bars(Vec<[f64; 3]>),
    Dashes(Vec<[f64; 2]>),
    /// Joined by a line.
    Dots(Vec<[f64; 2]>),
    /// A vertical line at this x.
    Rule(f64),
}

impl PlotAxis {
    /// Maps `value` to the range from 0 to 1, clamped.
    pub(super) fn normalize(&self, value: f64) -> f32 {
        let [low, high] = self.ends;
        let value = value.max(low).min(high);
        let fraction = if self.logarithmic { (value / low).ln() / (high / low).ln() } else { value / high };
        if fraction.is_finite() { fraction as f32 } else { 0.0 }
    }

    /// The roundest values come first, so that their labels have priority.
    pub(super) fn compute_ticks(&self) -> Vec<f64> {
        let [low, high] = self.ends;
        let round = |digit: f64| (-4..9).map(move |power| digit * 10_f64.powi(power));
        let round = [1.0, 2.0, 5.0].into_iter().flat_map(round);
        if self.logarithmic {
            return round.filter(|&tick| tick > low * 0.999 && tick < high * 1.001).collect();
        }
        let step = round.filter(|&step| step * 6.0 >= high && (self.percent || step >= 1.0)).fold(f64::MAX, f64::min);
        (0..=6).map(|index| f64::from(index) * step).filter(|&tick| tick < high * 1.001).collect()
    }

    pub(super) fn format_tick(&self, tick: f64) -> String {
        if self.percent { format_percent(tick) } else { format_integer(tick.round() as u64) }
    }
}

impl Plot {
    pub fn draw(&self, scene: &mut Scene, area: Rect) {
        self.draw_sized(scene, area, 12.0);
    }

    /// The plot under its title, for export.
    pub fn compose_export(&self) -> Scene {
        let mut scene = Scene::for_export(self.theme.card());
        let content = scene.area.inset(40.0, 28.0);
        let top = scene.add_paragraph(content, Font::bold(26.0, self.theme.foreground()), &self.title) + 16.0;
        self.draw_sized(&mut scene, Rect { y: top, height: content.bottom() - top, ..content }, 19.0);
        scene
    }

    /// `size` is that of the text, and sets every margin.
    fn draw_sized(&self, scene: &mut Scene, area: Rect, size: f32) {
        let (muted_font, grid) =
            (Font::regular(size, self.theme.muted()), self.theme.border().mix(scene.background, 0.4));
        let top = self.draw_legend(scene, area, size) + size * 2.2;
        let left = area.x + size * 3.9;
        let frame = Rect::new(left, top, area.right() - left - size, (area.bottom() - top - size * 3.3).max(1.0));
        let to_point = |x_value: f64, y_value: f64| {
            vec2(
                frame.x + frame.width * self.x_axis.normalize(x_value),
                frame.bottom() - frame.height * self.y_axis.normalize(y_value),
            )
        };

        let mut labels = LabelPlacer::new(area);
        labels.try_place(
            scene,
            vec2(area.x, top - size * 1.3),
            Align::Left,
            muted_font,
            &muted_font.truncate(&self.y_axis.label, area.width),
        );
        let x_label = muted_font.truncate(&self.x_axis.label, area.width);
        labels.try_place(
            scene,
            vec2(frame.center().x, area.bottom() - size * 0.7),
            Align::Center,
            muted_font,
            &x_label,
        );
        for tick in self.x_axis.compute_ticks() {
            let x = to_point(tick, 0.0).x;
            if labels.try_place(
                scene,
                vec2(x, frame.bottom() + size * 1.15),
                Align::Center,
                muted_font,
                &self.x_axis.format_tick(tick),
            ) {
                scene.add_line(vec![vec2(x, frame.y), vec2(x, frame.bottom())], grid, 1.0);
            }
        }
        for tick in self.y_axis.compute_ticks() {
            let y = to_point(0.0, tick).y;
            if labels.try_place(scene, vec2(frame.x - 6.0, y), Align::Right, muted_font, &self.y_axis.format_tick(tick))
            {
                scene.add_line(vec![vec2(frame.x, y), vec2(frame.right(), y)], grid, 1.0);
            }
        }
        for (_, color, series) in &self.series {
            series.draw(scene, *color, size / 12.0, &to_point);
        }
        let corner = vec2(frame.x, frame.bottom());
        scene.add_line(vec![vec2(frame.x, frame.y), corner, vec2(frame.right(), corner.y)], self.theme.muted(), 1.0);
    }

    /// Returns the bottom of the last row.
    fn draw_legend(&self, scene: &mut Scene, area: Rect, size: f32) -> f32 {
        let (font, sample_width) = (Font::regular(size, self.theme.foreground()), size * 1.7);
        let mut at = vec2(area.x, area.y + size * 0.75);
        for (label, color, series) in self.series.iter().rev() {
            let width = sample_width + size * 0.5 + font.width(label);
            if at.x > area.x && at.x + width > area.right() {
                at = vec2(area.x, at.y + size * 1.5);
            }
            let to_point = |x_value: f64, y_value: f64| {
                at.offset(sample_width * x_value as f32, size * (0.5 - y_value.min(1.0) as f32))
            };
            series.to_legend_sample().draw(scene, *color, size / 12.0, &to_point);
            scene.add_text(at.offset(sample_width + size * 0.5, 0.0), Align::Left, font, label);
            at.x += width + size * 1.2;
        }
        at.y + size * 0.75
    }
}

impl Series {
    /// The same kind of mark in the unit square.
    fn to_legend_sample(&self) -> Self {
        match self {
            Self::Band(_) | Self::Bars(_) => Self::Bars(vec![[0.0, 1.0, 1.0]]),
            Self::Dashes(_) => Self::Dashes(vec![[0.0, 0.5], [1.0, 0.5]]),
            Self::Dots(_) => Self::Dots(vec![[0.5, 0.5]]),
            Self::Rule(_) => Self::Rule(0.5),
        }
    }

    fn draw(&self, scene: &mut Scene, color: Color, stroke_scale: f32, to_point: &dyn Fn(f64, f64) -> Vec2) {
        let to_points = |points: &[[f64; 2]]| {
            points.iter().map(|&[x_value, y_value]| to_point(x_value, y_value)).collect::<Vec<_>>()
        };
        match self {
            Self::Band(spans) => {
                let lows = spans.iter().map(|&[x_value, low, _]| to_point(x_value, low));
                let highs = spans.iter().rev().map(|&[x_value, _, high]| to_point(x_value, high));
                scene.shapes.push(Shape::Polygon(lows.chain(highs).collect(), color));
            }
            Self::Bars(bars) => {
                for &[from, to, height] in bars {
                    let (top, bottom) = (to_point(from, height), to_point(to, 0.0));
                    scene.add_rounded_rect(
                        Rect::new(top.x, top.y, (bottom.x - top.x - 1.0).max(1.0), bottom.y - top.y),
                        0.0,
                        color,
                    );
                }
            }
            Self::Dashes(points) => scene.add_dashed_line(to_points(points), color, 1.5 * stroke_scale),
            Self::Dots(points) => {
                scene.add_line(to_points(points), color, 2.0 * stroke_scale);
                let radius = if points.len() == 1 { 4.5 } else { 3.0 } * stroke_scale;
                to_points(points).into_iter().for_each(|point| scene.add_circle(point, radius, color));
            }
            Self::Rule(x_value) => {
                scene.add_line(vec![to_point(*x_value, 0.0), to_point(*x_value, f64::MAX)], color, 2.0 * stroke_scale)
            }
        }
    }
}
