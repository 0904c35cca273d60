//! Drops the steps before a state without changing any key's owner.

use super::{RetainedNode, ValidatedScenario};
use crate::scenario::{History, Member, Node, Scenario, limits};
use crate::{Result, ensure};
use std::rc::Rc;

impl ValidatedScenario {
    /// Returns a scenario that starts at the view's `to` state. In that state and all later ones, every key has the
    /// same owner as before under every scheme.
    ///
    /// Fails if two scheme entries need different values in the same node field, or if the result exceeds a limit.
    pub fn drop_earlier_steps(&self) -> Result<Scenario> {
        let (original, state) = (&self.timeline.scenario, &self.timeline.after);
        let (_, to) = original.compared_states();
        let mut scenario = Scenario {
            nodes: state.members.iter().map(|member| member.node.clone()).collect(),
            settings: state.settings.clone(),
            steps: original.steps[to..].to_vec(),
            ..original.clone()
        }
        .at_step(0);

        let list_ids = |scenario: &Scenario| History::new(scenario).replay(&mut |_, _| Ok(()));
        let (original_ids, new_ids) = (list_ids(original)?, list_ids(&scenario)?);
        let added_count = new_ids.len() - state.members.len();
        let added_ids = original_ids[original_ids.len() - added_count..].iter().copied();
        let ids = state.members.iter().map(|member| member.id).chain(added_ids).zip(new_ids);
        let retain = |(node, (id, new_id)): (&mut Rc<Node>, _)| RetainedNode {
            original: Member { id, node: node.clone() },
            new_id,
            node: node.clone(),
        };
        let mut nodes: Vec<_> = scenario.iterate_nodes_mut().zip(ids).map(retain).collect();

        for (index, scheme) in self.schemes.iter().enumerate() {
            scheme.partitioner.persist_state(&self.contexts(index).after, &mut nodes)?;
        }
        // A later entry may have overwritten what an earlier one needs.
        let persisted = nodes.clone();
        for (index, scheme) in self.schemes.iter().enumerate() {
            scheme.partitioner.persist_state(&self.contexts(index).after, &mut nodes)?;
            ensure!(nodes == persisted, "history-conflict", scheme = scheme.info.kind);
        }

        for (node, retained) in scenario.iterate_nodes_mut().zip(nodes) {
            *node = retained.node;
        }
        limits::SCENARIO_BYTES.check(scenario.to_json().len() as u64)?;
        Ok(Self::new(scenario)?.timeline.scenario)
    }
}
