//! Writes rows as CSV or JSON, and passes them to a sink in chunks.

use crate::import::key_file::is_plain_integer;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::io::Write;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// See [`ExportSummary::needs_bom`].
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
const CHUNK_BYTES: usize = 1 << 20;

/// CSV is safe to open in a spreadsheet. JSON is a list of objects, and always exact.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum FileType {
    #[default]
    Csv,
    Json,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportSummary {
    pub row_count: u64,
    /// Cells that a spreadsheet would have run as a formula, and that now start with `'`.
    pub escaped_cell_count: u64,
    /// A CSV that is not all ASCII, which Excel reads as UTF-8 only after a byte-order mark.
    pub needs_bom: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Cell<'a> {
    /// `None` is a key's owner while no node is up.
    Text(Option<&'a str>),
    Integer(u64),
    Number(#[serde(serialize_with = "serialize_compact")] f64),
}

fn serialize_compact<S: serde::Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    crate::scenario::Number(*number).serialize(serializer)
}

/// Writing to memory can't fail, so write results are ignored.
pub struct TableWriter<'a> {
    file_type: FileType,
    /// Each column's name, and whether it is written.
    columns: &'a [(&'a str, bool)],
    csv: csv_core::Writer,
    chunk: Vec<u8>,
    sink: &'a mut dyn FnMut(&[u8]),
    written: ExportSummary,
}

impl<'a> TableWriter<'a> {
    pub fn new(file_type: FileType, columns: &'a [(&'a str, bool)], sink: &'a mut dyn FnMut(&[u8])) -> Self {
        let names: Vec<_> = columns.iter().filter(|(_, shown)| *shown).map(|(name, _)| *name).collect();
        let chunk = if file_type == FileType::Csv { names.join(",") + "\n" } else { "[".to_owned() }.into_bytes();
        Self { file_type, columns, csv: csv_core::Writer::new(), chunk, sink, written: ExportSummary::default() }
    }

    /// Takes a cell for every column, written or not.
    pub fn write_row(&mut self, cells: &[Cell]) {
        let shown = self.columns.iter().zip(cells).filter(|((_, shown), _)| *shown);
        for (index, ((name, _), cell)) in shown.enumerate() {
            match self.file_type {
                FileType::Csv => self.write_csv_cell(index, *cell),
                FileType::Json => {
                    let opening = if self.written.row_count == 0 { "\n{\"" } else { ",\n{\"" };
                    for part in [if index == 0 { opening } else { ",\"" }, name, "\":"] {
                        self.chunk.extend_from_slice(part.as_bytes());
                    }
                    _ = serde_json::to_writer(&mut self.chunk, cell);
                }
            }
        }
        self.chunk.push(if self.file_type == FileType::Csv { b'\n' } else { b'}' });
        self.written.row_count += 1;
        if self.chunk.len() >= CHUNK_BYTES {
            self.flush();
        }
    }

    fn write_csv_cell(&mut self, index: usize, cell: Cell) {
        self.chunk.extend((index > 0).then_some(b','));
        let text = match cell {
            Cell::Text(text) => text.unwrap_or_default(),
            Cell::Integer(number) => return drop(write!(self.chunk, "{number}")),
            Cell::Number(number) => return drop(write!(self.chunk, "{number}")),
        };
        let is_formula = is_formula_like(text);
        self.written.escaped_cell_count += u64::from(is_formula);
        let text: Cow<str> = if is_formula { format!("'{text}").into() } else { text.into() };
        // Where a spreadsheet splits on semicolons or tabs, a formula could otherwise start in mid-key.
        if !self.csv.should_quote(text.as_bytes()) && !text.contains([';', '\t']) {
            return self.chunk.extend_from_slice(text.as_bytes());
        }
        let start = self.chunk.len() + 1;
        self.chunk.resize(start + 2 * text.len() + 1, b'"');
        let (_, _, length) = csv_core::quote(text.as_bytes(), &mut self.chunk[start..], b'"', b'"', true);
        self.chunk.truncate(start + length + 1);
    }

    fn flush(&mut self) {
        self.written.needs_bom |= self.file_type == FileType::Csv && !self.chunk.is_ascii();
        (self.sink)(&self.chunk);
        self.chunk.clear();
    }

    pub fn finish(mut self) -> ExportSummary {
        if self.file_type == FileType::Json {
            self.chunk.extend_from_slice(b"\n]\n");
        }
        self.flush();
        self.written
    }
}

/// Whether a spreadsheet could take the text for a formula. Some trim a cell first, and some read full-width signs.
fn is_formula_like(text: &str) -> bool {
    let has_sign = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    (has_sign || text.starts_with(['\t', '\r', '\n'])) && !is_plain_integer(text)
}
