//! Turns an analysis into lists of shapes and their text. Nothing here uses a canvas.
//!
//! Lengths are CSS pixels with y pointing down. Ring positions are turns: 0 is the top, and they increase clockwise.

pub mod plan;

mod balance;
mod bins;
mod caption;
mod color;
mod diagram;
mod export;
mod flows;
mod geometry;
mod heading;
mod label_placer;
mod layout;
mod legend;
mod load_table;
mod model;
mod motion;
mod plot;
mod quantities;
mod raster;
mod ring;
mod scene;
mod step_label;
mod strip;
mod svg;
mod text;
mod traffic;
mod vnode_summary;

pub use balance::Quantity;
pub use color::{Color, Theme};
pub use geometry::{Annulus, Rect, Vec2};
pub use heading::Heading;
pub use model::{Figure, Marker};
pub use plot::Plot;
pub use raster::Raster;
pub use scene::{Handle, Hit, Scene, Shape};
pub use step_label::format_step;
pub use text::{Align, Font, Text};
pub use traffic::END_OF_SECOND;
