//! What to apply to a real system to make a change.

use crate::Result;
use crate::import::config::{ConfigurationSource, rewrite_block};
use crate::placement::ValidatedScenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instructions {
    /// The text is commands to run, as opposed to a configuration block.
    pub is_script: bool,
    pub text: Result<String>,
}

/// Returns `None` if the scheme has neither commands nor a configuration, or if there is nothing to apply.
pub fn write_instructions(
    validated: &ValidatedScenario,
    scheme_index: usize,
    source: Option<&ConfigurationSource>,
) -> Option<Instructions> {
    let (timeline, context) = (&validated.timeline, validated.contexts(scheme_index).after);
    if let Some(text) = validated.schemes[scheme_index].explainer.write_commands(timeline, &context) {
        return text.as_ref().map_or(true, |text| !text.is_empty()).then_some(Instructions { is_script: true, text });
    }
    let nodes: Vec<_> = timeline.after.members.iter().map(|member| member.node.clone()).collect();
    let text = (timeline.before != timeline.after).then(|| rewrite_block(source, &context.choice, &nodes))??;
    Some(Instructions { is_script: false, text })
}
