use crate::i18n::number::{format_decimal, format_integer};
use crate::{Result, ensure};
use serde::{Deserialize, Serialize, Serializer};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The number of positions on the ring, on either scale.
pub const RING_SIZE: f64 = 4_294_967_296.0;

/// The unit in which the ring's 2³² positions are written.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Scale {
    #[default]
    #[serde(rename = "0-2^32")]
    #[strum(serialize = "0-2^32")]
    Full,
    #[serde(rename = "0-100")]
    #[strum(serialize = "0-100")]
    Hundred,
}

/// A number that is written without a decimal point when it is an integer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let integer = self.0 as u64;
        if integer as f64 == self.0 { serializer.serialize_u64(integer) } else { serializer.serialize_f64(self.0) }
    }
}

impl Scale {
    /// Rejects a `value` that is not a position on this scale.
    pub fn validate(self, value: f64) -> Result<()> {
        let format_value = || [if value < 0.0 { "-" } else { "" }, &format_decimal(value.abs(), 4)].concat();
        match self {
            Self::Hundred => ensure!((0.0..=100.0).contains(&value), "outside-hundred-scale", value = format_value()),
            Self::Full => {
                let is_valid = (0.0..RING_SIZE).contains(&value) && value == value.trunc();
                ensure!(is_valid, "outside-full-scale", value = format_value());
            }
        }
        Ok(())
    }

    pub fn position_from_value(self, value: f64) -> u64 {
        match self {
            Self::Hundred => (value * RING_SIZE / 100.0) as u64 & u64::from(u32::MAX),
            Self::Full => value as u64,
        }
    }

    /// Returns the value with the fewest decimals that maps exactly to `position`.
    pub fn value_from_position(self, position: u64) -> f64 {
        if self == Self::Full {
            return position as f64;
        }
        let mut unit = 1.0;
        loop {
            let value = (position as f64 * 100.0 / RING_SIZE * unit).ceil() / unit;
            if self.position_from_value(value) == position || unit > 1e9 {
                return value;
            }
            unit *= 10.0;
        }
    }

    /// Formats `position` on this scale, with at most `precision` decimals on 0–100.
    pub fn format_position(self, position: u64, precision: u32) -> String {
        match self {
            Self::Hundred => format_decimal(position as f64 * 100.0 / RING_SIZE, precision),
            Self::Full => format_integer(position),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn position_from_value_wraps_100_to_0() {
        assert_eq!([0.0, 65.0, 100.0].map(|value| Scale::Hundred.position_from_value(value)), [0, 2_791_728_742, 0]);
    }

    #[test]
    fn value_from_position_round_trips_on_the_hundred_scale() {
        let mut random = fastrand::Rng::with_seed(1);
        for position in (0..5000).map(|_| random.u32(..)).chain([0, 1, u32::MAX]).map(u64::from) {
            assert_eq!(Scale::Hundred.position_from_value(Scale::Hundred.value_from_position(position)), position);
        }
        assert_eq!(Scale::Hundred.value_from_position(2_791_728_742), 65.0);
    }
}
