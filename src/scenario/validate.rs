//! Validation of individual values, independent of the cluster state.

use super::{Key, Keys, Node, Number, Scale, Scenario, SchemeChoice, Settings, limits};
use crate::i18n::truncate_middle;
use crate::{InField, Result, ensure, error};
use rustc_hash::FxHashMap;

const MAX_CLUSTERS: u32 = 10_000;
const MAX_NODE_BYTES: u64 = 1 << 60;
const MAX_ZIPF_EXPONENT: f64 = 10.0;

/// Validates everything except the nodes and the steps' contents.
pub fn validate_document(scenario: &Scenario) -> Result<()> {
    limits::NODES.check(scenario.nodes.len() as u64).in_field("nodes")?;
    limits::STEPS.check(scenario.steps.len() as u64).in_field("steps")?;
    limits::SCHEMES.check(scenario.schemes.len() as u64).in_field("schemes")?;
    if scenario.schemes.is_empty() {
        return Err(error!("no-schemes").in_field("schemes"));
    }
    for (index, choice) in scenario.schemes.iter().enumerate() {
        validate_scheme_choice(choice).map_err(|error| error.in_item(index).in_field("schemes"))?;
    }
    validate_settings(&scenario.settings)?;
    validate_capacity(scenario.capacity)?;
    scenario.simulation.map_or(Ok(()), |settings| settings.validate()).in_field("simulation")?;
    validate_keys(&scenario.keys, scenario.scale).in_field("keys")?;
    let (from, to) = scenario.compared_states();
    let validate_state_index = |number: usize, field: &str| match scenario.steps.len() {
        last if number > last => Err(error!("no-such-state", state = number, last = last).in_field(field)),
        _ => Ok(()),
    };
    validate_state_index(to, "view.to")?;
    validate_state_index(from, "view.from")
}

fn validate_scheme_choice(choice: &SchemeChoice) -> Result<()> {
    limits::VNODES.check(choice.vnodes.unwrap_or(0).into()).in_field("vnodes")?;
    choice.title.as_deref().map_or(Ok(()), validate_name).in_field("title")
}

pub fn validate_settings(settings: &Settings) -> Result<()> {
    limits::VNODES.check(settings.vnodes.into()).in_field("vnodes")?;
    validate_template(&settings.label, &["{node}", "{i}"]).in_field("label")?;
    validate_positive(settings.replicas).in_field("replicas")
}

pub fn validate_node(node: &Node, scale: Scale, allows_zero_weight: bool) -> Result<()> {
    validate_name(&node.name).in_field("name")?;
    if node.count.is_some() {
        return Err(error!("count-in-step").in_field("count"));
    }
    if !allows_zero_weight {
        validate_positive(node.weight).in_field("weight")?;
    }
    for (index, position) in node.at.iter().enumerate() {
        scale.validate(position.0).map_err(|error| error.in_item(index).in_field("at"))?;
    }
    let Node { zone, datacenter, alias, address, redis_id, .. } = node;
    for (field, text) in
        [("zone", zone), ("datacenter", datacenter), ("alias", alias), ("address", address), ("redisId", redis_id)]
    {
        text.as_deref().map_or(Ok(()), validate_name).in_field(field)?;
    }
    if let Some(Number(bytes)) = node.bytes.filter(|bytes| !(0.0..=MAX_NODE_BYTES as f64).contains(&bytes.0)) {
        return Err(
            error!("out-of-range", min = 0_u32, max = MAX_NODE_BYTES, found = bytes.to_string()).in_field("bytes")
        );
    }
    validate_capacity(node.capacity)
}

fn validate_name(name: &str) -> Result<()> {
    ensure!(!name.is_empty(), "empty-name");
    limits::NAME_BYTES.check(name.len() as u64)
}

fn validate_positive(number: u32) -> Result<()> {
    ensure!(number >= 1, "expected-positive", found = number);
    Ok(())
}

fn validate_template(text: &str, placeholders: &[&str]) -> Result<()> {
    limits::TEMPLATE_BYTES.check(text.len() as u64)?;
    for placeholder in placeholders {
        ensure!(
            text.contains(placeholder),
            "missing-placeholder",
            placeholder = placeholder,
            template = truncate_middle(text, 40)
        );
    }
    Ok(())
}

fn validate_capacity(capacity: Option<Number>) -> Result<()> {
    match capacity {
        Some(Number(share)) if !(share > 0.0 && share <= 1.0) => {
            Err(error!("bad-capacity", found = share.to_string()).in_field("capacity"))
        }
        _ => Ok(()),
    }
}

fn validate_keys(keys: &Keys, scale: Scale) -> Result<()> {
    match keys {
        Keys::Generated { pattern, count, clusters, zipf, .. } => {
            validate_template(pattern, &["{i}"]).in_field("pattern")?;
            limits::GENERATED_KEYS.check((*count).into()).in_field("count")?;
            if *clusters > MAX_CLUSTERS {
                return Err(
                    error!("out-of-range", min = 0_u32, max = MAX_CLUSTERS, found = clusters).in_field("clusters")
                );
            }
            if !(0.0..=MAX_ZIPF_EXPONENT).contains(&zipf.0) {
                return Err(error!(
                    "out-of-range",
                    min = 0_u32,
                    max = MAX_ZIPF_EXPONENT as u32,
                    found = zipf.0.to_string()
                )
                .in_field("zipf"));
            }
            Ok(())
        }

        Keys::Listed { list } => validate_explicit_hashes(list, scale).in_field("list"),
        Keys::Private { private } => limits::FILE_KEYS.check(private.count.into()).in_field("private.count"),
    }
}

/// A key name must have a single hash, so that lookups and counts agree.
fn validate_explicit_hashes(list: &[Key], scale: Scale) -> Result<()> {
    if list.iter().all(|key| key.explicit_hash().is_none()) {
        return Ok(());
    }
    let mut seen = FxHashMap::default();
    for (index, key) in list.iter().enumerate() {
        let hash = key.explicit_hash();
        hash.map_or(Ok(()), |hash| scale.validate(hash.into()))
            .map_err(|error| error.in_field("hash").in_item(index))?;
        if seen.insert(key.name(), hash).is_some_and(|earlier| earlier != hash) {
            return Err(error!("conflicting-hashes", key = key.name()).in_item(index));
        }
    }
    Ok(())
}
