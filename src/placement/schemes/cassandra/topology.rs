//! `NetworkTopologyStrategy`, which the `replication` option selects. Without it, the strategy is `SimpleStrategy`.

use crate::placement::{
    Allowed, Placement, ReplicaTable, ReplicationStrategy, RingSuccessors, SchemeContext, SchemeOption,
};
use crate::scenario::{ClusterState, Name, Node, SchemeChoice};
use crate::{Hint, Result, error, t};
use std::collections::BTreeMap;

pub const REPLICATION: SchemeOption = SchemeOption {
    name: "replication",
    label: |locale| t!(locale, "option-replication"),
    allowed: Allowed::Counts { max: 100 },
};

/// Each datacenter's replication factor.
pub struct Topology(pub Vec<(String, u32)>);

impl Topology {
    pub fn from_choice(choice: &SchemeChoice) -> Option<Self> {
        Some(REPLICATION.get_counts(choice)).filter(|factors| !factors.is_empty()).map(Self)
    }

    /// Where only one datacenter is replicated, a node need not name it.
    fn find_index(&self, node: &Node) -> Option<usize> {
        match &node.datacenter {
            Some(datacenter) => self.0.iter().position(|(name, _)| **name == **datacenter),
            None => (self.0.len() == 1).then_some(0),
        }
    }

    pub fn holds_replicas(&self, node: &Node) -> bool {
        self.find_index(node).is_some_and(|index| self.0[index].1 > 0)
    }

    pub fn validate_state(&self, state: &ClusterState) -> Result<()> {
        let mut nodes = state.members.iter().map(|member| &member.node);
        if let Some(node) = nodes.clone().find(|node| node.datacenter.is_none() && self.0.len() > 1) {
            return Err(
                error!("cassandra-no-datacenter", name = node.name).with_hint(Hint::Node(node.name.to_string()))
            );
        }
        match state.members.first() {
            Some(first) if !nodes.any(|node| self.holds_replicas(node)) => Err(error!(
                "cassandra-no-replicas",
                name = first.node.name,
                datacenter = first.node.datacenter.as_deref().unwrap_or(&self.0[0].0)
            )),
            _ => Ok(()),
        }
    }

    /// Returns a replicated datacenter that has no node.
    pub fn find_empty_datacenter(&self, state: &ClusterState) -> Option<&str> {
        let is_empty = |index| state.members.iter().all(|member| self.find_index(&member.node) != Some(index));
        self.0
            .iter()
            .enumerate()
            .find(|&(index, (_, factor))| *factor > 0 && is_empty(index))
            .map(|(_, (name, _))| &**name)
    }
}

/// Returns the rack with the fewest nodes in `datacenter`.
pub fn find_smallest_rack(state: &ClusterState, datacenter: Option<&Name>) -> Option<Name> {
    let mut node_counts = BTreeMap::<&Name, usize>::new();
    let nodes = state.members.iter().map(|member| &member.node).filter(|node| node.datacenter.as_ref() == datacenter);
    nodes.filter_map(|node| node.zone.as_ref()).for_each(|rack| *node_counts.entry(rack).or_default() += 1);
    node_counts.into_iter().min_by_key(|&(_, count)| count).map(|(rack, _)| rack.clone())
}

pub struct KeyspaceStrategy;

impl ReplicationStrategy for KeyspaceStrategy {
    fn get_replica_count(&self, choice: &SchemeChoice) -> Option<u32> {
        Topology::from_choice(choice).map(|topology| topology.0.iter().map(|(_, factor)| factor).sum())
    }

    fn add_replicas(&self, placement: &mut Placement, context: &SchemeContext) {
        match (Topology::from_choice(&context.choice), placement) {
            (Some(topology), Placement::Ranges(ring, replicas)) => {
                let factors: Vec<_> = topology.0.iter().map(|&(_, factor)| factor as usize).collect();
                *replicas = Some(ReplicaTable::per_datacenter(ring, &context.state, &factors, |member| {
                    topology.find_index(&member.node).unwrap_or(factors.len())
                }));
            }
            (_, placement) => RingSuccessors.add_replicas(placement, context),
        }
    }
}
