use super::weight_unit::WeightUnit;
use crate::analysis::migration::{Instructions, Migration, Volume};
use crate::analysis::{Measure, SchemeAnalysis};
use crate::figure::Figure;
use crate::i18n::number::{format_bytes, format_decimal, format_percent};
use crate::t;
use std::rc::Rc;

/// A figure of a whole change, with its migrations.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub figure: Figure,
    /// One per scheme, or none while they are pending.
    pub migrations: Rc<[Migration]>,
    /// The scheme that is described in detail.
    pub scheme_index: usize,
    pub unit: Option<WeightUnit>,
    pub megabytes_per_second: f64,
}

impl Plan {
    pub(super) fn scheme(&self) -> &SchemeAnalysis {
        &self.figure.analysis.schemes[self.scheme_index]
    }

    pub fn migration(&self) -> Option<&Migration> {
        self.migrations.get(self.scheme_index)
    }

    pub fn instructions(&self) -> Option<&Instructions> {
        self.migration()?.instructions.as_ref()
    }

    /// Whether the plan counts the user's keys, as opposed to shares of the hash space.
    pub fn has_keys(&self) -> bool {
        self.figure.analysis.measure != Measure::HashSpace
    }

    /// The bytes to copy, if the keys or the nodes have real sizes.
    pub fn get_bytes(&self, scheme_index: usize) -> Option<Volume> {
        let migration = self.migrations.get(scheme_index)?;
        if self.unit == Some(WeightUnit::Bytes) { Some(migration.weight) } else { migration.stored_bytes }
    }

    pub(super) fn format_moved_share(&self, scheme_index: usize) -> String {
        let (analysis, scheme) = (&self.figure.analysis, &self.figure.analysis.schemes[scheme_index]);
        match self.has_keys() {
            true => format_percent(f64::from(scheme.moved_keys) / f64::from(analysis.key_count.max(1))),
            false => self.figure.format_moved(scheme_index),
        }
    }

    pub fn summarize(&self) -> String {
        let (locale, scheme) = (self.figure.locale, self.scheme());
        let (title, share) =
            (self.figure.format_scheme_title(self.scheme_index), self.format_moved_share(self.scheme_index));
        let is_replicated = scheme.replicas_moved.map_or("no", |_| "yes");
        let mut sentences = vec![match self.has_keys() {
            true => t!(
                locale,
                "plan-summary-keys",
                title = title,
                moved = scheme.moved_keys,
                total = self.figure.analysis.key_count,
                share = share,
                replicated = is_replicated
            ),
            false => t!(locale, "plan-summary-share", title = title, share = share, replicated = is_replicated),
        }];
        if let Some(unit @ WeightUnit::Traffic(_)) = self.unit {
            sentences.push(t!(locale, "plan-summary-traffic", share = unit.format(scheme.moved_weight)));
        }
        sentences.extend(
            scheme.replicas_moved.map(|share| t!(locale, "plan-summary-replicas", share = format_percent(share))),
        );
        sentences.extend(
            self.get_bytes(self.scheme_index)
                .map(|bytes| t!(locale, "plan-summary-bytes", bytes = format_bytes(bytes.total))),
        );
        locale.join_sentences(&sentences)
    }

    pub fn list_assumptions(&self) -> Vec<String> {
        let locale = self.figure.locale;
        let mut assumptions: Vec<_> =
            self.scheme().notes.iter().map(|note| note.message.get(locale).to_owned()).collect();
        assumptions.extend((!self.has_keys()).then(|| t!(locale, "plan-assumes-uniform")));
        assumptions.extend(self.scheme().replicas_moved.map(|_| t!(locale, "ui-keys-replicated")));
        if self.get_bytes(self.scheme_index).is_some() {
            assumptions.extend((self.unit != Some(WeightUnit::Bytes)).then(|| t!(locale, "plan-assumes-load")));
            assumptions.push(t!(locale, "plan-assumes-rate", rate = format_decimal(self.megabytes_per_second, 3)));
        }
        assumptions
    }

    /// Says how to use the instructions.
    pub fn describe_instructions(&self, instructions: &Instructions) -> String {
        let locale = self.figure.locale;
        match &instructions.text {
            Err(error) => t!(locale, "plan-apply-failed", reason = error.message().get(locale)),
            Ok(_) if instructions.is_script => t!(locale, "plan-apply-script"),
            Ok(_) => t!(locale, "plan-apply-block"),
        }
    }
}
