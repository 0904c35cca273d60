//! A twemproxy (nutcracker) pool: a ketama ring or a remainder, over servers that are labeled by alias or address.

mod hashkit;

pub use hashkit::HASH_NAMES;

use crate::i18n::Message;
use crate::placement::Capability::*;
use crate::placement::common::continuum::{self, DEFAULT_PORT};
use crate::placement::common::explanation::{create_ring_chain, describe_hash};
use crate::placement::common::shares::collect_rescaling_notes;
use crate::placement::common::{address, hash_tag};
use crate::placement::diagram::Diagram;
use crate::placement::{
    Allowed, CostEstimate, DiagramInput, Explainer, Hasher, KeyLookup, OwnerOnly, Partitioner, PlacedState, Placement,
    Point, Scheme, SchemeContext, SchemeInfo, SchemeNote, SchemeOption,
};
use crate::scenario::{BeforeAfter, Member, Node, NodeId, SchemeChoice, Timeline, increment_name};
use crate::{Hint, InField, Result, error, msg, note, t};
use rustc_hash::FxHashMap;

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "twemproxy",
        options: &[HASH, DISTRIBUTION, HASH_TAG, AUTO_EJECT_HOSTS],
        capabilities: &[Weights, Aliases, AnyRemoval, Circular, RealSystem],
        lookup: "O(log P)",
        title: |locale| t!(locale, "twemproxy-title"),
        name: |locale| t!(locale, "twemproxy-title"),
        capitalized_name: |locale| t!(locale, "twemproxy-title"),
        description: |locale| t!(locale, "twemproxy-description"),
        space_label: |locale| t!(locale, "ketama-space"),
        nodes_label: |locale| t!(locale, "ketama-nodes"),
    },
    partitioner: &Twemproxy,
    replication: &OwnerOnly,
    explainer: &Twemproxy,
};

const HASH: SchemeOption =
    SchemeOption { name: "hash", label: |locale| t!(locale, "option-hash"), allowed: Allowed::Enum(HASH_NAMES) };
const DISTRIBUTION: SchemeOption = SchemeOption {
    name: "distribution",
    label: |locale| t!(locale, "option-distribution"),
    allowed: Allowed::Enum(&["ketama", "modula"]),
};
const HASH_TAG: SchemeOption =
    SchemeOption { name: "hashTag", label: |locale| t!(locale, "option-hash-tag"), allowed: Allowed::Text };
const AUTO_EJECT_HOSTS: SchemeOption = SchemeOption {
    name: "autoEjectHosts",
    label: |locale| t!(locale, "option-auto-eject-hosts"),
    allowed: Allowed::Boolean,
};

struct Twemproxy;

fn format_label(node: &Node) -> String {
    match (&node.alias, address::split(&node.name)) {
        (Some(alias), _) => alias.to_string(),
        _ if node.name.starts_with('/') => format!("{}:", node.name),
        (_, (host, Some(DEFAULT_PORT))) => host.to_owned(),
        _ => node.name.to_string(),
    }
}

/// A failed server stays in the pool unless it is ejected.
fn iterate_servers(context: &SchemeContext) -> impl Iterator<Item = &Member> {
    let ejects_failed = AUTO_EJECT_HOSTS.is_enabled(&context.choice);
    context.state.members.iter().filter(move |member| !(ejects_failed && member.node.failed))
}

fn is_modula(choice: &SchemeChoice) -> bool {
    DISTRIBUTION.is(choice, "modula")
}

/// `crc32` has only 15 bits, so shares of the 32-bit space would not describe its keys.
fn has_short_hash(choice: &SchemeChoice) -> bool {
    HASH.is(choice, "crc32")
}

fn get_hash_tag(choice: &SchemeChoice) -> Option<[u8; 2]> {
    HASH_TAG.get_text(choice).as_bytes().try_into().ok()
}

fn select_hashed_bytes(key: &[u8], delimiters: Option<[u8; 2]>) -> &[u8] {
    delimiters.and_then(|delimiters| hash_tag::find(key, delimiters)).unwrap_or(key)
}

/// One slot per unit of weight. twemproxy sorts its servers by the length of their labels, and then by their bytes.
fn list_slots(context: &SchemeContext) -> Vec<NodeId> {
    let mut servers: Vec<_> = iterate_servers(context).map(|member| (format_label(&member.node), member)).collect();
    servers.sort_unstable_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
    servers.iter().flat_map(|(_, member)| std::iter::repeat_n(member.id, member.node.weight as usize)).collect()
}

/// A placement whose shares are counted on keys.
struct SampledPlacement(Placement);

impl KeyLookup for SampledPlacement {
    fn owner(&self, position: u64) -> NodeId {
        self.0.owner(position)
    }
}

impl Partitioner for Twemproxy {
    fn validate_options(&self, choice: &SchemeChoice) -> Result<()> {
        let text = HASH_TAG.get_text(choice);
        match text.len() {
            0 | 2 => Ok(()),
            _ => Err(error!("twemproxy-hash-tag", text = text)).in_field(HASH_TAG.name),
        }
    }

    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let mut by_label = FxHashMap::default();
        for Member { node, .. } in &context.state.members {
            if let Some(other) = by_label.insert(format_label(node), &node.name) {
                let error =
                    error!("twemproxy-same-label", first = other, second = node.name, label = format_label(node));
                return Err(error.with_hint(Hint::Node(node.name.to_string())));
            }
        }
        let entries = match is_modula(&context.choice) {
            true => iterate_servers(context).map(|member| u64::from(member.node.weight)).sum(),
            false => continuum::sum_points(&continuum::count_points(iterate_servers(context))),
        };
        Ok(CostEstimate { entries, entry_bytes: 8, build_nanos: entries * 85, key_nanos: 60 })
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        let (name, delimiters) = (HASH.get_text(&context.choice), get_hash_tag(&context.choice));
        let hash = hashkit::get_hash_function(&name);
        Hasher::new(format!("twemproxy {name} {delimiters:?}"), move |key| {
            hash(select_hashed_bytes(key, delimiters)).into()
        })
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let is_modula = is_modula(&context.choice);
        let placement = match is_modula {
            true => Placement::Residues { nodes: list_slots(context), replica_count: 1 },
            false => continuum::build_ring(&continuum::count_points(iterate_servers(context)), format_label).into(),
        };
        // Exact movement between residues assumes one slot per node.
        let has_repeated_slots = is_modula && iterate_servers(context).any(|member| member.node.weight > 1);
        Ok(match has_repeated_slots || has_short_hash(&context.choice) {
            true => Placement::KeyLookup { lookup: Box::new(SampledPlacement(placement)), replica_count: 1 },
            false => placement,
        })
    }

    fn prepare_node(&self, context: &SchemeContext, node: &mut Node) {
        let aliases = || context.state.members.iter().filter_map(|member| member.node.alias.as_deref());
        let candidates =
            std::iter::successors(aliases().next_back().map(increment_name), |alias| Some(increment_name(alias)));
        let mut unused = candidates.filter(|candidate| aliases().all(|alias| alias != candidate));
        node.alias = node.alias.take().or_else(|| unused.next().map(Into::into));
    }
}

impl Explainer for Twemproxy {
    fn collect_notes(&self, timeline: &Timeline, before: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let choice = &after.context.choice;
        let mut notes = vec![note!(TwemproxyAssumes, "twemproxy-assumes")];
        let pairs = timeline.after.members.iter().filter_map(|new| Some((timeline.node_before(new.id)?, &new.node)));
        let (kept, relabeled): (Vec<_>, Vec<_>) = pairs
            .filter(|(old, new)| old.name != new.name)
            .partition(|(old, new)| format_label(old) == format_label(new));
        notes.extend(kept.first().map(|(old, new)| {
            note!(
                TwemproxyAliasKept,
                "twemproxy-alias-kept",
                alias = format_label(new),
                before = old.name,
                after = new.name
            )
        }));
        let removed = timeline.before.members.iter().find(|old| timeline.node_after(old.id).is_none());
        let added = timeline.after.members.iter().find(|new| timeline.node_before(new.id).is_none());
        let replaced = removed.zip(added).map(|(old, new)| (&*old.node, &new.node));
        notes.extend(
            relabeled.first().copied().or(replaced).filter(|(old, new)| format_label(old) != format_label(new)).map(
                |(old, new)| {
                    note!(
                        TwemproxyRelabeled,
                        "twemproxy-relabeled",
                        before = old.name,
                        after = new.name,
                        alias = format_label(old)
                    )
                },
            ),
        );
        if !is_modula(choice) {
            notes.extend(has_short_hash(choice).then(|| note!(TwemproxyShortHash, "twemproxy-short-hash")));
            let counts =
                BeforeAfter { before, after }.map(|placed| continuum::count_points(iterate_servers(&placed.context)));
            notes.extend(collect_rescaling_notes(timeline, counts));
        }
        notes.extend(timeline.after.find_failed().map(|node| match AUTO_EJECT_HOSTS.is_enabled(choice) {
            true => note!(TwemproxyDown, "twemproxy-ejected", name = node.name),
            false => note!(TwemproxyDown, "twemproxy-down", name = node.name),
        }));
        notes
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        let label = context.find_node(point.owner).map(format_label).unwrap_or_default();
        (point.position, continuum::format_point_label(&label, point))
    }

    fn explain(&self, placed: &PlacedState, key: &str, position: u64) -> Vec<Message> {
        let (context, hash) = (&placed.context, placed.ruler.format_position(position, 0));
        let bytes = select_hashed_bytes(key.as_bytes(), get_hash_tag(&context.choice));
        let slot_count = iterate_servers(context).map(|member| u64::from(member.node.weight)).sum::<u64>().max(1);
        let lookup = match is_modula(&context.choice) {
            true => msg!(
                "twemproxy-slot",
                hash = hash,
                count = slot_count,
                slot = position % slot_count,
                owner = context.name(placed.placement.owner(position))
            ),
            false => self.explain_walk(placed, position),
        };
        vec![describe_hash(&HASH.get_text(&context.choice), bytes, &hash), lookup]
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        create_ring_chain(self, input, [msg!("stage-hash"), msg!("stage-next-point"), msg!("stage-server")])
    }
}
