//! A table's records from chunks of text, each with its line. The parsing is `csv-core`'s.

use super::lines::{LineBreaks, is_break};
use crate::{ErrorKind, Result, error};
use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// A longer record means a quote that was never closed.
pub const MAX_RECORD_LEN: usize = 16 << 20;

pub struct CsvParser {
    parser: Box<Reader>,
    /// The delimiter, unless quotes are literal.
    quoting_delimiter: Option<u8>,
    /// The unparsed bytes of the current record.
    raw: Vec<u8>,
    text: Vec<u8>,
    ends: Vec<usize>,
    /// How much of `text` and `ends` the current record fills.
    filled: (usize, usize),
    /// The line on which the current record starts.
    record_start_line: Option<u64>,
    pub blank_line_count: u64,
}

pub struct Record<'a> {
    pub line: u64,
    pub text: &'a [u8],
    /// Where each cell ends in `text`.
    pub ends: &'a [usize],
}

impl Record<'_> {
    pub fn width(&self) -> usize {
        self.ends.len()
    }

    /// Empty past the last cell.
    pub fn cell(&self, index: usize) -> &[u8] {
        self.ends.get(index).map_or(&[], |&end| &self.text[self.start(index)..end])
    }

    /// Whether the cells from `index` on are all empty.
    pub fn is_empty_from(&self, index: usize) -> bool {
        index >= self.width() || self.start(index) == self.text.len()
    }

    fn start(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.ends[before])
    }
}

impl CsvParser {
    pub fn new(delimiter: u8, has_literal_quotes: bool) -> Self {
        let parser = Box::new(ReaderBuilder::new().delimiter(delimiter).quoting(!has_literal_quotes).build());
        let quoting_delimiter = (!has_literal_quotes).then_some(delimiter);
        Self {
            parser,
            quoting_delimiter,
            raw: Vec::new(),
            text: vec![0; 256],
            ends: vec![0; 16],
            filled: (0, 0),
            record_start_line: None,
            blank_line_count: 0,
        }
    }

    /// Visits each record that ends within `input`.
    pub fn read(
        &mut self,
        mut input: &[u8],
        breaks: &mut LineBreaks,
        mut visit: impl FnMut(&Record) -> Result<()>,
    ) -> Result<()> {
        while let [first, rest @ ..] = input {
            // The parser would skip blank lines without counting them.
            if self.record_start_line.is_none() && is_break(*first) {
                self.blank_line_count += u64::from(breaks.ends_line(*first));
                input = rest;
                continue;
            }
            let line = *self.record_start_line.get_or_insert(breaks.count + 1);
            let (text, ends) = self.filled;
            let (result, used, written_text_len, written_end_count) =
                self.parser.read_record(input, &mut self.text[text..], &mut self.ends[ends..]);
            let (used, rest) = input.split_at(used);
            used.iter().for_each(|&byte| _ = breaks.ends_line(byte));
            self.raw.extend_from_slice(used);
            input = rest;
            let (text, ends) = (text + written_text_len, ends + written_end_count);
            self.filled = (text, ends);
            if text + ends > MAX_RECORD_LEN {
                return Err(error!("file-open-quote", line = line.to_string()).with_kind(ErrorKind::UnclosedQuote));
            }
            match result {
                ReadRecordResult::OutputFull => self.text.resize(2 * self.text.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::Record => {
                    (self.filled, self.record_start_line) = ((0, 0), None);
                    // The parser would drop such quotes silently. Only a record that it shortened can have any.
                    if self.raw.len() > text + ends
                        && self.quoting_delimiter.is_some_and(|delimiter| has_stray_quote(&self.raw, delimiter))
                    {
                        return Err(
                            error!("file-stray-quote", line = line.to_string()).with_kind(ErrorKind::StrayQuote)
                        );
                    }
                    self.raw.clear();
                    visit(&Record { line, text: &self.text[..text], ends: &self.ends[..ends] })?;
                }
                ReadRecordResult::InputEmpty | ReadRecordResult::End => {}
            }
        }
        Ok(())
    }

    /// After the last line break, only a quote can still hold a record open.
    pub fn ensure_closed(&self) -> Result<()> {
        if self.record_start_line.is_some() {
            return Err(error!("file-open-quote", line = self.record_start_line.unwrap_or_default().to_string())
                .with_kind(ErrorKind::UnclosedQuote));
        }
        Ok(())
    }
}

/// Whether a cell that starts with a quote continues after its closing quote.
fn has_stray_quote(record: &[u8], delimiter: u8) -> bool {
    let (mut is_cell_start, mut is_quoted, mut is_open) = (true, false, false);
    record.iter().any(|&byte| {
        is_quoted = if is_cell_start { byte == b'"' } else { is_quoted };
        is_open ^= is_quoted && byte == b'"';
        is_cell_start = !is_open && (byte == delimiter || is_break(byte));
        is_quoted && !is_open && !is_cell_start && byte != b'"'
    })
}
