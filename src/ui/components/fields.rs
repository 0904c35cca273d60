//! Form controls.

use super::alerts::ErrorMessage;
use crate::{Error, Result};
use web_sys::{File, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TextInputProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub onchange: Callback<String>,
    #[prop_or_default]
    pub error: Option<Error>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub numeric: bool,
    /// The placeholder replaces the visible label.
    #[prop_or_default]
    pub hides_label: bool,
}

/// A controlled one-line input with its label and error.
#[component]
pub fn TextInput(props: &TextInputProps) -> Html {
    html! {
        <div class={classes!("field", props.numeric.then_some("numeric"))}>
            <label>
                <span class={if props.hides_label { "visually-hidden" } else { "muted" }}>{ &props.label }</span>
                <input
                    type="text"
                    value={&props.value}
                    placeholder={props.placeholder.clone()}
                    inputmode={props.numeric.then_some("decimal")}
                    aria-invalid={props.error.is_some().then_some("true")}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    oninput={props.oninput.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())}
                    onchange={props.onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value())}
                />
            </label>
            <ErrorMessage error={props.error.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Called on Enter, and on leaving the field.
    pub onsubmit: Callback<String, Result<()>>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub numeric: bool,
}

/// An input that keeps its text as a draft until it is accepted.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let draft = use_state(|| None::<(AttrValue, Option<Error>)>);
    let (value, error) = (*draft).clone().unwrap_or((props.value.clone(), None));
    let oninput = {
        let draft = draft.setter();
        move |text: String| draft.set(Some((text.into(), None)))
    };
    let onsubmit = props.onsubmit.clone();
    let onchange =
        move |text: String| draft.set(onsubmit.emit(text.clone()).err().map(|error| (text.into(), Some(error))));
    html! {
        <TextInput label={&props.label} placeholder={props.placeholder.clone()} numeric={props.numeric} {value} {error} {oninput} {onchange} />
    }
}

#[derive(PartialEq, Properties)]
pub struct TextAreaProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub rows: usize,
    pub oninput: Callback<String>,
}

#[component]
pub fn TextArea(props: &TextAreaProps) -> Html {
    html! {
        <textarea
            aria-label={&props.label}
            rows={props.rows.to_string()}
            value={&props.value}
            spellcheck="false"
            autocomplete="off"
            autocapitalize="off"
            oninput={props.oninput.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value())}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    pub options: Vec<String>,
    pub selected_index: usize,
    pub onchange: Callback<usize>,
    #[prop_or_default]
    pub hides_label: bool,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let (select_ref, selected_index) = (use_node_ref(), props.selected_index as i32);
    // After user input only the property changes the selection. The `selected` attribute no longer does.
    use_effect({
        let select_ref = select_ref.clone();
        move || _ = select_ref.cast::<HtmlSelectElement>().inspect(|select| select.set_selected_index(selected_index))
    });
    let onchange = props.onchange.reform(move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        let index = select.selected_index();
        // A rejected choice renders nothing, so the control is reverted first.
        select.set_selected_index(selected_index);
        index as usize
    });
    html! {
        <div class="field">
            <label>
                <span class={if props.hides_label { "visually-hidden" } else { "muted" }}>{ &props.label }</span>
                <select ref={select_ref} {onchange}>
                    for option in &props.options {
                        <option>{ option }</option>
                    }
                </select>
            </label>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, checked, onchange }: &CheckboxProps) -> Html {
    let checked = *checked;
    let onchange = onchange.reform(move |event: Event| {
        // As in `Select`.
        event.target_unchecked_into::<HtmlInputElement>().set_checked(checked);
        !checked
    });
    html!(<label class="checkbox"><input type="checkbox" {checked} {onchange} />{ label }</label>)
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub accept: Option<&'static str>,
    pub onselect: Callback<File>,
}

/// A file input that looks like a button.
#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let onchange = props.onselect.filter_reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.item(0);
        // Otherwise picking the same file again fires no event.
        input.set_value("");
        file
    });
    let onchange = move |event| _ = onchange.emit(event);
    html!(<label class="file-button">{ &props.label }<input type="file" accept={props.accept} {onchange} /></label>)
}
