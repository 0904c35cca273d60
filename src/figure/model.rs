use super::{Color, Font, Theme};
use crate::analysis::traffic::TrafficRun;
use crate::analysis::{Analysis, Detail, SchemeAnalysis, SchemeDetail};
use crate::i18n::{Locale, format_name};
use crate::placement::{Capability, ValidatedScenario};
use crate::scenario::{Keys, LabelLevel, MAX_LABELED_KEYS, NodeId, Timeline};
use std::rc::Rc;

/// The inputs of the pictures and their text.
#[derive(Clone)]
pub struct Figure {
    pub validated: Rc<ValidatedScenario>,
    pub analysis: Rc<Analysis>,
    pub detail: Rc<Detail>,
    pub locale: Locale,
    pub theme: Theme,
    /// Whether the keys' weights are sizes, not traffic.
    pub has_byte_weights: bool,
    /// The scenario's `caption`, with its placeholders filled.
    pub author_caption: Option<Rc<str>>,
    pub marker: Option<Marker>,
    /// For the `traffic` panel. It may still be incomplete.
    pub traffic: Option<Rc<TrafficRun>>,
}

/// The position on the ring that an exercise asks about.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    pub position: u64,
    pub label: Rc<str>,
    /// The arcs are gray, since their colors would be the answer.
    pub hides_owners: bool,
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.analysis, &other.analysis)
            && Rc::ptr_eq(&self.detail, &other.detail)
            && (self.locale, self.theme) == (other.locale, other.theme)
            && self.traffic.as_ref().map(Rc::as_ptr) == other.traffic.as_ref().map(Rc::as_ptr)
            && (&self.author_caption, &self.marker) == (&other.author_caption, &other.marker)
    }
}

impl Figure {
    pub fn new(validated: Rc<ValidatedScenario>, analysis: Rc<Analysis>, detail: Rc<Detail>) -> Self {
        let (locale, theme, has_byte_weights, author_caption, marker, traffic) = Default::default();
        Self { validated, analysis, detail, locale, theme, has_byte_weights, author_caption, marker, traffic }
    }

    pub(super) fn hides_owners(&self) -> bool {
        self.marker.as_ref().is_some_and(|marker| marker.hides_owners)
    }

    pub fn timeline(&self) -> &Timeline {
        &self.validated.timeline
    }

    /// The selected scheme if it has ranges, or else the first that has.
    pub fn main_scheme_index(&self) -> Option<usize> {
        self.analysis.find_scheme_with_ranges(self.detail.selection.scheme)
    }

    /// The scheme that the tables and the node list describe.
    pub fn main_scheme(&self) -> &SchemeAnalysis {
        &self.analysis.schemes[self.main_scheme_index().unwrap_or(0)]
    }

    /// `None` while the detail is pending.
    pub(super) fn get_scheme_detail(&self, scheme_index: usize) -> Option<&SchemeDetail> {
        self.detail.schemes.get(scheme_index)
    }

    pub(super) fn has_capability(&self, scheme_index: usize, capability: Capability) -> bool {
        self.validated.schemes[scheme_index].info.has(capability)
    }

    /// Whether two different states are compared.
    pub fn has_step(&self) -> bool {
        let (from, to) = self.timeline().scenario.compared_states();
        from != to
    }

    /// Whether keys can have moved. Without a live node on each side, they only gain or lose an owner.
    pub fn has_movement(&self) -> bool {
        self.has_step() && self.timeline().states().iter().all(|state| state.live().next().is_some())
    }

    pub(super) fn count_live_nodes(&self) -> usize {
        self.timeline().after.live().count()
    }

    /// The name of the key at `index`, if the keys are few enough to label.
    pub(super) fn get_key_label(&self, index: usize) -> Option<String> {
        let Keys::Listed { list } = &self.timeline().scenario.keys else { return None };
        list.get(index).filter(|_| list.len() <= MAX_LABELED_KEYS).map(|key| format_name(key.name(), 24))
    }

    /// A node's name for a sentence.
    pub fn format_node(&self, id: NodeId) -> String {
        format_name(self.timeline().labels().get_within(id, 32), 48)
    }

    /// The longest form of a node's name that is at most `max_width` wide.
    pub(super) fn fit_label(&self, id: NodeId, font: Font, max_width: f32) -> String {
        let labels = LabelLevel::ALL.map(|level| self.timeline().labels().get(id, level));
        let label = labels.into_iter().find(|label| font.width(label) <= max_width).unwrap_or(labels[2]);
        format_name(&font.truncate(label, max_width), usize::MAX)
    }

    /// A node's color, dimmed unless it `is_bright`. While a node is selected, all others are dimmed.
    pub(super) fn get_node_color(&self, node: NodeId, is_bright: bool, background: Color) -> Color {
        let color = self.theme.node(node);
        match self.detail.selection.node {
            Some(selected) if selected == node => color,
            Some(_) => color.mix(background, 0.82),
            None if is_bright => color,
            None => color.mix(background, 0.58),
        }
    }

    /// The one color of everything that moved, where the nodes are too many to tell apart by color.
    pub(super) fn get_accent_color(&self) -> Color {
        self.theme.node(self.detail.selection.node.or(self.timeline().changed_node()).unwrap_or(NodeId(5)))
    }
}
