use super::fields::{Checkbox, Select, TextField};
use crate::i18n::number::format_decimal;
use crate::placement::{Allowed, SchemeOption};
use crate::scenario::{Number, SchemeChoice};
use crate::state::parse::{parse_counts, parse_decimal};
use crate::state::{Action, Edit};
use crate::ui::store::use_store;
use serde_json::{Value, json};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OptionFieldProps {
    pub label: AttrValue,
    pub scheme_index: usize,
    pub option: &'static SchemeOption,
    pub choice: SchemeChoice,
}

/// The control for one option of a scheme.
#[component]
pub fn OptionField(&OptionFieldProps { ref label, scheme_index, option, ref choice }: &OptionFieldProps) -> Html {
    let store = use_store();
    let to_action = move |value: Value| Action::Edit(Edit::SchemeOption { scheme_index, name: option.name, value });
    match option.allowed {
        Allowed::Enum(values) => html! {
            <Select
                {label}
                options={values.iter().map(ToString::to_string).collect::<Vec<_>>()}
                selected_index={values.iter().position(|value| option.is(choice, value)).unwrap_or(0)}
                onchange={store.callback(move |index: usize| to_action(values[index].into()))}
            />
        },
        Allowed::Integer { .. } | Allowed::Decimal { .. } => {
            let onsubmit = store.text_callback(move |text| Ok(to_action(json!(Number(parse_decimal(text)?)))));
            html!(<TextField {label} numeric=true value={format_decimal(option.get_number(choice), 4)} {onsubmit} />)
        }
        Allowed::Boolean => {
            let onchange = store.callback(move |is_enabled: bool| to_action(is_enabled.into()));
            html!(<Checkbox {label} checked={option.is_enabled(choice)} {onchange} />)
        }
        Allowed::Text => {
            let onsubmit = store.text_callback(move |text| Ok(to_action(text.trim().into())));
            html!(<TextField {label} value={option.get_text(choice)} {onsubmit} />)
        }
        Allowed::Counts { .. } => {
            let counts: Vec<_> =
                option.get_counts(choice).iter().map(|(name, count)| format!("{name}: {count}")).collect();
            let onsubmit = store.text_callback(move |text| Ok(to_action(parse_counts(text)?.into_iter().collect())));
            html!(<TextField {label} placeholder="dc1: 3, dc2: 2" value={counts.join(", ")} {onsubmit} />)
        }
    }
}
