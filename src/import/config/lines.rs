//! Pasted text as numbered lines, without what a terminal or a web page adds to it.

use std::ops::Range;

/// The maximum length of a block's header.
const WINDOW_BYTES: usize = 400;

/// Normalizes line breaks and spaces, and removes byte-order marks, zero-width spaces and terminal colors.
pub fn normalize_text(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let uncolored = pieces
        .map(|piece| piece.trim_start_matches(|next: char| next.is_ascii_digit() || next == ';'))
        .map(|piece| piece.strip_prefix('m').unwrap_or(piece));
    first
        .into_iter()
        .chain(uncolored)
        .collect::<String>()
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{a0}', '\u{3000}'], " ")
        .replace(['\u{feff}', '\u{200b}'], "")
}

/// Returns each non-empty line with its number, trimmed and without comments, shell prompts and code fences.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_decoration(line));
    lines.map(|(number, line)| (number, strip_comment(line).trim())).filter(|(_, line)| !line.is_empty())
}

/// Overwrites shell prompts and code fences with spaces, which keeps every offset.
pub fn blank_prompts(text: &str) -> String {
    let blank_line = |line: &str| if is_decoration(line) { " ".repeat(line.len()) } else { line.to_owned() };
    text.split('\n').map(blank_line).collect::<Vec<_>>().join("\n")
}

pub fn strip_comment(line: &str) -> &str {
    let starts_word = |index: usize| line[..index].chars().next_back().is_none_or(char::is_whitespace);
    line.match_indices('#').find(|(index, _)| starts_word(*index)).map_or(line, |(index, _)| &line[..index])
}

/// Returns the byte range of `part`, which is a slice of `text`.
pub fn get_span(text: &str, part: &str) -> Range<usize> {
    text.substr_range(part).expect("part is a slice of text").into()
}

/// Returns the offset of the spaces and tabs that precede `start`.
pub fn include_indentation(text: &str, start: usize) -> usize {
    text[..start].trim_end_matches([' ', '\t']).len()
}

/// Truncates `text` at `WINDOW_BYTES` after `start`, so that a search from each of many offsets takes linear time.
pub fn truncate_window(text: &str, start: usize) -> &str {
    &text[..text.ceil_char_boundary(start + WINDOW_BYTES)]
}

fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    is_prompt(line) || line.starts_with("```") || line.starts_with("//")
}

/// Such as `$ cat hosts`, `[me@web ~]$ ls`, `root@web:/etc# ls`, `PS C:\> dir` and `127.0.0.1:6379> ping`.
fn is_prompt(line: &str) -> bool {
    let mut words = line.split_whitespace().take(4);
    let first = line.split_whitespace().next().unwrap_or_default();
    let ends_prompt = |word: &str| word.ends_with(['$', '%', '>', '❯']) || (word.len() > 1 && word.ends_with('#'));
    let opens_prompt = first.contains('@') || first == "PS" || first.starts_with('(');
    ends_prompt(first) || first == "➜" || (opens_prompt && words.any(ends_prompt))
}
