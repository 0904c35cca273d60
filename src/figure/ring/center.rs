//! The number in the ring's center.

use super::painter::RingPainter;
use crate::figure::layout::RingStyle;
use crate::figure::{Align, Font};
use crate::i18n::number::{format_integer, format_percent};
use crate::scenario::Side;
use crate::t;

impl RingPainter<'_> {
    pub fn draw_center(&mut self) {
        let (value, lines) = self.format_center();
        let (theme, center) = (self.figure.theme, self.annulus.center);
        let max_width = self.key_band().inner * 1.8;
        let max_size = max_width * 0.7 / Font::bold(1.0, theme.foreground()).width(&value);
        let size = (self.annulus.outer * 0.24).min(max_size).clamp(14.0, 48.0).round();
        self.labels.try_place(
            self.scene,
            center.offset(0.0, -0.25 * size),
            Align::Center,
            Font::bold(size, theme.foreground()),
            &value,
        );
        let font = Font::regular(self.font_size, theme.muted());
        // A line that does not fit is omitted, since the caption says the same.
        for (index, line) in lines.iter().filter(|line| font.width(line) <= max_width).enumerate() {
            let at = center.offset(0.0, 0.35 * size + (0.65 + 1.3 * index as f32) * font.size);
            self.labels.try_place(self.scene, at, Align::Center, font, line);
        }
    }

    /// For one added or removed node on a dense ring: the number of sources or targets, or the node's fair share.
    fn describe_transfer(&self) -> Option<String> {
        let (figure, locale, timeline) = (self.figure, self.figure.locale, self.figure.timeline());
        let is_compared = figure.find_ring_pair().is_some() || figure.analysis.vnode_baseline.is_some();
        match self.scheme.distribution.count_sources_and_targets() {
            (sources @ 2.., 1) if self.style == RingStyle::Neutral => {
                Some(t!(locale, "center-sources", count = sources))
            }
            (1, targets @ 2..) if self.style == RingStyle::Neutral => {
                Some(t!(locale, "center-targets", count = targets))
            }
            (1, _) | (_, 1) if self.style == RingStyle::Lanes || is_compared => {
                let id = timeline.changed_node()?;
                let [before, after] =
                    [Side::Before, Side::After].map(|side| self.scheme.get_fair_shares(timeline, side)[id.index()]);
                (before.min(after) == 0.0)
                    .then(|| t!(locale, "center-fair-share", share = format_percent(before.max(after))))
            }
            _ => None,
        }
    }

    /// The number, and the lines under it.
    fn format_center(&self) -> (String, Vec<String>) {
        let (figure, locale, timeline) = (self.figure, self.figure.locale, self.figure.timeline());
        let (node_count, point_count) = (figure.count_live_nodes(), self.overview.points as usize);
        if let Some(id) = figure.detail.selection.node.filter(|&id| timeline.node_after(id).is_some()) {
            let name =
                figure.fit_label(id, Font::regular(self.font_size, figure.theme.muted()), self.key_band().inner * 1.7);
            return (figure.format_load(self.scheme.distribution.loads[id.index()].after), vec![name]);
        }
        if figure.has_movement() {
            let lines = [t!(locale, "center-remapped")].into_iter().chain(self.describe_transfer()).collect();
            return (figure.format_moved(self.scheme_index), lines);
        }
        match point_count > node_count && node_count > 0 {
            true => (format_integer(point_count as u64), vec![t!(locale, "center-points", count = point_count)]),
            false => (format_integer(node_count as u64), vec![t!(locale, "center-nodes", count = node_count)]),
        }
    }
}
