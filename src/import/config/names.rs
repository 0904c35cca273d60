//! A plain list of names, one per line or comma-separated, each with an optional weight after it.

use super::block::{Block, Format};
use super::builder::{ScenarioBuilder, is_digits, parse_integer};
use super::lines;
use crate::msg;
use crate::scenario::Node;
use rustc_hash::FxHashSet;

/// Weights need virtual nodes to have any effect. ketama and nginx use this count.
const VNODES_FOR_WEIGHTS: u32 = 160;
/// A first line that is one of these is a column name, as in the output of `kubectl get`.
const HEADERS: &[&str] = &["name", "names", "hostname", "hosts", "nodes", "servers"];
const MAX_WORDS: usize = 3;
/// A longer number is more likely a port or a size.
const MAX_WEIGHT_DIGITS: usize = 3;

struct Entry<'a> {
    line: usize,
    name: &'a str,
    weight: Option<&'a str>,
}

pub fn parse_block(text: &str) -> Option<Block> {
    if lines::content_lines(text).any(|(_, line)| line.ends_with(';') && line.contains(' ')) {
        return None;
    }
    let mut listed_entries = parse_entries(text, true);
    // In `Node 1`, `Node 2` the numbers can't be weights.
    let mut seen = FxHashSet::default();
    if !listed_entries.iter().all(|entry| seen.insert(entry.name)) {
        listed_entries = parse_entries(text, false);
    }
    let has_header =
        listed_entries.len() > 1 && HEADERS.iter().any(|header| header.eq_ignore_ascii_case(listed_entries[0].name));
    let header = has_header.then(|| listed_entries.remove(0));
    if !is_name_list(&listed_entries) {
        return None;
    }
    Some(ScenarioBuilder::build_block(Format::Names, "", listed_entries.first()?.line, |builder| {
        builder.warnings.extend(header.map(|header| msg!("file-header", text = header.name)));
        for Entry { line, name, weight } in listed_entries {
            let weight = weight.map_or(Ok(1), |weight| parse_integer(line, weight, 1..=u32::MAX))?;
            builder.add(line, Node { weight, ..Node::named(name) })?;
        }
        if builder.scenario.nodes.iter().any(|node| node.weight > 1) {
            builder.scenario.settings.vnodes = VNODES_FOR_WEIGHTS;
            builder.add_warning(msg!("names-weights", vnodes = VNODES_FOR_WEIGHTS));
        }
        Ok(())
    }))
}

/// Whether every entry looks like a name, as opposed to a directive, a sentence or code.
fn is_name_list(entries: &[Entry]) -> bool {
    let get_first_word = |entry: &Entry<'_>| entry.name.split(' ').next().map(str::to_owned);
    let has_common_prefix =
        entries.len() > 1 && entries.iter().all(|entry| get_first_word(entry) == get_first_word(&entries[0]));
    entries.iter().all(|Entry { name, weight, .. }| {
        let words: Vec<_> = name.split_whitespace().collect();
        let is_suffix =
            |word: &&str| word.chars().count() <= 2 || is_digits(word) || word.starts_with(char::is_uppercase);
        name.starts_with(|first: char| first.is_alphanumeric() || "/[_".contains(first))
            && name.chars().all(|next| next.is_alphanumeric() || " .-_:#/@[]".contains(next))
            && words.iter().all(|word| !word.ends_with([':', '.']))
            && name.starts_with('[') == name.contains("]:")
            && (words.len() == 1
                || (words.len() <= MAX_WORDS
                    && (words[1..].iter().all(is_suffix) || (has_common_prefix && words.len() == 2))))
            && weight.is_none_or(|weight| weight.len() <= MAX_WEIGHT_DIGITS)
    })
}

fn parse_entries(text: &str, weights_after_spaces: bool) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry> = Vec::new();
    for (line, content) in lines::content_lines(text) {
        let content = content.strip_prefix("- ").or(content.strip_prefix("* ")).unwrap_or(content);
        let cells = content.split([',', ';', '\t', '，', '、']).map(|cell| cell.trim().trim_matches(['"', '\'']));
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        let is_header = cells.len() > 1 && ["weight", "权重"].contains(&&*cells[1].to_lowercase());
        for cell in cells.into_iter().filter(|_| !is_header) {
            let unweighted = entries.last_mut().filter(|last| last.line == line && last.weight.is_none());
            if let Some(last) =
                unweighted.filter(|last| extract_weight(cell).is_some() && extract_weight(last.name).is_none())
            {
                last.weight = extract_weight(cell);
                continue;
            }
            let split = cell.rsplit_once(' ').filter(|_| weights_after_spaces);
            entries.push(match split.and_then(|(name, weight)| Some((name, extract_weight(weight)?))) {
                Some((name, weight)) => Entry { line, name: name.trim_end(), weight: Some(weight) },
                None => Entry { line, name: cell, weight: None },
            });
        }
    }
    entries
}

/// Accepts any number, so that `1.5` is rejected as a weight instead of being parsed as a name.
fn extract_weight(word: &str) -> Option<&str> {
    let is_number = || word.parse::<f64>().is_ok() && word.ends_with(|last: char| last.is_ascii_digit());
    word.strip_prefix("weight=").or_else(|| is_number().then_some(word))
}
