//! Builds and lookups, side by side with crates that do the same job. Prints Markdown tables.
//!
//! Run it with `cargo bench --bench native`. A lookup is one call from a key's text to its node.

use maglev::ConsistentHasher;
use pingora_ketama::{Bucket, Continuum};
use ringscope::Scenario;
use ringscope::analysis::{AnalysisOptions, Analyzer, TaskContext, block_on};
use ringscope::placement::{Hasher, Placement, ValidatedScenario, schemes};
use serde_json::{Value, json};
use std::array::from_fn;
use std::collections::HashSet;
use std::hint::black_box;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

const KEY_COUNT: usize = 10_000;
/// Builds cycle through this many node lists. With only one, the branch predictor would memorize it.
const LIST_COUNT: usize = 8;
const NODE_COUNTS: [usize; 3] = [10, 128, 1_000];

type Job<'a> = &'a mut dyn FnMut();

/// Returns each job's minimum time in nanoseconds. The jobs are interleaved, so that system load affects them equally.
fn measure_interleaved<const N: usize>(mut jobs: [Job; N]) -> [f64; N] {
    let (started, mut best, mut rounds) = (Instant::now(), [f64::MAX; N], 0);
    while rounds < 5 || started.elapsed() < Duration::from_millis(400) {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            let start = Instant::now();
            job();
            *best = best.min(start.elapsed().as_nanos() as f64);
        }
        rounds += 1;
    }
    best
}

fn format_nanos(nanos: f64) -> String {
    match nanos {
        ..1e3 => format!("{nanos:.1} ns"),
        ..1e6 => format!("{:.1} µs", nanos / 1e3),
        _ => format!("{:.2} ms", nanos / 1e6),
    }
}

/// List number `list` of `count` servers.
fn generate_servers(list: usize, count: usize) -> Vec<String> {
    (0..count).map(|index| format!("10.{list}.{}.{}:8080", index / 250, index % 250 + 1)).collect()
}

fn validate_scenario(scenario: &Value) -> ValidatedScenario {
    ValidatedScenario::new(Scenario::from_value(scenario).unwrap()).unwrap()
}

/// One of our schemes on each list of servers. Lookups use the first.
struct SchemeFixture<'a> {
    kind: &'a str,
    nodes: usize,
    scenarios: [ValidatedScenario; LIST_COUNT],
    keys: &'a [String],
    positions: Rc<Vec<u64>>,
    hasher: Hasher,
}

impl<'a> SchemeFixture<'a> {
    fn new(kind: &'a str, nodes: usize, keys: &'a [String]) -> Self {
        let scenarios: [ValidatedScenario; LIST_COUNT] = from_fn(|list| {
            validate_scenario(&json!({"schemes": [kind], "nodes": generate_servers(list, nodes), "vnodes": 160}))
        });
        let hasher = scenarios[0].schemes[0].partitioner.hasher(&scenarios[0].contexts(0).after);
        let positions = Rc::new(keys.iter().map(|key| hasher.hash(key.as_bytes())).collect());
        Self { kind, nodes, scenarios, keys, positions, hasher }
    }

    fn build(&self, list: usize) -> Placement {
        let mut context = self.scenarios[list].contexts(0).after;
        if let Some(keys) = &mut context.keys {
            keys.positions = self.positions.clone();
        }
        self.scenarios[list].schemes[0].build(&context).unwrap()
    }

    /// Prints a row of our times against a crate's. `build` is given a list's number.
    fn print_comparison<T, Owner>(&self, name: &str, build: impl Fn(usize) -> T, look_up: impl Fn(&T, &str) -> Owner) {
        let (ours, theirs) = (self.build(0), build(0));
        let builds =
            measure_interleaved([&mut || build_each_list(|list| self.build(list)), &mut || build_each_list(&build)]);
        let lookups = measure_interleaved([
            &mut || self.keys.iter().for_each(|key| _ = black_box(ours.owner(self.hasher.hash(key.as_bytes())))),
            &mut || self.keys.iter().for_each(|key| _ = black_box(look_up(&theirs, key))),
        ]);
        let cells = [builds.map(|nanos| nanos / LIST_COUNT as f64), lookups.map(|nanos| nanos / KEY_COUNT as f64)]
            .map(|[ours, theirs]| format!("{} | {} | {:.1}×", format_nanos(ours), format_nanos(theirs), theirs / ours));
        println!("| {} | {} | {name} | {} |", self.kind, self.nodes, cells.join(" | "));
    }

    /// Prints a row for bounded loads, whose build places every key and whose lookups go by a key's index.
    fn print_without_comparison(&self) {
        let (placement, mut owners) = (self.build(0), vec![Default::default(); KEY_COUNT]);
        let [builds, lookups] = measure_interleaved([&mut || build_each_list(|list| self.build(list)), &mut || {
            placement.owners(0, &self.positions, black_box(&mut owners));
        }]);
        let (build, lookup) = (format_nanos(builds / LIST_COUNT as f64), format_nanos(lookups / KEY_COUNT as f64));
        println!("| {} | {} | none | {build} | | | {lookup} | | |", self.kind, self.nodes);
    }
}

fn build_each_list<T>(build: impl Fn(usize) -> T) {
    (0..LIST_COUNT).for_each(|list| drop(black_box(build(list))));
}

fn benchmark_nginx(nodes: usize, keys: &[String]) {
    let addresses: [Vec<SocketAddr>; LIST_COUNT] =
        from_fn(|list| generate_servers(list, nodes).iter().flat_map(|server| server.parse()).collect());
    let buckets =
        addresses.each_ref().map(|list| list.iter().map(|&address| Bucket::new(address, 1)).collect::<Vec<_>>());
    let ours = SchemeFixture::new("nginx", nodes, keys);

    let (placement, continuum) = (ours.build(0), Continuum::new(&buckets[0]));
    let ranges = placement.ranges().unwrap();
    let shared: HashSet<u64> = ranges.collisions().map(|[point, _]| point.position).collect();
    for key in (0..1_000_000).map(|index| format!("user:{index}")) {
        let point = ranges.point_for(ours.hasher.hash(key.as_bytes()));
        let agree = continuum.node(key.as_bytes()) == Some(addresses[0][point.owner.index() - 1]);
        assert!(agree || shared.contains(&point.position), "pingora-ketama gives {key} another owner");
    }
    ours.print_comparison(
        "pingora-ketama",
        |list| Continuum::new(&buckets[list]),
        |ring, key| ring.node(key.as_bytes()),
    );
}

/// The crates get numbers for nodes, which is cheaper for them than our names.
fn benchmark_alternatives(nodes: usize, keys: &[String]) {
    let create_fixture = |kind| SchemeFixture::new(kind, nodes, keys);
    let list_node_ids = |list: usize| (list * nodes) as u64..((list + 1) * nodes) as u64;
    let hash_key = |key: &str| xxhash_rust::xxh3::xxh3_64(key.as_bytes()) & u64::from(u32::MAX);
    // Jump has nothing to build: both sides only copy the list of nodes.
    create_fixture("jump").print_comparison(
        "jump-consistent-hash",
        |list| list_node_ids(list).collect::<Vec<_>>(),
        |nodes, key| nodes[jump_consistent_hash::hash(hash_key(key), nodes.len()) as usize],
    );
    create_fixture("rendezvous").print_comparison(
        "hrw-hash",
        |list| hrw_hash::HrwNodes::new(list_node_ids(list)),
        |nodes, key| nodes.sorted(&key).next().copied(),
    );
    create_fixture("maglev").print_comparison(
        "maglev",
        |list| maglev::Maglev::with_capacity(list_node_ids(list), 65_537),
        |table, key| table.get(key).copied(),
    );
    let build_ring = |list| {
        let ring = mpchash::HashRing::new();
        list_node_ids(list).for_each(|node| ring.add(node));
        ring
    };
    create_fixture("multi-probe")
        .print_comparison("mpchash (23 probes)", build_ring, |ring, key| ring.node(&key).map(|token| *token.node()));
    create_fixture("bounded-loads").print_without_comparison();
}

/// Measures an uncached Add node: validation, both placements, movement and 1,000 keys.
fn benchmark_node_addition() {
    println!("\n| scheme | a join at 128 nodes | over the ring's | at 1,000 nodes | over the ring's |");
    println!("| --- | --- | --- | --- | --- |");
    for kind in schemes::ALL.iter().map(|scheme| scheme.info.kind).filter(|&kind| kind != "ring") {
        let scheme = if kind == "redis-cluster" { json!({"kind": kind, "order": "listed"}) } else { json!(kind) };
        let cells = [128, 1_000].map(|size| {
            let [mut ours, mut ring] = [&scheme, &json!("ring")].map(|scheme| {
                let json =
                    json!({"schemes": [scheme], "nodes": generate_servers(0, size), "vnodes": 160, "steps": [{"add": "new:80"}]});
                let scenario = Scenario::from_value(&json).unwrap();
                move || {
                    let validated = ValidatedScenario::new(scenario.clone()).unwrap();
                    black_box(block_on(Analyzer::default().analyze(&validated, AnalysisOptions::default(), &TaskContext::default())).unwrap());
                }
            });
            let [ours, ring] = measure_interleaved([&mut ours, &mut ring]);
            format!("{} | {:.2}×", format_nanos(ours), ours / ring)
        });
        println!("| {kind} | {} |", cells.join(" | "));
    }
}

fn main() {
    let keys: Vec<String> = (1..=KEY_COUNT).map(|index| format!("user:{index}")).collect();
    println!("| scheme | nodes | crate | our build | its build | speed-up | our lookup | its lookup | speed-up |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    NODE_COUNTS[1..].iter().for_each(|&size| benchmark_nginx(size, &keys));
    NODE_COUNTS.iter().for_each(|&size| benchmark_alternatives(size, &keys));
    benchmark_node_addition();
}
