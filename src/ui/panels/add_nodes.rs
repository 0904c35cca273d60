//! The forms that add one node by name, or many at once.

use crate::placement::Capability;
use crate::scenario::Node;
use crate::state::parse::{parse_integer, parse_positions};
use crate::state::{Action, Edit};
use crate::ui::components::TextInput;
use crate::ui::store::{use_app_state, use_locale, use_store};
use crate::{Error, t};
use yew::prelude::*;

const DEFAULT_NODE_COUNT: &str = "10";

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Name,
    Position,
    Weight,
}

#[component]
pub fn AddNamedNodeForm() -> Html {
    let (store, locale) = (use_store(), use_locale());
    let (drafts, error) = (use_state(<[String; 3]>::default), use_state(|| None::<(Field, Error)>));
    let validated = use_app_state().validated().cloned();
    let Some(validated) = validated else { return Html::default() };
    let template = validated.prepare_nodes([Node::named("")]).remove(0);
    let default_weight = template.weight.to_string();
    let onsubmit = {
        let (drafts, error) = (drafts.clone(), error.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let [name, position, weight] = drafts.each_ref().map(|text| text.trim());
            let submit = || {
                let at = parse_positions(&store.state().document().scenario, position)
                    .map_err(|error| (Field::Position, error))?;
                let weight = if weight.is_empty() { Ok(template.weight) } else { parse_integer(weight) };
                let node = Node {
                    name: name.into(),
                    at,
                    weight: weight.map_err(|error| (Field::Weight, error))?,
                    ..(*template).clone()
                };
                store.try_dispatch(Action::Edit(Edit::add_node(node))).map_err(|error| (Field::Name, error))
            };
            error.set(submit().inspect(|()| drafts.set(Default::default())).err());
        }
    };
    let render_input = |field: Field, label: String, placeholder: Option<String>| {
        let error = (*error).clone().filter(|(failed, _)| *failed == field).map(|(_, error)| error);
        let (value, drafts) = (drafts[field as usize].clone(), drafts.clone());
        let oninput = move |text| {
            let mut texts = (*drafts).clone();
            texts[field as usize] = text;
            drafts.set(texts);
        };
        html!(<TextInput {label} {placeholder} {value} {error} {oninput} numeric={field == Field::Weight} />)
    };
    html! {
        <form {onsubmit}>
            { render_input(Field::Name, t!(locale, "ui-new-node-name"), None) }
            if validated.has_capability(Capability::FixedPositions) {
                { render_input(Field::Position, t!(locale, "ui-position"), Some(t!(locale, "ui-position-placeholder"))) }
            }
            if validated.has_capability(Capability::Weights) {
                { render_input(Field::Weight, t!(locale, "ui-weight"), Some(default_weight)) }
            }
            <button class="outline">{ t!(locale, "ui-add") }</button>
        </form>
    }
}

#[component]
pub fn AddManyNodesForm() -> Html {
    let (store, locale) = (use_store(), use_locale());
    let (draft, error) = (use_state(|| DEFAULT_NODE_COUNT.to_owned()), use_state(|| None));
    let onsubmit = {
        let (text, error) = ((*draft).clone(), error.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            error.set(
                parse_integer(&text).and_then(|count| store.try_dispatch(Action::Edit(Edit::AddNodes { count }))).err(),
            );
        }
    };
    let value = (*draft).clone();
    html! {
        <form {onsubmit}>
            <TextInput label={t!(locale, "ui-how-many")} numeric=true {value} error={(*error).clone()} oninput={move |text| draft.set(text)} />
            <button class="outline">{ t!(locale, "ui-add-nodes") }</button>
        </form>
    }
}
