//! Detects a file's format from its first rows.

use super::Delimiter;
use super::column_names::{is_column_name, is_key_name, is_plain_key_name};
use super::lines::LineBreaks;
use super::listing::RecordParser;
use super::records::CsvParser;
use crate::import::size::{SizeError, SizeFormat, parse_size};
use strum::VariantArray;
use uuid::Uuid;

/// The number of rows that are sampled, and how many of them can be title rows.
const MAX_SAMPLE_ROWS: usize = 200;
const MAX_TITLE_ROWS: usize = 12;

pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    fn count_filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The first rows that are not empty, below `title_lines`. A truncated last row is omitted.
pub fn sample_rows(text: &str, delimiter: Delimiter, has_literal_quotes: bool, title_lines: u64) -> Vec<Row> {
    let mut breaks = LineBreaks::default();
    let mut rest = breaks.skip_to(title_lines, text.as_bytes());
    let mut rows = Vec::new();
    let mut add = |line, cells: &mut dyn Iterator<Item = &[u8]>| {
        if rows.len() < MAX_SAMPLE_ROWS {
            let cells: Vec<String> = cells.map(|cell| String::from_utf8_lossy(cell).into()).collect();
            rows.extend(cells.iter().any(|cell| !cell.is_empty()).then_some(Row { line, cells }));
        }
    };
    match RecordParser::new(delimiter, has_literal_quotes) {
        // An error ends the sample; the reader reports it later.
        Some(mut parser) => drop(parser.read(rest, &mut breaks, |record| {
            add(record.line, &mut (0..record.width()).map(|column| record.cell(column)));
            Ok(())
        })),
        None => {
            while let Some(length) = rest.iter().position(|&byte| breaks.ends_line(byte)) {
                let line = &rest[..length];
                add(breaks.count, &mut [line.strip_prefix(b"\n").unwrap_or(line)].into_iter());
                rest = &rest[length + 1..];
            }
        }
    }
    rows
}

/// TSV has no standard quoting, so its quotes are literal unless they are all well-formed.
pub fn needs_literal_quotes(text: &str, delimiter: Delimiter) -> bool {
    let parse = || CsvParser::new(b'\t', false).read(text.as_bytes(), &mut LineBreaks::default(), |_| Ok(()));
    delimiter == Delimiter::Tab && parse().is_err()
}

pub fn has_key_header(text: &str, delimiter: Delimiter) -> bool {
    let rows = sample_rows(text, delimiter, false, 0);
    rows.first().is_some_and(|row| row.cells.len() > 1 && row.cells.iter().any(|cell| is_plain_key_name(cell)))
}

pub fn is_every_line_quoted(text: &str) -> bool {
    let rows = sample_rows(text, Delimiter::None, false, 0);
    !rows.is_empty() && rows.iter().all(|row| row.cell(0).strip_circumfix('"', '"').is_some())
}

/// Returns the most common cell count, and the number of rows that have it.
pub fn find_modal_width(rows: &[Row]) -> (usize, usize) {
    let with_count =
        |row: &Row| (rows.iter().filter(|other| other.cells.len() == row.cells.len()).count(), row.cells.len());
    rows.iter().map(with_count).max().map_or((1, 0), |(count, width)| (width, count))
}

/// Returns the delimiters that split the most rows into the same number of cells, greater than one.
pub fn detect_delimiters(text: &str) -> Vec<Delimiter> {
    let scores = Delimiter::VARIANTS.iter().filter(|delimiter| delimiter.to_byte().is_some()).map(|&delimiter| {
        let rows = sample_rows(text, delimiter, needs_literal_quotes(text, delimiter), 0);
        let (width, count) = find_modal_width(&rows);
        // Under a header of one cell, a semicolon in every row is part of the keys.
        let one_column = matches!(rows.first(), Some(Row { cells, .. }) if cells.len() == 1 && is_key_name(&cells[0]));
        (delimiter, if width > 1 && !one_column { count } else { 0 })
    });
    let scores: Vec<_> = scores.collect();
    let best = scores.iter().map(|(_, score)| *score).max().unwrap_or(0).max(1);
    scores.into_iter().filter(|(_, score)| *score == best).map(|(delimiter, _)| delimiter).collect()
}

/// Counts the lines before the table: those with another cell count, and any that a spreadsheet padded to the table's
/// width, provided that a header follows.
pub fn count_title_lines(rows: &[Row]) -> u64 {
    let (width, _) = find_modal_width(rows);
    let top = &rows[..rows.len().min(MAX_TITLE_ROWS)];
    let header = match width {
        1 => top.iter().position(|row| row.cells.len() == 1 && is_key_name(&row.cells[0])).filter(|&at| {
            rows[..at].iter().all(|row| row.cells.len() > 1 || row.cells[0].contains(' ') || !row.cells[0].is_ascii())
        }),
        _ => {
            let max_filled =
                rows.iter().filter(|row| row.cells.len() == width).map(Row::count_filled).max().unwrap_or(0);
            let is_full = |row: &Row| {
                // pandas leaves the name of its index column empty.
                let has_unnamed_index = row.cell(0).is_empty() && row.count_filled() > 1;
                row.cells.len() == width && row.count_filled() + usize::from(has_unnamed_index) >= max_filled
            };
            top.iter().position(is_full).filter(|&at| detect_header(&rows[at..]) == Some(true))
        }
    };
    let first = header.or_else(|| top.iter().position(|row| row.cells.len() == width).filter(|_| width > 1));
    rows.get(first.unwrap_or(0)).map_or(0, |row| row.line - 1)
}

/// Returns whether the first row is a header, or `None` if that is ambiguous.
pub fn detect_header(rows: &[Row]) -> Option<bool> {
    let [first, body @ ..] = rows else { return Some(false) };
    let is_number =
        |cell: &str| parse_size(cell.trim().trim_start_matches('-'), SizeFormat::default()) != Err(SizeError::Invalid);
    let is_typed = |cell: &str| is_number(cell) || Uuid::try_parse(cell).is_ok();
    let has_digit = |cell: &str| cell.contains(|next: char| next.is_ascii_digit());
    // Whether, in some column, over 90% of the body satisfies `predicate` and the first cell does not.
    let differs_from_body = |predicate: &dyn Fn(&str) -> bool| {
        first.cells.iter().enumerate().any(|(column, cell)| {
            let match_count = body.iter().filter(|row| predicate(row.cell(column))).count();
            !cell.is_empty() && !predicate(cell) && match_count * 10 > body.len() * 9
        })
    };
    let any_cell = |predicate: &dyn Fn(&str) -> bool| first.cells.iter().any(|cell| predicate(cell));
    let name_count = first.cells.iter().filter(|cell| is_column_name(cell)).count();
    match (name_count, first.cells.len()) {
        _ if any_cell(&is_plain_key_name) => Some(true),
        (0, _) if any_cell(&is_number) => Some(false),
        _ if any_cell(&is_number) => None,
        (2.., _) => Some(true),
        (1, 1) => differs_from_body(&is_typed).then_some(true),
        (_, 2..) if differs_from_body(&is_number) || differs_from_body(&has_digit) => Some(true),
        (0, _) if any_cell(&has_digit) && !differs_from_body(&is_number) => Some(false),
        _ => None,
    }
}
