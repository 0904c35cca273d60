use super::{Argument, Locale};
use serde::{Deserialize, Serialize};

/// A message formatted for every locale, created with [`msg!`](crate::msg). Creating one allocates several
/// strings, so avoid it in per-key loops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    id: String,
    texts: [String; Locale::ALL.len()],
}

impl Message {
    /// Use [`msg!`](crate::msg) instead, which checks `id` and the argument names.
    #[doc(hidden)]
    pub fn new(id: &str, arguments: &[(&str, &dyn Argument)]) -> Self {
        Self { id: id.to_owned(), texts: Locale::ALL.map(|locale| locale.format_message(id, arguments)) }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn get(&self, locale: Locale) -> &str {
        &self.texts[locale as usize]
    }
}

/// Creates a [`Message`]: `msg!("no-such-node", name = node.name)`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Message::new(
            $crate::checked_message_id!($id $(, $name)*),
            &[$((stringify!($name), &&$value)),*],
        )
    };
}
