//! Migration plans: every transfer that a change requires, summarized or exported.
//!
//! With one replica, a transfer is a key that changes node. With more, it is a node that gains a replica of a key; a
//! key whose replicas only change order needs no transfer.

mod export;
mod instructions;
mod ranges;
mod summary;
mod table_writer;
mod transfer;

pub use export::Listing;
pub use instructions::Instructions;
pub use ranges::{RangeFlow, RangePlan};
pub use summary::{HotKey, Migration, Volume};
pub use table_writer::{BYTE_ORDER_MARK, ExportSummary, FileType};
pub(super) use table_writer::{Cell, TableWriter};
