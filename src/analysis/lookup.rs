//! The rows of the `lookup` panel: each key's hash, lookup rule and owner.

use crate::i18n::{Message, format_name};
use crate::msg;
use crate::placement::{Capability, PlacedState, Placement, Scheme};
use crate::scenario::{BeforeAfter, NodeId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LookupRow {
    pub key: String,
    /// The key's position on the scheme's ruler, before and after if they differ.
    pub hash: String,
    pub steps: BeforeAfter<LookupStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LookupStep {
    /// Such as `7 % 3 = 1`.
    pub rule: Message,
    pub owner: NodeId,
}

impl LookupRow {
    pub(super) fn new(
        scheme: &Scheme,
        states: &BeforeAfter<PlacedState>,
        key: String,
        positions: BeforeAfter<u64>,
    ) -> Self {
        let labels = positions.map(|position| states.after.ruler.format_position(position, 1));
        let hash = if labels.before == labels.after { labels.after } else { labels.into_array().join(" → ") };
        Self { key, hash, steps: BeforeAfter::from_fn(|side| LookupStep::new(scheme, &states[side], positions[side])) }
    }
}

impl LookupStep {
    fn new(scheme: &Scheme, placed: &PlacedState, position: u64) -> Self {
        let owner = placed.placement.owner(position);
        let rule = match (&*placed.placement, placed.placement.ranges()) {
            _ if owner == NodeId::NONE => msg!("lookup-no-node"),
            (Placement::Residues { nodes, .. }, _) => {
                let (modulus, remainder) = (nodes.len(), position % nodes.len() as u64);
                msg!("lookup-remainder", position = position, modulus = modulus, remainder = remainder)
            }
            (_, Some(ring)) if scheme.info.has(Capability::Shards) => {
                msg!("lookup-shard", number = ring.point_for(position).number)
            }
            (_, Some(ring)) => {
                let (point, _) = scheme.explainer.describe_point(&placed.context, ring.point_for(position));
                msg!("lookup-point", position = placed.ruler.format_position(point, 1))
            }
            (_, None) => msg!("lookup-selected", name = format_name(placed.context.name(owner), 16)),
        };
        Self { rule, owner }
    }
}
