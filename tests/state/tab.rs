//! Performs the reducer's effects: the session history, the worker and downloads.

use crate::common::worker::FakeWorker;
use ringscope::analysis::migration::{FileType, Listing};
use ringscope::i18n::Locale;
use ringscope::jobs::{JobCache, Request};
use ringscope::scenario::link;
use ringscope::state::{
    Action, AppState, Edit, Effect, HistoryMarker, JobId, PasteTarget, Route, UrlOperation, reduce,
};
use ringscope::{ErrorKind, Scenario, error};
use serde_json::Value;
use std::rc::Rc;

pub struct Tab {
    pub state: AppState,
    pub worker: FakeWorker,
    pub pending_jobs: Vec<(JobId, Rc<Request>)>,
    pub entries: Vec<(String, Option<HistoryMarker>)>,
    pub entry_index: usize,
    /// Every scenario that was written to a URL or to `history.state`.
    pub published: Vec<Scenario>,
    pub downloads: Vec<String>,
    /// The slide number and the correctness of each `ringscope-answer`.
    pub answers: Vec<(usize, bool)>,
    inline_millis: u64,
    job_output: Vec<u8>,
}

impl Tab {
    /// Computes figures inline.
    pub fn new() -> Self {
        Self::with_inline_millis(u64::MAX)
    }

    /// With 0, every figure is a job.
    pub fn with_inline_millis(inline_millis: u64) -> Self {
        let (state, worker, pending_jobs, published, downloads, answers, job_output) = Default::default();
        let entries = vec![(String::new(), None)];
        let mut tab = Self {
            state,
            worker,
            pending_jobs,
            entries,
            entry_index: 0,
            published,
            downloads,
            answers,
            inline_millis,
            job_output,
        };
        tab.reload();
        tab
    }

    pub fn reload(&mut self) {
        self.state = AppState::standalone(false).with_inline_millis(self.inline_millis);
        self.pending_jobs.clear();
        self.go(0);
        self.finish_jobs();
    }

    /// As `history.go(delta)` by the user. It does nothing past either end.
    pub fn go(&mut self, delta: isize) {
        if let Some(index) = self.entry_index.checked_add_signed(delta).filter(|&index| index < self.entries.len()) {
            self.entry_index = index;
            let (fragment, marker) = self.entries[index].clone();
            self.dispatch(Action::UrlChanged { fragment, marker });
        }
    }

    pub fn dispatch(&mut self, action: Action) {
        for effect in reduce(&mut self.state, action) {
            match effect {
                Effect::StartJob(id, request) => self.pending_jobs.push((id, request)),
                Effect::DropJob(id) => self.pending_jobs.retain(|(other, _)| *other != id),
                Effect::SaveJobOutput { .. } => {
                    self.downloads.push(String::from_utf8(self.job_output.clone()).unwrap())
                }
                Effect::FetchScenario { url } => panic!("unexpected fetch of {url}"),
                Effect::ReportAnswer { slide_number, is_correct } => self.answers.push((slide_number, is_correct)),
                Effect::UpdateUrl(operation) => self.update_url(operation),
            }
        }
    }

    fn update_url(&mut self, operation: UrlOperation) {
        if matches!(operation, UrlOperation::Push { .. }) {
            self.entry_index += 1;
            self.entries.truncate(self.entry_index);
            self.entries.push(Default::default());
        }
        match operation {
            UrlOperation::Push { fragment, marker } | UrlOperation::Replace { fragment, marker } => {
                let payloads = [Route::parse(&fragment).unwrap().payload, marker.origin.clone()];
                self.published.extend(payloads.iter().flatten().map(|payload| link::decode(payload).unwrap()));
                self.entries[self.entry_index] = (fragment, Some(marker));
            }
            UrlOperation::Traverse(delta) => {
                self.entry_index = self.entry_index.checked_add_signed(delta as isize).unwrap();
                assert!(self.entry_index < self.entries.len());
            }
        }
    }

    pub fn finish_job(&mut self, index: usize) {
        let (id, request) = self.pending_jobs.remove(index);
        let (result, output) = self.worker.run(&request);
        self.job_output = output;
        self.dispatch(Action::JobFinished(id, result.map(Box::new)));
    }

    pub fn finish_jobs(&mut self) {
        while !self.pending_jobs.is_empty() {
            self.finish_job(0);
        }
    }

    pub fn kill_worker(&mut self) {
        self.worker.cache = JobCache::default();
        for (id, _) in std::mem::take(&mut self.pending_jobs) {
            self.dispatch(Action::JobFinished(id, Err(error!("ui-worker-exited").with_kind(ErrorKind::WorkerFailed))));
        }
    }

    /// Dispatches `action`, and finishes every job.
    pub fn run(&mut self, action: Action) {
        self.dispatch(action);
        self.finish_jobs();
    }

    pub fn add_node(&mut self) {
        self.run(Action::Edit(Edit::AddNextNode));
    }

    pub fn open(&mut self, json: &Value) {
        self.run(Action::ReplaceScenario(Box::new(crate::common::parse_scenario(json))));
    }

    /// Answers each question that has choices with the first one.
    pub fn paste(&mut self, text: &str) {
        self.run(Action::SetConfigurationText(text.to_owned()));
        let questions = self.state.configuration.selected_block().map(|block| block.questions.clone());
        for question in questions.into_iter().flatten() {
            if let Some((answer, _)) = question.list_choices(Locale::En).first() {
                self.run(Action::AnswerConfiguration(question, (*answer).to_owned()));
            }
        }
        self.run(Action::ApplyConfiguration(PasteTarget::Before));
    }

    /// What to apply under the first scheme.
    pub fn get_instructions(&self) -> ringscope::Result<String> {
        self.state.migrations.clone().unwrap()?[0].instructions.clone().unwrap().text
    }

    /// Starts to import `count` keys that begin with `prefix`.
    pub fn pick_key_file(&mut self, prefix: &str, count: usize) {
        let file_id = self.worker.add_file(crate::common::create_names(prefix, count).join("\n"));
        self.dispatch(Action::ImportKeys { file_id, file_name: format!("{prefix}.txt") });
    }

    pub fn export_moved_keys(&mut self) {
        self.run(Action::Export { scheme_index: 0, listing: Listing::Keys, file_type: FileType::Csv });
    }

    pub fn scenario(&self) -> Scenario {
        (*self.state.document().scenario).clone()
    }

    pub fn get_url_scenario(&self) -> Option<Scenario> {
        Route::parse(&self.entries[self.entry_index].0).unwrap().payload.map(|payload| link::decode(&payload).unwrap())
    }

    pub fn has_published(&self, text: &str) -> bool {
        self.published.iter().any(|scenario| scenario.to_json().contains(text))
    }
}
