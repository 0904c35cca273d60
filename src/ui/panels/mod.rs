//! The panels that open over a page. They edit the latest scenario, whose result may still be pending.

mod add_nodes;
mod compare;
mod host;
mod lesson_editor;
mod node;
mod options;
mod paste;
mod presets;
mod share;

pub use add_nodes::AddNamedNodeForm;
pub use host::PanelHost;
pub use options::{CapacityField, KeyOptions};
pub use paste::create_open_action;
