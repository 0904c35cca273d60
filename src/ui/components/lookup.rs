use super::node_name::NodeName;
use crate::analysis::{LookupRow, LookupStep};
use crate::figure::Figure;
use crate::i18n::truncate_middle;
use crate::t;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LookupProps {
    pub figure: Figure,
    pub scheme_index: usize,
}

/// Shows the lookup of each listed key: key, hash, rule and node, before and after the step.
#[component]
pub fn Lookup(&LookupProps { ref figure, scheme_index }: &LookupProps) -> Html {
    let (locale, timeline, has_step) = (figure.locale, figure.timeline(), figure.has_step());
    let render_step = |step: &LookupStep, name: &str| {
        html! {
            <>
                <td class="rule">{ step.rule.get(locale).to_owned() }</td>
                <td class="owner"><NodeName id={step.owner} name={truncate_middle(name, 24)} /></td>
            </>
        }
    };
    let render_row = |LookupRow { key, hash, steps }: &LookupRow| {
        let has_moved = steps.before.owner != steps.after.owner;
        html! {
            <tr class={classes!(has_step.then_some(if has_moved { "moved" } else { "stayed" }))}>
                <th scope="row"><bdi>{ truncate_middle(key, 24) }</bdi></th>
                <td class="hash">{ hash }</td>
                if has_step {
                    { render_step(&steps.before, timeline.former_name(steps.before.owner)) }
                    <td class="verdict">{ if has_moved { t!(locale, "lookup-moves") } else { t!(locale, "lookup-stays") } }</td>
                }
                { render_step(&steps.after, timeline.name(steps.after.owner)) }
            </tr>
        }
    };
    html! {
        <table class={classes!("lookup", has_step.then_some("has-step"))} aria-label={t!(locale, "ui-lookup")}>
            <thead>
                <tr>
                    <th>{ t!(locale, "ui-key") }</th>
                    <th>{ t!(locale, "ui-lookup-hash") }</th>
                    if has_step {
                        <th colspan="3">{ t!(locale, "ui-before") }</th>
                        <th colspan="2">{ t!(locale, "ui-after") }</th>
                    } else {
                        <th>{ t!(locale, "ui-lookup-rule") }</th>
                        <th>{ t!(locale, "ui-node") }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in figure.detail.schemes.get(scheme_index).iter().flat_map(|detail| &detail.lookups) {
                    { render_row(row) }
                }
            </tbody>
        </table>
    }
}
