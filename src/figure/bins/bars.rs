//! Thin bars for many nodes. What stayed is neutral, and what arrived has the accent color.

use super::chart::{BinChart, FONT_SIZE, LINE_HEIGHT};
use crate::figure::geometry::vec2;
use crate::figure::label_placer::LabelPlacer;
use crate::figure::motion::ease;
use crate::figure::{Align, Font, Rect, Shape};
use crate::scenario::NodeId;
use crate::t;

const MIN_BAR_PITCH: f32 = 2.0;

impl BinChart<'_> {
    /// If the nodes outnumber the bars, each bar shows the busiest of a group, or the selected or changed node.
    pub fn draw_bars(&mut self) {
        let (figure, theme, loads) = (self.figure, self.figure.theme, &self.distribution.loads);
        self.baseline = (self.plot.bottom() - LINE_HEIGHT - 6.0).round();
        self.fit_scale();
        let (subject, accent) =
            (figure.detail.selection.node.or(figure.timeline().changed_node()), figure.get_accent_color());
        let group_size = self.ids.len().div_ceil(((self.plot.width / MIN_BAR_PITCH) as usize).max(1));
        let pitch = self.plot.width / self.ids.len().div_ceil(group_size) as f32;
        let width = if pitch < 3.0 { pitch + 1.0 } else { (pitch * 0.8).min(pitch - 1.0) };
        let (mut labels, label_y) = (LabelPlacer::new(self.area), self.plot.bottom() - LINE_HEIGHT / 2.0);
        let get_priority = |id: &NodeId| if Some(*id) == subject { f64::MAX } else { loads[id.index()].after };
        let groups = self.ids.chunks(group_size);
        let ids: Vec<_> = groups
            .filter_map(|ids| ids.iter().copied().max_by(|a, b| get_priority(a).total_cmp(&get_priority(b))))
            .collect();
        for (index, id) in ids.into_iter().enumerate() {
            let (load, left) = (loads[id.index()], self.plot.x + pitch * index as f32);
            let retained = if figure.has_movement() { load.retained } else { load.after };
            let (middle, top) =
                (self.to_y(retained), self.to_y(retained + (load.after - retained) * f64::from(ease(self.progress))));
            let [retained_color, arrived_color] = match figure.detail.selection.node {
                _ if self.is_overloaded(id) => [theme.danger(); 2],
                Some(selected) if selected == id => [accent; 2],
                Some(_) => [theme.neutral(); 2],
                None => [theme.neutral(), accent],
            };
            for (top, bottom, color) in [(middle, self.baseline, retained_color), (top, middle, arrived_color)] {
                self.scene.shapes.push(Shape::Bar(Rect::new(left, top, width, bottom - top), color));
            }
            self.scene.targets.push((Rect::new(left, self.plot.y, pitch, self.plot.height), id));
            self.bins.push((id, left, left + pitch));
            if Some(id) == subject {
                let (font, tip) =
                    (Font::bold(FONT_SIZE, theme.foreground()), vec2(left + width / 2.0, self.baseline + 1.0));
                let text = format!(
                    "{} · {}",
                    figure.fit_label(id, font, self.plot.width * 0.55),
                    figure.format_load(load.after)
                );
                self.scene
                    .shapes
                    .push(Shape::Polygon(vec![tip, tip.offset(-4.0, 4.0), tip.offset(4.0, 4.0)], font.color));
                labels.try_place(self.scene, vec2(tip.x, label_y), Align::Center, font, &text);
            }
        }
        let (caption, font) = (t!(figure.locale, "bar-per-node", count = group_size), self.muted_font());
        if !labels.try_place(self.scene, vec2(self.plot.x, label_y), Align::Left, font, &caption) {
            labels.try_place(self.scene, vec2(self.plot.right(), label_y), Align::Right, font, &caption);
        }
    }
}
