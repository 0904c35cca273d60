use super::document::{Lesson, VERSION};
use super::validate::validate_lesson;
use crate::scenario::{deserialize_value, limits, parse_json, validate_version};
use crate::{InField, Result, Scenario};
use serde_json::Value;
use std::rc::Rc;

impl Lesson {
    /// Whether `document` is a lesson, as opposed to a scenario.
    pub fn is_lesson(document: &Value) -> bool {
        document.get("slides").is_some()
    }

    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_value(&parse_json(text)?)
    }

    /// Parses and validates a lesson.
    pub fn from_value(value: &Value) -> Result<Self> {
        validate_version(value, VERSION)?;
        let mut lesson: Self = deserialize_value(value)?;
        limits::SLIDES.check(lesson.slides.len() as u64).in_field("slides")?;
        for (index, slide) in lesson.slides.iter_mut().enumerate() {
            let scenario = Some(&value["slides"][index]["scenario"]).filter(|scenario| !scenario.is_null());
            let scenario = scenario.map(Scenario::from_value).transpose();
            slide.scenario = scenario.in_field(&format!("slides[{index}].scenario"))?.map(Rc::new);
        }
        validate_lesson(&lesson).map(|()| lesson)
    }
}
