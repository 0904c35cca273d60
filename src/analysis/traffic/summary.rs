//! Compares a run's worst second with its baseline.

use super::result::TrafficRun;

/// A hit rate within this distance of the baseline counts as unchanged.
const HIT_RATE_TOLERANCE: f64 = 0.01;
/// So does one within this many standard errors, since the lowest of many seconds is low by chance.
const NOISE_TOLERANCE: f64 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recovery {
    /// The hit rate stayed within the tolerance of the baseline.
    NotNeeded,
    /// Counted from the start of the state with the lowest hit rate.
    After { seconds: usize },
    /// Not by the end of that state or any later one.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrafficSummary {
    /// The means over the first state, up to any failure from overload.
    pub baseline_hit_rate: f64,
    pub baseline_database_load: f64,
    pub lowest_hit_rate: f64,
    /// The index of the second that has it.
    pub worst_second: usize,
    pub peak_database_load: u32,
    pub recovery: Recovery,
    pub unserved: u64,
    pub overloaded_count: u32,
}

impl TrafficSummary {
    /// `None` for a run with no seconds.
    pub fn new(run: &TrafficRun, scheme_index: usize) -> Option<Self> {
        let seconds: Vec<_> = run.iter_scheme(scheme_index).collect();
        let (worst_second, worst) = seconds.iter().enumerate().min_by_key(|(_, second)| second.counts.hits)?;
        let is_baseline =
            |index: &usize| seconds[*index].counts.state == 0 && seconds[*index - 1].overloaded_count == 0;
        let baseline = &seconds[..1 + (1..seconds.len()).take_while(is_baseline).count()];
        let baseline_hit_rate =
            baseline.iter().map(|second| second.counts.hit_rate()).sum::<f64>() / baseline.len() as f64;
        let baseline_database_load =
            baseline.iter().map(|second| f64::from(second.database_load())).sum::<f64>() / baseline.len() as f64;

        let standard_error =
            (baseline_hit_rate * (1.0 - baseline_hit_rate) / f64::from(worst.counts.requests.max(1))).sqrt();
        let lowest_hit_rate = worst.counts.hit_rate();
        let has_recovered = |&index: &usize| seconds[index].counts.hit_rate() >= baseline_hit_rate - HIT_RATE_TOLERANCE;
        let state_start = seconds.partition_point(|second| second.counts.state < worst.counts.state);
        let recovery = match (worst_second..seconds.len()).find(has_recovered) {
            _ if baseline_hit_rate - lowest_hit_rate <= HIT_RATE_TOLERANCE.max(NOISE_TOLERANCE * standard_error) => {
                Recovery::NotNeeded
            }
            Some(index) => Recovery::After { seconds: index - state_start },
            None => Recovery::Never,
        };
        Some(Self {
            baseline_hit_rate,
            baseline_database_load,
            lowest_hit_rate,
            worst_second,
            peak_database_load: seconds.iter().map(|second| second.database_load()).max()?,
            recovery,
            unserved: seconds.iter().map(|second| u64::from(second.counts.unserved)).sum(),
            overloaded_count: seconds.iter().map(|second| second.overloaded_count).sum(),
        })
    }
}
