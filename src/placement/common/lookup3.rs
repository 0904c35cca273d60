//! The rounds of Bob Jenkins' lookup3 hash. PostgreSQL and twemproxy start and end it in their own ways.

pub struct Lookup3([u32; 3]);

impl Lookup3 {
    /// Starts with every word at `seed`, and absorbs the full `blocks`.
    pub fn new(seed: u32, blocks: &[[u8; 12]]) -> Self {
        let mut state = Self([seed; 3]);
        for block in blocks {
            state.absorb(block, 0);
            let words = &mut state.0;
            for (row, rotation) in [4, 6, 8, 16, 19, 4].into_iter().enumerate() {
                let (x, y, z) = (row % 3, (row + 2) % 3, (row + 1) % 3);
                words[x] = words[x].wrapping_sub(words[y]) ^ words[y].rotate_left(rotation);
                words[y] = words[y].wrapping_add(words[z]);
            }
        }
        state
    }

    /// Absorbs up to 12 more bytes, with the third word shifted left by `last_shift` bits, and returns the hash.
    pub fn finish(mut self, tail: &[u8], last_shift: u32) -> u32 {
        let mut padded = [0; 12];
        padded[..tail.len()].copy_from_slice(tail);
        self.absorb(&padded, last_shift);
        let words = &mut self.0;
        for (row, rotation) in [14, 11, 25, 16, 4, 14, 24].into_iter().enumerate() {
            let (x, y) = ((row + 2) % 3, (row + 1) % 3);
            words[x] = (words[x] ^ words[y]).wrapping_sub(words[y].rotate_left(rotation));
        }
        words[2]
    }

    fn absorb(&mut self, block: &[u8; 12], last_shift: u32) {
        for ((word, bytes), shift) in self.0.iter_mut().zip(block.as_chunks().0).zip([0, 0, last_shift]) {
            *word = word.wrapping_add(u32::from_le_bytes(*bytes) << shift);
        }
    }
}
