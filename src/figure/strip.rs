//! A hash space as a straight strip: the magnifier, and the rows of a scheme that has slots and no ring.

use super::geometry::vec2;
use super::label_placer::LabelPlacer;
use super::layout::RingStyle;
use super::motion::sweep;
use super::ring::MIN_TICK_WIDTH_PX;
use super::{Align, Figure, Font, Rect, Scene, Shape};
use crate::analysis::{Mark, RangeOverview, Window};
use crate::i18n::number::format_integer;
use crate::placement::Capability;
use crate::scenario::{LabelLevel, NodeId, Scale};
use crate::t;

const LABEL_ROW_HEIGHT: f32 = 15.0;
const SLOT_ROW_COUNT: u32 = 4;
/// Under a strip: the former owners, and the positions of its ends.
const FOOTER_HEIGHT: f32 = 27.0;

impl Figure {
    pub fn draw_magnified(&self, scene: &mut Scene, area: Rect) {
        let (Some(scheme_index), Some(overview)) = (self.main_scheme_index(), &self.detail.magnified) else { return };
        let strip = Rect::new(area.x + 4.0, area.bottom() - FOOTER_HEIGHT - 22.0, area.width - 8.0, 22.0);
        self.draw_strip(scene, strip, scheme_index, overview, Window::FULL, 1.0);

        let (space, theme) = (self.analysis.schemes[scheme_index].ruler.space, self.theme);
        let is_neutral = self.get_ring_style(scheme_index) == RingStyle::Neutral;
        let arc = self
            .main_scheme()
            .find_arc_at(overview.window.center())
            .and_then(|index| self.main_scheme().arcs.as_ref()?.get(index));
        let is_involved = |mark: &Mark| arc.is_some_and(|arc| [arc.from, arc.to].contains(&mark.owner));
        let mut marks: Vec<_> = overview.marks.iter().collect();
        marks.sort_by_key(|mark| !is_involved(mark));
        let row_count = ((strip.y - area.y - 6.0) / LABEL_ROW_HEIGHT) as usize;
        let (mut labels, mut label_layer) = (LabelPlacer::new(area), Scene::default());
        for mark in marks {
            let x = strip.x
                + strip.width
                    * overview.window.fraction_from_turn(space.turn_from_position(mark.position)).min(1.0) as f32;
            let is_prominent = is_involved(mark) || arc.is_none();
            let font = Font {
                bold: is_involved(mark),
                ..Font::regular(12.0, if is_prominent && !mark.gone { theme.foreground() } else { theme.muted() })
            };
            let text = self
                .format_point_label(mark, if mark.label.len() > 24 { LabelLevel::Prefix } else { LabelLevel::Full });
            let to_y = |row: usize| strip.y - 14.0 - LABEL_ROW_HEIGHT * row as f32;
            let row = (0..row_count)
                .find(|&row| labels.try_place(&mut label_layer, vec2(x, to_y(row)), Align::Center, font, &text));
            scene.add_line(
                vec![vec2(x, strip.y), vec2(x, row.map_or(strip.y, |row| to_y(row) + 7.0))],
                theme.border(),
                1.0,
            );
            let color = if is_neutral && Some(mark.owner) != self.timeline().changed_node() {
                theme.muted()
            } else {
                theme.node(mark.owner)
            };
            let stem = vec![vec2(x, strip.bottom()), vec2(x, strip.y - 3.0)];
            if mark.gone {
                scene.add_dashed_line(stem, color, 1.5)
            } else {
                scene.add_line(stem, color, 1.5)
            }
            scene.add_circle(vec2(x, strip.y - 3.0), 3.0, color);
        }
        // Labels are drawn last, each on the background color, so that no leader line crosses one.
        for shape in label_layer.shapes {
            if let Shape::Text(text) = &shape {
                scene.add_rounded_rect(text.bounds(), 0.0, scene.background);
            }
            scene.shapes.push(shape);
        }
    }

    /// A table of slots or shards, wrapped into a few rows.
    pub(super) fn draw_slot_rows(&self, scene: &mut Scene, area: Rect, scheme_index: usize, progress: f32) {
        let Some(overview) = &self.analysis.schemes[scheme_index].overview else { return };
        let units = (self.validated.schemes[scheme_index].info.space_label)(self.locale);
        let (value, label) = match self.has_movement() {
            true => (self.format_moved(scheme_index), t!(self.locale, "center-remapped")),
            false => (format_integer(overview.points.into()), units),
        };
        let header_height = (area.height * 0.2).clamp(48.0, 76.0);
        let row_height = ((area.height - header_height) / SLOT_ROW_COUNT as f32).min(90.0);
        let top = area.center().y - (header_height + row_height * SLOT_ROW_COUNT as f32) / 2.0;
        let value_font = Font::bold((header_height * 0.46).round(), self.theme.foreground());
        scene.add_text(vec2(area.center().x, top + header_height * 0.3), Align::Center, value_font, &value);
        scene.add_text(
            vec2(area.center().x, top + header_height * 0.72),
            Align::Center,
            Font::regular(13.0, self.theme.muted()),
            &label,
        );
        for row in 0..SLOT_ROW_COUNT {
            let height = (row_height - FOOTER_HEIGHT - 4.0).max(8.0);
            let strip =
                Rect::new(area.x + 6.0, top + header_height + row_height * row as f32, area.width - 12.0, height);
            let part =
                Window { start: f64::from(row) / f64::from(SLOT_ROW_COUNT), span: 1.0 / f64::from(SLOT_ROW_COUNT) };
            self.draw_strip(scene, strip, scheme_index, overview, part, progress);
        }
    }

    /// Draws `part` of `overview` in `strip`, with the former owners under it.
    fn draw_strip(
        &self,
        scene: &mut Scene,
        strip: Rect,
        scheme_index: usize,
        overview: &RangeOverview,
        part: Window,
        progress: f32,
    ) {
        let to_x =
            |fraction: f32| strip.x + strip.width * ((fraction - part.start as f32) / part.span as f32).clamp(0.0, 1.0);
        let (is_circular, background) = (self.has_capability(scheme_index, Capability::Circular), scene.background);
        for (start, end, color) in self.color_runs(scheme_index, overview, background, progress) {
            if to_x(end) > to_x(start) {
                // Each overlaps the next, or antialiasing would show the background between them.
                let right = (to_x(end) + 0.6).min(strip.right());
                scene.add_rounded_rect(Rect { x: to_x(start), width: right - to_x(start), ..strip }, 0.0, color);
            }
        }
        let has_moved = self.has_movement() && self.get_distribution(scheme_index).moved > 0.0;
        for run in overview.runs.iter().filter(|run| run.to != NodeId::NONE) {
            let rect =
                Rect { x: to_x(run.start as f32), width: to_x(run.end as f32) - to_x(run.start as f32), ..strip };
            let font = Font::bold(
                12.0,
                self.get_node_color(run.to, run.from != run.to || !has_moved, background).contrasting_text(),
            );
            if rect.width > 24.0 && strip.height > 14.0 && !is_circular {
                scene.add_text(rect.center(), Align::Center, font, &self.fit_label(run.to, font, rect.width - 4.0));
            }
            scene.targets.extend((rect.width > 0.0).then_some((rect, run.to)));
        }
        let shows_sources = self.has_movement() && self.get_ring_style(scheme_index) != RingStyle::Neutral;
        let mut last_right = f32::MIN;
        for run in overview
            .moved
            .iter()
            .filter(|run| shows_sources && run.end > part.start && run.start < part.start + part.span)
        {
            let (start, end) = sweep(run, overview.anticlockwise, progress);
            let rect =
                Rect::new(to_x(start), strip.bottom() + 3.0, (to_x(end) - to_x(start)).max(MIN_TICK_WIDTH_PX), 6.0);
            if (rect.right() - last_right).abs() >= 1.0 {
                last_right = rect.right();
                scene.add_rounded_rect(rect, 0.0, self.theme.node(run.from));
            }
        }
        let window = Window {
            start: overview.window.start + part.start * overview.window.span,
            span: part.span * overview.window.span,
        };
        self.draw_strip_annotations(scene, strip, scheme_index, window);
        scene.strips.push((strip, window));
    }

    /// Draws the positions of the strip's ends, and the traced key.
    fn draw_strip_annotations(&self, scene: &mut Scene, strip: Rect, scheme_index: usize, window: Window) {
        let (ruler, font) = (self.analysis.schemes[scheme_index].ruler, Font::regular(12.0, self.theme.muted()));
        let precision = (1..9).find(|&precision| window.span * 10_f64.powi(precision as i32) >= 1.0).unwrap_or(9);
        let [first, end] = [window.start, window.start + window.span].map(|turn| ruler.space.position_from_turn(turn));
        let last =
            if ruler.scale == Scale::Hundred && end > 0 { end } else { end.checked_sub(1).unwrap_or(ruler.space.max) };
        let (mut labels, y) = (LabelPlacer::new(strip.inset(0.0, -40.0)), strip.bottom() + FOOTER_HEIGHT - 8.0);
        labels.try_place(scene, vec2(strip.x, y), Align::Left, font, &ruler.format_position(first, precision));
        labels.try_place(scene, vec2(strip.right(), y), Align::Right, font, &ruler.format_position(last, precision));
        let Some(Ok(trace)) = self.get_scheme_detail(scheme_index).and_then(|detail| detail.trace.as_ref()) else {
            return;
        };
        let fraction = window.fraction_from_turn(ruler.space.turn_from_position(trace.position)) as f32;
        if fraction < 1.0 {
            let y = if self.has_capability(scheme_index, Capability::Circular) { strip.center().y } else { strip.y };
            scene.add_circle(vec2(strip.x + strip.width * fraction, y), 7.5, scene.background);
            scene.add_circle(vec2(strip.x + strip.width * fraction, y), 5.5, self.theme.foreground());
        }
    }
}
