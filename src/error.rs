//! The crate's error type: a localized message with a field path and a kind.

use crate::i18n::{Locale, Message};
use serde::{Deserialize, Serialize};
use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an operation failed, and which field of the input caused it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error(Box<ErrorDetails>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ErrorDetails {
    kind: ErrorKind,
    path: String,
    message: Message,
    hint: Option<Hint>,
}

/// What the user can change to resolve an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// The node with this name.
    Node(String),
    SchemeOption {
        name: String,
        value: String,
    },
}

/// The category of an [`Error`], from which a caller chooses how to recover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    #[default]
    InvalidInput,
    LimitExceeded,
    Cancelled,
    Io,
    WorkerFailed,
    /// A file's bytes are invalid in the selected encoding.
    Encoding,
    BinaryFile,
    /// A key file has no keys.
    EmptyFile,
    /// A key file has text that is not a list of keys.
    NotKeyList,
    UnclosedQuote,
    /// A cell has text after its closing quote.
    StrayQuote,
    /// A size such as `1.200`.
    AmbiguousSeparator,
    /// A size such as `8 kB`.
    AmbiguousUnit,
    /// A row of a key file that `skip_malformed_rows` would skip.
    MalformedRow,
}

impl Error {
    /// The path of the invalid field, such as `steps[0].remove`. Empty if the error concerns the entire input.
    pub fn path(&self) -> &str {
        &self.0.path
    }

    pub fn message(&self) -> &Message {
        &self.0.message
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.0.hint.as_ref()
    }

    pub fn with_hint(mut self, hint: Hint) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// The index of the scenario step that the path is in.
    pub fn step_index(&self) -> Option<usize> {
        self.path().strip_prefix("steps[")?.split_once(']')?.0.parse().ok()
    }

    /// Prepends `field` to the path.
    pub fn in_field(mut self, field: &str) -> Self {
        let separator = if self.0.path.is_empty() || self.0.path.starts_with('[') { "" } else { "." };
        self.0.path = [field, separator, &self.0.path].concat();
        self
    }

    /// Prepends `[index]` to the path.
    pub fn in_item(self, index: usize) -> Self {
        self.in_field(&format!("[{index}]"))
    }

    /// Formats the path and the message.
    pub fn localize(&self, locale: Locale) -> String {
        let message = self.message().get(locale);
        if self.path().is_empty() { message.to_owned() } else { format!("{}: {message}", self.path()) }
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self(Box::new(ErrorDetails { kind: ErrorKind::default(), path: String::new(), message, hint: None }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.localize(Locale::En))
    }
}

impl std::error::Error for Error {}

/// Applies [`Error::in_field`] to a result.
pub trait InField {
    fn in_field(self, field: &str) -> Self;
}

impl<T> InField for Result<T> {
    fn in_field(self, field: &str) -> Self {
        self.map_err(|error| error.in_field(field))
    }
}

/// Creates an [`Error`] from the arguments of [`msg!`](crate::msg).
#[macro_export]
macro_rules! error {
    ($($message:tt)*) => { $crate::Error::from($crate::msg!($($message)*)) };
}

/// Returns an [`Error`] unless the condition is true. The message's arguments are evaluated only on failure.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        match $condition {
            true => {}
            false => return Err($crate::error!($($message)*)),
        }
    };
}
