//! The SQL that carries out a timeline's steps on the coordinator.

use crate::placement::common::address;
use crate::placement::common::rebalance::{Rebalancer, replay_resizes};
use crate::scenario::{History, Member, Timeline};
use crate::{Hint, Result, error};

pub const DEFAULT_PORT: u16 = 5432;
const STRATEGY: &str = "rebalance_strategy := 'by_shard_count'";

/// Returns a worker's quoted host and its port.
fn quote_worker(name: &str) -> Result<(String, u16)> {
    if name.contains(|character: char| character.is_control() || character == '\\') {
        return Err(error!("commands-bad-name", name = name).with_hint(Hint::Node(name.to_owned())));
    }
    let (host, port) = address::split(name);
    Ok((format!("'{}'", host.replace('\'', "''")), port.unwrap_or(DEFAULT_PORT)))
}

pub fn write_script(
    rebalancer: &dyn Rebalancer,
    timeline: &Timeline,
    history: &History,
    drains: bool,
) -> Result<String> {
    let mut statements = Vec::new();
    for Member { id, node } in
        timeline.before.members.iter().filter(|member| timeline.name(member.id) != &*member.node.name)
    {
        let ((old_host, old_port), (host, port)) = (quote_worker(&node.name)?, quote_worker(timeline.name(*id))?);
        statements.push(format!(
            "citus_update_node(nodeid, {host}, {port}) FROM pg_dist_node WHERE nodename = {old_host} AND nodeport = {old_port}"
        ));
    }
    replay_resizes(rebalancer, history, &mut |resize, _, _| {
        let format_arguments = |member: &&Member| {
            let (host, port) = quote_worker(&timeline.node_after(member.id).unwrap_or(&member.node).name)?;
            Ok(format!("{host}, {port}"))
        };
        let added = resize.added.iter().map(format_arguments).collect::<Result<Vec<_>>>()?;
        let removed = resize.removed.iter().map(format_arguments).collect::<Result<Vec<_>>>()?;
        statements.extend(added.iter().map(|worker| format!("citus_add_node({worker})")));
        statements.extend(
            removed.iter().map(|worker| format!("citus_set_node_property({worker}, 'shouldhaveshards', false)")),
        );
        statements
            .extend(removed.iter().filter(|_| drains).map(|worker| format!("citus_drain_node({worker}, {STRATEGY})")));
        statements
            .extend(super::needs_rebalance(resize, drains).then(|| format!("rebalance_table_shards({STRATEGY})")));
        statements.extend(removed.iter().map(|worker| format!("citus_remove_node({worker})")));
        Ok(())
    })?;
    Ok(statements.iter().map(|statement| format!("SELECT {statement};\n")).collect())
}
