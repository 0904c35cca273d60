//! The inline markup of a lesson's text. Spans do not nest.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpanStyle {
    Plain,
    Emphasis,
    Strong,
    Code,
}

const DELIMITERS: [(&str, SpanStyle); 3] =
    [("`", SpanStyle::Code), ("**", SpanStyle::Strong), ("*", SpanStyle::Emphasis)];

/// The style, the content and the total length of the span that `text` starts with.
fn match_span(text: &str) -> Option<(SpanStyle, &str, usize)> {
    let (delimiter, style) = DELIMITERS.into_iter().find(|(delimiter, _)| text.starts_with(delimiter))?;
    let (content, _) = text[delimiter.len()..].split_once(delimiter)?;
    let is_span = !content.is_empty() && (style == SpanStyle::Code || content.trim() == content);
    is_span.then_some((style, content, content.len() + 2 * delimiter.len()))
}

/// A delimiter that is unpaired, or within a word as in `2*3*4`, stays text.
pub fn parse_spans(text: &str) -> Vec<(SpanStyle, &str)> {
    let (mut spans, mut plain_start) = (Vec::new(), 0);
    for (index, delimiter) in text.match_indices(['*', '`']) {
        let is_in_word = delimiter == "*" && text[..index].ends_with(|previous: char| previous.is_ascii_alphanumeric());
        if let Some((style, content, length)) =
            match_span(&text[index..]).filter(|_| index >= plain_start && !is_in_word)
        {
            spans.extend([(SpanStyle::Plain, &text[plain_start..index]), (style, content)]);
            plain_start = index + length;
        }
    }
    spans.push((SpanStyle::Plain, &text[plain_start..]));
    spans.retain(|(_, content)| !content.is_empty());
    spans
}

#[cfg(test)]
mod tests {
    use super::SpanStyle::*;
    use super::*;

    #[test]
    fn parse_spans_reads_paired_delimiters_only() {
        assert_eq!(
            parse_spans("*a* `b*c*` **节点** <i>"),
            [(Emphasis, "a"), (Plain, " "), (Code, "b*c*"), (Plain, " "), (Strong, "节点"), (Plain, " <i>")]
        );
        for text in ["2*3*4", "a * b * c", "`open", "**", "KEYS *"] {
            assert_eq!(parse_spans(text), [(Plain, text)]);
        }
    }
}
