//! The format of a key file.

use crate::import::size::{SizeFormat, SizeUnit};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// How lines are split into cells. With `None`, each line is one key, including any quotes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Delimiter {
    #[default]
    None,
    Comma,
    Semicolon,
    Tab,
    Bar,
    /// `1) "key"`, as `redis-cli` prints the reply to `KEYS`.
    RedisListing,
    /// memcached's `lru_crawler metadump`.
    Metadump,
    /// A table as `psql`, `mysql` and `cqlsh` print it.
    SqlTable,
}

impl Delimiter {
    pub fn to_byte(self) -> Option<u8> {
        match self {
            Self::None | Self::RedisListing | Self::Metadump | Self::SqlTable => None,
            Self::Comma => Some(b','),
            Self::Semicolon => Some(b';'),
            Self::Tab => Some(b'\t'),
            Self::Bar => Some(b'|'),
        }
    }
}

/// Where a key's size or traffic comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    #[default]
    None,
    /// How many rows name the key, as in an access log.
    Rows,
    /// The column at this index.
    Column(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileFormat {
    pub delimiter: Delimiter,
    /// Lines above the header, or above the first key if there is none.
    pub title_lines: u64,
    pub has_header: bool,
    pub column_count: usize,
    pub key_column: usize,
    pub measure: Measure,
    /// The unit that the measure's column name gives.
    pub size_unit: SizeUnit,
    pub size_format: SizeFormat,
    /// Quotes are part of a cell's text.
    pub has_literal_quotes: bool,
    /// Counts and skips a row with a wrong cell count or an invalid size, instead of rejecting the file.
    pub skip_malformed_rows: bool,
}

/// The fields of a [`FileFormat`] that the user has set. The others are detected from the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormatOverrides {
    pub delimiter: Option<Delimiter>,
    pub title_lines: Option<u64>,
    pub has_header: Option<bool>,
    pub key_column: Option<usize>,
    pub measure: Option<Measure>,
    pub size_format: SizeFormat,
    pub has_literal_quotes: bool,
    pub skip_malformed_rows: bool,
}
