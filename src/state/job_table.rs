//! The jobs that a figure has in the worker.

use crate::jobs::Request;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JobId(u32);

/// At most one job of each kind runs. Starting another cancels it, so a slow response never replaces a newer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum JobKind {
    Analysis,
    Detail,
    Variables,
    Animation,
    KeyImport,
    Migration,
    Export,
    Balance,
    Traffic,
    Configuration,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub id: JobId,
    pub request: Rc<Request>,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Debug, Default)]
pub struct JobTable {
    jobs: BTreeMap<JobKind, Job>,
    last_id: u32,
}

impl JobTable {
    pub fn get(&self, kind: JobKind) -> Option<&Job> {
        self.jobs.get(&kind)
    }

    pub fn find_kind(&self, id: JobId) -> Option<JobKind> {
        self.jobs.iter().find(|(_, job)| job.id == id).map(|(kind, _)| *kind)
    }

    pub fn start(&mut self, kind: JobKind, request: Request) {
        self.last_id += 1;
        self.jobs.insert(kind, Job { id: JobId(self.last_id), request: Rc::new(request), progress: 0.0 });
    }

    pub fn remove(&mut self, kind: JobKind) -> Option<Job> {
        self.jobs.remove(&kind)
    }

    pub fn set_progress(&mut self, id: JobId, progress: f32) {
        if let Some(job) = self.jobs.values_mut().find(|job| job.id == id) {
            job.progress = progress;
        }
    }

    /// The jobs that `other` lacks.
    pub fn difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Job> {
        self.jobs.values().filter(|job| other.find_kind(job.id).is_none())
    }
}
