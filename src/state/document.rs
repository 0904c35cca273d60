use crate::Scenario;
use crate::import::config::ConfigurationSource;
use crate::jobs::LoadedKeys;
use crate::scenario::{Keys, Private};
use std::rc::Rc;

/// The file behind a scenario's private keys.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyFile {
    /// Empty for pasted text.
    pub name: String,
    pub keys: Rc<LoadedKeys>,
    /// The keys' weights are traffic, not bytes.
    pub is_traffic: bool,
}

impl KeyFile {
    pub(super) fn to_keys(&self) -> Keys {
        Keys::Private { private: Private { count: self.keys.summary.key_count as u32 } }
    }
}

/// What the user edits: one entry of the undo history.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub scenario: Rc<Scenario>,
    /// The scenario that Reset returns to.
    pub origin: Rc<Scenario>,
    pub key_file: Option<Rc<KeyFile>>,
    /// The pasted text that the nodes came from. It never leaves the page, except as the block to apply.
    pub configuration: Option<ConfigurationSource>,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Scenario::opening())
    }
}

impl Document {
    pub(super) fn new(scenario: Scenario) -> Self {
        let scenario = Rc::new(scenario);
        Self { origin: scenario.clone(), scenario, key_file: None, configuration: None }
    }

    /// An edited version. It keeps the key file only while the scenario refers to it.
    pub(super) fn with_scenario(&self, scenario: Scenario) -> Self {
        let key_file = self.key_file.clone().filter(|file| file.to_keys() == scenario.keys);
        Self { scenario: Rc::new(scenario), key_file, ..self.clone() }
    }

    /// Another figure with its own origin. A copy of a private scenario stays private without its `private` field.
    pub(super) fn replace_with(&self, mut scenario: Scenario) -> Self {
        scenario.private |= self.scenario.private && scenario.shares_node_name(&self.scenario);
        let document = self.with_scenario(scenario);
        Self { origin: document.scenario.clone(), configuration: None, ..document }
    }
}
