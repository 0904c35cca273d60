//! Chooses the parts of a figure, and how dense ones are drawn.

use super::{Figure, Rect, Scene};
use crate::analysis::{MAX_COLUMN_COUNT, Measure, SAMPLE_SIZE};
use crate::placement::{Capability, NoteCode, SchemeNote};
use crate::scenario::{FigurePanel, RingLayout};

/// With more points than this, the arcs of one band are too thin to distinguish.
pub(super) const MAX_SPARSE_POINTS: usize = 40;
const MAX_AUTOMATIC_LANES: usize = 8;
/// More lanes would be thinner than two pixels on a phone.
const MAX_LANES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RingStyle {
    /// One band, with each arc in its owner's color.
    Band,
    /// One concentric lane per node.
    Lanes,
    /// One gray band, in which only the change has color.
    Neutral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BinStyle {
    /// One dot per key.
    Dots,
    /// One column per node, stacked by source.
    Columns,
    /// One thin bar per node, or per group of nodes.
    Bars,
}

impl Figure {
    fn shows_panel(&self, panel: FigurePanel) -> bool {
        let is_replaced =
            matches!(panel, FigurePanel::Ring | FigurePanel::Bins | FigurePanel::Lookup) && self.shows_traffic();
        self.timeline().scenario.shows_panel(panel) && !is_replaced
    }

    pub fn shows_traffic(&self) -> bool {
        self.timeline().scenario.shows_panel(FigurePanel::Traffic)
    }

    pub fn shows_caption(&self) -> bool {
        self.shows_panel(FigurePanel::Caption)
    }

    pub fn shows_lookup(&self) -> bool {
        self.shows_panel(FigurePanel::Lookup)
    }

    pub fn shows_bins(&self) -> bool {
        self.shows_panel(FigurePanel::Bins) && self.timeline().visible_ids().next().is_some()
    }

    pub fn shows_magnifier(&self) -> bool {
        self.shows_panel(FigurePanel::Ring) && self.detail.magnified.is_some()
    }

    pub fn shows_tables(&self) -> bool {
        self.shows_panel(FigurePanel::Table)
    }

    /// The main scheme and another ring that differs in its virtual-node count, in the scenario's order.
    pub(super) fn find_ring_pair(&self) -> Option<[usize; 2]> {
        let is_ring = |index: &usize| self.has_capability(*index, Capability::OwnVirtualNodes);
        let main = self.main_scheme_index().filter(is_ring)?;
        let mut rings = (0..self.analysis.schemes.len()).filter(is_ring);
        let other = rings.find(|&index| self.get_vnodes(index) != self.get_vnodes(main))?;
        Some([main.min(other), main.max(other)])
    }

    pub(super) fn get_vnodes(&self, scheme_index: usize) -> u32 {
        self.timeline().scenario.schemes[scheme_index].vnodes.unwrap_or(self.timeline().after.settings.vnodes)
    }

    /// The schemes whose hash space is drawn.
    pub fn list_large_scheme_indexes(&self) -> Vec<usize> {
        match self.find_ring_pair() {
            _ if !self.shows_panel(FigurePanel::Ring) => Vec::new(),
            Some(pair) => pair.into(),
            None => self.main_scheme_index().into_iter().collect(),
        }
    }

    pub fn list_card_scheme_indexes(&self) -> Vec<usize> {
        (0..self.analysis.schemes.len()).filter(|_| self.shows_bins() || self.shows_lookup()).collect()
    }

    /// Whether the cards have only a heading and bins, so that two fit side by side on a phone.
    pub fn has_compact_cards(&self) -> bool {
        let has_explanation =
            self.detail.schemes.iter().any(|detail| detail.trace.is_some() || !detail.diagrams.is_empty());
        let has_extras = |index: usize| self.shows_flows(index) || self.list_visible_notes(index).next().is_some();
        !has_explanation && !self.shows_lookup() && !(0..self.analysis.schemes.len()).any(has_extras)
    }

    /// Flows are counted only on request.
    pub fn shows_flows(&self, scheme_index: usize) -> bool {
        let scheme = &self.analysis.schemes[scheme_index];
        self.has_movement() && !scheme.flows.is_empty() && !scheme.distribution.flows.is_empty()
    }

    /// Omits the notes that the figure already conveys, by a margin or by a control that it hides.
    pub fn list_visible_notes(&self, scheme_index: usize) -> impl Iterator<Item = &SchemeNote> {
        let uses_vnodes = self.validated.has_capability(Capability::VirtualNodes);
        self.analysis.schemes[scheme_index].notes.iter().filter(move |note| match note.code {
            NoteCode::Sampled => false,
            NoteCode::IgnoresVnodes | NoteCode::IgnoresLabel => !uses_vnodes,
            _ => true,
        })
    }

    pub(super) fn get_ring_style(&self, scheme_index: usize) -> RingStyle {
        let point_count = self.analysis.schemes[scheme_index].overview.as_ref().map_or(0, |overview| overview.points);
        let node_count = self.timeline().visible_ids().count();
        match self.timeline().scenario.view.layout {
            _ if !self.has_capability(scheme_index, Capability::Circular) => RingStyle::Band,
            _ if self.hides_owners() => RingStyle::Neutral,
            RingLayout::Band => RingStyle::Band,
            RingLayout::Lanes if (1..=MAX_LANES).contains(&node_count) => RingStyle::Lanes,
            _ if point_count as usize <= MAX_SPARSE_POINTS || node_count == 1 => RingStyle::Band,
            _ if node_count <= MAX_AUTOMATIC_LANES => RingStyle::Lanes,
            _ => RingStyle::Neutral,
        }
    }

    pub(super) fn get_bin_style(&self) -> BinStyle {
        match self.analysis.measure {
            _ if self.timeline().visible_ids().nth(MAX_COLUMN_COUNT).is_some() => BinStyle::Bars,
            Measure::Keys if self.analysis.key_count as usize <= SAMPLE_SIZE => BinStyle::Dots,
            _ => BinStyle::Columns,
        }
    }

    /// Draws a scheme's hash space: as a ring, or as rows of slots.
    pub fn draw_space(&self, scene: &mut Scene, area: Rect, scheme_index: usize, progress: f32) {
        if self.has_capability(scheme_index, Capability::Circular) {
            self.draw_ring(scene, area, scheme_index, progress);
        } else {
            self.draw_slot_rows(scene, area, scheme_index, progress);
        }
    }
}
