//! The whole path through a proxy: paste its configuration, change it, apply what the plan gives, and see what moved.

use crate::backend::start_backend;
use crate::harness::{Harness, ProofResult};
use crate::plan::PlanSession;
use ringscope::placement::schemes::twemproxy::HASH_NAMES;
use ringscope::scenario::{self, Change, Node};
use ringscope::state::{Action, Edit};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::os::unix::net::UnixStream;

const ROUND_COUNT: usize = 24;
const KEY_COUNT: usize = 500;
const BALANCE_METHODS: [&str; 6] =
    ["uri", "uri whole", "uri depth 2", "uri len 9", "uri whole len 20 depth 3", "source"];

#[derive(Clone, Copy, PartialEq)]
pub enum Proxy {
    Nginx,
    Haproxy,
    Twemproxy,
}

pub fn prove(harness: &mut Harness, proxy: Proxy) -> ProofResult<String> {
    let front = harness.get_path("front.sock");
    for round in 0..ROUND_COUNT {
        let block = generate_block(harness, proxy, round, &front)?;
        let keys = generate_keys(harness, proxy, block.contains("balance source"));
        let mut session = PlanSession::new(&block, &keys)?;
        for _ in 0..harness.random.usize(1..4) {
            let edit = generate_edit(harness, &session)?;
            session.dispatch(Action::Edit(edit))?;
        }
        let edited_block = session.get_instructions()?.unwrap_or(block.clone());
        let [before, after] = [&block, &edited_block].map(|block| query_owners(harness, proxy, block, &front, &keys));
        let owners = [before?, after?];
        session.compare(harness, &keys, &owners)?;

        // Pasting the edited block as the after state must give a plan with the same moved keys.
        if edited_block != block {
            session.paste_after(&edited_block)?;
            session.compare(harness, &keys, &owners)?;
        }
    }
    Ok(match proxy {
        Proxy::Nginx => format!("nginx {}", harness.get_version("nginx", "-v")?),
        Proxy::Haproxy => format!("HAProxy {}", harness.get_version("haproxy", "-v")?),
        Proxy::Twemproxy => format!("nutcracker {}", harness.get_version("nutcracker", "-V")?),
    })
}

fn generate_block(harness: &mut Harness, proxy: Proxy, round: usize, front: &str) -> ProofResult<String> {
    let mut servers = String::new();
    for index in 0..harness.random.usize(4..12) {
        let (address, weight, has_extra) =
            (start_backend(harness)?, harness.random.u32(1..4), harness.random.u8(..3) == 0);
        servers += &match (proxy, has_extra) {
            (Proxy::Nginx, true) => format!("    server {address} weight={weight} max_fails=0; # large\n"),
            (Proxy::Nginx, false) => format!("    server {address};\n"),
            (Proxy::Haproxy, true) => {
                format!("    server s{index} {address} id {} weight {weight} maxconn 9\n", 2 * index + 1)
            }
            (Proxy::Haproxy, false) => format!("    server s{index} {address}\n"),
            (Proxy::Twemproxy, true) => format!("    - \"{address}:1\"\n"),
            (Proxy::Twemproxy, false) => format!("    - {address}:{weight} shard{}\n", 7 * index),
        };
    }
    Ok(match proxy {
        Proxy::Nginx => format!("upstream pool {{\n    least_conn;\n    hash $request_uri consistent;\n{servers}}}\n"),
        Proxy::Haproxy => format!(
            "backend pool\n    balance {}\n    hash-type consistent\n    default-server weight {}\n{servers}",
            BALANCE_METHODS[round % BALANCE_METHODS.len()],
            harness.random.u32(1..=100)
        ),
        Proxy::Twemproxy => format!(
            "pool:\n  listen: {front}\n  redis: true\n  hash: {}\n  distribution: {}\n  hash_tag: \"{{}}\"\n  servers:\n{servers}",
            HASH_NAMES[round / 2 % HASH_NAMES.len()],
            ["ketama", "modula"][round % 2]
        ),
    })
}

fn generate_keys(harness: &mut Harness, proxy: Proxy, are_addresses: bool) -> Vec<String> {
    if proxy == Proxy::Twemproxy {
        return harness.generate_keys(KEY_COUNT);
    }
    let random = &mut harness.random;
    let generate_key = |index: usize| match (are_addresses, index % 2) {
        (true, 0) => Ipv4Addr::from_bits(random.u32(..)).to_string(),
        (true, _) => Ipv6Addr::from_bits(random.u128(..)).to_string(),
        _ => format!(
            "/{}{index}",
            (0..random.usize(..25))
                .filter_map(|_| random.choice(*b"abcdef012//?=").map(char::from))
                .collect::<String>()
        ),
    };
    (0..KEY_COUNT).map(generate_key).collect()
}

fn generate_edit(harness: &mut Harness, session: &PlanSession) -> ProofResult<Edit> {
    let (validated, address) = (session.get_validated()?, start_backend(harness)?.to_string());
    let live: Vec<_> = validated.timeline.after.live().collect();
    let node = &live[harness.random.usize(..live.len())].node;
    let edit = scenario::Edit { node: node.name.clone(), ..Default::default() };
    let has_address = node.address.is_some();
    Ok(match harness.random.u8(..6) {
        0 | 1 => {
            let name =
                if has_address { validated.timeline.generate_names(1).remove(0) } else { address.as_str().into() };
            let node = Node { address: has_address.then(|| address.into()), ..Node::named(&name) };
            Edit::Step(Change::Add(validated.prepare_nodes([node]).into()))
        }
        2 => Edit::remove_node(node.name.clone()),
        3 => Edit::UpdateNode(scenario::Edit { weight: Some(node.weight + 2), ..edit }),
        4 => Edit::Step(Change::Fail(vec![node.name.clone()].into())),
        _ if has_address => Edit::UpdateNode(scenario::Edit { id: Some(harness.random.u32(1_000..100_000)), ..edit }),
        _ => Edit::UpdateNode(scenario::Edit { name: Some(address.into()), ..edit }),
    })
}

/// Runs the proxy with `block`, and returns the address of the server that answers each key.
fn query_owners(
    harness: &mut Harness,
    proxy: Proxy,
    block: &str,
    front: &str,
    keys: &[String],
) -> ProofResult<Vec<String>> {
    _ = fs::remove_file(front);
    let (path, is_ready) = (harness.get_path("proxy.conf"), || UnixStream::connect(front).is_ok());
    match proxy {
        Proxy::Nginx => harness.start_nginx(
            &format!("{block} server {{ listen unix:{front}; location / {{ proxy_pass http://pool; }} }}"),
            is_ready,
        )?,
        Proxy::Haproxy => harness.start_haproxy(
            &format!("frontend front\n bind {front} accept-proxy\n default_backend pool\n{block}"),
            is_ready,
        )?,
        Proxy::Twemproxy => {
            fs::write(&path, block)?;
            let host = harness.generate_host();
            let stats_port = harness.allocate_address(host, None)?.port().to_string();
            harness.start("nutcracker", &["-c", &path, "-a", &host.to_string(), "-s", &stats_port], is_ready)?;
        }
    }
    let owners = keys.iter().map(|key| query_owner(proxy, front, key)).collect();
    harness.stop_all();
    owners
}

fn query_owner(proxy: Proxy, front: &str, key: &str) -> ProofResult<String> {
    let mut stream = UnixStream::connect(front)?;
    if proxy == Proxy::Twemproxy {
        stream.write_all(format!("*2\r\n$3\r\nGET\r\n${}\r\n{key}\r\n", key.len()).as_bytes())?;
        return Ok(BufReader::new(stream).lines().nth(1).ok_or("nutcracker closed the connection")??);
    }
    // The PROXY protocol tells HAProxy the client's address.
    let (header, uri) = match key.parse() {
        Ok(IpAddr::V4(client)) => (format!("PROXY TCP4 {client} 127.0.0.1 1 1\r\n"), "/"),
        Ok(IpAddr::V6(client)) => (format!("PROXY TCP6 {client} ::1 1 1\r\n"), "/"),
        Err(_) => (if proxy == Proxy::Haproxy { "PROXY UNKNOWN\r\n" } else { "" }.to_owned(), key),
    };
    let mut response = String::new();
    stream.write_all(format!("{header}GET {uri} HTTP/1.0\r\nHost: proof\r\n\r\n").as_bytes())?;
    stream.read_to_string(&mut response)?;
    crate::proxies::parse_body(&response)
}
