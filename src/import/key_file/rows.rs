//! The keys of a file in order, duplicates included, while it is read.

use super::Summary;
use crate::Result;
use crate::scenario::limits;

#[derive(Default)]
pub struct KeyBuffer {
    /// UTF-8. It may end with the start of a key that the next chunk of text completes.
    pub text: Vec<u8>,
    pub ends: Vec<u32>,
    pub sizes: Vec<f64>,
    pub summary: Summary,
}

impl KeyBuffer {
    /// Where the last complete key ends.
    pub fn end(&self) -> usize {
        self.ends.last().map_or(0, |&end| end as usize)
    }

    pub fn key(&self, index: usize) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    pub fn check_limits(&self) -> Result<()> {
        limits::FILE_KEYS.check(self.ends.len() as u64)?;
        limits::FILE_BYTES.check(self.text.len() as u64)
    }

    /// Reserves capacity for the entire file, of which the fraction `done` has been read. Growth by doubling could
    /// waste half of the memory, and Wasm memory never shrinks.
    pub fn reserve_for_file(&mut self, done: f64) {
        fn reserve_projected<T>(items: &mut Vec<T>, done: f64, max_length: u64) {
            let expected = (items.len() as f64 / done).min(max_length as f64) as usize;
            if expected > items.capacity() {
                // If this allocation fails, incremental growth may still succeed.
                _ = items.try_reserve_exact((expected + expected / 16).saturating_sub(items.len()));
            }
        }
        if done > 0.0 && done < 1.0 {
            reserve_projected(&mut self.ends, done, limits::FILE_KEYS.max);
            reserve_projected(&mut self.sizes, done, limits::FILE_KEYS.max);
            reserve_projected(&mut self.text, done, limits::FILE_BYTES.max);
        }
    }
}
