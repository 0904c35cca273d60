use super::{Name, Node, Number, SettingsChange};
use crate::Result;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// One value, or a list of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged)]
pub enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}

impl<T> OneOrMore<T> {
    pub fn items(&self) -> &[T] {
        match self {
            Self::One(item) => std::slice::from_ref(item),
            Self::More(items) => items,
        }
    }

    pub fn items_mut(&mut self) -> &mut [T] {
        match self {
            Self::One(item) => std::slice::from_mut(item),
            Self::More(items) => items,
        }
    }

    /// Visits each item. An error's path gets an index only if the document has a list.
    pub(crate) fn try_for_each(&self, visit: &mut dyn FnMut(&T) -> Result<()>) -> Result<()> {
        match self {
            Self::One(item) => visit(item),
            Self::More(items) => (0..).zip(items).try_for_each(|(at, item)| visit(item).map_err(|e| e.in_item(at))),
        }
    }
}

impl<T> From<Vec<T>> for OneOrMore<T> {
    fn from(mut items: Vec<T>) -> Self {
        if items.len() == 1 { Self::One(items.remove(0)) } else { Self::More(items) }
    }
}

/// One change, or several made at once.
pub type Step = OneOrMore<Change>;

/// A change to the nodes or to the ring's settings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Add(OneOrMore<Rc<Node>>),
    Remove(OneOrMore<Name>),
    Edit(Edit),
    Set(SettingsChange),
    Fail(OneOrMore<Name>),
    Recover(OneOrMore<Name>),
    /// Every node's name, in the new order of the list.
    Order(Vec<Name>),
    /// Runs the rebalancer of Redis Cluster or Citus without adding or removing a node.
    Rebalance(bool),
}

/// New values for one node, which stays the same node.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Edit {
    pub node: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<u32>,
    /// An empty list clears the node's fixed positions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Vec<Number>>,
    /// An empty string clears the node's zone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<Name>,
    /// An empty string clears it, as for `alias` and `address`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub datacenter: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alias: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<Name>,
    /// 0 removes the id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<Vec<Name>>,
    /// A step with this field assigns every slot as the nodes list them, instead of rebalancing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slots: Option<Vec<[u32; 2]>>,
}

impl Edit {
    pub fn apply_to(&self, node: &Node) -> Node {
        let edit_text =
            |new: &Option<Name>, old: &Option<Name>| new.clone().or(old.clone()).filter(|text| !text.is_empty());
        Node {
            name: self.name.as_ref().unwrap_or(&node.name).clone(),
            weight: self.weight.unwrap_or(node.weight),
            at: self.at.as_ref().unwrap_or(&node.at).clone(),
            zone: edit_text(&self.zone, &node.zone),
            datacenter: edit_text(&self.datacenter, &node.datacenter),
            alias: edit_text(&self.alias, &node.alias),
            address: edit_text(&self.address, &node.address),
            id: self.id.map_or(node.id, |id| (id != 0).then_some(id)),
            tokens: self.tokens.as_ref().unwrap_or(&node.tokens).clone(),
            slots: self.slots.as_ref().unwrap_or(&node.slots).clone(),
            ..node.clone()
        }
    }
}

impl Change {
    pub fn count_added(&self) -> usize {
        if let Self::Add(nodes) = self { nodes.items().len() } else { 0 }
    }
}
