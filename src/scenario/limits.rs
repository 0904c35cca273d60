//! Size limits of scenarios and key files.

use crate::{Error, ErrorKind, Result, error};

pub struct Limit {
    pub max: u64,
    create_error: fn(u64, u64) -> Error,
}

impl Limit {
    pub fn check(&self, amount: u64) -> Result<()> {
        if amount <= self.max {
            Ok(())
        } else {
            Err((self.create_error)(amount, self.max).with_kind(ErrorKind::LimitExceeded))
        }
    }
}

pub const NODES: Limit =
    Limit { max: 10_000, create_error: |value, max| error!("limit-nodes", value = value, max = max) };
pub const VNODES: Limit =
    Limit { max: 10_000, create_error: |value, max| error!("limit-vnodes", value = value, max = max) };
pub const POINTS: Limit =
    Limit { max: 2_000_000, create_error: |value, max| error!("limit-points", value = value, max = max) };
/// Summed over the schemes, in any one state.
pub const TOTAL_POINTS: Limit =
    Limit { max: 10_000_000, create_error: |value, max| error!("limit-total-points", value = value, max = max) };
/// Points × replicas, which is the size of the replica table.
pub const REPLICAS: Limit =
    Limit { max: 32_000_000, create_error: |value, max| error!("limit-replicas", value = value, max = max) };
pub const GENERATED_KEYS: Limit =
    Limit { max: 5_000_000, create_error: |value, max| error!("limit-keys", value = value, max = max) };
pub const STEPS: Limit =
    Limit { max: 1_000, create_error: |value, max| error!("limit-steps", value = value, max = max) };
pub const SCHEMES: Limit =
    Limit { max: 32, create_error: |value, max| error!("limit-schemes", value = value, max = max) };
pub const NAME_BYTES: Limit =
    Limit { max: 256, create_error: |value, max| error!("limit-name", value = value, max = max) };
pub const TEMPLATE_BYTES: Limit =
    Limit { max: 1_024, create_error: |value, max| error!("limit-template", value = value, max = max) };
/// A caption, a traced key, or one text of a lesson.
pub const TEXT_BYTES: Limit =
    Limit { max: 4_096, create_error: |value, max| error!("limit-caption", value = value, max = max) };
pub const SLIDES: Limit =
    Limit { max: 200, create_error: |value, max| error!("limit-slides", value = value, max = max) };
pub const ANIMATION_STEPS: Limit =
    Limit { max: 50, create_error: |value, max| error!("limit-animation", value = value, max = max) };
/// These four are summed over the schemes.
pub const SIMULATED_SECONDS: Limit =
    Limit { max: 50_000, create_error: |value, max| error!("limit-simulated-seconds", value = value, max = max) };
pub const SIMULATED_REQUESTS: Limit =
    Limit { max: 500_000_000, create_error: |value, max| error!("limit-simulated-requests", value = value, max = max) };
pub const SIMULATED_PLACEMENTS: Limit = Limit {
    max: 500_000_000,
    create_error: |value, max| error!("limit-simulated-placements", value = value, max = max),
};
pub const CACHE_ENTRIES: Limit =
    Limit { max: 24_000_000, create_error: |value, max| error!("limit-cache-entries", value = value, max = max) };
pub const SCENARIO_BYTES: Limit =
    Limit { max: 4 << 20, create_error: |value, max| error!("limit-text", value = value, max = max) };
pub const CONFIGURATION_BYTES: Limit =
    Limit { max: 32 << 20, create_error: |value, max| error!("limit-configuration", value = value, max = max) };
pub const FILE_BYTES: Limit =
    Limit { max: 1 << 30, create_error: |value, max| error!("limit-file", value = value, max = max) };
pub const FILE_KEYS: Limit =
    Limit { max: 20_000_000, create_error: |value, max| error!("limit-file-keys", value = value, max = max) };
