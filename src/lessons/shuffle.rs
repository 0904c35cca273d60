//! Seeded variants of a scenario. Stored links depend on the exact result for a seed.

use crate::Scenario;
use crate::scenario::{Key, Keys, Number, Scale};
use std::rc::Rc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Nodes get distinct multiples of 5 on the 0–100 ruler.
pub const MAX_SHUFFLED_POSITIONS: usize = 20;

pub fn count_fixed_positions(scenario: &Scenario) -> usize {
    scenario.iterate_nodes().map(|node| node.at.len()).sum()
}

pub fn shuffle_positions(original: &Scenario, seed: u32) -> Scenario {
    let mut scenario = original.clone();
    // Slides with different steps get different layouts from one seed.
    let seed = u64::from(seed) << 32 | (original.nodes.len() as u64) << 16 | original.steps.len() as u64;
    let to_value = |percent: u64| match original.scale {
        Scale::Hundred => percent,
        Scale::Full => Scale::Hundred.position_from_value(percent as f64),
    };
    let mut percents: Vec<u64> = (0..100).step_by(100 / MAX_SHUFFLED_POSITIONS).collect();
    percents.sort_by_key(|percent| xxh3_64_with_seed(&percent.to_le_bytes(), seed));
    let mut values = percents.into_iter().map(to_value).cycle();
    for node in scenario.iterate_nodes_mut() {
        Rc::make_mut(node).at.fill_with(|| Number(values.next().unwrap_or(0) as f64));
    }
    if let Keys::Listed { list } = &mut scenario.keys {
        for key in Rc::make_mut(list) {
            if let Key::ExplicitHash { name, hash } = key {
                // Never on a node's position.
                let slot = xxh3_64_with_seed(name.as_bytes(), seed) % MAX_SHUFFLED_POSITIONS as u64;
                *hash = to_value(slot * 5 + 2) as u32;
            }
        }
    }
    scenario
}
