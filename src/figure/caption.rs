//! The sentence over a figure: the change, and the movement that it causes.

use super::Figure;
use super::quantities::{MIN_UNEVEN_RATIO, format_ratio};
use super::step_label::{MAX_NAME_LEN, format_first_position, format_names};
use crate::analysis::Measure;
use crate::i18n::format_name;
use crate::placement::Capability;
use crate::scenario::{Change, Edit, MAX_LABELED_KEYS, Node, SettingsChange, Side};
use crate::t;

/// The cards give the other schemes' values.
const MAX_NAMED_SCHEMES: usize = 3;

impl Figure {
    pub fn caption(&self) -> String {
        if let Some(caption) = &self.author_caption {
            return caption.to_string();
        }
        if self.shows_traffic() {
            return self.describe_traffic();
        }
        let outcome = if self.has_movement() { self.describe_movement() } else { self.describe_balance() };
        self.locale.join_sentences(&self.describe_change().into_iter().chain([outcome]).collect::<Vec<_>>())
    }

    fn describe_balance(&self) -> String {
        let (locale, index, count) = (self.locale, self.main_scheme_index().unwrap_or(0), self.count_live_nodes());
        let basis = self.get_basis_name(index);
        match self.main_scheme().find_busiest(self.timeline(), Side::After).zip(self.format_busiest_ratio(index)) {
            None => t!(locale, "caption-no-nodes"),
            Some(((id, _), _)) if count == 1 => t!(locale, "caption-one-node", name = self.format_node(id)),
            Some(((_, ratio), _)) if ratio < MIN_UNEVEN_RATIO => {
                t!(locale, "caption-even", count = count, basis = basis)
            }
            Some(((id, _), ratio)) => {
                let (name, load) =
                    (self.format_node(id), self.format_load(self.get_distribution(index).loads[id.index()].after));
                let measure = self.get_measure_name();
                t!(
                    locale,
                    "caption-busiest",
                    count = count,
                    name = name,
                    load = load,
                    measure = measure,
                    ratio = ratio,
                    basis = basis
                )
            }
        }
    }

    fn describe_change(&self) -> Option<String> {
        let (locale, timeline) = (self.locale, self.timeline());
        let (from, to) = timeline.scenario.compared_states();
        let [before, after] = timeline.states().into_array().map(|state| state.live().count());
        Some(match (to == from + 1).then(|| timeline.scenario.steps[from].items()) {
            Some([change]) => self.describe_single_change(change),
            Some(changes) => t!(locale, "caption-changes", count = changes.len()),
            None if from == to => return None,
            None if from == 0 => t!(locale, "caption-whole-change", steps = to, before = before, after = after),
            None => t!(locale, "caption-span", from = from, to = to, before = before, after = after),
        })
    }

    fn describe_single_change(&self, change: &Change) -> String {
        let locale = self.locale;
        match change {
            Change::Add(nodes) if let [node] = nodes.items() => self.describe_join(node),
            Change::Add(nodes) => t!(
                locale,
                "caption-add",
                name = format_names(locale, nodes.items().iter().map(|node| &node.name)),
                count = nodes.items().len()
            ),
            Change::Remove(names) => t!(
                locale,
                "caption-remove",
                name = format_names(locale, names.items().iter()),
                count = names.items().len()
            ),
            Change::Fail(names) => t!(
                locale,
                "caption-fail",
                name = format_names(locale, names.items().iter()),
                count = names.items().len()
            ),
            Change::Recover(names) => t!(
                locale,
                "caption-recover",
                name = format_names(locale, names.items().iter()),
                count = names.items().len()
            ),
            Change::Edit(edit) => self.describe_edit(edit),
            Change::Set(settings) => self.describe_settings(settings),
            Change::Order(_) => t!(locale, "caption-order"),
            Change::Rebalance(_) => t!(locale, "caption-rebalance"),
        }
    }

    fn describe_join(&self, node: &Node) -> String {
        let (timeline, scheme, name) = (self.timeline(), self.main_scheme(), format_name(&node.name, MAX_NAME_LEN));
        let has_one_point = self.find_ring_pair().is_none()
            && self.main_scheme_index().is_some_and(|index| {
                self.has_capability(index, Capability::FixedPositions) && node.point_count(self.get_vnodes(index)) == 1
            });
        let changed_node = timeline.changed_node();
        let mark =
            scheme.overview.iter().flat_map(|overview| &overview.marks).find(|mark| Some(mark.owner) == changed_node);
        let hashed_position = mark.map(|mark| scheme.ruler.format_position(mark.position, 2));
        match format_first_position(&timeline.scenario, &node.at).or(hashed_position).filter(|_| has_one_point) {
            Some(position) => t!(self.locale, "caption-add-at", name = name, position = position),
            None => t!(self.locale, "caption-add", name = name, count = 1_u32),
        }
    }

    fn describe_edit(&self, edit: &Edit) -> String {
        let (locale, name) = (self.locale, format_name(&edit.node, MAX_NAME_LEN));
        match (&edit.name, edit.weight, &edit.at) {
            (Some(new), None, None) => {
                t!(locale, "caption-rename", name = name, new_name = format_name(new, MAX_NAME_LEN))
            }
            (None, Some(weight), None) => t!(locale, "caption-weight", name = name, weight = weight),
            (None, None, Some(positions)) => match format_first_position(&self.timeline().scenario, positions) {
                Some(position) if positions.len() == 1 => t!(locale, "caption-move", name = name, position = position),
                Some(_) => t!(locale, "caption-set-positions", name = name),
                None => t!(locale, "caption-clear-positions", name = name),
            },
            _ => t!(locale, "caption-edit", name = name),
        }
    }

    /// Also gives the change in balance, which is the purpose of most settings.
    fn describe_settings(&self, settings: &SettingsChange) -> String {
        let (locale, timeline, scheme) = (self.locale, self.timeline(), self.main_scheme());
        let change = match settings {
            SettingsChange { vnodes: Some(vnodes), .. } => {
                t!(locale, "caption-set-vnodes", before = timeline.before.settings.vnodes, after = vnodes)
            }
            SettingsChange { hash: Some(hash), .. } => t!(locale, "caption-set-hash", hash = hash.to_string()),
            SettingsChange { direction: Some(direction), .. } => {
                t!(locale, "caption-set-direction", direction = direction.localize(locale))
            }
            SettingsChange { replicas: Some(replicas), .. } => t!(locale, "caption-set-replicas", count = replicas),
            _ => t!(locale, "caption-set-label", label = format_name(&timeline.after.settings.label, MAX_NAME_LEN)),
        };
        let [before, after] = [Side::Before, Side::After]
            .map(|side| format_ratio(&scheme.distribution, scheme.get_fair_shares(timeline, side), side));
        let basis = self.get_basis_name(self.main_scheme_index().unwrap_or(0));
        match before.zip(after).filter(|(before, after)| before != after) {
            Some((before, after)) => locale.join_sentences(&[
                change,
                t!(locale, "caption-balance-change", before = before, after = after, basis = basis),
            ]),
            None => change,
        }
    }

    fn describe_movement(&self) -> String {
        let (locale, total) = (self.locale, self.analysis.key_count);
        // For at most `MAX_LABELED_KEYS` keys, a percentage is harder to read than their count.
        let is_counted = self.analysis.measure == Measure::Keys && total as usize <= MAX_LABELED_KEYS;
        let clauses = (0..self.analysis.schemes.len().min(MAX_NAMED_SCHEMES)).map(|index| {
            let amount = if is_counted {
                self.format_load(self.get_distribution(index).moved)
            } else {
                self.format_moved(index)
            };
            let (scheme, measure) = (self.format_scheme_name(index, index == 0), self.get_measure_name());
            match index {
                0 => t!(locale, "caption-remaps", scheme = scheme, amount = amount, measure = measure, total = total),
                _ => t!(locale, "caption-remaps-next", scheme = scheme, amount = amount),
            }
        });
        clauses.collect::<String>() + &t!(locale, "full-stop")
    }
}
