//! The state of one figure, and the reducer that changes it. Nothing here uses the DOM.
//!
//! ```
//! use ringscope::state::{Action, AppState, Edit, Source, reduce};
//!
//! let mut state = AppState::default();
//! reduce(&mut state, Action::Open(Source::Default));
//! reduce(&mut state, Action::Edit(Edit::AddNextNode));
//! assert_eq!(state.document().scenario.steps.len(), 2);
//! reduce(&mut state, Action::Undo);
//! assert_eq!(state.document().scenario.steps.len(), 1);
//! ```

mod action;
mod alert;
mod app_state;
mod balance;
mod browser_history;
mod configuration_import;
mod document;
mod edit;
mod effect;
mod environment;
mod figure_result;
mod history;
mod job_table;
mod key_import;
mod lesson;
mod lesson_draft;
pub mod parse;
mod reducer;
mod route;
pub mod share;
mod workspace;

pub use action::{Action, Draft, SelectionChange, Source};
pub use alert::{Alert, Recovery};
pub use app_state::AppState;
pub use balance::{BALANCE_AXES, BalanceState};
pub use browser_history::{HistoryMarker, UrlOperation};
pub use configuration_import::PasteTarget;
pub use document::{Document, KeyFile};
pub use edit::{Edit, Gesture};
pub use effect::Effect;
pub use environment::Environment;
pub use figure_result::FigureResult;
pub use job_table::{JobId, JobKind};
pub use key_import::{KeyImport, KeyImportSettings};
pub use lesson::{Answer, Attempt, LessonState, MARKER_STEP_COUNT};
pub use lesson_draft::{DraftEdit, LessonDraft};
pub use reducer::{reduce, try_reduce};
pub use route::{BalanceQuestion, Controls, Overrides, Page, Route};
pub use workspace::Panel;
