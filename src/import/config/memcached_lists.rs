//! Finds lists of memcached servers among the tokens of code or of a settings file.

use super::builder::is_digits;
use super::tokens::Token;
use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

/// Words that may occur between two servers of one list.
const CONNECTIVES: &[&str] = &["-", "\\", "+", "array", "host", "port", "weight"];
/// Suffixes of the identifiers that may precede a list of hosts without ports.
const LIST_NAME_SUFFIXES: &[&str] = &["client", "location", "servers", "mem_cache_store", "--server"];
/// A word that contains this and is not a server, such as the end of an interpolated string, makes its list incomplete.
const CONVENTIONAL_PORT_PREFIX: &str = ":112";
const CONVENTIONAL_PORTS: RangeInclusive<u32> = 11_200..=11_299;

/// An element of a list.
pub struct Entry<'a> {
    pub token: Token<'a>,
    /// `None` for a word that is not recognizably a server.
    pub address: Option<String>,
    pub weight: Option<&'a str>,
}

impl Entry<'_> {
    pub fn port(&self) -> Option<u32> {
        self.address.as_ref()?.rsplit_once(':')?.1.parse().ok()
    }

    pub fn has_conventional_port(&self) -> bool {
        self.port().is_some_and(|port| CONVENTIONAL_PORTS.contains(&port))
    }
}

pub struct ServerList<'a> {
    /// The setting or variable that holds the list.
    pub name: &'a str,
    pub entries: Vec<Entry<'a>>,
}

/// Returns the lists that have a server, and the number of words outside them.
pub fn collect_lists<'a>(tokens: &[Token<'a>], is_mentioned: bool) -> (Vec<ServerList<'a>>, usize) {
    let (mut lists, mut entries, mut other_word_count, mut index) = (Vec::new(), Vec::new(), 0, 0);
    let (mut name, mut follows_list_name) = ("", false);
    while let Some(&token) = tokens.get(index) {
        let lowercase = token.text.to_ascii_lowercase();
        if let Some((entry, next_index)) = parse_server(tokens, index) {
            entries.push(entry);
            index = next_index;
            continue;
        } else if !token.is_word()
            || is_connective(tokens, index)
            || continues_list(tokens, index, name, &entries)
            || token.text.starts_with("--")
            || is_add_call(&token)
            || token.text.ends_with('-')
        {
            follows_list_name |= lowercase == "--server";
        } else if is_element(tokens, index) || is_partial_address(token.text) {
            let number = find_following_number(tokens, index, "").filter(|number| !number.has_comma);
            entries.push(Entry { token, address: None, weight: number.map(|number| number.text) });
        } else if !is_interpolated(tokens, index) {
            lists.extend(finish_list(name, std::mem::take(&mut entries), follows_list_name));
            // Under a key such as `staging`, the name `servers` does not identify the list.
            name = if lowercase == "servers" && !name.is_empty() { name } else { token.text };
            follows_list_name = is_mentioned && LIST_NAME_SUFFIXES.iter().any(|ending| lowercase.ends_with(ending));
            other_word_count += 1;
        }
        index += 1;
    }
    lists.extend(finish_list(name, entries, follows_list_name));
    (lists, other_word_count)
}

/// Outside brackets and list items, `host` is a setting of its own.
fn is_connective(tokens: &[Token], index: usize) -> bool {
    let token = &tokens[index];
    let is_nested = token.depth > 0 || index.checked_sub(1).is_some_and(|previous| tokens[previous].text == "-");
    token.is_any(CONNECTIVES) && (is_nested || !token.is_any(&["host"]))
}

/// Whether a word adds to the list `name`, as in `servers += […]`, `servers.append(…)` and `server2 = …`.
fn continues_list(tokens: &[Token], index: usize, name: &str, entries: &[Entry]) -> bool {
    let text = tokens[index].text;
    let is_appended = match text.strip_prefix(name) {
        Some("") => tokens.get(index + 1).is_some_and(|next| next.text == "+"),
        suffix => matches!(suffix, Some("+" | ".append" | ".extend" | ".push" | ".add")),
    };
    let [stem, name_stem] = [text, name].map(|text| text.trim_end_matches(|last: char| last.is_ascii_digit()));
    let is_numbered = stem == name_stem
        && text != name
        && entries.iter().rev().take(2).all(|entry| entry.token.depth == 0)
        && !matches!(entries, [.., a, b] if a.token.line == b.token.line);
    !entries.is_empty() && (is_appended || is_numbered)
}

/// Such as `:11211`, but not the port mapping `11211:11211`.
fn is_partial_address(text: &str) -> bool {
    text.split_once(CONVENTIONAL_PORT_PREFIX).is_some_and(|(host, _)| !is_digits(host))
}

/// Keeps the servers and their siblings. A sibling that looks like a host is a server on the default port.
fn finish_list<'a>(name: &'a str, mut entries: Vec<Entry<'a>>, follows_list_name: bool) -> Option<ServerList<'a>> {
    let is_host = |text: &str| {
        is_host_name(text) && !is_digits(text) && text.contains(|next: char| next == '.' || next.is_ascii_digit())
    };
    let first_host = || entries.first().filter(|entry| follows_list_name && is_host(entry.token.text));
    let reference_token = entries
        .iter()
        .find(|entry| entry.address.is_some() || is_partial_address(entry.token.text))
        .or_else(first_host)?
        .token;
    entries.retain(|Entry { token, address, .. }| {
        address.is_some()
            || is_partial_address(token.text)
            || (token.depth == reference_token.depth
                && (token.depth > 0 || token.is_quoted == reference_token.is_quoted))
    });
    for Entry { token, address, weight } in &mut entries {
        // An unquoted word in brackets is a variable.
        if is_host(token.text)
            && weight.is_none()
            && (token.is_quoted || token.depth == 0 || token.text.parse::<Ipv4Addr>().is_ok())
        {
            address.get_or_insert_with(|| token.text.to_owned());
        }
    }
    Some(ServerList { name, entries })
}

/// Whether a word is part of the expression that precedes a port, as in `f"{host}:11211"` and `host + ":11211"`.
fn is_interpolated(tokens: &[Token], index: usize) -> bool {
    let mut rest = tokens[index..]
        .iter()
        .take(8)
        .take_while(|token| token.line == tokens[index].line && !token.is_any(&[",", "=", "[", "("]));
    rest.any(|token| token.text.starts_with(CONVENTIONAL_PORT_PREFIX))
}

fn is_add_call(token: &Token) -> bool {
    token.text.replace('_', "").to_ascii_lowercase().ends_with("addserver")
}

fn is_host_name(text: &str) -> bool {
    let is_ipv6 = text.starts_with('[') && text.ends_with(']');
    is_ipv6
        || (text.starts_with(char::is_alphanumeric)
            && text.chars().all(|next| next.is_alphanumeric() || ".-_".contains(next)))
}

/// Whether only list separators, brackets or the ends of its line surround a word.
fn is_element(tokens: &[Token], index: usize) -> bool {
    let token = &tokens[index];
    let is_boundary = |neighbor: Option<&Token>, separators: &[&str]| {
        neighbor.is_none_or(|neighbor| {
            let is_in_same_string = token.is_quoted && neighbor.is_quoted && neighbor.is_word();
            neighbor.line != token.line
                || neighbor.is_any(separators)
                || is_in_same_string
                || is_digits(token.text)
                || is_digits(neighbor.text)
        })
    };
    let previous = index.checked_sub(1).map(|previous| &tokens[previous]);
    let is_value = previous.is_some_and(|previous| previous.is_any(&["=", ":", ">"]));
    let starts_string = token.is_quoted && tokens.get(index + 1).is_some_and(|next| next.is_quoted);
    let follows_option = index.checked_sub(2).is_some_and(|option| tokens[option].is_any(&["--server"]));
    follows_option
        || ((if is_value { starts_string } else { is_boundary(previous, &[",", ";", "[", "(", "-"]) })
            && is_boundary(tokens.get(index + 1), &[",", ";", "]", ")"]))
}

/// A number that follows a server's token, and what lies between them.
struct FollowingNumber<'a> {
    text: &'a str,
    is_labeled: bool,
    has_comma: bool,
    next_index: usize,
}

/// Finds a number after the token at `index`: on the same line, or after the word `label`.
fn find_following_number<'a>(tokens: &[Token<'a>], index: usize, label: &str) -> Option<FollowingNumber<'a>> {
    let between = tokens[index + 1..].iter().take(6).take_while(|token| token.is_any(&[",", ":", "=", ">", label]));
    let (number_index, is_labeled) = (index + 1 + between.clone().count(), between.clone().any(Token::is_word));
    let number = tokens
        .get(number_index)
        .filter(|number| is_digits(number.text) && (is_labeled || number.line == tokens[index].line))?;
    Some(FollowingNumber {
        text: number.text,
        is_labeled,
        has_comma: between.clone().any(|token| token.text == ","),
        next_index: number_index + 1,
    })
}

/// Parses `host:port`, `host:port:weight`, `host:port/?weight` or a socket path at `index`, or a host that is followed
/// by its port. Returns the index after the server and its weight.
fn parse_server<'a>(tokens: &[Token<'a>], index: usize) -> Option<(Entry<'a>, usize)> {
    let mut token = Some(tokens[index]).filter(Token::is_word)?;
    let get_previous = |distance: usize| index.checked_sub(distance).map(|previous| &tokens[previous]);
    let is_call =
        get_previous(2).is_some_and(|name| name.is_word() && name.line == token.line && !name.is_any(CONNECTIVES));
    let is_added = get_previous(2).is_some_and(is_add_call);
    let starts_tuple = get_previous(1).is_some_and(|open| open.is_any(&["(", "["])) && (is_added || !is_call);

    let text = ["memcached://", "memcache://", "tcp://", "unix:"]
        .iter()
        .find_map(|prefix| token.text.strip_prefix(prefix))
        .unwrap_or(token.text);
    let has_port = |text: &str| {
        text.rsplit_once(':').is_some_and(|(host, port)| is_host_name(host) && !is_digits(host) && is_digits(port))
    };
    let colon_weight = || text.rsplit_once(':').filter(|(address, weight)| has_port(address) && is_digits(weight));
    let (address, mut weight) = match text.split_once('?') {
        Some((address, query)) if query.contains('=') => {
            (address.trim_end_matches('/'), query.split('&').find_map(|parameter| parameter.strip_prefix("weight=")))
        }
        _ => text
            .split_once("/?")
            .or_else(colon_weight)
            .map_or((text, None), |(address, weight)| (address, Some(weight))),
    };
    let is_socket = address.starts_with('/')
        && (address.contains(".sock") || get_previous(2).is_some_and(|option| option.is_any(&["--socket"])));
    let (address, mut next_index) = if has_port(address) || is_socket {
        (address.to_owned(), index + 1)
    } else {
        let port = find_following_number(tokens, index, "port")
            .filter(|_| is_host_name(address) && !is_digits(address) && !token.is_any(CONNECTIVES))?;
        let is_conventional_port =
            port.has_comma && port.text.parse().is_ok_and(|port| CONVENTIONAL_PORTS.contains(&port));
        let follows_host = get_previous(2).is_some_and(|key| key.is_any(&["host"]));
        if !(is_conventional_port || is_added || (port.is_labeled && (port.has_comma || follows_host))) {
            return None;
        }
        (format!("{address}:{}", port.text), port.next_index)
    };
    if let Some(number) = find_following_number(tokens, next_index - 1, "weight")
        && weight.is_none()
        && (number.is_labeled || !number.has_comma || starts_tuple || (token.depth == 0 && !token.is_quoted))
    {
        (weight, next_index) = (Some(number.text), number.next_index);
    }
    // A tuple is one element of the list around it.
    token.depth -= usize::from(starts_tuple && next_index > index + 1 && token.depth > 0);
    Some((Entry { token, address: Some(address), weight }, next_index))
}
