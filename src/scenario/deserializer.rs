//! A serde deserializer for parsed JSON whose errors can be localized.
//!
//! Unlike `serde_json`'s, it treats a null field as absent, accepts `1.0` as an integer, and never reads a list as a
//! struct.

use super::json::{prepend_path, quote_json};
use crate::{Error, ErrorKind, Result, error};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_json::Value;
use serde_path_to_error::Segment;
use std::fmt;

/// Descriptions that our own `Deserialize` implementations pass as serde's `Expected`.
pub const NAME_OR_OBJECT: &str = "a name or an object";
pub const TEXT_OR_OBJECT: &str = "a text or an object";
pub const BOOLEAN_OR_OBJECT: &str = "a boolean or an object";
pub const ONE_CHANGE: &str = "exactly one change";

/// Deserializes `root`. An error has the path of the invalid field.
pub fn deserialize_value<T: DeserializeOwned>(root: &Value) -> Result<T> {
    serde_path_to_error::deserialize(ValueDeserializer(root)).map_err(|cause| {
        let path = cause.path().clone();
        let found = path.iter().fold(root, |value, segment| match segment {
            Segment::Seq { index } => &value[index],
            Segment::Map { key } => &value[key],
            Segment::Enum { .. } | Segment::Unknown => value,
        });
        prepend_path(cause.into_inner().into_error(found), &path)
    })
}

/// An error whose message is created once its path, and therefore the rejected value, is known.
#[derive(Debug)]
enum DecodeError {
    /// Holds serde's description of the expected type.
    InvalidType(String),
    NotInteger,
    IntegerTooLarge,
    NotPair,
    NotOneChange(usize),
    UnknownVariant(&'static [&'static str]),
    UnknownField(&'static [&'static str]),
    MissingField(&'static str),
    Other(String),
}

impl DecodeError {
    fn into_error(self, value: &Value) -> Error {
        let found = quote_json(value);
        match self {
            Self::InvalidType(expected) => match expected.as_str() {
                "a string" => error!("expected-string", found = found),
                "a boolean" => error!("expected-boolean", found = found),
                "f64" => error!("expected-number", found = found),
                "a sequence" => error!("expected-list", found = found),
                NAME_OR_OBJECT => error!("expected-name-or-object", found = found),
                TEXT_OR_OBJECT => error!("expected-text", found = found),
                BOOLEAN_OR_OBJECT => error!("expected-magnifier", found = found),
                _ => error!("expected-object", found = found),
            },
            Self::NotInteger => error!("expected-integer", found = found),
            Self::IntegerTooLarge => error!("limit-integer", value = found).with_kind(ErrorKind::LimitExceeded),
            Self::NotPair => error!("expected-pair", found = found),
            Self::NotOneChange(count) => error!("one-change", count = count),
            Self::UnknownVariant(allowed) => error!("expected-choice", found = found, allowed = allowed.join(", ")),
            Self::UnknownField(allowed) => error!("unknown-field", allowed = allowed.join(", ")),
            Self::MissingField(field) => error!("missing-field").in_field(field),
            Self::Other(cause) => error!("invalid-value", cause = cause),
        }
    }
}

impl de::Error for DecodeError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Other(cause.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::InvalidType(expected.to_string())
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        if expected.to_string() == ONE_CHANGE { Self::NotOneChange(length) } else { Self::NotPair }
    }

    fn unknown_variant(_: &str, allowed: &'static [&'static str]) -> Self {
        Self::UnknownVariant(allowed)
    }

    fn unknown_field(_: &str, allowed: &'static [&'static str]) -> Self {
        Self::UnknownField(allowed)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::MissingField(field)
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for DecodeError {}

struct ValueDeserializer<'a>(&'a Value);

impl<'de> IntoDeserializer<'de, DecodeError> for ValueDeserializer<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for ValueDeserializer<'de> {
    type Error = DecodeError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(value), _) => visitor.visit_u64(value),
                (_, Some(value)) => visitor.visit_i64(value),
                _ => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(items) => SeqDeserializer::new(items.iter().map(Self)).deserialize_any(visitor),
            Value::Object(object) => {
                let fields = object.iter().filter(|(_, value)| !value.is_null());
                visitor.visit_map(MapDeserializer::new(fields.map(|(key, value)| (key.as_str(), Self(value)))))
            }
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        match self.0.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0) {
            None => Err(DecodeError::NotInteger),
            Some(number) if number > f64::from(u32::MAX) => Err(DecodeError::IntegerTooLarge),
            Some(number) => visitor.visit_u32(number as u32),
        }
    }

    /// Null fields are skipped, so an option that is visited has a value.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        visitor.visit_some(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, DecodeError> {
        match self.0.as_array() {
            Some(items) if items.len() == length => self.deserialize_any(visitor),
            _ => Err(DecodeError::NotPair),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, DecodeError> {
        if self.0.is_array() {
            Err(de::Error::invalid_type(Unexpected::Seq, &visitor))
        } else {
            self.deserialize_any(visitor)
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        match self.0.as_str().filter(|name| variants.contains(name)) {
            Some(name) => visitor.visit_enum(name.into_deserializer()),
            None => Err(DecodeError::UnknownVariant(variants)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct seq
        tuple_struct map identifier
    }
}
