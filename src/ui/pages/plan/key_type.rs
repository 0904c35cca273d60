//! Asks for the key column's type, where a scheme hashes an integer or a UUID differently from its text.

use crate::figure::Figure;
use crate::placement::{Allowed, KEY_TYPE};
use crate::state::{Action, Edit, FigureResult};
use crate::t;
use crate::ui::components::Button;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct KeyTypeQuestion {
    scheme_indexes: Vec<usize>,
    /// The types that fit every key, and that all of those schemes have.
    key_types: Vec<&'static str>,
    pub answer: Option<&'static str>,
}

impl KeyTypeQuestion {
    pub fn new(FigureResult { input, validated, .. }: &FigureResult) -> Option<Self> {
        let summary = input.key_file.as_ref()?.keys.summary;
        let candidates = [("bigint", summary.all_integers), ("int", summary.all_integers), ("uuid", summary.all_uuids)];
        let candidates = candidates.into_iter().filter(|(_, fits)| *fits).map(|(key_type, _)| key_type);
        let has_type = |index: usize, key_type: &str| {
            let option = validated.schemes[index].info.find_option(KEY_TYPE.name);
            option.is_some_and(|option| matches!(option.allowed, Allowed::Enum(types) if types.contains(&key_type)))
        };
        let is_affected = |&index: &usize| candidates.clone().any(|key_type| has_type(index, key_type));
        let scheme_indexes: Vec<_> = (0..validated.schemes.len()).filter(is_affected).collect();
        let is_shared = |key_type: &&str| scheme_indexes.iter().all(|&index| has_type(index, key_type));
        let key_types: Vec<_> = ["text"].into_iter().chain(candidates.filter(is_shared)).collect();
        let is_chosen = |key_type: &&str| {
            scheme_indexes.iter().all(|&index| {
                input.scenario.schemes[index].options.get(KEY_TYPE.name).is_some_and(|value| value == key_type)
            })
        };
        let answer = key_types.iter().copied().find(is_chosen);
        (!scheme_indexes.is_empty()).then_some(Self { scheme_indexes, key_types, answer })
    }
}

#[derive(PartialEq, Properties)]
pub struct KeyTypeButtonsProps {
    pub figure: Figure,
    pub question: KeyTypeQuestion,
}

#[component]
pub fn KeyTypeButtons(KeyTypeButtonsProps { figure, question }: &KeyTypeButtonsProps) -> Html {
    let titles: Vec<_> = question.scheme_indexes.iter().map(|&index| figure.format_scheme_title(index)).collect();
    html! {
        <div class="question stack">
            <p>{ t!(figure.locale, "ui-key-type-question", schemes = titles.join(", ")) }</p>
            <div class="row">
                for &key_type in &question.key_types {
                    <Button key={key_type} class="outline" pressed={question.answer == Some(key_type)} action={Action::Edit(Edit::KeyType(key_type))}>{ key_type }</Button>
                }
            </div>
        </div>
    }
}
