//! The values that a caption or a slide needs beyond its figure.

use super::goal::{WorstFailure, find_worst_failure};
use super::placeholders::{Evaluator, Placeholder};
use crate::Result;
use crate::analysis::{Analyzer, TaskContext};
use crate::figure::Figure;
use crate::i18n::Locale;
use crate::placement::ValidatedScenario;
use crate::scenario::LocalizedText;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VariableQuery {
    /// Without their braces.
    pub placeholders: BTreeSet<String>,
    /// Requests the worst failure under the scheme at this index.
    pub failure_scheme_index: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Variables {
    /// It lacks the placeholders that have no value.
    pub values: BTreeMap<String, String>,
    pub worst_failure: Option<WorstFailure>,
}

impl VariableQuery {
    pub fn new<'a>(texts: impl IntoIterator<Item = &'a LocalizedText>) -> Self {
        let templates = texts.into_iter().flat_map(|text| Locale::ALL.map(|locale| text.get(locale)));
        let pieces = templates.flat_map(|template| template.split('{').skip(1));
        let placeholders = pieces.filter_map(|piece| Some(piece.split_once('}')?.0.to_owned())).collect();
        Self { placeholders, failure_scheme_index: None }
    }

    /// Excludes the analysis of `validated` itself.
    pub fn estimate_millis(&self, validated: &ValidatedScenario) -> u64 {
        let analysis_millis = validated.estimate_millis();
        let failure_count = self.failure_scheme_index.map_or(0, |_| validated.timeline.after.members.len() as u64);
        let placeholders = self.placeholders.iter().filter_map(|text| Placeholder::parse(text));
        placeholders
            .map(|placeholder| placeholder.estimate_millis(&validated.timeline, analysis_millis))
            .fold(failure_count * (analysis_millis + 1), u64::saturating_add)
    }

    pub async fn evaluate(&self, figure: &Figure, task: &TaskContext) -> Result<Variables> {
        let (analyzer, mut variables) = (Analyzer::default(), Variables::default());
        let evaluator = Evaluator { figure, analyzer: &analyzer, task };
        for text in &self.placeholders {
            if let Some(placeholder) = Placeholder::parse(text)
                && let Some(value) = evaluator.format(placeholder).await
            {
                variables.values.insert(text.clone(), value);
            }
        }
        if let Some(scheme_index) = self.failure_scheme_index {
            variables.worst_failure = find_worst_failure(figure.timeline(), scheme_index, &analyzer, task).await?;
        }
        Ok(variables)
    }
}

/// Replaces each placeholder that has a value, and keeps the others. Values are never read as templates. While
/// `variables` is pending, every placeholder is an ellipsis.
pub fn fill_template(template: &str, variables: Option<&Variables>) -> String {
    let get_value =
        |name: &str| variables.map_or(Some("…"), |variables| variables.values.get(name).map(String::as_str));
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(placeholder, rest)| Some((get_value(placeholder)?, rest))) {
            Some((value, rest)) => text.extend([value, rest]),
            None => text.extend(["{", piece]),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fill_template_keeps_unknown_placeholders() {
        let variables = Variables { values: [("a".into(), "{a}".into())].into(), worst_failure: None };
        assert_eq!(fill_template("x{a}{node}#{", Some(&variables)), "x{a}{node}#{");
        assert_eq!(fill_template("x{a}", None), "x…");
    }
}
