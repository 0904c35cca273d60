use crate::state::{Action, Page, Panel};
use crate::ui::store::{use_app_state, use_store};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    /// Dispatched on click. Unlike a callback it can be compared, so an unchanged button is not rendered again.
    #[prop_or_default]
    pub action: Option<Action>,
    #[prop_or_default]
    pub onclick: Option<Callback<MouseEvent>>,
    #[prop_or_default]
    pub class: Classes,
    /// The accessible name, where the content is only a symbol.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub expanded: Option<bool>,
    /// The button stays focusable, so that pressing Undo to the end keeps the focus.
    #[prop_or_default]
    pub disabled: bool,
    /// Ignores the second click of a double click, which would hit whatever replaced the button's target.
    #[prop_or_default]
    pub single_click: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let store = use_store();
    let (action, callback, single_click) = (props.action.clone(), props.onclick.clone(), props.single_click);
    let onclick = (!props.disabled).then_some(move |event: MouseEvent| {
        if single_click && event.detail() > 1 {
            return;
        }
        if let Some(action) = &action {
            store.dispatch(action.clone());
        }
        if let Some(callback) = &callback {
            callback.emit(event);
        }
    });
    let to_attribute = |value: Option<bool>| value.map(|value| if value { "true" } else { "false" });
    html! {
        <button
            type="button"
            class={props.class.clone()}
            aria-label={props.label.clone()}
            title={props.label.clone()}
            aria-pressed={to_attribute(props.pressed)}
            aria-expanded={to_attribute(props.expanded)}
            aria-disabled={props.disabled.then_some("true")}
            {onclick}
        >
            { props.children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct PanelButtonProps {
    pub panel: Panel,
    #[prop_or(classes!("outline"))]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn PanelButton(PanelButtonProps { panel, class, children }: &PanelButtonProps) -> Html {
    let expanded = use_app_state().panel() == Some(*panel);
    html!(<Button class={class.clone()} {expanded} action={Action::TogglePanel(*panel)}>{ children.clone() }</Button>)
}

#[derive(PartialEq, Properties)]
pub struct PageLinkProps {
    pub page: Page,
    #[prop_or_default]
    pub lesson_id: Option<&'static str>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// It has a real `href`, so that it can be opened in a new tab.
#[component]
pub fn PageLink(props: &PageLinkProps) -> Html {
    let (store, state) = (use_store(), use_app_state());
    let PageLinkProps { page, lesson_id, .. } = *props;
    let is_standalone = state.environment().is_standalone;
    let onclick = move |event: MouseEvent| {
        if !is_standalone || !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            store.dispatch(lesson_id.map_or(Action::Navigate(page), Action::OpenLesson));
        }
    };
    let is_current = state.page() == page && lesson_id.is_none();
    html! {
        <a class={props.class.clone()} href={state.format_href(page, lesson_id)} aria-current={is_current.then_some("page")} {onclick}>
            { props.children.clone() }
        </a>
    }
}
