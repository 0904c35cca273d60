//! nginx `upstream` blocks, or their `server` lines alone.

use super::block::{Block, Format, MAX_BLOCKS, ServerEntry};
use super::builder::{ScenarioBuilder, parse_integer, syntax_error, truncate_quote, unsupported_error};
use super::lines::{self, get_span};
use crate::scenario::Node;
use crate::{Result, ensure, error, msg};
use std::ops::Range;

/// Upstream directives that do not affect placement.
const IGNORED_DIRECTIVES: &[&str] = &["zone", "keepalive", "resolver", "ntlm", "queue", "check"];
const IGNORED_PARAMETERS: &[&str] = &["max_fails", "fail_timeout", "slow_start", "route", "resolve"];
const METHODS: &[&str] = &["hash", "ip_hash", "least_conn", "least_time", "random", "fair"];
const LUA_BALANCERS: &[&str] = &["balancer_by_lua", "resty.chash", "ngx.balancer"];

/// Words, each with its line, up to a `;`, `{` or `}`.
struct Statement<'a> {
    words: Vec<(usize, &'a str)>,
    /// `None` at the end of the text.
    terminator: Option<char>,
    span: Range<usize>,
}

impl Statement<'_> {
    fn format(&self) -> String {
        truncate_quote(&self.words.iter().map(|(_, word)| *word).collect::<Vec<_>>().join(" "))
    }
}

pub fn parse_blocks(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    // A block may be inside a script's string, so the text around it is not parsed as nginx would parse it.
    for (line, content) in (1..).zip(text.lines()) {
        let (mut open_quotes, mut scanned_len) = ([('"', false), ('\'', false)], 0);
        for (index, keyword) in lines::strip_comment(content).match_indices("upstream") {
            for (quote, is_open) in &mut open_quotes {
                *is_open ^= content[scanned_len..index].matches(*quote).count() % 2 == 1;
            }
            scanned_len = index;
            let starts_word =
                content[..index].chars().next_back().is_none_or(|last| last.is_whitespace() || "'\";{}".contains(last));
            let start = get_span(text, keyword).start;
            let mut statements = iterate_statements(text, start, line);
            if starts_word
                && blocks.len() <= MAX_BLOCKS
                && let Some(header) = iterate_statements(lines::truncate_window(text, start), start, line).next()
                && let ([(_, "upstream"), (_, name)], Some('{')) = (&header.words[..], header.terminator)
            {
                statements.next();
                let block = ScenarioBuilder::build_block(Format::Nginx, name, line, |builder| {
                    let end = parse_body(builder, statements)?
                        .ok_or_else(|| error!("nginx-unclosed", line = line.to_string()))?;
                    builder.layout.span = lines::include_indentation(text, start)..end;
                    Ok(())
                });
                // A string that only mentions a block has no servers.
                let is_quoted = open_quotes.iter().any(|&(_, is_open)| is_open);
                blocks.extend((!block.layout.servers.is_empty() || !is_quoted).then_some(block));
            }
        }
    }
    if blocks.is_empty() { parse_fragment(text).into_iter().collect() } else { blocks }
}

/// Parses text that has no `upstream` block.
fn parse_fragment(text: &str) -> Option<Block> {
    let is_lua = |(_, content): &(usize, &str)| LUA_BALANCERS.iter().any(|name| content.contains(name));
    if let Some((line, _)) = lines::content_lines(text).find(is_lua) {
        return Some(ScenarioBuilder::build_block(Format::Nginx, "", line, |_| {
            Err(error!("nginx-lua", line = line.to_string()))
        }));
    }
    let is_server = |(_, content): &(usize, &str)| {
        content.split_whitespace().next() == Some("server")
            && content.contains(';')
            && !content.contains('{')
            && !content.contains(" = ")
    };
    let (line, _) = lines::content_lines(text).find(is_server)?;
    let body = lines::blank_prompts(text);
    Some(ScenarioBuilder::build_block(Format::Nginx, "", line, |builder| {
        parse_body(builder, iterate_statements(&body, 0, 1))?;
        let servers = &builder.layout.servers;
        if let Some((first, last)) = servers.first().zip(servers.last()) {
            builder.layout.span = lines::include_indentation(text, first.span.start)..last.span.end;
        }
        Ok(())
    }))
}

/// Parses up to the closing brace, and returns the offset after it.
fn parse_body<'a>(
    builder: &mut ScenarioBuilder,
    statements: impl Iterator<Item = Statement<'a>>,
) -> Result<Option<usize>> {
    let (mut method, mut end) = (None::<Statement>, None);
    for statement in statements {
        let Statement { words, terminator, span } = &statement;
        let Some(&(line, directive)) = words.first() else {
            if *terminator == Some('}') {
                end = Some(span.end);
                break;
            }
            continue;
        };
        ensure!(!directive.starts_with("balancer_by_lua"), "nginx-lua", line = line.to_string());
        let continues_on_next_line = words[1..].iter().any(|&(later, word)| later > line && word == "server");
        ensure!(
            matches!(terminator, Some(';' | '{')) && !continues_on_next_line,
            "nginx-no-semicolon",
            line = line.to_string()
        );
        match &words[..] {
            _ if *terminator == Some('{') => return Err(unsupported_error(line, &statement.format())),
            [(_, "server"), _, parameters @ ..] if parameters.iter().any(|(_, word)| *word == "backup") => {
                // Only a method that is already set rejects `backup`.
                ensure!(
                    method.as_ref().is_none_or(|method| method.words[0].1 != "hash"),
                    "nginx-backup",
                    line = line.to_string()
                );
                builder.add_warning(msg!("nginx-backup-skipped", line = line.to_string()));
            }
            [(_, "server"), (_, address), parameters @ ..] => {
                parse_server(builder, line, address, parameters, span.clone())?
            }
            _ if METHODS.contains(&directive) => method = Some(statement),
            [(_, "include" | "state"), ..] => {
                return Err(error!("config-other-file", line = line.to_string(), text = statement.format()));
            }
            [(_, "server")] => return Err(syntax_error(line, directive)),
            _ if IGNORED_DIRECTIVES.contains(&directive.split('_').next().unwrap_or_default()) => {}
            _ => return Err(unsupported_error(line, &statement.format())),
        }
    }
    // Of several methods, the last wins.
    match method.as_ref().map(|method| (method, &method.words[..])) {
        Some((_, [(line, "hash"), (_, key), (_, "consistent")])) => {
            builder.add_warning(msg!("config-key-is", line = line.to_string(), expression = truncate_quote(key)));
        }
        Some((method, words)) => {
            let key = match words {
                [(_, "hash"), (_, key), ..] => key,
                [(_, "ip_hash")] => "$remote_addr",
                _ => "$request_uri",
            };
            let (line, key) = (words[0].0.to_string(), truncate_quote(key));
            return Err(error!("nginx-method", line = line, text = method.format(), key = key));
        }
        None => builder.add_warning(msg!("nginx-no-hash")),
    }
    Ok(end)
}

fn parse_server(
    builder: &mut ScenarioBuilder,
    line: usize,
    address: &str,
    parameters: &[(usize, &str)],
    span: Range<usize>,
) -> Result<()> {
    ensure!(
        !address.contains(['$', '{', '<', '%']),
        "config-placeholder",
        line = line.to_string(),
        text = truncate_quote(address)
    );
    let (mut node, mut settings) = (Node::named(address), Vec::new());
    for &(line, parameter) in parameters {
        match parameter.split_once('=').unwrap_or((parameter, "")) {
            ("weight", weight) => node.weight = parse_integer(line, weight, 1..=u32::MAX)?,
            ("down", "") => node.failed = true,
            ("max_conns", limit) => {
                if limit != "0" {
                    builder.add_warning(msg!(
                        "config-under-load",
                        line = line.to_string(),
                        text = truncate_quote(parameter)
                    ));
                }
                settings.push(parameter.to_owned());
            }
            (name, _) if IGNORED_PARAMETERS.contains(&name) => settings.push(parameter.to_owned()),
            _ => return Err(unsupported_error(line, parameter)),
        }
    }
    builder.layout.servers.push(ServerEntry { span, settings, is_template: false });
    builder.add(line, node)
}

/// Iterates from the offset `start`, which is on `line`.
fn iterate_statements(text: &str, start: usize, mut line: usize) -> impl Iterator<Item = Statement<'_>> {
    let mut remaining = Some(&text[start..]);
    std::iter::from_fn(move || {
        let (mut rest, mut words, mut start) = (remaining.take()?, Vec::new(), None);
        while let Some(first) = rest.chars().next() {
            let (offset, after) = (text.len() - rest.len(), &rest[first.len_utf8()..]);
            rest = match first {
                '#' => after.trim_start_matches(|character| character != '\n'),
                ';' | '{' | '}' => {
                    remaining = Some(after);
                    return Some(Statement {
                        words,
                        terminator: Some(first),
                        span: start.unwrap_or(offset)..offset + 1,
                    });
                }
                _ if first.is_whitespace() => {
                    line += usize::from(first == '\n');
                    after
                }
                _ => {
                    let (word, rest) = split_word(rest, first);
                    words.push((line, word));
                    start.get_or_insert(offset);
                    rest
                }
            };
        }
        Some(Statement { words, terminator: None, span: text.len()..text.len() })
    })
}

/// As in nginx, only a space, `;` or `{` ends a bare word, and the `{` of `${name}` does not. A quoted word ends with
/// its line at the latest.
fn split_word(text: &str, first: char) -> (&str, &str) {
    if matches!(first, '"' | '\'') {
        let (word, rest) = text[1..].split_at(text[1..].find([first, '\n']).unwrap_or(text.len() - 1));
        return (word, rest.strip_prefix(first).unwrap_or(rest));
    }
    let ends_word = |&(index, next): &(usize, char)| {
        next.is_whitespace() || next == ';' || (next == '{' && !text[..index].ends_with('$'))
    };
    text.split_at(text.char_indices().find(ends_word).map_or(text.len(), |(index, _)| index))
}
