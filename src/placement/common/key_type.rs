//! The `keyType` option: a system hashes a typed key's binary form, not its text.

use super::splitmix64::splitmix64;
use crate::i18n::truncate_middle;
use crate::placement::{Allowed, Hasher, SchemeNote, SchemeOption};
use crate::scenario::{Key, Keys, SchemeChoice};
use crate::{Result, ensure, note, t};
use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;
use strum::{EnumString, IntoStaticStr};
use uuid::Uuid;

const MAX_QUOTE_LEN: usize = 40;

pub const KEY_TYPE: SchemeOption = create_key_type_option(&["text", "bigint"]);
/// The key types of a database column.
pub const COLUMN_TYPE: SchemeOption = create_key_type_option(&["text", "bigint", "int", "uuid"]);

pub const fn create_key_type_option(types: &'static [&'static str]) -> SchemeOption {
    SchemeOption { name: "keyType", label: |locale| t!(locale, "option-key-type"), allowed: Allowed::Enum(types) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum KeyType {
    #[default]
    Text,
    Bigint,
    Int,
    Uuid,
    Ip,
}

impl KeyType {
    pub fn from_choice(choice: &SchemeChoice) -> Self {
        choice.options.get(KEY_TYPE.name).and_then(|value| value.as_str()?.parse().ok()).unwrap_or_default()
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Bigint | Self::Int)
    }

    /// Calls `visit` with the key in network byte order. The hasher's validator has already rejected an invalid key.
    fn visit_bytes<T>(self, key: &[u8], visit: impl Fn(&[u8]) -> T) -> T {
        match self {
            Self::Text => visit(key),
            Self::Bigint => visit(&parse_integer::<i64>(key).to_be_bytes()),
            Self::Int => visit(&parse_integer::<i32>(key).to_be_bytes()),
            Self::Uuid => visit(Uuid::try_parse_ascii(key).unwrap_or_default().as_bytes()),
            Self::Ip => match str::from_utf8(key).map(IpAddr::from_str) {
                Ok(Ok(IpAddr::V4(address))) => visit(&address.octets()),
                Ok(Ok(IpAddr::V6(address))) => visit(&address.octets()),
                _ => visit(&[]),
            },
        }
    }

    pub(crate) fn serialize(self, key: &str) -> Vec<u8> {
        self.visit_bytes(key.as_bytes(), <[u8]>::to_vec)
    }

    /// Applies `hash` to each key's binary form, and rejects a key that is not of this type.
    pub(crate) fn create_hasher(self, name: &str, hash: impl Fn(&[u8]) -> u64 + 'static) -> Hasher {
        let validate_key: fn(&str) -> Result<()> = match self {
            Self::Text => return Hasher::new(name, hash),
            Self::Bigint => |key| {
                ensure!(key.parse::<i64>().is_ok(), "not-bigint", key = truncate_middle(key, MAX_QUOTE_LEN));
                Ok(())
            },
            Self::Int => |key| {
                ensure!(key.parse::<i32>().is_ok(), "not-int", key = truncate_middle(key, MAX_QUOTE_LEN));
                Ok(())
            },
            Self::Uuid => |key| {
                ensure!(Uuid::try_parse(key).is_ok(), "not-uuid", key = truncate_middle(key, MAX_QUOTE_LEN));
                Ok(())
            },
            Self::Ip => |key| {
                ensure!(key.parse::<IpAddr>().is_ok(), "not-ip", key = truncate_middle(key, MAX_QUOTE_LEN));
                Ok(())
            },
        };
        Hasher::new(format!("{name} of {}", <&str>::from(self)), move |key| self.visit_bytes(key, &hash))
            .with_key_validator(validate_key)
    }

    pub(crate) fn create_note(self) -> Option<SchemeNote> {
        self.is_integer().then(|| note!(HashedAsNumber, "hashed-as-number"))
    }

    /// Returns `count` seeded keys of a type that no key pattern can generate.
    pub(crate) fn generate_keys(self, count: usize) -> Option<Keys> {
        let generate_key: fn(u64) -> String = match self {
            Self::Uuid => |index| Uuid::from_u64_pair(splitmix64(1, index), splitmix64(2, index)).to_string(),
            Self::Ip => |index| Ipv4Addr::from_bits(splitmix64(1, index) as u32).to_string(),
            Self::Text | Self::Bigint | Self::Int => return None,
        };
        Some(Keys::Listed { list: (1..=count as u64).map(|index| Key::Text(generate_key(index).into())).collect() })
    }
}

/// Parses a key as an integer. The hasher's validator has already rejected any other key.
pub fn parse_integer<T: FromStr + Default>(key: &[u8]) -> T {
    str::from_utf8(key).ok().and_then(|text| text.parse().ok()).unwrap_or_default()
}
