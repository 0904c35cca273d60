//! Chooses the schemes and their options.

use crate::placement::{Capability, schemes};
use crate::state::{Action, Edit};
use crate::t;
use crate::ui::components::{Checkbox, OptionField, Scoreboard};
use crate::ui::store::{use_app_state, use_locale, use_store};
use yew::prelude::*;

#[component]
pub fn ComparePanel() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let Some(validated) = state.validated() else { return Html::default() };
    let choices = &validated.timeline.scenario.schemes;
    let groups = [(false, t!(locale, "ui-algorithms")), (true, t!(locale, "ui-real-systems"))];
    let options = validated.schemes.iter().zip(choices).enumerate().flat_map(|(scheme_index, (scheme, choice))| {
        scheme.info.options.iter().map(move |option| {
            let label = t!(locale, "ui-scheme-option", scheme = (scheme.info.title)(locale), option = (option.label)(locale));
            html!(<OptionField key={format!("{scheme_index}.{}.{}", choice.kind, option.name)} {label} {scheme_index} {option} choice={choice.clone()} />)
        })
    });
    let options: Vec<_> = options.collect();
    html! {
        <div class="stack compare">
            for (is_real, title) in groups {
                <fieldset>
                    <legend>{ title }</legend>
                    for info in schemes::ALL.iter().map(|scheme| &scheme.info).filter(|info| info.has(Capability::RealSystem) == is_real) {
                        <Checkbox
                            key={info.kind}
                            label={(info.title)(locale)}
                            checked={choices.iter().any(|choice| *choice.kind == *info.kind)}
                            onchange={store.callback(|is_enabled| Action::Edit(Edit::ToggleScheme { kind: info.kind, is_enabled }))}
                        />
                    }
                </fieldset>
            }
            if !options.is_empty() {
                <fieldset>
                    <legend>{ t!(locale, "ui-scheme-options") }</legend>
                    <>{ options }</>
                </fieldset>
            }
            if let Some(figure) = state.figure() {
                <Scoreboard {figure} />
            }
        </div>
    }
}
