//! Replication strategies: which nodes hold a key besides its owner.

use super::{Placement, ReplicaTable, SchemeContext};
use crate::scenario::SchemeChoice;

pub trait ReplicationStrategy: Sync {
    /// Returns the replica count, if the scheme's options set it in place of the scenario's `replicas`.
    fn get_replica_count(&self, _choice: &SchemeChoice) -> Option<u32> {
        None
    }

    /// Adds replicas to the partitioner's `placement`. Called only if the replica count is above 1.
    fn add_replicas(&self, placement: &mut Placement, context: &SchemeContext);
}

/// No replication.
pub struct OwnerOnly;

impl ReplicationStrategy for OwnerOnly {
    fn add_replicas(&self, _: &mut Placement, _: &SchemeContext) {}
}

/// The next distinct nodes along the ring, for [`Placement::Ranges`].
pub struct RingSuccessors;

impl ReplicationStrategy for RingSuccessors {
    fn add_replicas(&self, placement: &mut Placement, context: &SchemeContext) {
        if let Placement::Ranges(ring, replicas) = placement {
            *replicas = Some(ReplicaTable::new(ring, &context.state, context.distinct_zones));
        }
    }
}

/// The next nodes in the list, for [`Placement::Residues`].
pub struct ListSuccessors;

impl ReplicationStrategy for ListSuccessors {
    fn add_replicas(&self, placement: &mut Placement, context: &SchemeContext) {
        if let Placement::Residues { replica_count, .. } = placement {
            *replica_count = context.state.settings.replicas as usize;
        }
    }
}

/// The nodes that rank highest for the key, for [`Placement::KeyLookup`].
pub struct TopRanked;

impl ReplicationStrategy for TopRanked {
    fn add_replicas(&self, placement: &mut Placement, context: &SchemeContext) {
        if let Placement::KeyLookup { replica_count, .. } = placement {
            *replica_count = context.state.settings.replicas as usize;
        }
    }
}
