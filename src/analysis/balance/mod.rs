//! How even a ring is: this one, against many seeded rings with an ideal hash.
//!
//! Each result has its own call, so that a page can show results incrementally.
//!
//! ```
//! use ringscope::analysis::{TaskContext, balance, block_on};
//!
//! // Ten nodes, with the busiest at most 10% above the mean in 95% of rings.
//! let vnodes = block_on(balance::find_min_vnodes(&[1; 10], 0.10, &TaskContext::default()));
//! assert!(vnodes.is_some_and(|vnodes| (550..700).contains(&vnodes)));
//! ```

mod experiment;
mod hash_quality;
mod ideal;
mod imbalance;
mod min_vnodes;

pub use experiment::{Axis, BalanceExperiment, Column};
pub use hash_quality::{HashQualityTest, Trial, Verdict};
pub use ideal::{Band, IdealRings};
pub use imbalance::{LoadImbalance, expected_spread};
pub use min_vnodes::{CONFIDENCE, POINT_BYTES, find_min_vnodes};
