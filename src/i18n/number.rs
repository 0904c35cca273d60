//! Number formatting, which is the same in every locale.

use super::Message;
use super::argument::group_thousands;
use crate::msg;

/// `1234567` as `1,234,567`.
pub fn format_integer(number: u64) -> String {
    group_thousands(number)
}

/// Formats a non-negative number with at most `precision` decimals, without trailing zeros.
pub fn format_decimal(number: f64, precision: u32) -> String {
    let unit = 10_u64.pow(precision);
    let scaled = (number * unit as f64 + 0.5) as u64;
    let text = format!("{}.{:0width$}", scaled / unit, scaled % unit, width = precision as usize);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A fraction as a percentage. Only exactly 0 gives `0%`, and only exactly 1 gives `100%`.
pub fn format_percent(fraction: f64) -> String {
    let value = fraction * 100.0;
    // Sums of shares differ from 1 by rounding errors far below one position in 2³².
    let gap = value.abs().min((100.0 - value).abs());
    let (mut precision, mut scaled) = (1, if value < 1.0 { gap / 10.0 } else { gap });
    while gap > 1e-10 && scaled < 0.1 && precision < 9 {
        precision += 1;
        scaled *= 10.0;
    }
    format_decimal(value, precision) + "%"
}

/// A size in decimal units, such as `1.3 MB`.
pub fn format_bytes(size: f64) -> String {
    let mut scaled = size;
    let mut units = ["B", "kB", "MB", "GB", "TB", "PB"].as_slice();
    while scaled >= 999.95 && units.len() > 1 {
        scaled /= 1000.0;
        units = &units[1..];
    }
    format!("{} {}", format_decimal(scaled, 1), units[0])
}

/// A time in seconds, or in the largest unit that fits into it at least twice.
pub fn format_duration(seconds: f64) -> Message {
    const MINUTE: f64 = 60.0;
    const HOUR: f64 = 60.0 * MINUTE;
    const DAY: f64 = 24.0 * HOUR;
    let format_in = |unit: f64| format_decimal(seconds / unit, 1);
    if seconds >= 2.0 * DAY {
        msg!("duration-days", value = format_in(DAY))
    } else if seconds >= 2.0 * HOUR {
        msg!("duration-hours", value = format_in(HOUR))
    } else if seconds >= 2.0 * MINUTE {
        msg!("duration-minutes", value = format_in(MINUTE))
    } else if seconds > 0.0 && seconds < 1.0 {
        msg!("duration-under-a-second")
    } else {
        msg!("duration-seconds", value = format_in(1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_percent_never_rounds_to_0_or_100() {
        let scaled = [0.0, 0.149_999_999_9, 0.992_248, 0.008_48, 0.000_012_3, 0.999_96, 1.0].map(format_percent);
        assert_eq!(scaled, ["0%", "15%", "99.2%", "0.85%", "0.0012%", "99.996%", "100%"]);
    }

    #[test]
    fn numbers_are_grouped_and_rounded() {
        assert_eq!(
            [format_integer(999), format_integer(1_002_003), format_bytes(1_280_000.0)],
            ["999", "1,002,003", "1.3 MB"]
        );
        assert_eq!(
            [format_decimal(100.0, 2), format_decimal(0.0, 0), format_decimal(49.954, 2)],
            ["100", "0", "49.95"]
        );
    }
}
