//! Analyzes a change: key movement, load balance, and the report.

pub mod balance;
pub mod migration;
pub mod traffic;

mod accumulator;
mod analyzer;
mod detail;
mod distribution;
mod flows;
mod key_check;
mod load;
mod lookup;
mod magnifier;
mod movement;
mod notes;
mod overview;
mod pass;
mod places;
mod positions;
mod replication;
mod report;
mod residues;
mod result;
mod selection;
mod task;

pub use accumulator::{MAX_COLUMN_COUNT, SAMPLE_SIZE};
pub use analyzer::{AnalysisOptions, Analyzer};
pub use detail::{Detail, KeyTrace, SchemeDetail, WalkStep};
pub use distribution::{Distribution, LoadFlow, Measure, NodeLoad};
pub use load::{Flow, Load};
pub use lookup::{LookupRow, LookupStep};
pub use overview::{Mark, MovedArc, RangeOverview, Run, Window};
pub use places::{Place, Places};
pub use report::{ArcReport, NodeReport, Note, Report, SchemeReport};
pub use result::{Analysis, MAX_STORED_ARCS, SampleKey, SchemeAnalysis, VnodeBaseline, ZoneLoss};
pub use selection::Selection;
pub use task::{TaskContext, block_on};
