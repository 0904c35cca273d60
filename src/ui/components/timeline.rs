use super::button::Button;
use crate::figure::format_step;
use crate::i18n::truncate_middle;
use crate::state::Action;
use crate::t;
use crate::ui::store::{use_app_state, use_locale};
use yew::prelude::*;

/// How many states on each side of the one on view have a button.
const NEIGHBOR_COUNT: usize = 1;
const MAX_LABEL_LEN: usize = 24;

#[component]
pub fn TimelineControls() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let scenario = &state.document().scenario;
    let ((_, to), last) = (scenario.compared_states(), scenario.steps.len());
    let first_listed = to.saturating_sub(NEIGHBOR_COUNT).min(last.saturating_sub(2 * NEIGHBOR_COUNT));
    let format_state = |index: usize| match index.checked_sub(1) {
        Some(step) => truncate_middle(&format_step(locale, scenario, &scenario.steps[step]), MAX_LABEL_LEN),
        None => t!(locale, "node-count", count = scenario.nodes.iter().filter(|node| !node.failed).count()),
    };
    html! {
        <div class="row timeline">
            <Button class="icon" label={t!(locale, "ui-previous-step")} disabled={to == 0} action={Action::ShowState(to.saturating_sub(1))}>
                { "‹" }
            </Button>
            <span class="muted step-number">{ t!(locale, "ui-step-number", step = to, total = last) }</span>
            if state.environment().has_full_controls() {
                <div class="steps">
                    for index in first_listed..=last.min(first_listed + 2 * NEIGHBOR_COUNT) {
                        <Button key={index} class="outline" pressed={index == to} action={Action::ShowState(index)}>{ format_state(index) }</Button>
                    }
                </div>
            }
            <Button class="icon" label={t!(locale, "ui-next-step")} disabled={to == last} action={Action::ShowState(to + 1)}>{ "›" }</Button>
            <Button class="replay" action={Action::Replay}>{ t!(locale, "ui-replay") }</Button>
        </div>
    }
}
