//! The default partitioner of Kafka's Java producer: modulo hashing, where each node is a partition.

use crate::i18n::Message;
use crate::i18n::number::format_integer;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{create_chain, describe_hash};
use crate::placement::common::key_type::{KEY_TYPE, KeyType};
use crate::placement::diagram::Diagram;
use crate::placement::{
    CostEstimate, DiagramInput, Explainer, Hasher, OwnerOnly, Partitioner, PlacedState, Placement, Scheme,
    SchemeContext, SchemeInfo, SchemeNote, Space,
};
use crate::scenario::{Change, History, SchemeChoice, Timeline};
use crate::{Result, error, msg, note, t};
use murmur2::{KAFKA_SEED, murmur2};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "kafka",
        options: &[KEY_TYPE],
        capabilities: &[StoresData, RealSystem],
        lookup: "O(1)",
        title: |locale| t!(locale, "kafka-title"),
        name: |locale| t!(locale, "kafka-name"),
        capitalized_name: |locale| t!(locale, "kafka-name"),
        description: |locale| t!(locale, "kafka-description"),
        space_label: |locale| t!(locale, "kafka-space"),
        nodes_label: |locale| t!(locale, "kafka-nodes"),
    },
    partitioner: &Kafka,
    replication: &OwnerOnly,
    explainer: &Kafka,
};

const SPACE: Space = Space::unsigned(i32::MAX as u64);

struct Kafka;

/// Kafka clears the top bit, which is neither the absolute value nor the unsigned one.
fn compute_position(bytes: &[u8]) -> u64 {
    u64::from(murmur2(bytes, KAFKA_SEED)) & SPACE.max
}

fn compute_partition(placed: &PlacedState, position: u64) -> u64 {
    position % placed.context.state.members.len().max(1) as u64
}

impl Partitioner for Kafka {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        Ok(CostEstimate { entries: context.state.members.len() as u64, entry_bytes: 4, build_nanos: 0, key_nanos: 15 })
    }

    fn validate_history(&self, history: &History, _: &SchemeChoice) -> Result<()> {
        for (index, step) in history.steps().iter().enumerate() {
            for change in step.items() {
                if let Change::Remove(names) = change
                    && let Some(name) = names.items().first()
                {
                    return Err(error!("kafka-fewer-partitions", name = name).in_item(index).in_field("steps"));
                }
            }
        }
        Ok(())
    }

    fn space(&self, _: &SchemeChoice) -> Space {
        SPACE
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        KeyType::from_choice(&context.choice).create_hasher("kafka", compute_position)
    }

    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        Ok(Placement::Residues {
            nodes: context.state.members.iter().map(|member| member.id).collect(),
            replica_count: 1,
        })
    }
}

impl Explainer for Kafka {
    fn collect_notes(&self, timeline: &Timeline, _: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let mut notes = vec![note!(KafkaAssumes, "kafka-assumes")];
        notes.extend(
            (timeline.before.members.len() != timeline.after.members.len())
                .then(|| note!(KafkaNewRecords, "kafka-new-records")),
        );
        notes.extend(KeyType::from_choice(&after.context.choice).create_note());
        notes.extend(after.context.state.find_failed().map(|node| note!(KafkaDown, "kafka-down", name = node.name)));
        notes
    }

    fn explain(&self, placed: &PlacedState, key: &str, position: u64) -> Vec<Message> {
        let (context, bytes) = (&placed.context, KeyType::from_choice(&placed.context.choice).serialize(key));
        let signed = murmur2(&bytes, KAFKA_SEED).cast_signed();
        let hash = [if signed < 0 { "-" } else { "" }, &format_integer(signed.unsigned_abs().into())].concat();
        let owner = context.name(placed.placement.owner(position));
        let remainder = msg!(
            "kafka-remainder",
            position = position,
            modulus = context.state.members.len(),
            remainder = compute_partition(placed, position),
            owner = owner
        );
        vec![describe_hash("murmur2", &bytes, &hash), remainder]
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        let position = input.positions.after;
        let remainder =
            format!("% {} = {}", input.timeline.after.members.len(), compute_partition(input.after, position));
        vec![create_chain(
            input,
            vec![(msg!("stage-hash"), format_integer(position)), (msg!("stage-remainder"), remainder)],
            msg!("stage-partition"),
        )]
    }
}
