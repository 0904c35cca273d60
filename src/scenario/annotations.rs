//! The fields of a scenario that affect no result: the caption, and the view's selection.

use super::{LocalizedText, Magnifier, MagnifierRange, Name, Scenario, View, limits};
use crate::i18n::truncate_middle;
use crate::{InField, Result, error};

/// A change to these needs no new analysis.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    pub caption: Option<LocalizedText>,
    pub scheme: u32,
    pub key: Option<Name>,
    pub node: Option<Name>,
    pub magnifier: Option<Magnifier>,
}

impl Annotations {
    /// Replaces a fixed magnifier range with an automatic one.
    pub fn unpin_magnifier(self) -> Self {
        match self.magnifier {
            Some(Magnifier::Range(_)) => Self { magnifier: Some(Magnifier::Enabled(true)), ..self },
            _ => self,
        }
    }
}

impl Scenario {
    pub fn annotations(&self) -> Annotations {
        let View { scheme, key, node, magnifier, .. } = self.view.clone();
        Annotations { caption: self.caption.clone(), scheme, key, node, magnifier }
    }

    /// Omits a scheme or a node that this scenario lacks.
    pub fn with_annotations(self, Annotations { caption, scheme, key, node, magnifier }: Annotations) -> Self {
        let scheme = if (scheme as usize) < self.schemes.len() { scheme } else { 0 };
        let node = node.filter(|name| self.collect_names().contains(&name));
        Self { caption, view: View { scheme, key, node, magnifier, ..self.view }, ..self }
    }

    pub fn validate_annotations(&self) -> Result<()> {
        let View { scheme, key, node, magnifier, .. } = &self.view;
        limits::TEXT_BYTES.check(self.caption.as_ref().map_or(0, LocalizedText::get_max_len)).in_field("caption")?;
        limits::TEXT_BYTES.check(key.as_ref().map_or(0, |key| key.len() as u64)).in_field("view.key")?;
        let max = self.schemes.len().saturating_sub(1);
        if *scheme as usize > max {
            return Err(error!("out-of-range", min = 0_u32, max = max, found = scheme).in_field("view.scheme"));
        }
        if let Some(name) = node.as_ref().filter(|name| !self.collect_names().contains(name)) {
            return Err(error!("no-such-node", name = truncate_middle(name, 40)).in_field("view.node"));
        }
        if let Some(Magnifier::Range(MagnifierRange { first, last })) = magnifier {
            first.validate(self.scale).in_field("view.magnifier.first")?;
            last.validate(self.scale).in_field("view.magnifier.last")?;
        }
        Ok(())
    }
}
