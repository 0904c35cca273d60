//! The undoable edits, as functions from one scenario to the next. The result is validated like any other scenario.

use crate::placement::{Capability, KEY_TYPE, KeyType, ValidatedScenario, schemes};
use crate::scenario::{
    self, Change, FigurePanel, Keys, Name, Node, NodeId, Number, OneOrMore, RING_SIZE, RingLayout, Scale, SchemeChoice,
    SettingsChange, Simulation, Timeline, limits,
};
use crate::{Result, Scenario, ensure};
use serde_json::Value;
use std::rc::Rc;

/// The default of ketama and nginx.
const TYPICAL_VNODES: u32 = 160;
const INTEGER_PATTERN: &str = "{i}";

/// A continuous input, whose edits make one undo step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Slider,
    Drag(NodeId),
    /// Typing the key to trace.
    Key,
    /// Typing the caption.
    Caption,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Inserts a step after the state on view.
    Step(Change),
    AddNextNode,
    AddNodes {
        count: u32,
    },
    /// `turn` is a fraction of the ring, clockwise from the top.
    AddNodeAt {
        turn: f64,
    },
    UpdateNode(scenario::Edit),
    /// Sets fixed position number `index` of a node.
    MovePoint {
        node: NodeId,
        index: usize,
        turn: f64,
    },
    /// As `MovePoint`, relative to the fixed position, or to `hashed_position` while the point has none.
    NudgePoint {
        node: NodeId,
        index: usize,
        hashed_position: u64,
        turns: f64,
    },
    /// Rewrites the settings in force, so that the same steps are replayed with the new values.
    Settings(SettingsChange),
    /// Turns the last change of the virtual-node count into a step on the live ring.
    ApplyVnodesLive {
        previous_vnodes: u32,
    },
    /// Shows the ring without and with virtual nodes side by side, or returns to one ring.
    CompareVnodes(bool),
    Ruler(Scale),
    Layout(RingLayout),
    TogglePanel {
        panel: FigurePanel,
        is_shown: bool,
    },
    Capacity(Option<Number>),
    DistinctZones(bool),
    Keys(Keys),
    Simulation(Simulation),
    ToggleScheme {
        kind: &'static str,
        is_enabled: bool,
    },
    /// Makes this kind the only scheme.
    SelectScheme(&'static str),
    SchemeOption {
        scheme_index: usize,
        name: &'static str,
        value: Value,
    },
    /// Sets the `keyType` option of every scheme that has this type.
    KeyType(&'static str),
    DropEarlierSteps,
    DropLaterSteps,
}

impl Edit {
    pub fn vnodes(vnodes: u32) -> Self {
        Self::Settings(SettingsChange { vnodes: Some(vnodes), ..SettingsChange::default() })
    }

    /// The virtual-node count that `CompareVnodes` sets against none.
    pub fn get_compared_vnodes(timeline: &Timeline) -> u32 {
        Some(timeline.after.settings.vnodes).filter(|&vnodes| vnodes > 0).unwrap_or(TYPICAL_VNODES)
    }

    pub fn add_node(node: Node) -> Self {
        Self::Step(Change::Add(OneOrMore::One(Rc::new(node))))
    }

    pub fn remove_node(name: Name) -> Self {
        Self::Step(Change::Remove(OneOrMore::One(name)))
    }

    pub(super) fn apply(self, validated: &ValidatedScenario) -> Result<Scenario> {
        let timeline = &validated.timeline;
        let mut scenario = timeline.scenario.clone();
        match self {
            Self::Step(change) => return Ok(scenario.with_change(change)),
            Self::AddNextNode => return Ok(add_nodes(validated, [timeline.create_next_node()])),
            Self::AddNodes { count } => {
                ensure!(count > 0, "state-count-is-zero");
                limits::NODES.check(u64::from(count) + timeline.after.members.len() as u64)?;
                return Ok(add_nodes(
                    validated,
                    timeline.generate_names(count as usize).iter().map(|name| Node::named(name)),
                ));
            }
            Self::AddNodeAt { turn } => {
                let node = Node { at: vec![snap_position(&scenario, turn)], ..timeline.create_next_node() };
                return Ok(add_nodes(validated, [node]));
            }
            Self::UpdateNode(edit) => {
                let node = timeline.after.named(&edit.node).map(|member| &*member.node);
                if node.is_none_or(|node| edit.apply_to(node) != *node) {
                    return Ok(scenario.with_node_edit(edit));
                }
            }
            Self::MovePoint { node, index, turn } => return Ok(move_point(timeline, node, index, turn)),
            Self::NudgePoint { node, index, hashed_position, turns } => {
                let fixed = timeline.node_after(node).and_then(|node| node.at.get(index));
                let position = fixed.map_or(hashed_position, |value| scenario.scale.position_from_value(value.0));
                return Ok(move_point(timeline, node, index, position as f64 / RING_SIZE + turns));
            }
            Self::Settings(settings) => return Ok(scenario.with_settings(settings)),
            Self::ApplyVnodesLive { previous_vnodes } => {
                let [previous, current] = [previous_vnodes, timeline.after.settings.vnodes]
                    .map(|vnodes| SettingsChange { vnodes: Some(vnodes), ..SettingsChange::default() });
                return Ok(scenario.with_settings(previous).with_change(Change::Set(current)));
            }
            Self::CompareVnodes(is_enabled) => compare_vnodes(validated, &mut scenario, is_enabled),
            Self::Ruler(ruler) => scenario.view.ruler = (ruler != scenario.scale).then_some(ruler),
            Self::Layout(layout) => scenario.view.layout = layout,
            Self::TogglePanel { panel, is_shown } => return Ok(scenario.with_panel(panel, is_shown)),
            Self::Capacity(capacity) => scenario.capacity = capacity,
            Self::DistinctZones(is_enabled) => scenario.distinct_zones = is_enabled,
            Self::Simulation(settings) => scenario.simulation = Some(settings),
            Self::Keys(keys) => scenario.keys = keys,
            Self::ToggleScheme { kind, is_enabled } => {
                scenario.schemes.retain(|choice| *choice.kind != *kind);
                scenario.schemes.extend(create_choice(kind).filter(|_| is_enabled));
            }
            Self::SelectScheme(kind) => scenario.schemes = create_choice(kind).into_iter().collect(),
            Self::SchemeOption { scheme_index, name, value } => {
                set_option(validated, &mut scenario, scheme_index, name, value);
            }
            Self::KeyType(key_type) => {
                for (choice, scheme) in scenario.schemes.iter_mut().zip(&validated.schemes) {
                    if scheme
                        .info
                        .find_option(KEY_TYPE.name)
                        .is_some_and(|option| option.validate(&key_type.into()).is_ok())
                    {
                        choice.options.insert(KEY_TYPE.name.to_owned(), key_type.into());
                    }
                }
            }
            Self::DropEarlierSteps => return validated.drop_earlier_steps(),
            Self::DropLaterSteps => return Ok(timeline.drop_later_steps()),
        }
        Ok(scenario)
    }
}

fn add_nodes(validated: &ValidatedScenario, nodes: impl IntoIterator<Item = Node>) -> Scenario {
    validated.timeline.scenario.clone().with_change(Change::Add(validated.prepare_nodes(nodes).into()))
}

fn create_choice(kind: &str) -> Option<SchemeChoice> {
    schemes::find_by_kind(kind).map(|scheme| scheme.create_choice())
}

fn move_point(timeline: &Timeline, node: NodeId, index: usize, turn: f64) -> Scenario {
    let scenario = timeline.scenario.clone();
    let Some(node) = timeline.node_after(node) else { return scenario };
    let mut positions = node.at.clone();
    positions.resize(positions.len().max(index + 1), Number(0.0));
    positions[index] = snap_position(&scenario, turn);
    if positions == node.at { scenario } else { scenario.with_positions(&node.name, positions) }
}

/// Rounds to half units on the 0–100 ruler, which is as precise as a pointer.
fn snap_position(scenario: &Scenario, turn: f64) -> Number {
    let turn = turn.rem_euclid(1.0);
    let rounded = f64::from((turn * 200.0).round() as u32 % 200) / 2.0;
    Number(match (scenario.scale, scenario.ruler()) {
        (Scale::Hundred, _) => rounded,
        (Scale::Full, Scale::Hundred) => Scale::Hundred.position_from_value(rounded) as f64,
        (Scale::Full, Scale::Full) => (turn * RING_SIZE).floor().min(RING_SIZE - 1.0),
    })
}

fn set_option(validated: &ValidatedScenario, scenario: &mut Scenario, index: usize, name: &str, value: Value) {
    let Some(option) = validated.schemes.get(index).and_then(|scheme| scheme.info.find_option(name)) else { return };
    // The default keys are not integers, so they lose their prefix, and regain it for another type.
    if let Some(key_type) =
        value.as_str().filter(|_| name == KEY_TYPE.name).and_then(|text| text.parse::<KeyType>().ok())
        && let Keys::Generated { pattern, .. } = &mut scenario.keys
    {
        match &**pattern {
            Keys::PATTERN if key_type.is_integer() => *pattern = INTEGER_PATTERN.into(),
            INTEGER_PATTERN if matches!(key_type, KeyType::Uuid | KeyType::Ip) => *pattern = Keys::PATTERN.into(),
            _ => {}
        }
    }
    let options = &mut scenario.schemes[index].options;
    if value == option.default_value() {
        options.remove(name);
    } else {
        options.insert(name.to_owned(), value);
    }
}

fn compare_vnodes(validated: &ValidatedScenario, scenario: &mut Scenario, is_enabled: bool) {
    let is_ring = |index: &usize| validated.schemes[*index].info.has(Capability::OwnVirtualNodes);
    let ring_indexes: Vec<_> = (0..scenario.schemes.len()).filter(is_ring).collect();
    let Some(&first_index) = ring_indexes.first() else { return };
    let ring = SchemeChoice::named(&scenario.schemes[first_index].kind);
    let rings = match is_enabled {
        true => [0, Edit::get_compared_vnodes(&validated.timeline)]
            .map(|vnodes| SchemeChoice { vnodes: Some(vnodes), ..ring.clone() })
            .into(),
        false => vec![ring],
    };
    scenario.schemes.retain(|choice| choice.kind != rings[0].kind);
    scenario.schemes.splice(first_index..first_index, rings);
}
