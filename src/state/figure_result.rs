use super::document::KeyFile;
use crate::analysis::traffic::{TrafficOptions, TrafficRun};
use crate::analysis::{Analysis, AnalysisOptions, Detail};
use crate::import::config::ConfigurationSource;
use crate::jobs::{JobInput, ScenarioJson};
use crate::lessons::{VariableQuery, Variables};
use crate::placement::ValidatedScenario;
use crate::scenario::Annotations;
use crate::{Error, Scenario};
use std::rc::Rc;

/// The scenario and key set that a figure is computed from.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureInput {
    /// Without annotations, so that a change to them reuses the result.
    pub scenario: Rc<Scenario>,
    pub key_file: Option<Rc<KeyFile>>,
    pub configuration: Option<ConfigurationSource>,
    pub options: AnalysisOptions,
}

impl FigureInput {
    pub fn has_byte_weights(&self) -> bool {
        self.key_file.as_ref().is_some_and(|file| !file.is_traffic)
    }

    pub(super) fn traffic_options(&self) -> TrafficOptions {
        TrafficOptions { ignores_weights: self.has_byte_weights() }
    }

    pub(super) fn to_job_input(&self) -> JobInput {
        let key_source = self.key_file.as_ref().map(|file| file.keys.source.clone());
        JobInput { scenario: ScenarioJson::new(&self.scenario), key_source }
    }
}

pub fn strip_annotations(scenario: &Rc<Scenario>) -> Rc<Scenario> {
    match scenario.annotations() == Annotations::default() {
        true => scenario.clone(),
        false => Rc::new((**scenario).clone().with_annotations(Annotations::default())),
    }
}

/// The placeholders' values, with what they were requested for.
#[derive(Clone)]
pub struct VariableState {
    pub input: FigureInput,
    pub query: VariableQuery,
    /// `None` while they are pending.
    pub values: Option<Variables>,
}

#[derive(Clone)]
pub struct TrafficState {
    /// Of the result that it belongs to.
    pub revision: u32,
    pub run: Rc<TrafficRun>,
    /// The error that rejected the run, or stopped it early.
    pub error: Option<Error>,
}

/// A validated input, whose result may still be pending.
#[derive(Clone)]
pub struct FigureTarget {
    pub input: FigureInput,
    pub validated: Rc<ValidatedScenario>,
}

/// A result with the input that it was computed from. Views and exports take both from here, so they always agree.
#[derive(Clone)]
pub struct FigureResult {
    /// Increases with each result.
    pub revision: u32,
    pub input: FigureInput,
    pub validated: Rc<ValidatedScenario>,
    pub analysis: Rc<Analysis>,
    pub detail: Rc<Detail>,
}
