//! Accumulates one scheme's result: exact if its placements allow, and otherwise counted on the keys.

use super::flows::FlowAccumulator;
use super::pass::KeyPass;
use super::replication::ReplicaAccumulator;
use super::residues::ResidueClasses;
use super::{Distribution, Load, Measure, RangeOverview, SampleKey, SchemeAnalysis, Window, movement, notes};
use crate::placement::{Capability, KeySet, PlacedState, Placement, Scheme};
use crate::scenario::{BeforeAfter, ClusterState, NodeId, Timeline};
use crate::{Result, note};

/// How many keys are kept for drawing.
pub const SAMPLE_SIZE: usize = 1000;
/// Up to this many nodes each have a labeled column, which shows the sources of its load.
pub const MAX_COLUMN_COUNT: usize = 12;

#[derive(Clone, Copy)]
struct KeyCounts {
    before: u32,
    /// Those that stayed, and those that arrived.
    after: [u32; 2],
    is_changed: bool,
}

pub struct Accumulator {
    pub states: BeforeAfter<PlacedState>,
    analysis: SchemeAnalysis,
    /// At each [`NodeId::index`]. It is separate from the result so that it fits the CPU cache.
    counts: Vec<KeyCounts>,
    measure: Measure,
    /// Set if the distribution does not depend on the keys.
    has_exact_distribution: bool,
    keeps_key_flows: bool,
    needless_keys: u32,
    needless_weight: f64,
    /// Whether the placements gave the shares, and the movement.
    shares_known: bool,
    movement_known: bool,
    flows: Option<FlowAccumulator>,
    replicas: Option<(ReplicaAccumulator, bool)>,
}

impl Accumulator {
    pub fn new(
        timeline: &Timeline,
        scheme: &Scheme,
        states: BeforeAfter<PlacedState>,
        keys: &KeySet,
        measure: Measure,
        includes_flows: bool,
    ) -> Self {
        let BeforeAfter { before, after } = &states;
        let placements = states.as_ref().map(|placed| &*placed.placement);
        let is_changed: Vec<bool> = (0..timeline.id_count() as u32).map(|id| timeline.is_changed(NodeId(id))).collect();
        let info = &scheme.info;
        let uses_weights = info.has(Capability::Weights)
            && (after.context.state.settings.vnodes > 0 || !info.has(Capability::VirtualNodes));
        let mut analysis = SchemeAnalysis {
            distribution: Distribution::default(),
            ruler: after.ruler,
            exact: false,
            weighted: uses_weights && timeline.states().into_array().into_iter().any(has_unequal_weights),
            moved: 0.0,
            needless: 0.0,
            replicas_moved: None,
            moved_keys: 0,
            moved_weight: 0.0,
            disagreeing_keys: 0,
            loads: vec![Load::default(); timeline.id_count()],
            arcs: None,
            omitted_arc_count: 0,
            overview: None,
            sample: Vec::new(),
            flows: Vec::new(),
            zones: Vec::new(),
            notes: notes::collect_setting_notes(timeline, scheme, &after.context.choice, keys),
        };
        analysis.notes.extend(scheme.explainer.collect_notes(timeline, before, after));
        let shares_known = movement::measure_exact(timeline, placements, &is_changed, &mut analysis);
        // A new hash gives every key a new position, so comparing positions says nothing about keys.
        let movement_known = shares_known && before.hasher.name == after.hasher.name;
        if shares_known && !movement_known {
            (analysis.arcs, analysis.omitted_arc_count) = (analysis.arcs.map(|_| Vec::new()), 0);
            analysis.notes.push(note!(Rehashed, "rehashed"));
        }
        analysis.exact = movement_known && !states.iter().any(|placed| scheme.partitioner.is_estimate(&placed.context));
        let overview = RangeOverview::new(timeline, scheme, &states, &mut analysis.iterate_arcs(&states), Window::FULL);
        analysis.overview = overview;
        let needs_flows = includes_flows || timeline.visible_ids().nth(MAX_COLUMN_COUNT).is_none();
        let distribution = (measure == Measure::HashSpace && before.hasher.name == after.hasher.name)
            .then(|| compute_exact_distribution(timeline, scheme, &states, &analysis, &is_changed, needs_flows))
            .flatten();
        let has_exact_distribution = distribution.is_some();
        analysis.distribution = distribution.unwrap_or_default();
        let counts_flows = includes_flows || (needs_flows && !has_exact_distribution);
        let is_replicated = states.iter().any(PlacedState::is_replicated);
        Self {
            replicas: is_replicated.then(|| {
                let mut replicas = ReplicaAccumulator::new(timeline);
                let known = movement_known && replicas.add_space(timeline, placements);
                (replicas, known)
            }),
            counts: is_changed.iter().map(|&is_changed| KeyCounts { before: 0, after: [0; 2], is_changed }).collect(),
            states,
            analysis,
            measure,
            has_exact_distribution,
            keeps_key_flows: includes_flows,
            needless_keys: 0,
            needless_weight: 0.0,
            shares_known,
            movement_known,
            flows: counts_flows.then(|| FlowAccumulator::new(timeline.id_count())),
        }
    }

    /// Whether [`Self::finish`] gives the distribution without any keys being counted.
    pub fn has_exact_distribution(&self) -> bool {
        self.has_exact_distribution
    }

    /// Keeps every `stride`th key of the batch just placed, for drawing.
    pub fn sample_batch(&mut self, pass: &mut KeyPass, stride: usize) -> Result<()> {
        let (owners, first) = (pass.owners.clone(), pass.batch.start);
        let positions = pass.positions(&self.states.after.hasher)?;
        let mut index = (self.analysis.sample.len() * stride).wrapping_sub(first);
        while index < positions.len() && self.analysis.sample.len() < SAMPLE_SIZE {
            let turn = self.analysis.ruler.space.turn_from_position(positions[index]) as f32;
            self.analysis.sample.push(SampleKey {
                index: (first + index) as u32,
                turn,
                from: owners.before[index],
                to: owners.after[index],
            });
            index += stride;
        }
        Ok(())
    }

    /// Counts the current batch. `weights` is empty unless the keys have any, and `baseline_owners` is the first scheme's owners.
    pub fn count_batch(&mut self, pass: &mut KeyPass, weights: &[f64], baseline_owners: &[NodeId]) -> Result<()> {
        pass.place(&self.states)?;
        let BeforeAfter { before, after } = &pass.owners;
        let counts = &mut self.counts[..];
        for (from, to) in before.iter().zip(after) {
            let has_moved = from != to;
            // Without branches, since whether a key moves is unpredictable.
            let is_needless = has_moved & !counts[from.index()].is_changed & !counts[to.index()].is_changed;
            self.needless_keys += u32::from(is_needless);
            counts[from.index()].before += 1;
            counts[to.index()].after[usize::from(has_moved)] += 1;
        }
        self.count_weights_and_flows(before, after, weights, baseline_owners);
        if let Some((replicas, false)) = &mut self.replicas {
            pass.for_each_replica_set(&self.states, &mut |_, old, new| replicas.add(old, new, 1.0))?;
        }
        Ok(())
    }

    fn count_weights_and_flows(
        &mut self,
        before: &[NodeId],
        after: &[NodeId],
        weights: &[f64],
        baseline_owners: &[NodeId],
    ) {
        self.analysis.disagreeing_keys += after
            .iter()
            .zip(baseline_owners)
            .map(|(owner, baseline_owner)| u32::from(owner != baseline_owner))
            .sum::<u32>();
        for ((from, to), weight) in before.iter().zip(after).zip(weights) {
            self.analysis.loads[from.index()].weight.before += weight;
            self.analysis.loads[to.index()].weight.after += weight;
            if from != to {
                self.analysis.loads[to.index()].arrived_weight += weight;
                self.analysis.moved_weight += weight;
                if !self.counts[from.index()].is_changed && !self.counts[to.index()].is_changed {
                    self.needless_weight += weight;
                }
            }
        }
        let Some(flows) = &mut self.flows else { return };
        for (index, (&from, &to)) in before.iter().zip(after).enumerate() {
            if from != to {
                flows.add(from, to, weights.get(index).copied().unwrap_or(0.0));
            }
        }
    }

    pub fn finish(self, keys: usize) -> SchemeAnalysis {
        let mut analysis = self.analysis;
        let share = |count: u32| f64::from(count) / keys.max(1) as f64;
        for (load, KeyCounts { before, after: [retained_count, arrived], .. }) in
            analysis.loads.iter_mut().zip(self.counts)
        {
            (load.keys, load.arrived) = (BeforeAfter { before, after: retained_count + arrived }, arrived);
            analysis.moved_keys += arrived;
            if !self.shares_known {
                load.share = load.keys.map(share);
            }
        }
        if !self.movement_known {
            (analysis.moved, analysis.needless) = (share(analysis.moved_keys), share(self.needless_keys));
            analysis.notes.push(note!(Sampled, "sampled", count = keys));
        }
        let flows = self.flows.map(FlowAccumulator::finish).unwrap_or_default();
        if !self.has_exact_distribution {
            let needless =
                if self.measure == Measure::Traffic { self.needless_weight } else { self.needless_keys.into() };
            analysis.distribution = Distribution::from_keys(self.measure, &analysis.loads, &flows, needless);
        }
        if self.keeps_key_flows {
            analysis.flows = flows;
        }
        if let Some((replicas, _)) = self.replicas {
            let (moved, zones) = replicas.finish(&mut analysis.loads);
            (analysis.replicas_moved, analysis.zones) = (Some(moved), zones);
        }
        analysis
    }
}

/// The distribution of the hash space, if the placements or the scheme give it without sampling.
fn compute_exact_distribution(
    timeline: &Timeline,
    scheme: &Scheme,
    states: &BeforeAfter<PlacedState>,
    analysis: &SchemeAnalysis,
    is_changed: &[bool],
    includes_flows: bool,
) -> Option<Distribution> {
    let SchemeAnalysis { loads, needless, ruler, .. } = analysis;
    match [&*states.before.placement, &*states.after.placement] {
        [Placement::Residues { nodes: before, .. }, Placement::Residues { nodes: after, .. }] => {
            let classes = ResidueClasses::new(timeline, [before, after]);
            Some(Distribution::from_residues(&classes, loads, *needless, includes_flows))
        }
        [Placement::KeyLookup { .. }, Placement::KeyLookup { .. }] => {
            let flow = scheme.partitioner.create_flow_function(timeline)?;
            let fair = BeforeAfter::from_fn(|side| analysis.get_fair_shares(timeline, side));
            let shares: Vec<_> = (0..loads.len()).map(|index| fair.as_ref().map(|shares| shares[index])).collect();
            Distribution::from_expectation(&shares, &flow, is_changed, includes_flows)
        }
        _ => analysis.arcs.is_some().then(|| {
            Distribution::from_arcs(loads, analysis.iterate_arcs(states), ruler.space, *needless, includes_flows)
        }),
    }
}

fn has_unequal_weights(state: &ClusterState) -> bool {
    state.live().zip(state.live().skip(1)).any(|(one, next)| one.node.weight != next.node.weight)
}
