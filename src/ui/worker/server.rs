//! The server side of the worker's port. Jobs run in time slices, between which messages are received.

use super::message::{ClientMessage, ServerMessage, post_message, receive_messages, yield_to_event_loop};
use crate::analysis::TaskContext;
use crate::analysis::traffic::TrafficSecond;
use crate::figure::Scene;
use crate::jobs::{JobCache, JobContext, JobIo, ReadFuture, Request, run_job};
use crate::ui::platform::files::{create_blob, create_read_error, read_blob};
use crate::ui::platform::painter::render_pixels;
use crate::{Result, error};
use js_sys::{Array, Date};
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, MessagePort};

/// Each progress report renders the page.
const PROGRESS_INTERVAL_MILLIS: f64 = 90.0;

struct Server {
    port: MessagePort,
    slice_millis: f64,
    cache: JobCache,
    running_jobs: RefCell<FxHashSet<u32>>,
}

struct BlobIo {
    input: Option<Blob>,
    /// Blobs are outside the Wasm memory, which never shrinks, and the browser can move them to disk.
    output_chunks: Array,
    unsent_seconds: RefCell<Vec<TrafficSecond>>,
}

impl JobIo for BlobIo {
    fn input_size(&self) -> u64 {
        self.input.as_ref().map_or(0, |blob| blob.size() as u64)
    }

    fn read_input(&self, start: usize, length: usize) -> ReadFuture {
        match self
            .input
            .as_ref()
            .and_then(|blob| blob.slice_with_f64_and_f64(start as f64, (start + length) as f64).ok())
        {
            Some(slice) => Box::pin(read_blob(&slice)),
            None => Box::pin(std::future::ready(Err(create_read_error()))),
        }
    }

    fn append_output(&self, bytes: &[u8]) {
        self.output_chunks.push(&create_blob(bytes, ""));
    }

    fn prepend_output(&self, bytes: &[u8]) {
        self.output_chunks.unshift(&create_blob(bytes, ""));
    }

    fn report_second(&self, second: &TrafficSecond) {
        self.unsent_seconds.borrow_mut().push(second.clone());
    }

    fn render_scene(&self, scene: &Scene, pixel_ratio: f32) -> Result<Vec<u8>> {
        render_pixels(scene, pixel_ratio).map_err(|_| error!("job-canvas-failed"))
    }
}

pub fn serve(port: MessagePort, slice_millis: f64) {
    let server = Rc::new(Server {
        port: port.clone(),
        slice_millis,
        cache: JobCache::default(),
        running_jobs: RefCell::default(),
    });
    receive_messages(&port, move |message, input| match message {
        ClientMessage::Start(id, request) => {
            server.running_jobs.borrow_mut().insert(id);
            spawn_local(server.clone().run(id, request.into_owned(), input));
        }
        ClientMessage::Cancel(id) => {
            server.running_jobs.borrow_mut().remove(&id);
            post_message(&server.port, &ServerMessage::Cancelled(id), None);
        }
    });
}

impl Server {
    async fn run(self: Rc<Self>, id: u32, request: Request, input: Option<Blob>) {
        let (task, io) =
            (TaskContext::default(), BlobIo { input, output_chunks: Array::new(), unsent_seconds: RefCell::default() });
        let mut job = pin!(run_job(request, JobContext { cache: &self.cache, task: &task, io: &io }));
        let mut last_report = Date::now();
        let result = loop {
            // This comes first, so that a job which was cancelled while it was queued never starts.
            yield_to_event_loop().await;
            if !self.running_jobs.borrow().contains(&id) {
                return;
            }
            let deadline = Date::now() + self.slice_millis;
            let slice = poll_fn(|context| match job.as_mut().poll(context) {
                Poll::Pending if Date::now() >= deadline => Poll::Ready(None),
                poll => poll.map(Some),
            });
            if let Some(result) = slice.await {
                break result;
            }
            if deadline - last_report >= PROGRESS_INTERVAL_MILLIS {
                last_report = deadline;
                post_message(&self.port, &ServerMessage::Progress(id, task.progress(), io.unsent_seconds.take()), None);
            }
        };
        self.running_jobs.borrow_mut().remove(&id);
        let output =
            (io.output_chunks.length() > 0).then(|| Blob::new_with_blob_sequence(&io.output_chunks).unwrap_throw());
        post_message(&self.port, &ServerMessage::Finished(id, result.map(Box::new)), output.as_ref());
    }
}
