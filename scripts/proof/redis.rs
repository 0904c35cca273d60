//! Real clusters that `redis-cli` creates, grows by one master and by two, and shrinks.

use crate::harness::{Harness, ProofResult, wait_until};
use crate::plan::PlanSession;
use ringscope::scenario::{Change, Node};
use ringscope::state::{Action, Edit};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::net::{SocketAddr, TcpStream};

const CLUSTER_COUNT: usize = 3;

/// Enough to cover all but a few dozen of the 16,384 slots.
const KEY_COUNT: usize = 120_000;
const STORED_KEY_COUNT: usize = 5_000;

/// A line of `CLUSTER NODES`.
#[derive(PartialEq)]
struct Master {
    id: String,
    name: String,
    slots: Vec<[usize; 2]>,
}

/// A running cluster, which is always asked through its first master.
struct Cluster {
    masters: Vec<SocketAddr>,
    keys: Vec<String>,
    slots: Vec<usize>,
}

pub fn prove(harness: &mut Harness) -> ProofResult<String> {
    for _ in 0..CLUSTER_COUNT {
        let mut cluster = Cluster::create(harness)?;
        let names: Vec<String> = cluster.masters.iter().map(SocketAddr::to_string).collect();
        let mut scenario = json!({"schemes": ["redis-cluster"], "nodes": names});
        cluster.compare(harness, &scenario)?;

        scenario["steps"] = json!([{"add": cluster.join(harness)?}]);
        cluster.rebalance(harness, &[])?;
        cluster.compare(harness, &scenario)?;

        // The remaining steps depend on the order of CLUSTER NODES, so the scenario lists the masters in that order.
        let added_nodes = [cluster.join(harness)?, cluster.join(harness)?];
        let listing = list_masters(harness, cluster.masters[0])?;
        let (new, old): (Vec<_>, Vec<_>) = listing.iter().partition(|master| added_nodes.contains(&master.name));
        let names: Vec<&String> = new.iter().map(|master| &master.name).collect();
        let scenario = create_listed_scenario(old, json!({"add": names}));
        cluster.rebalance(harness, &[])?;
        cluster.compare(harness, &scenario)?;

        let listing = self::list_masters(harness, cluster.masters[0])?;
        let removed_node = &listing[harness.random.usize(1..listing.len())];
        cluster.rebalance(harness, &["--cluster-weight", &format!("{}=0", removed_node.id)])?;
        cluster.compare(
            harness,
            &create_listed_scenario(listing.iter().collect(), json!({"remove": removed_node.name})),
        )?;
        harness.stop_all();
    }
    Ok(format!("Redis {}", harness.get_version("redis-server", "--version")?))
}

/// Pastes a cluster that holds keys, resizes it with the commands of the plan, and lists each master's keys.
pub fn prove_plan(harness: &mut Harness) -> ProofResult<String> {
    for round in 0..CLUSTER_COUNT {
        let mut cluster = Cluster::create(harness)?;
        let (entry, keys) = (cluster.masters[0], cluster.keys[..STORED_KEY_COUNT].to_vec());
        // The last round starts with an empty master.
        if round + 1 == CLUSTER_COUNT {
            cluster.join(harness)?;
        }
        cluster.wait_until_converged(harness)?;
        send_request(harness, entry, &keys.iter().map(|key| format!("set {key} 1")).collect::<Vec<_>>())?;
        let output = match round % 2 {
            0 => send_request(harness, entry, &["cluster nodes".into()])?,
            _ => harness.run("redis-cli", &["--cluster", "check", &entry.to_string()], &[])?,
        };
        let (mut session, before) = (PlanSession::new(&output, &keys)?, find_owners(harness, &cluster.masters, &keys)?);
        let removed = cluster.masters[harness.random.usize(..3)].to_string();
        let mut changes = vec![Change::Rebalance(true)];
        if round + 1 < CLUSTER_COUNT {
            let hosts = [harness.generate_host(), harness.generate_host()];
            let added = hosts.into_iter().map(|host| start_server(harness, host)).collect::<ProofResult<Vec<_>>>()?;
            changes = vec![Change::Add(
                added.iter().map(|address| Node::named(&address.to_string()).into()).collect::<Vec<_>>().into(),
            )];
            cluster.masters.extend(added);
        }
        changes.push(Change::Remove(vec![removed.into()].into()));
        changes.into_iter().try_for_each(|change| session.dispatch(Action::Edit(Edit::Step(change))))?;
        harness.run("sh", &["-c", &session.get_instructions()?.ok_or("the plan has no commands")?], &[])?;
        let after = find_owners(harness, &cluster.masters, &keys)?;
        session.compare(harness, &keys, &[before, after])?;
        harness.stop_all();
    }
    Ok(format!("Redis {}", harness.get_version("redis-server", "--version")?))
}

/// Returns the address of the master that stores each key.
fn find_owners(harness: &Harness, masters: &[SocketAddr], keys: &[String]) -> ProofResult<Vec<String>> {
    let mut owners = HashMap::new();
    for master in masters {
        let stored = send_request(harness, *master, &["keys *".into()])?;
        owners.extend(stored.lines().map(|key| (key.to_owned(), master.to_string())));
    }
    keys.iter().map(|key| owners.remove(key).ok_or_else(|| format!("the key {key} was lost").into())).collect()
}

fn create_listed_scenario(masters: Vec<&Master>, step: Value) -> Value {
    let nodes: Vec<Value> = masters.iter().map(|master| json!({"name": master.name, "slots": master.slots})).collect();
    json!({"schemes": [{"kind": "redis-cluster", "order": "listed"}], "nodes": nodes, "steps": [step]})
}

impl Cluster {
    /// Some masters share a host, which changes the order in which they get their slots.
    fn create(harness: &mut Harness) -> ProofResult<Self> {
        let hosts = [harness.generate_host(), harness.generate_host(), harness.generate_host()];
        let mut masters = Vec::new();
        for _ in 0..harness.random.usize(3..12) {
            let host = hosts[harness.random.usize(..hosts.len())];
            masters.push(start_server(harness, host)?);
        }
        let names: Vec<String> = masters.iter().map(SocketAddr::to_string).collect();
        run_cluster_command(harness, "create", &names.iter().map(String::as_str).collect::<Vec<_>>())?;
        let keys = harness.generate_keys(KEY_COUNT);
        let commands: Vec<String> = keys.iter().map(|key| format!("cluster keyslot {key}")).collect();
        let slots = send_request(harness, masters[0], &commands)?.lines().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self { masters, keys, slots })
    }

    fn join(&mut self, harness: &mut Harness) -> ProofResult<String> {
        let host = harness.generate_host();
        let added_node = start_server(harness, host)?;
        run_cluster_command(harness, "add-node", &[&added_node.to_string(), &self.masters[0].to_string()])?;
        self.masters.push(added_node);
        self.wait_until_converged(harness)?;
        Ok(added_node.to_string())
    }

    fn rebalance(&self, harness: &Harness, options: &[&str]) -> ProofResult {
        run_cluster_command(
            harness,
            "rebalance",
            &[&[&self.masters[0].to_string(), "--cluster-use-empty-masters"], options].concat(),
        )
    }

    /// Waits until every master has the same view of the cluster, and serves it.
    fn wait_until_converged(&self, harness: &Harness) -> ProofResult {
        let fetch_topology = |master: SocketAddr| {
            let mut masters = list_masters(harness, master).ok()?;
            masters.sort_by(|a, b| a.id.cmp(&b.id));
            let serves = send_request(harness, master, &["cluster info".into()]).ok()?.contains("cluster_state:ok");
            (serves && masters.len() == self.masters.len()).then_some(masters)
        };
        wait_until("the cluster to converge", || {
            fetch_topology(self.masters[0])
                .is_some_and(|first| self.masters.iter().all(|&master| fetch_topology(master).as_ref() == Some(&first)))
        })
    }

    fn compare(&self, harness: &mut Harness, scenario: &Value) -> ProofResult {
        self.wait_until_converged(harness)?;
        let mut table = vec![None; 16_384];
        for master in list_masters(harness, self.masters[0])? {
            master.slots.iter().for_each(|&[first, last]| table[first..=last].fill(Some(master.name.clone())));
        }
        harness.compare(scenario, &self.keys, &self.slots.iter().map(|&slot| table[slot].clone()).collect::<Vec<_>>())
    }
}

fn start_server(harness: &mut Harness, host: std::net::Ipv4Addr) -> ProofResult<SocketAddr> {
    let address = harness.allocate_address(host, None)?;
    let settings = format!(
        "--bind {host} --port {} --cluster-enabled yes --cluster-announce-ip {host} --cluster-config-file {address}.conf \
        --cluster-allow-replica-migration no --cluster-node-timeout 5000",
        address.port()
    );
    harness.start("redis-server", &settings.split(' ').collect::<Vec<_>>(), || TcpStream::connect(address).is_ok())?;
    Ok(address)
}

fn run_cluster_command(harness: &Harness, command: &str, arguments: &[&str]) -> ProofResult {
    harness.run("redis-cli", &[&["--cluster", command], arguments, &["--cluster-yes"]].concat(), &[]).map(drop)
}

fn send_request(harness: &Harness, master: SocketAddr, commands: &[String]) -> ProofResult<String> {
    harness.run("redis-cli", &["-c", "-h", &master.ip().to_string(), "-p", &master.port().to_string()], commands)
}

/// The masters as `redis-cli` lists them: the one that it asks, then the others in the order of its reply.
fn list_masters(harness: &Harness, queried_node: SocketAddr) -> ProofResult<Vec<Master>> {
    let mut masters = Vec::new();
    for line in send_request(harness, queried_node, &["cluster nodes".into()])?.lines() {
        let [id, address, _, _, _, _, _, _, ranges @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else { continue };
        let parse_range = |text: &&str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            Ok([first.parse()?, last.parse()?])
        };
        let name = address.split('@').next().unwrap_or_default().to_owned();
        masters.push(Master {
            id: id.to_string(),
            name,
            slots: ranges.iter().map(parse_range).collect::<ProofResult<_>>()?,
        });
    }
    masters.sort_by_key(|master| master.name != queried_node.to_string());
    Ok(masters)
}
