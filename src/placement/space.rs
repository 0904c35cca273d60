use crate::i18n::number::format_integer;
use crate::scenario::Scale;
use serde::{Deserialize, Serialize};

/// A scheme's hash space. Positions run from 0 to `max`, however they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Space {
    pub max: u64,
    /// The system writes positions as signed numbers, so position 0 is its most negative.
    pub signed: bool,
}

impl Space {
    pub const RING: Self = Self::unsigned(u32::MAX as u64);

    pub const fn unsigned(max: u64) -> Self {
        Self { max, signed: false }
    }

    pub fn size(self) -> f64 {
        self.max as f64 + 1.0
    }

    /// Converts a position to a fraction of the space, from 0 to 1.
    pub fn turn_from_position(self, position: u64) -> f64 {
        position as f64 / self.size()
    }

    pub fn position_from_turn(self, turn: f64) -> u64 {
        (((turn - turn.floor()) * self.size()) as u64).min(self.max)
    }

    /// The share of the space from `first` to `last`, inclusive. The range may wrap around.
    pub fn share(self, first: u64, last: u64) -> f64 {
        let gap = if first <= last { last - first } else { self.max - (first - last - 1) };
        (gap as f64 + 1.0) / self.size()
    }

    /// A position as the system writes it.
    pub fn format_decimal(self, position: u64) -> String {
        let mut text = String::new();
        self.push_decimal(position, &mut text);
        text
    }

    /// The inverse of [`Self::format_decimal`]. `None` for a number outside the space.
    pub fn parse_decimal(self, text: &str) -> Option<u64> {
        let position = text.parse::<i128>().ok()?.checked_add(self.get_zero_position().into())?;
        u64::try_from(position).ok().filter(|&position| position <= self.max)
    }

    fn get_zero_position(self) -> u64 {
        if self.signed { self.max / 2 + 1 } else { 0 }
    }

    pub(crate) fn push_decimal(self, position: u64, text: &mut String) {
        let (sign, magnitude) = self.split_sign_and_magnitude(position);
        text.push_str(sign);
        text.push_str(magnitude.format_into(&mut core::fmt::NumBuffer::new()));
    }

    fn split_sign_and_magnitude(self, position: u64) -> (&'static str, u64) {
        let zero = self.get_zero_position();
        (if position < zero { "-" } else { "" }, position.abs_diff(zero))
    }
}

/// How positions are labeled on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruler {
    pub space: Space,
    /// [`Scale::Full`] shows the space's own numbers. Only the built-in ring has the other.
    pub scale: Scale,
}

impl Ruler {
    /// `precision` is the maximum number of decimals on 0–100.
    pub fn format_position(self, position: u64, precision: u32) -> String {
        match self.scale {
            Scale::Hundred => self.scale.format_position(position, precision),
            Scale::Full => {
                let (sign, magnitude) = self.space.split_sign_and_magnitude(position);
                [sign, &format_integer(magnitude)].concat()
            }
        }
    }

    /// An arc that is open at the point before it: `(50, 65]`, or `[65, 75)` anticlockwise.
    /// The decimals grow until its ends differ.
    pub fn format_arc(self, first: u64, last: u64, anticlockwise: bool) -> String {
        let max = self.space.max;
        // These positions contain commas.
        if self.scale == Scale::Full {
            return format!("[{} … {}]", self.format_position(first, 0), self.format_position(last, 0));
        }
        if (first, last) == (0, max) {
            return "[0, 100)".to_owned();
        }
        let (open, close, start, end) = match anticlockwise {
            true => ('[', ')', first, last + 1),
            false => ('(', ']', first.wrapping_sub(1) & max, last),
        };
        let precision = (2..8)
            .find(|&precision| self.format_position(start, precision) != self.format_position(end, precision))
            .unwrap_or(8);
        format!("{open}{}, {}{close}", self.format_position(start, precision), self.format_position(end, precision))
    }
}
