//! Formats the figure's numbers. Each is in the figure's one measure, and has its margin if it is sampled.

use super::Figure;
use crate::analysis::{Distribution, Measure};
use crate::i18n::number::{format_decimal, format_integer, format_percent};
use crate::scenario::{NodeId, Side};
use crate::t;

/// A smaller ratio would be shown as 1×.
pub(super) const MIN_UNEVEN_RATIO: f64 = 1.005;

fn format_with_margin(distribution: &Distribution, fraction: f64) -> String {
    match distribution.get_margin(fraction) {
        Some(margin) => format!("{}\u{A0}±\u{A0}{}", format_percent(fraction), format_percent(margin)),
        None => format_percent(fraction),
    }
}

/// The busiest node's load as a multiple of its entry in `fair_shares`.
pub(super) fn format_ratio(distribution: &Distribution, fair_shares: &[f64], side: Side) -> Option<String> {
    let (id, ratio) = distribution.find_busiest(fair_shares, side)?;
    let fair_share = fair_shares[id.index()];
    let margin = distribution.get_margin(ratio * fair_share).map(|margin| format_decimal(margin / fair_share, 2));
    Some(format_decimal(ratio, 2) + "×" + &margin.map(|margin| format!("\u{A0}±\u{A0}{margin}")).unwrap_or_default())
}

impl Figure {
    pub(super) fn get_distribution(&self, scheme_index: usize) -> &Distribution {
        &self.analysis.schemes[scheme_index].distribution
    }

    /// Selects a message's variant.
    pub(super) fn get_measure_name(&self) -> &'static str {
        match self.analysis.measure {
            Measure::HashSpace => "space",
            Measure::Keys => "keys",
            Measure::Traffic if self.has_byte_weights => "bytes",
            Measure::Traffic => "traffic",
        }
    }

    /// Selects "the average" or "its fair share" in a message.
    pub fn get_basis_name(&self, scheme_index: usize) -> &'static str {
        if self.analysis.schemes[scheme_index].weighted { "fair" } else { "average" }
    }

    /// A bar's value: a count where keys are the measure, and otherwise a percentage.
    pub(super) fn format_load(&self, fraction: f64) -> String {
        match self.analysis.measure {
            Measure::Keys => format_integer(self.to_key_count(fraction)),
            Measure::HashSpace | Measure::Traffic => format_percent(fraction),
        }
    }

    pub(super) fn to_key_count(&self, fraction: f64) -> u64 {
        (fraction * f64::from(self.analysis.key_count)).round() as u64
    }

    /// A node's load under the main scheme.
    pub fn format_node_load(&self, id: NodeId) -> String {
        let distribution = &self.main_scheme().distribution;
        let load = distribution.loads[id.index()].after;
        match self.analysis.measure {
            Measure::Keys => t!(self.locale, "key-count", count = self.to_key_count(load)),
            _ if distribution.sample_size.is_some() => format!("≈\u{A0}{}", format_percent(load)),
            _ => format_percent(load),
        }
    }

    /// A node's share of the hash space. Where the figure has an expected value, that replaces the sampled one.
    pub fn format_share(&self, scheme_index: usize, id: NodeId) -> String {
        let scheme = &self.analysis.schemes[scheme_index];
        match self.analysis.measure {
            Measure::HashSpace => format_with_margin(&scheme.distribution, scheme.distribution.loads[id.index()].after),
            _ => format_percent(scheme.loads[id.index()].share.after),
        }
    }

    /// Marks a value that rests on assumed tokens or an assumed order with `≈`.
    fn format_fraction(&self, scheme_index: usize, fraction: f64) -> String {
        let scheme = &self.analysis.schemes[scheme_index];
        let is_estimate = !scheme.exact && scheme.arcs.is_some() && scheme.distribution.sample_size.is_none();
        format!("{}{}", if is_estimate { "≈\u{A0}" } else { "" }, format_with_margin(&scheme.distribution, fraction))
    }

    pub fn format_moved(&self, scheme_index: usize) -> String {
        self.format_fraction(scheme_index, self.get_distribution(scheme_index).moved)
    }

    pub fn format_needless(&self, scheme_index: usize) -> String {
        self.format_fraction(scheme_index, self.get_distribution(scheme_index).needless)
    }

    /// `None` without a live node.
    pub fn format_busiest_ratio(&self, scheme_index: usize) -> Option<String> {
        let scheme = &self.analysis.schemes[scheme_index];
        format_ratio(&scheme.distribution, scheme.get_fair_shares(self.timeline(), Side::After), Side::After)
    }

    /// `count` as a fraction of the keys, which are a sample unless they are the measure.
    pub fn format_key_fraction(&self, count: u32) -> String {
        let key_count = self.analysis.key_count;
        let sample_size = (self.analysis.measure == Measure::HashSpace).then_some(key_count);
        format_with_margin(
            &Distribution { sample_size, ..Distribution::default() },
            f64::from(count) / f64::from(key_count.max(1)),
        )
    }
}
