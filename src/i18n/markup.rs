//! Escaping of user input for HTML and XML.

/// For the content or a double-quoted attribute of HTML or XML. Characters invalid in XML become U+FFFD.
pub fn escape_xml(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    escaped.replace(
        |character| matches!(character, '\0'..='\u{8}' | '\u{B}' | '\u{C}' | '\u{E}'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}'),
        "\u{FFFD}",
    )
}

/// Escapes text for one line of Markdown, in a paragraph or a table cell. `@` and `#` would be mentions in a ticket.
pub fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        let is_markup = "\\`*_[]<>|~&#@$!".contains(character)
            || (character == '/' && escaped.ends_with([':', '/']))
            || (escaped.is_empty() && "-+=".contains(character));
        escaped.extend(is_markup.then_some('\\'));
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}

/// Compact JSON for a single-quoted attribute. JSON's own escapes hide whatever HTML, Markdown or a site
/// generator's templates would act on; all of it can occur only inside strings.
pub fn escape_json_attribute(json: &str) -> String {
    let mut escaped = String::new();
    for character in json.chars() {
        match character {
            '\'' | '<' | '>' | '&' | '`' | '$' => escaped += &format!("\\u{:04x}", character as u32),
            '{' | '%' | '#' if escaped.ends_with('{') => escaped += &format!("\\u{:04x}", character as u32),
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_json_attribute_round_trips_without_markup() {
        let value = serde_json::json!({"nodes": [{"name": "'><b>&amp;`{{#include x}}{% raw %}{{{\\"}]});
        let escaped = escape_json_attribute(&value.to_string());
        assert_eq!(serde_json::from_str::<serde_json::Value>(&escaped).unwrap(), value);
        assert!(["'", "<", "&", "`", "{{", "{%"].iter().all(|markup| !escaped.contains(markup)), "{escaped}");
    }

    #[test]
    fn escape_xml_replaces_invalid_characters() {
        assert_eq!(escape_xml("a<\u{1}&\""), "a&lt;\u{FFFD}&amp;&quot;");
    }
}
