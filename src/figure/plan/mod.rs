//! A change's plan as text tables, which the Plan page and the change report share.

mod difference;
mod model;
mod report;
mod tables;
mod text_table;
mod weight_unit;

pub use difference::{describe_node, tabulate_difference};
pub use model::Plan;
pub use report::ReportFormat;
pub use text_table::{Cell, TextTable};
pub use weight_unit::WeightUnit;
