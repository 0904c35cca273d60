//! The reducer, driven through a simulated tab and worker.

#[path = "../common/mod.rs"]
mod common;

mod authoring;
mod editing;
mod exercises;
mod history;
mod invariants;
mod keys;
mod plan;
mod privacy;
mod tab;
mod traffic;
