use super::alert::Recovery;
use super::browser_history::HistoryMarker;
use super::configuration_import::PasteTarget;
use super::edit::{Edit, Gesture};
use super::environment::Environment;
use super::job_table::{JobId, JobKind};
use super::key_import::KeyImportSettings;
use super::lesson::Answer;
use super::lesson_draft::DraftEdit;
use super::route::{BalanceQuestion, Page};
use super::share::Consent;
use super::workspace::Panel;
use crate::analysis::migration::{FileType, Listing};
use crate::analysis::traffic::TrafficSecond;
use crate::figure::Theme;
use crate::i18n::Locale;
use crate::import::config::Question;
use crate::jobs::{FileId, ReportOptions, Response};
use crate::lessons::Lesson;
use crate::scenario::{LocalizedText, NodeId};
use crate::{Result, Scenario};
use std::rc::Rc;

/// What the element's attributes or properties ask it to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Default,
    Json(String),
    Url(String),
    /// The id of a built-in lesson, or a lesson as JSON.
    Lesson(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SelectionChange {
    /// Highlights a node without storing it.
    HoverNode(Option<NodeId>),
    /// Highlights a node, or clears the highlight if it has it.
    ToggleNode(Option<NodeId>),
    /// An empty key clears it.
    Key(String),
    MainScheme(usize),
    ToggleMagnifier,
    /// `turn` is a fraction of the hash space.
    CenterMagnifier {
        turn: f64,
    },
    /// Multiplies the magnifier's span.
    ZoomMagnifier(f64),
    /// Moves the magnifier by this multiple of its span.
    PanMagnifier(f64),
    NextMovedArc,
    PreviousMovedArc,
}

/// Text that outlives its panel or page. Other drafts are local to their component.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Draft {
    ScenarioJson,
    SiteUrl,
    PastedKeys,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetEnvironment(Environment),
    SetLocale(Locale),
    SetTheme(Theme),

    Open(Source),
    /// Reopens the scenario that the element had when it was detached. `origin` is what Reset returns to.
    Resume {
        json: String,
        origin: Source,
    },
    ScenarioFetched {
        url: String,
        result: Result<Vec<u8>>,
    },
    /// The page has loaded, or the user has navigated.
    UrlChanged {
        fragment: String,
        marker: Option<HistoryMarker>,
    },
    /// Writes the URL during a gesture.
    FlushUrl,
    Retry,

    Edit(Edit),
    GestureEdit(Gesture, Edit),
    EndGesture,
    /// An empty text restores the computed sentence.
    SetCaption(LocalizedText),
    /// Replaces the figure, as an undoable edit.
    ReplaceScenario(Box<Scenario>),
    OpenPreset(usize),
    Reset,
    Undo,
    Redo,
    Disclose(Consent),
    /// Fails the overloaded nodes: one round of a cascade.
    FailOverloadedNodes,

    Navigate(Page),
    OpenLesson(&'static str),
    PlayLesson {
        lesson: Rc<Lesson>,
        slide_index: usize,
    },
    ShowSlide(usize),
    /// The element's `slide` attribute, which also applies to a lesson that opens later.
    RequestSlide(usize),
    /// As `RequestSlide`, for the `seed` attribute.
    RequestSeed(Option<u32>),
    /// Generates another problem from this seed.
    SetSeed(u32),
    /// Discards the reader's answer and edits.
    RestartSlide,
    MoveMarker {
        turn: f64,
    },
    SubmitAnswer(Answer),
    /// Also opens the lesson editor, except for `MarkSaved`.
    EditDraft(DraftEdit),
    OpenSlideInPlayground,
    TogglePanel(Panel),
    ShowState(usize),
    CompareStates {
        from: usize,
        to: usize,
    },
    Select(SelectionChange),
    Replay,
    SetDraft(Draft, Option<String>),
    DismissAlert,

    Recover(Recovery),

    SetConfigurationText(String),
    /// Also opens the paste panel for `target`.
    OpenConfigurationFile {
        file_id: FileId,
        file_name: String,
        target: PasteTarget,
    },
    SelectConfigurationBlock(usize),
    AnswerConfiguration(Question, String),
    ApplyConfiguration(PasteTarget),
    ImportKeys {
        file_id: FileId,
        file_name: String,
    },
    ReimportKeys(KeyImportSettings),
    Export {
        scheme_index: usize,
        listing: Listing,
        file_type: FileType,
    },
    WriteReport(ReportOptions),
    ExportAnimation {
        is_timeline: bool,
    },
    SetBalanceQuestion(BalanceQuestion),

    Cancel(JobKind),
    /// Restarts the migration plan or a simulation after Cancel or an error.
    Restart(JobKind),
    JobProgressed(JobId, f32, Vec<TrafficSecond>),
    JobFinished(JobId, Result<Box<Response>>),
}
