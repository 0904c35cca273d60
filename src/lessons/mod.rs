//! Lessons: slides of a sentence or two, each with a scenario and perhaps an exercise.
//!
//! A text needs no literal results. Placeholders such as `{moved}` are computed from the slide's scenario.

mod built_in;
mod document;
mod goal;
mod markup;
mod parse;
mod placeholders;
mod shuffle;
mod validate;
mod variables;

pub use built_in::{FIRST_LESSON_ID, Preset, find_lesson, list_lessons, list_presets};
pub use document::{Control, Exercise, Lesson, MarkTarget, Slide};
pub use goal::{Goal, GoalCheck};
pub use markup::{SpanStyle, parse_spans};
pub use placeholders::suggest_placeholders;
pub use variables::{VariableQuery, Variables, fill_template};
