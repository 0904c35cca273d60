//! What a running job can access.

use super::cache::JobCache;
use crate::Result;
use crate::analysis::TaskContext;
use crate::analysis::traffic::TrafficSecond;
use crate::figure::Scene;
use std::pin::Pin;

pub type ReadFuture = Pin<Box<dyn Future<Output = Result<Vec<u8>>>>>;

/// A job's input file, output file and canvas.
pub trait JobIo {
    fn input_size(&self) -> u64;

    /// Reads up to `length` bytes. The read starts before the future is polled, so it overlaps with parsing.
    fn read_input(&self, start: usize, length: usize) -> ReadFuture;

    fn append_output(&self, bytes: &[u8]);

    fn prepend_output(&self, bytes: &[u8]);

    /// Sends a simulated second to the page, with the next progress report.
    fn report_second(&self, second: &TrafficSecond);

    /// Returns RGBA pixels. `pixel_ratio` scales the scene to the image.
    fn render_scene(&self, scene: &Scene, pixel_ratio: f32) -> Result<Vec<u8>>;
}

#[derive(Clone, Copy)]
pub struct JobContext<'a> {
    pub cache: &'a JobCache,
    pub task: &'a TaskContext,
    pub io: &'a dyn JobIo,
}
