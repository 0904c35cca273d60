//! The difference between two node lists, as one step.

use super::{Change, Edit, Name, Node, Step};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// Returns the step that turns `before` into `after`, including their order, or `None` if they are the same.
///
/// A node keeps its identity if it keeps its alias, its name or its address, in that order of precedence.
pub fn diff_nodes(before: &[Rc<Node>], after: &[Rc<Node>]) -> Option<Step> {
    let sources = match_nodes(before, after);
    let kept: FxHashSet<usize> = sources.iter().flatten().copied().collect();
    let pairs = || after.iter().zip(&sources).filter_map(|(new, source)| Some((&before[(*source)?], new)));

    let mut changes = Vec::new();
    let removed = before.iter().enumerate().filter(|(index, _)| !kept.contains(index));
    let removed: Vec<_> = removed.map(|(_, node)| node.name.clone()).collect();
    changes.extend((!removed.is_empty()).then(|| Change::Remove(removed.into())));

    // Edits apply one at a time, so a node whose name another one takes gets a temporary name first.
    let new_names: FxHashSet<&Name> = after.iter().map(|node| &node.name).collect();
    let mut edits = Vec::new();
    for (index, (old, new)) in pairs().enumerate() {
        let mut edit = diff_node(old, new);
        if edit.name.is_some() && new_names.contains(&old.name) {
            let temporary_name = Name::from(format!("(renaming {index})"));
            let node = std::mem::replace(&mut edit.node, temporary_name.clone());
            changes.push(Change::Edit(Edit { node, name: Some(temporary_name), ..Edit::default() }));
        }
        edits.extend((edit != Edit { node: edit.node.clone(), ..Edit::default() }).then_some(Change::Edit(edit)));
    }
    changes.append(&mut edits);

    for (is_failed, create_change) in [(true, Change::Fail as fn(_) -> _), (false, Change::Recover)] {
        let toggled = pairs().filter(|(old, new)| old.failed != new.failed && new.failed == is_failed);
        let names: Vec<_> = toggled.map(|(_, new)| new.name.clone()).collect();
        changes.extend((!names.is_empty()).then(|| create_change(names.into())));
    }

    let added = after.iter().zip(&sources).filter(|(_, source)| source.is_none());
    let added: Vec<_> = added.map(|(node, _)| node.clone()).collect();
    changes.extend((!added.is_empty()).then(|| Change::Add(added.into())));

    if !sources.is_sorted_by_key(|source| source.unwrap_or(usize::MAX)) {
        changes.push(Change::Order(after.iter().map(|node| node.name.clone()).collect()));
    }
    (!changes.is_empty()).then(|| changes.into())
}

/// Returns the index in `before` of each node of `after`.
fn match_nodes(before: &[Rc<Node>], after: &[Rc<Node>]) -> Vec<Option<usize>> {
    let identities: [fn(&Node) -> Option<&Name>; 3] =
        [|node| node.alias.as_ref().or(Some(&node.name)), |node| Some(&node.name), |node| node.address.as_ref()];
    let (mut sources, mut is_matched) = (vec![None; after.len()], vec![false; before.len()]);
    for get_identity in identities {
        let unmatched = before.iter().enumerate().filter(|&(index, _)| !is_matched[index]);
        let mut indexes: FxHashMap<_, _> =
            unmatched.filter_map(|(index, node)| Some((get_identity(node)?, index))).collect();
        for (node, source) in after.iter().zip(&mut sources).filter(|(_, source)| source.is_none()) {
            *source = get_identity(node).and_then(|identity| indexes.remove(identity));
            source.inspect(|&index| is_matched[index] = true);
        }
    }
    sources
}

/// Returns an edit with the fields that differ.
fn diff_node(old: &Node, new: &Node) -> Edit {
    fn if_changed<T: Clone + PartialEq>(old: &T, new: &T) -> Option<T> {
        (old != new).then(|| new.clone())
    }
    let diff_text = |old: &Option<Name>, new: &Option<Name>| if_changed(old, new).map(Option::unwrap_or_default);
    Edit {
        node: old.name.clone(),
        name: if_changed(&old.name, &new.name),
        weight: if_changed(&old.weight, &new.weight),
        at: if_changed(&old.at, &new.at),
        zone: diff_text(&old.zone, &new.zone),
        datacenter: diff_text(&old.datacenter, &new.datacenter),
        alias: diff_text(&old.alias, &new.alias),
        address: diff_text(&old.address, &new.address),
        id: if_changed(&old.id, &new.id).map(Option::unwrap_or_default),
        tokens: if_changed(&old.tokens, &new.tokens),
        slots: if_changed(&old.slots, &new.slots),
    }
}
