use super::cluster::Cluster;
use super::result::{TrafficRun, TrafficSecond};
use super::workload::Workload;
use crate::analysis::{Analyzer, TaskContext};
use crate::placement::ValidatedScenario;
use crate::scenario::{History, limits};
use crate::{InField, Result};
use serde::{Deserialize, Serialize};

/// A batch is drawn once for every scheme, and takes well under a millisecond.
const BATCH_SIZE: usize = 8192;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrafficOptions {
    /// The keys' weights are sizes, so the requests sample keys uniformly.
    pub ignores_weights: bool,
}

/// Rejects a run that would take too long or too much memory, without starting it.
pub fn validate_traffic_limits(validated: &ValidatedScenario) -> Result<()> {
    let scenario = &validated.timeline.scenario;
    let settings = scenario.simulation.unwrap_or_default();
    let [state_count, scheme_count, key_count, node_count] =
        [scenario.steps.len() + 1, scenario.schemes.len(), scenario.keys.count(), validated.timeline.id_count() - 1]
            .map(|count| count as u64);
    let second_count = state_count * u64::from(settings.seconds_per_state);
    limits::SIMULATED_SECONDS.check(second_count * scheme_count).in_field("simulation")?;
    let request_count = second_count * u64::from(settings.requests_per_second);
    limits::SIMULATED_REQUESTS.check(request_count * scheme_count).in_field("simulation")?;

    // Each failure from overload is one more placement.
    let has_capacity = scenario.capacity.is_some() || scenario.iterate_nodes().any(|node| node.capacity.is_some());
    let placement_count = second_count.min(state_count + if has_capacity { node_count } else { 0 });
    limits::SIMULATED_PLACEMENTS.check(key_count * placement_count * scheme_count).in_field("simulation")?;
    let entry_count = (key_count * placement_count.min(node_count))
        .min(key_count + request_count)
        .min(settings.cache_capacity.map_or(u64::MAX, |capacity| u64::from(capacity) * node_count));
    limits::CACHE_ENTRIES.check(entry_count.max(key_count) * scheme_count).in_field("simulation")
}

/// Calls `on_second` as each second is finished. The scenario's view has no effect.
pub async fn simulate(
    validated: &ValidatedScenario,
    options: TrafficOptions,
    task: &TaskContext,
    on_second: &dyn Fn(&TrafficSecond),
) -> Result<TrafficRun> {
    validate_traffic_limits(validated)?;
    let (scenario, keys, analyzer) = (&validated.timeline.scenario, validated.key_set(), Analyzer::default());
    let settings = scenario.simulation.unwrap_or_default();
    let mut states = Vec::new();
    History::new(scenario).replay(&mut |state, _| {
        states.push(state.clone());
        Ok(())
    })?;
    let is_bounded = settings.cache_capacity.is_some();
    let mut workload = Workload::new(&keys, !options.ignores_weights, is_bounded, settings.seed, task).await;
    let preloaded_keys =
        if is_bounded { std::mem::take(&mut workload.recency_order) } else { (0..keys.len() as u32).collect() };
    let mut clusters = Vec::new();
    for scheme_index in 0..scenario.schemes.len() {
        let mut cluster = Cluster::new(validated, scheme_index, keys.len());
        cluster.start_second(&states[0], 0, &analyzer, task).await?;
        for batch in preloaded_keys.chunks(BATCH_SIZE) {
            batch.iter().for_each(|&key| cluster.caches.preload(key));
            task.yield_now(0, 1).await;
        }
        clusters.push(cluster);
    }

    let (request_count, seconds_per_state) =
        (settings.requests_per_second as usize, settings.seconds_per_state as usize);
    let (second_count, mut run, mut requests) = (states.len() * seconds_per_state, TrafficRun::default(), Vec::new());
    // Placing keys reports its own progress, which must not reset the run's.
    let placement_task = TaskContext::default();
    for second_index in 0..second_count {
        let state_index = second_index / seconds_per_state;
        for cluster in &mut clusters {
            cluster.start_second(&states[state_index], state_index, &analyzer, &placement_task).await?;
        }
        for first in (0..request_count).step_by(BATCH_SIZE) {
            workload.draw_requests(BATCH_SIZE.min(request_count - first), &mut requests);
            clusters.iter_mut().for_each(|cluster| cluster.serve(&requests));
            task.yield_now(second_index * request_count + first, second_count * request_count).await;
        }
        let second = clusters.iter_mut().map(|cluster| cluster.finish_second(&states[state_index])).collect();
        on_second(&second);
        run.seconds.push(second);
    }
    Ok(run)
}
