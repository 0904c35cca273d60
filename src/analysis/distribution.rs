//! Each node's load in the one measure that a figure uses. Captions, headings and bars all read it, so they agree.

use super::residues::ResidueClasses;
use super::{Flow, Load, MovedArc};
use crate::placement::{FlowFunction, KeySet, Space};
use crate::scenario::{BeforeAfter, Keys, NodeId, Side, Timeline};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// Shares are sums of floats, so smaller differences are rounding errors.
const EPSILON: f64 = 1e-12;
/// The 95% quantile of the normal distribution, two-sided.
const Z_95: f64 = 1.96;
/// A flow function is evaluated for every pair, so this bounds the node count for which it is used.
const MAX_PAIRWISE_NODES: usize = 200;

/// What a figure's loads are fractions of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// All possible keys. The scenario's keys only illustrate.
    #[default]
    HashSpace,
    /// The scenario's own keys.
    Keys,
    /// The weight of the scenario's keys.
    Traffic,
}

impl Measure {
    pub(super) fn choose(timeline: &Timeline, keys: &KeySet) -> Self {
        let (scenario, is_weighted) = (&timeline.scenario, keys.is_weighted());
        let has_capacity =
            scenario.capacity.is_some() || timeline.after.live().any(|member| member.node.capacity.is_some());
        match scenario.keys {
            _ if keys.is_empty() || keys.is_substitute => Self::HashSpace,
            // A capacity is defined on traffic where there is any, and otherwise on the hash space.
            Keys::Generated { .. } if is_weighted => Self::Traffic,
            _ if has_capacity && is_weighted => Self::Traffic,
            _ if has_capacity => Self::HashSpace,
            Keys::Generated { clusters: 0, .. } => Self::HashSpace,
            _ => Self::Keys,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeLoad {
    pub before: f64,
    pub after: f64,
    /// The part of `after` that the node also had before.
    pub retained: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoadFlow {
    pub from: NodeId,
    pub to: NodeId,
    pub fraction: f64,
}

/// All values are fractions of the figure's [`Measure`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// At each [`NodeId::index`].
    pub loads: Vec<NodeLoad>,
    /// Of any node, before or after.
    pub max_load: f64,
    pub moved: f64,
    /// The part of `moved` that went between unchanged nodes.
    pub needless: f64,
    /// Sorted by source and target. Empty unless requested, or the nodes are few.
    pub flows: Vec<LoadFlow>,
    /// The number of keys, if the values are estimates of the hash space from them.
    pub sample_size: Option<u32>,
}

impl Distribution {
    fn new(loads: Vec<NodeLoad>, needless: f64, mut flows: Vec<LoadFlow>) -> Self {
        let moved: f64 = loads.iter().map(|load| load.after - load.retained).sum();
        let round = |value: f64| if value < EPSILON { 0.0 } else { value.min(1.0) };
        flows.sort_unstable_by_key(|flow| (flow.from, flow.to));
        let max_load = loads.iter().skip(1).map(|load| load.before.max(load.after)).fold(0.0, f64::max);
        Self { loads, max_load, moved: round(moved), needless: round(needless), flows, sample_size: None }
    }

    pub(super) fn from_arcs(
        loads: &[Load],
        arcs: impl Iterator<Item = MovedArc>,
        space: Space,
        needless: f64,
        includes_flows: bool,
    ) -> Self {
        let to_node_load =
            |load: &Load| NodeLoad { before: load.share.before, after: load.share.after, retained: load.share.after };
        let mut loads: Vec<_> = loads.iter().map(to_node_load).collect();
        let mut fractions = FxHashMap::<_, f64>::default();
        for arc in arcs {
            let share = space.share(arc.first, arc.last);
            loads[arc.to.index()].retained -= share;
            if includes_flows {
                *fractions.entry((arc.from, arc.to)).or_default() += share;
            }
        }
        Self::new(
            loads,
            needless,
            fractions.into_iter().map(|((from, to), fraction)| LoadFlow { from, to, fraction }).collect(),
        )
    }

    pub(super) fn from_residues(classes: &ResidueClasses, loads: &[Load], needless: f64, includes_flows: bool) -> Self {
        let shares: Vec<_> = loads.iter().map(|load| load.share).collect();
        Self::from_function(&shares, &|from, to| classes.get_flow(from, to), needless, includes_flows)
    }

    /// For a scheme whose flows are known in expectation. `None` if too many nodes changed.
    pub(super) fn from_expectation(
        shares: &[BeforeAfter<f64>],
        flow: &FlowFunction,
        is_changed: &[bool],
        includes_flows: bool,
    ) -> Option<Self> {
        let changed: Vec<_> = (1..shares.len() as u32).map(NodeId).filter(|id| is_changed[id.index()]).collect();
        if changed.len() > MAX_PAIRWISE_NODES {
            return None;
        }
        // By inclusion and exclusion, the keys that a changed node owns in either state.
        let owned: f64 = changed.iter().map(|id| shares[id.index()].before + shares[id.index()].after).sum();
        let overlap: f64 = changed.iter().flat_map(|&from| changed.iter().map(move |&to| flow(from, to))).sum();
        let unchanged = (1..shares.len() as u32).map(NodeId).filter(|id| !is_changed[id.index()]);
        let needless = 1.0 - (owned - overlap) - unchanged.map(|id| flow(id, id)).sum::<f64>();
        Some(Self::from_function(shares, flow, needless, includes_flows))
    }

    fn from_function(
        shares: &[BeforeAfter<f64>],
        flow: &dyn Fn(NodeId, NodeId) -> f64,
        needless: f64,
        includes_flows: bool,
    ) -> Self {
        let ids = || (0..shares.len() as u32).map(NodeId);
        let loads = ids().zip(shares).map(|(id, share)| NodeLoad {
            before: share.before,
            after: share.after,
            retained: flow(id, id),
        });
        let sources = ids().filter(|_| includes_flows && shares.len() <= MAX_PAIRWISE_NODES);
        let flows = sources.flat_map(|from| ids().map(move |to| LoadFlow { from, to, fraction: flow(from, to) }));
        Self::new(loads.collect(), needless, flows.filter(|flow| flow.from != flow.to && flow.fraction > 0.0).collect())
    }

    /// `needless` is a key count, or a weight under [`Measure::Traffic`].
    pub(super) fn from_keys(measure: Measure, loads: &[Load], flows: &[Flow], needless: f64) -> Self {
        let select = |keys: u32, weight: f64| if measure == Measure::Traffic { weight } else { keys.into() };
        let total =
            loads.iter().map(|load| select(load.keys.after, load.weight.after)).sum::<f64>().max(f64::MIN_POSITIVE);
        let to_node_load = |load: &Load| NodeLoad {
            before: select(load.keys.before, load.weight.before) / total,
            after: select(load.keys.after, load.weight.after) / total,
            retained: select(load.keys.after - load.arrived, load.weight.after - load.arrived_weight) / total,
        };
        let flows = flows.iter().map(|flow| LoadFlow {
            from: flow.from,
            to: flow.to,
            fraction: select(flow.keys, flow.weight) / total,
        });
        Self {
            sample_size: (measure == Measure::HashSpace).then_some(total as u32),
            ..Self::new(loads.iter().map(to_node_load).collect(), needless / total, flows.collect())
        }
    }

    /// The half-width of the 95% confidence interval of a sampled fraction.
    pub fn get_margin(&self, fraction: f64) -> Option<f64> {
        let count = f64::from(self.sample_size?.max(1));
        // The normal approximation gives no margin at 0 and 1, where the rule of three applies.
        Some((Z_95 * (fraction * (1.0 - fraction)).max(0.0).sqrt() / count.sqrt()).max(3.0 / count).min(1.0))
    }

    /// The live nodes whose load exceeds their capacity, with that capacity.
    pub fn find_overloaded(&self, timeline: &Timeline) -> Vec<(NodeId, f64)> {
        let capacities =
            timeline.after.live().filter_map(|member| Some((member.id, timeline.get_capacity(member.id)?)));
        capacities.filter(|&(id, _)| self.is_overloaded(timeline, id)).collect()
    }

    pub fn is_overloaded(&self, timeline: &Timeline, id: NodeId) -> bool {
        timeline.get_capacity(id).is_some_and(|capacity| self.loads[id.index()].after > capacity + 1e-9)
    }

    /// How many nodes sent keys, and how many received some.
    pub fn count_sources_and_targets(&self) -> (usize, usize) {
        let count = |get: fn(&NodeLoad) -> f64| {
            self.loads[1..].iter().filter(|load| get(load) - load.retained > EPSILON).count()
        };
        (count(|load| load.before), count(|load| load.after))
    }

    /// The node that most exceeds its entry in `fair_shares`, and by what multiple. Ties go to the lowest id.
    pub fn find_busiest(&self, fair_shares: &[f64], side: Side) -> Option<(NodeId, f64)> {
        let get = |load: &NodeLoad| if side == Side::Before { load.before } else { load.after };
        let ratios = (0..).map(NodeId).zip(self.loads.iter().zip(fair_shares)).filter(|(_, (_, fair))| **fair > 0.0);
        ratios
            .map(|(id, (load, fair))| (id, get(load) / fair))
            .reduce(|max, next| if next.1 > max.1 + 1e-7 { next } else { max })
    }
}
