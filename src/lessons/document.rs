//! The lesson file.

use super::goal::Goal;
use super::shuffle::shuffle_positions;
use crate::Scenario;
use crate::scenario::LocalizedText;
use crate::scenario::serde_helpers::{is_default, one};
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use std::rc::Rc;
use strum::VariantArray;

/// The newest version of the file that this release reads.
pub const VERSION: u32 = 1;

/// A sequence of slides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Only a built-in lesson has one.
    #[serde(skip)]
    pub id: Option<&'static str>,
    #[serde(default = "one")]
    pub version: u32,
    pub title: LocalizedText,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<LocalizedText>,
    pub slides: Vec<Slide>,
}

/// A text with its figure. It has at most one of `choices`, `mark` and `goal`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Slide {
    /// By default the previous slide's.
    #[serde(skip_serializing_if = "Option::is_none", default, deserialize_with = "defer_scenario")]
    pub scenario: Option<Rc<Scenario>>,
    /// Gives the scenario's fixed positions and explicit hashes new values for each seed.
    #[serde(skip_serializing_if = "is_default", default)]
    pub shuffle: bool,
    /// May contain placeholders, `*emphasis*`, `**strong emphasis**` and code in backticks.
    #[serde(default)]
    pub text: LocalizedText,
    /// The first row is the header. It is hidden while a question is open.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub table: Vec<Vec<LocalizedText>>,
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub choices: Vec<LocalizedText>,
    /// The index of the correct choice, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<u32>,
    /// Shows the state before the change until a choice is made. By default true if the slide has its own scenario.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predict: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<MarkTarget>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    /// The controls that the reader gets. By default all with a `goal`, and otherwise none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allow: Option<Vec<Control>>,
    /// Shown once the reader has answered, or has met the goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feedback: Option<LocalizedText>,
}

/// What the reader marks: a position in an arc that will move, or the node that owns the scenario's `view.key`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum MarkTarget {
    Arc,
    Owner,
}

/// A way to edit a slide's figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Drag,
    Add,
    Remove,
    Vnodes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Question,
    Mark(MarkTarget),
    Goal,
}

/// [`Scenario::from_value`] reads the field afterwards, since serde would lose its errors' paths.
fn defer_scenario<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Rc<Scenario>>, D::Error> {
    IgnoredAny::deserialize(deserializer).map(|_| None)
}

impl Lesson {
    pub fn new(title: LocalizedText) -> Self {
        Self { id: None, version: VERSION, title, summary: None, slides: Vec::new() }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The slide at `index`, with the fields that it inherits or defaults filled in.
    pub fn resolve_slide(&self, index: usize) -> Slide {
        let slide = self.slides[index].clone();
        let source = self.slides[..=index].iter().rfind(|slide| slide.scenario.is_some());
        let create_blank = || {
            let mut scenario = Scenario::default();
            scenario.view.panels = Some([].into());
            Rc::new(scenario)
        };
        Slide {
            scenario: Some(source.and_then(|source| source.scenario.clone()).unwrap_or_else(create_blank)),
            shuffle: slide.shuffle || source.is_some_and(|source| source.shuffle),
            predict: slide.predict.or((slide.scenario.is_none() && !slide.choices.is_empty()).then_some(false)),
            ..slide
        }
    }
}

impl Slide {
    pub fn exercise(&self) -> Option<Exercise> {
        let question = (!self.choices.is_empty()).then_some(Exercise::Question);
        question.or(self.mark.map(Exercise::Mark)).or(self.goal.as_ref().map(|_| Exercise::Goal))
    }

    pub fn allows(&self, control: Control) -> bool {
        self.allow.as_ref().map_or(self.goal.is_some(), |controls| controls.contains(&control))
    }

    /// The scenario of a slide that [`Lesson::resolve_slide`] returned.
    pub fn create_scenario(&self, seed: u32) -> Rc<Scenario> {
        let scenario = self.scenario.clone().unwrap_or_default();
        if self.shuffle { Rc::new(shuffle_positions(&scenario, seed)) } else { scenario }
    }

    pub fn texts(&self) -> impl Iterator<Item = &LocalizedText> {
        [&self.text].into_iter().chain(&self.choices).chain(&self.feedback).chain(self.table.iter().flatten())
    }
}
