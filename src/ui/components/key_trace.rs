use super::node_name::NodeName;
use crate::analysis::KeyTrace;
use crate::figure::Figure;
use crate::i18n::{Message, format_name};
use crate::t;
use yew::prelude::*;

const MAX_LISTED_REPLICAS: usize = 24;

#[derive(PartialEq, Properties)]
pub struct KeyTraceProps {
    pub figure: Figure,
    pub scheme_index: usize,
}

/// How the key in Find a key reaches its owner under one scheme.
#[component]
pub fn KeyTraceView(KeyTraceProps { figure, scheme_index }: &KeyTraceProps) -> Html {
    let locale = figure.locale;
    let trace = match figure.detail.schemes.get(*scheme_index).and_then(|detail| detail.trace.as_ref()) {
        Some(Ok(trace)) => trace,
        Some(Err(error)) => return html!(<p class="key-trace">{ error.message().get(locale).to_owned() }</p>),
        None => return Html::default(),
    };
    let localize = |line: &Message| line.get(locale).to_owned();
    let mut lines: Vec<_> = trace.explanation.after.iter().map(localize).collect();
    let former: Vec<_> = trace.explanation.before.iter().map(localize).filter(|line| !lines.contains(line)).collect();
    lines.extend(
        (!former.is_empty()).then(|| t!(locale, "ui-trace-before", explanation = locale.join_sentences(&former))),
    );
    let is_walk_complete = trace.walk.iter().filter(|step| step.is_replica).count() == trace.replicas.len();
    html! {
        <p class="key-trace">
            <b>{ format_verdict(figure, trace) }</b>
            { locale.join_sentences(&lines) }
            if trace.replicas.len() > 1 {
                <b>{ t!(locale, "ui-trace-replicas") }</b>
                if is_walk_complete {
                    for step in &trace.walk {
                        if step.is_replica {
                            <NodeName id={step.mark.owner} name={step.mark.label.clone()} />
                        } else {
                            <span class="muted">{ t!(locale, "ui-trace-skipped", label = format_name(&step.mark.label, 40)) }</span>
                        }
                    }
                } else {
                    for &id in trace.replicas.iter().take(MAX_LISTED_REPLICAS) {
                        <NodeName {id} name={figure.timeline().name(id).to_owned()} />
                    }
                }
            }
        </p>
    }
}

fn format_verdict(figure: &Figure, trace: &KeyTrace) -> String {
    let (locale, timeline, owners) = (figure.locale, figure.timeline(), trace.owners);
    let key = format_name(figure.detail.selection.key.as_deref().unwrap_or_default(), 40);
    let [from, to] = [timeline.node_before(owners.before), timeline.node_after(owners.after)]
        .map(|node| node.map(|node| format_name(&node.name, 64)));
    match (from, to) {
        (_, None) => t!(locale, "ui-trace-no-owner", key = key),
        (Some(from), Some(to)) if owners.before != owners.after => {
            t!(locale, "ui-trace-moved", key = key, from = from, to = to)
        }
        (Some(_), Some(node)) if figure.has_step() => t!(locale, "ui-trace-stayed", key = key, node = node),
        (_, Some(node)) => t!(locale, "ui-trace-owner", key = key, node = node),
    }
}
