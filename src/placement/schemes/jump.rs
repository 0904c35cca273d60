//! Jump hash, from Lamping and Veach, "A fast, minimal memory, consistent hash algorithm" (2014).

use crate::i18n::Message;
use crate::i18n::number::format_percent;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{MAX_BARS, range_around, truncate_key};
use crate::placement::common::key_type::{KEY_TYPE, parse_integer};
use crate::placement::diagram::{Bar, Diagram, Drawing};
use crate::placement::{
    CostEstimate, DiagramInput, Explainer, ExplicitHashMode, FlowFunction, Hasher, KeyLookup, OwnerOnly, Partitioner,
    PlacedState, Placement, Scheme, SchemeContext, SchemeInfo, SchemeNote, Space,
};
use crate::scenario::{NodeId, SchemeChoice, Timeline};
use crate::{Result, ensure, msg, note, t};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "jump",
        options: &[KEY_TYPE],
        capabilities: &[ScenarioHash],
        lookup: "O(log N)",
        title: |locale| t!(locale, "jump-title"),
        name: |locale| t!(locale, "jump-name"),
        capitalized_name: |locale| t!(locale, "jump-capitalized-name"),
        description: |locale| t!(locale, "jump-description"),
        space_label: |locale| t!(locale, "jump-space"),
        nodes_label: |locale| t!(locale, "jump-nodes"),
    },
    partitioner: &Jump,
    replication: &OwnerOnly,
    explainer: &Jump,
};

struct Jump;

fn is_bigint(choice: &SchemeChoice) -> bool {
    KEY_TYPE.is(choice, "bigint")
}

/// The live nodes, at their bucket numbers.
struct Buckets(Vec<NodeId>);

/// A key's bucket, out of `buckets`.
pub fn compute_bucket(key: u64, buckets: u32) -> u32 {
    iterate_hops(key, buckets).last().unwrap_or(0)
}

/// The buckets that a key visits, from bucket 0 to its own.
#[inline(always)]
fn iterate_hops(key: u64, buckets: u32) -> impl Iterator<Item = u32> {
    let mut state = key;
    std::iter::successors(Some(0), move |&bucket| {
        state = state.wrapping_mul(2_862_933_555_777_941_757).wrapping_add(1);
        // Dividing first is part of the rule: Guava rounds in another order, and so differs on rare keys.
        let next = f64::from(1_u32 << 31) / f64::from((state >> 33) as u32 + 1) * f64::from(bucket + 1);
        (next < f64::from(buckets)).then_some(next as u32)
    })
}

impl KeyLookup for Buckets {
    fn owner(&self, position: u64) -> NodeId {
        self.0[compute_bucket(position, self.0.len() as u32) as usize]
    }
}

impl Partitioner for Jump {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let entries = context.state.members.len() as u64;
        Ok(CostEstimate { entries, entry_bytes: 4, build_nanos: 0, key_nanos: 15 + 5 * u64::from(entries.bit_width()) })
    }

    /// A key changes bucket only to or from one that the shorter list lacks, and those keys are spread evenly.
    fn create_flow_function(&self, timeline: &Timeline) -> Option<FlowFunction> {
        let [(before, before_count), (after, after_count)] = timeline.states().into_array().map(|state| {
            let mut buckets = vec![None; timeline.id_count()];
            state.live().enumerate().for_each(|(bucket, member)| buckets[member.id.index()] = Some(bucket));
            (buckets, state.live().count())
        });
        Some(Box::new(move |from, to| match (before[from.index()], after[to.index()]) {
            (Some(old), Some(new)) if old == new => 1.0 / before_count.max(after_count) as f64,
            (Some(old), Some(new)) if old >= after_count || new >= before_count => {
                1.0 / (before_count * after_count) as f64
            }
            _ => 0.0,
        }))
    }

    fn space(&self, choice: &SchemeChoice) -> Space {
        if is_bigint(choice) { Space::unsigned(u64::MAX) } else { Space::RING }
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        if !is_bigint(&context.choice) {
            return context.hasher(ExplicitHashMode::Raw);
        }
        Hasher::new("the number itself", |key| parse_integer::<i128>(key) as u64)
            .with_key_validator(validate_64_bit_key)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        Ok(Placement::from_lookup(Buckets(context.state.live_ids()), &context.state, self.space(&context.choice)))
    }
}

impl Explainer for Jump {
    fn collect_notes(&self, timeline: &Timeline, _: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let renumbered = Renumbering::new(timeline).find_first().map(|(id, old, new)| {
            note!(
                JumpRenumbered,
                "jump-renumbered",
                name = timeline.name(id),
                before = old.to_string(),
                after = new.to_string()
            )
        });
        let unhashed = is_bigint(&after.context.choice);
        renumbered.into_iter().chain(unhashed.then(|| note!(JumpUnhashed, "jump-unhashed"))).collect()
    }

    fn explain(&self, placed: &PlacedState, _: &str, position: u64) -> Vec<Message> {
        let buckets = placed.context.state.live().count() as u32;
        let path: Vec<String> = iterate_hops(position, buckets).map(|bucket| bucket.to_string()).collect();
        let owner = placed.context.name(placed.placement.owner(position));
        vec![if path.len() > 1 {
            msg!("jump-hops", position = position, path = path.join(" → "), count = buckets, owner = owner)
        } else {
            msg!("jump-no-hops", position = position, path = path.join(" → "), count = buckets, owner = owner)
        }]
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        let buckets = input.timeline.after.live_ids();
        let path = iterate_hops(input.positions.after, buckets.len() as u32).collect();
        let caption = msg!("jump-hops-caption", key = truncate_key(input.key));
        let flow = self.create_flow_function(input.timeline);
        let cost = flow.and_then(|flow| Renumbering::new(input.timeline).create_diagram(&flow));
        [Diagram { caption, drawing: Drawing::Hops { buckets, path } }].into_iter().chain(cost).collect()
    }
}

/// The paper's keys are unsigned, and most languages pass it signed ones, so both are accepted.
fn validate_64_bit_key(key: &str) -> Result<()> {
    ensure!(key.parse::<u64>().is_ok() || key.parse::<i64>().is_ok(), "not-bigint", key = truncate_key(key));
    Ok(())
}

/// The nodes that were live before, in bucket order, each with its bucket afterwards.
struct Renumbering {
    nodes: Vec<(NodeId, Option<usize>)>,
}

impl Renumbering {
    fn new(timeline: &Timeline) -> Self {
        let mut bucket_after = vec![None; timeline.id_count()];
        timeline.after.live().enumerate().for_each(|(bucket, member)| bucket_after[member.id.index()] = Some(bucket));
        let nodes = timeline.before.live().map(|member| (member.id, bucket_after[member.id.index()])).collect();
        Self { nodes }
    }

    /// The first node that stays under another number, with the old one and the new.
    fn find_first(&self) -> Option<(NodeId, usize, usize)> {
        self.nodes.iter().enumerate().find_map(|(old, &(id, new))| Some((id, old, new.filter(|&new| new != old)?)))
    }

    fn create_diagram(&self, flow: &FlowFunction) -> Option<Diagram> {
        let compute_loss = |old: usize| 1.0 - flow(self.nodes[old].0, self.nodes[old].0) * self.nodes.len() as f64;
        let bar = |old: usize| {
            let ((node, new), value) = (self.nodes[old], compute_loss(old).max(0.0));
            let text = match new {
                Some(new) => {
                    msg!("jump-loses", before = old.to_string(), after = new.to_string(), share = format_percent(value))
                }
                None => msg!("jump-leaves", bucket = old.to_string()),
            };
            Bar { node, value, cap: None, text, bright: new.is_some_and(|new| new != old) }
        };
        let bars = range_around(self.find_first()?.1, self.nodes.len(), MAX_BARS).map(bar).collect();
        let moved = (0..self.nodes.len()).map(compute_loss).sum::<f64>() / self.nodes.len() as f64;
        Some(Diagram {
            caption: msg!("jump-cost-caption", share = format_percent(moved)),
            drawing: Drawing::Bars(bars),
        })
    }
}
