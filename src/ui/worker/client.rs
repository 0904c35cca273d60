//! The client side of the worker's port. All figures share one worker, which starts on the first job and again after it exits.

use super::message::{ClientMessage, ServerMessage, post_message, receive_messages, yield_to_event_loop};
use crate::analysis::traffic::TrafficSecond;
use crate::error::ErrorKind;
use crate::jobs::{Request, Response};
use crate::ui::platform::assets::{connect_worker, terminate_worker};
use crate::ui::platform::files::get_file;
use crate::{Error, Result, error};
use futures_channel::oneshot;
use gloo::timers::callback::Timeout;
use js_sys::Date;
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, MessagePort};

pub struct JobCompletion {
    pub result: Result<Box<Response>>,
    pub output: Option<Blob>,
}

pub enum JobEvent {
    /// From 0 to 1, with the seconds that were simulated since the last event.
    Progress(f32, Vec<TrafficSecond>),
    Finished(JobCompletion),
}

/// A scheme's build or a validation can't yield. If one delays a Cancel this long, the worker is replaced.
const CANCEL_TIMEOUT_MILLIS: f64 = 60.0;
/// The worker is not replaced until the cancelled job is this old, since a new one has empty caches.
const MIN_JOB_AGE_MILLIS: f64 = 500.0;

#[derive(Default)]
enum Connection {
    #[default]
    Closed,
    Connecting,
    Open(MessagePort),
}

struct PendingJob {
    request: Request,
    listener: Rc<dyn Fn(JobEvent)>,
    /// A time from `Date::now`.
    submitted_at: f64,
    /// It runs again in a new worker, so its partial results would be duplicates.
    is_resubmitted: bool,
}

#[derive(Default)]
struct WorkerClient {
    connection: Connection,
    jobs: BTreeMap<u32, PendingJob>,
    /// For each Cancel that the worker has not acknowledged.
    cancel_timeouts: BTreeMap<u32, Timeout>,
    last_job_id: u32,
}

thread_local! {
    static CLIENT: RefCell<WorkerClient> = RefCell::default();
}

/// Dropping it cancels the job.
pub struct JobHandle(u32);

impl Drop for JobHandle {
    fn drop(&mut self) {
        let Some(job) = CLIENT.with_borrow_mut(|client| client.jobs.remove(&self.0)) else { return };
        CLIENT.with_borrow_mut(|client| {
            if let Connection::Open(port) = &client.connection {
                post_message(port, &ClientMessage::Cancel(self.0), None);
                let millis = CANCEL_TIMEOUT_MILLIS.max(job.submitted_at + MIN_JOB_AGE_MILLIS - Date::now());
                client.cancel_timeouts.insert(self.0, Timeout::new(millis as u32, replace_worker));
            }
        });
    }
}

/// `listener` is never called before this returns.
pub fn submit_job(request: &Request, listener: impl Fn(JobEvent) + 'static) -> JobHandle {
    CLIENT.with_borrow_mut(|client| {
        client.last_job_id += 1;
        let (id, listener) = (client.last_job_id, Rc::new(listener));
        client.jobs.insert(
            id,
            PendingJob { request: request.clone(), listener, submitted_at: Date::now(), is_resubmitted: false },
        );
        match &client.connection {
            Connection::Open(port) => post_request(port, id, request),
            Connection::Connecting => {}
            Connection::Closed => {
                client.connection = Connection::Connecting;
                spawn_local(connect());
            }
        }
        JobHandle(id)
    })
}

/// Every request carries all its inputs, so the other jobs start again in the new worker.
fn replace_worker() {
    CLIENT.with_borrow_mut(|client| {
        client.cancel_timeouts.clear();
        if let Connection::Open(port) = &client.connection
            && terminate_worker()
        {
            port.set_onmessage(None);
            client.jobs.values_mut().for_each(|job| job.is_resubmitted = true);
            client.connection = Connection::Connecting;
            spawn_local(connect());
        }
    });
}

pub async fn run_in_worker(request: &Request) -> JobCompletion {
    let (sender, receiver) = oneshot::channel();
    let sender = Cell::new(Some(sender));
    let _handle = submit_job(request, move |event| {
        if let JobEvent::Finished(completion) = event {
            sender.take().map(|sender| sender.send(completion));
        }
    });
    receiver.await.expect("the handle keeps the listener")
}

fn post_request(port: &MessagePort, id: u32, request: &Request) {
    let file = request.file_id().and_then(get_file);
    post_message(port, &ClientMessage::Start(id, Cow::Borrowed(request)), file.as_ref());
}

async fn connect() {
    let on_exit = Closure::once_into_js(handle_exit);
    match connect_worker(on_exit.unchecked_ref()).await {
        Ok(port) => {
            receive_messages(&port, handle_message);
            CLIENT.with_borrow_mut(|client| {
                client.jobs.iter().for_each(|(id, job)| post_request(&port, *id, &job.request));
                client.connection = Connection::Open(port);
            });
        }
        Err(error) => fail_all_jobs(&error),
    }
}

fn handle_message(message: ServerMessage, output: Option<Blob>) {
    match message {
        ServerMessage::Progress(id, progress, seconds) => {
            let job =
                CLIENT.with_borrow(|client| client.jobs.get(&id).map(|job| (job.listener.clone(), job.is_resubmitted)));
            if let Some((listener, is_resubmitted)) = job {
                listener(JobEvent::Progress(progress, if is_resubmitted { Vec::new() } else { seconds }));
            }
        }
        ServerMessage::Cancelled(id) => drop(CLIENT.with_borrow_mut(|client| client.cancel_timeouts.remove(&id))),
        ServerMessage::Finished(id, result) => spawn_local(async move {
            // Decoding a large result and rendering it are separate tasks, which halves the longest stall.
            yield_to_event_loop().await;
            if let Some(job) = CLIENT.with_borrow_mut(|client| client.jobs.remove(&id)) {
                (job.listener)(JobEvent::Finished(JobCompletion { result, output }));
            }
        }),
    }
}

fn handle_exit() {
    fail_all_jobs(&error!("ui-worker-exited").with_kind(ErrorKind::WorkerFailed));
}

/// The jobs are not retried, since one of them may have exhausted the worker's memory.
fn fail_all_jobs(error: &Error) {
    let jobs = CLIENT.with_borrow_mut(|client| {
        client.connection = Connection::Closed;
        client.cancel_timeouts.clear();
        std::mem::take(&mut client.jobs)
    });
    for PendingJob { listener, .. } in jobs.into_values() {
        listener(JobEvent::Finished(JobCompletion { result: Err(error.clone()), output: None }));
    }
}
