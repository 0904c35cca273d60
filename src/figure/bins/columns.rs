//! One labeled column per node. What arrived is stacked on what stayed, in the color of its source.

use super::chart::{BinChart, FONT_SIZE, LINE_HEIGHT};
use crate::figure::geometry::vec2;
use crate::figure::motion::stagger;
use crate::figure::{Align, Font, Rect, Shape};
use crate::i18n::format_name;
use crate::scenario::{LabelLevel, NodeId};

const MAX_COLUMN_PITCH: f32 = 150.0;
/// A lower chart has no row of values.
const MIN_HEIGHT_FOR_VALUES: f32 = 84.0;

impl BinChart<'_> {
    /// Sets `bins` and `baseline`, and draws each column's color, name and value under it.
    pub fn draw_column_labels(&mut self) {
        let (figure, timeline, theme) = (self.figure, self.figure.timeline(), self.figure.theme);
        let pitch = (self.plot.width / self.ids.len() as f32).min(MAX_COLUMN_PITCH);
        let gap = (pitch * 0.18).clamp(2.0, 18.0);
        let name_font = Font::bold(FONT_SIZE, theme.foreground());
        let fits = |&(level, row_count): &(LabelLevel, usize)| {
            self.ids
                .iter()
                .all(|&id| name_font.width(timeline.labels().get(id, level)) <= pitch * row_count as f32 * 0.9)
        };
        // Names that are too wide alternate between two rows. If even that fails, the legend names the colors.
        let [full, prefix, distinct] = LabelLevel::ALL;
        let name_layout = [(full, 1), (prefix, 1), (distinct, 1), (prefix, 2), (distinct, 2)].into_iter().find(fits);
        let values: Vec<_> =
            self.ids.iter().map(|id| figure.format_load(self.distribution.loads[id.index()].after)).collect();
        let shows_values = self.area.height >= MIN_HEIGHT_FOR_VALUES
            && name_layout.is_none_or(|(_, row_count)| row_count == 1)
            && values.iter().all(|value| self.muted_font().width(value) <= pitch - 1.0);
        let name_row_count = name_layout.map_or(0, |(_, row_count)| row_count);
        self.baseline =
            (self.plot.bottom() - 6.0 - LINE_HEIGHT * (name_row_count + usize::from(shows_values)) as f32).round();

        for (index, (id, value)) in self.ids.clone().into_iter().zip(values).enumerate() {
            let (left, right) =
                (self.plot.x + pitch * index as f32 + gap / 2.0, self.plot.x + pitch * (index + 1) as f32 - gap / 2.0);
            let is_live = timeline.node_after(id).is_some_and(|node| !node.failed);
            if is_live {
                self.scene
                    .shapes
                    .push(Shape::Bar(Rect::new(left, self.baseline + 1.0, right - left, 3.0), theme.node(id)));
            } else {
                self.scene.add_dashed_line(
                    vec![vec2(left, self.baseline + 2.5), vec2(right, self.baseline + 2.5)],
                    theme.node(id),
                    2.0,
                );
            }
            let (name_font, value_font) = match is_live {
                _ if self.is_overloaded(id) => {
                    (Font { color: theme.danger(), ..name_font }, Font::bold(FONT_SIZE, theme.danger()))
                }
                true => (name_font, self.muted_font()),
                false => (self.muted_font(), self.muted_font()),
            };
            let to_point =
                |row: usize| vec2(left.midpoint(right), self.baseline + 6.0 + LINE_HEIGHT * (row as f32 + 0.5));
            let (name_at, value_at) = (to_point(index % name_row_count.max(1)), to_point(name_row_count));
            if let Some((level, _)) = name_layout {
                let name = format_name(timeline.labels().get(id, level), usize::MAX);
                let bounds = Rect::from_center(name_at, name_font.width(&name), LINE_HEIGHT).clamp_to(self.area);
                self.scene.add_text(bounds.center(), Align::Center, name_font, &name);
            }
            if shows_values && is_live {
                self.scene.add_text(value_at, Align::Center, value_font, &value);
            }
            self.scene.targets.push((Rect::new(left, self.plot.y, right - left, self.plot.height), id));
            self.bins.push((id, left, right));
        }
    }

    pub fn draw_columns(&mut self) {
        self.draw_column_labels();
        self.fit_scale();
        let (figure, loads, background) = (self.figure, &self.distribution.loads, self.scene.background);
        let has_moved = figure.has_movement() && self.distribution.moved > 0.0;
        let (bins, baseline, full_height) = (self.bins.clone(), self.baseline, self.full_height);
        let to_rect = |id: NodeId, bottom: f64, fraction: f64| {
            let &(_, left, right) = bins.iter().find(|(other, ..)| *other == id)?;
            Some(Rect::new(
                left,
                baseline - full_height * (bottom + fraction) as f32,
                right - left,
                full_height * fraction as f32,
            ))
        };
        for &id in &self.ids {
            let color = figure.get_node_color(id, !has_moved, background);
            self.scene.shapes.extend(to_rect(id, 0.0, loads[id.index()].retained).map(|rect| Shape::Bar(rect, color)));
        }
        let mut source_levels: Vec<_> = loads.iter().map(|load| load.retained).collect();
        let mut target_levels = source_levels.clone();
        for (index, flow) in self.distribution.flows.iter().enumerate() {
            let start = to_rect(flow.from, source_levels[flow.from.index()], flow.fraction);
            let end = to_rect(flow.to, target_levels[flow.to.index()], flow.fraction);
            source_levels[flow.from.index()] += flow.fraction;
            target_levels[flow.to.index()] += flow.fraction;
            let Some(end) = end else { continue };
            let center = start.unwrap_or(end).center().lerp(end.center(), stagger(self.progress, index));
            let source = if flow.from == NodeId::NONE { flow.to } else { flow.from };
            let is_selected_target = figure.detail.selection.node == Some(flow.to);
            let color = if is_selected_target {
                figure.theme.node(source)
            } else {
                figure.get_node_color(source, true, background)
            };
            // A gap separates the segments for readers who can't tell their colors apart.
            let gap = if end.height > 4.0 { 1.0 } else { 0.0 };
            self.scene.shapes.push(Shape::Bar(
                Rect { height: end.height - gap, ..Rect::from_center(center, end.width, end.height) },
                color,
            ));
        }
        self.mark_overloaded_bins();
    }

    /// Outlines each load that exceeds its capacity, and marks it with a warning sign.
    pub fn mark_overloaded_bins(&mut self) {
        let danger = self.figure.theme.danger();
        for (id, left, right) in self.bins.clone() {
            if self.is_overloaded(id) && self.progress >= 1.0 {
                let (top, baseline) =
                    (self.to_y(self.distribution.loads[id.index()].after).max(self.plot.y + 1.0), self.baseline);
                self.scene.add_line(
                    vec![vec2(left, baseline), vec2(left, top), vec2(right, top), vec2(right, baseline)],
                    danger,
                    2.0,
                );
                let center = vec2(left.midpoint(right), top.midpoint(baseline));
                self.scene.add_warning_sign(center, danger);
            }
        }
    }
}
