//! Accumulates the flows between pairs of nodes.

use super::Flow;
use crate::scenario::NodeId;
use rustc_hash::FxHashMap;

/// Up to this many ids, pairs are stored in a dense table, which is several times faster than a map.
const MAX_DENSE_IDS: usize = 512;

pub struct FlowAccumulator {
    id_count: usize,
    table: Vec<(u32, f64)>,
    map: FxHashMap<(NodeId, NodeId), (u32, f64)>,
}

impl FlowAccumulator {
    pub fn new(id_count: usize) -> Self {
        let pairs = if id_count <= MAX_DENSE_IDS { id_count * id_count } else { 0 };
        Self { id_count, table: vec![(0, 0.0); pairs], map: FxHashMap::default() }
    }

    #[inline(always)]
    pub fn add(&mut self, from: NodeId, to: NodeId, weight: f64) {
        let flow = match self.table.is_empty() {
            true => self.map.entry((from, to)).or_default(),
            false => &mut self.table[from.index() * self.id_count + to.index()],
        };
        *flow = (flow.0 + 1, flow.1 + weight);
    }

    /// Returns the flows in descending order of key count.
    pub fn finish(self) -> Vec<Flow> {
        let to_pair = |index: usize| (NodeId((index / self.id_count) as u32), NodeId((index % self.id_count) as u32));
        let dense = self.table.into_iter().enumerate().filter(|(_, (keys, _))| *keys > 0);
        let entries = dense.map(|(index, flow)| (to_pair(index), flow)).chain(self.map);
        let mut flows: Vec<_> = entries.map(|((from, to), (keys, weight))| Flow { from, to, keys, weight }).collect();
        flows.sort_unstable_by_key(|flow| (std::cmp::Reverse(flow.keys), flow.from, flow.to));
        flows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dense_and_sparse_storage_give_the_same_flows() {
        let [table, map] = [4, 10_000].map(|id_count| {
            let mut accumulator = FlowAccumulator::new(id_count);
            [(3, 1), (1, 2), (3, 1)].into_iter().for_each(|(from, to)| accumulator.add(NodeId(from), NodeId(to), 1.5));
            accumulator.finish()
        });
        assert_eq!(table[0], Flow { from: NodeId(3), to: NodeId(1), keys: 2, weight: 3.0 });
        assert_eq!((table.len(), table), (2, map));
    }
}
