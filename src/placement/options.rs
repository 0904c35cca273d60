use crate::i18n::number::format_decimal;
use crate::i18n::{Locale, truncate_middle};
use crate::scenario::{SchemeChoice, quote_json};
use crate::{InField, Result, ensure, error};
use serde_json::{Map, Value};

const MAX_COUNTS: usize = 100;

/// A scheme's option. Validation, form fields and the JSON Schema are all derived from it.
#[derive(Debug)]
pub struct SchemeOption {
    pub name: &'static str,
    pub label: fn(Locale) -> String,
    pub allowed: Allowed,
}

#[derive(Debug, PartialEq)]
pub enum Allowed {
    Integer {
        default: u32,
        min: u32,
        max: u32,
    },
    Decimal {
        default: f64,
        min: f64,
        max: f64,
    },
    /// The first value is the default.
    Enum(&'static [&'static str]),
    /// False by default.
    Boolean,
    /// Empty by default.
    Text,
    /// An object of integers from 0 to `max`, empty by default.
    Counts {
        max: u32,
    },
}

impl Allowed {
    fn validate(&self, value: &Value) -> Result<()> {
        let number = value.as_f64().unwrap_or(f64::NAN);
        match *self {
            Self::Boolean => ensure!(value.is_boolean(), "expected-boolean", found = quote_json(value)),
            Self::Text => ensure!(value.is_string(), "expected-string", found = quote_json(value)),
            Self::Counts { max } => {
                let counts = value.as_object().ok_or_else(|| error!("expected-object", found = quote_json(value)))?;
                ensure!(counts.len() <= MAX_COUNTS, "too-many-entries", count = counts.len(), max = MAX_COUNTS);
                for (name, count) in counts {
                    Self::Integer { default: 0, min: 0, max }.validate(count).in_field(&truncate_middle(name, 40))?;
                }
            }
            Self::Integer { min, max, .. } => {
                let is_in_range = (f64::from(min)..=f64::from(max)).contains(&number);
                ensure!(
                    is_in_range && number.trunc() == number,
                    "out-of-integer-range",
                    min = min,
                    max = max,
                    found = quote_json(value)
                );
            }
            Self::Decimal { min, max, .. } => {
                ensure!(
                    (min..=max).contains(&number),
                    "out-of-range",
                    min = format_decimal(min, 4),
                    max = format_decimal(max, 4),
                    found = quote_json(value)
                );
            }
            Self::Enum(variants) => {
                ensure!(
                    value.as_str().is_some_and(|variant| variants.contains(&variant)),
                    "expected-choice",
                    found = quote_json(value),
                    allowed = variants.join(", ")
                );
            }
        }
        Ok(())
    }
}

impl PartialEq for SchemeOption {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.allowed == other.allowed
    }
}

impl SchemeOption {
    pub(crate) fn validate(&self, value: &Value) -> Result<()> {
        self.allowed.validate(value)
    }

    pub fn default_value(&self) -> Value {
        match self.allowed {
            Allowed::Integer { default, .. } => default.into(),
            Allowed::Decimal { default, .. } => default.into(),
            Allowed::Enum(variants) => variants[0].into(),
            Allowed::Boolean => false.into(),
            Allowed::Text => "".into(),
            Allowed::Counts { .. } => Map::new().into(),
        }
    }

    pub fn value(&self, choice: &SchemeChoice) -> Value {
        choice.options.get(self.name).cloned().unwrap_or_else(|| self.default_value())
    }

    pub fn get_number(&self, choice: &SchemeChoice) -> f64 {
        self.value(choice).as_f64().unwrap_or_default()
    }

    pub fn get_text(&self, choice: &SchemeChoice) -> String {
        self.value(choice).as_str().unwrap_or_default().to_owned()
    }

    pub fn get_counts(&self, choice: &SchemeChoice) -> Vec<(String, u32)> {
        let counts = choice.options.get(self.name).and_then(Value::as_object).into_iter().flatten();
        counts.map(|(name, count)| (name.clone(), count.as_f64().unwrap_or_default() as u32)).collect()
    }

    pub fn is_enabled(&self, choice: &SchemeChoice) -> bool {
        self.value(choice) == true
    }

    pub fn is(&self, choice: &SchemeChoice, variant: &str) -> bool {
        self.value(choice) == variant
    }
}
