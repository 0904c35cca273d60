use super::button::Button;
use super::motion::use_monotonic_height;
use crate::figure::Figure;
use crate::i18n::number::format_percent;
use crate::state::{Action, Edit};
use crate::t;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CaptionProps {
    pub figure: Figure,
    pub is_editable: bool,
}

/// The sentence over the figure. After a change of the virtual-node count, its effect on balance comes first.
#[component]
pub fn Caption(&CaptionProps { ref figure, is_editable }: &CaptionProps) -> Html {
    let (locale, scenario) = (figure.locale, &figure.timeline().scenario);
    let ((from, to), status_ref) = (scenario.compared_states(), use_monotonic_height());
    let (headline, detail) = match figure.format_vnode_summary().filter(|_| figure.author_caption.is_none()) {
        Some(summary) => (summary, figure.has_step().then(|| figure.caption())),
        None => (figure.caption(), None),
    };
    let live_change = figure.analysis.vnode_baseline.as_ref().filter(|_| is_editable).map(|baseline| {
        let action = Action::Edit(Edit::ApplyVnodesLive { previous_vnodes: baseline.vnodes });
        let text = t!(locale, "ui-live-vnodes-cost", moved = format_percent(baseline.live_moved));
        html!(<Button class="link" {action}>{ text }</Button>)
    });
    html! {
        <div class="caption">
            <div ref={status_ref} role="status">
                <p class="sentence">{ headline }</p>
                if let Some(detail) = detail {
                    <p class="muted">{ detail }</p>
                }
            </div>
            if is_editable && to >= 2 {
                <div class="segments" role="group" aria-label={t!(locale, "ui-scope")}>
                    <Button pressed={from + 1 == to} action={Action::CompareStates { from: to - 1, to }}>{ t!(locale, "ui-last-step") }</Button>
                    <Button pressed={from == 0} action={Action::CompareStates { from: 0, to }}>{ t!(locale, "ui-whole-change") }</Button>
                </div>
            }
            if let Some(button) = live_change {
                <p class="live-change muted">{ button }</p>
            }
        </div>
    }
}
