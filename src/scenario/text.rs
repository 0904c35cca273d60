use super::Name;
use crate::i18n::Locale;
use serde::{Deserialize, Serialize};

/// An author's text: one string, or strings by language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum LocalizedText {
    Same(Name),
    Translated(Translations),
}

/// An empty translation falls back to the other language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Translations {
    #[serde(default)]
    pub en: Name,
    #[serde(rename = "zh-CN", alias = "zh", default)]
    pub zh: Name,
}

impl LocalizedText {
    pub fn get(&self, locale: Locale) -> &str {
        match (self, locale) {
            (Self::Same(text), _) => text,
            (Self::Translated(Translations { en, zh }), Locale::En) if en.is_empty() => zh,
            (Self::Translated(Translations { zh, .. }), Locale::Zh) if !zh.is_empty() => zh,
            (Self::Translated(Translations { en, .. }), _) => en,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.get(Locale::En).is_empty()
    }

    /// The length of the longest translation, in bytes.
    pub fn get_max_len(&self) -> u64 {
        Locale::ALL.map(|locale| self.get(locale).len() as u64).into_iter().fold(0, u64::max)
    }
}

impl Default for LocalizedText {
    fn default() -> Self {
        Self::from("")
    }
}

impl From<&str> for LocalizedText {
    fn from(text: &str) -> Self {
        Self::Same(text.into())
    }
}
