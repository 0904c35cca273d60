//! How a file will be read, shown on its first rows.

use super::column_names::{
    ends_with_key, find_unit, is_column_name, is_exact_key_name, is_key_name, is_size_name, is_traffic_name,
};
use super::sniff::{self, Row};
use super::{Delimiter, FileFormat, FormatOverrides, Measure, listing};
use crate::i18n::{Message, truncate_middle};
use crate::import::size::{SizeUnit, infer_decimal_separator};
use crate::{ErrorKind, Result, error, msg};
use serde::{Deserialize, Serialize};

const MAX_PREVIEW_ROWS: usize = 5;
const MAX_CELL_LEN: usize = 60;
/// More columns than this are read, but not offered.
const MAX_PREVIEW_COLUMNS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub format: FileFormat,
    /// The header's cells, or none.
    pub header: Vec<String>,
    /// The first rows below it, with long cells shortened.
    pub rows: Vec<Vec<String>>,
    /// The measure is traffic or a count, and not bytes.
    pub is_traffic: bool,
    pub question: Option<Question>,
    /// Assumptions made, and likely mistakes in the file.
    pub warnings: Vec<Message>,
}

/// What the user has to choose before the file is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Delimiter(Message),
    Header(Message),
}

impl Question {
    pub fn message(&self) -> &Message {
        let (Self::Delimiter(message) | Self::Header(message)) = self;
        message
    }
}

impl Preview {
    /// `start` is the start of the file's text, and `is_complete` is true if that is the entire file. Without an
    /// override, only a `.csv` or `.tsv` file or a tool's listing is read as a table.
    pub fn new(file_name: &str, start: &str, is_complete: bool, overrides: FormatOverrides) -> Result<Self> {
        let text = [start, if is_complete { "\n" } else { "" }].concat().replace("\n\u{feff}", "\n");
        if overrides.delimiter.is_none() && listing::is_key_report(&text) {
            return Err(error!("file-key-report").with_kind(ErrorKind::NotKeyList));
        }
        if overrides.delimiter.is_none() && listing::is_json_array(&text) {
            return Err(error!("file-json").with_kind(ErrorKind::NotKeyList));
        }
        let mut preview = Self::default();
        let detected = listing::detect_listing(&text)
            .filter(|(found, _)| overrides.delimiter.is_none_or(|chosen| chosen == *found));
        let delimiter = overrides.delimiter.or(detected.map(|(found, _)| found));
        let delimiter = delimiter.unwrap_or_else(|| preview.find_delimiter(file_name, &text));
        let (is_table, is_delimited) = (delimiter != Delimiter::None, delimiter.to_byte().is_some());
        let has_literal_quotes = overrides.has_literal_quotes || sniff::needs_literal_quotes(&text, delimiter);
        preview.warnings.extend(has_literal_quotes.then(|| msg!("file-literal-quotes")));

        let mut title_lines = overrides.title_lines.or(detected.map(|(_, line_count)| line_count)).unwrap_or(0);
        if is_delimited && overrides.title_lines.is_none() {
            let all = sniff::sample_rows(&text, delimiter, has_literal_quotes, 0);
            title_lines = sniff::count_title_lines(&all);
            let title = all.first().filter(|row| row.line <= title_lines);
            preview.warnings.extend(
                title.map(|title| msg!("file-title", count = title_lines, text = truncate_cell(title.cell(0)))),
            );
        }
        let rows = sniff::sample_rows(&text, delimiter, has_literal_quotes, title_lines);
        let has_header = overrides.has_header.unwrap_or_else(|| preview.find_header(&rows, delimiter));
        let (names, body) = rows.split_at(usize::from(has_header).min(rows.len()));

        let column_count = names.first().map_or(sniff::find_modal_width(body).0, |names| names.cells.len());
        let get_name = |column: usize| match names.first() {
            Some(names) => names.cell(column),
            None if delimiter == Delimiter::Metadump && column == 1 => "size",
            None => "",
        };
        let key_column = overrides.key_column.filter(|&column| column < column_count);
        let key_column =
            key_column.unwrap_or_else(|| preview.find_key_column((0..column_count).map(get_name).collect()));
        let is_measure = |&column: &usize| {
            column != key_column && (is_size_name(get_name(column)) || is_traffic_name(get_name(column)))
        };
        let measure = match overrides.measure {
            Some(Measure::Column(column)) if column >= column_count || !is_table => Measure::None,
            Some(measure) => measure,
            None => (0..column_count).find(is_measure).map_or(Measure::None, Measure::Column),
        };
        let (mut size_format, mut size_unit) = (overrides.size_format, SizeUnit::default());
        preview.is_traffic = measure == Measure::Rows;
        if let Measure::Column(column) = measure {
            let inferred = || body.iter().find_map(|row| infer_decimal_separator(row.cell(column)));
            size_format.decimal_separator = size_format.decimal_separator.or_else(inferred);
            (size_unit, preview.is_traffic) =
                (find_unit(get_name(column)).unwrap_or_default(), is_traffic_name(get_name(column)));
        }
        // In plain text the header is a line like the title's, so blank lines above it belong to the title.
        let title_lines = names.first().filter(|_| !is_table).map_or(title_lines, |names| names.line - 1);
        let skip_malformed_rows = overrides.skip_malformed_rows;
        preview.format = FileFormat {
            delimiter,
            title_lines,
            has_header,
            column_count,
            key_column,
            measure,
            size_unit,
            size_format,
            has_literal_quotes,
            skip_malformed_rows,
        };

        preview.warn_about_altered_keys(body);
        let cells = |row: &Row| {
            (0..column_count.min(MAX_PREVIEW_COLUMNS)).map(|column| truncate_cell(row.cell(column))).collect()
        };
        preview.header = names.first().map(cells).unwrap_or_default();
        preview.rows = body.iter().take(MAX_PREVIEW_ROWS).map(cells).collect();
        Ok(preview)
    }

    fn find_delimiter(&mut self, file_name: &str, text: &str) -> Delimiter {
        let extension = file_name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
        let found = sniff::detect_delimiters(text);
        match (extension.as_deref(), &found[..]) {
            (Some("tsv" | "tab"), _) if found.is_empty() || found.contains(&Delimiter::Tab) => Delimiter::Tab,
            (Some("csv"), []) => Delimiter::Comma,
            (Some("csv" | "tsv" | "tab"), [first, others @ ..]) => {
                // Composite keys often contain `|`, so it is never selected without asking.
                if others.iter().any(|&other| other != Delimiter::Bar) || *first == Delimiter::Bar {
                    self.question = Some(Question::Delimiter(msg!("file-which-delimiter")));
                }
                *first
            }
            _ if found.contains(&Delimiter::Tab) => {
                self.question = Some(Question::Delimiter(msg!("file-tabs-in-text")));
                Delimiter::Tab
            }
            (_, &[first, ..]) if sniff::has_key_header(text, first) => {
                self.question = Some(Question::Delimiter(msg!("file-which-delimiter")));
                first
            }
            _ if sniff::is_every_line_quoted(text) => {
                self.question = Some(Question::Delimiter(msg!("file-quoted-lines")));
                Delimiter::Comma
            }
            _ => {
                self.warnings.extend(found.first().map(|_| msg!("file-maybe-table")));
                Delimiter::None
            }
        }
    }

    fn find_header(&mut self, rows: &[Row], delimiter: Delimiter) -> bool {
        let Some(first) = rows.first() else { return false };
        let is_named = first.cells.iter().any(|cell| is_column_name(cell));
        let found = match delimiter {
            Delimiter::RedisListing | Delimiter::Metadump => return false,
            Delimiter::SqlTable => return true,
            Delimiter::None => (!is_named).then_some(false),
            _ => sniff::detect_header(rows),
        };
        let text = truncate_cell(&first.cells.join(", "));
        match found {
            None if is_named => {
                _ = self.question.get_or_insert_with(|| Question::Header(msg!("file-which-header", text = text)))
            }
            None => self.warnings.push(msg!("file-maybe-header", text = text)),
            Some(true) => self.warnings.push(msg!("file-header", text = text)),
            Some(false) => {}
        }
        found.unwrap_or(false)
    }

    /// A column named `key` wins, then one whose name ends in that word, then the first that has a name: pandas writes
    /// its row index under an empty one.
    fn find_key_column(&mut self, names: Vec<&str>) -> usize {
        let named =
            [is_exact_key_name, ends_with_key].iter().find_map(|is_match| names.iter().position(|name| is_match(name)));
        let first = names.iter().position(|name| !name.is_empty() && !is_size_name(name)).unwrap_or(0);
        if let (None, Some(other)) = (named, names.iter().position(|name| is_key_name(name)))
            && other != first
        {
            self.warnings.push(msg!(
                "file-other-key",
                first = truncate_cell(names[first]),
                other = truncate_cell(names[other])
            ));
        }
        named.unwrap_or(first)
    }

    /// Keys are never modified, so signs that another program modified them produce a warning.
    fn warn_about_altered_keys(&mut self, body: &[Row]) {
        let keys = || body.iter().map(|row| (row.line, row.cell(self.format.key_column)));
        let padded = keys().find(|(_, key)| key.trim() != *key);
        let rounded = keys().find(|(_, key)| key.contains("E+") && key.replace(',', ".").parse::<f64>().is_ok());
        self.warnings.extend(
            padded.map(|(line, key)| msg!("file-key-spaces", line = line.to_string(), key = truncate_cell(key))),
        );
        self.warnings.extend(
            rounded.map(|(line, key)| msg!("file-key-rounded", line = line.to_string(), key = truncate_cell(key))),
        );
    }
}

fn truncate_cell(cell: &str) -> String {
    truncate_middle(cell, MAX_CELL_LEN)
}
