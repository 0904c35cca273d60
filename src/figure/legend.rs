//! Legends and text alternatives.

use super::Figure;
use super::layout::{BinStyle, RingStyle};
use crate::analysis::{MAX_COLUMN_COUNT, Measure};
use crate::placement::Capability;
use crate::scenario::NodeId;
use crate::t;

/// Longer names may be abbreviated in the pictures.
const MAX_SHORT_NAME_LEN: usize = 9;
/// An arc above this fraction of the ring is never drawn as a tick.
const MAX_TICK_SHARE: f64 = 0.004;

impl Figure {
    pub fn has_lanes(&self) -> bool {
        self.list_large_scheme_indexes().into_iter().any(|index| self.get_ring_style(index) == RingStyle::Lanes)
    }

    /// The nodes to name beside their colors: those of lanes from the inside out, or those that may be abbreviated.
    pub fn list_legend_nodes(&self) -> Vec<(NodeId, String)> {
        let (timeline, ids) = (self.timeline(), self.timeline().visible_ids());
        let has_long_names = ids.clone().count() <= MAX_COLUMN_COUNT
            && ids.clone().any(|id| timeline.name(id).chars().count() > MAX_SHORT_NAME_LEN);
        let is_needed = self.has_lanes() || has_long_names;
        ids.filter(|_| is_needed).map(|id| (id, timeline.name(id).to_owned())).collect()
    }

    /// How to read the large pictures.
    pub fn format_space_legend(&self) -> String {
        if self.hides_owners() {
            return String::new();
        }
        let (locale, indexes) = (self.locale, self.list_large_scheme_indexes());
        let Some(&index) = indexes.last() else { return String::new() };
        let moved = self.analysis.schemes[index].overview.as_ref().map_or(&[][..], |overview| &overview.moved);
        let subject = self.get_scheme_detail(index).and_then(|detail| detail.subject);
        let style = match self.get_ring_style(index) {
            RingStyle::Lanes if moved.is_empty() => Some(t!(locale, "legend-lanes")),
            RingStyle::Lanes => Some(t!(locale, "legend-lanes-moved")),
            RingStyle::Neutral if moved.is_empty() => {
                subject.map(|id| t!(locale, "legend-subject-ticks", name = self.format_node(id)))
            }
            RingStyle::Neutral => Some(t!(locale, "legend-moved-ticks")),
            RingStyle::Band if moved.is_empty() || !self.has_movement() => None,
            RingStyle::Band if !self.has_capability(index, Capability::Circular) => Some(t!(locale, "legend-slots")),
            RingStyle::Band if moved.iter().any(|run| run.end - run.start < MAX_TICK_SHARE) => {
                Some(t!(locale, "legend-band-ticks"))
            }
            RingStyle::Band => Some(t!(locale, "legend-band")),
        };
        let is_ambiguous = indexes.len() == 1 && (index > 0 || self.analysis.schemes.len() > 2);
        let sentences = [
            is_ambiguous.then(|| t!(locale, "legend-scheme", scheme = self.format_scheme_title(index))),
            style,
            self.shows_key_dots(index).then(|| t!(locale, "legend-key-dots")),
        ];
        locale.join_sentences(&sentences.into_iter().flatten().collect::<Vec<_>>())
    }

    /// Keys are drawn on the ring only where they are the measure.
    pub(super) fn shows_key_dots(&self, scheme_index: usize) -> bool {
        self.analysis.measure == Measure::Keys
            && !self.hides_owners()
            && self.has_capability(scheme_index, Capability::Circular)
            && (self.get_ring_style(scheme_index) == RingStyle::Band || self.get_key_label(0).is_some())
    }

    /// How to read the bins.
    pub fn format_bins_legend(&self) -> String {
        let (locale, style) = (self.locale, self.get_bin_style());
        if !self.shows_bins() || self.count_live_nodes() == 0 {
            return String::new();
        }
        let is_sampled = self.analysis.schemes.iter().any(|scheme| scheme.distribution.sample_size.is_some());
        let sentences = [
            Some(if style == BinStyle::Dots {
                t!(locale, "legend-dots")
            } else {
                t!(locale, "legend-bars", measure = self.get_measure_name())
            }),
            self.has_movement().then(|| {
                if style == BinStyle::Bars { t!(locale, "legend-arrivals") } else { t!(locale, "legend-sources") }
            }),
            is_sampled.then(|| t!(locale, "legend-margin", count = self.analysis.key_count)),
        ];
        locale.join_sentences(&sentences.into_iter().flatten().collect::<Vec<_>>())
    }

    pub fn describe_space(&self, scheme_index: usize) -> String {
        let points = self.analysis.schemes[scheme_index].overview.as_ref().map_or(0, |overview| overview.points);
        let (title, nodes) = (self.format_scheme_title(scheme_index), self.count_live_nodes());
        let summary = t!(self.locale, "describe-space", title = title, nodes = nodes, points = points);
        self.locale.join_sentences(&[summary, self.caption()])
    }

    pub fn describe_bins(&self, scheme_index: usize) -> String {
        let (loads, ids) = (&self.get_distribution(scheme_index).loads, self.timeline().after.live());
        let format = |id: NodeId| format!("{} {}", self.format_node(id), self.format_load(loads[id.index()].after));
        let mut entries: Vec<_> = ids.clone().take(MAX_COLUMN_COUNT).map(|member| format(member.id)).collect();
        entries.extend(
            ids.count().checked_sub(MAX_COLUMN_COUNT + 1).map(|rest| t!(self.locale, "other-nodes", count = rest + 1)),
        );
        t!(self.locale, "describe-bins", title = self.format_scheme_title(scheme_index), loads = entries.join(", "))
    }

    /// Names both owners of the moved arc at the magnifier's center, if there is one.
    pub fn format_magnifier_title(&self) -> String {
        let (locale, scheme) = (self.locale, self.main_scheme());
        let Some(window) = self.detail.magnified.as_ref().map(|overview| overview.window) else { return String::new() };
        let arc_index = scheme.find_arc_at(window.center()).filter(|_| self.has_movement());
        match arc_index.zip(scheme.arcs.as_ref()) {
            _ if window.span >= 1.0 => t!(locale, "magnifier-whole"),
            Some((index, arcs)) => {
                let [from, to] = [arcs[index].from, arcs[index].to].map(|id| self.format_node(id));
                t!(locale, "magnifier-arc", number = index + 1, count = scheme.count_arcs(), from = from, to = to)
            }
            None => t!(locale, "magnifier-zoom", zoom = (1.0 / window.span).round() as u64),
        }
    }
}
