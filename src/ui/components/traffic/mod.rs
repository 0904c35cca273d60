//! The `traffic` panel: the sentence, the requests in flight, the plots and their tables.

mod playback;
mod tables;
mod view;

pub use tables::TrafficTables;
pub use view::TrafficView;
