use serde::{Deserialize, Serialize};

/// Row counts of a key file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The rows after the title and the header: the sum of the next six fields.
    pub row_count: u64,
    pub key_count: u64,
    /// Rows that repeat an earlier key. Their sizes are added to its own.
    pub duplicate_count: u64,
    pub empty_row_count: u64,
    /// Rows with other cells but no key.
    pub keyless_row_count: u64,
    /// Rows skipped under `skip_malformed_rows`.
    pub malformed_row_count: u64,
    /// Rows that repeat the header, as in files that were concatenated.
    pub repeated_header_count: u64,
    /// Byte-order marks at the start of a later line, which are no part of a key.
    pub byte_order_mark_count: u64,
    /// Keys whose size was left blank, and counts as 0.
    pub blank_size_count: u64,
    /// Every key could be a `bigint`.
    pub all_integers: bool,
    pub all_uuids: bool,
}
