//! The supported locales and their Fluent bundles.

use super::argument::{Argument, group_thousands};
use fluent_bundle::{FluentArgs, FluentValue};
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use rust_embed::RustEmbed;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

#[derive(RustEmbed)]
#[folder = "src/i18n/locales"]
struct LocaleFiles;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Locale {
    #[default]
    En,
    Zh,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// Parses a language tag. Any Chinese tag maps to Simplified Chinese, and every other tag to English.
    pub fn from_tag(tag: &str) -> Self {
        if tag.get(..2).is_some_and(|prefix| prefix.eq_ignore_ascii_case("zh")) { Self::Zh } else { Self::En }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh-CN",
        }
    }

    /// Joins complete sentences. Chinese has no space between them.
    pub fn join_sentences(self, sentences: &[String]) -> String {
        sentences.join(match self {
            Self::En => " ",
            Self::Zh => "",
        })
    }

    /// Use [`t!`](crate::t) instead, which checks `id` and the argument names.
    #[doc(hidden)]
    pub fn format_message(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        static LOADERS: [OnceLock<FluentLanguageLoader>; Locale::ALL.len()] = [const { OnceLock::new() }; _];
        let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, value.to_fluent())).collect();
        LOADERS[self as usize].get_or_init(|| self.load_messages()).get_args_fluent(id, Some(&arguments))
    }

    fn load_messages(self) -> FluentLanguageLoader {
        // Each locale is its own fallback, so that its file is parsed only once.
        let loader = FluentLanguageLoader::new("ringscope", self.tag().parse().expect("the tag is valid"));
        loader.load_fallback_language(&LocaleFiles).expect("every locale has an embedded file");
        loader.with_bundles_mut(|bundle| {
            // Both locales are left-to-right, and isolation marks would end up in reports and exports.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(group_thousands(number.value as u64)),
                _ => None,
            }));
        });
        loader
    }
}

/// Formats a message for a locale: `t!(locale, "no-such-node", name = node.name)`.
///
/// The id and the argument names are checked at compile time. The arguments are borrowed.
#[macro_export]
macro_rules! t {
    ($locale:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Locale::format_message(
            $locale,
            $crate::checked_message_id!($id $(, $name)*),
            &[$((stringify!($name), &&$value)),*],
        )
    };
}

/// Evaluates to `$id`. `fl!` only checks it here: calling its expansion would build a `HashMap` at every call site.
#[doc(hidden)]
#[macro_export]
macro_rules! checked_message_id {
    ($id:literal $(, $name:ident)*) => {{
        const _: fn(&::i18n_embed::fluent::FluentLanguageLoader) -> String =
            |loader| ::i18n_embed_fl::fl!(loader, $id $(, $name = "")*);
        $id
    }};
}
