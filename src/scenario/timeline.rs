use super::{
    BeforeAfter, ClusterState, History, Member, Node, NodeId, NodeLabels, Scenario, Side, StateVisitor, validate,
};
use crate::Result;
use std::cell::OnceCell;
use std::rc::Rc;

/// A scenario whose steps are all valid, with the two states that its view compares.
#[derive(Debug)]
pub struct Timeline {
    pub scenario: Scenario,
    pub before: Rc<ClusterState>,
    pub after: Rc<ClusterState>,
    nodes_before: Vec<Option<Rc<Node>>>,
    nodes_after: Vec<Option<Rc<Node>>>,
    changed_node: Option<NodeId>,
    labels: OnceCell<NodeLabels>,
    /// Without and with weights.
    fair_shares: BeforeAfter<[OnceCell<Vec<f64>>; 2]>,
}

impl Timeline {
    pub fn new(scenario: Scenario) -> Result<Self> {
        Self::with_validator(scenario, true, &mut |_, _| Ok(()))
    }

    /// As [`Self::new`], but also passes every state to `validate_state`.
    pub(crate) fn with_validator(
        scenario: Scenario,
        allows_zero_weight: bool,
        validate_state: &mut StateVisitor,
    ) -> Result<Self> {
        validate::validate_document(&scenario)?;
        let (from, to) = scenario.compared_states();
        let (mut before, mut after) = (Rc::default(), Rc::default());
        let joined_ids = History::new(&scenario).replay_with(allows_zero_weight, &mut |state, index| {
            if index == from {
                before = Rc::clone(state);
            }
            if index == to {
                after = Rc::clone(state);
            }
            validate_state(state, index)
        })?;
        let id_count = joined_ids.iter().max().map_or(0, |id| id.index()) + 1;
        let (nodes_before, nodes_after) = (before.nodes_by_id(id_count), after.nodes_by_id(id_count));
        let mut changed_ids = (1..id_count).filter(|&index| nodes_before[index] != nodes_after[index]);
        let changed_node =
            changed_ids.next().filter(|_| changed_ids.next().is_none()).map(|index| NodeId(index as u32));
        let (labels, fair_shares) = Default::default();
        Ok(Self { scenario, before, after, nodes_before, nodes_after, changed_node, labels, fair_shares })
    }

    pub fn states(&self) -> BeforeAfter<&ClusterState> {
        BeforeAfter { before: &self.before, after: &self.after }
    }

    /// The length of a table with an entry for every [`NodeId`] of the timeline.
    pub fn id_count(&self) -> usize {
        self.nodes_after.len()
    }

    pub fn node_before(&self, id: NodeId) -> Option<&Node> {
        self.nodes_before.get(id.index())?.as_deref()
    }

    pub fn node_after(&self, id: NodeId) -> Option<&Node> {
        self.nodes_after.get(id.index())?.as_deref()
    }

    /// The node's latest name in the view.
    pub fn name(&self, id: NodeId) -> &str {
        self.node_after(id).or(self.node_before(id)).map_or("", |node| &node.name)
    }

    /// Shorter forms of the names in the view.
    pub fn labels(&self) -> &NodeLabels {
        let nodes = self.nodes_after.iter().zip(&self.nodes_before);
        let names = nodes.map(|(after, before)| after.as_ref().or(before.as_ref()).map(|node| node.name.clone()));
        self.labels.get_or_init(|| NodeLabels::new(names.collect()))
    }

    /// The nodes of either state, in order of joining.
    pub fn visible_ids(&self) -> impl Iterator<Item = NodeId> + Clone {
        let ids = (1..self.id_count() as u32).map(NodeId);
        ids.filter(|&id| self.node_before(id).is_some() || self.node_after(id).is_some())
    }

    /// Each node's share of a perfectly balanced state, at its [`NodeId::index`].
    pub fn get_fair_shares(&self, side: Side, is_weighted: bool) -> &[f64] {
        self.fair_shares[side][usize::from(is_weighted)].get_or_init(|| self.compute_fair_shares(side, is_weighted))
    }

    fn compute_fair_shares(&self, side: Side, is_weighted: bool) -> Vec<f64> {
        let state = self.states()[side];
        let get_weight = |member: &Member| if is_weighted { f64::from(member.node.weight) } else { 1.0 };
        let (total, mut shares) = (state.live().map(get_weight).sum::<f64>().max(1.0), vec![0.0; self.id_count()]);
        state.live().for_each(|member| shares[member.id.index()] = get_weight(member) / total);
        shares
    }

    /// The node's own capacity, or else the scenario's.
    pub fn get_capacity(&self, id: NodeId) -> Option<f64> {
        Some(self.node_after(id).filter(|node| !node.failed)?.capacity.or(self.scenario.capacity)?.0)
    }

    /// The node's name in the `before` state.
    pub fn former_name(&self, id: NodeId) -> &str {
        self.node_before(id).map_or("", |node| &node.name)
    }

    /// Whether the node was added, removed or edited between the two states. A change of settings affects every node.
    pub fn is_changed(&self, id: NodeId) -> bool {
        self.node_before(id).is_none_or(|node| Some(node) != self.node_after(id))
            || self.before.settings != self.after.settings
    }

    /// Returns the node that differs between the two states, if exactly one does.
    pub fn changed_node(&self) -> Option<NodeId> {
        self.changed_node
    }
}
