//! The listings that `redis-cli`, memcached and SQL shells print.

use super::Delimiter;
use super::lines::{LineBreaks, is_break};
use super::records::{CsvParser, MAX_RECORD_LEN, Record};
use crate::i18n::truncate_middle;
use crate::{ErrorKind, Result, error};
use percent_encoding::percent_decode_str;

/// A listing starts within this many lines, below a prompt or a query.
const MAX_TITLE_LINES: usize = 12;

/// Splits text into records, in any format that has cells.
pub enum RecordParser {
    Csv(CsvParser),
    Listing(ListingParser),
}

impl RecordParser {
    pub fn new(delimiter: Delimiter, has_literal_quotes: bool) -> Option<Self> {
        match delimiter.to_byte() {
            Some(byte) => Some(Self::Csv(CsvParser::new(byte, has_literal_quotes))),
            None if delimiter == Delimiter::None => None,
            None => Some(Self::Listing(ListingParser { delimiter, ..ListingParser::default() })),
        }
    }

    /// Visits each record that ends within `input`.
    pub fn read(
        &mut self,
        input: &[u8],
        breaks: &mut LineBreaks,
        visit: impl FnMut(&Record) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Csv(parser) => parser.read(input, breaks, visit),
            Self::Listing(parser) => parser.read(input, breaks, visit),
        }
    }
}

/// Whether the text is the output of `redis-cli --bigkeys`, `--memkeys` or `--hotkeys`.
pub fn is_key_report(text: &str) -> bool {
    text.lines()
        .any(|line| line.starts_with("# Scanning the entire keyspace") || line.trim() == "-------- summary -------")
}

pub fn is_json_array(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['"', '{']))
}

/// Returns the format of a listing, and the number of lines above it.
pub fn detect_listing(text: &str) -> Option<(Delimiter, u64)> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).take(MAX_TITLE_LINES).collect();
    lines.iter().enumerate().find_map(|(index, line)| {
        let is_indented = |header: usize| lines[header].starts_with(' ');
        let (delimiter, line_count) = match index {
            _ if line.trim_start().starts_with("1) \"") && parse_redis_row(line).is_some() => {
                (Delimiter::RedisListing, index)
            }
            _ if parse_metadump_row(line).is_some() => (Delimiter::Metadump, index),
            _ if is_rule(line) && line.starts_with('+') => (Delimiter::SqlTable, index),
            1.. if is_rule(line) && (line.contains('+') || is_indented(index - 1)) => (Delimiter::SqlTable, index - 1),
            _ => return None,
        };
        Some((delimiter, line_count as u64))
    })
}

fn is_rule(line: &str) -> bool {
    line.contains("---") && line.trim_end().bytes().all(|byte| byte == b'-' || byte == b'+')
}

/// Such as `(4 rows)` and `4 rows in set (0.00 sec)`.
pub fn is_footer(line: &str) -> bool {
    let rest = line.strip_prefix('(').unwrap_or(line).trim_start_matches(|next: char| next.is_ascii_digit());
    line.starts_with(|first: char| first == '(' || first.is_ascii_digit())
        && (rest.starts_with(" row") || rest.starts_with(" 行"))
}

/// Such as `127.0.0.1:6379>`, `app=#` and `mysql> select 1;`.
fn is_prompt(line: &str) -> bool {
    line.split(' ').next().is_some_and(|word| word.ends_with(['>', '#', '$']))
}

/// Returns the key of `1) "key"`, without its escapes.
fn parse_redis_row(line: &str) -> Option<Vec<u8>> {
    let quoted =
        line.trim().trim_start_matches(|next: char| next.is_ascii_digit()).strip_prefix(") \"")?.strip_suffix('"')?;
    let (mut key, mut bytes) = (Vec::new(), quoted.bytes());
    while let Some(byte) = bytes.next() {
        key.push(match (byte == b'\\').then(|| bytes.next()) {
            None => byte,
            Some(escape) => match escape? {
                b'x' => u8::from_str_radix(str::from_utf8(&[bytes.next()?, bytes.next()?]).ok()?, 16).ok()?,
                b'n' => b'\n',
                b'r' => b'\r',
                b't' => b'\t',
                b'a' => 7,
                b'b' => 8,
                other => other,
            },
        });
    }
    Some(key)
}

/// Returns the percent-encoded key and the size.
fn parse_metadump_row(line: &str) -> Option<(&str, &str)> {
    let (key, fields) = line.strip_prefix("key=")?.split_once(" exp=")?;
    Some((key, fields.split_whitespace().find_map(|field| field.strip_prefix("size="))?))
}

#[derive(Default)]
pub struct ListingParser {
    delimiter: Delimiter,
    /// The current, unterminated line.
    line: Vec<u8>,
    /// The cells of the last line.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl ListingParser {
    fn read(
        &mut self,
        input: &[u8],
        breaks: &mut LineBreaks,
        mut visit: impl FnMut(&Record) -> Result<()>,
    ) -> Result<()> {
        for piece in input.split_inclusive(|&byte| is_break(byte)) {
            let (content, line_break) = piece.split_at(piece.len() - usize::from(is_break(piece[piece.len() - 1])));
            self.line.extend_from_slice(content);
            content.iter().take(1).for_each(|&byte| _ = breaks.ends_line(byte));
            if line_break.iter().any(|&byte| breaks.ends_line(byte)) || self.line.len() > MAX_RECORD_LEN {
                let line = std::mem::take(&mut self.line);
                self.split_cells(&String::from_utf8_lossy(&line), breaks.count)?;
                if !self.ends.is_empty() {
                    visit(&Record { line: breaks.count, text: &self.text, ends: &self.ends })?;
                }
                self.line = line;
                self.line.clear();
            }
        }
        Ok(())
    }

    /// Leaves no cells for a line that is not a row.
    fn split_cells(&mut self, line: &str, line_number: u64) -> Result<()> {
        self.text.clear();
        self.ends.clear();
        let mut add_cell = |cell: &[u8]| {
            self.text.extend_from_slice(cell);
            self.ends.push(self.text.len());
        };
        match self.delimiter {
            Delimiter::RedisListing if let Some(key) = parse_redis_row(line) => add_cell(&key),
            Delimiter::Metadump if let Some((key, size)) = parse_metadump_row(line) => {
                add_cell(&std::borrow::Cow::from(percent_decode_str(key)));
                add_cell(size.as_bytes());
            }
            Delimiter::SqlTable if line.starts_with([' ', '|']) && !line.trim().is_empty() => {
                let row = line.strip_prefix('|').and_then(|row| row.trim_end().strip_suffix('|')).unwrap_or(line);
                format!("{row} ").split(" | ").for_each(|cell| add_cell(cell.trim().as_bytes()));
            }
            _ if matches!(line.trim(), "" | "END" | "---MORE---")
                || is_rule(line)
                || is_footer(line)
                || is_prompt(line) => {}
            _ => {
                return Err(error!(
                    "file-listing-row",
                    line = line_number.to_string(),
                    text = truncate_middle(line, 40)
                )
                .with_kind(ErrorKind::NotKeyList));
            }
        }
        match str::from_utf8(&self.text) {
            Ok(_) => Ok(()),
            Err(_) => Err(error!("file-binary-key", line = line_number.to_string()).with_kind(ErrorKind::BinaryFile)),
        }
    }
}
