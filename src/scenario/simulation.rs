use crate::{InField, Result, ensure};
use serde::{Deserialize, Serialize};

const MAX_REQUESTS_PER_SECOND: u32 = 100_000_000;
const MAX_SECONDS_PER_STATE: u32 = 25_000;

/// The settings of the traffic simulation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Simulation {
    pub requests_per_second: u32,
    pub seconds_per_state: u32,
    /// In keys per node. By default there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cache_capacity: Option<u32>,
    /// In requests per second. By default there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub database_capacity: Option<u32>,
    pub seed: u32,
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            requests_per_second: 10_000,
            seconds_per_state: 20,
            cache_capacity: None,
            database_capacity: None,
            seed: 1,
        }
    }
}

impl Simulation {
    pub(super) fn validate(&self) -> Result<()> {
        let check_range = |value: u32, max: u32| {
            ensure!((1..=max).contains(&value), "out-of-range", min = 1_u32, max = max, found = value);
            Ok(())
        };
        check_range(self.requests_per_second, MAX_REQUESTS_PER_SECOND).in_field("requestsPerSecond")?;
        check_range(self.seconds_per_state, MAX_SECONDS_PER_STATE).in_field("secondsPerState")
    }
}
