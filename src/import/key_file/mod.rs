//! A user's file of keys: text with one key per line, CSV, TSV or a tool's listing.
//!
//! The caller decodes the bytes. A [`Preview`] of the start of the text determines the [`FileFormat`], and a [`Reader`]
//! then consumes the text in chunks of any size.
//!
//! ```
//! use ringscope::analysis::block_on;
//! use ringscope::import::key_file::{FormatOverrides, Preview, Reader};
//!
//! let text = "key;bytes\n007;10\n7;5\n007;1\n";
//! let preview = Preview::new("export.csv", text, true, FormatOverrides::default())?;
//! let mut reader = Reader::new(preview.format);
//! reader.feed(text, 1.0)?;
//! let (keys, summary) = block_on(reader.finish(|_, _| async {}))?;
//! assert_eq!((keys.get(0), keys.sizes[0], summary.duplicate_count), ("007", 11.0, 1));
//! # Ok::<(), ringscope::Error>(())
//! ```

mod column_names;
mod duplicates;
mod format;
mod lines;
mod listing;
mod preview;
mod reader;
mod records;
mod rows;
mod sniff;
mod summary;
mod table;

pub use format::{Delimiter, FileFormat, FormatOverrides, Measure};
pub use preview::{Preview, Question};
pub use reader::Reader;
pub use summary::Summary;
pub(crate) use table::is_plain_integer;

use crate::{ErrorKind, Result, error};

/// How much of a file's start a [`Preview`] needs.
pub const PREVIEW_BYTES: usize = 64 << 10;

/// Returns the label of a file's encoding: from its byte-order mark, else `selected`, else UTF-8. There is no
/// heuristic, so the decoder must reject invalid bytes.
pub fn detect_encoding<'a>(start: &[u8], selected: Option<&'a str>) -> Result<&'a str> {
    let named = encoding_rs::Encoding::for_bom(start).map(|(encoding, _)| encoding.name()).or(selected);
    if named.is_none() && start.contains(&0) {
        return Err(error!("file-binary").with_kind(ErrorKind::BinaryFile));
    }
    Ok(named.unwrap_or("UTF-8"))
}
