//! The results for a view, as plain data that the worker can return.

use super::{Distribution, Flow, Load, Measure, MovedArc, RangeOverview};
use crate::placement::{Ruler, SchemeNote};
use crate::scenario::{NodeId, Side, Timeline};
use serde::{Deserialize, Serialize};

/// Per scheme. A new `label` can move millions, and the figure is drawn from the overview.
pub const MAX_STORED_ARCS: usize = 50_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub key_count: u32,
    /// The keys' total size or traffic, if they have any.
    pub total_weight: Option<f64>,
    /// What every [`Distribution`] is a fraction of.
    pub measure: Measure,
    pub vnode_baseline: Option<VnodeBaseline>,
    /// In the scenario's order.
    pub schemes: Vec<SchemeAnalysis>,
}

/// The same view with another virtual-node count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VnodeBaseline {
    pub scheme_index: usize,
    pub vnodes: u32,
    /// The share of the hash space that moves if a live ring changes from `vnodes` to the current count.
    pub live_moved: f64,
    pub weighted: bool,
    pub distribution: Distribution,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SchemeAnalysis {
    /// What the figure shows. The other fields are those of the report.
    pub distribution: Distribution,
    pub ruler: Ruler,
    /// Whether shares are exact fractions of the hash space; otherwise they are measured on the keys.
    pub exact: bool,
    /// Whether the scheme uses weights and they differ, so that a fair share is not the mean.
    pub weighted: bool,
    pub moved: f64,
    /// The part of `moved` that went between unchanged nodes.
    pub needless: f64,
    /// With more than one replica: the share of replicas that lie on a node that had none of that key.
    pub replicas_moved: Option<f64>,
    pub moved_keys: u32,
    pub moved_weight: f64,
    /// Keys that this scheme and the first give to different nodes, after the change.
    pub disagreeing_keys: u32,
    /// At each [`NodeId::index`].
    pub loads: Vec<Load>,
    /// For a scheme that has ranges: the first [`MAX_STORED_ARCS`] moved ones.
    pub arcs: Option<Vec<MovedArc>>,
    /// The moved arcs that follow those in `arcs`; see [`Self::iterate_omitted_arcs`].
    pub omitted_arc_count: usize,
    pub overview: Option<RangeOverview>,
    /// Some of the keys, for drawing.
    pub sample: Vec<SampleKey>,
    /// Largest first. Empty unless requested.
    pub flows: Vec<Flow>,
    pub zones: Vec<ZoneLoss>,
    pub notes: Vec<SchemeNote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SampleKey {
    /// Among the scenario's keys.
    pub index: u32,
    pub turn: f32,
    pub from: NodeId,
    pub to: NodeId,
}

/// The fractions of keys that lose replicas if an entire zone fails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ZoneLoss {
    pub zone: String,
    pub some_replicas: f64,
    pub all_replicas: f64,
}

impl SchemeAnalysis {
    pub fn count_arcs(&self) -> usize {
        self.arcs.as_ref().map_or(0, Vec::len) + self.omitted_arc_count
    }

    /// The node that most exceeds its fair share of the figure's measure, and by what multiple.
    pub fn find_busiest(&self, timeline: &Timeline, side: Side) -> Option<(NodeId, f64)> {
        self.distribution.find_busiest(self.get_fair_shares(timeline, side), side)
    }

    /// At each [`NodeId::index`].
    pub fn get_fair_shares<'a>(&self, timeline: &'a Timeline, side: Side) -> &'a [f64] {
        timeline.get_fair_shares(side, self.weighted)
    }

    /// The minimum share that any scheme must move to be balanced in both states.
    pub fn compute_min_movement(&self, timeline: &Timeline) -> f64 {
        let changes = self
            .get_fair_shares(timeline, Side::Before)
            .iter()
            .zip(self.get_fair_shares(timeline, Side::After))
            .map(|(old, new)| new - old);
        let (gained, lost) =
            changes.fold((0.0, 0.0), |(gained, lost), change: f64| (gained + change.max(0.0), lost - change.min(0.0)));
        f64::max(gained, lost)
    }
}

impl Analysis {
    /// `preferred_index` if that scheme has ranges, or else the index of the first that has.
    pub fn find_scheme_with_ranges(&self, preferred_index: usize) -> Option<usize> {
        let has_ranges = |index: &usize| self.schemes.get(*index).is_some_and(|scheme| scheme.overview.is_some());
        [preferred_index].into_iter().chain(0..self.schemes.len()).find(has_ranges)
    }

    /// A node's load under the first scheme.
    pub fn get_load(&self, id: NodeId) -> f64 {
        self.schemes[0].distribution.loads[id.index()].after
    }

    /// Returns the live nodes whose load exceeds their capacity, with that capacity. They fail next in a cascade.
    pub fn find_overloaded(&self, timeline: &Timeline) -> Vec<(NodeId, f64)> {
        self.schemes[0].distribution.find_overloaded(timeline)
    }
}
