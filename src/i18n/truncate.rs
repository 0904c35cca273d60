//! Fits users' text into a sentence or a label.

use unicode_segmentation::UnicodeSegmentation;

/// Limits `text` to `max_len` grapheme clusters by eliding its middle, since similar names differ at their ends.
pub fn truncate_middle(text: &str, max_len: usize) -> String {
    if text.len() <= max_len || text.graphemes(true).nth(max_len).is_none() {
        return text.to_owned();
    }
    let head_len = max_len.saturating_sub(1) / 2;
    let tail: Vec<_> = text.graphemes(true).rev().take(max_len.saturating_sub(1) - head_len).collect();
    text.graphemes(true).take(head_len).chain(["…"]).chain(tail.into_iter().rev()).collect()
}

/// Whether a character is in a right-to-left script, or is a control that changes the direction.
fn affects_direction(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8FF}'
            | '\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{FB1D}'..='\u{FDFF}'
            | '\u{FE70}'..='\u{FEFC}'
            | '\u{10800}'..='\u{10FFF}'
            | '\u{1E800}'..='\u{1EFFF}'
    )
}

/// Truncates a name, and isolates it if it could reorder the text around it.
pub fn format_name(name: &str, max_len: usize) -> String {
    let text = truncate_middle(name, max_len);
    if text.contains(affects_direction) { format!("\u{2068}{text}\u{2069}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn truncate_middle_keeps_both_ends_and_whole_graphemes() {
        assert_eq!(truncate_middle("table_0128", 7), "tab…128");
        assert_eq!(truncate_middle("节点甲", 3), "节点甲");
        assert_eq!(truncate_middle("👨‍👩‍👧abce\u{301}", 3), "👨‍👩‍👧…e\u{301}");
    }

    #[test]
    fn format_name_isolates_only_right_to_left_names() {
        assert_eq!([format_name("שרת1", 9), format_name("db1", 9)], ["\u{2068}שרת1\u{2069}", "db1"]);
    }
}
