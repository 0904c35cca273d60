//! The less common controls, grouped by task.

use super::add_nodes::{AddManyNodesForm, AddNamedNodeForm};
use crate::i18n::number::{format_decimal, format_integer};
use crate::placement::{Capability, ValidatedScenario};
use crate::scenario::{Direction, HashName, Keys, Number, Scale, SettingsChange};
use crate::state::parse::{parse_decimal, parse_integer, parse_optional, parse_percent};
use crate::state::{Action, Edit};
use crate::ui::components::{Button, Checkbox, Select, TextField};
use crate::ui::store::{use_app_state, use_locale, use_store};
use crate::{Result, t};
use std::rc::Rc;
use strum::VariantArray;
use yew::prelude::*;

#[component]
pub fn OptionsPanel() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let Some(validated) = state.validated() else { return Html::default() };
    let scenario = &validated.timeline.scenario;
    let (_, to) = scenario.compared_states();
    html! {
        <div class="panel-columns">
            <fieldset>
                <legend>{ t!(locale, "ui-add-nodes") }</legend>
                <AddNamedNodeForm />
                <AddManyNodesForm />
            </fieldset>
            if validated.has_capability(Capability::ScenarioHash) {
                <HashingOptions validated={validated.clone()} />
            }
            <FailureOptions validated={validated.clone()} />
            <KeyOptions keys={scenario.keys.clone()} />
            if !scenario.steps.is_empty() {
                <fieldset>
                    <legend>{ t!(locale, "ui-trim-timeline") }</legend>
                    <Button class="outline" disabled={to == 0} action={Action::Edit(Edit::DropEarlierSteps)}>
                        { t!(locale, "ui-drop-earlier-steps") }
                    </Button>
                    <Button class="outline" disabled={to == scenario.steps.len()} action={Action::Edit(Edit::DropLaterSteps)}>
                        { t!(locale, "ui-drop-later-steps") }
                    </Button>
                </fieldset>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ScenarioProps {
    validated: Rc<ValidatedScenario>,
}

fn create_settings_action(update: impl FnOnce(&mut SettingsChange)) -> Action {
    let mut settings = SettingsChange::default();
    update(&mut settings);
    Action::Edit(Edit::Settings(settings))
}

fn find_index<T: VariantArray + PartialEq>(value: T) -> usize {
    T::VARIANTS.iter().position(|variant| *variant == value).unwrap_or(0)
}

#[component]
fn HashingOptions(ScenarioProps { validated }: &ScenarioProps) -> Html {
    let (store, locale, settings) = (use_store(), use_locale(), &validated.timeline.after.settings);
    let set_vnodes = store.text_callback(|text| Ok(Action::Edit(Edit::vnodes(parse_integer(text)?))));
    let set_label =
        store.text_callback(|text| Ok(create_settings_action(|settings| settings.label = Some(text.into()))));
    let set_hash = store
        .callback(|index| create_settings_action(|settings| settings.hash = HashName::VARIANTS.get(index).copied()));
    let set_direction = store.callback(|index| {
        create_settings_action(|settings| settings.direction = Direction::VARIANTS.get(index).copied())
    });
    let rulers = [Scale::Hundred, Scale::Full];
    html! {
        <fieldset>
            <legend>{ t!(locale, "ui-hashing-options") }</legend>
            <Select
                label={t!(locale, "ui-hash")}
                options={HashName::VARIANTS.iter().map(ToString::to_string).collect::<Vec<_>>()}
                selected_index={find_index(settings.hash)}
                onchange={set_hash}
            />
            if validated.has_capability(Capability::FixedPositions) {
                <Select
                    label={t!(locale, "ui-direction")}
                    options={Direction::VARIANTS.iter().map(|direction| direction.localize(locale)).collect::<Vec<_>>()}
                    selected_index={find_index(settings.direction)}
                    onchange={set_direction}
                />
                <Select
                    label={t!(locale, "ui-scale")}
                    options={vec!["0–100".to_owned(), "0–2³²".to_owned()]}
                    selected_index={usize::from(validated.timeline.scenario.ruler() == Scale::Full)}
                    onchange={store.callback(move |index: usize| Action::Edit(Edit::Ruler(rulers[index])))}
                />
            }
            if validated.uses_scenario_vnodes() {
                <TextField label={t!(locale, "ui-points-per-node")} numeric=true value={settings.vnodes.to_string()} onsubmit={set_vnodes} />
            }
            if validated.has_capability(Capability::VirtualNodes) {
                <TextField label={t!(locale, "ui-label-template")} value={settings.label.clone()} onsubmit={set_label} />
            }
        </fieldset>
    }
}

#[component]
fn FailureOptions(ScenarioProps { validated }: &ScenarioProps) -> Html {
    let (store, locale, timeline) = (use_store(), use_locale(), &validated.timeline);
    let set_replicas = store.text_callback(|text| {
        let replicas = parse_integer(text)?;
        Ok(create_settings_action(|settings| settings.replicas = Some(replicas)))
    });
    html! {
        <fieldset>
            <legend>{ t!(locale, "ui-failure-options") }</legend>
            <TextField label={t!(locale, "ui-replicas")} numeric=true value={timeline.after.settings.replicas.to_string()} onsubmit={set_replicas} />
            <CapacityField capacity={timeline.scenario.capacity} />
            <Checkbox
                label={t!(locale, "ui-distinct-zones")}
                checked={timeline.scenario.distinct_zones}
                onchange={store.callback(|is_enabled| Action::Edit(Edit::DistinctZones(is_enabled)))}
            />
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct CapacityFieldProps {
    pub capacity: Option<Number>,
}

#[component]
pub fn CapacityField(CapacityFieldProps { capacity }: &CapacityFieldProps) -> Html {
    let (store, locale) = (use_store(), use_locale());
    let onsubmit = store.text_callback(|text| {
        Ok(Action::Edit(Edit::Capacity(parse_optional(text, parse_percent)?.map(|percent| Number(percent / 100.0)))))
    });
    let value = capacity.map(|Number(share)| format_decimal(share * 100.0, 4)).unwrap_or_default();
    html!(<TextField label={t!(locale, "ui-capacity")} numeric=true placeholder={t!(locale, "traffic-no-limit")} {value} {onsubmit} />)
}

#[derive(PartialEq, Properties)]
pub struct KeyOptionsProps {
    pub keys: Keys,
}

#[derive(Clone, Copy)]
enum KeyField {
    Pattern,
    Count,
    Clusters,
    Zipf,
    Seed,
}

fn set_key_field(mut keys: Keys, field: KeyField, text: &str) -> Result<Action> {
    if let Keys::Generated { pattern, count, clusters, zipf, seed } = &mut keys {
        match field {
            KeyField::Pattern => *pattern = text.into(),
            KeyField::Count => *count = parse_integer(text)?,
            KeyField::Clusters => *clusters = parse_integer(text)?,
            KeyField::Zipf => *zipf = Number(parse_decimal(text)?),
            KeyField::Seed => *seed = parse_integer(text)?,
        }
    }
    Ok(Action::Edit(Edit::Keys(keys)))
}

#[component]
pub fn KeyOptions(KeyOptionsProps { keys }: &KeyOptionsProps) -> Html {
    let (store, locale) = (use_store(), use_locale());
    let render_field = |field: KeyField, label: String, value: String| {
        let keys = keys.clone();
        let onsubmit = store.text_callback(move |text| set_key_field(keys.clone(), field, text));
        html!(<TextField {label} {value} {onsubmit} numeric={!matches!(field, KeyField::Pattern)} />)
    };
    html! {
        <fieldset>
            <legend>{ t!(locale, "ui-key-options") }</legend>
            if let Keys::Generated { pattern, count, clusters, zipf, seed } = keys {
                { render_field(KeyField::Pattern, t!(locale, "ui-key-pattern"), pattern.to_string()) }
                { render_field(KeyField::Count, t!(locale, "ui-key-count"), format_integer((*count).into())) }
                { render_field(KeyField::Clusters, t!(locale, "ui-key-clusters"), clusters.to_string()) }
                { render_field(KeyField::Zipf, t!(locale, "ui-key-zipf"), format_decimal(zipf.0, 4)) }
                { render_field(KeyField::Seed, t!(locale, "ui-key-seed"), seed.to_string()) }
            } else {
                <p class="muted">{ t!(locale, "ui-own-keys", count = keys.count()) }</p>
                <Button class="outline" action={Action::Edit(Edit::Keys(Keys::default()))}>{ t!(locale, "ui-use-generated-keys") }</Button>
            }
        </fieldset>
    }
}
