//! Details of the selected key, node or range.

use super::overview::push_range;
use super::{Analysis, Analyzer, LookupRow, Mark, RangeOverview, Run, Selection, TaskContext, Window};
use crate::Result;
use crate::i18n::Message;
use crate::placement::diagram::Diagram;
use crate::placement::{DiagramInput, KeySet, PlacedState, Scheme, ValidatedScenario};
use crate::scenario::{BeforeAfter, FigurePanel, KeyList, MAX_LABELED_KEYS, NodeId, Side};
use serde::{Deserialize, Serialize};

/// The maximum number of points listed in the walk to a key's replicas.
const MAX_WALK_LEN: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub selection: Selection,
    pub schemes: Vec<SchemeDetail>,
    pub magnified: Option<RangeOverview>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SchemeDetail {
    /// The selected key, or why the scheme can't place it.
    pub trace: Option<Result<KeyTrace>>,
    /// Diagrams of the selected key, or else of a key that moved.
    pub diagrams: Vec<Diagram>,
    /// The rows of the `lookup` panel.
    pub lookups: Vec<LookupRow>,
    /// The selected node, or else the changed one, or else the busiest.
    pub subject: Option<NodeId>,
    /// The ranges that `subject` owns.
    pub subject_ranges: Vec<Run>,
    /// The first point of `subject`, by which it is dragged on a dense ring.
    pub handle: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyTrace {
    pub position: u64,
    /// Before and after.
    pub owners: BeforeAfter<NodeId>,
    pub explanation: BeforeAfter<Vec<Message>>,
    pub replicas: Vec<NodeId>,
    /// On a ring, the points visited until every replica is placed.
    pub walk: Vec<WalkStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WalkStep {
    pub mark: Mark,
    pub is_replica: bool,
}

impl Analyzer {
    /// `analysis` must be the result of analyzing `validated`.
    pub async fn inspect(
        &self,
        validated: &ValidatedScenario,
        analysis: &Analysis,
        selection: Selection,
        task: &TaskContext,
    ) -> Result<Detail> {
        let (keys, timeline) = (validated.key_set(), &validated.timeline);
        let (main_index, changed_node) = (analysis.find_scheme_with_ranges(selection.scheme), timeline.changed_node());
        let mut detail = Detail { selection: selection.clone(), ..Detail::default() };
        for (index, (scheme, analysis)) in validated.schemes.iter().zip(&analysis.schemes).enumerate() {
            let states = self.place(validated, index, task).await?;
            let key_trace = selection.key.as_ref().map(|key| trace_key(scheme, &states, &keys, key));
            let mut diagrams = Vec::new();
            let example = analysis.sample.iter().find(|key| key.from != key.to).map_or(0, |key| key.index as usize);
            if timeline.after.live().next().is_some()
                && let Some(key) =
                    selection.key.clone().or_else(|| (!keys.is_empty()).then(|| keys.name(example).into_owned()))
                && let Ok(positions) = hash_key(&states, &keys, &key)
            {
                let BeforeAfter { before, after } = &states;
                diagrams =
                    scheme.explainer.create_diagrams(&DiagramInput { timeline, before, after, key: &key, positions });
            }
            let mut scheme_detail = SchemeDetail { trace: key_trace, diagrams, ..SchemeDetail::default() };
            if timeline.scenario.shows_panel(FigurePanel::Lookup) {
                scheme_detail.lookups = create_lookup_rows(scheme, &states, &keys);
            }
            let busiest = || analysis.find_busiest(timeline, Side::After).map(|(id, _)| id);
            scheme_detail.subject = selection.node.or(changed_node).or_else(busiest);
            add_subject_ranges(&mut scheme_detail, scheme, &states.after);
            detail.schemes.push(scheme_detail);
            if Some(index) == main_index {
                detail.magnified = selection.window.and_then(|window| {
                    RangeOverview::new(timeline, scheme, &states, &mut analysis.iterate_arcs(&states), window)
                });
            }
        }
        Ok(detail)
    }
}

fn create_lookup_rows(scheme: &Scheme, states: &BeforeAfter<PlacedState>, keys: &KeySet) -> Vec<LookupRow> {
    let names = (0..keys.len().min(MAX_LABELED_KEYS)).map(|index| keys.name(index).into_owned());
    names
        .filter_map(|key| {
            hash_key(states, keys, &key).ok().map(|positions| LookupRow::new(scheme, states, key, positions))
        })
        .collect()
}

fn add_subject_ranges(detail: &mut SchemeDetail, scheme: &Scheme, placed: &PlacedState) {
    let (Some(ranges), Some(node)) = (placed.placement.ranges(), detail.subject) else { return };
    for range in ranges.owned_ranges(0) {
        if range.owner == node {
            let (turn, share) =
                (ranges.space.turn_from_position(range.first), ranges.space.share(range.first, range.last));
            push_range(&mut detail.subject_ranges, Window::FULL, turn, share, node, node);
            let point = ranges.point(range.point_index);
            if point.number == 1 && detail.handle.is_none() {
                detail.handle = Some(Mark::new(scheme, placed, point, false));
            }
        }
    }
}

fn hash_key(states: &BeforeAfter<PlacedState>, keys: &KeySet, key: &str) -> Result<BeforeAfter<u64>> {
    let name = KeyList::from_iter([key]);
    Ok(BeforeAfter {
        before: keys.compute_positions(&states.before.hasher, &name)?[0],
        after: keys.compute_positions(&states.after.hasher, &name)?[0],
    })
}

fn trace_key(scheme: &Scheme, states: &BeforeAfter<PlacedState>, keys: &KeySet, key: &str) -> Result<KeyTrace> {
    let positions = hash_key(states, keys, key)?;
    let owners = BeforeAfter::from_fn(|side| states[side].placement.owner(positions[side]));
    let explanation = BeforeAfter::from_fn(|side| match owners[side] {
        NodeId::NONE => Vec::new(),
        _ => scheme.explainer.explain(&states[side], key, positions[side]),
    });
    let (after, position) = (&states.after, positions.after);
    let mut replicas = Vec::new();
    after.placement.replicas(position, &mut replicas);
    let mut walk = Vec::new();
    if let Some(ranges) = after.placement.ranges() {
        let mut unvisited_replicas = replicas.clone();
        while !unvisited_replicas.is_empty() && walk.len() < MAX_WALK_LEN {
            let point = ranges.point(ranges.point_index(position) + walk.len());
            let is_replica = unvisited_replicas.contains(&point.owner);
            unvisited_replicas.retain(|&node| node != point.owner);
            walk.push(WalkStep { mark: Mark::new(scheme, after, point, false), is_replica });
        }
    }
    Ok(KeyTrace { position, owners, explanation, replicas, walk })
}
