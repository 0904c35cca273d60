//! The names of the schemes, and the headings of their cards.

use super::Figure;
use super::quantities::MIN_UNEVEN_RATIO;
use crate::Scenario;
use crate::analysis::Measure;
use crate::i18n::format_name;
use crate::i18n::number::format_percent;
use crate::placement::Capability;
use crate::scenario::Side;
use crate::t;

const MAX_TITLE_LEN: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub title: String,
    /// Such as `hash % 4 → % 5`, or empty.
    pub formula: String,
    /// The card's main number.
    pub value: String,
    /// What `value` measures, or empty.
    pub unit: String,
    pub detail: String,
}

impl Figure {
    /// The ring is called "consistent hashing" unless the figure has another consistent scheme.
    fn is_textbook_ring(&self, scheme_index: usize) -> bool {
        let default_schemes = Scenario::default().schemes;
        let is_default = |kind: &str| default_schemes.iter().any(|choice| *choice.kind == *kind);
        self.has_capability(scheme_index, Capability::OwnVirtualNodes)
            && self.validated.schemes.iter().all(|scheme| is_default(scheme.info.kind))
    }

    fn has_own_vnodes(&self, scheme_index: usize) -> bool {
        self.timeline().scenario.schemes[scheme_index].vnodes.is_some()
            || self.find_ring_pair().is_some_and(|pair| pair.contains(&scheme_index))
    }

    pub fn format_scheme_title(&self, scheme_index: usize) -> String {
        match &self.timeline().scenario.schemes[scheme_index].title {
            Some(title) => format_name(title, MAX_TITLE_LEN),
            None if self.has_own_vnodes(scheme_index) => {
                t!(self.locale, "ring-vnodes-title", vnodes = self.get_vnodes(scheme_index))
            }
            None if self.is_textbook_ring(scheme_index) => t!(self.locale, "consistent-hashing-title"),
            None => (self.validated.schemes[scheme_index].info.title)(self.locale),
        }
    }

    /// The scheme's name in a sentence, or at the start of one.
    pub(super) fn format_scheme_name(&self, scheme_index: usize, is_capitalized: bool) -> String {
        let (locale, info) = (self.locale, &self.validated.schemes[scheme_index].info);
        let case = if is_capitalized { "upper" } else { "lower" };
        match &self.timeline().scenario.schemes[scheme_index].title {
            Some(title) => format_name(title, MAX_TITLE_LEN),
            None if self.has_own_vnodes(scheme_index) => {
                t!(locale, "ring-vnodes-name", vnodes = self.get_vnodes(scheme_index), case = case)
            }
            None if self.is_textbook_ring(scheme_index) => t!(locale, "consistent-hashing-name", case = case),
            None if is_capitalized => (info.capitalized_name)(locale),
            None => (info.name)(locale),
        }
    }

    pub fn create_heading(&self, scheme_index: usize) -> Heading {
        let (locale, timeline, scheme) = (self.locale, self.timeline(), &self.analysis.schemes[scheme_index]);
        let live_counts = timeline.states().map(|state| state.live().count());
        let formula =
            self.validated.schemes[scheme_index].explainer.format_formula(locale, live_counts).unwrap_or_default();
        let (title, basis) = (self.format_scheme_title(scheme_index), self.get_basis_name(scheme_index));
        let Some(((_, ratio), ratio_text)) =
            scheme.find_busiest(timeline, Side::After).zip(self.format_busiest_ratio(scheme_index))
        else {
            return Heading {
                title,
                formula,
                value: t!(locale, "heading-no-owner"),
                unit: String::new(),
                detail: String::new(),
            };
        };
        let is_even = ratio < MIN_UNEVEN_RATIO;
        let balance = if is_even {
            t!(locale, "heading-even")
        } else {
            t!(locale, "heading-busiest", ratio = ratio_text, basis = basis)
        };
        if !self.has_movement() {
            let (value, detail) = match live_counts.after {
                1 => (format_percent(1.0), String::new()),
                _ if is_even => (balance, String::new()),
                _ => (ratio_text, balance),
            };
            return Heading { title, formula, value, unit: String::new(), detail };
        }
        let key_count = t!(locale, "heading-moved-keys", moved = scheme.moved_keys, total = self.analysis.key_count);
        let details = [
            (self.analysis.measure == Measure::Keys).then_some(key_count),
            (self.get_key_label(0).is_none() && live_counts.after > 1).then_some(balance),
            scheme.replicas_moved.map(|moved| t!(locale, "heading-replicas-moved", share = format_percent(moved))),
        ];
        let detail = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Heading { title, formula, value: self.format_moved(scheme_index), unit: t!(locale, "heading-remapped"), detail }
    }
}
