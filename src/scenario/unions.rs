//! Deserializes the types that have several JSON forms, keeping an error's path and cause.

use super::deserializer::{BOOLEAN_OR_OBJECT, NAME_OR_OBJECT, TEXT_OR_OBJECT};
use super::{
    Bound, Key, LocalizedText, Magnifier, MagnifierRange, Name, Node, Number, OneOrMore, SchemeChoice, Translations,
};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::fmt;
use std::marker::PhantomData;

/// A type that is written either as a bare name or as an object.
trait NameOrObject: Sized {
    const EXPECTED: &str = NAME_OR_OBJECT;

    fn from_name(name: &str) -> Self;

    fn from_object<'de, D: Deserializer<'de>>(object: D) -> Result<Self, D::Error>;
}

impl NameOrObject for Node {
    fn from_name(name: &str) -> Self {
        Self::named(name)
    }

    fn from_object<'de, D: Deserializer<'de>>(object: D) -> Result<Self, D::Error> {
        let mut node = Self::deserialize(object)?;
        for text in [&mut node.zone, &mut node.datacenter, &mut node.alias, &mut node.address] {
            text.take_if(|text| text.is_empty());
        }
        Ok(node)
    }
}

impl NameOrObject for SchemeChoice {
    fn from_name(kind: &str) -> Self {
        Self::named(kind)
    }

    fn from_object<'de, D: Deserializer<'de>>(object: D) -> Result<Self, D::Error> {
        Self::deserialize(object)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyFields {
    name: Name,
    hash: Option<u32>,
}

impl NameOrObject for Key {
    fn from_name(name: &str) -> Self {
        Self::Text(name.into())
    }

    fn from_object<'de, D: Deserializer<'de>>(object: D) -> Result<Self, D::Error> {
        let KeyFields { name, hash } = KeyFields::deserialize(object)?;
        Ok(match hash {
            Some(hash) => Self::ExplicitHash { name, hash },
            None => Self::Text(name),
        })
    }
}

struct NameOrObjectVisitor<T>(PhantomData<T>);

impl<'de, T: NameOrObject> Visitor<'de> for NameOrObjectVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(T::EXPECTED)
    }

    fn visit_str<E>(self, name: &str) -> Result<T, E> {
        Ok(T::from_name(name))
    }

    fn visit_map<A: MapAccess<'de>>(self, access: A) -> Result<T, A::Error> {
        T::from_object(MapAccessDeserializer::new(access))
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrObjectVisitor(PhantomData))
    }
}

impl<'de> Deserialize<'de> for SchemeChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrObjectVisitor(PhantomData))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrObjectVisitor(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OneOrMore<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OneOrMoreVisitor(PhantomData))
    }
}

/// Forwards every value but a list to `T`, so that an error names the type that `T` expects.
struct OneOrMoreVisitor<T>(PhantomData<T>);

macro_rules! forward_to_item {
    ($($method:ident($type:ty)),*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<Self::Value, E> {
            T::deserialize(value.into_deserializer()).map(OneOrMore::One)
        }
    )*};
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for OneOrMoreVisitor<T> {
    type Value = OneOrMore<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an item or a list of items")
    }

    forward_to_item!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_map<A: MapAccess<'de>>(self, access: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(access)).map(OneOrMore::One)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, access: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(access)).map(OneOrMore::More)
    }
}

impl NameOrObject for LocalizedText {
    const EXPECTED: &str = TEXT_OR_OBJECT;

    fn from_name(text: &str) -> Self {
        text.into()
    }

    fn from_object<'de, D: Deserializer<'de>>(object: D) -> Result<Self, D::Error> {
        Translations::deserialize(object).map(Self::Translated)
    }
}

impl<'de> Deserialize<'de> for LocalizedText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrObjectVisitor(PhantomData))
    }
}

struct MagnifierVisitor;

impl<'de> Visitor<'de> for MagnifierVisitor {
    type Value = Magnifier;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(BOOLEAN_OR_OBJECT)
    }

    fn visit_bool<E>(self, is_enabled: bool) -> Result<Magnifier, E> {
        Ok(Magnifier::Enabled(is_enabled))
    }

    fn visit_map<A: MapAccess<'de>>(self, access: A) -> Result<Magnifier, A::Error> {
        MagnifierRange::deserialize(MapAccessDeserializer::new(access)).map(Magnifier::Range)
    }
}

impl<'de> Deserialize<'de> for Magnifier {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(MagnifierVisitor)
    }
}

impl<'de> Deserialize<'de> for Bound {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Value::deserialize(deserializer)? {
            Value::String(text) => Self::Decimal(text.into()),
            value => Self::Value(Number(value.as_f64().ok_or(de::Error::invalid_type(de::Unexpected::Unit, &"f64"))?)),
        })
    }
}
