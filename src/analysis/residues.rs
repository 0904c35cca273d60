use crate::scenario::{NodeId, Timeline};

/// Two lists of n and m nodes, as residue classes modulo lcm(n, m).
///
/// Index i of one and index j of the other share exactly one class when i ≡ j modulo gcd(n, m), and otherwise none.
pub struct ResidueClasses<'a> {
    pub lists: [&'a [NodeId]; 2],
    pub gcd: usize,
    pub count: f64,
    /// Each node's index in each list.
    indexes: [Vec<Option<usize>>; 2],
}

impl<'a> ResidueClasses<'a> {
    pub fn new(timeline: &Timeline, lists: [&'a [NodeId]; 2]) -> Self {
        let lists = lists.map(|list| if list.is_empty() { &[NodeId::NONE] } else { list });
        let [mut gcd, mut rest] = lists.map(<[_]>::len);
        while rest != 0 {
            (gcd, rest) = (rest, gcd % rest);
        }
        let indexes = lists.map(|list| {
            let mut indexes = vec![None; timeline.id_count()];
            (0..).zip(list).for_each(|(index, id)| indexes[id.index()] = Some(index));
            indexes
        });
        Self { lists, gcd, count: (lists[0].len() / gcd * lists[1].len()) as f64, indexes }
    }

    /// The fraction of hashes that `from` owns under the first list and `to` under the second.
    pub fn get_flow(&self, from: NodeId, to: NodeId) -> f64 {
        match (self.indexes[0][from.index()], self.indexes[1][to.index()]) {
            (Some(old), Some(new)) if old % self.gcd == new % self.gcd => 1.0 / self.count,
            _ => 0.0,
        }
    }

    /// The nodes in both lists, with their index in each.
    pub fn iterate_kept_nodes(&self) -> impl Iterator<Item = (NodeId, usize, usize)> {
        (0..).zip(self.lists[1]).filter_map(|(new, &id)| Some((id, self.indexes[0][id.index()]?, new)))
    }
}
