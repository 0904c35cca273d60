//! Simulates a tier of LRU caches in front of one database, through every state of a timeline.

mod caches;
mod cluster;
mod result;
mod simulator;
mod summary;
mod workload;

pub use result::{NodeGroup, Outcome, SchemeSecond, SecondCounts, TrafficReport, TrafficRun, TrafficSecond};
pub use simulator::{TrafficOptions, simulate, validate_traffic_limits};
pub use summary::{Recovery, TrafficSummary};
pub use workload::Workload;
