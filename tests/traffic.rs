//! The traffic simulation against closed forms, Che's approximation and a plain reference implementation.

mod common;

use common::{assert_near, create_names, parse_scenario};
use fastrand::Rng;
use ringscope::analysis::traffic::{Recovery, SecondCounts, TrafficSummary, Workload, simulate};
use ringscope::analysis::{TaskContext, block_on};
use ringscope::lessons::find_lesson;
use ringscope::placement::ValidatedScenario;
use ringscope::scenario::{Change, Name, OneOrMore, Timeline};
use ringscope::{Scenario, locate};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The key names, their probabilities and the requests that `scenario` makes.
fn create_workload(scenario: &Scenario) -> (Vec<String>, Vec<f64>, Workload) {
    let (keys, settings) =
        (ValidatedScenario::new(scenario.clone()).unwrap().key_set(), scenario.simulation.unwrap_or_default());
    let total: f64 = (0..keys.len()).map(|index| keys.weight(index)).sum();
    let (names, probabilities) =
        (0..keys.len()).map(|index| (keys.name(index).into_owned(), keys.weight(index) / total)).unzip();
    (names, probabilities, block_on(Workload::new(&keys, true, true, settings.seed, &TaskContext::default())))
}

fn draw_requests(workload: &mut Workload, count: u32) -> Vec<usize> {
    let mut requests = Vec::new();
    workload.draw_requests(count as usize, &mut requests);
    requests.into_iter().map(|key| key as usize).collect()
}

fn locate_owners(scenario: &Scenario, keys: &[String]) -> Vec<Option<String>> {
    locate(scenario, keys.iter().map(String::as_str))
        .unwrap()
        .into_iter()
        .map(|place| place.node.map(|name| name.to_string()))
        .collect()
}

fn simulate_seconds(scenario: &Scenario) -> Vec<SecondCounts> {
    ringscope::simulate(scenario).unwrap().schemes.remove(0).seconds
}

#[test]
fn misses_are_the_moved_keys_that_were_requested_and_follow_the_closed_form() {
    for (kind, zipf) in [("ring", 0.0), ("modulo", 0.8), ("maglev", 1.1), ("ketama", 0.5)] {
        let scenario = parse_scenario(&json!({
            "nodes": create_names("n", 6), "vnodes": 50, "schemes": [kind], "steps": [{"add": "new"}],
            "keys": {"count": 50_000, "zipf": zipf}, "simulation": {"secondsPerState": 8},
        }));
        let (keys, probabilities, mut workload) = create_workload(&scenario);
        let (before, after) = (locate_owners(&scenario.clone().at_step(0), &keys), locate_owners(&scenario, &keys));
        let seconds = simulate_seconds(&scenario);
        assert!(seconds[..8].iter().all(|second| second.hits == 10_000 && second.state == 0));
        let requested: BTreeSet<_> = draw_requests(&mut workload, 160_000)[80_000..].iter().copied().collect();
        let moved_count = requested.iter().filter(|&&key| before[key] != after[key]).count();
        assert_eq!(seconds.iter().map(|second| second.misses as usize).sum::<usize>(), moved_count);

        for (index, second) in (0..).zip(&seconds[8..]) {
            // Σ pₖ(1 − pₖ)ᵗ, summed over the second's requests.
            let moved = (0..keys.len()).filter(|&key| before[key] != after[key]).map(|key| 1.0 - probabilities[key]);
            let expected: f64 = moved.map(|rest| rest.powi(index * 10_000) - rest.powi((index + 1) * 10_000)).sum();
            assert_near(second.misses.into(), expected, 4.0 * expected.sqrt());
        }
    }
}

#[test]
fn the_steady_hit_rate_agrees_with_ches_approximation_from_the_first_second() {
    for (zipf, capacity) in [(0.0, 1_000), (0.7, 300), (1.0, 2_000), (1.3, 100)] {
        let scenario = parse_scenario(&json!({
            "nodes": create_names("n", 4), "vnodes": 20, "schemes": ["ring"], "keys": {"count": 20_000, "zipf": zipf},
            "simulation": {"cacheCapacity": capacity, "requestsPerSecond": 40_000, "secondsPerState": 5},
        }));
        let (keys, probabilities, _) = create_workload(&scenario);
        let mut by_owner = BTreeMap::<_, Vec<f64>>::new();
        locate_owners(&scenario, &keys)
            .into_iter()
            .zip(probabilities)
            .for_each(|(owner, rate)| by_owner.entry(owner).or_default().push(rate));
        let compute_hit_rate = |rates: &Vec<f64>| {
            let count_cached = |time: f64| rates.iter().map(|rate| 1.0 - (-rate * time).exp()).sum::<f64>();
            let bisect = |[low, high]: [f64; 2], _| match (low * high).sqrt() {
                middle if count_cached(middle) < f64::from(capacity) => [middle, high],
                middle => [low, middle],
            };
            let [time, _] = (0..30).fold([1.0, 1e12], bisect);
            rates.iter().map(|rate| rate * (1.0 - (-rate * time).exp())).sum::<f64>()
        };
        let expected = by_owner.values().map(compute_hit_rate).sum();
        simulate_seconds(&scenario).iter().for_each(|second| assert_near(second.hit_rate(), expected, 0.01));
    }
}

/// The model as the manual states it, with a list per node and `locate` for every second.
fn simulate_reference(scenario: &Scenario) -> Vec<SecondCounts> {
    let ((keys, _, mut workload), settings) = (create_workload(scenario), scenario.simulation.unwrap());
    let max_len = settings.cache_capacity.map_or(usize::MAX, |capacity| capacity as usize);
    let (mut caches, mut overloaded) = (BTreeMap::<String, VecDeque<usize>>::new(), BTreeSet::<Name>::new());
    let owners = locate_owners(&scenario.clone().at_step(0), &keys);
    for &key in &workload.recency_order {
        let cache = caches.entry(owners[key as usize].clone().unwrap()).or_default();
        cache.extend((cache.len() < max_len).then_some(key as usize));
    }
    let mut seconds = Vec::new();
    for state in (0..=scenario.steps.len()).flat_map(|state| vec![state; settings.seconds_per_state as usize]) {
        let timeline = Timeline::new(scenario.clone().at_step(state)).unwrap();
        let is_live = |name: &str| timeline.after.named(name).is_some_and(|member| !member.node.failed);
        overloaded.retain(|name| is_live(name));
        caches.retain(|name, _| is_live(name) && !overloaded.contains(name.as_str()));
        let fail = |scenario: Scenario, name: &Name| scenario.with_change(Change::Fail(OneOrMore::One(name.clone())));
        let owners = locate_owners(&overloaded.iter().fold(timeline.drop_later_steps(), fail), &keys);
        let mut second =
            SecondCounts { state: state as u32, requests: settings.requests_per_second, ..Default::default() };
        let mut loads = BTreeMap::<&str, f64>::new();
        for key in draw_requests(&mut workload, second.requests) {
            let Some(owner) = &owners[key] else { continue };
            *loads.entry(owner).or_default() += 1.0;
            let cache = caches.entry(owner.clone()).or_default();
            if let Some(index) = cache.iter().position(|&other| other == key) {
                cache.remove(index);
                second.hits += 1;
            } else if second.misses < settings.database_capacity.unwrap_or(u32::MAX) {
                second.misses += 1;
            } else {
                continue;
            }
            cache.push_front(key);
            cache.truncate(max_len);
        }
        loads.retain(|_, load| {
            scenario.capacity.is_some_and(|capacity| *load / f64::from(second.requests) > capacity.0)
        });
        overloaded.extend(loads.into_keys().map(Name::from));
        seconds.push(SecondCounts { unserved: second.requests - second.hits - second.misses, ..second });
    }
    seconds
}

fn generate_scenario(random: &mut Rng) -> Value {
    // Each node is absent, live or failed.
    let mut states = [Some(true), Some(true), Some(true), Some(true), None, None];
    let generate_step = |_| {
        let index = random.usize(..states.len());
        let (change, state) = match (states[index], random.bool()) {
            (None, _) => ("add", Some(true)),
            (Some(true), true) => ("fail", Some(false)),
            (Some(false), true) => ("recover", Some(true)),
            (Some(_), false) => ("remove", None),
        };
        states[index] = state;
        json!({change: format!("n{index}")})
    };
    let steps: Vec<_> = (0..6).map(generate_step).collect();
    json!({
        "nodes": ["n0", "n1", "n2", "n3"], "steps": steps, "vnodes": random.choice([0, 30]),
        "schemes": [random.choice(["ring", "modulo", "rendezvous", "multi-probe"]), "modulo"],
        "keys": {"count": random.u32(1..300), "zipf": random.choice([0.0, 0.9])},
        "capacity": random.bool().then(|| 0.35 + random.f64() * 0.4),
        "simulation": {
            "requestsPerSecond": random.u32(1..300), "secondsPerState": random.u32(1..4), "seed": random.u32(..),
            "cacheCapacity": random.bool().then(|| random.u32(..60)), "databaseCapacity": random.bool().then(|| random.u32(..60)),
        },
    })
}

#[test]
fn simulate_matches_the_reference_implementation() {
    for seed in 0..150 {
        let json = generate_scenario(&mut Rng::with_seed(seed));
        let mut scenario = parse_scenario(&json);
        for actual in ringscope::simulate(&scenario).unwrap().schemes {
            assert_eq!(actual.seconds, simulate_reference(&scenario), "seed {seed}: {json}");
            scenario.schemes.rotate_left(1);
        }
    }
}

#[test]
fn every_scheme_runs_through_a_cascade() {
    for scheme in ringscope::placement::schemes::ALL {
        let nodes: Vec<_> = (1..5).map(|index| format!("10.0.0.{index}:80")).collect();
        let json = json!({
            "nodes": nodes, "schemes": [scheme.info.kind], "capacity": 0.2, "steps": [{"add": "10.0.0.9:80"}],
            "simulation": {"requestsPerSecond": 500, "secondsPerState": 5},
        });
        let seconds = simulate_seconds(&parse_scenario(&json));
        assert!(seconds[0].hits == 500 && seconds[4].unserved > 0, "{}", scheme.info.kind);
    }
    let empty = simulate_seconds(&parse_scenario(&json!({"nodes": [], "keys": {"list": []}})));
    assert_eq!(empty, [SecondCounts::default(); 20]);
}

#[test]
fn a_run_past_a_limit_is_rejected() {
    for (fields, expected) in [
        (json!({"simulation": {"requestsPerSecond": 0}}), "simulation.requestsPerSecond: expected a number from 1"),
        (json!({"simulation": {"speed": 1}}), "simulation.speed: "),
        (json!({"simulation": {"requestsPerSecond": 100_000_000}}), "simulation: 4,000,000,000 simulated requests"),
        (
            json!({"simulation": {"secondsPerState": 25_000}, "steps": [{"add": "b"}]}),
            "simulation: 100,000 simulated seconds",
        ),
        (
            json!({"keys": {"count": 5_000_000}, "schemes": vec!["modulo"; 5]}),
            "simulation: up to 25,000,000 cache entries",
        ),
    ] {
        let mut json = fields;
        json["nodes"] = json!(["a"]);
        let error = Scenario::from_value(&json).and_then(|scenario| ringscope::simulate(&scenario)).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}

fn summarize(scenario: &Scenario) -> Vec<TrafficSummary> {
    let validated = ValidatedScenario::new(scenario.clone()).unwrap();
    let run = block_on(simulate(&validated, Default::default(), &TaskContext::default(), &|_| {})).unwrap();
    (0..scenario.schemes.len()).map(|index| TrafficSummary::new(&run, index).unwrap()).collect()
}

#[test]
fn the_sample_workload_and_the_lesson_show_what_they_claim() {
    let summarize_slide = |index| summarize(&find_lesson("traffic").unwrap().resolve_slide(index).create_scenario(1));
    for summaries in [summarize(&Scenario::opening().to_traffic_view()), summarize_slide(2)] {
        let [ring, modulo] = summaries[..] else { panic!("expected two schemes") };
        assert!(
            ring.unserved == 0 && modulo.unserved > 0 && ring.lowest_hit_rate > 2.0 * modulo.lowest_hit_rate,
            "{summaries:?}"
        );
        assert!(
            matches!((ring.recovery, modulo.recovery), (Recovery::After { seconds }, Recovery::After { seconds: longer }) if seconds < longer),
            "{summaries:?}"
        );
    }
    assert_eq!(summarize_slide(0)[0].recovery, Recovery::NotNeeded);
    assert!(summarize_slide(1)[0].unserved > 0);
    let count_failures =
        |index| summarize_slide(index).iter().map(|summary| summary.overloaded_count).collect::<Vec<_>>();
    assert_eq!((count_failures(3), count_failures(4)), (vec![4, 0], vec![5, 5]));
}
