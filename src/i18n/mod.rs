//! Localized messages and number formatting, in English and Simplified Chinese.
//!
//! The messages are Fluent files under `locales/`. [`t!`](crate::t) formats one for a locale, and
//! [`msg!`](crate::msg) creates a [`Message`] for code that does not know the locale.

mod argument;
mod locale;
pub mod markup;
mod message;
pub mod number;
mod truncate;

pub use argument::Argument;
pub use locale::Locale;
pub use message::Message;
pub use truncate::{format_name, truncate_middle};
