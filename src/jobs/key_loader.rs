//! Reads a job's input file as keys.

use super::cache::CachedKeys;
use super::context::{JobContext, JobIo};
use super::protocol::{KeyPreview, KeySource};
use crate::error::ErrorKind;
use crate::import::key_file::{FormatOverrides, PREVIEW_BYTES, Preview, Reader, detect_encoding};
use crate::scenario::limits;
use crate::{Error, Result, error};
use encoding_rs::{Decoder, DecoderResult, Encoding};
use std::rc::Rc;

const CHUNK_BYTES: usize = 2 << 20;
const PROGRESS_TOTAL: usize = 1000;
/// The part of `PROGRESS_TOTAL` for reading. Merging duplicates takes the rest.
const READ_PROGRESS: usize = 700;

/// A streaming decoder that rejects malformed input.
struct TextDecoder {
    decoder: Decoder,
    text: String,
}

fn create_encoding_error(encoding: &str) -> Error {
    error!("job-invalid-encoding", encoding = encoding).with_kind(ErrorKind::Encoding)
}

impl TextDecoder {
    fn new(label: &str) -> Result<Self> {
        let encoding = Encoding::for_label(label.as_bytes()).ok_or_else(|| create_encoding_error(label))?;
        Ok(Self { decoder: encoding.new_decoder_with_bom_removal(), text: String::new() })
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) -> Result<&str> {
        self.text.clear();
        self.text.reserve(self.decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or_default());
        match self.decoder.decode_to_string_without_replacement(bytes, &mut self.text, is_last) {
            (DecoderResult::InputEmpty, _) => Ok(&self.text),
            _ => Err(create_encoding_error(self.decoder.encoding().name())),
        }
    }
}

fn get_input_size(io: &dyn JobIo) -> Result<usize> {
    limits::FILE_BYTES.check(io.input_size())?;
    Ok(io.input_size() as usize)
}

pub async fn preview_keys(
    file_name: &str,
    encoding: Option<&str>,
    overrides: FormatOverrides,
    io: &dyn JobIo,
) -> Result<KeyPreview> {
    let is_complete = get_input_size(io)? <= PREVIEW_BYTES;
    let bytes = io.read_input(0, PREVIEW_BYTES).await?;
    let encoding = detect_encoding(&bytes, encoding)?;
    let preview =
        Preview::new(file_name, TextDecoder::new(encoding)?.decode(&bytes, is_complete)?, is_complete, overrides)?;
    Ok(KeyPreview { preview, encoding: encoding.to_owned() })
}

/// Returns the keys of `source` from the cache, or else from the input file.
pub async fn load_keys(source: &KeySource, JobContext { cache, task, io }: JobContext<'_>) -> Result<CachedKeys> {
    if let Some(cached) = cache.get_keys(source) {
        return Ok(cached);
    }
    cache.reserve_key_set();
    let size = get_input_size(io)?;
    let (mut decoder, mut reader) = (TextDecoder::new(&source.encoding)?, Reader::new(source.format));
    let mut next_chunk = io.read_input(0, CHUNK_BYTES);
    for start in (0..size).step_by(CHUNK_BYTES) {
        let end = size.min(start + CHUNK_BYTES);
        let bytes = std::mem::replace(&mut next_chunk, io.read_input(end, CHUNK_BYTES)).await?;
        let fraction = end as f64 / size as f64;
        reader.feed(decoder.decode(&bytes, end == size)?, fraction)?;
        task.yield_now((fraction * READ_PROGRESS as f64) as usize, PROGRESS_TOTAL).await;
    }
    let yield_now = |done: usize, total: usize| {
        let merged = (PROGRESS_TOTAL - READ_PROGRESS) as f64 * done as f64 / total.max(1) as f64;
        task.yield_now(READ_PROGRESS + merged as usize, PROGRESS_TOTAL)
    };
    let (keys, summary) = reader.finish(yield_now).await?;
    let loaded = CachedKeys { source: source.clone(), keys: Rc::new(keys), summary };
    cache.insert_keys(loaded.clone());
    Ok(loaded)
}
