//! The main editing controls.

use super::button::Button;
use crate::scenario::{Change, OneOrMore};
use crate::state::{Action, Edit, Gesture};
use crate::t;
use crate::ui::store::{use_app_state, use_locale, use_store};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const VNODE_PRESETS: [u32; 3] = [0, 4, 160];
const SLIDER_MAX: u32 = 200;

#[component]
pub fn AddNodeButton() -> Html {
    let locale = use_locale();
    html!(<Button class="primary add" action={Action::Edit(Edit::AddNextNode)}>{ t!(locale, "ui-add-node") }</Button>)
}

/// Fails the first live node.
#[component]
pub fn FailNodeButton() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let name = state.validated().and_then(|validated| Some(validated.timeline.after.live().next()?.node.name.clone()));
    let action = name.map(|name| Action::Edit(Edit::Step(Change::Fail(OneOrMore::One(name)))));
    html!(<Button class="outline" disabled={action.is_none()} {action}>{ t!(locale, "traffic-fail-node") }</Button>)
}

#[component]
pub fn HistoryButtons() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    html! {
        <div class="row history">
            <Button disabled={!state.can_undo()} action={Action::Undo}>{ t!(locale, "ui-undo") }</Button>
            <Button disabled={!state.can_redo()} action={Action::Redo}>{ t!(locale, "ui-redo") }</Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct VnodesControlProps {
    pub vnodes: u32,
}

/// The style sheet shows the slider on a wide screen, and the presets on a narrow one.
#[component]
pub fn VnodesControl(&VnodesControlProps { vnodes }: &VnodesControlProps) -> Html {
    let (store, locale) = (use_store(), use_locale());
    // A held arrow key fires `change` at every step, so the gesture then ends on `keyup`.
    let is_key_down = use_mut_ref(|| false);
    // The range only grows, so that the thumb does not jump while it is dragged down from a large count.
    let slider_max = use_mut_ref(|| SLIDER_MAX);
    let max = vnodes.max(*slider_max.borrow());
    slider_max.replace(max);

    let oninput = store.callback(|event: InputEvent| {
        let vnodes = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32;
        Action::GestureEdit(Gesture::Slider, Edit::vnodes(vnodes))
    });
    let onkeydown = {
        let is_key_down = is_key_down.clone();
        move |_| _ = is_key_down.replace(true)
    };
    let onchange = {
        let (store, is_key_down) = (store.clone(), is_key_down.clone());
        move |_| _ = (!*is_key_down.borrow()).then(|| store.dispatch(Action::EndGesture))
    };
    let release_key =
        Callback::from(move |()| _ = is_key_down.replace(false).then(|| store.dispatch(Action::EndGesture)));
    let format_count = |count: u32| if count == 0 { t!(locale, "ui-off") } else { count.to_string() };
    // Only three buttons fit on a phone, so any other `vnodes` replaces the middle preset.
    let mut presets = VNODE_PRESETS;
    if !presets.contains(&vnodes) {
        presets[1] = vnodes;
        presets.sort_unstable();
    }
    let label = AttrValue::from(t!(locale, "ui-vnodes"));
    html! {
        <div class="row vnodes">
            <span class="muted">{ &label }</span>
            <input
                type="range"
                list="vnode-presets"
                max={max.to_string()}
                value={vnodes.to_string()}
                aria-label={&label}
                onkeyup={release_key.reform(drop)}
                onfocusout={release_key.reform(drop)}
                {onkeydown}
                {oninput}
                {onchange}
            />
            <datalist id="vnode-presets"><option value="160" /></datalist>
            <b class="vnodes-value">{ format_count(vnodes) }</b>
            <div class="segments" role="group" aria-label={label}>
                for (index, count) in presets.into_iter().enumerate() {
                    <Button key={index} pressed={count == vnodes} action={Action::Edit(Edit::vnodes(count))}>{ format_count(count) }</Button>
                }
            </div>
        </div>
    }
}
