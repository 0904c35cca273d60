//! Sizes as people and programs write them: with digit grouping, a decimal comma or a unit.

use serde::{Deserialize, Serialize};

/// Twenty million of these still add up to a finite number.
const MAX_SIZE: f64 = 1e30;

/// Resolves ambiguous sizes. `None` means unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SizeFormat {
    pub decimal_separator: Option<char>,
    /// The bytes in a "kB": 1,000 or 1,024.
    pub kilobyte: Option<u16>,
}

impl SizeFormat {
    pub const BINARY: Self = Self { decimal_separator: Some('.'), kilobyte: Some(1024) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    Invalid,
    /// As in `1.200`.
    AmbiguousSeparator,
    /// As in `8 kB`.
    AmbiguousUnit,
}

/// A multiple of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SizeUnit {
    exponent: u8,
    is_binary: bool,
}

impl SizeUnit {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        if matches!(&*text, "b" | "byte" | "bytes" | "字节") {
            return Some(Self::default());
        }
        let (prefix, suffix) = text.split_at_checked(1)?;
        let exponent = "kmgtp".find(prefix).filter(|_| matches!(suffix, "" | "b" | "i" | "ib"))? as u8 + 1;
        Some(Self { exponent, is_binary: suffix.starts_with('i') })
    }

    fn count_bytes(self, format: SizeFormat) -> Result<f64, SizeError> {
        let base = if self.is_binary || self.exponent == 0 { Some(1024) } else { format.kilobyte };
        Ok(f64::from(base.ok_or(SizeError::AmbiguousUnit)?).powi(self.exponent.into()))
    }
}

/// Returns a size in bytes.
pub fn parse_size(text: &str, format: SizeFormat) -> Result<f64, SizeError> {
    parse_size_in(text, SizeUnit::default(), format)
}

/// As [`parse_size`], where a number without a unit is in `default_unit`.
pub fn parse_size_in(text: &str, default_unit: SizeUnit, format: SizeFormat) -> Result<f64, SizeError> {
    let (number, unit) = match text.parse::<u64>() {
        Ok(integer) => (integer as f64, default_unit),
        Err(_) => {
            let (number, unit) = split_unit(text);
            let unit = if unit.is_empty() { default_unit } else { SizeUnit::parse(unit).ok_or(SizeError::Invalid)? };
            (parse_number(number, format.decimal_separator)?, unit)
        }
    };
    Some(number * unit.count_bytes(format)?).filter(|size| (0.0..=MAX_SIZE).contains(size)).ok_or(SizeError::Invalid)
}

/// Returns the decimal separator with which alone `text` is a valid size.
pub fn infer_decimal_separator(text: &str) -> Option<char> {
    match ['.', ','].map(|separator| parse_with_separator(split_unit(text).0, separator)) {
        [Some(_), None] => Some('.'),
        [None, Some(_)] => Some(','),
        _ => None,
    }
}

fn split_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    (number.trim_end(), unit)
}

fn parse_number(text: &str, decimal_separator: Option<char>) -> Result<f64, SizeError> {
    let parse_with = |separator| parse_with_separator(text, separator);
    match decimal_separator.map_or_else(|| ['.', ','].map(parse_with), |separator| [parse_with(separator), None]) {
        [Some(point), Some(comma)] if point != comma => Err(SizeError::AmbiguousSeparator),
        [point, comma] => point.or(comma).ok_or(SizeError::Invalid),
    }
}

fn parse_with_separator(text: &str, decimal_separator: char) -> Option<f64> {
    let (integer, fraction) = text.split_once(decimal_separator).unwrap_or((text, ""));
    let groups: Vec<_> = integer.split(['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '_']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let number = if fraction.is_empty() { groups.concat() } else { format!("{}.{fraction}", groups.concat()) };
    number.parse().ok().filter(|_| groups.len() == 1 || is_grouped)
}
