//! Merges equal keys, keeping each where it first appears.
//!
//! One hash table for millions of keys would miss the cache on every key. The keys are therefore partitioned by hash
//! first, at 8 bytes each, and each partition is deduplicated with a table that fits the cache.

use super::rows::KeyBuffer;
use xxhash_rust::xxh3::xxh3_64;

const KEYS_PER_PARTITION: usize = 32_768;
/// Keys handled between yields.
const KEYS_PER_YIELD: usize = 65_536;

/// 32 bits of a key's hash above its index plus one, so that 0 is a free slot.
type Entry = u64;

fn get_key_index(entry: Entry) -> usize {
    entry as u32 as usize - 1
}

pub async fn merge_duplicates<F: Future>(rows: &mut KeyBuffer, yield_now: impl Fn(usize, usize) -> F) {
    let count = rows.ends.len();
    let partition_count = (count / KEYS_PER_PARTITION).next_power_of_two();
    let capacity = count / partition_count * 17 / 16;
    let mut partitions: Vec<Vec<Entry>> = (0..partition_count).map(|_| Vec::with_capacity(capacity)).collect();
    for first in (0..count).step_by(KEYS_PER_YIELD) {
        partition_by_hash(rows, first, &mut partitions);
        yield_now(first, 2 * count).await;
    }

    let mut table = KeyTable { slots: vec![0; (3 * capacity).next_power_of_two()], entry_count: 0 };
    let mut duplicate_bits = vec![0_u64; count.div_ceil(64)];
    let mut done = count;
    for partition in partitions {
        table.slots.fill(0);
        table.entry_count = 0;
        for entries in partition.chunks(KEYS_PER_YIELD) {
            table.mark_duplicates(entries, rows, &mut duplicate_bits);
            done += entries.len();
            yield_now(done, 2 * count).await;
        }
    }
    if rows.summary.duplicate_count > 0 {
        remove_duplicates(rows, &duplicate_bits);
    }
}

fn partition_by_hash(rows: &KeyBuffer, first: usize, partitions: &mut [Vec<Entry>]) {
    let mut start = first.checked_sub(1).map_or(0, |before| rows.ends[before] as usize);
    let ends = &rows.ends[first..rows.ends.len().min(first + KEYS_PER_YIELD)];
    for (number, &end) in (first as u64 + 1..).zip(ends) {
        let hash = xxh3_64(&rows.text[start..end as usize]);
        partitions[hash as usize & (partitions.len() - 1)].push(hash & !u64::from(u32::MAX) | number);
        start = end as usize;
    }
}

/// An open-addressing table of the distinct keys of one partition.
struct KeyTable {
    slots: Vec<Entry>,
    entry_count: usize,
}

impl KeyTable {
    /// Sets the bit of each duplicate, and adds its size to the first occurrence.
    fn mark_duplicates(&mut self, entries: &[Entry], rows: &mut KeyBuffer, duplicate_bits: &mut [u64]) {
        for &entry in entries {
            let slot = self.find(entry, |other| rows.key(get_key_index(other)) == rows.key(get_key_index(entry)));
            match self.slots[slot] {
                0 => {
                    self.slots[slot] = entry;
                    self.entry_count += 1;
                    if 2 * self.entry_count > self.slots.len() {
                        self.grow();
                    }
                }
                first => {
                    duplicate_bits[get_key_index(entry) / 64] |= 1 << (get_key_index(entry) % 64);
                    rows.summary.duplicate_count += 1;
                    if !rows.sizes.is_empty() {
                        rows.sizes[get_key_index(first)] += rows.sizes[get_key_index(entry)];
                    }
                }
            }
        }
    }

    /// The slot that holds the same key, or else the free one where it belongs.
    #[inline(always)]
    fn find(&self, entry: Entry, same_key: impl Fn(Entry) -> bool) -> usize {
        let mut slot = (entry >> 32) as usize;
        loop {
            slot &= self.slots.len() - 1;
            let other = self.slots[slot];
            if other == 0 || (other >> 32 == entry >> 32 && same_key(other)) {
                return slot;
            }
            slot += 1;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![0; 2 * self.slots.len()];
        for entry in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&entry| entry != 0) {
            let slot = self.find(entry, |_| false);
            self.slots[slot] = entry;
        }
    }
}

fn remove_duplicates(rows: &mut KeyBuffer, duplicate_bits: &[u64]) {
    let (mut start, mut length, mut kept_count) = (0, 0, 0);
    for index in 0..rows.ends.len() {
        let end = rows.ends[index] as usize;
        if duplicate_bits[index / 64] >> (index % 64) & 1 == 0 {
            rows.text.copy_within(start..end, length);
            length += end - start;
            rows.ends[kept_count] = length as u32;
            if !rows.sizes.is_empty() {
                rows.sizes[kept_count] = rows.sizes[index];
            }
            kept_count += 1;
        }
        start = end;
    }
    rows.text.truncate(length);
    rows.ends.truncate(kept_count);
    rows.sizes.truncate(kept_count);
}
