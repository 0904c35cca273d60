//! Short notes under the caption.

use super::button::Button;
use crate::i18n::format_name;
use crate::i18n::number::format_percent;
use crate::lessons::fill_template;
use crate::placement::Capability;
use crate::scenario::{Change, Member};
use crate::state::{Action, Edit, JobKind, Page};
use crate::t;
use crate::ui::store::{use_app_state, use_locale, use_store};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Long enough for a round's transition to end and its caption to be read.
const CASCADE_ROUND_MILLIS: u32 = 1500;

#[component]
pub fn Notices() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let preset = state.preset().filter(|preset| preset.mistake);
    html! {
        <div class="notices">
            <OverloadNotice />
            <EmptyMasterNotice />
            if state.is_unsaved() {
                <p>{ if state.document().scenario.private { t!(locale, "ui-private-notice") } else { t!(locale, "ui-oversized-notice") } }</p>
            }
            if let Some(preset) = preset {
                <p>
                    { fill_template(preset.text.get(locale), state.variables()) }
                    if preset.balance {
                        <Button class="link" action={Action::Navigate(Page::Balance)}>{ t!(locale, "ui-see-balance") }</Button>
                    }
                </p>
            }
            if let Some(current) = state.lesson().filter(|current| current.lesson != state.lesson_draft.lesson) {
                <p>
                    <Button class="link" action={Action::PlayLesson { lesson: current.lesson.clone(), slide_index: current.slide_index }}>
                        { t!(locale, "ui-back-to-lesson", title = current.lesson.title.get(locale)) }
                    </Button>
                </p>
            }
        </div>
    }
}

/// Names a master that has no slots, and offers to rebalance.
#[component]
fn EmptyMasterNotice() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let Some(figure) = state.figure().filter(|_| state.is_editable()) else { return Html::default() };
    let scheme_index = figure.validated.schemes.iter().position(|scheme| scheme.info.has(Capability::Slots));
    let is_empty = |member: &&Member| {
        scheme_index.is_some_and(|index| figure.analysis.schemes[index].loads[member.id.index()].share.after == 0.0)
    };
    html! {
        if let Some(member) = figure.timeline().after.live().find(is_empty) {
            <p>
                { t!(locale, "ui-empty-master", name = format_name(&member.node.name, 64)) }
                <Button class="link" action={Action::Edit(Edit::Step(Change::Rebalance(true)))}>{ t!(locale, "step-rebalance") }</Button>
            </p>
        }
    }
}

/// Names a node that is over its capacity, and plays the cascade one round at a time.
#[component]
fn OverloadNotice() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let is_ready = state.is_cascading() && state.get_progress(JobKind::Analysis).is_none();
    use_effect_with(state.result.as_ref().map(|result| result.revision).filter(|_| is_ready), move |revision| {
        let timeout =
            revision.map(|_| Timeout::new(CASCADE_ROUND_MILLIS, move || store.dispatch(Action::FailOverloadedNodes)));
        move || drop(timeout)
    });
    // The simulation plays a cascade itself.
    let Some(figure) = state.figure().filter(|figure| !figure.shows_traffic()) else { return Html::default() };
    let overloaded = figure.analysis.find_overloaded(figure.timeline());
    let Some(&(id, capacity)) = overloaded.first() else { return Html::default() };
    html! {
        <p>
            { t!(
                locale,
                "ui-overloaded",
                name = format_name(figure.timeline().name(id), 64),
                load = format_percent(figure.analysis.get_load(id)),
                capacity = format_percent(capacity),
                others = overloaded.len() - 1
            ) }
            if state.is_editable() {
                <Button class="link" action={Action::FailOverloadedNodes}>{ t!(locale, "ui-play-cascade") }</Button>
            }
        </p>
    }
}
