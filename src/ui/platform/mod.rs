//! Thin wrappers around browser APIs.

pub mod assets;
pub mod clipboard;
pub mod environment;
pub mod files;
pub mod focus;
pub mod observers;
pub mod painter;
pub mod session_history;
pub mod site_url;
pub mod style;
