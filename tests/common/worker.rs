//! Runs jobs as the worker does, with files in memory.

use ringscope::Result;
use ringscope::analysis::traffic::TrafficSecond;
use ringscope::analysis::{TaskContext, block_on};
use ringscope::figure::{Raster, Scene};
use ringscope::jobs::{FileId, JobCache, JobContext, JobIo, ReadFuture, Request, Response, run_job};
use std::cell::RefCell;

#[derive(Default)]
pub struct FakeWorker {
    pub cache: JobCache,
    pub files: Vec<Vec<u8>>,
}

struct MemoryIo<'a> {
    input: &'a [u8],
    output: RefCell<Vec<u8>>,
}

impl JobIo for MemoryIo<'_> {
    fn input_size(&self) -> u64 {
        self.input.len() as u64
    }

    fn read_input(&self, start: usize, length: usize) -> ReadFuture {
        Box::pin(std::future::ready(Ok(self.input.iter().skip(start).take(length).copied().collect())))
    }

    fn append_output(&self, bytes: &[u8]) {
        self.output.borrow_mut().extend(bytes);
    }

    fn prepend_output(&self, bytes: &[u8]) {
        self.output.borrow_mut().splice(..0, bytes.iter().copied());
    }

    fn report_second(&self, _: &TrafficSecond) {}

    /// Only the bands, dots and bars.
    fn render_scene(&self, scene: &Scene, pixel_ratio: f32) -> Result<Vec<u8>> {
        let [width, height] = [scene.area.width, scene.area.height].map(|length| (length * pixel_ratio) as usize);
        Ok(Raster::default().paint(scene, width, height, pixel_ratio).to_vec())
    }
}

impl FakeWorker {
    pub fn add_file(&mut self, content: impl Into<Vec<u8>>) -> FileId {
        self.files.push(content.into());
        FileId(self.files.len() as u32 - 1)
    }

    /// Returns the response and the output file. Both messages go through postcard, as in the browser.
    pub fn run(&self, request: &Request) -> (Result<Response>, Vec<u8>) {
        let request: Request = postcard::from_bytes(&postcard::to_vec(request).unwrap()).unwrap();
        let input = request.file_id().map_or(&[][..], |id| &self.files[id.0 as usize]);
        let (io, task) = (MemoryIo { input, output: RefCell::default() }, TaskContext::default());
        let result = block_on(run_job(request, JobContext { cache: &self.cache, task: &task, io: &io }));
        (postcard::from_bytes(&postcard::to_vec(&result).unwrap()).unwrap(), io.output.take())
    }
}
