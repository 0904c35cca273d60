//! The user's own ring with other numbers of points, beside ideal rings of the same size.

use super::{Band, IdealRings, LoadImbalance, expected_spread};
use crate::analysis::TaskContext;
use crate::placement::schemes::ring;
use crate::scenario::{ClusterState, HashName, Scale, Timeline, count_ids, limits};
use crate::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The values sampled along an axis, in addition to the ring's own.
const AXIS_VALUES: [u32; 16] = [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 100, 160, 250, 400, 650, 1000];
const RINGS_IN_BAND: usize = 400;

/// What a plot varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    VirtualNodes,
    /// Equal nodes, each with the ring's current number of points.
    Nodes,
}

/// All that a plot shows at one value of its axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub value: u32,
    /// The user's ring, where it has that many nodes and stays within the limit on points.
    pub own: Option<LoadImbalance>,
    pub spread: Band,
    pub busiest: Band,
    pub formula: f64,
}

/// The live nodes of the view's `to` state, placed by the hashes of their names. Fixed positions are ignored, since
/// they are not random.
#[derive(Debug, PartialEq)]
pub struct BalanceExperiment {
    state: ClusterState,
    pub has_fixed_positions: bool,
}

impl BalanceExperiment {
    pub fn new(timeline: &Timeline) -> Result<Self> {
        let members = timeline.after.live().filter(|member| member.node.weight > 0).cloned().collect();
        let mut state = ClusterState { members, settings: timeline.after.settings.clone() };
        ensure!(state.members.len() >= 2, "balance-needs-nodes", count = state.members.len());
        let has_fixed_positions = state.members.iter().any(|member| !member.node.at.is_empty());
        state.members.iter_mut().for_each(|member| Rc::make_mut(&mut member.node).at.clear());
        Ok(Self { state, has_fixed_positions })
    }

    pub fn node_count(&self) -> u32 {
        self.state.members.len() as u32
    }

    pub fn weights(&self) -> Vec<u32> {
        self.state.members.iter().map(|member| member.node.weight).collect()
    }

    /// With 0, each node has one point at its bare name.
    pub fn vnodes(&self) -> u32 {
        self.state.settings.vnodes
    }

    pub fn hash(&self) -> HashName {
        self.state.settings.hash
    }

    /// The value of the user's ring on `axis`.
    pub fn get_current_value(&self, axis: Axis) -> u32 {
        if axis == Axis::Nodes { self.node_count() } else { self.vnodes().max(1) }
    }

    /// The values at which to ask for a [`Column`], ascending.
    pub fn axis_values(&self, axis: Axis) -> Vec<u32> {
        let mut values = [&AXIS_VALUES[usize::from(axis == Axis::Nodes)..], &[self.get_current_value(axis)]].concat();
        values.sort_unstable();
        values.dedup();
        values
    }

    /// `value` is one of [`Self::axis_values`].
    pub async fn compute_column(&self, axis: Axis, value: u32, task: &TaskContext) -> Result<Column> {
        let is_current_value = value == self.get_current_value(axis);
        let vnodes = if axis == Axis::Nodes || is_current_value { self.vnodes() } else { value };
        let has_own = axis == Axis::VirtualNodes || is_current_value;
        let points = if has_own { self.count_points(vnodes) } else { vec![vnodes.max(1).into(); value as usize] };
        let fits = limits::POINTS.check(points.iter().sum()).is_ok();
        let own = (has_own && fits).then(|| self.measure(vnodes, self.hash())).transpose()?;
        let rings = IdealRings::new(&points, value.into()).measure(RINGS_IN_BAND, task).await;
        Ok(Column {
            value,
            own,
            spread: Band::from_samples(rings.iter().map(|ring| ring.spread)),
            busiest: Band::from_samples(rings.iter().map(|ring| ring.busiest)),
            formula: expected_spread(&points),
        })
    }

    pub(super) fn count_points(&self, vnodes: u32) -> Vec<u64> {
        self.state.members.iter().map(|member| member.node.point_count(vnodes)).collect()
    }

    /// Builds the real ring, and measures its arcs.
    pub(super) fn measure(&self, vnodes: u32, hash: HashName) -> Result<LoadImbalance> {
        let points = self.count_points(vnodes);
        let total: u64 = points.iter().sum();
        limits::POINTS.check(total)?;
        let mut state = self.state.clone();
        (state.settings.vnodes, state.settings.hash) = (vnodes, hash);
        let ranges = ring::build_ring(&state, Scale::Full);
        let mut shares = vec![0.0; count_ids(&state.members)];
        for range in ranges.owned_ranges(0) {
            shares[range.owner.index()] += ranges.space.share(range.first, range.last);
        }
        let loads =
            state.members.iter().zip(points).map(|(member, own)| shares[member.id.index()] * total as f64 / own as f64);
        Ok(LoadImbalance::from_loads(&loads.collect::<Vec<_>>()))
    }
}
