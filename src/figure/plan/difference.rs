//! How the nodes differ between the two compared states.

use super::text_table::{Cell, Column, TextTable, create_column};
use crate::i18n::Locale;
use crate::i18n::number::{format_bytes, format_integer};
use crate::scenario::{ClusterState, Name, Node, NodeId, Timeline};
use crate::t;

/// Returns each field's label and value. A field that is not set has an empty value.
fn list_fields(locale: Locale, node: &Node) -> [(String, String); 9] {
    let format_text = |text: &Option<Name>| text.as_deref().unwrap_or_default().to_owned();
    let format_count = |count: usize| if count > 0 { format_integer(count as u64) } else { String::new() };
    let slot_count = node.slots.iter().map(|&[first, last]| last.saturating_sub(first) as usize + 1).sum();
    [
        (t!(locale, "ui-weight"), node.weight.to_string()),
        (t!(locale, "ui-alias"), format_text(&node.alias)),
        (t!(locale, "ui-address"), format_text(&node.address)),
        (t!(locale, "ui-server-id"), node.id.map(|id| id.to_string()).unwrap_or_default()),
        (t!(locale, "ui-datacenter"), format_text(&node.datacenter)),
        (
            if node.datacenter.is_some() { t!(locale, "ui-rack") } else { t!(locale, "ui-zone") },
            format_text(&node.zone),
        ),
        (t!(locale, "ui-tokens"), format_count(node.tokens.len())),
        (t!(locale, "ui-slots"), format_count(slot_count)),
        (t!(locale, "ui-load"), node.bytes.map(|bytes| format_bytes(bytes.0)).unwrap_or_default()),
    ]
}

/// Lists the fields that do not have their defaults.
pub fn describe_node(locale: Locale, node: &Node) -> String {
    let fields = list_fields(locale, node)
        .into_iter()
        .skip(usize::from(node.weight == 1))
        .filter(|(_, value)| !value.is_empty());
    let parts = node
        .failed
        .then(|| t!(locale, "ui-down"))
        .into_iter()
        .chain(fields.map(|(label, value)| format!("{label} {value}")));
    parts.collect::<Vec<_>>().join(" · ")
}

fn describe_edit(locale: Locale, old: &Node, new: &Node) -> String {
    let or_dash = |value: &str| if value.is_empty() { "–".to_owned() } else { value.to_owned() };
    let fields = list_fields(locale, old).into_iter().zip(list_fields(locale, new)).filter(|(old, new)| old.1 != new.1);
    let mut parts: Vec<_> =
        (old.name != new.name).then(|| t!(locale, "plan-renamed", name = old.name)).into_iter().collect();
    parts.extend(
        (old.failed != new.failed)
            .then(|| if new.failed { t!(locale, "ui-down") } else { t!(locale, "plan-recovered") }),
    );
    parts.extend(fields.map(|((_, old), (label, new))| format!("{label} {} → {}", or_dash(&old), or_dash(&new))));
    parts.join(" · ")
}

/// Has a row for each node that is added, removed or edited, and for each that moves within the list.
pub fn tabulate_difference(locale: Locale, timeline: &Timeline) -> TextTable {
    let get_indexes = |state: &ClusterState| {
        let mut indexes = vec![0; timeline.id_count()];
        state.members.iter().enumerate().for_each(|(index, member)| indexes[member.id.index()] = index + 1);
        indexes
    };
    let (old_indexes, new_indexes) = (get_indexes(&timeline.before), get_indexes(&timeline.after));
    let is_reordered =
        !timeline.after.members.iter().is_sorted_by_key(|member| old_indexes[member.id.index()].wrapping_sub(1));
    let has_moved = |id: NodeId| is_reordered && old_indexes[id.index()] != new_indexes[id.index()];
    let describe = |id: NodeId| {
        let (old_index, new_index) = (old_indexes[id.index()], new_indexes[id.index()]);
        let parts = match (timeline.node_before(id), timeline.node_after(id)) {
            (Some(old), Some(new)) => [
                describe_edit(locale, old, new),
                if has_moved(id) {
                    t!(locale, "plan-moved-in-list", before = old_index, after = new_index)
                } else {
                    String::new()
                },
            ],
            (None, Some(new)) => [
                if is_reordered { t!(locale, "plan-added-at", index = new_index) } else { t!(locale, "plan-added") },
                describe_node(locale, new),
            ],
            _ => [t!(locale, "plan-removed"), String::new()],
        };
        let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
        if text.is_empty() { t!(locale, "plan-edited") } else { text }
    };
    let columns: Vec<Column<NodeId>> = vec![
        (t!(locale, "ui-node"), Box::new(|id| Cell::Node(id, timeline.name(id).to_owned()))),
        create_column(t!(locale, "plan-change"), describe),
    ];
    let ids = timeline.visible_ids().filter(|&id| timeline.node_before(id) != timeline.node_after(id) || has_moved(id));
    let [before, after] = [&timeline.before, &timeline.after].map(|state| state.live().count());
    let footnote =
        Some(t!(locale, "ui-keys-scope", before = before, after = after, steps = timeline.scenario.steps.len()));
    TextTable { footnote, ..TextTable::new(t!(locale, "plan-difference"), 2, columns, ids) }
}
