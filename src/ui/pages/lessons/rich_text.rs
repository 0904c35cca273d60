use crate::lessons::{SpanStyle, fill_template, parse_spans};
use crate::scenario::LocalizedText;
use crate::ui::store::{use_app_state, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RichTextProps {
    pub text: LocalizedText,
}

/// A slide's text. Markup is read before the placeholders are filled, so that a value is never markup.
#[component]
pub fn RichText(RichTextProps { text }: &RichTextProps) -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let variables = state.variables();
    let spans = parse_spans(text.get(locale)).into_iter().map(|(style, template)| {
        let content = fill_template(template, variables);
        match style {
            SpanStyle::Plain => content.into(),
            SpanStyle::Emphasis => html!(<em>{ content }</em>),
            SpanStyle::Strong => html!(<strong>{ content }</strong>),
            SpanStyle::Code => html!(<code>{ content }</code>),
        }
    });
    spans.collect()
}
