//! The output of Cassandra's `nodetool ring`: for each datacenter a header, its last token, and a row for each token.

use super::block::{Block, Format};
use super::builder::{ScenarioBuilder, is_digits, syntax_error, truncate_quote};
use super::lines;
use super::question::Question;
use crate::import::size::{SizeFormat, parse_size};
use crate::scenario::{Node, Number};
use crate::{Result, ensure, error, msg};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Map;

const MAX_TOKENS_PER_NODE: usize = 1_536;
const STATES: &[&str] = &["Normal", "Joining", "Leaving", "Moving"];

/// Each node with the first line that names it.
type NumberedNodes = Vec<(usize, Node)>;

struct Row<'a> {
    address: &'a str,
    rack: &'a str,
    is_down: bool,
    state: &'a str,
    /// Load, Owns and Token.
    cells: Vec<&'a str>,
}

/// A rack of 12 characters or more has no space before the status.
fn parse_row(content: &str) -> Option<Row<'_>> {
    let (head, state, tail) =
        STATES.iter().find_map(|&state| content.split_once(state).map(|(head, tail)| (head, state, tail)))?;
    let head = head.trim_end();
    let (address, rack) =
        ["Up", "Down", "?"].iter().find_map(|status| head.strip_suffix(status))?.split_once(char::is_whitespace)?;
    Some(Row {
        address,
        rack: rack.trim(),
        is_down: head.ends_with("Down"),
        state,
        cells: tail.split_whitespace().collect(),
    })
}

/// A row of `nodetool status`, which looks similar but holds no tokens.
fn is_status_row(content: &str) -> bool {
    let mut words = content.split_whitespace();
    words.next().is_some_and(|code| matches!(code, "UN" | "DN" | "UJ" | "UL" | "UM")) && words.count() >= 5
}

fn is_header(content: &str) -> bool {
    content.starts_with("Address") && content.split_whitespace().take(3).eq(["Address", "Rack", "Status"])
}

#[derive(Default)]
struct Datacenter<'a> {
    name: &'a str,
    line: usize,
    has_header: bool,
    /// The token that is printed alone under the header, and its line.
    last_token: Option<(usize, &'a str)>,
    rows: Vec<(usize, Row<'a>)>,
}

pub fn parse_blocks(text: &str) -> Vec<Block> {
    let is_output = |(_, content): &(usize, &str)| {
        parse_row(content).is_some_and(|row| row.cells.len() > 2) || is_status_row(content)
    };
    let Some((line, _)) = lines::content_lines(text).find(is_output) else { return Vec::new() };
    let datacenters = split_datacenters(text);
    let names: Vec<_> = datacenters.iter().flatten().map(|datacenter| datacenter.name).collect();
    vec![ScenarioBuilder::build_block(Format::Cassandra, &names.join(", "), line, |builder| {
        parse_into(builder, datacenters?)
    })]
}

fn split_datacenters(text: &str) -> Result<Vec<Datacenter<'_>>> {
    let mut datacenters = vec![Datacenter::default()];
    for (line, content) in lines::content_lines(text) {
        let current = datacenters.last_mut().expect("there is a first section");
        if let Some(row) = parse_row(content) {
            ensure!(current.has_header, "cassandra-no-header", line = line.to_string());
            current.rows.push((line, row));
        } else if let Some(name) = content.strip_prefix("Datacenter:") {
            datacenters.push(Datacenter { name: name.trim(), line, ..Datacenter::default() });
        } else if is_header(content) {
            current.has_header = true;
        } else if is_digits(content.trim_start_matches('-')) {
            // A lone token precedes the rows. Anywhere else, it was wrapped from its row.
            ensure!(current.rows.is_empty(), "config-wrapped", line = line.to_string());
            current.last_token = Some((line, content));
        } else {
            ensure!(!is_status_row(content), "cassandra-status-output", line = line.to_string());
            if matches!(content, "..." | "…" | "[...]") || content.split_whitespace().any(|word| word == "Normal") {
                return Err(syntax_error(line, content));
            }
        }
    }
    datacenters.retain(|datacenter| datacenter.line > 0 || !datacenter.rows.is_empty());
    Ok(datacenters)
}

fn parse_into(builder: &mut ScenarioBuilder, datacenters: Vec<Datacenter>) -> Result<()> {
    let (mut tokens, mut factors, mut racks) = (FxHashSet::default(), Map::new(), FxHashSet::default());
    for datacenter in &datacenters {
        let (nodes, ownership) = parse_nodes(datacenter, &mut tokens)?;
        racks.extend(datacenter.rows.iter().map(|(_, row)| (datacenter.name, row.rack)));
        // With a keyspace, Owns is effective ownership, which sums to the replication factor.
        let inferred = ownership
            .filter(|sum| *sum > 0.9 && (sum - sum.round()).abs() < 0.0001 * nodes.len() as f64)
            .map(|sum| sum.round() as u32);
        builder.add_warning(match inferred {
            Some(factor) => msg!("cassandra-inferred-replicas", count = factor),
            None => msg!("cassandra-one-replica"),
        });
        factors.insert(datacenter.name.to_owned(), inferred.unwrap_or(1).into());
        builder.scenario.settings.replicas = inferred.unwrap_or(1);
        builder.questions.push(Question::ReplicationFactor { datacenter: datacenter.name.to_owned(), inferred });
        nodes.into_iter().try_for_each(|(line, node)| builder.add(line, node))?;
    }
    let token_count = tokens.len().div_ceil(builder.scenario.nodes.len().max(1));
    builder.set_option("numTokens", token_count.clamp(1, MAX_TOKENS_PER_NODE));
    // In one rack, both strategies place the same replicas.
    if racks.len() > 1 {
        builder.scenario.settings.replicas = 1;
        builder.set_option("replication", factors);
        builder.questions.push(Question::ReplicationStrategy);
    }
    Ok(())
}

/// Returns the nodes, and the sum of the Owns column if every node has a value there.
fn parse_nodes(datacenter: &Datacenter, tokens: &mut FxHashSet<i64>) -> Result<(NumberedNodes, Option<f64>)> {
    let (mut nodes, mut indexes, mut ownership) = (Vec::new(), FxHashMap::default(), Some(0.0));
    for (line, Row { address, rack, is_down, state, cells }) in &datacenter.rows {
        let (line_text, address_text) = (|| line.to_string(), || truncate_quote(address));
        ensure!(
            *state == "Normal",
            "cassandra-not-normal",
            line = line_text(),
            address = address_text(),
            state = state
        );
        let [load @ .., owns, token] = &cells[..] else { return Err(syntax_error(*line, address)) };
        let token: i64 = token
            .parse()
            .map_err(|_| error!("cassandra-not-murmur", line = line_text(), token = truncate_quote(token)))?;
        ensure!(tokens.insert(token), "cassandra-token-repeated", line = line_text(), token = token.to_string());
        let index = *indexes.entry(address).or_insert_with(|| {
            let percent = owns.strip_suffix('%').and_then(|percent| percent.replace(',', ".").parse::<f64>().ok());
            ownership = ownership.zip(percent).map(|(sum, percent)| sum + percent / 100.0);
            // nodetool never groups digits, and its older "KB" is 1,024 bytes.
            let bytes = parse_size(&load.join(" ").replace(',', "."), SizeFormat::BINARY)
                .ok()
                .map(|bytes| Number(bytes.round()));
            let [zone, datacenter] = [*rack, datacenter.name].map(|name| (!name.is_empty()).then(|| name.into()));
            nodes.push((*line, Node { zone, datacenter, bytes, failed: *is_down, ..Node::named(address) }));
            nodes.len() - 1
        });
        nodes[index].1.tokens.push(token.to_string().into());
    }
    match (datacenter.last_token, &datacenter.rows[..]) {
        (Some((_, token)), [.., (_, last)]) if last.cells.last() == Some(&token) => Ok((nodes, ownership)),
        (Some((line, token)), _) => {
            Err(error!("cassandra-truncated", line = line.to_string(), token = truncate_quote(token)))
        }
        (None, [_]) => Ok((nodes, ownership)),
        (None, rows) => Err(error!(
            "cassandra-no-header",
            line = rows.first().map_or(datacenter.line, |(line, _)| *line).to_string()
        )),
    }
}
