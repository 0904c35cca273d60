//! A simulation's results, second by second.

use crate::Scenario;
use crate::analysis::migration::{BYTE_ORDER_MARK, Cell, FileType, TableWriter};
use crate::scenario::Name;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// One second under one scheme. `requests` is `hits + misses + unserved`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SecondCounts {
    /// State n follows n steps.
    pub state: u32,
    pub requests: u32,
    pub hits: u32,
    /// The requests that the database served.
    pub misses: u32,
    /// The requests beyond the database's capacity, and those with no live owner.
    pub unserved: u32,
}

impl SecondCounts {
    pub fn hit_rate(self) -> f64 {
        f64::from(self.hits) / f64::from(self.requests.max(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Hit,
    Miss,
    /// A miss beyond the database's capacity.
    Rejected,
    NoOwner,
}

/// One node, or several where they are too many to draw.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeGroup {
    /// Of its first member.
    pub name: Name,
    pub member_count: u32,
    pub live_count: u32,
    pub requests: u32,
    pub hits: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SchemeSecond {
    pub counts: SecondCounts,
    /// The part of `counts.unserved` that the database rejected.
    pub rejected: u32,
    /// The nodes that fail at the end of this second, because they were overloaded.
    pub overloaded_count: u32,
    pub groups: Vec<NodeGroup>,
    /// Evenly spaced requests, each with its index in `groups`.
    pub sample: Vec<(u8, Outcome)>,
}

impl SchemeSecond {
    /// The requests that reach the database.
    pub fn database_load(&self) -> u32 {
        self.counts.misses + self.rejected
    }
}

/// In the scenario's order of schemes.
pub type TrafficSecond = Rc<[SchemeSecond]>;

/// The seconds that have been simulated so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrafficRun {
    pub seconds: Vec<TrafficSecond>,
}

impl TrafficRun {
    pub fn iter_scheme(&self, scheme_index: usize) -> impl ExactSizeIterator<Item = &SchemeSecond> + Clone {
        self.seconds.iter().map(move |second| &second[scheme_index])
    }

    /// One row per scheme and second. `titles` has one entry per scheme.
    pub fn to_csv(&self, titles: &[String]) -> Vec<u8> {
        let columns = ["scheme", "second", "state", "requests", "hits", "misses", "unserved"].map(|name| (name, true));
        let mut csv = Vec::new();
        let mut sink = |chunk: &[u8]| csv.extend_from_slice(chunk);
        let mut writer = TableWriter::new(FileType::Csv, &columns, &mut sink);
        for (scheme_index, title) in titles.iter().enumerate() {
            for (index, second) in (0..).zip(self.iter_scheme(scheme_index)) {
                let SecondCounts { state, requests, hits, misses, unserved } = second.counts;
                let numbers =
                    [index, state, requests, hits, misses, unserved].map(|number| Cell::Integer(number.into()));
                writer.write_row(&[&[Cell::Text(Some(title))], &numbers[..]].concat());
            }
        }
        let byte_order_mark = if writer.finish().needs_bom { BYTE_ORDER_MARK } else { "" };
        [byte_order_mark.as_bytes(), &csv].concat()
    }
}

/// What `simulate` returns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TrafficReport {
    /// In the scenario's order.
    pub schemes: Vec<SchemeTraffic>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SchemeTraffic {
    /// The scheme's kind.
    pub scheme: String,
    pub seconds: Vec<SecondCounts>,
}

impl TrafficReport {
    pub fn new(scenario: &Scenario, run: &TrafficRun) -> Self {
        let schemes = scenario.schemes.iter().enumerate().map(|(index, choice)| SchemeTraffic {
            scheme: choice.kind.to_string(),
            seconds: run.iter_scheme(index).map(|second| second.counts).collect(),
        });
        Self { schemes: schemes.collect() }
    }
}
