//! Rendezvous hashing, from Thaler and Ravishankar, "Using name-based mappings to increase hit rates" (1998),
//! weighted by the logarithmic method of Schindelhauer and Schomaker, "Weighted distributed hash tables" (2005).

use crate::i18n::Message;
use crate::i18n::number::format_decimal;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{MAX_BARS, truncate_key};
use crate::placement::common::splitmix64::splitmix64;
use crate::placement::diagram::{Bar, Diagram, Drawing};
use crate::placement::{
    CostEstimate, DiagramInput, Explainer, ExplicitHashMode, FlowFunction, Hasher, KeyLookup, Partitioner, PlacedState,
    Placement, Scheme, SchemeContext, SchemeInfo, Space, TopRanked,
};
use crate::scenario::{Member, NodeId, Timeline};
use crate::{Result, msg, t};
use rustc_hash::FxHashSet;
use std::cmp::{Ordering, Reverse};
use xxhash_rust::xxh3::xxh3_64;

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "rendezvous",
        options: &[],
        capabilities: &[Weights, ScenarioHash, Replicas, AnyRemoval],
        lookup: "O(N)",
        title: |locale| t!(locale, "rendezvous-title"),
        name: |locale| t!(locale, "rendezvous-name"),
        capitalized_name: |locale| t!(locale, "rendezvous-capitalized-name"),
        description: |locale| t!(locale, "rendezvous-description"),
        space_label: |locale| t!(locale, "rendezvous-space"),
        nodes_label: |locale| t!(locale, "rendezvous-nodes"),
    },
    partitioner: &Rendezvous,
    replication: &TopRanked,
    explainer: &Rendezvous,
};

struct Rendezvous;

struct RendezvousLookup {
    classes: Vec<WeightClass>,
}

/// The nodes of one weight. Among them a higher hash means a higher score, which avoids the logarithm.
struct WeightClass {
    weight: f64,
    seeds: Vec<u64>,
    nodes: Vec<NodeId>,
}

#[derive(Clone, Copy)]
struct Entry {
    node: NodeId,
    random_bits: u64,
    score: f64,
}

impl Entry {
    fn compare_descending(&self, other: &Self) -> Ordering {
        other.score.total_cmp(&self.score).then(other.random_bits.cmp(&self.random_bits))
    }
}

impl WeightClass {
    fn new(members: &[&Member]) -> Self {
        Self {
            weight: members[0].node.weight.into(),
            seeds: members.iter().map(|member| xxh3_64(member.node.name.as_bytes())).collect(),
            nodes: members.iter().map(|member| member.id).collect(),
        }
    }

    /// Returns the highest hash for a key, and the index of its node.
    #[inline(always)]
    fn find_max_hash(&self, position: u64) -> (u64, usize) {
        let mut best = (0, 0);
        for (index, &seed) in self.seeds.iter().enumerate() {
            let bits = splitmix64(seed, position);
            // A new maximum occurs at random, so a branch here would often be mispredicted.
            best = std::hint::select_unpredictable(bits > best.0, (bits, index), best);
        }
        best
    }

    fn entry(&self, (random_bits, index): (u64, usize)) -> Entry {
        // 52 bits and a half are exact in a float, and lie strictly between 0 and 1.
        let uniform = ((random_bits >> 12) as f64 + 0.5) / (1_u64 << 52) as f64;
        Entry { node: self.nodes[index], random_bits, score: -self.weight / uniform.ln() }
    }
}

impl RendezvousLookup {
    /// Returns the `max` best entries for a key, winner first.
    fn find_top_entries(&self, position: u64, max: usize) -> Vec<Entry> {
        let (mut entries, mut hashes) = (Vec::new(), Vec::new());
        for class in &self.classes {
            hashes.clear();
            hashes.extend(
                class.seeds.iter().enumerate().map(|(index, &seed)| (Reverse(splitmix64(seed, position)), index)),
            );
            if hashes.len() > max {
                hashes.select_nth_unstable(max);
                hashes.truncate(max);
            }
            hashes.sort_unstable();
            entries.extend(hashes.iter().map(|&(Reverse(random_bits), index)| class.entry((random_bits, index))));
        }
        entries.sort_by(Entry::compare_descending);
        entries.truncate(max);
        entries
    }
}

impl KeyLookup for RendezvousLookup {
    fn owner(&self, position: u64) -> NodeId {
        if let [only] = &self.classes[..] {
            return only.nodes[only.find_max_hash(position).1];
        }
        let class_winners = self.classes.iter().map(|class| class.entry(class.find_max_hash(position)));
        class_winners.min_by(Entry::compare_descending).map_or(NodeId::NONE, |entry| entry.node)
    }

    fn rank_nodes(&self, position: u64, count: usize, nodes: &mut Vec<NodeId>) {
        nodes.extend(self.find_top_entries(position, count).iter().map(|entry| entry.node));
    }
}

impl Partitioner for Rendezvous {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries = context.state.members.len() as u64;
        let classes = context.state.live().map(|member| member.node.weight).collect::<FxHashSet<_>>().len() as u64;
        let ranking = match u64::from(context.state.settings.replicas) {
            1 => 0,
            replicas => entries * 10 + entries.min(classes * replicas) * 80,
        };
        Ok(CostEstimate {
            entries,
            entry_bytes: 12,
            build_nanos: entries * 100,
            key_nanos: entries * 2 + classes * 20 + ranking,
        })
    }

    /// Ranks the nodes of both states together. The overall winner owns the key in each state that has it, and
    /// otherwise that state's own winner does, independently. This holds while no node changes its name or weight.
    fn create_flow_function(&self, timeline: &Timeline) -> Option<FlowFunction> {
        let [before, after] = timeline.states().into_array().map(|state| {
            let mut weights = vec![0.0; timeline.id_count()];
            state.live().for_each(|member| weights[member.id.index()] = f64::from(member.node.weight));
            weights
        });
        let names_before: FxHashSet<_> = timeline.before.live().map(|member| &member.node.name).collect();
        let has_same_scores = |member: &Member| match timeline.node_before(member.id).filter(|node| !node.failed) {
            Some(former) => (&former.name, former.weight) == (&member.node.name, member.node.weight),
            None => !names_before.contains(&member.node.name),
        };
        let total: f64 = before.iter().zip(&after).map(|(old, new)| old.max(*new)).sum();
        let [total_before, total_after] = [&before, &after].map(|weights| weights.iter().sum::<f64>());
        timeline.after.live().all(has_same_scores).then(|| -> FlowFunction {
            Box::new(move |from, to| {
                let (from, to) = (from.index(), to.index());
                if from == to {
                    return before[from].min(after[to]) / total;
                }
                let source_left = if after[from] == 0.0 { 1.0 / total_after } else { 0.0 };
                let target_joined = if before[to] == 0.0 { 1.0 / total_before } else { 0.0 };
                before[from] * after[to] * (source_left + target_joined) / total
            })
        })
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        context.hasher(ExplicitHashMode::Raw)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let mut members: Vec<&Member> = context.state.live().collect();
        members.sort_by_key(|member| member.node.weight);
        let classes = members.chunk_by(|a, b| a.node.weight == b.node.weight).map(WeightClass::new).collect();
        Ok(Placement::from_lookup(RendezvousLookup { classes }, &context.state, Space::RING))
    }
}

impl Explainer for Rendezvous {
    fn explain(&self, placed: &PlacedState, _: &str, position: u64) -> Vec<Message> {
        let describe = |(rank, entry): (usize, Entry)| {
            let (name, score) = (placed.context.name(entry.node), format_decimal(entry.score, 3));
            if rank == 0 {
                msg!("rendezvous-winner", name = name, score = score, position = position)
            } else {
                msg!("rendezvous-runner-up", name = name, score = score)
            }
        };
        find_top_entries(placed, position, 2).into_iter().enumerate().map(describe).collect()
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        let bar = |(rank, entry): (usize, Entry)| {
            let score = format_decimal(entry.score, 3);
            let text = match rank {
                0 => msg!("rendezvous-first", score = score),
                1 => msg!("rendezvous-second", score = score),
                _ => msg!("rendezvous-score", score = score),
            };
            Bar { node: entry.node, value: entry.score, cap: None, text, bright: rank == 0 }
        };
        let bars: Vec<Bar> =
            find_top_entries(input.after, input.positions.after, MAX_BARS).into_iter().enumerate().map(bar).collect();
        let nodes = input.timeline.after.live().count();

        vec![Diagram {
            caption: if bars.len() < nodes {
                msg!("rendezvous-top-caption", key = truncate_key(input.key), shown = bars.len(), total = nodes)
            } else {
                msg!("rendezvous-caption", key = truncate_key(input.key))
            },
            drawing: Drawing::Bars(bars),
        }]
    }
}

fn find_top_entries(placed: &PlacedState, position: u64, max: usize) -> Vec<Entry> {
    placed
        .placement
        .downcast_lookup::<RendezvousLookup>()
        .map(|lookup| lookup.find_top_entries(position, max))
        .unwrap_or_default()
}
