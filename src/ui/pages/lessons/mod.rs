//! The list of lessons, and one lesson slide by slide.

mod exercise;
mod list;
mod rich_text;
mod slide;

pub use list::LessonList;
pub use slide::LessonView;
