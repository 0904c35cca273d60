//! Timing for transitions, whose `progress` runs from 0 to 1.

use crate::analysis::Run;

/// Smoothstep.
pub fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// A low-discrepancy fraction for each index, by Fibonacci hashing.
pub fn scatter(index: usize) -> f32 {
    ((index as u32).wrapping_mul(0x9E37_79B9) >> 8) as f32 / (1 << 24) as f32
}

/// The progress of the item at `index`, when items start at different times.
pub fn stagger(progress: f32, index: usize) -> f32 {
    ease((progress - scatter(index) * 0.3) / 0.7)
}

/// The part of `run` that has changed owner. It grows from the new owner's point.
pub fn sweep(run: &Run, is_anticlockwise: bool, progress: f32) -> (f32, f32) {
    let (start, end) = (run.start as f32, run.end as f32);
    let remaining = (end - start) * (1.0 - ease(progress));
    if is_anticlockwise { (start, end - remaining) } else { (start + remaining, end) }
}
