//! A table's record as a key and its size.

use super::listing::is_footer;
use super::records::Record;
use super::rows::KeyBuffer;
use super::{FileFormat, Measure};
use crate::i18n::truncate_middle;
use crate::import::size::{SizeError, parse_size_in};
use crate::{Error, ErrorKind, Result, error};

const TOTAL_NAMES: &[&str] = &["total", "totals", "grand total", "sum", "合计", "总计"];

pub fn add_record(record: &Record, format: &FileFormat, rows: &mut KeyBuffer) -> Result<()> {
    // In a table of one column, spaces alone or the footer of `psql -A` can be a key.
    let only_cell = (format.column_count > 1 && record.width() == 1).then(|| record.cell(0));
    let is_psql_footer = |cell: &str| cell.starts_with('(') && cell.ends_with(')') && is_footer(cell);
    let is_ignored = |cell: &[u8]| cell.trim_ascii().is_empty() || str::from_utf8(cell).is_ok_and(is_psql_footer);
    if record.is_empty_from(0) || only_cell.is_some_and(is_ignored) {
        rows.summary.empty_row_count += 1;
        return Ok(());
    }
    let key = record.cell(format.key_column);
    match parse_size_cell(record, format) {
        Err(RowError::CellCount | RowError::Size(_, SizeError::Invalid)) if format.skip_malformed_rows => {
            rows.summary.malformed_row_count += 1
        }
        Err(cause) => return Err(cause.into_error(record, format)),
        Ok(_) if key.is_empty() => rows.summary.keyless_row_count += 1,
        Ok(size) => {
            rows.text.extend_from_slice(key);
            rows.ends.push(rows.text.len() as u32);
            if let Measure::Column(_) = format.measure {
                rows.summary.blank_size_count += u64::from(size.is_none());
                rows.sizes.push(size.unwrap_or(0.0));
            }
        }
    }
    Ok(())
}

/// Why a row is malformed. Unlike an [`Error`], it costs nothing to create for a row that is skipped.
enum RowError<'a> {
    CellCount,
    Size(&'a str, SizeError),
}

impl RowError<'_> {
    #[cold]
    fn into_error(self, record: &Record, format: &FileFormat) -> Error {
        let error = match self {
            Self::CellCount => error!(
                "file-row-width",
                line = record.line.to_string(),
                count = record.width(),
                expected = format.column_count
            ),
            Self::Size(cell, cause) => {
                let (line, text) = (record.line.to_string(), truncate_middle(cell.trim(), 40));
                match cause {
                    SizeError::Invalid => error!("file-bad-size", line = line, text = text),
                    SizeError::AmbiguousSeparator => {
                        return error!("file-ambiguous-separator", line = line, text = text)
                            .with_kind(ErrorKind::AmbiguousSeparator);
                    }
                    SizeError::AmbiguousUnit => {
                        return error!("file-ambiguous-unit", line = line, text = text)
                            .with_kind(ErrorKind::AmbiguousUnit);
                    }
                }
            }
        };
        error.with_kind(ErrorKind::MalformedRow)
    }
}

/// Returns the record's size, if it has one. A wrong cell count is an error: it may mean a split key or a footer.
fn parse_size_cell<'a>(record: &'a Record, format: &FileFormat) -> Result<Option<f64>, RowError<'a>> {
    if record.width() < format.column_count || !record.is_empty_from(format.column_count) {
        return Err(RowError::CellCount);
    }
    let Measure::Column(column) = format.measure else { return Ok(None) };
    let cell = str::from_utf8(record.cell(column)).unwrap_or_default();
    if matches!(cell.trim(), "" | "NULL" | "null") {
        return Ok(None);
    }
    parse_size_in(cell, format.size_unit, format.size_format).map(Some).map_err(|cause| RowError::Size(cell, cause))
}

/// A spreadsheet's last row of totals would count as a key, and double the sizes.
pub fn remove_totals_row(format: &FileFormat, rows: &mut KeyBuffer) -> Result<()> {
    let Some(last) = rows.ends.len().checked_sub(1) else { return Ok(()) };
    let name = String::from_utf8_lossy(rows.key(last));
    let is_sum = |(total, others): (&f64, &[f64])| (total - others.iter().sum::<f64>()).abs() <= total * 1e-6;
    if TOTAL_NAMES.contains(&&*name.to_lowercase()) && rows.sizes.split_last().is_none_or(is_sum) {
        if !format.skip_malformed_rows {
            return Err(error!("file-total-row", key = &*name).with_kind(ErrorKind::MalformedRow));
        }
        rows.ends.pop();
        rows.sizes.pop();
        rows.text.truncate(rows.end());
        rows.summary.malformed_row_count += 1;
    }
    Ok(())
}

/// Whether a text is an integer in plain decimal, of any length.
pub fn is_plain_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
