//! Notes on the settings that a scheme does not support, so that none is ignored silently.

use crate::note;
use crate::placement::{Capability, KeySet, Scheme, SchemeNote};
use crate::scenario::{Keys, Node, SchemeChoice, Settings, Timeline};

pub fn collect_setting_notes(
    timeline: &Timeline,
    scheme: &Scheme,
    choice: &SchemeChoice,
    keys: &KeySet,
) -> Vec<SchemeNote> {
    let info = &scheme.info;
    let states = [&timeline.before, &timeline.after];
    let any_node =
        |has: fn(&Node) -> bool| states.iter().any(|state| state.members.iter().any(|member| has(&member.node)));
    let any_state = |has: fn(&Settings) -> bool| states.iter().any(|state| has(&state.settings));
    let weighted = any_node(|node| node.weight != 1);
    let has_custom_label = any_state(|settings| settings.label != Settings::default().label);
    let has_vnodes = choice.vnodes.map_or(any_state(|settings| settings.vnodes > 0), |vnodes| vnodes > 0);
    let (has_explicit_hashes, clustered) = match &timeline.scenario.keys {
        Keys::Listed { list } => (list.iter().any(|key| key.explicit_hash().is_some()), false),
        Keys::Generated { clusters, .. } => (false, *clusters > 0),
        Keys::Private { .. } => (false, false),
    };
    let mut notes = Vec::new();
    if !info.has(Capability::Weights) && weighted {
        notes.push(note!(IgnoresWeight, "ignores-weight"));
    }
    if !info.has(Capability::VirtualNodes) && has_vnodes {
        notes.push(note!(IgnoresVnodes, "ignores-vnodes"));
    }
    if !info.has(Capability::VirtualNodes) && has_custom_label {
        notes.push(note!(IgnoresLabel, "ignores-label"));
    }
    if !info.has(Capability::FixedPositions)
        && scheme.explainer.reports_ignored_positions()
        && any_node(|node| !node.at.is_empty())
    {
        notes.push(note!(IgnoresAt, "ignores-at"));
    }
    if !info.has(Capability::Direction) && any_state(|settings| settings.direction != Default::default()) {
        notes.push(note!(IgnoresDirection, "ignores-direction"));
    }
    if !info.has(Capability::ScenarioHash) && any_state(|settings| settings.hash != Default::default()) {
        notes.push(note!(IgnoresHash, "ignores-hash"));
    }
    if !info.has(Capability::ScenarioHash) && has_explicit_hashes {
        notes.push(note!(IgnoresGivenHash, "ignores-given-hash"));
    }
    if !info.has(Capability::ScenarioHash) && clustered {
        notes.push(note!(IgnoresClusters, "ignores-clusters"));
    }
    if !info.has(Capability::Replicas) && any_state(|settings| settings.replicas > 1) {
        notes.push(note!(IgnoresReplicas, "ignores-replicas"));
    }
    if !info.has(Capability::Zones) && timeline.scenario.distinct_zones {
        notes.push(note!(IgnoresZones, "ignores-zones"));
    }
    if !info.has(Capability::Ids) && any_node(|node| node.id.is_some()) {
        notes.push(note!(IgnoresId, "ignores-id"));
    }
    if !info.has(Capability::Aliases) && any_node(|node| node.alias.is_some()) {
        notes.push(note!(IgnoresAlias, "ignores-alias"));
    }
    if !info.has(Capability::Tokens) && any_node(|node| !node.tokens.is_empty()) {
        notes.push(note!(IgnoresTokens, "ignores-tokens"));
    }
    if !info.has(Capability::Slots) && any_node(|node| !node.slots.is_empty()) {
        notes.push(note!(IgnoresSlots, "ignores-slots"));
    }
    if !info.has(Capability::ExplicitShards) && any_node(|node| !node.shards.is_empty()) {
        notes.push(note!(IgnoresShards, "ignores-shards"));
    }
    let needs_vnodes = info.has(Capability::VirtualNodes) && !has_vnodes;
    if needs_vnodes && weighted {
        notes.push(note!(WeightNeedsVnodes, "weight-needs-vnodes"));
    }
    if needs_vnodes && has_custom_label {
        notes.push(note!(LabelNeedsVnodes, "label-needs-vnodes"));
    }
    if keys.is_substitute {
        notes.push(note!(PrivateKeys, "private-keys"));
    }
    notes
}
