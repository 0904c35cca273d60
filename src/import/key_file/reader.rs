//! From chunks of decoded text to a list of distinct keys, in time linear in the text.

use super::lines::{self, LineBreaks, is_break};
use super::listing::RecordParser;
use super::rows::KeyBuffer;
use super::{Delimiter, FileFormat, Measure, Summary, duplicates, is_plain_integer, table};
use crate::scenario::KeyList;
use crate::{ErrorKind, Result, error};
use uuid::Uuid;

const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Reader {
    format: FileFormat,
    breaks: LineBreaks,
    /// `None` for text with one key per line.
    parser: Option<RecordParser>,
    /// The text of the header's cells, once it has been read.
    header: Option<Vec<u8>>,
    has_partial_line: bool,
    /// The last line that started with a byte-order mark. It may be the header of a concatenated file.
    last_bom_line: u64,
    rows: KeyBuffer,
}

impl Reader {
    pub fn new(format: FileFormat) -> Self {
        let parser = RecordParser::new(format.delimiter, format.has_literal_quotes);
        let (breaks, rows) = Default::default();
        Self { format, breaks, parser, header: None, has_partial_line: false, last_bom_line: 0, rows }
    }

    /// Consumes the next chunk. `done` is the fraction of the file read so far, including this chunk, from 0 to 1.
    pub fn feed(&mut self, text: &str, done: f64) -> Result<()> {
        if text.contains('\0') {
            return Err(error!("file-binary").with_kind(ErrorKind::BinaryFile));
        }
        for (index, piece) in text.split(BYTE_ORDER_MARK).enumerate() {
            if index > 0 && self.has_partial_line {
                self.read(BYTE_ORDER_MARK.encode_utf8(&mut [0; 3]))?;
            } else if index > 0 {
                self.rows.summary.byte_order_mark_count += 1;
                self.last_bom_line = self.breaks.count + 1;
            }
            self.read(piece)?;
        }
        self.rows.check_limits()?;
        self.rows.reserve_for_file(done);
        Ok(())
    }

    fn read(&mut self, text: &str) -> Result<()> {
        self.has_partial_line = text.bytes().next_back().map_or(self.has_partial_line, |last| !is_break(last));
        let Self { format, breaks, parser, header, last_bom_line, rows, .. } = self;
        let skipped_line_count = format.title_lines.saturating_add(u64::from(format.has_header && parser.is_none()));
        let text = breaks.skip_to(skipped_line_count, text.as_bytes());
        let Some(parser) = parser else {
            lines::read(text, breaks, rows);
            return Ok(());
        };
        parser.read(text, breaks, |record| {
            // In a single column, the header's text could as well be a key.
            let may_repeat =
                format.column_count > 1 || format.delimiter == Delimiter::SqlTable || record.line == *last_bom_line;
            match header {
                None if format.has_header && !record.is_empty_from(0) => *header = Some(record.text.to_vec()),
                Some(header) if may_repeat && header == record.text => rows.summary.repeated_header_count += 1,
                _ => table::add_record(record, format, rows)?,
            }
            Ok(())
        })
    }

    /// Merges duplicate keys. It awaits `yield_now(done, total)` once per batch, so that the caller can yield or
    /// cancel.
    pub async fn finish<F: Future>(mut self, yield_now: impl Fn(usize, usize) -> F) -> Result<(KeyList, Summary)> {
        if self.has_partial_line {
            self.feed("\n", 1.0)?;
        }
        let mut rows = self.rows;
        if let Some(RecordParser::Csv(parser)) = self.parser {
            parser.ensure_closed()?;
            rows.summary.empty_row_count += parser.blank_line_count;
            table::remove_totals_row(&self.format, &mut rows)?;
        }
        if rows.ends.is_empty() {
            return Err(error!("file-no-keys").with_kind(ErrorKind::EmptyFile));
        }
        if self.format.measure == Measure::Rows {
            rows.sizes = vec![1.0; rows.ends.len()];
        }
        duplicates::merge_duplicates(&mut rows, yield_now).await;

        let KeyBuffer { mut text, mut ends, mut sizes, mut summary } = rows;
        text.shrink_to_fit();
        ends.shrink_to_fit();
        sizes.shrink_to_fit();
        let keys = KeyList {
            text: String::from_utf8(text).map_err(|_| error!("file-binary").with_kind(ErrorKind::BinaryFile))?,
            ends,
            sizes,
        };
        summary.key_count = keys.len() as u64;
        summary.row_count = summary.key_count
            + summary.duplicate_count
            + summary.empty_row_count
            + summary.keyless_row_count
            + summary.malformed_row_count
            + summary.repeated_header_count;
        summary.all_integers = keys.iter().all(is_bigint);
        summary.all_uuids = keys.iter().all(|key| Uuid::try_parse(key).is_ok() && key.contains('-'));
        Ok((keys, summary))
    }
}

fn is_bigint(key: &str) -> bool {
    const MAX_SAFE_LEN: usize = 18;
    is_plain_integer(key) && (key.len() <= MAX_SAFE_LEN || key.parse::<i64>().is_ok())
}
