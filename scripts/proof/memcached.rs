//! libmemcached stores keys in real memcached servers, and each server is then asked which it holds.

use crate::harness::{Harness, ProofResult};
use ringscope::Scenario;
use ringscope::analysis::traffic::Workload;
use ringscope::analysis::{TaskContext, block_on};
use ringscope::placement::ValidatedScenario;
use serde_json::json;
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::net::UnixStream;

/// 25, 47 and 100 equal servers are among the counts at which rounding costs each of them four points.
const EQUAL_SERVER_COUNTS: [usize; 5] = [1, 24, 25, 47, 100];
const WEIGHTED_LIST_COUNT: usize = 15;
const KEY_COUNT: usize = 2_000;

trait Connection: Read + Write {}
impl<T: Read + Write> Connection for T {}

/// `server` is a socket's path, or an address.
fn connect(server: &str) -> ProofResult<Box<dyn Connection>> {
    Ok(if server.starts_with('/') {
        Box::new(UnixStream::connect(server)?)
    } else {
        Box::new(TcpStream::connect(server)?)
    })
}

fn compile_client(harness: &Harness) -> ProofResult<String> {
    let client = harness.get_path("store");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/proof/store.c");
    harness.run("cc", &[source, "-o", &client, "-lmemcached"], &[])?;
    Ok(client)
}

/// Returns the library's version, and `H` or `M` for each key.
fn read_through(
    harness: &Harness,
    client: &str,
    arguments: &[String],
    keys: &[String],
) -> ProofResult<(String, String)> {
    let output = harness.run(client, &arguments.iter().map(String::as_str).collect::<Vec<_>>(), keys)?;
    let (version, outcomes) = output.split_once('\n').ok_or("the client printed no outcomes")?;
    Ok((version.to_owned(), outcomes.to_owned()))
}

fn format_versions(harness: &Harness, library: &str) -> ProofResult<String> {
    Ok(format!("libmemcached {library}, memcached {}", harness.get_version("memcached", "-V")?))
}

/// Replays a simulated run in which a server joins, and compares the hits of each second.
pub fn prove_traffic(harness: &mut Harness) -> ProofResult<String> {
    let (client, mut names, mut arguments) = (compile_client(harness)?, Vec::new(), Vec::new());
    for index in 0..5 {
        let (host, port) = start_server(harness, &format!("{index}.sock"))?;
        names.push(if port == 0 { host.clone() } else { format!("{host}:{port}") });
        arguments.extend([host, port.to_string(), "1".to_owned()]);
    }
    let seed = harness.random.u32(..);
    let scenario = Scenario::from_value(&json!({
        "schemes": ["ketama"], "nodes": names[..4], "steps": [{"add": names[4]}], "keys": {"count": 20_000, "zipf": 0.8},
        "simulation": {"requestsPerSecond": 5_000, "secondsPerState": 10, "seed": seed},
    }))?;
    let keys = ValidatedScenario::new(scenario.clone())?.key_set();
    let get_name = |index: usize| keys.name(index).into_owned();
    let all_keys: Vec<_> = (0..keys.len()).map(get_name).collect();
    let (library, _) = read_through(harness, &client, &arguments[..12], &all_keys)?;

    let (mut workload, mut requests) =
        (block_on(Workload::new(&keys, true, false, seed, &TaskContext::default())), Vec::new());
    for second in &ringscope::simulate(&scenario)?.schemes[0].seconds {
        workload.draw_requests(second.requests as usize, &mut requests);
        let names: Vec<_> = requests.iter().map(|&key| get_name(key as usize)).collect();
        let (_, outcomes) = read_through(harness, &client, &arguments[..12 + 3 * second.state as usize], &names)?;
        harness.key_count += outcomes.len();
        harness.mismatch_count += outcomes.matches('H').count().abs_diff(second.hits as usize);
    }
    harness.list_count += 2;
    format_versions(harness, &library)
}

pub fn prove(harness: &mut Harness) -> ProofResult<String> {
    let client = compile_client(harness)?;
    let mut library = String::new();
    for list in 0..EQUAL_SERVER_COUNTS.len() + WEIGHTED_LIST_COUNT {
        let (count, max_weight) = match EQUAL_SERVER_COUNTS.get(list) {
            Some(&count) => (count, 1),
            None => (harness.random.usize(2..30), [3, 1_000, 100_000_000][list % 3]),
        };
        let (mut nodes, mut servers, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        for index in 0..count {
            let (host, port) = start_server(harness, &format!("{list}-{index}.sock"))?;
            let server = if port == 0 { host.clone() } else { format!("{host}:{port}") };
            let name = if port == 11211 && harness.random.bool() { host.clone() } else { server.clone() };
            let weight = harness.random.u32(1..=max_weight);
            nodes.push(json!({"name": name, "weight": weight}));
            arguments.extend([host, port.to_string(), weight.to_string()]);
            servers.push((server, name));
        }
        let keys = harness.generate_keys(KEY_COUNT);
        (library, _) = read_through(harness, &client, &arguments, &keys)?;
        let mut owner_by_key = HashMap::new();
        for (server, name) in servers {
            owner_by_key.extend(fetch_stored_keys(&server, &keys)?.into_iter().map(|key| (key, name.clone())));
        }
        harness.stop_all();
        let owners: Vec<_> = keys.iter().map(|key| owner_by_key.remove(key)).collect();
        harness.compare(&json!({"schemes": ["ketama"], "nodes": nodes}), &keys, &owners)?;
    }
    format_versions(harness, &library)
}

/// Starts a server on the default port, on another, or on a socket, whose port is 0. Returns its host and port.
fn start_server(harness: &mut Harness, socket: &str) -> ProofResult<(String, u16)> {
    // memcached reads `-u` only when it runs as root, and then requires it.
    let mut arguments = vec!["-u", "root", "-t", "1", "-c", "64"];
    if harness.random.u8(..8) == 0 {
        let path = harness.get_path(socket);
        arguments.extend(["-s", &path]);
        harness.start("memcached", &arguments, || connect(&path).is_ok())?;
        return Ok((path, 0));
    }
    let (host, requested) = (harness.generate_host(), harness.random.bool().then_some(11211));
    let address = harness.allocate_address(host, requested)?;
    let (host, port) = (host.to_string(), address.port().to_string());
    arguments.extend(["-l", &host, "-p", &port]);
    harness.start("memcached", &arguments, || TcpStream::connect(address).is_ok())?;
    Ok((host, address.port()))
}

fn fetch_stored_keys(server: &str, keys: &[String]) -> ProofResult<Vec<String>> {
    let mut connection = connect(server)?;
    connection.write_all(format!("get {}\r\n", keys.join(" ")).as_bytes())?;
    let mut stored_keys = Vec::new();
    for line in BufReader::new(connection).lines() {
        match line?.split(' ').collect::<Vec<_>>()[..] {
            ["VALUE", key, ..] => stored_keys.push(key.to_owned()),
            ["x"] => {}
            ["END"] => break,
            ref other => return Err(format!("memcached answered {other:?}").into()),
        }
    }
    Ok(stored_keys)
}
