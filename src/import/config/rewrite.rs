//! Writes a node list back into an nginx, HAProxy or twemproxy block, and keeps the rest of the block as it is.

use super::block::{Block, BlockLayout, Format, ServerEntry};
use super::lines::normalize_text;
use super::parser::parse;
use crate::scenario::{Node, SchemeChoice};
use crate::{Hint, Result, ensure, error};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;
use strum::VariantArray;

/// The settings that belong to one server, so that a new server does not copy them, and the number of their words.
const UNIQUE_SETTINGS: &[(&str, usize)] =
    &[("backup", 1), ("cookie", 2), ("guid", 2), ("track", 2), ("addr", 2), ("route", 1)];
const SECRET_KEYWORDS: &[&str] = &["auth", "authorization", "password", "secret", "token"];

/// The pasted text that a scenario came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConfigurationSource {
    pub text: Rc<str>,
    pub block_index: usize,
}

/// Returns the block that configures `nodes` under `choice`, or `None` if that scheme has no such block.
///
/// It edits the block of `source` if that has the scheme's format, and otherwise a minimal one.
pub fn rewrite_block(
    source: Option<&ConfigurationSource>,
    choice: &SchemeChoice,
    nodes: &[Rc<Node>],
) -> Option<Result<String>> {
    let format = *Format::VARIANTS.iter().find(|format| format.scheme_kind() == &*choice.kind)?;
    let skeleton = ConfigurationSource { text: create_skeleton(format, choice)?.into(), block_index: 0 };
    let parse_source = |source: &ConfigurationSource| {
        let block =
            parse(&source.text).ok()?.into_iter().nth(source.block_index).filter(|block| block.format == format)?;
        Some((normalize_text(&source.text), block))
    };
    let pasted = source.and_then(parse_source);
    let pasted_choice = pasted.as_ref().and_then(|(_, block)| block.scenario.as_ref().ok()?.schemes.first());
    if let Some(option) = pasted_choice.and_then(|pasted| format.find_different_option(pasted, choice)) {
        return Some(Err(error!("rewrite-other-option", option = option)));
    }
    let (text, block) = pasted.or_else(|| parse_source(&skeleton))?;
    Some(replace_servers(&text, block, nodes))
}

fn create_skeleton(format: Format, choice: &SchemeChoice) -> Option<String> {
    Some(match format {
        Format::Nginx => "upstream backend {\n    hash $request_uri consistent;\n    server placeholder;\n}".to_owned(),
        Format::Haproxy => "    server placeholder placeholder".to_owned(),
        Format::Twemproxy => {
            let keys = [
                ("hash", "hash"),
                ("distribution", "distribution"),
                ("hashTag", "hash_tag"),
                ("autoEjectHosts", "auto_eject_hosts"),
            ];
            let options = keys.map(|(option, key)| {
                choice.options.get(option).map(|value| format!("  {key}: {value}\n")).unwrap_or_default()
            });
            format!("pool:\n  listen: 127.0.0.1:22121\n{}  servers:\n    - placeholder:1:1", options.concat())
        }
        _ => return None,
    })
}

fn replace_servers(text: &str, Block { format, scenario, layout, .. }: Block, nodes: &[Rc<Node>]) -> Result<String> {
    let (old_nodes, BlockLayout { span, servers }) = (scenario?.nodes, layout);
    ensure!(!nodes.is_empty() && servers.iter().all(|entry| span.contains(&entry.span.start)), "rewrite-failed");
    let old: FxHashMap<_, _> =
        old_nodes.iter().zip(&servers).map(|(node, entry)| (&node.name, (&**node, entry))).collect();
    let new_names: FxHashSet<_> = nodes.iter().map(|node| &node.name).collect();
    let write_server = |node: &Node, neighbor: &ServerEntry| match old.get(&node.name) {
        Some((old_node, entry)) => format_server(format, node, Some(old_node), &entry.settings),
        None => format_server(format, node, None, &copy_settings(&neighbor.settings)),
    };

    let (mut edits, mut pending) = (Vec::new(), nodes.iter().peekable());
    for (old_node, entry) in old_nodes.iter().zip(&servers) {
        // A removed server's entry goes to a new server, if that is next.
        match pending.next_if(|node| new_names.contains(&old_node.name) || !old.contains_key(&node.name)) {
            Some(node) if is_same_server(format, old_node, node, entry.is_template) => {}
            _ if entry.is_template => return Err(error!("rewrite-template", name = old_node.name)),
            Some(node) => edits.push((entry.span.clone(), write_server(node, entry)?)),
            None => edits.push((
                find_own_line(text, &entry.span).map_or(entry.span.clone(), |line| line.start..line.end + 1),
                String::new(),
            )),
        }
    }
    let last = servers.last().expect("a block has a server");
    for node in pending {
        let server = write_server(node, last)?;
        edits.push(match find_own_line(text, &last.span) {
            Some(line) => (
                line.end..line.end,
                format!("\n{}{server}", text[line.start..last.span.start].trim_end_matches(['"', '\''])),
            ),
            None => (last.span.end..last.span.end, format!(" {server}")),
        });
    }

    let (mut block, mut offset) = (String::new(), span.start);
    for (range, replacement) in edits {
        block += text.get(offset..range.start).unwrap_or_default();
        block += &replacement;
        offset = range.end;
    }
    block += text.get(offset..span.end).unwrap_or_default();

    // The result is parsed again, so that an unusual layout gives an error and never a different cluster.
    let written = parse(&[&text[..span.start], &block, "\n", &text[span.end.max(offset).min(text.len())..]].concat())
        .unwrap_or_default();
    let is_expected = |Block { scenario, layout, .. }: &Block| {
        let written_nodes = scenario.iter().flat_map(|scenario| &scenario.nodes).zip(&layout.servers);
        layout.span.start == span.start
            && written_nodes.clone().count() == nodes.len()
            && written_nodes
                .zip(nodes)
                .all(|((written, entry), node)| is_same_server(format, written, node, entry.is_template))
    };
    ensure!(written.iter().any(is_expected), "rewrite-failed");
    Ok(format!("{}\n", block.trim_end()))
}

/// Compares the fields that `format` can express. DNS decides whether a template's slot is up.
fn is_same_server(format: Format, written: &Node, node: &Node, is_template: bool) -> bool {
    (&written.name, written.weight) == (&node.name, node.weight)
        && match format {
            Format::Haproxy if is_template => written.id == node.id,
            Format::Haproxy => {
                (written.id, written.failed, written.address.as_ref())
                    == (node.id, node.failed, node.address.as_ref().or(Some(&node.name)))
            }
            Format::Twemproxy => written.alias == node.alias,
            _ => written.failed == node.failed,
        }
}

/// Returns the line of `span` without its line break, if it holds nothing else but a list marker or a comment.
fn find_own_line(text: &str, span: &Range<usize>) -> Option<Range<usize>> {
    let start = text[..span.start].rfind('\n').map_or(0, |index| index + 1);
    let end = text[span.end..].find('\n').map_or(text.len(), |length| span.end + length);
    let [prefix, suffix] =
        [start..span.start, span.end..end].map(|range| text[range].trim_start_matches([' ', '\t', '-', '"', '\'']));
    (prefix.is_empty() && (suffix.is_empty() || suffix.starts_with('#'))).then_some(start..end)
}

fn copy_settings(settings: &[String]) -> Vec<String> {
    let (mut copied, mut words) = (Vec::new(), settings.iter());
    while let Some(word) = words.next() {
        match UNIQUE_SETTINGS.iter().find(|(name, _)| word.split('=').next() == Some(name)) {
            Some((_, word_count)) => words.by_ref().take(word_count - 1).for_each(drop),
            None => copied.push(word.clone()),
        }
    }
    copied
}

/// Rejects text that would need quoting, which each of the three formats does in its own way.
fn validate_word<'a>(node: &Node, word: &'a str) -> Result<&'a str> {
    match word.starts_with('-')
        || word.contains(|next: char| !next.is_ascii_alphanumeric() && !".-_:/[]@".contains(next))
    {
        true => Err(error!("rewrite-bad-word", text = word).with_hint(Hint::Node(node.name.to_string()))),
        false => Ok(word),
    }
}

fn format_server(format: Format, node: &Node, old_node: Option<&Node>, settings: &[String]) -> Result<String> {
    let (name, hint) = (validate_word(node, &node.name)?, || Hint::Node(node.name.to_string()));
    let has_port = name.starts_with('/') || name.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let no_address_error = || error!("rewrite-no-address", name = name).with_hint(hint());
    let join = |head: Vec<Option<String>>, tail: Option<&str>| {
        head.into_iter()
            .flatten()
            .chain(settings.iter().cloned())
            .chain(tail.map(str::to_owned))
            .collect::<Vec<_>>()
            .join(" ")
    };
    Ok(match format {
        Format::Haproxy => {
            let address = match node.address.as_deref() {
                Some(address) if old_node.is_some_and(|old| old.address == node.address) => address,
                Some(address) => validate_word(node, address)?,
                None => has_port.then_some(name).ok_or_else(no_address_error)?,
            };
            let weight = (!settings.iter().any(|word| word == "backup")).then(|| format!("weight {}", node.weight));
            let status =
                if node.failed { Some("disabled") } else { old_node.filter(|old| old.failed).map(|_| "enabled") };
            join(vec![Some(format!("server {name} {address}")), node.id.map(|id| format!("id {id}")), weight], status)
        }
        Format::Twemproxy if !has_port => return Err(no_address_error()),
        Format::Twemproxy => {
            let alias = node.alias.as_deref().map(|alias| validate_word(node, alias)).transpose()?;
            join(vec![Some(format!("{name}:{}", node.weight))], alias)
        }
        _ => {
            let weight = (node.weight != 1).then(|| format!("weight={}", node.weight));
            join(vec![Some(format!("server {name}")), weight], node.failed.then_some("down")) + ";"
        }
    })
}

/// Replaces the rest of a line after a word such as `redis_auth` or `password`.
pub fn redact_secrets(text: &str) -> String {
    let redact_line = |line: &str| {
        let is_keyword = |word: &&str| {
            let name = word.trim_matches([':', '"', '\'']).rsplit(['_', '-']).next().unwrap_or_default();
            SECRET_KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(name))
        };
        // On these lines such a word is a name, unless it is a YAML key.
        let is_server =
            matches!(line.split_whitespace().next(), Some("server" | "-" | "upstream" | "backend" | "listen"));
        let keyword = line.split_whitespace().filter(is_keyword).find(|word| !is_server || word.ends_with(':'));
        let end = keyword.and_then(|word| line.substr_range(word));
        match end.filter(|word| !line[word.end..].trim().is_empty()) {
            Some(word) => format!("{} <redacted>\n", &line[..word.end]),
            None => format!("{line}\n"),
        }
    };
    text.lines().map(redact_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn redact_secrets_replaces_values_but_not_server_names() {
        let text = "redis_auth: a\n\"redis_auth\": b\n- password: c\nserver auth 10.0.0.1\n";
        let expected =
            "redis_auth: <redacted>\n\"redis_auth\": <redacted>\n- password: <redacted>\nserver auth 10.0.0.1\n";
        assert_eq!(redact_secrets(text), expected);
    }
}
