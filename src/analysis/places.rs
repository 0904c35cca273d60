//! The public result of `locate`.

use super::{Analyzer, TaskContext};
use crate::placement::{Capability, ValidatedScenario};
use crate::scenario::{KeyList, Name, NodeId};
use crate::{InField, Result};
use serde::{Deserialize, Serialize};

/// Where one key is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Place {
    pub key: String,
    /// A decimal string in the scheme's own hash space.
    pub position: String,
    /// Null while no node is up.
    pub node: Option<Name>,
    /// Owner first.
    pub replicas: Vec<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<u32>,
}

/// Many places as columns, which reach JavaScript several times faster than an object for each.
#[derive(Default, Serialize, Deserialize)]
pub struct Places {
    /// At each [`NodeId::index`].
    pub names: Vec<Option<Name>>,
    /// Each is followed by a space.
    pub positions: String,
    /// The nodes that hold each key's replicas, one key after another.
    pub holders: Vec<NodeId>,
    /// Where each key's `holders` start, and where the last one's end.
    pub starts: Vec<usize>,
    /// Empty where the scheme has none.
    pub shards: Vec<u32>,
}

impl Places {
    pub fn by_key(&self, keys: &KeyList) -> Vec<Place> {
        let place = |(index, (key, position)): (usize, (&str, &str))| {
            let holders = &self.holders[self.starts[index]..self.starts[index + 1]];
            let replicas: Vec<Name> = holders.iter().filter_map(|id| self.names[id.index()].clone()).collect();
            let (node, shard) = (replicas.first().cloned(), self.shards.get(index).copied());
            Place { key: key.to_owned(), position: position.to_owned(), node, replicas, shard }
        };
        keys.iter().zip(self.positions.split(' ')).enumerate().map(place).collect()
    }
}

impl Analyzer {
    /// Where `keys` are in the view's `to` state, under the first scheme.
    pub async fn locate(&self, validated: &ValidatedScenario, keys: &KeyList, task: &TaskContext) -> Result<Places> {
        let (scheme, placed) =
            (validated.schemes[0], self.place_state(validated, 0, validated.contexts(0).after, task).await?);
        let space = placed.ruler.space;
        let positions = validated.key_set().compute_positions(&placed.hasher, keys).in_field("keys")?;
        let shards =
            placed.placement.ranges().filter(|ranges| scheme.info.has(Capability::Shards) && !ranges.is_empty());
        let name = |id: usize| validated.timeline.node_after(NodeId(id as u32)).map(|node| node.name.clone());
        let names = (0..validated.timeline.id_count()).map(name).collect();
        let (mut places, mut replicas) = (Places { names, starts: vec![0], ..Places::default() }, Vec::new());
        for (done, position) in (1..).zip(positions) {
            placed.placement.replicas(position, &mut replicas);
            places.holders.extend(replicas.iter().filter(|id| places.names[id.index()].is_some()));
            places.starts.push(places.holders.len());
            places.shards.extend(shards.map(|ranges| ranges.point_for(position).number));
            space.push_decimal(position, &mut places.positions);
            places.positions.push(' ');
            if done % super::positions::BATCH_SIZE == 0 {
                task.yield_now(done, keys.len()).await;
            }
        }
        Ok(places)
    }
}
