//! The pools of a twemproxy (nutcracker) configuration.

use super::block::{Block, Format, ServerEntry};
use super::builder::{ScenarioBuilder, parse_integer, syntax_error, truncate_quote, unsupported_error};
use super::lines::{self, get_span};
use super::yaml::{self, format_scalar, has_key};
use crate::scenario::Node;
use crate::{Result, ensure, error};
use serde_json::Value;

/// A mapping with `servers` and one of these is a pool.
const POOL_KEYS: &[&str] = &["listen", "distribution", "hash", "hash_tag", "auto_eject_hosts"];
/// The keys that do not affect placement.
const IGNORED_KEYS: &[&str] = &[
    "backlog",
    "client_connections",
    "listen",
    "preconnect",
    "redis",
    "redis_auth",
    "redis_db",
    "reuseport",
    "server_connections",
    "server_failure_limit",
    "server_retry_timeout",
    "servers",
    "tcpkeepalive",
    "timeout",
];

type Line<'a> = (usize, &'a str);

pub fn parse_blocks(text: &str) -> Vec<Block> {
    let has_any_key = |keys: &[&str]| text.lines().any(|content| keys.iter().any(|key| has_key(content, key)));
    if !has_any_key(&["servers"]) || !has_any_key(POOL_KEYS) {
        return reject_bare_servers(text).into_iter().collect();
    }
    let is_pool =
        |value: &Value| value.get("servers").is_some() && POOL_KEYS.iter().any(|key| value.get(key).is_some());
    let pools = match yaml::find_mappings(text, Format::Twemproxy, is_pool) {
        Ok(pools) => pools,
        Err(block) => return vec![*block],
    };
    let all_lines: Vec<Line> = lines::content_lines(text).collect();
    let parse_block = |(name, pool): (String, Value)| {
        let pool_lines = select_pool_lines(text, &all_lines, &name);
        ScenarioBuilder::build_block(Format::Twemproxy, &name, pool_lines[0].0, |builder| {
            let [first, last] = [0, pool_lines.len() - 1].map(|index| get_span(text, pool_lines[index].1));
            builder.layout.span = lines::include_indentation(text, first.start)..last.end;
            parse_options(builder, &pool, pool_lines)?;
            parse_servers(builder, &pool, text, pool_lines)
        })
    };
    pools.into_iter().map(parse_block).collect()
}

/// Server lines with aliases are twemproxy's, but without their pool the hash and the distribution are unknown.
fn reject_bare_servers(text: &str) -> Option<Block> {
    let mut servers = lines::content_lines(text).filter(|(_, content)| !has_key(content, "servers")).peekable();
    let &(first_line, _) = servers.peek()?;
    let has_alias = |(line, content): Line| {
        parse_server(line, content.trim_start_matches(['-', ' '])).is_ok_and(|node| node.alias.is_some())
    };
    servers
        .all(has_alias)
        .then(|| ScenarioBuilder::build_block(Format::Twemproxy, "", first_line, |_| Err(error!("twemproxy-no-pool"))))
}

/// Returns the line of the key `name` and the lines that are indented under it, or all lines if there is no such key.
fn select_pool_lines<'a>(text: &str, all_lines: &'a [Line<'a>], name: &str) -> &'a [Line<'a>] {
    let measure_indentation = |(_, content): &Line| {
        let start = get_span(text, content).start;
        start - lines::include_indentation(text, start)
    };
    let is_header =
        |[line, next]: &[Line; 2]| has_key(line.1, name) && measure_indentation(next) > measure_indentation(line);
    let Some(start) = all_lines.array_windows().position(is_header) else { return all_lines };
    let body = all_lines[start + 1..]
        .iter()
        .take_while(|line| measure_indentation(line) > measure_indentation(&all_lines[start]));
    &all_lines[start..=start + body.count()]
}

fn parse_options(builder: &mut ScenarioBuilder, pool: &Value, pool_lines: &[Line]) -> Result<()> {
    for (key, value) in pool.as_object().into_iter().flatten() {
        match (key.as_str(), format_scalar(value).as_str()) {
            ("hash", "fnv1a_64") | ("distribution", "ketama") | ("auto_eject_hosts", "false") => {}
            ("hash", text) | ("distribution", text @ "modula") => builder.set_option(key, text),
            ("hash_tag", text) => builder.set_option("hashTag", text),
            ("auto_eject_hosts", "true") => builder.set_option("autoEjectHosts", true),
            (key, _) if IGNORED_KEYS.contains(&key) => {}
            (key, text) => {
                let (line, _) = pool_lines.iter().find(|(_, content)| has_key(content, key)).unwrap_or(&pool_lines[0]);
                return Err(unsupported_error(*line, &format!("{key}: {text}")));
            }
        }
    }
    Ok(())
}

fn parse_servers(builder: &mut ScenarioBuilder, pool: &Value, text: &str, pool_lines: &[Line]) -> Result<()> {
    let mut remaining_lines = pool_lines.iter().skip_while(|(_, content)| !has_key(content, "servers"));
    for server in pool["servers"].as_array().into_iter().flatten().map(format_scalar) {
        // The YAML parser gives no positions, so each server is searched for after the previous one.
        let found = remaining_lines.find_map(|&(line, content)| Some((line, content.matches(&server).next()?)));
        let (line, span) = found.map_or((pool_lines[0].0, 0..0), |(line, written)| (line, get_span(text, written)));
        builder.layout.servers.push(ServerEntry { span, ..ServerEntry::default() });
        builder.add(line, parse_server(line, &server)?)?;
    }
    Ok(())
}

/// `host:port:weight` or `/path:weight`, and then an optional alias.
fn parse_server(line: usize, server: &str) -> Result<Node> {
    ensure!(!server.contains(['$', '{']), "config-placeholder", line = line.to_string(), text = truncate_quote(server));
    let (definition, alias) =
        server.rsplit_once(' ').map_or((server, None), |(definition, alias)| (definition, Some(alias)));
    let (address, weight) = definition.rsplit_once(':').ok_or_else(|| syntax_error(line, server))?;
    if !address.starts_with('/') {
        let (_, port) = address.rsplit_once(':').ok_or_else(|| syntax_error(line, server))?;
        parse_integer(line, port, 1..=u16::MAX.into())?;
    }
    let weight = parse_integer(line, weight, 1..=i32::MAX as u32)?;
    Ok(Node { weight, alias: alias.map(Into::into), ..Node::named(address) })
}
