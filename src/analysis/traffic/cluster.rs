//! The nodes under one scheme, whose failures from overload may differ from another scheme's.

use super::caches::Caches;
use super::result::{NodeGroup, Outcome, SchemeSecond, SecondCounts};
use crate::Result;
use crate::analysis::pass::KeyPass;
use crate::analysis::{Analyzer, TaskContext};
use crate::i18n::truncate_middle;
use crate::placement::{Capability, ValidatedScenario};
use crate::scenario::{ClusterState, NodeId, Simulation};
use std::rc::Rc;

const MAX_GROUP_COUNT: usize = 8;
const MAX_GROUP_NAME_LEN: usize = 16;
/// Per second.
const SAMPLE_SIZE: u32 = 96;

#[derive(Clone, Copy, Default)]
struct NodeState {
    is_live: bool,
    /// It failed from overload, and stays down unless the scenario takes it down and up again.
    has_failed_from_overload: bool,
    /// In the current second.
    requests: u32,
    hits: u32,
}

pub struct Cluster<'a> {
    validated: &'a ValidatedScenario,
    scheme_index: usize,
    settings: Simulation,
    pub caches: Caches,
    /// At each [`NodeId::index`].
    nodes: Vec<NodeState>,
    /// Of the current state.
    groups: Vec<NodeGroup>,
    second: SchemeSecond,
    needs_placement: bool,
}

impl<'a> Cluster<'a> {
    pub fn new(validated: &'a ValidatedScenario, scheme_index: usize, key_count: usize) -> Self {
        let (settings, id_count) =
            (validated.timeline.scenario.simulation.unwrap_or_default(), validated.timeline.id_count());
        Self {
            validated,
            scheme_index,
            settings,
            caches: Caches::new(key_count, id_count, settings.cache_capacity),
            nodes: vec![NodeState::default(); id_count],
            groups: Vec::new(),
            second: SchemeSecond::default(),
            needs_placement: true,
        }
    }

    /// Groups are ranges of ids, so a node stays in its group through the timeline.
    fn get_group_index(&self, id: NodeId) -> usize {
        let node_count = (self.nodes.len() - 1).max(1);
        id.index().saturating_sub(1) * node_count.min(MAX_GROUP_COUNT) / node_count
    }

    /// Places the keys again if the state is new, or a node has failed in the last second.
    pub async fn start_second(
        &mut self,
        state: &Rc<ClusterState>,
        state_index: usize,
        analyzer: &Analyzer,
        task: &TaskContext,
    ) -> Result<()> {
        if std::mem::take(&mut self.needs_placement) || self.second.counts.state != state_index as u32 {
            self.update_nodes(state);
            self.place_keys(state, state_index, analyzer, task).await?;
        }
        self.second.counts.state = state_index as u32;
        Ok(())
    }

    fn update_nodes(&mut self, state: &ClusterState) {
        let mut nodes = vec![NodeState::default(); self.nodes.len()];
        self.groups = vec![NodeGroup::default(); (nodes.len() - 1).clamp(1, MAX_GROUP_COUNT)];
        for member in &state.members {
            let has_failed_from_overload =
                !member.node.failed && self.nodes[member.id.index()].has_failed_from_overload;
            let is_live = !member.node.failed && !has_failed_from_overload;
            nodes[member.id.index()] = NodeState { is_live, has_failed_from_overload, ..NodeState::default() };
            let group_index = self.get_group_index(member.id);
            let group = &mut self.groups[group_index];
            if group.member_count == 0 {
                group.name = truncate_middle(&member.node.name, MAX_GROUP_NAME_LEN).into();
            }
            group.member_count += 1;
            group.live_count += u32::from(is_live);
        }
        (0..).zip(&nodes).filter(|(_, node)| !node.is_live).for_each(|(id, _)| self.caches.clear(NodeId(id)));
        self.nodes = nodes;
    }

    async fn place_keys(
        &mut self,
        state: &Rc<ClusterState>,
        state_index: usize,
        analyzer: &Analyzer,
        task: &TaskContext,
    ) -> Result<()> {
        let (validated, scheme) = (self.validated, self.validated.schemes[self.scheme_index]);
        let mut failed_over = (**state).clone();
        for member in
            failed_over.members.iter_mut().filter(|member| self.nodes[member.id.index()].has_failed_from_overload)
        {
            Rc::make_mut(&mut member.node).failed = true;
        }
        // A system that has no failover, or that moves data only in a step, leaves those keys without an owner.
        let context = Some(validated.create_context(self.scheme_index, &Rc::new(failed_over), state_index))
            .filter(|context| {
                !scheme.info.has(Capability::History) && scheme.partitioner.validate_state(context).is_ok()
            })
            .unwrap_or_else(|| validated.create_context(self.scheme_index, state, state_index));
        let placed = analyzer.place_state(validated, self.scheme_index, context, task).await?;

        let (keys, mut owners) = (validated.key_set(), Vec::new());
        let mut pass = KeyPass::new(&keys, &[]);
        while pass.advance() {
            owners.resize(pass.batch.len(), NodeId::NONE);
            placed.placement.owners(pass.batch.start, pass.positions(&placed.hasher)?, &mut owners);
            for (key, &owner) in pass.batch.clone().zip(&owners) {
                self.caches.set_owner(key as u32, if self.nodes[owner.index()].is_live { owner } else { NodeId::NONE });
            }
            task.yield_now(0, 1).await;
        }
        Ok(())
    }

    pub fn serve(&mut self, requests: &[u32]) {
        let sample_stride = self.settings.requests_per_second.div_ceil(SAMPLE_SIZE);
        let database_capacity = self.settings.database_capacity.unwrap_or(u32::MAX);
        let mut counts = self.second.counts;
        let mut next_sampled = counts.requests.next_multiple_of(sample_stride);
        for &key in requests {
            let (owner, is_hit) = self.caches.get(key);
            let outcome = if is_hit {
                counts.hits += 1;
                Outcome::Hit
            } else if owner == NodeId::NONE {
                Outcome::NoOwner
            } else if counts.misses < database_capacity {
                counts.misses += 1;
                self.caches.insert(key);
                Outcome::Miss
            } else {
                self.second.rejected += 1;
                Outcome::Rejected
            };
            let node = &mut self.nodes[owner.index()];
            node.requests += 1;
            node.hits += u32::from(is_hit);
            if counts.requests == next_sampled {
                self.second.sample.push((self.get_group_index(owner) as u8, outcome));
                next_sampled += sample_stride;
            }
            counts.requests += 1;
        }
        self.second.counts = SecondCounts { unserved: counts.requests - counts.hits - counts.misses, ..counts };
    }

    /// Fails the nodes whose share of this second's requests exceeded their capacity.
    pub fn finish_second(&mut self, state: &ClusterState) -> SchemeSecond {
        let counts = SecondCounts { state: self.second.counts.state, ..SecondCounts::default() };
        let mut second = std::mem::replace(&mut self.second, SchemeSecond { counts, ..SchemeSecond::default() });
        second.groups.clone_from(&self.groups);
        for member in state.live() {
            let group = &mut second.groups[self.get_group_index(member.id)];
            let node = &mut self.nodes[member.id.index()];
            let (requests, hits) = (std::mem::take(&mut node.requests), std::mem::take(&mut node.hits));
            (group.requests, group.hits) = (group.requests + requests, group.hits + hits);
            let capacity = member.node.capacity.or(self.validated.timeline.scenario.capacity);
            if capacity.is_some_and(|share| f64::from(requests) / f64::from(second.counts.requests) > share.0) {
                (node.has_failed_from_overload, self.needs_placement) = (true, true);
                second.overloaded_count += 1;
            }
        }
        self.nodes[NodeId::NONE.index()] = NodeState::default();
        second
    }
}
