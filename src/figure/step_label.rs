//! Short labels for the timeline's steps.

use crate::i18n::{Locale, format_name};
use crate::scenario::{Change, Edit, Name, Number, Scenario, SettingsChange, Step};
use crate::t;

pub(super) const MAX_NAME_LEN: usize = 40;

/// One name, or how many there are.
pub(super) fn format_names<'a>(locale: Locale, mut names: impl ExactSizeIterator<Item = &'a Name>) -> String {
    match names.len() {
        1 => names.next().map(|name| format_name(name, MAX_NAME_LEN)).unwrap_or_default(),
        count => t!(locale, "node-count", count = count),
    }
}

pub(super) fn format_first_position(scenario: &Scenario, positions: &[Number]) -> Option<String> {
    positions.first().map(|value| scenario.ruler().format_position(scenario.scale.position_from_value(value.0), 2))
}

pub fn format_step(locale: Locale, scenario: &Scenario, step: &Step) -> String {
    let [change] = step.items() else { return t!(locale, "step-changes", count = step.items().len()) };
    match change {
        Change::Add(nodes) => {
            match (format_names(locale, nodes.items().iter().map(|node| &node.name)), nodes.items()) {
                (name, [node]) if let Some(position) = format_first_position(scenario, &node.at) => {
                    t!(locale, "step-add-at", name = name, position = position)
                }
                (names, _) => t!(locale, "step-add", name = names),
            }
        }
        Change::Remove(names) => t!(locale, "step-remove", name = format_names(locale, names.items().iter())),
        Change::Fail(names) => t!(locale, "step-fail", name = format_names(locale, names.items().iter())),
        Change::Recover(names) => t!(locale, "step-recover", name = format_names(locale, names.items().iter())),
        Change::Edit(Edit { node, at: Some(at), .. }) if let Some(position) = format_first_position(scenario, at) => {
            t!(locale, "step-move", name = format_name(node, MAX_NAME_LEN), position = position)
        }
        Change::Edit(edit) => t!(locale, "step-edit", name = format_name(&edit.node, MAX_NAME_LEN)),
        Change::Set(SettingsChange { vnodes: Some(vnodes), .. }) => t!(locale, "step-vnodes", vnodes = vnodes),
        Change::Set(_) => t!(locale, "step-set"),
        Change::Order(_) => t!(locale, "step-order"),
        Change::Rebalance(_) => t!(locale, "step-rebalance"),
    }
}
