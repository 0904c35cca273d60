//! Finds mappings in YAML or JSON, including a file that is embedded in another, as in a ConfigMap.

use super::block::{Block, Format, MAX_BLOCKS};
use super::builder::{ScenarioBuilder, truncate_quote};
use super::lines;
use crate::error;
use serde_json::Value;

/// Returns each mapping that satisfies `is_match`, with the key that holds it. Invalid YAML gives a rejected block.
pub fn find_mappings(
    text: &str,
    format: Format,
    is_match: fn(&Value) -> bool,
) -> Result<Vec<(String, Value)>, Box<Block>> {
    let documents = serde_saphyr::from_multiple::<Value>(&lines::blank_prompts(text)).map_err(|cause| {
        let line = cause.location().map_or(1, |location| location.line() as usize);
        let cause = truncate_quote(&cause.without_snippet().to_string());
        ScenarioBuilder::build_block(format, "", line, |_| {
            Err(error!("config-bad-yaml", line = line.to_string(), cause = cause))
        })
    })?;
    let (mut pending, mut mappings): (Vec<_>, _) =
        (documents.into_iter().map(|root| (String::new(), root)).collect(), Vec::new());
    while let Some((key, value)) = pending.pop().filter(|_| mappings.len() <= MAX_BLOCKS) {
        match value {
            _ if is_match(&value) => mappings.push((key, value)),
            Value::Object(fields) => pending.extend(fields),
            Value::Array(items) => pending.extend(items.into_iter().map(|item| (String::new(), item))),
            Value::String(embedded) if embedded.contains('\n') => {
                let root = serde_saphyr::from_str::<Value>(&embedded).ok().filter(|root| !root.is_string());
                pending.extend(root.map(|root| (String::new(), root)));
            }
            _ => {}
        }
    }
    Ok(mappings)
}

/// Returns a scalar as it is written, or an empty string.
pub fn format_scalar(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        _ => value.to_string(),
    }
}

/// Whether a line starts with `key`, as a YAML or JSON key.
pub fn has_key(content: &str, key: &str) -> bool {
    let rest = content.trim_start_matches(['-', ' ', '"', '\'']).strip_prefix(key);
    rest.is_some_and(|rest| rest.trim_start_matches(['"', '\'', ' ']).starts_with(':'))
}
