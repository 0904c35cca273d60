//! CRC-32 as the XOR of independent per-byte terms. For short inputs the crate processes bytes serially, which is
//! slower.

use crc::{CRC_32_ISO_HDLC, Crc, Table};
use std::array;
use std::sync::LazyLock;

const MAX_TABLE_LEN: usize = 16;

/// Computed on first use, since 32 KB of tables would not compress in the download.
static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

struct Tables {
    crc: Crc<u32, Table<16>>,
    /// The CRC of each number of zero bytes.
    zero_checksums: [u32; MAX_TABLE_LEN + 1],
    /// Each byte value's term, by its offset in the last [`MAX_TABLE_LEN`] bytes of the input.
    byte_terms: [[u32; 256]; MAX_TABLE_LEN],
}

impl Tables {
    fn new() -> Self {
        let crc = Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC);
        let zero_checksums = array::from_fn(|length| crc.checksum(&[0; MAX_TABLE_LEN][..length]));
        let compute_term = |offset: usize, byte: usize| {
            let mut input = [0; MAX_TABLE_LEN];
            input[offset] = byte as u8;
            crc.checksum(&input) ^ zero_checksums[MAX_TABLE_LEN]
        };
        let byte_terms = array::from_fn(|offset| array::from_fn(|byte| compute_term(offset, byte)));
        Self { crc, zero_checksums, byte_terms }
    }
}

/// Returns the term that `bytes` contribute to a CRC when `following` more bytes follow. The total is at most 16.
#[inline(always)]
pub fn compute_term(bytes: &[u8], following: usize) -> u32 {
    let rows = &TABLES.byte_terms[MAX_TABLE_LEN - following - bytes.len()..];
    bytes.iter().zip(rows).fold(0, |sum, (&byte, terms)| sum ^ terms[usize::from(byte)])
}

#[inline(always)]
pub fn checksum(bytes: &[u8]) -> u32 {
    match TABLES.zero_checksums.get(bytes.len()) {
        Some(zero_checksum) => zero_checksum ^ compute_term(bytes, 0),
        None => TABLES.crc.checksum(bytes),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn checksum_matches_crc32fast_at_every_length() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in (0..40).cycle().take(4_000) {
            let bytes: Vec<u8> = (0..length).map(|_| random.u8(..)).collect();
            assert_eq!(super::checksum(&bytes), crc32fast::hash(&bytes));
        }
    }
}
