//! Facts that affect placement, but that a configuration does not hold.

use crate::i18n::{Locale, truncate_middle};
use crate::scenario::Scenario;
use crate::{Result, error, t};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::rc::Rc;

const MAX_REPLICATION_FACTOR: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Question {
    HaproxyVersion,
    /// Which slots of a `server-template` have an address.
    FilledSlots {
        prefix: String,
        first: u32,
        last: u32,
    },
    /// `inferred` is the sum of the Owns column, where that is an integer.
    ReplicationFactor {
        datacenter: String,
        inferred: Option<u32>,
    },
    ReplicationStrategy,
}

impl Question {
    pub fn localize(&self, locale: Locale) -> String {
        match self {
            Self::HaproxyVersion => t!(locale, "question-haproxy-version"),
            Self::FilledSlots { prefix, first, last } => {
                t!(
                    locale,
                    "question-filled-slots",
                    first = format!("{prefix}{first}"),
                    last = format!("{prefix}{last}")
                )
            }
            Self::ReplicationFactor { datacenter, .. } => {
                t!(locale, "question-replication-factor", datacenter = datacenter)
            }
            Self::ReplicationStrategy => t!(locale, "question-replication-strategy"),
        }
    }

    /// Returns each possible answer with its label. It is empty if the answer is typed.
    pub fn list_choices(&self, locale: Locale) -> Vec<(&'static str, String)> {
        match self {
            Self::HaproxyVersion => {
                vec![
                    ("standard", t!(locale, "answer-haproxy-standard")),
                    ("3.0-3.2.6", t!(locale, "answer-haproxy-remixed")),
                ]
            }
            Self::ReplicationStrategy => {
                ["NetworkTopologyStrategy", "SimpleStrategy"].map(|name| (name, name.to_owned())).into()
            }
            Self::FilledSlots { .. } | Self::ReplicationFactor { .. } => Vec::new(),
        }
    }

    /// The answer that the text suggests.
    pub fn suggest_answer(&self) -> Option<String> {
        match self {
            Self::ReplicationFactor { inferred, .. } => inferred.map(|factor| factor.to_string()),
            _ => None,
        }
    }

    /// Whether the answer describes the nodes, as opposed to the scheme.
    pub fn is_about_nodes(&self) -> bool {
        matches!(self, Self::FilledSlots { .. })
    }

    /// `scenario` is that of the question's block. A block's questions apply in order.
    pub fn apply(&self, answer: &str, scenario: &mut Scenario) -> Result<()> {
        let options = &mut scenario.schemes[0].options;
        match self {
            Self::HaproxyVersion if answer != "standard" => _ = options.insert("ring".to_owned(), answer.into()),
            Self::FilledSlots { prefix, first, last } => {
                let filled = parse_ranges(answer, *first..=*last)?;
                let slots: FxHashMap<_, _> = (*first..=*last).map(|slot| (format!("{prefix}{slot}"), slot)).collect();
                for node in &mut scenario.nodes {
                    if slots.get(&*node.name).is_some_and(|slot| !filled.iter().any(|range| range.contains(slot))) {
                        Rc::make_mut(node).failed = true;
                    }
                }
            }
            Self::ReplicationFactor { datacenter, .. } => match options.get_mut("replication") {
                Some(factors) => factors[datacenter] = parse_number(answer, 0..=MAX_REPLICATION_FACTOR)?.into(),
                None => scenario.settings.replicas = parse_number(answer, 1..=MAX_REPLICATION_FACTOR)?,
            },
            Self::ReplicationStrategy if answer == "SimpleStrategy" => {
                let factors = options.remove("replication").unwrap_or_default();
                let factors = factors.as_object().into_iter().flat_map(|factors| factors.values());
                scenario.settings.replicas = factors.filter_map(|factor| factor.as_u64()).sum::<u64>() as u32;
            }
            Self::HaproxyVersion | Self::ReplicationStrategy => {}
        }
        Ok(())
    }
}

fn parse_number(text: &str, allowed: RangeInclusive<u32>) -> Result<u32> {
    text.trim().parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
        error!("answer-bad-number", text = truncate_middle(text.trim(), 40), min = allowed.start(), max = allowed.end())
    })
}

/// Parses a list such as `1-3, 5`.
fn parse_ranges(text: &str, allowed: RangeInclusive<u32>) -> Result<Vec<RangeInclusive<u32>>> {
    let parse_range = |range: &str| {
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let first = parse_number(first, allowed.clone())?;
        Ok(first..=parse_number(last, first..=*allowed.end())?)
    };
    text.split([',', '，', '、']).filter(|range| !range.trim().is_empty()).map(parse_range).collect()
}
