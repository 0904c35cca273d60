//! HAProxy `backend` and `listen` sections with the `defaults` that they inherit, or `server` lines alone.

use super::block::{Block, Format, MAX_BLOCKS, ServerEntry};
use super::builder::{ScenarioBuilder, parse_integer, syntax_error, truncate_quote, unsupported_error};
use super::haproxy_balance::parse_balance;
use super::lines::{self, get_span};
use super::question::Question;
use crate::scenario::Node;
use crate::{ErrorKind, Result, ensure, error, msg};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// Sections that do no load balancing, although `peers` and `ring` have `server` lines.
const IGNORED_SECTIONS: &[&str] = &[
    "global",
    "frontend",
    "peers",
    "ring",
    "resolvers",
    "userlist",
    "mailers",
    "program",
    "cache",
    "http-errors",
    "fcgi-app",
    "log-forward",
    "crt-store",
    "traces",
    "acme",
];
/// Server settings whose value is free text, which could be mistaken for a keyword.
const TEXT_SETTINGS: &[&str] =
    &["cookie", "track", "sni", "check-sni", "verifyhost", "resolvers", "redir", "namespace", "agent-send", "guid"];
/// How many `defaults` sections may inherit from each other.
const MAX_DEFAULTS_DEPTH: usize = 16;
/// A few `server-template` lines could otherwise expand to millions of servers.
const MAX_TEMPLATE_SERVERS: u32 = 50_000;

/// A line's number, its words without their quotes, and its text without the comment.
type Line<'a> = (usize, Vec<&'a str>, &'a str);

#[derive(Default)]
struct Section<'a> {
    keyword: &'a str,
    name: &'a str,
    line: usize,
    span: Range<usize>,
    /// The `defaults` section named after `from`.
    from: Option<&'a str>,
    body: Vec<Line<'a>>,
}

/// The settings of a `server` or `default-server` line that affect placement.
#[derive(Clone, Copy, Default)]
struct Server {
    weight: Option<u32>,
    id: Option<u32>,
    disabled: bool,
    backup: bool,
}

/// Parser state for one backend. The last occurrence of a setting wins, so settings are validated at the end.
#[derive(Default)]
struct Backend<'a> {
    text: &'a str,
    default_server: Server,
    ids: FxHashSet<u32>,
    balance: Option<&'a Line<'a>>,
    hash_type: Option<&'a Line<'a>>,
    /// Lines that route some requests without the hash.
    bypasses: [Option<&'a Line<'a>>; 3],
    first_backup: Option<usize>,
}

pub fn parse_blocks(text: &str) -> Vec<Block> {
    let sections = parse_sections(text);
    let is_server = |(_, words, _): &Line| match words[..] {
        // nginx has `server` lines too.
        ["server" | "server-template", _, _, ..] => {
            !words.iter().any(|word| word.contains(';') || word.starts_with("weight=") || *word == "{")
        }
        _ => false,
    };
    let backends =
        sections.iter().enumerate().filter(|(_, section)| matches!(section.keyword, "" | "backend" | "listen"));
    let mut template_server_count = 0;
    let blocks = backends.filter_map(|(index, section)| {
        // A section that balances is reported even without servers.
        let is_balancing =
            |(_, words, _): &Line| !section.keyword.is_empty() && matches!(words[0], "balance" | "hash-type");
        let (first_line, _, first_content) = section.body.iter().find(|line| is_server(line) || is_balancing(line))?;
        let (line, start) = match section.keyword {
            "" => (*first_line, get_span(text, first_content).start),
            _ => (section.line, section.span.start),
        };
        Some(ScenarioBuilder::build_block(Format::Haproxy, section.name, line, |builder| {
            let inherited = resolve_defaults(&sections[..=index])?;
            let mut backend = Backend { text, ..Backend::default() };
            builder.layout.span = lines::include_indentation(text, start)..section.span.end;
            for line in inherited.iter().rev().flat_map(|section| &section.body) {
                backend.parse_into(builder, line, &mut template_server_count)?;
            }
            backend.validate(builder, inherited.len() > 1)
        }))
    });
    blocks.take(MAX_BLOCKS + 1).collect()
}

fn parse_sections(text: &str) -> Vec<Section<'_>> {
    let (mut sections, mut section) = (Vec::new(), Section::default());
    for (line, content) in lines::content_lines(text) {
        let content = strip_comment(content);
        let words: Vec<_> = content.split_whitespace().map(|word| word.trim_matches(['"', '\''])).collect();
        let (keyword, span) = (words[0], get_span(text, content));
        if matches!(keyword, "defaults" | "backend" | "listen") || IGNORED_SECTIONS.contains(&keyword) {
            let from = words.array_windows().find(|[word, _]| *word == "from").map(|[_, name]| *name);
            let name = words.get(1).copied().unwrap_or_default();
            sections
                .push(std::mem::replace(&mut section, Section { keyword, name, line, span, from, body: Vec::new() }));
        } else {
            section.span.end = span.end;
            section.body.push((line, words, content));
        }
    }
    sections.push(section);
    sections
}

/// Any `#` outside quotes starts a comment, even within a word.
fn strip_comment(content: &str) -> &str {
    let (mut quote, mut is_escaped) = (None, false);
    let end = content.find(|character| {
        let was_escaped = std::mem::replace(&mut is_escaped, character == '\\');
        if matches!(character, '"' | '\'') && !was_escaped && quote.is_none_or(|open| open == character) {
            quote = quote.xor(Some(character));
        }
        character == '#' && quote.is_none() && !was_escaped
    });
    content[..end.unwrap_or(content.len())].trim_end()
}

/// Returns the words that a node's fields do not hold, as they are written.
fn collect_settings(content: &str) -> Vec<String> {
    let (mut settings, mut words) = (Vec::new(), content.split_whitespace().skip(3));
    while let Some(word) = words.next() {
        match word {
            "weight" | "id" => _ = words.next(),
            "disabled" | "enabled" => {}
            _ => {
                settings.push(word.to_owned());
                settings.extend(TEXT_SETTINGS.contains(&word).then(|| words.next()).flatten().map(str::to_owned));
            }
        }
    }
    settings
}

/// The last section, then the `defaults` that it takes its settings from, nearest first.
fn resolve_defaults<'a>(mut sections: &'a [Section<'a>]) -> Result<Vec<&'a Section<'a>>> {
    let mut chain = Vec::new();
    while let [earlier @ .., section] = sections {
        chain.push(section);
        let is_parent = |parent: &Section| {
            parent.keyword == "defaults"
                && section.from.map_or(section.keyword != "defaults", |name| name == parent.name)
        };
        let parent = earlier.iter().rposition(is_parent).filter(|_| chain.len() <= MAX_DEFAULTS_DEPTH);
        if let (None, Some(name)) = (parent, section.from) {
            return Err(error!("haproxy-no-defaults", line = section.line.to_string(), name = truncate_quote(name)));
        }
        sections = &earlier[..parent.map_or(0, |parent| parent + 1)];
    }
    Ok(chain)
}

impl<'a> Backend<'a> {
    fn parse_into(
        &mut self,
        builder: &mut ScenarioBuilder,
        numbered_line: &'a Line<'a>,
        template_server_count: &mut u32,
    ) -> Result<()> {
        let (line, words, content) = (numbered_line.0, &numbered_line.1[..], numbered_line.2);
        let span = get_span(self.text, content);
        match words {
            [.., last] if last.ends_with('\\') => return Err(error!("haproxy-backslash", line = line.to_string())),
            ["load-server-state-from-file", "global" | "local"] => {
                builder.add_warning(msg!("haproxy-state-file", line = line.to_string()))
            }
            ["balance", ..] => self.balance = Some(numbered_line),
            ["hash-type", ..] => self.hash_type = Some(numbered_line),
            ["hash-balance-factor", factor] => self.bypasses[0] = (*factor != "0").then_some(numbered_line),
            ["hash-preserve-affinity", when] => self.bypasses[1] = (*when != "always").then_some(numbered_line),
            ["cookie" | "use-server" | "dispatch" | ".if" | ".elif" | ".else", ..] | ["stick", "on" | "match", ..] => {
                self.bypasses[2] = Some(numbered_line);
            }
            ["default-server", settings @ ..] => self.default_server = self.parse_server(builder, line, settings)?,
            ["server", name, address, settings @ ..] => {
                builder.layout.servers.push(ServerEntry {
                    span,
                    settings: collect_settings(content),
                    is_template: false,
                });
                self.add(builder, line, Node { address: Some((*address).into()), ..Node::named(name) }, settings)?;
            }
            ["server-template", prefix, numbers, _address, settings @ ..] => {
                let (first, last) = numbers.split_once('-').unwrap_or(("1", numbers));
                let first = parse_integer(line, first, 0..=u32::MAX)?;
                let last = parse_integer(line, last, first..=u32::MAX)?;
                builder.questions.push(Question::FilledSlots { prefix: (*prefix).to_owned(), first, last });
                builder.add_warning(msg!("haproxy-template", line = line.to_string()));
                for number in first..=last {
                    *template_server_count += 1;
                    if *template_server_count > MAX_TEMPLATE_SERVERS {
                        let error =
                            error!("haproxy-many-templates", line = line.to_string(), max = MAX_TEMPLATE_SERVERS);
                        return Err(error.with_kind(ErrorKind::LimitExceeded));
                    }
                    builder.layout.servers.push(ServerEntry {
                        span: span.clone(),
                        settings: Vec::new(),
                        is_template: true,
                    });
                    self.add(builder, line, Node::named(&format!("{prefix}{number}")), settings)?;
                }
            }
            ["server" | "server-template", ..] => return Err(syntax_error(line, &words.join(" "))),
            _ => {}
        }
        Ok(())
    }

    fn parse_server(&self, builder: &mut ScenarioBuilder, line: usize, settings: &[&str]) -> Result<Server> {
        let mut server = self.default_server;
        let mut words = settings.iter().copied();
        while let Some(word) = words.next() {
            let mut value = || words.next().unwrap_or_default();
            match word {
                "weight" => server.weight = Some(parse_integer(line, value(), 0..=256)?),
                "id" => server.id = Some(parse_integer(line, value(), 1..=i32::MAX as u32)?),
                "disabled" | "enabled" => server.disabled = word == "disabled",
                "backup" | "no-backup" => server.backup = word == "backup",
                "hash-key" => match value() {
                    "id" => {}
                    key => return Err(unsupported_error(line, &format!("hash-key {key}"))),
                },
                "slowstart" | "agent-check" => {
                    builder.add_warning(msg!("haproxy-live-weight", line = line.to_string(), setting = word))
                }
                _ if TEXT_SETTINGS.contains(&word) => drop(value()),
                _ => {}
            }
        }
        Ok(server)
    }

    fn add(&mut self, builder: &mut ScenarioBuilder, line: usize, node: Node, settings: &[&str]) -> Result<()> {
        let Server { weight, id, disabled, backup } = self.parse_server(builder, line, settings)?;
        if let Some(id) = id {
            ensure!(self.ids.insert(id), "haproxy-duplicate-id", line = line.to_string(), id = id.to_string());
        }
        if backup {
            self.first_backup.get_or_insert(line);
        }
        // A backup server consumes an id and has no points, like a server of weight 0.
        let weight = if backup { 0 } else { weight.unwrap_or(1) };
        builder.add(line, Node { weight, id, failed: disabled, ..node })
    }

    /// Without its `defaults` in the text, a setting that is missing may just not have been pasted.
    fn validate(&self, builder: &mut ScenarioBuilder, has_defaults: bool) -> Result<()> {
        let format_directive = |words: &[&str]| truncate_quote(&words.join(" "));
        if let Some((line, words, _)) = self.balance {
            parse_balance(builder, *line, &words[1..])?;
            ensure!(
                self.hash_type.is_some() || !has_defaults,
                "haproxy-hash-type",
                line = line.to_string(),
                text = format_directive(words)
            );
        }
        if let Some((line, words, _)) = self.hash_type {
            let is_supported = matches!(words[1..], ["consistent"] | ["consistent", "sdbm", "avalanche"]);
            ensure!(is_supported, "haproxy-hash-type", line = line.to_string(), text = format_directive(words));
        }
        if let Some((line, words, _)) = self.bypasses.iter().flatten().next() {
            return Err(unsupported_error(*line, &words.join(" ")));
        }
        if self.balance.is_none() || self.hash_type.is_none() {
            builder.add_warning(msg!("haproxy-no-hash"));
        }
        if let Some(weight) = self.default_server.weight.filter(|&weight| weight != 1) {
            builder.set_option("defaultWeight", weight);
        }
        builder.questions.insert(0, Question::HaproxyVersion);
        builder.add_warning(msg!("haproxy-version"));
        if let Some(line) = self.first_backup {
            let any_active = builder.scenario.nodes.iter().any(|node| node.weight > 0 && !node.failed);
            ensure!(any_active, "haproxy-only-backups", line = line.to_string());
            builder.add_warning(msg!("haproxy-backup", line = line.to_string()));
        }
        Ok(())
    }
}
