//! Pasted configurations, as people really paste them.

#[path = "../common/mod.rs"]
mod common;

mod recognition;
mod samples;

use common::assert_json_includes;
use ringscope::import::config::{self, Block, Format};
use serde_json::{Value, json};

const NGINX: &str = include_str!("../samples/nginx.conf");
const HAPROXY: &str = include_str!("../samples/haproxy.cfg");
const NODETOOL: &str = include_str!("../samples/nodetool-ring.txt");
const CLUSTER: &str = include_str!("../samples/cluster-nodes.txt");

fn parse_first_block(text: &str) -> Block {
    config::parse(text).unwrap().remove(0)
}

#[track_caller]
fn parse_nodes(text: &str) -> Value {
    serde_json::to_value(parse_first_block(text).scenario.unwrap().nodes).unwrap()
}

fn parse_warning_ids(text: &str) -> Vec<String> {
    parse_first_block(text).warnings.into_iter().map(|warning| warning.id().to_owned()).collect()
}

/// Asserts that the first block fails with the message id `reason`, and that the message names `line`.
#[track_caller]
fn assert_rejected(text: &str, reason: &str, line: usize) {
    let error = parse_first_block(text).scenario.unwrap_err();
    assert_eq!(error.message().id(), reason, "{error}");
    assert!(error.to_string().starts_with(&format!("Line {line}")), "{error}");
}

#[test]
fn nginx_blocks_are_found_in_a_whole_file() {
    let blocks = config::parse(NGINX).unwrap();
    let actual: Vec<_> = blocks.iter().map(|block| (block.format, &*block.name, block.line)).collect();
    assert_eq!(actual, [(Format::Nginx, "cache", 6), (Format::Nginx, "app", 17)]);
    assert_eq!(blocks[1].scenario.as_ref().unwrap_err().message().id(), "nginx-method");
    let expected = json!([
        { "name": "cache-1.corp.example:8080", "weight": 2 },
        "cache-2.corp.example:8080",
        { "name": "unix:/run/cache.sock", "failed": true },
    ]);
    assert_eq!(parse_nodes(NGINX), expected);
    assert_eq!(parse_warning_ids(NGINX), ["config-key-is"]);
}

#[test]
fn line_endings_and_non_breaking_spaces_are_normalized() {
    for sample in [NGINX, HAPROXY, NODETOOL, CLUSTER] {
        let pasted = ["\u{feff}", &sample.replace('\n', "\r\n").replace(' ', "\u{a0}")].concat();
        assert_eq!(config::parse(&pasted), config::parse(sample));
    }
}

#[test]
fn bare_server_lines_parse_with_a_warning() {
    let (nginx, haproxy) = ("$ grep server x\nserver a weight=3;\nserver b;", "server a 192.0.2.1:80 check");
    assert_eq!(
        (parse_nodes(nginx), parse_warning_ids(nginx)),
        (json!([{ "name": "a", "weight": 3 }, "b"]), vec!["nginx-no-hash".into()])
    );
    assert_eq!(
        (parse_nodes(haproxy), parse_warning_ids(haproxy)),
        (json!([{"name": "a", "address": "192.0.2.1:80"}]), vec!["haproxy-no-hash".into(), "haproxy-version".into()])
    );
}

#[test]
fn nginx_lines_are_not_parsed_as_haproxy() {
    for text in ["server a max_fails=2;#old", "upstream u {\nserver a weight=2\ndown;\n}\nserver { listen 80; } # x"] {
        let formats: Vec<_> = config::parse(text).unwrap().iter().map(|block| block.format).collect();
        assert_eq!(formats, [Format::Nginx], "{text}");
    }
}

#[test]
fn nginx_rejects_unsupported_placement_settings() {
    for (line, reason) in [
        ("hash $uri consistent; server b backup;", "nginx-backup"),
        ("server ${HOST}:80;", "config-placeholder"),
        ("ip_hash;", "nginx-method"),
        ("hash $uri;", "nginx-method"),
        ("include servers.conf;", "config-other-file"),
        ("sticky cookie id;", "config-unsupported"),
        ("balancer_by_lua_block { pick() }", "nginx-lua"),
        ("server b service=http resolve;", "config-unsupported"),
        ("server b weight=0;", "config-bad-number"),
        ("server a;", "config-duplicate"),
        ("server b\nserver c;", "nginx-no-semicolon"),
    ] {
        assert_rejected(&format!("upstream u {{\nserver a;\n{line}\n}}"), reason, 3);
    }
    assert_rejected("upstream u {\nserver a;", "nginx-unclosed", 1);
}

#[test]
fn haproxy_servers_inherit_their_defaults_and_keep_their_ids() {
    let expected = json!([
        { "name": "c1", "weight": 10 },
        { "name": "spare", "weight": 0 },
        { "name": "c2", "weight": 20, "id": 7 },
        { "name": "t2", "weight": 10, "failed": true },
        { "name": "t3", "weight": 10, "failed": true },
    ]);
    assert_json_includes(&parse_nodes(HAPROXY), &expected, "nodes");
    assert_eq!(
        parse_warning_ids(HAPROXY),
        ["haproxy-template", "haproxy-key-is-uri", "haproxy-version", "haproxy-backup"]
    );
    let blocks = config::parse(HAPROXY).unwrap();
    assert_eq!(blocks.iter().map(|block| &*block.name).collect::<Vec<_>>(), ["cache", "app"]);
    assert!(blocks[1].scenario.as_ref().unwrap_err().to_string().starts_with("Line 10: \"balance roundrobin\""));
}

#[test]
fn haproxy_follows_named_defaults() {
    let text = "defaults a\ndefault-server weight 5\ndefaults b from a\ndefaults c\nbackend x from b\nserver s h:1";
    assert_eq!(parse_nodes(text), json!([{ "name": "s", "weight": 5, "address": "h:1" }]));
    assert_rejected("backend x from gone\nserver s h:1", "haproxy-no-defaults", 1);
}

#[test]
fn haproxy_rejects_unsupported_placement_settings() {
    for (line, reason) in [
        ("hash-type consistent sdbm", "haproxy-hash-type"),
        ("hash-type map-based", "haproxy-hash-type"),
        ("balance hash src", "haproxy-balance"),
        ("hash-balance-factor 150", "config-unsupported"),
        ("stick on src", "config-unsupported"),
        ("use-server a if { path /x }", "config-unsupported"),
        ("server b h:1 hash-key addr", "config-unsupported"),
        ("server b h:1 id 3", "haproxy-duplicate-id"),
        ("server b h:1 weight 257", "config-bad-number"),
        ("server b", "config-syntax"),
    ] {
        assert_rejected(&format!("backend x\nserver a h:1 id 3\n{line}"), reason, 3);
    }
    assert_rejected("defaults\nbackend x\nbalance uri\nserver a h:1", "haproxy-hash-type", 3);
    assert_rejected("server a h:1 disabled\nserver b h:1 backup", "haproxy-only-backups", 2);
}

#[test]
fn nodetool_ring_assigns_tokens_to_nodes() {
    let expected = json!([
        { "name": "192.0.2.1", "tokens": ["-9223372036854775807", "0"] },
        { "name": "192.0.2.2", "failed": true, "tokens": ["-3074457345618258603"] },
        { "name": "192.0.2.3", "tokens": ["6917529027641081856"] },
    ]);
    assert_json_includes(&parse_nodes(NODETOOL), &expected, "nodes");
    assert_eq!(parse_warning_ids(NODETOOL), ["cassandra-one-replica"]);
}

#[test]
fn truncated_or_unsupported_nodetool_output_is_rejected() {
    assert_rejected(&format!("{NODETOOL}Datacenter: dc2"), "cassandra-no-header", 14);
    assert_rejected(&NODETOOL[NODETOOL.find("192.0.2.1").unwrap()..], "cassandra-no-header", 1);
    assert_rejected(&NODETOOL.replace("Down   Normal", "Up Joining"), "cassandra-not-normal", 8);
    assert_rejected(&NODETOOL.replace("-3074457", "-30744570000"), "cassandra-not-murmur", 8);
    assert_rejected(NODETOOL.split("192.0.2.3").next().unwrap(), "cassandra-truncated", 6);
    assert_rejected("UN  192.0.2.1  1.2 GiB  16  100.0%  0a1b  rack1", "cassandra-status-output", 1);
}

#[test]
fn redis_masters_keep_their_slots_with_myself_first() {
    let expected = json!([
        { "name": "192.0.2.1:7001", "slots": [[0, 6], [8, 5460]] },
        { "name": "192.0.2.2:7002", "slots": [[5461, 10922]] },
        { "name": "192.0.2.3:7003", "slots": [[7, 7], [10923, 16383]] },
    ]);
    assert_json_includes(&parse_nodes(CLUSTER), &expected, "nodes");
    let as_one_text = format!("\"{}\"", CLUSTER.split_once('\n').unwrap().1.replace('\n', "\\n"));
    assert_eq!(parse_nodes(&as_one_text), parse_nodes(CLUSTER));
}

#[test]
fn redis_slots_must_have_exactly_one_owner() {
    assert_rejected(&CLUSTER.replace(" 7 ", " 7 [7->-aaaa] "), "redis-migrating", 4);
    assert_rejected(&CLUSTER.replace(" 7 ", " 7-8 "), "redis-duplicate-slot", 4);
    let gap = parse_first_block(&CLUSTER.replace(" 7 ", " ")).scenario.unwrap_err();
    assert!(gap.to_string().starts_with("No master owns slot 7."));
}

#[test]
fn memcached_lists_parse_in_common_syntaxes() {
    for text in [
        "a:11211\nb:11212 2",
        "a:11211, b:11212:2",
        "--SERVER=a:11211 --SERVER=b:11212/?2 --BINARY-PROTOCOL",
        "export MEMCACHED_SERVERS=\"a:11211,b:11212:2\"",
        "SERVERS = [\n  'a:11211',\n  ('b:11212', 2),\n]",
        "servers:\n  - a:11211 # old\n  - b:11212 weight=2",
    ] {
        assert_eq!(parse_first_block(text).format, Format::Memcached, "{text}");
        assert_eq!(parse_nodes(text), json!(["a:11211", { "name": "b:11212", "weight": 2 }]), "{text}");
    }
    assert_eq!(parse_nodes("--SOCKET=\"/run/mc.sock/?3\""), json!([{ "name": "/run/mc.sock", "weight": 3 }]));
    assert_rejected("--SERVER=a:11211\n--HASH=murmur", "config-unsupported", 2);
    assert_rejected("a:11211\nb 11211", "memcached-port-or-weight", 2);
}

#[test]
fn host_port_lists_parse_as_names_and_as_memcached() {
    let formats = |text| config::parse(text).unwrap().iter().map(|block| block.format).collect::<Vec<_>>();
    assert_eq!(formats("a:6379\nb:6379"), [Format::Names, Format::Memcached]);
    assert_eq!(formats("a:11211"), [Format::Memcached, Format::Names]);
}

#[test]
fn name_lists_parse_unambiguous_weights() {
    for text in [
        "db a 2\n节点#1",
        "name,weight\ndb a,2\n节点#1,",
        "me@pc:~$ cat x\ndb a\t2 # big\n\n- 节点#1",
        "db a weight=2, 节点#1",
    ] {
        assert_eq!(parse_nodes(text), json!([{ "name": "db a", "weight": 2 }, "节点#1"]), "{text}");
        assert_eq!(parse_first_block(text).scenario.unwrap().settings.vnodes, 160);
    }
    assert_eq!(parse_nodes("Node 1\nNode 2"), json!(["Node 1", "Node 2"]));
    assert_eq!(parse_nodes("1, 2, 3"), json!(["1", "2", "3"]));
    assert_rejected("a\nb 1.5", "config-bad-number", 2);
    assert_rejected("a\nb\na", "config-duplicate", 3);
}

#[test]
fn text_without_nodes_is_rejected() {
    for text in ["", " \n# nothing", "location / { root /srv; }"] {
        assert_eq!(config::parse(text).unwrap_err().message().id(), "config-unknown");
    }
}
