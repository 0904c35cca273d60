use super::{Name, Number, Scale};
use crate::i18n::truncate_middle;
use crate::{Result, ensure};
use serde::{Deserialize, Serialize};

/// `true` opens the magnifier on the traced key or the largest moved arc, and `false` keeps it closed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Magnifier {
    Enabled(bool),
    Range(MagnifierRange),
}

/// Both ends are included. Across the wraparound, `first` is the greater.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct MagnifierRange {
    pub first: Bound,
    pub last: Bound,
}

/// A number in the scenario's `scale`, or a decimal string as in a report.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Bound {
    Value(Number),
    Decimal(Name),
}

impl Bound {
    pub(super) fn validate(&self, scale: Scale) -> Result<()> {
        match self {
            Self::Value(Number(value)) => scale.validate(*value)?,
            Self::Decimal(text) => {
                ensure!(text.parse::<i128>().is_ok(), "expected-position", found = truncate_middle(text, 40));
            }
        }
        Ok(())
    }
}
