//! libmemcached's ring under `MEMCACHED_BEHAVIOR_KETAMA_WEIGHTED`.

use super::ring::collect_collision_notes;
use crate::i18n::Message;
use crate::placement::Capability::*;
use crate::placement::common::address;
use crate::placement::common::continuum::{self, DEFAULT_PORT, sum_points};
use crate::placement::common::explanation::{create_ring_chain, explain_ring_lookup, truncate_key};
use crate::placement::common::shares::collect_rescaling_notes;
use crate::placement::diagram::Diagram;
use crate::placement::hash::md5_words;
use crate::placement::{
    Allowed, CostEstimate, DiagramInput, Explainer, Hasher, OwnerOnly, Partitioner, PlacedState, Placement, Point,
    Scheme, SchemeContext, SchemeInfo, SchemeNote, SchemeOption,
};
use crate::scenario::{ClusterState, Member, Node, SchemeChoice, Timeline};
use crate::{Result, ensure, msg, note, t};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "ketama",
        options: &[FAILED_SERVERS],
        capabilities: &[Weights, AnyRemoval, Circular, RealSystem],
        lookup: "O(log P)",
        title: |locale| t!(locale, "ketama-title"),
        name: |locale| t!(locale, "ketama-name"),
        capitalized_name: |locale| t!(locale, "ketama-name"),
        description: |locale| t!(locale, "ketama-description"),
        space_label: |locale| t!(locale, "ketama-space"),
        nodes_label: |locale| t!(locale, "ketama-nodes"),
    },
    partitioner: &Ketama,
    replication: &OwnerOnly,
    explainer: &Ketama,
};

const FAILED_SERVERS: SchemeOption = SchemeOption {
    name: "failedServers",
    label: |locale| t!(locale, "option-failed-servers"),
    allowed: Allowed::Enum(&["eject", "keep"]),
};

const MAX_KEY_LEN: usize = 250;

/// Debian's build of the library aborts when one more is added.
const MAX_VERIFIED_SERVERS: usize = 100;

struct Ketama;

/// The text that a server's digests are made from.
fn format_label(node: &Node) -> String {
    match address::split(&node.name) {
        _ if node.name.starts_with('/') => format!("{}:0", node.name),
        (host, None | Some(0 | DEFAULT_PORT)) => host.to_owned(),
        (host, Some(port)) => format!("{host}:{port}"),
    }
}

fn count_points<'a>(state: &'a ClusterState, choice: &SchemeChoice) -> Vec<(&'a Member, u32)> {
    let keeps_failed = FAILED_SERVERS.is(choice, "keep");
    continuum::count_points(state.members.iter().filter(|member| keeps_failed || !member.node.failed))
}

fn validate_key(key: &str) -> Result<()> {
    ensure!(
        (1..=MAX_KEY_LEN).contains(&key.len()),
        "ketama-key-length",
        key = truncate_key(key),
        length = key.len(),
        max = MAX_KEY_LEN
    );
    Ok(())
}

impl Partitioner for Ketama {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries = sum_points(&count_points(&context.state, &context.choice));
        Ok(CostEstimate { entries, entry_bytes: 8, build_nanos: entries * 85, key_nanos: 180 })
    }

    fn hasher(&self, _: &SchemeContext) -> Hasher {
        Hasher::new("ketama", |key| md5_words(key)[0].into()).with_key_validator(validate_key)
    }

    fn prepare_choice(&self, choice: &mut SchemeChoice) {
        choice.options.insert(FAILED_SERVERS.name.to_owned(), "keep".into());
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        Ok(continuum::build_ring(&count_points(&context.state, &context.choice), format_label).into())
    }
}

impl Explainer for Ketama {
    fn collect_notes(&self, timeline: &Timeline, _: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let choice = &after.context.choice;
        let mut notes = vec![note!(KetamaAssumes, "ketama-assumes")];
        let mut nodes = timeline.after.live().map(|member| &member.node);
        let shortened = nodes.find(|node| address::split(&node.name).1 == Some(DEFAULT_PORT));
        notes.extend(
            shortened.map(|node| {
                note!(KetamaDefaultPort, "ketama-default-port", name = node.name, label = format_label(node))
            }),
        );
        notes.extend(collect_rescaling_notes(timeline, timeline.states().map(|state| count_points(state, choice))));
        let unchecked = timeline.after.members.len() > MAX_VERIFIED_SERVERS;
        notes.extend(unchecked.then(|| note!(KetamaManyServers, "ketama-many-servers", max = MAX_VERIFIED_SERVERS)));
        notes.extend(after.context.state.find_failed().map(|node| match FAILED_SERVERS.is(choice, "keep") {
            true => note!(KetamaDown, "ketama-kept", name = node.name),
            false => note!(KetamaDown, "ketama-down", name = node.name),
        }));
        notes.extend(collect_collision_notes(self, timeline, after));
        notes
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        let label = context.find_node(point.owner).map(format_label).unwrap_or_default();
        (point.position, continuum::format_point_label(&label, point))
    }

    fn explain(&self, placed: &PlacedState, key: &str, position: u64) -> Vec<Message> {
        explain_ring_lookup(self, placed, "MD5[0..4]", key.as_bytes(), position)
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        create_ring_chain(self, input, [msg!("stage-hash"), msg!("stage-next-point"), msg!("stage-server")])
    }
}
