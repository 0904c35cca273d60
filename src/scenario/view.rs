use super::serde_helpers::is_default;
use super::{Magnifier, Name, Scale};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use strum::VariantArray;

/// Which two states are compared, and how they are shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct View {
    /// By default the state before `to`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<u32>,
    /// By default the last state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<u32>,
    /// By default the scenario's `scale`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruler: Option<Scale>,
    #[serde(skip_serializing_if = "is_default", default)]
    pub layout: RingLayout,
    /// By default `caption` and `ring`, with `lookup` for up to 12 listed keys and otherwise `bins`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub panels: Option<Rc<[FigurePanel]>>,
    /// The index of the scheme that is drawn large.
    #[serde(skip_serializing_if = "is_default", default)]
    pub scheme: u32,
    /// The key that is traced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Name>,
    /// The node that is highlighted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<Name>,
    /// By default it opens when the moved arcs are too small to see.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub magnifier: Option<Magnifier>,
}

/// How a ring's arcs are drawn: by density, in one band, or in one lane per node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum RingLayout {
    #[default]
    Auto,
    Band,
    Lanes,
}

/// A part of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum FigurePanel {
    Caption,
    Ring,
    Bins,
    Lookup,
    Table,
    // Replaces the ring, the bins and the lookups.
    Traffic,
}
