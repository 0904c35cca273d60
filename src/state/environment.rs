use super::route::{Controls, Overrides};
use crate::figure::Theme;
use crate::i18n::Locale;

/// How a figure is presented.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Environment {
    pub locale: Locale,
    pub theme: Theme,
    pub controls: Controls,
    /// The figure is the whole page and owns the URL. Otherwise it is embedded.
    pub is_standalone: bool,
}

impl Environment {
    pub fn has_full_controls(self) -> bool {
        self.controls == Controls::Full
    }

    pub(super) fn with_overrides(self, overrides: Overrides) -> Self {
        Self {
            locale: overrides.locale.unwrap_or(self.locale),
            theme: overrides.theme.unwrap_or(self.theme),
            controls: overrides.controls.unwrap_or(self.controls),
            ..self
        }
    }
}
