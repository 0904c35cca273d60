//! The Plan page: the cluster, the change, the keys if there are any, and the result.

mod change;
mod cluster;
mod downloads;
mod file_format;
mod instructions;
mod key_source;
mod key_type;
mod result;

use crate::state::Action;
use crate::t;
use crate::ui::components::DropTarget;
use crate::ui::platform::files::register_file;
use crate::ui::store::{use_app_state, use_locale, use_store};
use change::ChangeCard;
use cluster::ClusterCard;
use key_source::KeySourceCard;
use key_type::KeyTypeQuestion;
use result::PlanResult;
use web_sys::File;
use yew::prelude::*;

#[component]
pub fn PlanPage() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let ondrop =
        store.callback(|file: File| Action::ImportKeys { file_name: file.name(), file_id: register_file(file.into()) });
    let is_key_type_open =
        state.result.as_ref().and_then(KeyTypeQuestion::new).is_some_and(|question| question.answer.is_none());
    html! {
        <DropTarget class={classes!("study", "plan", "stack")} {ondrop}>
            <div>
                <h2 class="heading">{ t!(locale, "plan-title") }</h2>
                <p class="muted">{ t!(locale, "plan-intro") }</p>
            </div>
            <div class="halves">
                <div class="stack">
                    <ClusterCard />
                    <KeySourceCard />
                </div>
                <ChangeCard />
            </div>
            <h3 class="heading">{ t!(locale, "plan-result") }</h3>
            if is_key_type_open {
                <p class="card muted" role="status">{ t!(locale, "plan-awaits-key-type") }</p>
            } else if let Some(figure) = state.figure() {
                <PlanResult {figure} />
            }
        </DropTarget>
    }
}
