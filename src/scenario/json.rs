//! JSON parsing that rejects duplicate keys, which `serde_json` would silently overwrite.

use super::limits;
use crate::i18n::truncate_middle;
use crate::{Error, Result, error};
use serde::Serialize;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};
use serde_path_to_error::{Path, Segment};
use std::fmt;

/// The maximum length of user input that an error quotes.
const MAX_QUOTE_LEN: usize = 40;

/// Parses JSON text within the size limit. A leading byte-order mark is skipped.
pub fn parse_json(text: &str) -> Result<Value> {
    limits::SCENARIO_BYTES.check(text.len() as u64)?;
    let mut deserializer = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}'));
    let syntax_error = |cause: &serde_json::Error| error!("bad-json", cause = cause.to_string());
    let StrictValue(value) = serde_path_to_error::deserialize(&mut deserializer).map_err(|cause| {
        // `StrictValue` accepts every type, so its only data error is a duplicate key.
        if cause.inner().is_data() {
            prepend_path(error!("duplicate-key"), cause.path())
        } else {
            syntax_error(cause.inner())
        }
    })?;
    deserializer.end().map_err(|cause| syntax_error(&cause))?;
    Ok(value)
}

/// As [`parse_json`], for the content of a UTF-8 file.
pub fn parse_json_bytes(bytes: &[u8]) -> Result<Value> {
    limits::SCENARIO_BYTES.check(bytes.len() as u64)?;
    parse_json(str::from_utf8(bytes).map_err(|cause| error!("not-utf8", offset = cause.valid_up_to() + 1))?)
}

/// Indented JSON, unless that would exceed the size limit of a file.
pub fn format_json_file(document: &impl Serialize) -> String {
    let indented = serde_json::to_string_pretty(document).unwrap_or_default() + "\n";
    match limits::SCENARIO_BYTES.check(indented.len() as u64) {
        Ok(()) => indented,
        Err(_) => serde_json::to_string(document).unwrap_or_default(),
    }
}

/// Formats a value for an error message.
pub fn quote_json(value: &Value) -> String {
    truncate_middle(&value.to_string(), MAX_QUOTE_LEN)
}

pub(super) fn prepend_path(error: Error, path: &Path) -> Error {
    path.iter().rfold(error, |error, segment| match segment {
        Segment::Seq { index } => error.in_item(*index),
        Segment::Map { key } => error.in_field(&truncate_middle(key, MAX_QUOTE_LEN)),
        Segment::Enum { .. } | Segment::Unknown => error,
    })
}

struct StrictValue(Value);

impl<'de> Deserialize<'de> for StrictValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StrictVisitor).map(Self)
    }
}

struct StrictVisitor;

impl<'de> Visitor<'de> for StrictVisitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(StrictValue(item)) = access.next_element()? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(key) = access.next_key::<String>()? {
            if object.contains_key(&key) {
                access.next_value_seed(DuplicateKey)?;
            }
            object.insert(key, access.next_value::<StrictValue>()?.0);
        }
        Ok(Value::Object(object))
    }
}

/// Fails in place of a duplicate key's value, so that the error's path includes the key.
struct DuplicateKey;

impl<'de> DeserializeSeed<'de> for DuplicateKey {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, _: D) -> Result<(), D::Error> {
        Err(de::Error::custom("duplicate key"))
    }
}
