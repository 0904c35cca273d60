//! What must hold for any scenario that a parser accepts.

use ringscope::i18n::Locale;
use ringscope::placement::ValidatedScenario;
use ringscope::scenario::{Scenario, Simulation, link};
use ringscope::{Error, Result};

/// Larger scenarios are only slower.
const MAX_MILLIS: u64 = 3;

/// Asserts that `error` has a message in both locales.
pub fn assert_localized(error: &Error) {
    for text in Locale::ALL.map(|locale| error.message().get(locale)) {
        assert!(!text.is_empty() && !text.starts_with("No localization"), "{error}");
    }
}

/// Asserts that the scenario round-trips through a link, and is either rejected or gives a consistent report.
pub fn check_scenario(scenario: Result<Scenario>) {
    compare(scenario).unwrap_or_else(|error| assert_localized(&error));
}

fn compare(scenario: Result<Scenario>) -> Result<()> {
    let validated = ValidatedScenario::new(scenario?)?;
    let scenario = &validated.timeline.scenario;
    assert_eq!(link::decode(&link::encode(scenario)?).as_ref(), Ok(scenario));
    if validated.estimate_millis() > MAX_MILLIS {
        return Ok(());
    }
    for scheme in ringscope::compare(scenario)?.schemes {
        let shares: f64 = scheme.nodes.iter().map(|node| node.share).sum();
        assert!(
            [scheme.moved, scheme.needless, shares].iter().all(|part| (0.0..1.000_001).contains(part)),
            "{scheme:?}"
        );
        assert!(scheme.moved_keys <= scheme.keys);
    }
    let settings = Simulation { requests_per_second: 50, seconds_per_state: 2, ..scenario.simulation.unwrap_or_default() };
    for scheme in ringscope::simulate(&Scenario { simulation: Some(settings), ..scenario.clone() })?.schemes {
        assert!(scheme.seconds.iter().all(|second| second.hits + second.misses <= second.requests));
    }
    ringscope::locate(scenario, ["1", "{键}"]).map(drop)
}
