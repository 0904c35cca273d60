//! Cassandra's `Murmur3Partitioner`.

mod topology;

use crate::i18n::Message;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{create_ring_chain, explain_ring_lookup, truncate_key};
use crate::placement::common::key_type::{COLUMN_TYPE, KeyType, parse_integer};
use crate::placement::common::splitmix64::{recover_seed, splitmix64};
use crate::placement::diagram::Diagram;
use crate::placement::{
    Allowed, CostEstimate, DiagramInput, Explainer, Hasher, Partitioner, PlacedState, Placement, Point, RetainedNode,
    Scheme, SchemeContext, SchemeInfo, SchemeNote, SchemeOption, Space, TokenRing,
};
use crate::scenario::{History, Member, Name, Node, NodeId, SchemeChoice, Timeline};
use crate::{Result, ensure, error, msg, note, t};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;
use topology::{KeyspaceStrategy, REPLICATION, Topology};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "cassandra",
        options: &[COLUMN_TYPE, NUM_TOKENS, REPLICATION],
        capabilities: &[Tokens, Datacenters, Replicas, AnyRemoval, Circular, StoresData, RealSystem],
        lookup: "O(log P)",
        title: |locale| t!(locale, "cassandra-title"),
        name: |locale| t!(locale, "cassandra-name"),
        capitalized_name: |locale| t!(locale, "cassandra-name"),
        description: |locale| t!(locale, "cassandra-description"),
        space_label: |locale| t!(locale, "cassandra-space"),
        nodes_label: |locale| t!(locale, "cassandra-nodes"),
    },
    partitioner: &Cassandra,
    replication: &KeyspaceStrategy,
    explainer: &Cassandra,
};

/// The number of tokens generated for a node that has none.
const NUM_TOKENS: SchemeOption = SchemeOption {
    name: "numTokens",
    label: |locale| t!(locale, "option-num-tokens"),
    allowed: Allowed::Integer { default: 16, min: 1, max: 1_536 },
};
const SPACE: Space = Space { max: u64::MAX, signed: true };
const MAX_KEY_LEN: usize = u16::MAX as usize;

struct Cassandra;

/// The first half of MurmurHash3 x64 128, but with the bytes after the last full block sign-extended, as
/// Java's are. No library's Murmur3 does that, and it changes most bigints and non-ASCII texts.
fn compute_token(bytes: &[u8]) -> i64 {
    const C1: u64 = 0x87C3_7B91_1142_53D5;
    const C2: u64 = 0x4CF5_AD43_2745_937F;
    let scramble_low = |word: u64| word.wrapping_mul(C1).rotate_left(31).wrapping_mul(C2);
    let scramble_high = |word: u64| word.wrapping_mul(C2).rotate_left(33).wrapping_mul(C1);
    let avalanche = |word: u64| {
        let word = (word ^ word >> 33).wrapping_mul(0xFF51_AFD7_ED55_8CCD);
        let word = (word ^ word >> 33).wrapping_mul(0xC4CE_B9FE_1A85_EC53);
        word ^ word >> 33
    };
    let (mut p, mut q) = (0_u64, 0_u64);
    let (blocks, rest) = bytes.as_chunks();
    for block in blocks.iter().copied().map(u128::from_le_bytes) {
        p = (p ^ scramble_low(block as u64)).rotate_left(27).wrapping_add(q).wrapping_mul(5).wrapping_add(0x52DC_E729);
        q = (q ^ scramble_high((block >> 64) as u64))
            .rotate_left(31)
            .wrapping_add(p)
            .wrapping_mul(5)
            .wrapping_add(0x3849_5AB5);
    }
    let mut tail = [0_u64; 2];
    for (offset, &byte) in rest.iter().enumerate() {
        tail[offset / 8] ^= (byte.cast_signed() as u64) << (offset % 8 * 8);
    }
    p ^= scramble_low(tail[0]) ^ bytes.len() as u64;
    q ^= scramble_high(tail[1]) ^ bytes.len() as u64;
    p = p.wrapping_add(q);
    match avalanche(p).wrapping_add(avalanche(q.wrapping_add(p))).cast_signed() {
        // The server keeps the lowest token to mean "before everything".
        i64::MIN => i64::MAX,
        token => token,
    }
}

fn position_from_token(token: i64) -> u64 {
    token.abs_diff(i64::MIN)
}

fn validate_text_key(key: &str) -> Result<()> {
    ensure!(
        (1..=MAX_KEY_LEN).contains(&key.len()),
        "cassandra-key-length",
        key = truncate_key(key),
        length = key.len()
    );
    Ok(())
}

fn iterate_tokenless(context: &SchemeContext) -> impl Iterator<Item = &Member> {
    context.state.members.iter().filter(|member| member.node.tokens.is_empty())
}

/// Whether a node's tokens are generated, either now or earlier by [`Partitioner::persist_state`]. Stored ones are
/// recognized by their seed, a node id; a real token has a 32-bit seed with probability 2⁻³².
fn has_generated_tokens(node: &Node) -> bool {
    let has_id_seed = |text: &Name| {
        u32::try_from(recover_seed(position_from_token(parse_integer(text.as_bytes())), 1)).is_ok_and(|id| id > 0)
    };
    node.tokens.first().is_none_or(has_id_seed)
}

fn find_estimated_node(context: &SchemeContext) -> Option<&Node> {
    context.state.members.iter().map(|member| &*member.node).find(|node| has_generated_tokens(node))
}

/// Adds a node's tokens to those in use.
fn claim_tokens(in_use: &mut FxHashSet<i64>, node: &Node) -> Result<()> {
    for text in &node.tokens {
        let token =
            text.parse().map_err(|_| error!("cassandra-bad-token", name = node.name, token = truncate_key(text)))?;
        ensure!(in_use.insert(token), "cassandra-token-in-use", name = node.name, token = token.to_string());
    }
    Ok(())
}

impl Partitioner for Cassandra {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        Topology::from_choice(&context.choice).map_or(Ok(()), |topology| topology.validate_state(&context.state))?;
        let explicit_token_count: u64 =
            context.state.members.iter().map(|member| member.node.tokens.len() as u64).sum();
        let entries = explicit_token_count
            + iterate_tokenless(context).count() as u64 * NUM_TOKENS.get_number(&context.choice) as u64;
        Ok(CostEstimate {
            entries,
            entry_bytes: 12,
            build_nanos: entries * 45 + explicit_token_count * 40,
            key_nanos: 30,
        })
    }

    /// Reads a node's tokens only when it joins or changes, so that a long timeline does not read them all at every step.
    fn validate_history(&self, history: &History, _: &SchemeChoice) -> Result<()> {
        let (mut in_use, mut known) = (FxHashSet::default(), FxHashMap::<NodeId, Rc<Node>>::default());
        let replayed = history.replay(&mut |state, _| {
            let holders = state.members.iter().filter(|member| !member.node.tokens.is_empty());
            let present: FxHashMap<_, _> = holders.clone().map(|member| (member.id, member.node.clone())).collect();
            let is_among = |nodes: &FxHashMap<NodeId, Rc<Node>>, id, node| {
                nodes.get(id).is_some_and(|same| Rc::ptr_eq(same, node))
            };
            for (_, removed_node) in known.iter().filter(|(id, node)| !is_among(&present, *id, *node)) {
                removed_node.tokens.iter().for_each(|text| _ = in_use.remove(&parse_integer(text.as_bytes())));
            }
            for new in holders.filter(|member| !is_among(&known, &member.id, &member.node)) {
                claim_tokens(&mut in_use, &new.node)?;
            }
            known = present;
            Ok(())
        });
        replayed.map(drop)
    }

    fn space(&self, _: &SchemeChoice) -> Space {
        SPACE
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        let key_type = KeyType::from_choice(&context.choice);
        let hasher = key_type.create_hasher("cassandra", |bytes| position_from_token(compute_token(bytes)));
        if key_type == KeyType::Text { hasher.with_key_validator(validate_text_key) } else { hasher }
    }

    fn prepare_node(&self, context: &SchemeContext, node: &mut Node) {
        let last = context.state.members.last();
        node.datacenter = node.datacenter.take().or_else(|| last?.node.datacenter.clone());
        node.zone = node.zone.take().or_else(|| topology::find_smallest_rack(&context.state, node.datacenter.as_ref()));
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let generated_token_count = NUM_TOKENS.get_number(&context.choice) as u32;
        let (topology, mut points) = (Topology::from_choice(&context.choice), Vec::new());
        let holds_replicas =
            |member: &&Member| topology.as_ref().is_none_or(|topology| topology.holds_replicas(&member.node));
        for Member { id, node } in context.state.members.iter().filter(holds_replicas) {
            let point = |(number, position)| Point { position, owner: *id, number };
            if node.tokens.is_empty() {
                // Seeded by identity and not by name, since renaming a real node moves nothing.
                points.extend(
                    (1..=generated_token_count)
                        .map(|number| (number, splitmix64(id.0.into(), number.into())))
                        .map(point),
                );
            }
            points.extend(
                (1..)
                    .zip(node.tokens.iter().map(|text| position_from_token(parse_integer(text.as_bytes()))))
                    .map(point),
            );
        }
        Ok(TokenRing::new(SPACE, &points).into())
    }

    fn is_estimate(&self, context: &SchemeContext) -> bool {
        find_estimated_node(context).is_some()
    }

    /// Generated tokens depend on the node's id, so they are stored for every node whose id changes.
    fn persist_state(&self, context: &SchemeContext, nodes: &mut [RetainedNode]) -> Result<()> {
        let token_count = NUM_TOKENS.get_number(&context.choice) as u64;
        for RetainedNode { original, new_id, node } in nodes {
            if original.node.tokens.is_empty() && original.id != *new_id {
                let generate_token = |number| SPACE.format_decimal(splitmix64(original.id.0.into(), number)).into();
                Rc::make_mut(node).tokens = (1..=token_count).map(generate_token).collect();
            }
        }
        Ok(())
    }
}

impl Explainer for Cassandra {
    fn collect_notes(&self, _: &Timeline, before: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let context = &after.context;
        let topology = Topology::from_choice(&context.choice);
        let mut notes = vec![match &topology {
            Some(Topology(factors)) => {
                let factors: Vec<_> =
                    factors.iter().map(|(name, factor)| format!("{}: {factor}", truncate_key(name))).collect();
                note!(CassandraAssumes, "cassandra-assumes-topology", factors = factors.join(", "))
            }
            None => note!(CassandraAssumes, "cassandra-assumes", replicas = context.state.settings.replicas),
        }];
        let empty_datacenter = topology.as_ref().and_then(|topology| topology.find_empty_datacenter(&context.state));
        notes.extend(
            empty_datacenter
                .map(|name| note!(CassandraEmptyDatacenter, "cassandra-empty-datacenter", name = truncate_key(name))),
        );
        if let Some(node) = find_estimated_node(context).or_else(|| find_estimated_node(&before.context)) {
            let token_count = if node.tokens.is_empty() {
                NUM_TOKENS.get_number(&context.choice) as usize
            } else {
                node.tokens.len()
            };
            notes.push(note!(CassandraEstimate, "cassandra-estimate", name = node.name, count = token_count));
        }
        notes.extend(KeyType::from_choice(&context.choice).create_note());
        notes.extend(context.state.find_failed().map(|node| note!(CassandraDown, "cassandra-down", name = node.name)));
        notes
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        (point.position, format!("{} #{}", context.name(point.owner), point.number))
    }

    fn explain(&self, placed: &PlacedState, key: &str, position: u64) -> Vec<Message> {
        explain_ring_lookup(
            self,
            placed,
            "Murmur3",
            &KeyType::from_choice(&placed.context.choice).serialize(key),
            position,
        )
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        create_ring_chain(self, input, [msg!("stage-token"), msg!("stage-next-token"), msg!("stage-node")])
    }
}
