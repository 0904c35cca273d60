//! The result of parsing one section of a configuration.

use super::question::Question;
use crate::Result;
use crate::i18n::Message;
use crate::scenario::{Scenario, SchemeChoice};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use strum::VariantArray;

/// The format of the pasted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Names,
    Nginx,
    Haproxy,
    Memcached,
    Twemproxy,
    Envoy,
    Cassandra,
    Redis,
}

impl Format {
    /// The kind of the scheme that the format describes.
    pub fn scheme_kind(self) -> &'static str {
        match self {
            Self::Names => "ring",
            Self::Nginx => "nginx",
            Self::Haproxy => "haproxy",
            Self::Memcached => "ketama",
            Self::Twemproxy => "twemproxy",
            Self::Envoy => "envoy-ring",
            Self::Cassandra => "cassandra",
            Self::Redis => "redis-cluster",
        }
    }

    /// Returns the name of an option that the text determines, and that differs between two entries.
    pub fn find_different_option(self, a: &SchemeChoice, b: &SchemeChoice) -> Option<&'static str> {
        let names: &[_] = match self {
            Self::Haproxy => &["keyType", "ignoreQuery", "depth", "len"],
            Self::Twemproxy => &["hash", "distribution", "hashTag", "autoEjectHosts"],
            Self::Envoy => &["minRingSize", "maxRingSize", "size"],
            Self::Names | Self::Nginx | Self::Memcached | Self::Cassandra | Self::Redis => &[],
        };
        names.iter().copied().find(|&name| a.options.get(name) != b.options.get(name))
    }
}

/// One set of nodes found in the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub format: Format,
    /// The name of the upstream, backend, pool, cluster or datacenter, or empty.
    pub name: String,
    /// Where the block starts, from 1.
    pub line: usize,
    /// An error here leaves the other blocks usable.
    pub scenario: Result<Scenario>,
    /// Assumptions made and input skipped.
    pub warnings: Vec<Message>,
    /// The settings that the text does not determine. `scenario` has the answers that `warnings` state.
    pub questions: Vec<Question>,
    pub(super) layout: BlockLayout,
}

/// Where a block and its servers are in the normalized text, for a format that can be rewritten.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlockLayout {
    pub span: Range<usize>,
    /// Indexed like the scenario's nodes.
    pub servers: Vec<ServerEntry>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServerEntry {
    pub span: Range<usize>,
    /// The settings that the node's fields do not hold, as written.
    pub settings: Vec<String>,
    /// The entry is a `server-template`, which expands to several servers.
    pub is_template: bool,
}

/// Each block may be as large as a scenario, so their number is bounded too.
pub const MAX_BLOCKS: usize = 500;
