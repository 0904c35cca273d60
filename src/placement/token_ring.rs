//! A hash space divided into owned ranges: the lookup structure of the ring and of most real systems.

use super::Space;
use super::radix::partition_by_top_bits;
use crate::scenario::{Direction, NodeId};

/// A point owns the positions after the point before it, up to and including its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub position: u64,
    pub owner: NodeId,
    /// Which of its owner's points, or which shard, this is.
    pub number: u32,
}

/// The positions that one point owns. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnedRange {
    pub first: u64,
    pub last: u64,
    pub owner: NodeId,
    /// The owning point's index in walk order.
    pub point_index: usize,
}

/// A maximal range with one owning point in each of two rings. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overlap {
    pub first: u64,
    pub last: u64,
    pub owners: [NodeId; 2],
}

/// Sorted points, with a table on their top bits that makes a lookup O(1) on average.
pub struct TokenRing {
    pub space: Space,
    /// All ones for an anticlockwise ring, which is stored reflected so that every walk ascends.
    mirror: u64,
    /// In walk order, followed by sentinels that assign the last range to the first point.
    points: Vec<Point>,
    /// For each value of the top bits, the first point with that value or more.
    bucket_starts: Vec<u32>,
    shift: u32,
}

/// Beyond this many points in a bucket, as under a weak hash, an insertion sort would turn quadratic.
const MAX_INSERTION_SORT_LEN: u32 = 24;
/// Beyond this many points, scattering them straight into their buckets would miss the cache every time.
const RADIX_THRESHOLD: usize = 500_000;
/// The number of points that a lookup reads at once.
const SENTINEL_COUNT: usize = 3;

impl TokenRing {
    /// Of points on one position, the earliest in `points` owns it.
    pub fn new(space: Space, points: &[Point]) -> Self {
        Self::with_direction(space, points, Direction::Clockwise)
    }

    /// If `direction` is anticlockwise, the size of `space` must be a power of two.
    pub fn with_direction(space: Space, points: &[Point], direction: Direction) -> Self {
        let partitioned =
            (points.len() > RADIX_THRESHOLD).then(|| partition_by_top_bits(points, |point| point.position));
        Self::from_unsorted(space, points.len(), partitioned.as_deref().unwrap_or(points).iter().copied(), direction)
    }

    /// As [`Self::new`], for `count` points that are cheaper to generate twice than to store.
    pub fn from_generated(space: Space, count: usize, points: impl Iterator<Item = Point> + Clone) -> Self {
        Self::from_unsorted(space, count, points, Direction::Clockwise)
    }

    #[inline(always)]
    fn from_unsorted(
        space: Space,
        count: usize,
        points: impl Iterator<Item = Point> + Clone,
        direction: Direction,
    ) -> Self {
        let mirror = if direction == Direction::Anticlockwise { space.max } else { 0 };
        let shift = space.max.bit_width().saturating_sub(count.bit_width().max(1));
        let points = points.map(|point| Point { position: point.position ^ mirror, ..point });
        let bucket = |point: Point| (point.position >> shift) as usize;

        // Each bucket's cursor is at the next index, so that once the bucket is full it marks the next one's start.
        let mut bucket_starts = vec![0_u32; (space.max >> shift) as usize + 2];
        let cursors = &mut bucket_starts[1..];
        points.clone().for_each(|point| cursors[bucket(point)] += 1);
        let (mut total, mut max_bucket_len) = (0, 0);
        for cursor in &mut *cursors {
            max_bucket_len = max_bucket_len.max(*cursor);
            total += std::mem::replace(cursor, total);
        }
        let mut sorted = vec![Point::default(); count + SENTINEL_COUNT];
        let slots = &mut sorted[..count];
        points.for_each(|point| {
            let cursor = &mut cursors[bucket(point)];
            slots[*cursor as usize] = point;
            *cursor += 1;
        });
        if max_bucket_len > MAX_INSERTION_SORT_LEN {
            slots.sort_by_key(|point| point.position);
        } else if max_bucket_len > 1 {
            insertion_sort(slots);
        }
        let sentinel = Point { position: u64::MAX, ..sorted[0] };
        sorted[count..].fill(sentinel);
        Self { space, mirror, points: sorted, bucket_starts, shift }
    }

    pub fn len(&self) -> usize {
        self.points.len() - SENTINEL_COUNT
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn is_anticlockwise(&self) -> bool {
        self.mirror != 0
    }

    /// Returns the point at `point_index` in walk order, wrapping around. An empty ring returns an unowned point.
    pub fn point(&self, point_index: usize) -> Point {
        let point = self.points[point_index % self.len().max(1)];
        Point { position: point.position ^ self.mirror, ..point }
    }

    /// Every point in walk order, those that lost a shared position included.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Point> + DoubleEndedIterator + Clone {
        self.points[..self.len()].iter().map(|&point| Point { position: point.position ^ self.mirror, ..point })
    }

    /// The point that owns `position`.
    #[inline(always)]
    pub fn point_for(&self, position: u64) -> Point {
        let point = self.points[self.point_index(position)];
        Point { position: point.position ^ self.mirror, ..point }
    }

    /// How many positions a walk covers from `position` to `point`, if the size of the space is a power of two.
    #[inline(always)]
    pub fn distance(&self, position: u64, point: Point) -> u64 {
        (point.position ^ self.mirror).wrapping_sub(position ^ self.mirror) & self.space.max
    }

    #[inline(always)]
    fn find(&self, position: u64) -> (usize, NodeId) {
        let position = position ^ self.mirror;
        find_successor(&self.points, self.bucket_starts[(position >> self.shift) as usize] as usize, position)
    }

    /// Returns the index, in walk order, of the point that owns `position`.
    #[inline(always)]
    pub fn point_index(&self, position: u64) -> usize {
        let (point_index, _) = self.find(position);
        if point_index == self.len() { 0 } else { point_index }
    }

    #[inline(always)]
    pub fn owner(&self, position: u64) -> NodeId {
        self.find(position).1
    }

    /// Reads the table for a run of keys before any of their points, so that the cache's misses overlap.
    pub fn owners(&self, positions: &[u64], owners: &mut [NodeId]) {
        let (points, bucket_starts, mirror, shift) =
            (&self.points[..], &self.bucket_starts[..], self.mirror, self.shift);
        let mut point_indexes = [0; 256];
        for (positions, owners) in positions.chunks(point_indexes.len()).zip(owners.chunks_mut(point_indexes.len())) {
            for (position, point_index) in positions.iter().zip(&mut point_indexes) {
                *point_index = bucket_starts[((position ^ mirror) >> shift) as usize];
            }
            for ((position, &point_index), owner) in positions.iter().zip(&point_indexes).zip(owners) {
                *owner = find_successor(points, point_index as usize, position ^ mirror).1;
            }
        }
    }

    /// The ranges in ascending order, from the one that contains `start` to the end of the space. A point that lost a
    /// shared position has none.
    #[inline(always)]
    pub(crate) fn owned_ranges(&self, start: u64) -> OwnedRanges<'_> {
        OwnedRanges { ring: self, next_index: self.find(start).0 }
    }

    /// The overlaps of both rings' ranges in ascending order, from `start` to the end of the space.
    pub(crate) fn overlay<'a>(&'a self, other: &'a Self, start: u64) -> impl Iterator<Item = Overlap> + 'a {
        let (mut our_ranges, mut their_ranges) = (self.owned_ranges(start), other.owned_ranges(start));
        let mut current = (our_ranges.next(), their_ranges.next());
        std::iter::from_fn(move || {
            let (ours, theirs) = (current.0?, current.1?);
            let (first, last) = (ours.first.max(theirs.first), ours.last.min(theirs.last));
            if ours.last == last {
                current.0 = our_ranges.next();
            }
            if theirs.last == last {
                current.1 = their_ranges.next();
            }
            Some(Overlap { first, last, owners: [ours.owner, theirs.owner] })
        })
    }

    /// Each pair of points on one position: the owner, then one that lost to it.
    pub fn collisions(&self) -> impl Iterator<Item = [Point; 2]> {
        let mut winner = 0;
        (1..self.len()).filter_map(move |point_index| {
            if self.points[point_index].position != self.points[winner].position {
                winner = point_index;
            }
            (winner != point_index).then(|| [self.point(winner), self.point(point_index)])
        })
    }
}

/// Derives the ranges from the points. Storing them would double a ring's memory.
pub(crate) struct OwnedRanges<'a> {
    ring: &'a TokenRing,
    /// It descends on an anticlockwise ring, and wraps past the points at the end.
    next_index: usize,
}

impl Iterator for OwnedRanges<'_> {
    type Item = OwnedRange;

    #[inline(always)]
    fn next(&mut self) -> Option<OwnedRange> {
        let TokenRing { space, mirror, ref points, .. } = *self.ring;
        let point_count = points.len() - SENTINEL_COUNT;
        while self.next_index <= point_count {
            let index = self.next_index;
            self.next_index = if mirror == 0 { index + 1 } else { index.wrapping_sub(1) };
            let high = points[index].position.min(space.max);
            let low = match index {
                0 => 0,
                _ if points[index - 1].position < high => points[index - 1].position + 1,
                _ => continue,
            };
            let (first, last) = if mirror == 0 { (low, high) } else { (high ^ mirror, low ^ mirror) };
            let point_index = if index == point_count { 0 } else { index };
            return Some(OwnedRange { first, last, owner: points[index].owner, point_index });
        }
        None
    }
}

/// Finds the first of `points`, from `point_index`, that is at or after `position`.
#[inline(always)]
fn find_successor(points: &[Point], point_index: usize, position: u64) -> (usize, NodeId) {
    // Two branchless steps resolve nearly every key; one mispredicted branch costs more than both.
    if let Some(candidates @ [first, second, third]) = points.get(point_index..point_index + SENTINEL_COUNT)
        && position <= third.position
    {
        let steps = usize::from(first.position < position) + usize::from(second.position < position);
        return (point_index + steps, candidates[steps].owner);
    }
    let point_index = point_index + search_exponentially(&points[point_index..], position);
    (point_index, points[point_index].owner)
}

/// How many of `points` lie before `position`, in time that grows with the logarithm of the answer.
#[cold]
#[inline(never)]
fn search_exponentially(points: &[Point], position: u64) -> usize {
    let mut bound = 4;
    while points.get(bound).is_some_and(|point| point.position < position) {
        bound *= 4;
    }
    points[..bound.min(points.len())].partition_point(|point| point.position < position)
}

fn insertion_sort(points: &mut [Point]) {
    let mut max_position = 0;
    for next in 0..points.len() {
        let point = points[next];
        if point.position >= max_position {
            max_position = point.position;
            continue;
        }
        let mut index = next;
        while index > 0 && points[index - 1].position > point.position {
            points[index] = points[index - 1];
            index -= 1;
        }
        points[index] = point;
    }
}
