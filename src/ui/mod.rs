//! The Yew app behind `<ring-scope>`, and the worker's runtime.
//!
//! Each module uses only those before it: `platform`, `worker`, `store`, `components`, `panels`, `pages`, `app`,
//! `effects`, `element`.

mod app;
mod components;
mod effects;
mod element;
mod module_api;
mod pages;
mod panels;
mod platform;
mod store;
mod worker;

pub use app::{App, AppProps};
pub use components::{Picture, StaticRenderer};
pub use element::{HostBindings, MountedApp, install_panic_hook};
pub use module_api::{call_module, parse_configuration, simulate};
pub use platform::assets::{AssetLoader, set_asset_loader};
pub use platform::style::build_style_sheet;
pub use store::Store;
pub use worker::serve;
