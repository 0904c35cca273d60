//! Parses numbers and positions as people type them.

use crate::i18n::number::format_decimal;
use crate::i18n::truncate_middle;
use crate::scenario::{Number, Scale, Scenario};
use crate::{Result, ensure, error};
use std::ops::RangeInclusive;

/// Maps the full-width forms of a Chinese input method to ASCII.
fn to_half_width(text: &str) -> String {
    let convert = |character: char| match character {
        '。' => '.',
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    };
    text.trim().chars().map(convert).collect()
}

/// Accepts surrounding spaces, thousands separators and full-width digits.
pub fn parse_integer(text: &str) -> Result<u32> {
    let normalized = to_half_width(text);
    let groups: Vec<_> = normalized.split([',', ' ', '_']).collect();
    let digits = groups.concat();
    let is_integer = !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && groups[1..].iter().all(|group| group.len() == 3);
    ensure!(is_integer, "input-not-integer", text = truncate_middle(text, 40));
    digits.parse().map_err(|_| error!("input-integer-too-large", text = truncate_middle(text, 40)))
}

/// Also accepts a decimal comma, where that can't be a thousands separator.
pub fn parse_decimal(text: &str) -> Result<f64> {
    let normalized = to_half_width(text);
    if let Ok(integer) = parse_integer(text)
        && !normalized.starts_with("0,")
    {
        return Ok(integer.into());
    }
    let number = normalized.replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
    number.ok_or_else(|| error!("input-not-number", text = truncate_middle(text, 40)))
}

/// Returns 12.5 for `12.5` and for `12.5%`.
pub fn parse_percent(text: &str) -> Result<f64> {
    parse_decimal(to_half_width(text).trim_end_matches('%'))
}

/// Returns `None` for an empty field.
pub fn parse_optional<T>(text: &str, parse: fn(&str) -> Result<T>) -> Result<Option<T>> {
    (!text.trim().is_empty()).then(|| parse(text)).transpose()
}

/// Parses a list such as `dc1: 3, dc2: 2`.
pub fn parse_counts(text: &str) -> Result<Vec<(String, u32)>> {
    let parse_entry = |entry: &str| {
        let (name, count) = entry
            .rsplit_once([':', '='])
            .ok_or_else(|| error!("input-not-count", text = truncate_middle(entry, 40)))?;
        let [name, count] = [name, count].map(|part| part.trim().trim_matches(['"', '\'']));
        Ok((name.to_owned(), parse_integer(count)?))
    };
    to_half_width(text)
        .trim_matches(['{', '}'])
        .split(',')
        .filter(|entry| !entry.trim().is_empty())
        .map(parse_entry)
        .collect()
}

pub fn check_range<T: Copy + Into<f64> + PartialOrd>(value: T, range: RangeInclusive<T>) -> Result<T> {
    let [text, min, max] = [value, *range.start(), *range.end()].map(|number| number.into().to_string());
    ensure!(range.contains(&value), "input-out-of-range", text = text, min = min, max = max);
    Ok(value)
}

/// Parses positions on the scenario's ruler, and returns them in its scale.
pub fn parse_positions(scenario: &Scenario, text: &str) -> Result<Vec<Number>> {
    let ruler = scenario.ruler();
    let parse_position = |text: &str| {
        // "12,5" is one position in some locales and two in others.
        let is_ambiguous = text.contains(',') && (ruler == Scale::Hundred || parse_integer(text).is_err());
        ensure!(!is_ambiguous, "input-ambiguous-positions", text = truncate_middle(text, 40));
        let value = parse_decimal(text)?;
        ruler.validate(value)?;
        Ok(Number(convert_value(value, ruler, scenario.scale)))
    };
    let pieces = text.split([' ', ';', '；', '，', '、']).map(|piece| piece.trim_end_matches(','));
    pieces.filter(|piece| !piece.is_empty()).map(parse_position).collect()
}

/// The text that [`parse_positions`] reads back as the same positions.
pub fn format_positions(scenario: &Scenario, positions: &[Number]) -> String {
    let format = |position: &Number| format_decimal(convert_value(position.0, scenario.scale, scenario.ruler()), 9);
    positions.iter().map(format).collect::<Vec<_>>().join(", ")
}

fn convert_value(value: f64, from: Scale, to: Scale) -> f64 {
    if from == to { value } else { to.value_from_position(from.position_from_value(value)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_integer_accepts_grouped_and_full_width_digits() {
        assert_eq!(
            [" 1,000 ", "１６０", "5_000_000"].map(|text| parse_integer(text).ok()),
            [1000, 160, 5_000_000].map(Some)
        );
        assert!(["", "1,0", "-1", "1e3", "4294967296"].iter().all(|text| parse_integer(text).is_err()));
    }

    #[test]
    fn parse_decimal_distinguishes_decimal_commas_from_thousands() {
        assert_eq!(
            ["1,5", "1,500", "0,125", "２。５"].map(|text| parse_decimal(text).ok()),
            [1.5, 1500.0, 0.125, 2.5].map(Some)
        );
    }

    #[test]
    fn parse_positions_rejects_an_ambiguous_comma() {
        let scenario = Scenario::opening();
        assert_eq!(parse_positions(&scenario, "30, 40.5").unwrap(), [Number(30.0), Number(40.5)]);
        assert!(parse_positions(&scenario, "12,5").is_err());
    }
}
