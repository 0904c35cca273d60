//! The scenario document: its types, parsing, validation, timeline and link encoding.
//!
//! ```
//! use ringscope::scenario::{Scenario, Timeline};
//!
//! let scenario = Scenario::from_json(r#"{"nodes": ["a"], "steps": [{"remove": "b"}]}"#)?;
//! let error = Timeline::new(scenario).unwrap_err();
//! assert_eq!(error.to_string(), r#"steps[0].remove: there is no node named "b""#);
//! # Ok::<(), ringscope::Error>(())
//! ```

mod annotations;
mod before_after;
mod change;
mod deserializer;
mod diff;
mod document;
mod edit;
mod history;
mod json;
mod keys;
mod labels;
pub mod limits;
pub mod link;
mod magnifier;
mod node;
mod parse;
mod scale;
pub(crate) mod serde_helpers;
mod settings;
mod simulation;
mod state;
mod text;
mod timeline;
mod traffic_view;
mod unions;
mod validate;
mod view;

pub use annotations::Annotations;
pub use before_after::{BeforeAfter, Side};
pub use change::{Change, Edit, OneOrMore, Step};
pub(crate) use deserializer::deserialize_value;
pub use diff::diff_nodes;
pub use document::{MAX_LABELED_KEYS, Scenario, SchemeChoice};
pub use edit::increment_name;
pub use history::{History, StateVisitor};
pub(crate) use json::quote_json;
pub use json::{format_json_file, parse_json, parse_json_bytes};
pub use keys::{Key, KeyList, Keys, Private};
pub use labels::{LabelLevel, NodeLabels};
pub use magnifier::{Bound, Magnifier, MagnifierRange};
pub use node::{Name, Node};
pub(crate) use parse::validate_version;
pub use scale::{Number, RING_SIZE, Scale};
pub use settings::{Direction, HashName, Settings, SettingsChange};
pub use simulation::Simulation;
pub use state::{ClusterState, Member, NodeId, count_ids};
pub use text::{LocalizedText, Translations};
pub use timeline::Timeline;
pub use view::{FigurePanel, RingLayout, View};
