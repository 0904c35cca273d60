//! The analyzer's caches and its cooperative scheduling.

mod common;

use common::{create_names, parse_scenario};
use ringscope::analysis::{Analysis, AnalysisOptions, Analyzer, TaskContext, block_on};
use ringscope::placement::ValidatedScenario;
use ringscope::scenario::KeyList;
use serde_json::{Value, json};
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Wake, Waker};

fn create_keys(prefix: &str) -> Rc<KeyList> {
    Rc::new(create_names(prefix, 500).iter().map(String::as_str).collect())
}

fn validate(json: &Value) -> ValidatedScenario {
    ValidatedScenario::new(parse_scenario(json)).unwrap()
}

fn analyze(analyzer: &Analyzer, validated: &ValidatedScenario) -> Analysis {
    block_on(analyzer.analyze(validated, AnalysisOptions::default(), &TaskContext::default())).unwrap()
}

#[test]
fn caches_neither_mix_nor_retain_private_key_lists() {
    let json =
        json!({"nodes": ["a", "b", "c"], "schemes": ["ring", "bounded-loads"], "keys": {"private": {"count": 500}}});
    let analyzer = Analyzer::default();
    for prefix in ["x", "y", "z"] {
        let keys = create_keys(prefix);
        let validated = validate(&json).with_private_keys(keys.clone());
        assert_eq!(analyze(&analyzer, &validated), analyze(&Analyzer::default(), &validated));
        drop(validated);
        assert_eq!(Rc::strong_count(&keys), 1);
    }
}

#[test]
fn cached_placements_distinguish_histories_with_the_same_last_state() {
    let analyzer = Analyzer::default();
    for steps in [json!([{"add": "c"}, {"add": "d"}]), json!([{"add": ["c", "d"]}, {"set": {}}])] {
        let validated = validate(&json!({"nodes": ["a", "b"], "schemes": ["citus"], "steps": steps}));
        assert_eq!(analyze(&analyzer, &validated), analyze(&Analyzer::default(), &validated));
    }
}

#[test]
fn validate_keys_applies_every_scheme() {
    let validated = validate(&json!({"nodes": ["a"], "schemes": ["ring", {"kind": "kafka", "keyType": "bigint"}]}));
    let validate_keys = |prefix| block_on(validated.validate_keys(&create_keys(prefix), &TaskContext::default()));
    assert_eq!(validate_keys(""), Ok(()));
    assert_eq!(validate_keys("x").unwrap_err().message().id(), "not-bigint");
}

#[derive(Default)]
struct WakeCounter(AtomicUsize);

impl Wake for WakeCounter {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

#[test]
fn yield_now_wakes_its_waker() {
    let (counter, task) = (Arc::new(WakeCounter::default()), TaskContext::default());
    let waker = Waker::from(counter.clone());
    let (mut future, mut context) = (pin!(task.yield_now(1, 4)), Context::from_waker(&waker));
    assert!(future.as_mut().poll(&mut context).is_pending());
    assert_eq!((counter.0.load(Ordering::Relaxed), task.progress()), (1, 0.25));
    assert!(future.poll(&mut context).is_ready());
}
