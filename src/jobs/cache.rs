//! What the worker keeps between jobs. Every entry is keyed by its inputs, so a job never depends on an earlier one.

use super::protocol::{JobInput, KeySource};
use crate::analysis::{Analysis, AnalysisOptions, Analyzer};
use crate::import::key_file::Summary;
use crate::placement::ValidatedScenario;
use crate::scenario::KeyList;
use std::cell::RefCell;
use std::rc::Rc;

/// The keys in use and the keys being loaded, so that Cancel and one Undo read no file again.
const MAX_KEY_SETS: usize = 2;

#[derive(Clone)]
pub(super) struct CachedKeys {
    pub source: KeySource,
    pub keys: Rc<KeyList>,
    pub summary: Summary,
}

pub(super) struct CachedAnalysis {
    pub input: JobInput,
    pub options: AnalysisOptions,
    pub validated: Rc<ValidatedScenario>,
    pub analysis: Rc<Analysis>,
}

#[derive(Default)]
pub struct JobCache {
    pub(super) analyzer: Analyzer,
    pub(super) last_analysis: RefCell<Option<Rc<CachedAnalysis>>>,
    /// Most recently used first.
    key_sets: RefCell<Vec<CachedKeys>>,
}

impl JobCache {
    pub(super) fn get_keys(&self, source: &KeySource) -> Option<CachedKeys> {
        let mut key_sets = self.key_sets.borrow_mut();
        let index = key_sets.iter().position(|cached| cached.source == *source)?;
        key_sets[..=index].rotate_right(1);
        key_sets.first().cloned()
    }

    /// Call before loading a key set, so that the peak memory does not include an evicted one.
    pub(super) fn reserve_key_set(&self) {
        self.key_sets.borrow_mut().truncate(MAX_KEY_SETS - 1);
    }

    pub(super) fn insert_keys(&self, keys: CachedKeys) {
        self.reserve_key_set();
        self.key_sets.borrow_mut().insert(0, keys);
    }
}
