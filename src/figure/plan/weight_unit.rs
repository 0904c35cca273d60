use crate::figure::Figure;
use crate::i18n::Locale;
use crate::i18n::number::{format_bytes, format_percent};
use crate::t;

/// What the keys' weights measure.
#[derive(Clone, Copy, PartialEq)]
pub enum WeightUnit {
    Bytes,
    /// Shown as a fraction of this total.
    Traffic(f64),
}

impl WeightUnit {
    /// `None` if the keys have no weights.
    pub fn new(figure: &Figure) -> Option<Self> {
        figure
            .analysis
            .total_weight
            .map(|total| if figure.has_byte_weights { Self::Bytes } else { Self::Traffic(total) })
    }

    pub fn localize(self, locale: Locale) -> String {
        if self == Self::Bytes { t!(locale, "ui-bytes") } else { t!(locale, "ui-traffic") }
    }

    pub fn format(self, weight: f64) -> String {
        match self {
            Self::Bytes => format_bytes(weight),
            Self::Traffic(total) => format_percent(weight / total.max(f64::MIN_POSITIVE)),
        }
    }
}
