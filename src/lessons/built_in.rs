//! The lessons and the presets that the app includes.

use super::document::Lesson;
use crate::i18n::truncate_middle;
use crate::scenario::LocalizedText;
use crate::{Result, Scenario, error};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use std::rc::Rc;

macro_rules! lesson_files {
    ($($id:literal)*) => { &[$(($id, include_str!(concat!("data/", $id, ".json")))),*] };
}

/// Pairs of id and JSON, in reading order.
const LESSON_FILES: &[(&str, &str)] = lesson_files!("modulo" "ring" "grow" "shrink" "skew" "avalanche" "vnodes" "traffic" "tables" "churn" "alternatives" "rows" "summary" "practice");
pub const FIRST_LESSON_ID: &str = LESSON_FILES[0].0;

/// An initial scenario for the playground.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    pub title: LocalizedText,
    /// It demonstrates a common mistake, which `text` explains.
    #[serde(default)]
    pub mistake: bool,
    /// The Balance page shows the cause.
    #[serde(default)]
    pub balance: bool,
    #[serde(deserialize_with = "deserialize_scenario")]
    pub scenario: Scenario,
    #[serde(default)]
    pub text: LocalizedText,
}

fn deserialize_scenario<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Scenario, D::Error> {
    Scenario::from_value(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
}

fn parse_lesson(&(id, json): &(&'static str, &str)) -> Rc<Lesson> {
    Rc::new(Lesson { id: Some(id), ..Lesson::from_json(json).expect("built-in lessons are valid") })
}

thread_local! {
    static LESSONS: Vec<Rc<Lesson>> = LESSON_FILES.iter().map(parse_lesson).collect();
    static PRESETS: Vec<Rc<Preset>> =
        serde_json::from_str(include_str!("data/presets.json")).expect("presets.json is valid");
}

pub fn list_lessons() -> Vec<Rc<Lesson>> {
    LESSONS.with(Vec::clone)
}

pub fn find_lesson(id: &str) -> Result<Rc<Lesson>> {
    list_lessons().into_iter().find(|lesson| lesson.id == Some(id)).ok_or_else(|| {
        let ids: Vec<_> = LESSON_FILES.iter().map(|(id, _)| *id).collect();
        error!("state-unknown-lesson", id = truncate_middle(id, 40), ids = ids.join(", "))
    })
}

pub fn list_presets() -> Vec<Rc<Preset>> {
    PRESETS.with(Vec::clone)
}
