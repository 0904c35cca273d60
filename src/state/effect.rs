use super::browser_history::UrlOperation;
use super::job_table::JobId;
use crate::jobs::Request;
use std::rc::Rc;

/// I/O that the reducer asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answered by `Action::JobProgressed` and `Action::JobFinished`.
    StartJob(JobId, Rc<Request>),
    /// Cancels the job if it is still running.
    DropJob(JobId),
    /// Downloads the output of the job that has just finished.
    SaveJobOutput {
        file_name: String,
    },
    /// Answered by `Action::ScenarioFetched`.
    FetchScenario {
        url: String,
    },
    /// Fires `ringscope-answer`.
    ReportAnswer {
        slide_number: usize,
        is_correct: bool,
    },
    UpdateUrl(UrlOperation),
}
