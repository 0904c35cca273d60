//! Compares our placement with running programs. Run it through `scripts/prove`.

#[path = "../../tests/common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the state tests use the rest")]
#[path = "../../tests/state/tab.rs"]
mod tab;

mod backend;
mod harness;
mod memcached;
mod plan;
mod proxies;
mod redis;
mod resize;

use harness::{Harness, ProofResult};
use resize::Proxy;
use std::process::ExitCode;

/// A proof's name, the Debian packages that it needs, and its function, which returns the version that it tested.
type System = (&'static str, &'static str, fn(&mut Harness) -> ProofResult<String>);

const SYSTEMS: [System; 9] = [
    ("nginx", "nginx", proxies::prove_nginx),
    ("haproxy", "haproxy", proxies::prove_haproxy),
    ("ketama", "memcached libmemcached-dev gcc", memcached::prove),
    ("redis-cluster", "redis-server", redis::prove),
    ("nginx-plan", "nginx", |harness| resize::prove(harness, Proxy::Nginx)),
    ("haproxy-plan", "haproxy", |harness| resize::prove(harness, Proxy::Haproxy)),
    ("twemproxy-plan", "nutcracker", |harness| resize::prove(harness, Proxy::Twemproxy)),
    ("redis-cluster-plan", "redis-server", redis::prove_plan),
    ("traffic", "memcached libmemcached-dev gcc", memcached::prove_traffic),
];

fn main() -> ExitCode {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let seed = arguments.first().and_then(|first| first.parse().ok());
    arguments.drain(..usize::from(seed.is_some()));
    if let Some(unknown) = arguments.iter().find(|requested| SYSTEMS.iter().all(|(kind, ..)| kind != requested)) {
        eprintln!("{unknown} is not one of: {}", SYSTEMS.map(|(kind, ..)| kind).join(", "));
        return ExitCode::FAILURE;
    }
    println!("| proof | checked against | node lists | answers | differences |\n| --- | --- | --- | --- | --- |");
    let mut status = ExitCode::SUCCESS;
    for (kind, packages, prove) in SYSTEMS {
        if !arguments.is_empty() && !arguments.iter().any(|requested| requested == kind) {
            continue;
        }
        let row = Harness::new(seed.unwrap_or(1)).and_then(|mut harness| {
            let version = prove(&mut harness)?;
            println!(
                "| {kind} | {version} | {} | {} | {} |",
                harness.list_count, harness.key_count, harness.mismatch_count
            );
            Ok(harness.mismatch_count == 0)
        });
        if !row.inspect_err(|error| eprintln!("{kind} (on Debian it needs {packages}): {error}")).unwrap_or(false) {
            status = ExitCode::FAILURE;
        }
    }
    status
}
