//! What a change of the virtual-node count does to balance.

use super::Figure;
use super::quantities::format_ratio;
use crate::analysis::Distribution;
use crate::scenario::Side;
use crate::t;

/// One side of the comparison.
struct Variant<'a> {
    vnodes: u32,
    is_weighted: bool,
    distribution: &'a Distribution,
}

impl Figure {
    /// Compares two rings side by side, or the ring with its previous count. `None` if there is nothing to compare.
    pub fn format_vnode_summary(&self) -> Option<String> {
        let to_variant = |index: usize| {
            let scheme = &self.analysis.schemes[index];
            Variant { vnodes: self.get_vnodes(index), is_weighted: scheme.weighted, distribution: &scheme.distribution }
        };
        let [old, new] = match &self.analysis.vnode_baseline {
            Some(baseline) => [
                Variant {
                    vnodes: baseline.vnodes,
                    is_weighted: baseline.weighted,
                    distribution: &baseline.distribution,
                },
                to_variant(baseline.scheme_index),
            ],
            None => self.find_ring_pair()?.map(to_variant),
        };
        let sentences = [self.compare_balance(&old, &new)?].into_iter().chain(self.compare_transfers(&old, &new));
        Some(self.locale.join_sentences(&sentences.collect::<Vec<_>>()))
    }

    fn compare_balance(&self, old: &Variant, new: &Variant) -> Option<String> {
        let is_weighted = old.is_weighted || new.is_weighted;
        let fair_shares = self.timeline().get_fair_shares(Side::After, is_weighted);
        let [old_ratio, new_ratio] =
            [old, new].map(|variant| variant.distribution.find_busiest(fair_shares, Side::After));
        let [before, after] = [old, new].map(|variant| format_ratio(variant.distribution, fair_shares, Side::After));
        let trend = match new_ratio?.1 < old_ratio?.1 {
            _ if self.count_live_nodes() < 2 => return None,
            _ if before == after => "same",
            true => "down",
            false => "up",
        };
        let basis = if is_weighted { "fair" } else { "average" };
        Some(t!(
            self.locale,
            "vnodes-balance",
            vnodes = new.vnodes,
            trend = trend,
            before = before?,
            after = after?,
            basis = basis
        ))
    }

    /// How many nodes share the work of one node's joining or leaving.
    fn compare_transfers(&self, old: &Variant, new: &Variant) -> Option<String> {
        let (locale, timeline) = (self.locale, self.timeline());
        let id = timeline.changed_node().filter(|_| self.has_movement())?;
        let [was_live, is_live] =
            [timeline.node_before(id), timeline.node_after(id)].map(|node| node.is_some_and(|node| !node.failed));
        let [(old_sources, old_targets), (sources, targets)] =
            [old, new].map(|variant| variant.distribution.count_sources_and_targets());
        let name = self.format_node(id);
        match (was_live, is_live) {
            (false, true) if sources != old_sources => {
                Some(t!(locale, "vnodes-sources", name = name, count = sources, before = old_sources))
            }
            (true, false) if targets != old_targets => {
                Some(t!(locale, "vnodes-targets", name = name, count = targets, before = old_targets))
            }
            _ => None,
        }
    }
}
