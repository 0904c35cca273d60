//! Parsers for pasted configurations and for key files.

pub mod config;
pub mod key_file;
pub mod size;
