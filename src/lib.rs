//! Exact answers to "what moves when the nodes change?", for the hash ring, its alternatives and real systems.
//!
//! This is the library behind the Ringscope visualizer. It needs no browser, and compiles Yew only with
//! the `ui` feature.
//!
//! ```
//! use ringscope::Scenario;
//!
//! // Two rings: four nodes, and the same four with a fifth.
//! let scenario = Scenario::from_json(
//!     r#"{"nodes": ["a", "b", "c", "d"], "vnodes": 160, "steps": [{"add": "e"}]}"#,
//! )?;
//! let report = ringscope::compare(&scenario)?;
//! let [ring, modulo] = &report.schemes[..] else { unreachable!() };
//! assert!(ring.moved < 0.25);
//! assert_eq!(modulo.moved, 0.8);
//!
//! let places = ringscope::locate(&scenario, ["user:1"])?;
//! assert_eq!(places[0].position, "2146276609");
//! # Ok::<(), ringscope::Error>(())
//! ```
//!
//! Each layer uses only those before it: [`i18n`], `error`, [`scenario`], [`import`], [`placement`], [`analysis`],
//! [`figure`], [`lessons`], [`jobs`], [`state`], `ui`.

pub mod analysis;
mod error;
pub mod figure;
pub mod i18n;
pub mod import;
pub mod jobs;
pub mod lessons;
pub mod placement;
pub mod scenario;
#[cfg(feature = "schema")]
pub mod schema;
pub mod state;

#[cfg(feature = "ui")]
pub mod ui;

pub use analysis::traffic::TrafficReport;
pub use analysis::{Place, Report};
pub use error::{Error, ErrorKind, Hint, InField, Result};
pub use scenario::Scenario;

use analysis::{Analyzer, TaskContext, block_on};
use placement::ValidatedScenario;

/// What changed in the scenario's view.
pub fn compare(scenario: &Scenario) -> Result<Report> {
    block_on(Analyzer::default().compare(&ValidatedScenario::new(scenario.clone())?, &TaskContext::default()))
}

/// Where keys are in the view's `to` state, under the scenario's first scheme.
pub fn locate<'a>(scenario: &Scenario, keys: impl IntoIterator<Item = &'a str>) -> Result<Vec<Place>> {
    let keys = keys.into_iter().collect();
    Ok(block_on(Analyzer::default().locate(
        &ValidatedScenario::new(scenario.clone())?,
        &keys,
        &TaskContext::default(),
    ))?
    .by_key(&keys))
}

/// Simulates the scenario's traffic through every state, for `secondsPerState` each.
pub fn simulate(scenario: &Scenario) -> Result<TrafficReport> {
    let validated = ValidatedScenario::new(scenario.clone())?;
    let run = block_on(analysis::traffic::simulate(&validated, Default::default(), &TaskContext::default(), &|_| {}))?;
    Ok(TrafficReport::new(scenario, &run))
}
