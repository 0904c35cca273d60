use crate::analysis::traffic::{TrafficRun, TrafficSummary};
use crate::figure::{Color, Figure};
use crate::scenario::{NodeId, Simulation};

/// The nodes whose colors stand for the schemes. Green and amber are left to the requests.
const SCHEME_COLOR_IDS: [u32; 8] = [1, 6, 5, 3, 7, 8, 11, 12];
/// The other schemes are only in the plots and the tables.
const MAX_FLOW_COUNT: usize = 4;
const LEAD_SECONDS: f32 = 2.5;

/// A time within a simulated second at which all its requests have been sent.
pub const END_OF_SECOND: f32 = 0.99;

impl Figure {
    pub fn simulation(&self) -> Simulation {
        self.timeline().scenario.simulation.unwrap_or_default()
    }

    /// The length of the complete run.
    pub fn count_seconds(&self) -> usize {
        (self.timeline().scenario.steps.len() + 1) * self.simulation().seconds_per_state as usize
    }

    /// The time just before the step that leads to state `state_index`, where playback starts.
    pub fn get_lead_time(&self, state_index: usize) -> f32 {
        (state_index as f32 * self.simulation().seconds_per_state as f32 - LEAD_SECONDS).max(0.0)
    }

    pub fn get_complete_traffic(&self) -> Option<&TrafficRun> {
        self.traffic.as_deref().filter(|run| run.seconds.len() == self.count_seconds())
    }

    /// The schemes whose requests are drawn.
    pub fn flow_scheme_indexes(&self) -> std::ops::Range<usize> {
        0..self.analysis.schemes.len().min(MAX_FLOW_COUNT)
    }

    /// One per scheme, or none while the run is incomplete.
    pub(super) fn summarize_traffic(&self) -> Vec<TrafficSummary> {
        let run = self.get_complete_traffic();
        (0..self.analysis.schemes.len()).filter_map(|index| TrafficSummary::new(run?, index)).collect()
    }

    /// The time that a still picture shows: the end of the second with the lowest hit rate.
    pub fn find_worst_time(&self) -> Option<f32> {
        let worst = self.summarize_traffic().into_iter().min_by(|a, b| a.lowest_hit_rate.total_cmp(&b.lowest_hit_rate));
        Some(worst?.worst_second as f32 + END_OF_SECOND)
    }

    pub(super) fn get_scheme_color(&self, scheme_index: usize) -> Color {
        self.theme.node(NodeId(SCHEME_COLOR_IDS[scheme_index % SCHEME_COLOR_IDS.len()]))
    }

    /// The top of the database's scale, which every scheme shares.
    pub fn compute_database_scale(&self) -> f32 {
        let seconds = self.traffic.iter().flat_map(|run| &run.seconds).flat_map(|second| second.iter());
        let peak = seconds.map(|second| second.database_load()).max().unwrap_or(0);
        let capacity = self.simulation().database_capacity.unwrap_or(0).min(self.simulation().requests_per_second);
        peak.max(capacity).max(1) as f32 * 1.08
    }
}
