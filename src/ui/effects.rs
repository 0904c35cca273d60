//! Performs the reducer's effects.

use super::platform::files::{fetch_bytes, save_blob};
use super::platform::session_history::SessionHistory;
use super::store::Store;
use super::worker::{JobEvent, JobHandle, submit_job};
use crate::state::{Action, Effect, JobId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;
use yew::Callback;

/// Dropping it cancels the figure's jobs.
pub struct EffectRunner {
    store: Store,
    /// Receives the slide's number, and whether the answer is correct.
    on_answer: Callback<(usize, bool)>,
    /// `None` in an embed.
    session_history: Option<Rc<SessionHistory>>,
    jobs: RefCell<BTreeMap<JobId, JobHandle>>,
    /// The output of the job whose completion is being dispatched.
    job_output: Rc<RefCell<Option<Blob>>>,
}

impl EffectRunner {
    pub fn new(store: Store, session_history: Option<Rc<SessionHistory>>, on_answer: Callback<(usize, bool)>) -> Self {
        Self { store, on_answer, session_history, jobs: RefCell::default(), job_output: Rc::default() }
    }

    pub fn run(&self, effect: Effect) {
        let store = self.store.clone();
        match effect {
            Effect::StartJob(id, request) => {
                let job_output = self.job_output.clone();
                let handle = submit_job(&request, move |event| match event {
                    JobEvent::Progress(progress, seconds) => {
                        store.dispatch(Action::JobProgressed(id, progress, seconds))
                    }
                    JobEvent::Finished(completion) => {
                        job_output.replace(completion.output);
                        store.dispatch(Action::JobFinished(id, completion.result));
                    }
                });
                self.jobs.borrow_mut().insert(id, handle);
            }
            Effect::DropJob(id) => drop(self.jobs.borrow_mut().remove(&id)),
            Effect::SaveJobOutput { file_name } => {
                if let Some(blob) = self.job_output.take() {
                    save_blob(&file_name, &blob);
                }
            }
            Effect::FetchScenario { url } => spawn_local(async move {
                let result = fetch_bytes(&url).await;
                store.dispatch(Action::ScenarioFetched { url, result });
            }),
            Effect::ReportAnswer { slide_number, is_correct } => self.on_answer.emit((slide_number, is_correct)),
            Effect::UpdateUrl(operation) => {
                if let Some(session_history) = &self.session_history {
                    session_history.enqueue(operation);
                }
            }
        }
    }
}
