use super::Name;
use super::serde_helpers::{is_default, is_one};
use crate::i18n::Locale;
use crate::t;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The direction of the search from a key's position to its owner.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    #[default]
    Clockwise,
    Anticlockwise,
}

impl Direction {
    pub fn localize(self, locale: Locale) -> String {
        match self {
            Self::Clockwise => t!(locale, "clockwise"),
            Self::Anticlockwise => t!(locale, "anticlockwise"),
        }
    }
}

/// The hash function from a string to a position.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum HashName {
    #[default]
    Xxh3,
    Xxh32,
    Xxh64,
    Murmur3,
    Crc32,
    Md5,
    Fnv1a,
    Java,
}

const DEFAULT_LABEL: &str = "{node}#{i}";

/// The ring's settings in one state.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Settings {
    /// Points per unit of weight; 0 turns virtual nodes off.
    #[serde(skip_serializing_if = "is_default")]
    pub vnodes: u32,
    /// The text hashed for a virtual node. It holds both `{node}` and `{i}`.
    #[serde(skip_serializing_if = "is_default_label")]
    pub label: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub hash: HashName,
    #[serde(skip_serializing_if = "is_default")]
    pub direction: Direction,
    /// Replicas of each key.
    #[serde(skip_serializing_if = "is_one")]
    pub replicas: u32,
}

fn is_default_label(label: &Name) -> bool {
    **label == *DEFAULT_LABEL
}

impl Default for Settings {
    fn default() -> Self {
        let (hash, direction) = Default::default();
        Self { vnodes: 0, label: DEFAULT_LABEL.into(), hash, direction, replicas: 1 }
    }
}

/// New values for some of the settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SettingsChange {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vnodes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<HashName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replicas: Option<u32>,
}

impl Settings {
    pub fn apply(&mut self, change: &SettingsChange) {
        self.vnodes = change.vnodes.unwrap_or(self.vnodes);
        self.label = change.label.as_ref().unwrap_or(&self.label).clone();
        self.hash = change.hash.unwrap_or(self.hash);
        self.direction = change.direction.unwrap_or(self.direction);
        self.replicas = change.replicas.unwrap_or(self.replicas);
    }
}
