//! Deserializes a [`Scenario`].
//!
//! Serde's `flatten` and `untagged` buffer their input, which loses an error's path and cause. Types that serialize
//! with those attributes are therefore read through flat structs here, and through visitors in `unions.rs`.

use super::deserializer::{ONE_CHANGE, deserialize_value};
use super::document::VERSION;
use super::{
    Change, Direction, Edit, HashName, Key, Keys, LocalizedText, Name, Node, Number, OneOrMore, Private, Scale,
    Scenario, SchemeChoice, SettingsChange, Simulation, Step, View, increment_name, limits, parse_json,
    parse_json_bytes,
};
use crate::{InField, Result, error};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use std::rc::Rc;

impl Scenario {
    /// The playground's initial scenario.
    pub fn opening() -> Self {
        Self::from_json(include_str!("opening.json")).expect("opening.json is valid")
    }

    /// Parses a UTF-8 scenario file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_value(&parse_json_bytes(bytes)?)
    }

    /// Checks only the document's structure. [`Timeline::new`](super::Timeline::new) validates its values and steps.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_value(&parse_json(text)?)
    }

    pub fn from_value(value: &Value) -> Result<Self> {
        validate_version(value, VERSION)?;
        deserialize_value::<ScenarioFields>(value)?.try_into()
    }
}

/// A newer document may have unknown fields, so its version is checked first.
pub fn validate_version(document: &Value, supported: u32) -> Result<()> {
    let error = match deserialize_value::<VersionField>(document)?.version {
        Some(version) if version > supported => error!("newer-version", version = version, supported = supported),
        Some(version) if version < supported => error!("no-such-version", version = version, supported = supported),
        _ => return Ok(()),
    };
    Err(error.in_field("version"))
}

/// Replaces each node that has a `count` by that many.
fn expand_nodes(nodes: Vec<Rc<Node>>) -> Result<Vec<Rc<Node>>> {
    if nodes.iter().all(|node| node.count.is_none()) {
        return Ok(nodes);
    }
    limits::NODES.check(nodes.iter().map(|node| u64::from(node.count.unwrap_or(1))).sum())?;
    let mut expanded = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        limits::NAME_BYTES.check(node.name.len() as u64).map_err(|error| error.in_field("name").in_item(index))?;
        if node.count.is_some() && node.at.len() + node.tokens.len() + node.slots.len() + node.shards.len() > 0 {
            return Err(error!("count-with-positions").in_field("count").in_item(index));
        }
        let names = std::iter::successors(Some(node.name.clone()), |name| Some(increment_name(name).into()));
        let numbered_nodes = names.map(|name| Rc::new(Node { name, count: None, ..(**node).clone() }));
        expanded.extend(numbered_nodes.take(node.count.unwrap_or(1) as usize));
    }
    Ok(expanded)
}

#[derive(Deserialize)]
struct VersionField {
    version: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct ScenarioFields {
    version: Option<u32>,
    #[serde(default)]
    scale: Scale,
    nodes: Vec<Rc<Node>>,
    vnodes: Option<u32>,
    label: Option<Name>,
    hash: Option<HashName>,
    direction: Option<Direction>,
    replicas: Option<u32>,
    #[serde(default)]
    distinct_zones: bool,
    capacity: Option<Number>,
    #[serde(default)]
    keys: KeysFields,
    schemes: Option<Vec<SchemeChoice>>,
    #[serde(default)]
    steps: Vec<Rc<Step>>,
    #[serde(default)]
    view: View,
    simulation: Option<Simulation>,
    caption: Option<LocalizedText>,
    #[serde(default)]
    private: bool,
}

impl TryFrom<ScenarioFields> for Scenario {
    type Error = crate::Error;

    fn try_from(fields: ScenarioFields) -> Result<Self> {
        let ScenarioFields { vnodes, label, hash, direction, replicas, .. } = fields;
        let Self { mut settings, schemes: default_schemes, .. } = Self::default();
        settings.apply(&SettingsChange { vnodes, label, hash, direction, replicas });
        let scenario = Self {
            version: fields.version.unwrap_or(VERSION),
            scale: fields.scale,
            nodes: expand_nodes(fields.nodes).in_field("nodes")?,
            settings,
            distinct_zones: fields.distinct_zones,
            capacity: fields.capacity,
            keys: fields.keys.try_into().in_field("keys")?,
            schemes: fields.schemes.unwrap_or(default_schemes),
            steps: fields.steps,
            view: fields.view,
            simulation: fields.simulation,
            caption: fields.caption,
            private: fields.private,
        };
        scenario.validate_annotations().map(|()| scenario)
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeysFields {
    pattern: Option<Name>,
    count: Option<u32>,
    clusters: Option<u32>,
    zipf: Option<Number>,
    seed: Option<u32>,
    list: Option<Rc<[Key]>>,
    private: Option<PrivateFields>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PrivateFields {
    count: u32,
}

impl TryFrom<KeysFields> for Keys {
    type Error = crate::Error;

    fn try_from(fields: KeysFields) -> Result<Self> {
        let KeysFields { pattern, count, clusters, zipf, seed, list, private } = fields;
        let presence = [
            ("pattern", pattern.is_some()),
            ("count", count.is_some()),
            ("clusters", clusters.is_some()),
            ("zipf", zipf.is_some()),
            ("seed", seed.is_some()),
            ("private", private.is_some()),
        ];
        let ensure_only =
            |allowed: &str| match presence.iter().find(|&&(field, is_present)| is_present && field != allowed) {
                Some((field, _)) => Err(error!("unknown-field", allowed = allowed).in_field(field)),
                None => Ok(()),
            };
        match (list, private) {
            (Some(list), _) => ensure_only("list").map(|()| Self::Listed { list }),
            (None, Some(PrivateFields { count })) => {
                ensure_only("private").map(|()| Self::Private { private: Private { count } })
            }
            (None, None) => Ok(Self::Generated {
                pattern: pattern.unwrap_or_else(|| Self::PATTERN.into()),
                count: count.unwrap_or(Self::COUNT),
                clusters: clusters.unwrap_or_default(),
                zipf: zipf.unwrap_or_default(),
                seed: seed.unwrap_or_default(),
            }),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChangeFields {
    add: Option<OneOrMore<Rc<Node>>>,
    remove: Option<OneOrMore<Name>>,
    edit: Option<Edit>,
    set: Option<SettingsChange>,
    fail: Option<OneOrMore<Name>>,
    recover: Option<OneOrMore<Name>>,
    order: Option<Vec<Name>>,
    rebalance: Option<bool>,
}

impl<'de> Deserialize<'de> for Change {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ChangeFields { add, remove, edit, set, fail, recover, order, rebalance } =
            ChangeFields::deserialize(deserializer)?;
        let fields = [
            add.map(Self::Add),
            remove.map(Self::Remove),
            edit.map(Self::Edit),
            set.map(Self::Set),
            fail.map(Self::Fail),
            recover.map(Self::Recover),
            order.map(Self::Order),
            rebalance.map(Self::Rebalance),
        ];
        let mut changes: Vec<_> = fields.into_iter().flatten().collect();
        match changes.len() {
            1 => Ok(changes.remove(0)),
            count => Err(de::Error::invalid_length(count, &ONE_CHANGE)),
        }
    }
}
