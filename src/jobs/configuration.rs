//! Parses a configuration for the paste panel, and for `parseConfiguration`.

use super::context::JobIo;
use super::protocol::{ConfigurationBlock, ScenarioJson};
use crate::i18n::Locale;
use crate::import::config::{self, Block};
use crate::placement::ValidatedScenario;
use crate::scenario::limits;
use crate::{Result, Scenario};
use serde_json::json;

/// A browser takes long to lay out more text than this in an editor.
pub const MAX_EDITABLE_BYTES: usize = 200_000;

/// A byte-order mark selects UTF-16. The parsers reject a name with undecodable bytes.
pub async fn read_configuration(io: &dyn JobIo) -> Result<String> {
    limits::CONFIGURATION_BYTES.check(io.input_size())?;
    Ok(encoding_rs::UTF_8.decode(&io.read_input(0, io.input_size() as usize).await?).0.into_owned())
}

/// Host names are private until the user shares them.
fn validate_scenario(scenario: Result<Scenario>) -> Result<Scenario> {
    let scenario = ValidatedScenario::new(Scenario { private: true, ..scenario? })?.timeline.scenario;
    limits::SCENARIO_BYTES.check(scenario.to_json().len() as u64)?;
    Ok(scenario)
}

pub fn parse_blocks(text: &str) -> Result<Vec<ConfigurationBlock>> {
    let convert = |Block { format, name, line, scenario, warnings, questions, .. }| {
        let scenario = validate_scenario(scenario).map(|scenario| ScenarioJson::new(&scenario));
        ConfigurationBlock { format, name, line, scenario, warnings, questions }
    };
    Ok(config::parse(text)?.into_iter().map(convert).collect())
}

pub fn parse_to_json(text: &str) -> Result<String> {
    let convert = |Block { format, name, line, scenario, warnings, .. }: Block| match validate_scenario(scenario) {
        Ok(scenario) => {
            let warnings: Vec<_> = warnings.iter().map(|warning| warning.get(Locale::En)).collect();
            json!({"format": format, "name": name, "line": line, "scenario": scenario, "warnings": warnings})
        }
        Err(error) => json!({"format": format, "name": name, "line": line, "error": error.to_string()}),
    };
    Ok(json!({"blocks": config::parse(text)?.into_iter().map(convert).collect::<Vec<_>>()}).to_string())
}
