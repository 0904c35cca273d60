use super::{FigurePanel, Keys, Number, Scenario, Simulation};

/// The sample workload. Stored links to the Traffic page depend on these values.
const SAMPLE_KEY_COUNT: u32 = 20_000;
const SAMPLE_ZIPF_EXPONENT: f64 = 0.5;
/// The caches' total capacity.
const SAMPLE_CACHED_KEY_COUNT: u32 = 18_400;
const SAMPLE_DATABASE_CAPACITY: u32 = 3_000;

impl Scenario {
    /// Whether the Traffic page supplies keys and capacities, because the scenario sets neither.
    pub fn needs_sample_workload(&self) -> bool {
        self.simulation.is_none() && self.keys == Keys::default()
    }

    /// The figure that the Traffic page shows for this scenario.
    pub fn to_traffic_view(&self) -> Self {
        let mut scenario = self.clone().at_step(self.steps.len());
        scenario.view.panels = Some([FigurePanel::Caption, FigurePanel::Traffic].into());
        if self.needs_sample_workload() {
            if let Keys::Generated { count, zipf, .. } = &mut scenario.keys {
                (*count, *zipf) = (SAMPLE_KEY_COUNT, Number(SAMPLE_ZIPF_EXPONENT));
            }
            let node_count = self.nodes.iter().filter(|node| !node.failed).count().max(1) as u32;
            scenario.simulation = Some(Simulation {
                cache_capacity: Some(SAMPLE_CACHED_KEY_COUNT.div_ceil(node_count)),
                database_capacity: Some(SAMPLE_DATABASE_CAPACITY),
                ..Simulation::default()
            });
        }
        scenario
    }
}
