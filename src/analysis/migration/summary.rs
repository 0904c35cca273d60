//! Summarizes a migration: the amount transferred, the flows between nodes, and the hottest keys.

use super::instructions::{Instructions, write_instructions};
use super::ranges::{RangePlan, plan_ranges};
use super::transfer::{self, Transfer};
use crate::Result;
use crate::analysis::flows::FlowAccumulator;
use crate::analysis::positions::BATCH_SIZE;
use crate::analysis::{Analyzer, Flow, TaskContext};
use crate::i18n::truncate_middle;
use crate::import::config::ConfigurationSource;
use crate::placement::{KeySet, PlacedState, ValidatedScenario};
use crate::scenario::{BeforeAfter, NodeId};
use serde::{Deserialize, Serialize};

const MAX_HOT_KEYS: usize = 10;
const MAX_FLOWS: usize = 500;

/// One scheme's migration. A weight is size or traffic, and 1 for a key that has neither.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Migration {
    pub transfer_count: u64,
    pub weight: Volume,
    /// The bytes to copy, estimated from the nodes' `bytes`.
    pub stored_bytes: Option<Volume>,
    /// `None` if the scheme has no ranges. It has the largest of `range_flow_count` flows.
    pub ranges: Option<RangePlan>,
    pub range_flow_count: usize,
    pub instructions: Option<Instructions>,
    /// The largest flows first, and how many there are in all.
    pub flows: Vec<Flow>,
    pub flow_count: usize,
    /// Heaviest first; empty unless the keys have weights.
    pub hottest: Vec<HotKey>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HotKey {
    /// Shortened if it is very long.
    pub name: String,
    pub weight: f64,
    pub from: NodeId,
    pub to: NodeId,
}

/// An amount to transfer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Volume {
    pub total: f64,
    /// The maximum that any one node sends or receives.
    pub busiest: f64,
}

impl Volume {
    fn from_flows(id_count: usize, flows: impl Iterator<Item = (NodeId, NodeId, f64)>) -> Self {
        let (mut sent, mut received) = (vec![0.0; id_count], vec![0.0; id_count]);
        for (from, to, amount) in flows {
            sent[from.index()] += amount;
            received[to.index()] += amount;
        }
        Self { total: sent.iter().sum(), busiest: sent.into_iter().chain(received).fold(0.0, f64::max) }
    }
}

impl Analyzer {
    /// Plans the migration under each scheme. `source` is the configuration that the scenario came from.
    pub async fn plan_migrations(
        &self,
        validated: &ValidatedScenario,
        source: Option<&ConfigurationSource>,
        task: &TaskContext,
    ) -> Result<Vec<Migration>> {
        let keys = validated.key_set();
        let heaviest = find_heaviest_keys(&keys, task).await;
        let mut migrations = Vec::new();
        for scheme in 0..validated.schemes.len() {
            let states = self.place(validated, scheme, task).await?;
            let hottest =
                heaviest.iter().map(|&index| describe_hot_key(&keys, &states, index)).collect::<Result<_>>()?;
            let (mut flows, mut ranges) =
                (compute_flows(validated, &keys, &states, task).await?, plan_ranges(&validated.timeline, &states));
            let id_count = validated.timeline.id_count();
            let migration = Migration {
                transfer_count: flows.iter().map(|flow| u64::from(flow.keys)).sum(),
                weight: Volume::from_flows(id_count, flows.iter().map(|flow| (flow.from, flow.to, flow.weight))),
                stored_bytes: ranges.as_ref().filter(|ranges| ranges.node_bytes.is_some()).map(|ranges| {
                    Volume::from_flows(id_count, ranges.flows.iter().map(|flow| (flow.from, flow.to, flow.bytes)))
                }),
                range_flow_count: ranges.as_ref().map_or(0, |ranges| ranges.flows.len()),
                flow_count: flows.len(),
                instructions: write_instructions(validated, scheme, source),
                hottest,
                ..Migration::default()
            };
            flows.truncate(MAX_FLOWS);
            ranges.iter_mut().for_each(|ranges| ranges.flows.truncate(MAX_FLOWS));
            migrations.push(Migration { flows, ranges, ..migration });
        }
        Ok(migrations)
    }
}

/// Returns every flow of replicas, heaviest first.
pub async fn compute_flows(
    validated: &ValidatedScenario,
    keys: &KeySet,
    states: &BeforeAfter<PlacedState>,
    task: &TaskContext,
) -> Result<Vec<Flow>> {
    let (mut accumulator, weighted) = (FlowAccumulator::new(validated.timeline.id_count()), keys.is_weighted());
    let add =
        |index, moved: Transfer| accumulator.add(moved.from, moved.to, if weighted { keys.weight(index) } else { 1.0 });
    transfer::for_each_transfer(&validated.timeline, keys, states, task, add).await?;
    let mut flows = accumulator.finish();
    flows.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    Ok(flows)
}

/// The indexes of the heaviest keys; ties go to the lower index.
async fn find_heaviest_keys(keys: &KeySet, task: &TaskContext) -> Vec<usize> {
    let mut heaviest: Vec<(usize, f64)> = Vec::new();
    for index in 0..if keys.is_weighted() { keys.len() } else { 0 } {
        let weight = keys.weight(index);
        if heaviest.get(MAX_HOT_KEYS - 1).is_none_or(|&(_, lightest)| weight > lightest) {
            heaviest.insert(heaviest.partition_point(|&(_, other)| other >= weight), (index, weight));
            heaviest.truncate(MAX_HOT_KEYS);
        }
        if index % (BATCH_SIZE * 64) == 0 {
            task.yield_now(index, keys.len()).await;
        }
    }
    heaviest.into_iter().map(|(index, _)| index).collect()
}

fn describe_hot_key(keys: &KeySet, states: &BeforeAfter<PlacedState>, index: usize) -> Result<HotKey> {
    let owner = |placed: &PlacedState| -> Result<NodeId> {
        let (mut position, mut owner) = ([0], [NodeId::NONE]);
        keys.positions(&placed.hasher, index, &mut position)?;
        placed.placement.owners(index, &position, &mut owner);
        Ok(owner[0])
    };
    let (name, weight) = (truncate_middle(&keys.name(index), 120), keys.weight(index));
    Ok(HotKey { name, weight, from: owner(&states.before)?, to: owner(&states.after)? })
}
