//! The pictures and the text of a traffic simulation.

mod export;
mod flow;
mod model;
mod plots;
mod text;

pub use model::END_OF_SECOND;
