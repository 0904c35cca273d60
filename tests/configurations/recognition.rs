//! A parser accepts only what it recognizes.

use crate::*;

#[test]
fn other_text_is_not_a_list_of_names() {
    for text in [
        "please add one more cache server today",
        "port 6379\nbind 127.0.0.1\ndaemonize yes",
        "127.0.0.1 localhost\n192.0.2.1 web-1",
        "services:\n  web:\n    image: nginx",
        "[mysqld]\nport=3306",
        "DATABASE = {'HOST': 'db.example:5432'}",
        "Traceback (most recent call last):",
        "SELECT * FROM nodes;",
        "services:\n  mc:\n    image: memcached:1.6\n    ports:\n      - \"11211:11211\"\n  db:\n    image: postgres:16",
        "memcached:\n  port: 11211",
        "{\"nodes\": [\"a\", \"b\"]}",
    ] {
        assert_eq!(
            config::parse(text).map_err(|error| error.message().id().to_owned()).err().as_deref(),
            Some("config-unknown"),
            "{text}"
        );
    }
}

#[test]
fn memcached_lists_are_found_in_code() {
    for text in [
        "$m->addServer('a', 11211);\n$m->addServer('b', 11212, 2); // $m->addServer('c', 11211);",
        "$m->addServers(array(\n  array('a', 11211),\n  /* array('c', 11211), */\n  array('b', 11212, 2)\n));",
        "'servers' => [\n  ['host' => 'a', 'port' => 11211],\n  [\n    'host' => 'b',\n    'port' => 11212,\n    'weight' => 2,\n  ],\n],",
        "new Memcached({ 'a:11211': 1, 'b:11212': 2 }, { retries: 10 });",
        "DB = 'db.example:5432'\nCACHE = ['a:11211', 'b:11212:2']\nREDIS = 'redis://r:6379'",
        "session.save_path = \"tcp://a:11211, tcp://b:11212:2\"",
        "memcached_servers = a:11211;b:11212:2\ntimeout = 3",
        "--server=a:11211 --Server=b:11212/?2",
        "MEMCACHED_SERVERS=a:11211,b:11212:2\nHOST=0.0.0.0:8000",
        "[cache]\nservers = a:11211,b:11212:2\n[db]\nhost = db:3306",
        "getAddresses(\"a:11211 \" + \"b:11212:2\");",
        "memcached.server1=a:11211\nmemcached.server2=b:11212:2",
        "SERVERS = ['a:11211']\nSERVERS += ['b:11212:2']",
        "SERVERS = ['a:11211']\nSERVERS.append('b:11212:2')",
        "new XMemcachedClientBuilder(AddrUtil.getAddresses(\"a:11211 b:11212\"), new int[]{1,2});",
        "memcached.servers=a:11211,b:11212\nmemcached.weights=1,2",
        "servers:\n  - host: a\n    port: 11211\n  - host: b\n    port: 11212\n    weight: 2",
        "session.save_path = \"tcp://a:11211?persistent=1,tcp://b:11212?persistent=1&weight=2\"",
    ] {
        assert_eq!(parse_nodes(text), json!(["a:11211", { "name": "b:11212", "weight": 2 }]), "{text}");
    }
    assert_eq!(
        parse_nodes("pylibmc.Client(['192.0.2.1', '192.0.2.2'], binary=True)"),
        json!(["192.0.2.1", "192.0.2.2"])
    );
    assert_eq!(parse_nodes("Client(['mc-1', '[::1]:11211'], options)"), json!(["mc-1", "[::1]:11211"]));
}

#[test]
fn separate_memcached_lists_are_named() {
    let get_names = |text: &str| config::parse(text).unwrap().into_iter().map(|block| block.name).collect::<Vec<_>>();
    assert_eq!(get_names("PAGES = ['a:11211']\nSESSIONS = ['b:11211', 'c:11211']"), ["PAGES", "SESSIONS"]);
    assert_eq!(get_names("pool1 = a:11211,b:11211\npool2 = c:11211,d:11211"), ["pool1", "pool2"]);
    assert_eq!(get_names("test:\n  servers: [a:11211]\nlive:\n  servers: [b:11211]"), ["test", "live"]);
}

#[test]
fn a_column_name_is_not_a_node() {
    assert_eq!(parse_nodes("NAME\nweb1\nweb2"), json!(["web1", "web2"]));
}

#[test]
fn twemproxy_servers_require_their_pool() {
    let error = parse_first_block("- 192.0.2.1:6379:1 s1\n- 192.0.2.2:6379:2 s2").scenario.unwrap_err();
    assert_eq!(error.message().id(), "twemproxy-no-pool");
}

#[test]
fn envoy_json_may_be_on_one_line() {
    let endpoint = json!({"endpoint": {"address": {"socket_address": {"address": "192.0.2.1", "port_value": 80}}}});
    let cluster = json!({"lb_policy": "RING_HASH", "load_assignment": {"endpoints": [{"lb_endpoints": [endpoint]}]}});
    assert_eq!(parse_nodes(&cluster.to_string()), json!(["192.0.2.1:80"]));
}

#[test]
fn an_incomplete_memcached_list_is_rejected() {
    assert_rejected("SERVERS = [\n'a:11211',\nBACKUP,\n]", "memcached-not-server", 3);
    assert_rejected("SERVERS = ['a:11211',\nf'{host}:11211']", "memcached-not-server", 2);
    assert_rejected("SERVERS = [\n'a:11211',\n'b:11211',", "memcached-unclosed", 2);
    assert_rejected("servers=a:11211,b:11211\nweights=1,2,3", "memcached-weight-list", 2);
}

#[test]
fn twemproxy_pools_keep_their_options() {
    let text = "$ cat nutcracker.yml\nkind: ConfigMap\ndata:\n  nutcracker.yml: |\n    a:\n      listen: 0.0.0.0:1\n      hash: md5\n      hash_tag: \"{}\"\n      distribution: modula\n      servers:\n        - /run/r.sock:2\n    b:\n      listen: 0.0.0.0:2\n      distribution: random\n      servers:\n        - h:1:1";
    let blocks = config::parse(text).unwrap();
    let scenario = json!(blocks[0].scenario.as_ref().unwrap());
    assert_eq!(
        scenario["schemes"],
        json!([{"kind": "twemproxy", "hash": "md5", "hashTag": "{}", "distribution": "modula"}])
    );
    assert_eq!(scenario["nodes"], json!([{"name": "/run/r.sock", "weight": 2}]));
    assert!(blocks[1].scenario.as_ref().unwrap_err().to_string().starts_with("Line 14: \"distribution: random\""));
    assert_rejected("p:\n  hash: md5\n  servers:\n    - h:1:1\n    - h:6379", "config-syntax", 5);
    assert_rejected("p:\n  hash: md5\n  servers: [h:1:1,", "config-bad-yaml", 3);
}

#[test]
fn envoy_clusters_use_the_text_that_envoy_hashes() {
    let create_cluster = |settings: &str, endpoint: &str| {
        format!(
            "name: c\n{settings}\nload_assignment:\n  endpoints:\n  - lb_endpoints:\n    - {{endpoint: {{address: {{socket_address: {{address: {endpoint}}}"
        )
    };
    let (address, host) = ("'::1', port_value: 80}}}", "web, port_value: 80}}}");
    let maglev = create_cluster(
        "lb_policy: MAGLEV\nmaglev_lb_config: {table_size: 13}",
        &format!("{address}, load_balancing_weight: 2, health_status: DRAINING"),
    );
    assert_eq!(json!(parse_first_block(&maglev).scenario.unwrap().schemes), json!([{"kind": "maglev", "size": 13}]));
    assert_eq!(parse_nodes(&maglev), json!([{"name": "[::1]:80", "weight": 2, "failed": true}]));
    let extension = "type: STRICT_DNS\nload_balancing_policy: {policies: [{typed_extension_config: {typed_config: {'@type': x.v3.RingHash, use_hostname_for_hashing: true}}}]}";
    assert_eq!(parse_nodes(&create_cluster(extension, host)), json!(["web"]));
    let hash_key = format!("{host}, metadata: {{filter_metadata: {{envoy.lb: {{hash_key: k}}}}}}");
    assert_eq!(parse_nodes(&create_cluster("lb_policy: RING_HASH", &hash_key)), json!(["k"]));
    assert_rejected(&create_cluster("lb_policy: RING_HASH", host), "envoy-dns", 1);
    assert_rejected(&create_cluster("type: STATIC", address), "envoy-policy", 1);
    assert_rejected(
        &create_cluster("lb_policy: RING_HASH\nring_hash_lb_config: {hash_function: MURMUR_HASH_2}", address),
        "config-unsupported",
        1,
    );
}

#[test]
fn haproxy_balance_sets_the_scheme_options() {
    let parse_scheme = |balance: &str| {
        let text = format!("backend b\nbalance {balance}\nhash-type consistent\nserver s h:1#weight 9");
        assert_eq!(parse_nodes(&text), json!([{"name": "s", "address": "h:1"}]));
        json!(parse_first_block(&text).scenario.unwrap().schemes[0])
    };
    assert_eq!(
        parse_scheme("uri depth 2 len 30"),
        json!({"kind": "haproxy", "ignoreQuery": true, "depth": 2, "len": 30})
    );
    assert_eq!(
        [parse_scheme("uri whole"), parse_scheme("hash req.hdr(host,1),lower")],
        [json!("haproxy"), json!("haproxy")]
    );
}
