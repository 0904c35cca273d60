//! A parsed block: its nodes, its assumptions, and the questions that it leaves open.

use crate::figure::plan::describe_node;
use crate::i18n::Locale;
use crate::import::config::{Format, Question};
use crate::jobs::ConfigurationBlock;
use crate::state::{Action, PasteTarget};
use crate::t;
use crate::ui::components::{Button, ErrorMessage, Table, TextInput, use_pagination};
use crate::ui::store::{use_app_state, use_locale, use_store};
use yew::prelude::*;

const PAGE_SIZE: usize = 6;
/// The warnings that state the default answer to a question.
const ANSWERED_WARNINGS: &[&str] = &["haproxy-version", "haproxy-template", "cassandra-one-replica"];

pub fn format_block_title(locale: Locale, block: &ConfigurationBlock) -> String {
    let format = match block.format {
        Format::Names => t!(locale, "ui-format-names"),
        Format::Nginx => "nginx upstream".to_owned(),
        Format::Haproxy => "HAProxy backend".to_owned(),
        Format::Memcached => t!(locale, "ui-format-memcached"),
        Format::Twemproxy => "twemproxy pool".to_owned(),
        Format::Envoy => "Envoy cluster".to_owned(),
        Format::Cassandra => t!(locale, "ui-format-cassandra"),
        Format::Redis => "Redis Cluster".to_owned(),
    };
    let title = format!("{format} {}", block.name);
    match block.scenario {
        Ok(_) => t!(locale, "ui-block-title", title = title.trim_end(), line = block.line),
        Err(_) => t!(locale, "ui-block-title-rejected", title = title.trim_end(), line = block.line),
    }
}

#[derive(PartialEq, Properties)]
pub struct BlockPreviewProps {
    pub block: ConfigurationBlock,
    pub target: PasteTarget,
    /// The text has changed since the block was parsed.
    pub is_stale: bool,
}

#[component]
pub fn BlockPreview(&BlockPreviewProps { ref block, target, is_stale }: &BlockPreviewProps) -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let scenario = use_memo(block.scenario.clone(), |json| json.clone()?.parse());
    let (range, pager) = use_pagination((*scenario).as_ref().map_or(0, |scenario| scenario.nodes.len()), PAGE_SIZE, 0);
    let scenario = match &*scenario {
        Ok(scenario) => scenario,
        Err(error) => return html!(<ErrorMessage error={error.clone()} />),
    };
    let summary =
        t!(locale, "ui-block-summary", title = format_block_title(locale, block), count = scenario.nodes.len());
    let columns = vec![t!(locale, "ui-node"), t!(locale, "ui-details")];
    let rows = scenario.nodes[range]
        .iter()
        .map(|node| [node.name.to_string(), describe_node(locale, node)].map(Html::from).into());
    let is_ready = |target| !is_stale && state.configuration.list_questions(target).all(|(_, answer)| answer.is_some());
    let render_button = |button_target: PasteTarget, label: String| {
        let class = if button_target == target { "primary" } else { "outline" };
        html!(<Button {class} disabled={!is_ready(button_target)} action={Action::ApplyConfiguration(button_target)}>{ label }</Button>)
    };
    let current = &state.document().scenario;
    let is_edit_of_current = scenario.nodes != current.nodes && scenario.shares_node_name(current);
    html! {
        <>
            <p class="muted" role="status">{ &summary }</p>
            <Table caption={summary} hides_caption=true text_column_count=2 {columns} rows={rows.collect::<Vec<_>>()} />
            { pager }
            <ul class="notes">
                for warning in block.warnings.iter().filter(|warning| !ANSWERED_WARNINGS.contains(&warning.id())) {
                    <li>{ warning.get(locale).to_owned() }</li>
                }
            </ul>
            for (question, answer) in state.configuration.list_questions(target) {
                <QuestionField question={question.clone()} {answer} />
            }
            <div class="row wrap">
                if target == PasteTarget::Before {
                    { render_button(PasteTarget::Before, t!(locale, "ui-paste-apply")) }
                }
                if target == PasteTarget::After || is_edit_of_current {
                    { render_button(PasteTarget::After, t!(locale, "ui-paste-apply-after")) }
                }
            </div>
            <p class="muted">{ t!(locale, "ui-paste-privacy") }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct QuestionFieldProps {
    question: Question,
    answer: Option<String>,
}

#[component]
fn QuestionField(QuestionFieldProps { question, answer }: &QuestionFieldProps) -> Html {
    let (store, locale) = (use_store(), use_locale());
    let (label, choices) = (question.localize(locale), question.list_choices(locale));
    let to_action = {
        let question = question.clone();
        move |answer: String| Action::AnswerConfiguration(question.clone(), answer)
    };
    html! {
        <div class="question stack">
            if choices.is_empty() {
                <TextInput {label} value={answer.clone().unwrap_or_default()} oninput={store.callback(to_action)} />
            } else {
                <p>{ &label }</p>
                <div class="row wrap" role="group" aria-label={label}>
                    for (value, title) in choices {
                        <Button key={value} class="outline" pressed={answer.as_deref() == Some(value)} action={to_action(value.to_owned())}>{ title }</Button>
                    }
                </div>
            }
        </div>
    }
}
