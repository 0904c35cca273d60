//! The Balance page: how even the ring is, and how many virtual nodes it needs.

mod hash_quality;
mod plots;
mod vnodes_needed;

use super::edit_bar::EditBar;
use crate::placement::{Capability, schemes};
use crate::state::{Action, BALANCE_AXES, Edit, JobKind};
use crate::t;
use crate::ui::components::{Button, ErrorMessage, Notices, Progress};
use crate::ui::store::{use_app_state, use_locale};
use hash_quality::HashQualityCard;
use plots::AxisCard;
use vnodes_needed::VnodesNeededCard;
use yew::prelude::*;

#[component]
pub fn BalancePage() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let balance = &state.balance;
    let is_running = state.get_progress(JobKind::Balance).is_some();
    let has_ring = state.validated().is_some_and(|validated| validated.has_capability(Capability::VirtualNodes));
    // A verdict on a ring that is not in use would be mistaken for one on the scheme that is.
    let experiment = balance.experiment.clone().filter(|_| has_ring);
    let add_ring = Action::Edit(Edit::ToggleScheme { kind: schemes::DEFAULT.info.kind, is_enabled: true });
    html! {
        <div class="study stack" aria-busy={is_running.then_some("true")}>
            <div class="study-header row wrap apart">
                <div>
                    <h2 class="heading">{ t!(locale, "ui-balance") }</h2>
                    <p class="muted">{ t!(locale, "ui-balance-intro") }</p>
                </div>
                if balance.is_paused {
                    <Button class="outline" action={Action::Restart(JobKind::Balance)}>{ t!(locale, "ui-balance-continue") }</Button>
                } else {
                    <Progress kind={JobKind::Balance} progress={balance.get_progress().filter(|_| is_running)} />
                }
            </div>
            <EditBar />
            <Notices />
            <ErrorMessage error={balance.error.clone()} />
            if experiment.as_ref().is_some_and(|experiment| experiment.has_fixed_positions) {
                <ul class="notes"><li>{ t!(locale, "ui-balance-fixed-positions") }</li></ul>
            }
            <div class="halves">
                <VnodesNeededCard />
                if let Some(experiment) = experiment.clone() {
                    <HashQualityCard {experiment} test={balance.hash_quality.clone()} />
                } else if has_ring {
                    <p class="card">{ t!(locale, "ui-balance-too-few-nodes") }</p>
                } else {
                    <div class="card stack">
                        <p>{ t!(locale, "ui-balance-no-ring") }</p>
                        <div class="row"><Button class="outline" action={add_ring}>{ t!(locale, "ui-balance-add-ring") }</Button></div>
                    </div>
                }
            </div>
            if let Some(experiment) = experiment {
                for axis in BALANCE_AXES {
                    <AxisCard experiment={experiment.clone()} {axis} columns={balance.get_columns(axis).clone()} />
                }
            }
        </div>
    }
}
