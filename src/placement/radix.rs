//! A one-pass radix partition.

/// Stably partitions `items` into 256 groups by the top bits of their positions. Processing them in this order touches
/// one part of a ring at a time, which fits the CPU cache.
#[inline(always)]
pub fn partition_by_top_bits<T: Copy + Default>(items: &[T], position: impl Fn(T) -> u64) -> Vec<T> {
    let shift = items.iter().fold(0, |bits, &item| bits | position(item)).bit_width().saturating_sub(u8::BITS);
    let group = |item: T| usize::from((position(item) >> shift) as u8);
    let mut cursors = [0; 256];
    for &item in items {
        cursors[group(item)] += 1;
    }
    let mut total = 0;
    for cursor in &mut cursors {
        total += std::mem::replace(cursor, total);
    }
    let mut partitioned = vec![T::default(); items.len()];
    for &item in items {
        let cursor = &mut cursors[group(item)];
        partitioned[*cursor] = item;
        *cursor += 1;
    }
    partitioned
}
