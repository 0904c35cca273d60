//! Draws the diagrams that explain a scheme.

use super::geometry::vec2;
use super::label_placer::LabelPlacer;
use super::motion::ease;
use super::{Align, Annulus, Figure, Font, Rect, Scene};
use crate::i18n::{format_name, truncate_middle};
use crate::placement::diagram::{Bar, Cell, Drawing, Stage, Walk};
use crate::scenario::NodeId;

impl Figure {
    pub fn draw_diagram(&self, scene: &mut Scene, area: Rect, scheme: usize, diagram_index: usize, progress: f32) {
        let Some(diagram) = self.detail.schemes.get(scheme).and_then(|detail| detail.diagrams.get(diagram_index))
        else {
            return;
        };
        match &diagram.drawing {
            Drawing::Chain(stages) => self.draw_chain(scene, area, stages, progress),
            Drawing::Hops { buckets, path } => self.draw_hops(scene, area, buckets, path, progress),
            Drawing::Bars(bars) => self.draw_scores(scene, area, bars, progress),
            Drawing::Grid(cells) => self.draw_grid(scene, area, cells, progress),
            Drawing::Walks { points, walks } => self.draw_walks(scene, area, points, walks, progress),
        }
    }

    /// Each box's width is proportional to the width of its text.
    fn draw_chain(&self, scene: &mut Scene, area: Rect, stages: &[Stage], progress: f32) {
        let gap = if area.width < 400.0 { 14.0 } else { 26.0 };
        let (caption, bold) = (
            Font::regular(12.0, self.theme.muted()),
            Font::bold(if area.width < 400.0 { 12.0 } else { 14.0 }, self.theme.foreground()),
        );
        let measure_box = |stage: &Stage| {
            bold.width(&truncate_middle(&stage.value, 22)).max(caption.width(stage.title.get(self.locale))) + 10.0
        };
        let scale = (area.width - gap * (stages.len() as f32 - 1.0)) / stages.iter().map(measure_box).sum::<f32>();
        let mut x = area.x;
        for (index, stage) in stages.iter().enumerate() {
            let rect = Rect::new(x, area.center().y - 8.0, measure_box(stage) * scale, 32.0);
            let reached = progress * 2.0 * stages.len() as f32 >= index as f32;
            let fill = if stage.node == NodeId::NONE || !reached {
                self.theme.border().mix(scene.background, 0.55)
            } else {
                self.theme.node(stage.node)
            };
            scene.add_rounded_rect(rect, 7.0, fill);
            scene.add_text(
                vec2(rect.center().x, rect.y - 11.0),
                Align::Center,
                caption,
                &caption.truncate(stage.title.get(self.locale), rect.width + gap - 4.0),
            );
            if reached {
                scene.add_text(
                    rect.center(),
                    Align::Center,
                    Font { color: fill.contrasting_text(), ..bold },
                    &bold.truncate(&stage.value, rect.width - 4.0),
                );
            }
            if index > 0 {
                scene.add_arrow(
                    vec![vec2(x - gap + 2.0, rect.center().y), vec2(x - 3.0, rect.center().y)],
                    self.theme.muted(),
                    1.5,
                );
            }
            x += rect.width + gap;
        }
    }

    fn draw_hops(&self, scene: &mut Scene, area: Rect, buckets: &[NodeId], path: &[u32], progress: f32) {
        let step = area.width / buckets.len().max(1) as f32;
        let row = Rect::new(area.x, area.bottom() - 38.0, area.width, 20.0);
        let get_center_x = |bucket: u32| row.x + step * (bucket as f32 + 0.5);
        let per_pixel = (1.0 / step).ceil() as usize;
        for (index, &node) in buckets.iter().enumerate().step_by(per_pixel) {
            let width = step * per_pixel as f32 - if step > 6.0 { 2.0 } else { 0.0 };
            let color = self.get_node_color(node, path.last() == Some(&(index as u32)), scene.background);
            scene.add_rounded_rect(Rect { x: row.x + step * index as f32, width, ..row }, 0.0, color);
            if step > 22.0 {
                scene.add_text(
                    vec2(get_center_x(index as u32), row.center().y),
                    Align::Center,
                    Font::regular(12.0, color.contrasting_text()),
                    &index.to_string(),
                );
            }
        }
        let mut labels = LabelPlacer::new(area);
        for (order, &bucket) in path.iter().rev().enumerate() {
            let font = if order == 0 {
                Font::bold(12.0, self.theme.foreground())
            } else {
                Font::regular(12.0, self.theme.muted())
            };
            let name = buckets.get(bucket as usize).map_or("", |&node| self.timeline().labels().get_within(node, 18));
            labels.try_place(
                scene,
                vec2(get_center_x(bucket), row.bottom() + 10.0),
                Align::Center,
                font,
                &format_name(name, 24),
            );
        }
        scene.add_circle(
            vec2(get_center_x(path.first().copied().unwrap_or(0)), row.y - 3.0),
            3.5,
            self.theme.foreground(),
        );
        for &[from, to] in path.array_windows().take((progress * path.len() as f32) as usize) {
            let (start, end) = (get_center_x(from), get_center_x(to));
            let height = ((end - start).abs() * 0.4).clamp(12.0, (row.y - area.y - 6.0).max(12.0));
            let to_point = |fraction: f32| {
                vec2(start + (end - start) * fraction, row.y - 3.0 - 4.0 * height * fraction * (1.0 - fraction))
            };
            scene.add_arrow(
                (0..=20_u8).map(|step| to_point(f32::from(step) / 20.0)).collect(),
                self.theme.foreground(),
                1.5,
            );
        }
    }

    fn draw_scores(&self, scene: &mut Scene, area: Rect, bars: &[Bar], progress: f32) {
        let font = Font::regular(12.0, self.theme.foreground());
        let measure_column = |text: &dyn Fn(&Bar) -> String, max: f32| {
            bars.iter().map(|bar| font.width(&text(bar)) * 1.06).fold(0.0, f32::max).min(area.width * max)
        };
        let names = measure_column(&|bar| self.timeline().name(bar.node).to_owned(), 0.3);
        let texts = measure_column(&|bar| bar.text.get(self.locale).to_owned(), 0.45);
        let track = Rect { x: area.x + names + 8.0, width: area.width - names - texts - 18.0, ..area };
        let unit =
            f64::from(track.width) / bars.iter().map(|bar| bar.value.max(bar.cap.unwrap_or(0.0))).fold(1e-9, f64::max);
        let step = area.height / bars.len().max(1) as f32;
        for (index, bar) in bars.iter().enumerate() {
            let (y, font) = (area.y + step * (index as f32 + 0.5), Font { bold: bar.bright, ..font });
            let length = (bar.value * unit) as f32 * ease(progress * 3.0);
            scene.add_rounded_rect(
                Rect::new(track.x, y - step * 0.35, length.max(1.0), step * 0.7),
                0.0,
                self.get_node_color(bar.node, bar.bright, scene.background),
            );
            if let Some(x) = bar.cap.map(|cap| track.x + (cap * unit) as f32) {
                scene.add_line(vec![vec2(x, y - step / 2.0), vec2(x, y + step / 2.0)], self.theme.foreground(), 1.5);
            }
            scene.add_text(vec2(area.x, y), Align::Left, font, &self.fit_label(bar.node, font, names + 1.0));
            scene.add_text(
                vec2(track.right() + 8.0, y),
                Align::Left,
                font,
                &font.truncate(bar.text.get(self.locale), texts + 1.0),
            );
        }
    }

    fn draw_grid(&self, scene: &mut Scene, area: Rect, cells: &[Cell], progress: f32) {
        let get_cell_size = |column_count: usize| {
            (area.width / column_count as f32).min(area.height / cells.len().div_ceil(column_count) as f32).min(44.0)
        };
        let column_count =
            (1..=cells.len()).max_by(|&a, &b| get_cell_size(a).total_cmp(&get_cell_size(b))).unwrap_or(1);
        let side = get_cell_size(column_count);
        for (index, cell) in cells.iter().enumerate() {
            let rect = Rect::new(
                area.x + side * (index % column_count) as f32,
                area.y + side * (index / column_count) as f32,
                side,
                side,
            )
            .inset(1.0, 1.0);
            if cell.filled_at > progress {
                scene.add_rounded_rect(rect, 3.0, self.theme.border().mix(scene.background, 0.6));
                continue;
            }
            let (color, font) = (
                self.get_node_color(cell.node, cell.bright, scene.background),
                Font::regular(12.0, self.theme.foreground()),
            );
            if cell.outlined {
                scene.add_rounded_rect(rect.inset(-1.0, -1.0), 4.0, self.theme.foreground());
                scene.add_rounded_rect(rect.inset(1.0, 1.0), 2.0, scene.background);
            }
            scene.add_rounded_rect(if cell.outlined { rect.inset(2.0, 2.0) } else { rect }, 3.0, color);
            if font.width(&cell.text) <= rect.width && side >= 16.0 {
                scene.add_text(
                    rect.center(),
                    Align::Center,
                    Font { color: color.contrasting_text(), ..font },
                    &cell.text,
                );
            }
        }
    }

    fn draw_walks(&self, scene: &mut Scene, area: Rect, points: &[(f64, NodeId)], walks: &[Walk], progress: f32) {
        let outer = area.height.min(area.width * 0.6) / 2.0 - 22.0;
        let annulus = Annulus { center: area.center(), inner: outer, outer };
        let mut labels = LabelPlacer::new(area);
        scene.add_line(annulus.arc(0.0, 1.0, outer), self.theme.border(), 2.0);
        let has_few_points = points.len() <= 12;
        for &(turn, node) in points {
            scene.add_circle(
                annulus.point_from_turn(turn as f32, outer),
                if has_few_points { 5.0 } else { 2.0 },
                self.theme.node(node),
            );
        }
        let mut place_label = |scene: &mut Scene, turn: f64, node: NodeId, font: Font| {
            labels.try_place_outside(
                scene,
                annulus,
                turn as f32,
                [outer + 5.0, outer + 8.0],
                &[&[(font, &format_name(self.timeline().labels().get_within(node, 16), 24))]],
                self.theme.muted(),
            );
        };
        let (bright, dim): (Vec<&Walk>, Vec<_>) = walks.iter().partition(|walk| walk.bright);
        for (index, walk) in dim.iter().chain(&bright).enumerate() {
            let radius = outer - 10.0 - if walk.bright { 0.0 } else { (outer * 0.05) * (2 + index % 9) as f32 };
            let color = if walk.bright {
                self.theme.foreground()
            } else {
                self.get_node_color(walk.reaches, false, scene.background)
            };
            scene.add_line(
                annulus.arc(walk.start as f32, walk.length as f32 * ease(progress * 2.0), radius),
                color,
                if walk.bright { 3.0 } else { 1.5 },
            );
            scene.add_circle(
                annulus.point_from_turn(walk.start as f32, radius),
                if walk.bright { 4.5 } else { 2.5 },
                color,
            );
        }
        for walk in &bright {
            place_label(scene, walk.start + walk.length, walk.reaches, Font::bold(12.0, self.theme.foreground()));
        }
        for &(turn, node) in
            points.iter().filter(|(_, node)| has_few_points && bright.iter().all(|walk| walk.reaches != *node))
        {
            place_label(scene, turn, node, Font::regular(12.0, self.theme.muted()));
        }
    }
}

impl Drawing {
    /// Roughly how tall it should be drawn, in lines of text.
    pub fn height_in_lines(&self) -> usize {
        match self {
            Self::Chain(_) => 4,
            Self::Hops { .. } => 6,
            Self::Bars(bars) => bars.len().clamp(2, 16),
            Self::Grid(cells) => cells.len().div_ceil(14).clamp(2, 5) * 2,
            Self::Walks { .. } => 12,
        }
    }
}
