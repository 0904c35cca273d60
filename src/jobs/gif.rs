//! Writes scenes as the frames of a looping GIF.

use super::context::JobIo;
use crate::figure::Scene;
use crate::{Error, Result, error};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

const WIDTH: usize = 960;
const HEIGHT: usize = 540;
/// The quantizer samples one pixel in this many.
const QUANTIZER_SPEED: i32 = 10;

fn convert_error(cause: EncodingError) -> Error {
    error!("job-gif-failed", cause = cause.to_string())
}

pub struct GifWriter<'a> {
    io: &'a dyn JobIo,
    encoder: Encoder<Vec<u8>>,
    previous_pixels: Vec<u8>,
    pub frame_count: usize,
}

impl<'a> GifWriter<'a> {
    pub fn new(io: &'a dyn JobIo) -> Result<Self> {
        let mut encoder = Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[]).map_err(convert_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(convert_error)?;
        Ok(Self { io, encoder, previous_pixels: Vec::new(), frame_count: 0 })
    }

    /// `delay` is in hundredths of a second.
    pub fn write_frame(&mut self, scene: &Scene, delay: u16) -> Result<()> {
        let pixels = self.io.render_scene(scene, WIDTH as f32 / scene.area.width)?;
        let frame = Frame { delay, ..create_frame(&self.previous_pixels, &pixels) };
        (self.previous_pixels, self.frame_count) = (pixels, self.frame_count + 1);
        self.encoder.write_frame(&frame).map_err(convert_error)
    }

    pub fn finish(self) -> Result<()> {
        self.io.append_output(&self.encoder.into_inner().map_err(convert_error)?);
        Ok(())
    }
}

/// A frame of the RGBA pixels that differ from `previous`, cropped to their bounds.
fn create_frame(previous: &[u8], current: &[u8]) -> Frame<'static> {
    let (previous, current) = (previous.as_chunks::<4>().0, current.as_chunks::<4>().0);
    let has_changed = |index: &usize| previous.get(*index) != Some(&current[*index]);
    let points = (0..current.len()).filter(has_changed).map(|index| [index % WIDTH, index / WIDTH]);
    let bounds = points.map(|[x, y]| [x, y, x, y]).reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]);
    let [left, top, right, bottom] = bounds.unwrap_or_default();
    let indexes = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * WIDTH + x));
    let mut pixels: Vec<u8> =
        indexes.flat_map(|index| if has_changed(&index) { current[index] } else { [0; 4] }).collect();
    let (width, height) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
    let frame = Frame::from_rgba_speed(width, height, &mut pixels, QUANTIZER_SPEED);
    Frame { left: left as u16, top: top as u16, dispose: DisposalMethod::Keep, ..frame }
}
