use super::serde_helpers::is_default;
use super::{
    Change, FigurePanel, Keys, LocalizedText, Name, Node, Number, Scale, Settings, Simulation, Step, View,
    format_json_file,
};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};
use std::rc::Rc;
use strum::VariantArray;

/// The newest version of the document that this release reads.
pub const VERSION: u32 = 1;
/// The maximum number of keys that are shown one by one.
pub const MAX_LABELED_KEYS: usize = 12;

/// A figure: some nodes, a timeline of changes, the keys, and the schemes that are compared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Scenario {
    #[serde(default = "super::serde_helpers::one")]
    pub version: u32,
    /// The unit in which every `at` and `hash` is written.
    #[serde(skip_serializing_if = "is_default", default)]
    pub scale: Scale,
    pub nodes: Vec<Rc<Node>>,
    #[serde(flatten)]
    pub settings: Settings,
    /// Keeps a key's replicas in different zones, up to the number of zones.
    #[serde(skip_serializing_if = "is_default", default)]
    pub distinct_zones: bool,
    /// The share of the total load that one node can serve.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity: Option<Number>,
    #[serde(skip_serializing_if = "is_default", default)]
    pub keys: Keys,
    #[serde(skip_serializing_if = "are_default_schemes", default)]
    pub schemes: Vec<SchemeChoice>,
    #[serde(default)]
    pub steps: Vec<Rc<Step>>,
    #[serde(skip_serializing_if = "is_default", default)]
    pub view: View,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simulation: Option<Simulation>,
    /// Shown in place of the computed sentence, with placeholders such as `{moved}` filled in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caption: Option<LocalizedText>,
    /// The node names stay out of URLs until the user shares them. It affects no result.
    #[serde(skip_serializing_if = "is_default", default)]
    pub private: bool,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            version: VERSION,
            scale: Scale::default(),
            nodes: Vec::new(),
            settings: Settings::default(),
            distinct_zones: false,
            capacity: None,
            keys: Keys::default(),
            schemes: vec![SchemeChoice::named("ring"), SchemeChoice::named("modulo")],
            steps: Vec::new(),
            view: View::default(),
            simulation: None,
            caption: None,
            private: false,
        }
    }
}

fn are_default_schemes(schemes: &[SchemeChoice]) -> bool {
    schemes == Scenario::default().schemes
}

impl Scenario {
    /// The document as JSON, without the fields that have their defaults.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// As [`Self::to_json`], but indented unless that would exceed the size limit of a scenario file.
    pub fn to_file_json(&self) -> String {
        format_json_file(self)
    }

    /// Whether the view spans every step up to its `to` state, and there are several.
    pub fn shows_cumulative_change(&self) -> bool {
        matches!(self.compared_states(), (0, 2..))
    }

    pub fn shows_panel(&self, panel: FigurePanel) -> bool {
        let has_few_keys = matches!(&self.keys, Keys::Listed { list } if (1..=MAX_LABELED_KEYS).contains(&list.len()));
        match (&self.view.panels, panel) {
            (Some(panels), _) => panels.contains(&panel),
            (None, FigurePanel::Caption | FigurePanel::Ring) => true,
            (None, FigurePanel::Bins) => !has_few_keys,
            (None, FigurePanel::Lookup) => has_few_keys,
            (None, FigurePanel::Table | FigurePanel::Traffic) => false,
        }
    }

    pub fn with_panel(mut self, panel: FigurePanel, is_shown: bool) -> Self {
        let shows = |other: &FigurePanel| if *other == panel { is_shown } else { self.shows_panel(*other) };
        self.view.panels = Some(FigurePanel::VARIANTS.iter().copied().filter(shows).collect());
        self
    }

    /// The initial nodes and then the added ones, in document order.
    pub fn iterate_nodes(&self) -> impl Iterator<Item = &Rc<Node>> {
        let added = self.steps.iter().flat_map(|step| step.items()).flat_map(|change| match change {
            Change::Add(nodes) => nodes.items(),
            _ => &[],
        });
        self.nodes.iter().chain(added)
    }

    pub fn iterate_nodes_mut(&mut self) -> impl Iterator<Item = &mut Rc<Node>> {
        let changes = self.steps.iter_mut().flat_map(|step| Rc::make_mut(step).items_mut());
        let added = changes.flat_map(|change| match change {
            Change::Add(nodes) => nodes.items_mut(),
            _ => &mut [],
        });
        self.nodes.iter_mut().chain(added)
    }

    /// The two states compared, where state n is after n steps.
    pub fn compared_states(&self) -> (usize, usize) {
        let to = self.view.to.map_or(self.steps.len(), |to| to as usize);
        (self.view.from.map_or(to.saturating_sub(1), |from| from as usize), to)
    }

    pub fn ruler(&self) -> Scale {
        self.view.ruler.unwrap_or(self.scale)
    }
}

/// A scheme to compare: its kind alone, or an object with `kind` and that kind's options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SchemeChoice"))]
#[serde(remote = "Self")]
pub struct SchemeChoice {
    pub kind: Name,
    /// Shown in place of the scheme's own name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Name>,
    /// A ring's virtual-node count, in place of the scenario's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vnodes: Option<u32>,
    #[serde(flatten)]
    pub options: Map<String, Value>,
}

impl SchemeChoice {
    pub fn named(kind: &str) -> Self {
        Self { kind: kind.into(), title: None, vnodes: None, options: Map::new() }
    }
}

impl Serialize for SchemeChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if *self == Self::named(&self.kind) {
            serializer.serialize_str(&self.kind)
        } else {
            Self::serialize(self, serializer)
        }
    }
}
