use super::{Node, Settings};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A node's identity in a timeline, numbered from 1 in order of first joining.
///
/// It is unchanged by renaming, and a name that is removed and added again gets the same id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub u32);

impl NodeId {
    /// The owner of every key while no node is up.
    pub const NONE: Self = Self(0);

    /// The index into a table with one entry per id.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: NodeId,
    pub node: Rc<Node>,
}

/// The length of a table with an entry at each member's [`NodeId::index`], and one for [`NodeId::NONE`].
pub fn count_ids<'a>(members: impl IntoIterator<Item = &'a Member>) -> usize {
    members.into_iter().map(|member| member.id.index()).max().unwrap_or(0) + 1
}

/// The nodes and settings after some number of steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClusterState {
    /// In list order, failed nodes included.
    pub members: Vec<Member>,
    pub settings: Settings,
}

impl ClusterState {
    /// The members that have not failed.
    pub fn live(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| !member.node.failed)
    }

    pub fn find_failed(&self) -> Option<&Node> {
        self.members.iter().map(|member| &*member.node).find(|node| node.failed)
    }

    pub fn live_ids(&self) -> Vec<NodeId> {
        self.live().map(|member| member.id).collect()
    }

    pub fn named(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| *member.node.name == *name)
    }

    /// Returns a table of `id_count` entries with each member's node at its [`NodeId::index`].
    pub(crate) fn nodes_by_id(&self, id_count: usize) -> Vec<Option<Rc<Node>>> {
        let mut nodes = vec![None; id_count];
        for member in &self.members {
            nodes[member.id.index()] = Some(member.node.clone());
        }
        nodes
    }
}
