//! Replays a scenario's steps to produce its cluster states.

use super::{
    Change, ClusterState, Edit, Member, Name, Node, NodeId, Scale, Scenario, Settings, Step, limits, validate,
};
use crate::{InField, Result, ensure, error};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The initial nodes and settings, and the steps up to one state. Clones share their lists.
#[derive(Clone, Default)]
pub struct History {
    scale: Scale,
    settings: Settings,
    nodes: Rc<[Rc<Node>]>,
    /// Only the first `step_count` belong to this history.
    steps: Rc<[Rc<Step>]>,
    step_count: usize,
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        (self.scale, &self.settings, &self.nodes, self.steps())
            == (other.scale, &other.settings, &other.nodes, other.steps())
    }
}

/// Receives each state with its index, where state n follows n steps.
pub type StateVisitor<'a> = dyn FnMut(&Rc<ClusterState>, usize) -> Result<()> + 'a;

impl History {
    /// Includes every step of `scenario`.
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            scale: scenario.scale,
            settings: scenario.settings.clone(),
            nodes: scenario.nodes[..].into(),
            steps: scenario.steps[..].into(),
            step_count: scenario.steps.len(),
        }
    }

    /// Returns the history of the state after at most `step_count` steps.
    pub fn truncate(&self, step_count: usize) -> Self {
        Self { step_count: step_count.min(self.step_count), ..self.clone() }
    }

    pub fn steps(&self) -> &[Rc<Step>] {
        &self.steps[..self.step_count]
    }

    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.steps().iter().flat_map(|step| step.items())
    }

    /// Visits every state. An error from `visit` gets the path of the step that produced the state.
    ///
    /// Returns the id of each initial node and each added node, in document order.
    pub fn replay(&self, visit: &mut StateVisitor) -> Result<Vec<NodeId>> {
        self.replay_with(true, visit)
    }

    pub(super) fn replay_with(&self, allows_zero_weight: bool, visit: &mut StateVisitor) -> Result<Vec<NodeId>> {
        let state = Rc::new(ClusterState { members: Vec::new(), settings: self.settings.clone() });
        let mut replay = Replay { scale: self.scale, allows_zero_weight, state, ..Replay::default() };
        for (index, node) in self.nodes.iter().enumerate() {
            replay.add(node).map_err(|error| error.in_item(index).in_field("nodes"))?;
        }
        visit(&replay.state, 0).in_field("nodes")?;
        for (index, step) in self.steps().iter().enumerate() {
            step.try_for_each(&mut |change| replay.apply(change))
                .and_then(|()| limits::NODES.check(replay.state.members.len() as u64))
                .and_then(|()| visit(&replay.state, index + 1))
                .map_err(|error| error.in_item(index).in_field("steps"))?;
        }
        Ok(replay.joined_ids)
    }
}

#[derive(Default)]
struct Replay {
    scale: Scale,
    allows_zero_weight: bool,
    /// Copied on write, and only if a visitor kept it.
    state: Rc<ClusterState>,
    /// Each member's join number. They ascend, so a member is found by binary search.
    join_numbers: Vec<u32>,
    /// The id that last had each name, and its join number while it is still a member.
    names: FxHashMap<Name, (NodeId, Option<u32>)>,
    joined_ids: Vec<NodeId>,
    last_id: u32,
}

impl Replay {
    fn apply(&mut self, change: &Change) -> Result<()> {
        match change {
            Change::Add(nodes) => limits::NODES
                .check(nodes.items().len() as u64)
                .and_then(|()| nodes.try_for_each(&mut |node| self.add(node)))
                .in_field("add"),
            Change::Remove(names) => names.try_for_each(&mut |name| self.remove(name)).in_field("remove"),
            Change::Edit(edit) => self.edit(edit).in_field("edit"),
            Change::Set(settings) => {
                Rc::make_mut(&mut self.state).settings.apply(settings);
                validate::validate_settings(&self.state.settings).in_field("set")
            }
            Change::Fail(names) => names.try_for_each(&mut |name| self.set_failed(name, true)).in_field("fail"),
            Change::Recover(names) => names.try_for_each(&mut |name| self.set_failed(name, false)).in_field("recover"),
            Change::Order(names) => self.reorder(names).in_field("order"),
            Change::Rebalance(_) => Ok(()),
        }
    }

    fn find_index(&self, name: &str) -> Result<usize> {
        let join_number = self.names.get(name).and_then(|(_, join_number)| *join_number);
        join_number
            .and_then(|join_number| self.join_numbers.binary_search(&join_number).ok())
            .ok_or_else(|| error!("no-such-node", name = name))
    }

    fn ensure_name_unused(&self, name: &str) -> Result<()> {
        ensure!(
            self.names.get(name).is_none_or(|(_, join_number)| join_number.is_none()),
            "duplicate-name",
            name = name
        );
        Ok(())
    }

    fn add(&mut self, node: &Rc<Node>) -> Result<()> {
        validate::validate_node(node, self.scale, self.allows_zero_weight)?;
        self.ensure_name_unused(&node.name)?;
        let id = self.names.get(&node.name).map(|(id, _)| *id).unwrap_or_else(|| {
            self.last_id += 1;
            NodeId(self.last_id)
        });
        self.joined_ids.push(id);
        let join_number = self.joined_ids.len() as u32;
        self.names.insert(node.name.clone(), (id, Some(join_number)));
        self.join_numbers.push(join_number);
        Rc::make_mut(&mut self.state).members.push(Member { id, node: node.clone() });
        Ok(())
    }

    fn remove(&mut self, name: &Name) -> Result<()> {
        let index = self.find_index(name)?;
        self.join_numbers.remove(index);
        self.names.insert(name.clone(), (Rc::make_mut(&mut self.state).members.remove(index).id, None));
        Ok(())
    }

    fn edit(&mut self, edit: &Edit) -> Result<()> {
        let index = self.find_index(&edit.node).in_field("node")?;
        let node = edit.apply_to(&self.state.members[index].node);
        validate::validate_node(&node, self.scale, self.allows_zero_weight)?;
        if node.name != edit.node {
            self.ensure_name_unused(&node.name).in_field("name")?;
            if let Some(entry) = self.names.remove(&edit.node) {
                self.names.insert(node.name.clone(), entry);
            }
        }
        Rc::make_mut(&mut self.state).members[index].node = Rc::new(node);
        Ok(())
    }

    fn reorder(&mut self, names: &[Name]) -> Result<()> {
        let mut unlisted: Vec<_> = self.state.members.iter().map(Some).collect();
        let mut members = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let member = self.find_index(name).and_then(|old_index| {
                unlisted[old_index].take().ok_or_else(|| error!("order-repeats-node", name = name))
            });
            members.push(member.map_err(|error| error.in_item(index))?.clone());
        }
        if let Some(member) = unlisted.into_iter().flatten().next() {
            return Err(error!("order-omits-node", name = member.node.name));
        }
        for (member, &join_number) in members.iter().zip(&self.join_numbers) {
            self.names.insert(member.node.name.clone(), (member.id, Some(join_number)));
        }
        Rc::make_mut(&mut self.state).members = members;
        Ok(())
    }

    fn set_failed(&mut self, name: &str, failed: bool) -> Result<()> {
        let index = self.find_index(name)?;
        let node = &mut Rc::make_mut(&mut self.state).members[index].node;
        if node.failed == failed {
            return Err(if failed { error!("already-failed", name = name) } else { error!("not-failed", name = name) });
        }
        Rc::make_mut(node).failed = failed;
        Ok(())
    }
}
