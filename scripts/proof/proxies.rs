//! nginx and HAProxy. Each proxies to servers of its own, which answer with their names.

use crate::harness::{Harness, ProofResult};
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;

const LIST_COUNT: usize = 20;
const KEY_COUNT: usize = 1_000;

pub fn prove_nginx(harness: &mut Harness) -> ProofResult<String> {
    for list in 0..LIST_COUNT {
        // With most servers down, some keys exceed the retry limit and fall back to round-robin.
        let mostly_down = list % 5 == 4;
        let (mut nodes, mut upstream, mut backends) = (Vec::new(), String::new(), String::new());
        for index in 0..harness.random.usize(if mostly_down { 15..40 } else { 1..100 }) {
            let host = harness.generate_host();
            let address = harness.allocate_address(host, None)?;
            let name = match harness.random.u8(..8) {
                0 => format!("unix:{}", harness.get_path(&format!("{list}-{index}.sock"))),
                1 => format!("{host}:0{}", address.port()),
                _ => address.to_string(),
            };
            let weight = if mostly_down { 1 } else { harness.random.u32(1..=list as u32 % 5 + 1) };
            let failed = index > 1 && (mostly_down || harness.random.u8(..10) == 0);
            upstream += &format!("server {name} weight={weight}{};\n", if failed { " down" } else { "" });
            backends += &format!("server {{ listen {name}; return 200 '{name}'; }}\n");
            nodes.push(json!({"name": name, "weight": weight, "failed": failed}));
        }
        let front = harness.get_path(&format!("front-{list}.sock"));
        let blocks = format!(
            "upstream pool {{ hash $http_x_key consistent; {upstream} }}
            server {{ listen unix:{front}; location / {{ proxy_pass http://pool; }} }}
            {backends}"
        );
        harness.start_nginx(&blocks, || send_request(&front, "ready").is_ok())?;
        compare_and_stop(harness, "nginx", &nodes, &front)?;
    }
    Ok(format!("nginx {}", harness.get_version("nginx", "-v")?))
}

pub fn prove_haproxy(harness: &mut Harness) -> ProofResult<String> {
    for list in 0..LIST_COUNT {
        let count = harness.random.usize(1..100);
        // Small ids collide with the automatic ones, and large ones overflow the point numbers.
        let mut ids: Vec<u32> = (1..=count as u32).flat_map(|id| [id, 2_000_000_000 + id]).collect();
        harness.random.shuffle(&mut ids);
        let (mut nodes, mut servers, mut backends) = (Vec::new(), String::new(), String::new());
        for index in 0..count {
            let host = harness.generate_host();
            let (name, address) = (format!("s{index}"), harness.allocate_address(host, None)?);
            let weight = harness.random.u32(u32::from(index == 0)..=[1, 5, 256][list % 3]);
            let failed = index > 0 && harness.random.u8(..10) == 0;
            let mut node = json!({"name": name, "weight": weight, "failed": failed});
            servers += &format!("\n server {name} {address} weight {weight}{}", if failed { " disabled" } else { "" });
            if let Some(id) = ids.pop_if(|_| harness.random.usize(..4) < list % 4) {
                servers += &format!(" id {id}");
                node["id"] = id.into();
            }
            backends += &format!(
                "frontend {name}\n bind {address}\n http-request return content-type text/plain string {name}\n"
            );
            nodes.push(node);
        }
        let front = harness.get_path(&format!("front-{list}.sock"));
        let sections = format!(
            "listen pool\n bind {front}\n balance hash req.fhdr(x-key)\n hash-type consistent{servers}\n{backends}"
        );
        harness.start_haproxy(&sections, || send_request(&front, "ready").is_ok())?;
        compare_and_stop(harness, "haproxy", &nodes, &front)?;
    }
    Ok(format!("HAProxy {}", harness.get_version("haproxy", "-v")?))
}

/// Asks for each key twice. A key that goes round-robin gets two answers, and so has no owner.
fn compare_and_stop(harness: &mut Harness, kind: &str, nodes: &[Value], front: &str) -> ProofResult {
    let keys = harness.generate_keys(KEY_COUNT);
    let query_owner = |key: &String| {
        let (first, second) = (send_request(front, key)?, send_request(front, key)?);
        Ok((first == second).then_some(first))
    };
    let owners = keys.iter().map(query_owner).collect::<ProofResult<Vec<_>>>()?;
    harness.stop_all();
    harness.compare(&json!({"schemes": [kind], "nodes": nodes}), &keys, &owners)
}

fn send_request(front: &str, key: &str) -> ProofResult<String> {
    let (mut stream, mut response) = (UnixStream::connect(front)?, String::new());
    stream.write_all(format!("GET / HTTP/1.0\r\nHost: proof\r\nX-Key: {key}\r\n\r\n").as_bytes())?;
    stream.read_to_string(&mut response)?;
    parse_body(&response)
}

pub fn parse_body(response: &str) -> ProofResult<String> {
    match response.split_once("\r\n\r\n") {
        Some((head, body)) if head.split(' ').nth(1) == Some("200") => Ok(body.to_owned()),
        _ => Err(format!("the proxy answered {response:?}").into()),
    }
}
