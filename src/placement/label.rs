/// Generates a template's numbered labels, such as `db#1` and `db#2`, in place without allocating.
pub struct Label<'a> {
    template: Vec<Piece<'a>>,
    node: &'a str,
    number: u64,
    /// The next number that is one digit longer.
    next_power_of_ten: u64,
    text: Vec<u8>,
    /// Where each copy of the number ends in `text`.
    number_ends: Vec<usize>,
    /// The ten labels that differ only in their last digit.
    decade: Vec<u8>,
}

enum Piece<'a> {
    Text(&'a str),
    Node,
    Number,
}

impl<'a> Label<'a> {
    /// Until [`Self::set_node_name`] is called, `{node}` is literal text, as it does in a key's pattern.
    pub fn new(mut template: &'a str) -> Self {
        let mut pieces = Vec::new();
        while !template.is_empty() {
            let literal_len =
                template.bytes().skip(1).position(|byte| byte == b'{').map_or(template.len(), |offset| offset + 1);
            let (piece, length) = match template {
                _ if template.starts_with("{node}") => (Piece::Node, 6),
                _ if template.starts_with("{i}") => (Piece::Number, 3),
                _ => (Piece::Text(&template[..literal_len]), literal_len),
            };
            pieces.push(piece);
            template = &template[length..];
        }
        Self {
            template: pieces,
            node: "{node}",
            number: 0,
            next_power_of_ten: 0,
            text: Vec::new(),
            number_ends: Vec::new(),
            decade: Vec::new(),
        }
    }

    pub fn set_node_name(&mut self, node: &'a str) -> &mut Self {
        self.node = node;
        self
    }

    pub fn seek(&mut self, number: u64) -> &mut Self {
        let mut digits = core::fmt::NumBuffer::new();
        let digits = number.format_into(&mut digits);
        self.number = number;
        self.next_power_of_ten = 10_u64.pow(digits.len() as u32);
        self.text.clear();
        self.number_ends.clear();
        for piece in &self.template {
            let part = match piece {
                Piece::Text(text) => text,
                Piece::Node => self.node,
                Piece::Number => digits,
            };
            self.text.extend_from_slice(part.as_bytes());
            if let Piece::Number = piece {
                self.number_ends.push(self.text.len());
            }
        }
        self
    }

    /// Writes `hash` of this text and of those after it, until `out` is full.
    ///
    /// Reading a word right after writing one of its bytes stalls the CPU for longer than XXH3 takes. Ten labels are
    /// therefore stored side by side, and rewritten only when the tens digit changes.
    #[inline(always)]
    pub fn hash_into(&mut self, mut out: &mut [u64], hash: impl Fn(&[u8]) -> u64) {
        loop {
            let width = self.text.len();
            let (same_width, wider) =
                out.split_at_mut((self.next_power_of_ten - self.number).min(out.len() as u64) as usize);
            self.fill_decade();
            let mut units = (self.number % 10) as usize;
            for slot in same_width {
                if units == 10 {
                    self.advance_decade(width);
                    units = 0;
                }
                *slot = hash(&self.decade[units * width..][..width]);
                units += 1;
            }
            if wider.is_empty() {
                return;
            }
            self.seek(self.next_power_of_ten);
            out = wider;
        }
    }

    fn fill_decade(&mut self) {
        let width = self.text.len();
        self.decade.clone_from(&self.text);
        while self.decade.len() < 10 * width {
            self.decade.extend_from_within(..);
        }
        for &end in &self.number_ends {
            (0..10).for_each(|units| self.decade[units * width + end - 1] = b'0' + units as u8);
        }
    }

    fn advance_decade(&mut self, width: usize) {
        for &end in &self.number_ends {
            for offset in (0..end - 1).rev() {
                let digit = if self.decade[offset] == b'9' { b'0' } else { self.decade[offset] + 1 };
                (0..10).for_each(|units| self.decade[units * width + offset] = digit);
                if digit != b'0' {
                    break;
                }
            }
        }
    }

    #[inline(always)]
    pub fn bytes(&self) -> &[u8] {
        &self.text
    }

    pub fn text(&self) -> String {
        str::from_utf8(&self.text).unwrap_or_default().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use xxhash_rust::xxh3::xxh3_64;

    #[test]
    fn hash_into_matches_formatting_each_label() {
        let mut label = Label::new("9{i}{节{node}-{i}");
        for first in [0, 7, 10, 989] {
            let mut hashes = [0; 1200];
            label.set_node_name("{i}9").seek(first).hash_into(&mut hashes, xxh3_64);
            for (number, hash) in (first..).zip(hashes) {
                assert_eq!(hash, xxh3_64(format!("9{number}{{节{{i}}9-{number}").as_bytes()));
            }
        }
    }
}
