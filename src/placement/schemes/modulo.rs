//! Modulo hashing: the owner is the node at index (position mod N).

use crate::i18n::{Locale, Message};
use crate::placement::Capability::*;
use crate::placement::{
    CostEstimate, Explainer, ExplicitHashMode, Hasher, ListSuccessors, Partitioner, PlacedState, Placement, Scheme,
    SchemeContext, SchemeInfo,
};
use crate::scenario::BeforeAfter;
use crate::{Result, msg, t};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "modulo",
        options: &[],
        capabilities: &[ScenarioHash, Replicas],
        lookup: "O(1)",
        title: |locale| t!(locale, "modulo-title"),
        name: |locale| t!(locale, "modulo-name"),
        capitalized_name: |locale| t!(locale, "modulo-capitalized-name"),
        description: |locale| t!(locale, "modulo-description"),
        space_label: |locale| t!(locale, "modulo-space"),
        nodes_label: |locale| t!(locale, "modulo-nodes"),
    },
    partitioner: &Modulo,
    replication: &ListSuccessors,
    explainer: &Modulo,
};

struct Modulo;

impl Partitioner for Modulo {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        Ok(CostEstimate { entries: context.state.members.len() as u64, entry_bytes: 4, build_nanos: 0, key_nanos: 4 })
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        context.hasher(ExplicitHashMode::Raw)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        Ok(Placement::Residues { nodes: context.state.live_ids(), replica_count: 1 })
    }
}

impl Explainer for Modulo {
    /// Modulo is the default baseline beside a ring with fixed positions, where the note would be noise.
    fn reports_ignored_positions(&self) -> bool {
        false
    }

    fn format_formula(&self, locale: Locale, live_counts: BeforeAfter<usize>) -> Option<String> {
        let BeforeAfter { before, after } = live_counts;
        if after == 0 {
            None
        } else if before > 0 && before != after {
            Some(t!(locale, "modulo-change", before = before.to_string(), after = after.to_string()))
        } else {
            Some(t!(locale, "modulo-steady", modulus = after.to_string()))
        }
    }

    fn explain(&self, placed: &PlacedState, _: &str, position: u64) -> Vec<Message> {
        let live = placed.context.state.live();
        let nodes = live.clone().count() as u64;
        let index = position % nodes.max(1);
        let owner = live.clone().nth(index as usize).map_or("", |member| &member.node.name);
        vec![msg!("modulo-remainder", position = position, modulus = nodes, remainder = index, owner = owner)]
    }
}
