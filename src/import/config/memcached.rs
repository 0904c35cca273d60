//! memcached server lists: alone, in libmemcached's option strings, or inside code and settings files.

use super::block::{Block, Format, MAX_BLOCKS};
use super::builder::{ScenarioBuilder, is_digits, parse_integer, truncate_quote, unsupported_error};
use super::memcached_lists::{Entry, ServerList, collect_lists};
use super::tokens::{Token, tokenize};
use crate::scenario::Node;
use crate::{Result, ensure, error, msg};

/// libmemcached options that choose another ring, or change what is hashed.
const UNSUPPORTED_OPTIONS: &[&str] = &["--DISTRIBUTION", "--HASH", "--NUMBER-OF-REPLICAS", "--CONFIGURE-FILE"];
const MIN_PORT: u32 = 1024;
/// Lowercase text that identifies a client with its own ring, and that client's name.
const OTHER_CLIENTS: &[(&str, &str)] = &[
    ("mem_cache_store", "Dalli"),
    ("dalli", "Dalli"),
    ("pymemcache", "pymemcache"),
    ("memcached.memcachedcache", "python-memcached"),
    ("memcache.client", "python-memcached"),
    ("xmemcached", "XMemcached"),
    ("addrutil", "spymemcached"),
    ("spymemcached", "spymemcached"),
    ("memcache.new(", "gomemcache"),
];

/// Whether the text names memcached, a client of it or its port.
pub fn is_mentioned(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["11211", "--server=", "--socket=", "memcache", "mem_cache", "pylibmc", "dalli"]
        .iter()
        .any(|marker| text.contains(marker))
}

pub fn parse_blocks<'a>(text: &'a str) -> Vec<Block> {
    let (tokens, is_mentioned) = (tokenize(text), is_mentioned(text));
    let (mut lists, other_word_count) = collect_lists(&tokens, is_mentioned);
    if !is_mentioned && other_word_count > 0 {
        return Vec::new();
    }
    // A settings file also holds the addresses of other services.
    let has_conventional_port = |list: &ServerList| list.entries.iter().any(Entry::has_conventional_port);
    if lists.iter().any(has_conventional_port) {
        lists.retain(has_conventional_port);
    } else if other_word_count > 0 {
        // A small number after a colon is a version, as in `postgres:16`.
        lists.retain(|list| list.entries.iter().any(|entry| entry.port().is_none_or(|port| port >= MIN_PORT)));
    }
    let (list_count, weight_list) = (lists.len(), find_weight_list(&tokens));
    let lowercase = text.to_ascii_lowercase();
    let client = OTHER_CLIENTS.iter().find(|(marker, _)| lowercase.contains(marker));
    let unsupported = tokens
        .iter()
        .find(|token| UNSUPPORTED_OPTIONS.iter().any(|option| token.text.to_ascii_uppercase().starts_with(option)));
    // The brackets that were open at this token are still open at the end.
    let last_closed_line = tokens.iter().rfind(|token| token.depth == 0).map_or(0, |token| token.line);
    let is_truncated = tokens.last().is_some_and(|token| token.depth > 0);
    let parse_block = |ServerList { name, mut entries }: ServerList<'a>| {
        let line = entries[0].token.line;
        ScenarioBuilder::build_block(Format::Memcached, if list_count > 1 { name } else { "" }, line, |builder| {
            unsupported.map_or(Ok(()), |option| Err(unsupported_error(option.line, option.text)))?;
            ensure!(!is_truncated || line < last_closed_line, "memcached-unclosed", line = line.to_string());
            builder.add_warning(match client {
                Some((_, name)) => msg!("memcached-other-client", client = name),
                None => msg!("memcached-client"),
            });
            if let [first, ..] = weight_list[..] {
                let is_matched = list_count == 1 && weight_list.len() == entries.len();
                ensure!(is_matched, "memcached-weight-list", line = first.line.to_string());
                entries.iter_mut().zip(&weight_list).for_each(|(entry, weight)| entry.weight = Some(weight.text));
            }
            entries.into_iter().try_for_each(|entry| add_entry(builder, entry))
        })
    };
    lists.into_iter().take(MAX_BLOCKS + 1).map(parse_block).collect()
}

/// Returns the numbers of `weights = 1, 3` or `new int[]{1, 3}`.
fn find_weight_list<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_start = |[name, next]: &[Token; 2]| {
        name.text.to_ascii_lowercase().ends_with("weights") || (name.is_any(&["int", "integer"]) && next.text == "[")
    };
    let rest = tokens.array_windows().position(is_start).map_or(&[][..], |start| &tokens[start + 1..]);
    rest.iter().copied().filter(Token::is_word).take_while(|token| is_digits(token.text)).collect()
}

fn add_entry(
    builder: &mut ScenarioBuilder,
    Entry { token: Token { line, text, .. }, address, weight }: Entry,
) -> Result<()> {
    let Some(address) = address else {
        return Err(match weight.or(Some(text).filter(|text| is_digits(text))) {
            Some(number) => error!("memcached-port-or-weight", line = line.to_string(), text = truncate_quote(number)),
            None => error!("memcached-not-server", line = line.to_string(), text = truncate_quote(text)),
        });
    };
    if let Some((_, port)) = address.rsplit_once(':').filter(|_| !address.starts_with('/')) {
        parse_integer(line, port, 1..=u16::MAX.into())?;
    }
    // libmemcached treats weight 0 as 1.
    let weight = weight.map_or(Ok(1), |weight| parse_integer(line, weight, 0..=u32::MAX))?.max(1);
    builder.add(line, Node { weight, ..Node::named(&address) })
}
