//! Replica movement, and the replicas lost when a zone fails.

use super::residues::ResidueClasses;
use super::{Load, ZoneLoss};
use crate::placement::{Overlap, Placement};
use crate::scenario::{BeforeAfter, NodeId, Timeline};

/// Accumulates replica sets, each weighted by an amount of keys.
pub struct ReplicaAccumulator {
    /// Each node's index in `zones`.
    zone_of: Vec<Option<usize>>,
    zones: Vec<ZoneLoss>,
    /// The last set in which each node held an old replica, and in which each zone occurred.
    node_last_set: Vec<u32>,
    zone_last_set: Vec<u32>,
    /// At each [`NodeId::index`], the amount of which the node holds a replica.
    replica_amounts: Vec<BeforeAfter<f64>>,
    set_count: u32,
    amount: f64,
    replicas: f64,
    new_replicas: f64,
}

impl ReplicaAccumulator {
    pub fn new(timeline: &Timeline) -> Self {
        let mut zone_of = vec![None; timeline.id_count()];
        let mut indexes = rustc_hash::FxHashMap::default();
        let mut zones = Vec::new();
        for member in timeline.after.live() {
            zone_of[member.id.index()] = member.node.zone.as_ref().map(|zone| {
                *indexes.entry(zone).or_insert_with(|| {
                    zones.push(ZoneLoss { zone: zone.to_string(), some_replicas: 0.0, all_replicas: 0.0 });
                    zones.len() - 1
                })
            });
        }
        let (node_last_set, zone_last_set) = (vec![0; timeline.id_count()], vec![0; zones.len()]);
        let replica_amounts = vec![BeforeAfter::default(); timeline.id_count()];
        Self {
            zone_of,
            zones,
            replica_amounts,
            node_last_set,
            zone_last_set,
            set_count: 0,
            amount: 0.0,
            replicas: 0.0,
            new_replicas: 0.0,
        }
    }

    pub fn add(&mut self, before: &[NodeId], after: &[NodeId], amount: f64) {
        self.set_count += 1;
        self.amount += amount;
        before.iter().for_each(|id| self.node_last_set[id.index()] = self.set_count);
        before.iter().for_each(|id| self.replica_amounts[id.index()].before += amount);
        after.iter().for_each(|id| self.replica_amounts[id.index()].after += amount);
        self.replicas += amount * after.len() as f64;
        self.new_replicas +=
            amount * after.iter().filter(|id| self.node_last_set[id.index()] != self.set_count).count() as f64;
        for zone in after.iter().filter_map(|id| self.zone_of[id.index()]) {
            if std::mem::replace(&mut self.zone_last_set[zone], self.set_count) != self.set_count {
                self.zones[zone].some_replicas += amount;
                if after.iter().all(|id| self.zone_of[id.index()] == Some(zone)) {
                    self.zones[zone].all_replicas += amount;
                }
            }
        }
    }

    /// Adds the entire hash space if the placements allow it, and returns whether they did.
    pub fn add_space(&mut self, timeline: &Timeline, placements: BeforeAfter<&Placement>) -> bool {
        let (mut old, mut new) = (Vec::new(), Vec::new());
        match placements.into_array() {
            [Placement::Ranges(before, _), Placement::Ranges(after, _)] => {
                for Overlap { first, last, .. } in before.overlay(after, 0) {
                    placements.before.replicas(last, &mut old);
                    placements.after.replicas(last, &mut new);
                    self.add(&old, &new, after.space.share(first, last));
                }
            }
            [
                Placement::Residues { nodes: before, replica_count: old_replica_count },
                Placement::Residues { nodes: after, replica_count: new_replica_count },
            ] => {
                for residue in 0..after.len() {
                    placements.after.replicas(residue as u64, &mut new);
                    self.add(&[], &new, 1.0 / after.len() as f64);
                }
                before.iter().for_each(|id| {
                    self.replica_amounts[id.index()].before =
                        before.len().min(*old_replica_count) as f64 / before.len() as f64
                });
                self.new_replicas -= count_kept_replicas(
                    &ResidueClasses::new(timeline, [before, after]),
                    before.len().min(*old_replica_count),
                    after.len().min(*new_replica_count),
                );
            }
            _ => return false,
        }
        true
    }

    /// Sets each load's replica share. Returns the share of replicas that are new, and each zone's loss.
    pub fn finish(mut self, loads: &mut [Load]) -> (f64, Vec<ZoneLoss>) {
        for (load, replica_amounts) in loads.iter_mut().zip(self.replica_amounts).filter(|_| self.amount > 0.0) {
            load.replica_share = replica_amounts.map(|amount| (amount / self.amount).min(1.0));
        }
        for zone in self.zones.iter_mut().filter(|_| self.amount > 0.0) {
            zone.some_replicas /= self.amount;
            zone.all_replicas /= self.amount;
        }
        (if self.new_replicas > 1e-12 { self.new_replicas / self.replicas } else { 0.0 }, self.zones)
    }
}

/// How many of a key's replicas stay on their node, on average. The node at index i holds the residues
/// i, i − 1, … of its list; one old and one new residue share a class when they agree modulo the gcd.
fn count_kept_replicas(classes: &ResidueClasses, old_replica_count: usize, new_replica_count: usize) -> f64 {
    let gcd = classes.gcd;
    let mut shared = 0;
    for (_, old, new) in classes.iterate_kept_nodes() {
        for offset in 0..new_replica_count {
            let first_match = (old + offset + gcd - new % gcd) % gcd;
            shared += old_replica_count.saturating_sub(first_match).div_ceil(gcd);
        }
    }
    shared as f64 / classes.count
}
