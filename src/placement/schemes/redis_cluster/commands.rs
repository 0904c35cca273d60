//! The `redis-cli` commands that carry out a timeline's steps.
//!
//! Explicit `reshard` commands give the planned slots whatever the order of `CLUSTER NODES`; `rebalance` would not.

use crate::placement::common::address;
use crate::placement::common::rebalance::{Rebalancer, Resize, replay_resizes};
use crate::scenario::{History, Member, NodeId, Timeline};
use crate::{Hint, Result, ensure, error};
use rustc_hash::{FxHashMap, FxHashSet};

const NODE_ID_DIGITS: usize = 40;

struct Master {
    address: String,
    /// The arguments that connect `redis-cli` to it.
    connection: String,
    /// Its node id, or a command substitution that prints the id.
    id: String,
}

impl Master {
    /// The name is checked against the characters of a host name, so it needs no quoting.
    fn new(timeline: &Timeline, member: &Member) -> Result<Self> {
        let node = timeline.node_after(member.id).unwrap_or(&member.node);
        let (host, port) = node.name.rsplit_once(':').unwrap_or_default();
        if !address::is_host(host) || port.parse::<u16>().is_err() {
            return Err(error!("commands-bad-address", name = node.name).with_hint(Hint::Node(node.name.to_string())));
        }
        let connection = format!("-h {host} -p {port}");
        let is_node_id = |id: &&str| id.len() == NODE_ID_DIGITS && id.bytes().all(|digit| digit.is_ascii_hexdigit());
        let id = match node.redis_id.as_deref().filter(is_node_id) {
            Some(id) => id.to_owned(),
            None => format!("\"$(redis-cli {connection} cluster myid)\""),
        };
        Ok(Self { address: node.name.to_string(), connection, id })
    }
}

pub fn write_script(rebalancer: &dyn Rebalancer, timeline: &Timeline, history: &History) -> Result<String> {
    let mut lines = Vec::new();
    replay_resizes(rebalancer, history, &mut |resize, before, after| {
        write_step(timeline, resize, &list_reshards(before, after)?, &mut lines)
    })?;
    Ok(if lines.is_empty() { String::new() } else { format!("set -e\n{}\n", lines.join("\n")) })
}

/// Returns each transfer's source, target and slot count. `reshard` always takes a master's lowest slots.
fn list_reshards(before: &[NodeId], after: &[NodeId]) -> Result<Vec<(NodeId, NodeId, usize)>> {
    let mut moves: Vec<_> = before.iter().copied().zip(after.iter().copied()).collect();
    moves.sort_by_key(|&(source, _)| source);
    let keeps_lower_slot =
        moves.array_windows().any(|[low, high]| low.0 == high.0 && low.0 == low.1 && high.0 != high.1);
    moves.retain(|(source, target)| source != target);
    let targets: FxHashSet<NodeId> = moves.iter().map(|&(_, target)| target).collect();
    ensure!(!keeps_lower_slot && moves.iter().all(|(source, _)| !targets.contains(source)), "commands-not-reshard");
    Ok(moves.chunk_by(PartialEq::eq).map(|run| (run[0].0, run[0].1, run.len())).collect())
}

fn write_step(
    timeline: &Timeline,
    resize: &Resize,
    reshards: &[(NodeId, NodeId, usize)],
    lines: &mut Vec<String>,
) -> Result<()> {
    let members = || resize.members.iter().chain(resize.removed.iter().copied());
    let masters = members().map(|member| Ok((member.id, Master::new(timeline, member)?)));
    let masters = masters.collect::<Result<FxHashMap<_, _>>>()?;
    let mut existing = members().filter(|member| resize.added.iter().all(|added| added.id != member.id));
    let entry = &masters[&existing.next().expect("a resized cluster had a master").id].address;

    for added in resize.added.iter().map(|member| &masters[&member.id]) {
        lines.push(format!("redis-cli --cluster add-node {} {entry}", added.address));
        lines.push(format!(
            "until redis-cli {} cluster info | grep -q cluster_state:ok; do sleep 1; done",
            added.connection
        ));
    }
    for added in resize.added.iter().map(|member| &masters[&member.id]) {
        // Every master must know the new one before it is told about a slot there.
        lines.push(format!(
            "while redis-cli --cluster call {entry} cluster replicas {} | grep -q 'Unknown node'; do sleep 1; done",
            added.id
        ));
    }
    for (source, target, slot_count) in reshards {
        lines.push(format!("until redis-cli --cluster check {entry} >/dev/null; do sleep 1; done"));
        lines.push(format!(
            "redis-cli --cluster reshard {entry} --cluster-from {} --cluster-to {} --cluster-slots {slot_count} --cluster-yes",
            masters[source].id, masters[target].id
        ));
    }
    for removed in resize.removed.iter().map(|member| &masters[&member.id]) {
        lines.push(format!("redis-cli --cluster del-node {} {}", masters[&resize.members[0].id].address, removed.id));
    }
    Ok(())
}
