//! Which nodes hold a key's replicas on a ring: the next distinct nodes along the walk.

use super::TokenRing;
use crate::scenario::{ClusterState, Member, NodeId, count_ids};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::hash::Hash;

/// The replicas of every point's range, owner first.
pub struct ReplicaTable {
    stride: usize,
    table: Vec<NodeId>,
    /// At each [`NodeId::index`]. Empty unless replicas are placed per datacenter.
    datacenter_indexes: Vec<usize>,
}

impl ReplicaTable {
    /// With `distinct_zones`, the walk skips a node whose zone already has a replica. Once every zone has one, the
    /// remaining replicas go to the skipped nodes in walk order. A node without a zone counts as its own zone.
    pub fn new(ring: &TokenRing, state: &ClusterState, distinct_zones: bool) -> Self {
        let zones = index_zones(state, |member| member.node.zone.as_ref().ok_or(member.id));
        let mut nearest = NearestNodes::new((state.settings.replicas as usize).min(state.members.len()));
        Self::sweep(ring, |owner, replicas| {
            nearest.visit(owner, distinct_zones.then_some(&zones));
            nearest.append_replicas(replicas);
        })
    }

    /// Places `factors[index]` replicas in each datacenter, in distinct zones as far as it has them. Nodes without a
    /// zone share one. The replicas are in walk order.
    pub fn per_datacenter(
        ring: &TokenRing,
        state: &ClusterState,
        factors: &[usize],
        get_datacenter_index: impl Fn(&Member) -> usize,
    ) -> Self {
        let zones = index_zones(state, |member| &member.node.zone);
        let (mut datacenter_indexes, mut visit_times) = (vec![0; zones.len()], vec![0; zones.len()]);
        state.members.iter().for_each(|member| datacenter_indexes[member.id.index()] = get_datacenter_index(member));
        let (mut datacenters, mut time) = (factors.iter().copied().map(NearestNodes::new).collect::<Vec<_>>(), 0);
        let table = Self::sweep(ring, |owner, replicas| {
            time += 1;
            visit_times[owner.index()] = time;
            datacenters[datacenter_indexes[owner.index()]].visit(owner, Some(&zones));
            datacenters.iter().for_each(|nearest| nearest.append_replicas(replicas));
            replicas.sort_unstable_by_key(|node| Reverse(visit_times[node.index()]));
        });
        Self { datacenter_indexes, ..table }
    }

    /// Visits the points backward, so that the cost is O(points × replicas) even where a walk would be long.
    fn sweep(ring: &TokenRing, mut visit_point: impl FnMut(NodeId, &mut Vec<NodeId>)) -> Self {
        let mut replicas = Vec::new();
        let mut compute_replicas = |point_index: usize, replicas: &mut Vec<NodeId>| {
            replicas.clear();
            visit_point(ring.point(point_index).owner, replicas);
        };
        // The first pass visits the lowest positions last, so that the last ranges wrap around.
        (0..ring.len()).rev().for_each(|point_index| compute_replicas(point_index, &mut replicas));
        let stride = replicas.len();
        let mut table = vec![NodeId::NONE; ring.len() * stride];
        for point_index in (0..ring.len()).rev() {
            compute_replicas(point_index, &mut replicas);
            table[point_index * stride..][..stride].copy_from_slice(&replicas);
        }
        Self { stride, table, datacenter_indexes: Vec::new() }
    }

    pub fn get_replicas(&self, point_index: usize) -> &[NodeId] {
        &self.table[point_index * self.stride..][..self.stride]
    }

    pub fn datacenter_indexes(&self) -> &[usize] {
        &self.datacenter_indexes
    }
}

/// Returns, at each [`NodeId::index`], the first member of that node's zone.
fn index_zones<'a, Z: Eq + Hash>(state: &'a ClusterState, get_zone: impl Fn(&'a Member) -> Z) -> Vec<NodeId> {
    let id_count = count_ids(&state.members);
    let (mut zones, mut first_members) = (vec![NodeId::NONE; id_count], FxHashMap::default());
    for member in &state.members {
        zones[member.id.index()] = *first_members.entry(get_zone(member)).or_insert(member.id);
    }
    zones
}

/// The most recently visited nodes, and the most recently visited node of each zone.
struct NearestNodes {
    replica_count: usize,
    nodes: Vec<NodeId>,
    per_zone: Vec<NodeId>,
}

impl NearestNodes {
    fn new(replica_count: usize) -> Self {
        Self { replica_count, nodes: Vec::new(), per_zone: Vec::new() }
    }

    fn visit(&mut self, owner: NodeId, zones: Option<&Vec<NodeId>>) {
        move_to_front(&mut self.nodes, owner, self.replica_count, |node| node == owner);
        if let Some(zones) = zones {
            move_to_front(&mut self.per_zone, owner, self.replica_count, |node| {
                zones[node.index()] == zones[owner.index()]
            });
        }
    }

    fn append_replicas(&self, replicas: &mut Vec<NodeId>) {
        // Both lists are in order of last visit, so one pass finds the nodes that are in both.
        let mut zone_nodes = self.per_zone.iter().peekable();
        let others = self.nodes.iter().filter(|node| zone_nodes.next_if_eq(node).is_none());
        replicas.extend(self.per_zone.iter().chain(others).take(self.replica_count));
    }
}

fn move_to_front(list: &mut Vec<NodeId>, node: NodeId, max: usize, replaces: impl Fn(NodeId) -> bool) {
    list.retain(|&other| !replaces(other));
    list.insert(0, node);
    list.truncate(max);
}
