use super::{ReplicaTable, Space, TokenRing};
use crate::scenario::{ClusterState, NodeId};
use std::any::Any;

/// How one scheme places keys in one state.
pub enum Placement {
    /// Owned ranges, and with more than one replica the replicas of each.
    Ranges(TokenRing, Option<ReplicaTable>),
    /// The position modulo the number of nodes indexes them. Further replicas go to the next in the list.
    Residues { nodes: Vec<NodeId>, replica_count: usize },
    /// Computed per key, so shares and movement can only be measured on keys.
    KeyLookup { lookup: Box<dyn KeyLookup>, replica_count: usize },
}

/// A placement with no ranges to compare. It is only built while some node is up.
pub trait KeyLookup: Any {
    fn owner(&self, position: u64) -> NodeId;

    /// The owners of the scenario's keys from the one at index `first` on.
    fn owners(&self, _first: usize, positions: &[u64], owners: &mut [NodeId]) {
        for (&position, owner) in positions.iter().zip(owners) {
            *owner = self.owner(position);
        }
    }

    /// Appends up to `count` nodes in order of preference for a key, owner first.
    fn rank_nodes(&self, position: u64, _count: usize, nodes: &mut Vec<NodeId>) {
        nodes.push(self.owner(position));
    }
}

impl From<TokenRing> for Placement {
    fn from(ranges: TokenRing) -> Self {
        Self::Ranges(ranges, None)
    }
}

impl Placement {
    /// Wraps `lookup`, or returns an unowned space if no node is live.
    pub fn from_lookup(lookup: impl KeyLookup, state: &ClusterState, space: Space) -> Self {
        if state.live().next().is_some() {
            Self::KeyLookup { lookup: Box::new(lookup), replica_count: 1 }
        } else {
            TokenRing::new(space, &[]).into()
        }
    }

    /// The owners of the scenario's keys from the one at index `first` on.
    pub fn owners(&self, first: usize, positions: &[u64], owners: &mut [NodeId]) {
        match self {
            Self::Ranges(ranges, _) => ranges.owners(positions, owners),
            Self::Residues { nodes, .. } if nodes.is_empty() => owners.fill(NodeId::NONE),
            Self::Residues { nodes, .. } => {
                // Lemire, Kaser and Kurz, "Faster remainder by direct computation": exact for 32-bit
                // positions and fewer than 2¹⁶ nodes, with 48 bits of fraction.
                const FRACTION: u64 = (1 << 48) - 1;
                let count = nodes.len() as u64;
                let inverse = FRACTION / count + 1;
                for (&position, owner) in positions.iter().zip(owners) {
                    *owner = nodes[(((position.wrapping_mul(inverse) & FRACTION) * count) >> 48) as usize];
                }
            }
            Self::KeyLookup { lookup, .. } => lookup.owners(first, positions, owners),
        }
    }

    #[inline]
    pub fn owner(&self, position: u64) -> NodeId {
        match self {
            Self::Ranges(ranges, _) => ranges.owner(position),
            Self::Residues { nodes, .. } => {
                position.checked_rem(nodes.len() as u64).map_or(NodeId::NONE, |index| nodes[index as usize])
            }
            Self::KeyLookup { lookup, .. } => lookup.owner(position),
        }
    }

    /// Replaces `replicas` with the nodes that hold a key, owner first. It is empty while no node is up.
    pub fn replicas(&self, position: u64, replicas: &mut Vec<NodeId>) {
        replicas.clear();
        match self {
            Self::Ranges(ranges, Some(table)) => replicas.extend(table.get_replicas(ranges.point_index(position))),
            Self::Residues { nodes, replica_count: count } => {
                let next = |step: usize| nodes[((position + step as u64) % nodes.len() as u64) as usize];
                replicas.extend((0..nodes.len().min(*count)).map(next));
            }
            Self::KeyLookup { lookup, replica_count: 1 } => replicas.push(lookup.owner(position)),
            Self::KeyLookup { lookup, replica_count: count } => lookup.rank_nodes(position, *count, replicas),
            Self::Ranges(..) => replicas.extend(Some(self.owner(position)).filter(|&owner| owner != NodeId::NONE)),
        }
    }

    /// Each node's datacenter at its [`NodeId::index`]. Empty unless replicas are placed per datacenter.
    pub fn datacenter_indexes(&self) -> &[usize] {
        if let Self::Ranges(_, Some(table)) = self { table.datacenter_indexes() } else { &[] }
    }

    pub fn ranges(&self) -> Option<&TokenRing> {
        if let Self::Ranges(ranges, _) = self { Some(ranges) } else { None }
    }

    /// Downcasts the lookup, so that its scheme can explain or draw it.
    pub fn downcast_lookup<R: KeyLookup>(&self) -> Option<&R> {
        if let Self::KeyLookup { lookup, .. } = self { (&**lookup as &dyn Any).downcast_ref() } else { None }
    }
}
