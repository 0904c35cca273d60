//! Line breaks, and text with one key per line.

use super::rows::KeyBuffer;

/// Counts lines that end in LF, CRLF or CR, across chunks of text.
#[derive(Clone, Copy, Default)]
pub struct LineBreaks {
    pub count: u64,
    after_carriage_return: bool,
}

pub fn is_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

impl LineBreaks {
    /// Consumes `byte`, and returns whether it ends a line. The LF of a CRLF does not.
    pub fn ends_line(&mut self, byte: u8) -> bool {
        let ends = byte == b'\r' || (byte == b'\n' && !self.after_carriage_return);
        self.after_carriage_return = byte == b'\r';
        self.count += u64::from(ends);
        ends
    }

    /// Returns the rest of `text` after the line count reaches `lines`.
    pub fn skip_to<'a>(&mut self, lines: u64, mut text: &'a [u8]) -> &'a [u8] {
        while self.count < lines
            && let [byte, rest @ ..] = text
        {
            self.ends_line(*byte);
            text = rest;
        }
        text
    }
}

const WORD_BYTES: usize = 8;

/// Adds each line of `text` as a key. An unterminated line remains at the end of `rows.text`.
pub fn read(mut text: &[u8], breaks: &mut LineBreaks, rows: &mut KeyBuffer) {
    let (mut key_start, mut length) = (rows.end(), rows.text.len());
    // Only extends the buffer, which the loop overwrites. One bulk copy is faster than filling it with zeros.
    rows.text.extend_from_slice(text);
    let out = &mut rows.text[..];
    loop {
        // Copying whole words, and keeping the part before the first control byte, avoids a call for each key.
        while let (Some(word), Some(slot)) = (text.first_chunk::<WORD_BYTES>(), out[length..].first_chunk_mut()) {
            *slot = *word;
            let plain_len = count_bytes_before_control(u64::from_le_bytes(*word));
            length += plain_len;
            text = &text[plain_len..];
            breaks.after_carriage_return &= plain_len == 0;
            if plain_len < WORD_BYTES {
                break;
            }
        }
        let [byte, rest @ ..] = text else { break };
        text = rest;
        if breaks.ends_line(*byte) {
            if length == key_start {
                rows.summary.empty_row_count += 1;
            } else {
                rows.ends.push(length as u32);
                key_start = length;
            }
        } else if !is_break(*byte) {
            out[length] = *byte;
            length += 1;
        }
    }
    rows.text.truncate(length);
}

/// How many of a word's bytes, least significant first, come before one that is CR or lower.
#[inline(always)]
fn count_bytes_before_control(word: u64) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let below = word.wrapping_sub(ONES * (b'\r' as u64 + 1)) & !word & (ONES << 7);
    below.trailing_zeros() as usize / 8
}
