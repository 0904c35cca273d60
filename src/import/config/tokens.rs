//! Splits source code or a settings file into words and punctuation, without knowing its language.

use super::lines;

const PUNCTUATION: [char; 12] = [',', ';', '(', ')', '[', ']', '{', '}', '=', '<', '>', ':'];
const QUOTES: [char; 3] = ['"', '\'', '`'];

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub line: usize,
    pub text: &'a str,
    pub is_quoted: bool,
    /// The number of brackets that are open after this token.
    pub depth: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.len() > 1 || !self.text.starts_with(PUNCTUATION)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| text.eq_ignore_ascii_case(self.text))
    }
}

/// Comments are skipped. The contents of a string are tokens too, since a string may hold a list.
pub fn tokenize(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut depth, mut is_in_comment) = (Vec::new(), 0_usize, false);
    for (line, mut rest) in lines::content_lines(text).filter(|(_, content)| !content.starts_with(';')) {
        let mut quote = None;
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            match first {
                _ if is_in_comment => is_in_comment = !rest.starts_with("*/"),
                '/' if quote.is_none() && rest.starts_with("/*") => (is_in_comment, length) = (true, 2),
                '/' | '#' if quote.is_none() && (first == '#' || rest.starts_with("//")) => break,
                _ if QUOTES.contains(&first) && quote.is_none_or(|open| open == first) => {
                    quote = quote.xor(Some(first))
                }
                _ if first.is_whitespace() || QUOTES.contains(&first) => {}
                _ => {
                    length = measure_token(rest);
                    match &rest[..length] {
                        "(" | "[" | "{" if quote.is_none() => depth += 1,
                        ")" | "]" | "}" if quote.is_none() => depth = depth.saturating_sub(1),
                        _ => {}
                    }
                    tokens.push(Token { line, text: &rest[..length], is_quoted: quote.is_some(), depth });
                }
            }
            rest = &rest[length + usize::from(!is_in_comment && rest.starts_with("*/") && length == 1)..];
        }
    }
    tokens
}

/// A word includes its inner colons, the brackets of an IPv6 address, and the query of a URL.
fn measure_token(text: &str) -> usize {
    let is_ipv6_character = |character: char| character.is_ascii_hexdigit() || matches!(character, ':' | '.');
    let after_ipv6 =
        text.strip_prefix('[').and_then(|rest| rest.trim_start_matches(is_ipv6_character).strip_prefix("]:"));
    let start = after_ipv6.map_or(0, |rest| text.len() - rest.len());
    let is_url = text.trim_start_matches(|next: char| next.is_ascii_alphabetic()).starts_with("://");
    let ends_word = |character: char| {
        character != ':'
            && !(is_url && character == '=')
            && (character.is_whitespace() || PUNCTUATION.contains(&character) || QUOTES.contains(&character))
    };
    let end = text[start..].find(ends_word).map_or(text.len(), |length| start + length);
    text[..end].strip_suffix(':').map_or(end, str::len).max(1)
}
