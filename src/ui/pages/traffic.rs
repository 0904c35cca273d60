//! The Traffic page: what a resize does to the caches and the database.

use crate::i18n::number::format_integer;
use crate::scenario::Simulation;
use crate::state::parse::{parse_integer, parse_optional};
use crate::state::{Action, Edit, Panel};
use crate::ui::components::{
    AddNodeButton, FailNodeButton, HistoryButtons, NodeList, Notices, Numbers, PanelButton, Stage, TextField,
    VnodesControl,
};
use crate::ui::panels::{CapacityField, KeyOptions};
use crate::ui::store::{use_app_state, use_locale, use_store};
use crate::{Result, t};
use yew::prelude::*;

#[component]
pub fn TrafficPage() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let (figure, has_full_controls) = (state.figure(), state.environment().has_full_controls());
    html! {
        <div class="traffic-page">
            <div class="screen">
                if let Some(figure) = figure.clone() {
                    <Stage {figure} animation_id={state.animation_id} />
                }
                if let Some(validated) = state.validated().filter(|_| state.is_editable()) {
                    <div class="control-bar">
                        <div class="row">
                            <AddNodeButton />
                            <FailNodeButton />
                        </div>
                        if validated.uses_scenario_vnodes() {
                            <VnodesControl vnodes={validated.timeline.after.settings.vnodes} />
                        }
                        if has_full_controls {
                            <PanelButton class="disclosure" panel={Panel::Compare}>{ t!(locale, "ui-compare") }</PanelButton>
                        }
                        <HistoryButtons />
                    </div>
                }
            </div>
            <Notices />
            if let Some(figure) = figure.clone().filter(|_| state.is_editable()) {
                <div class="row footer"><NodeList {figure} /></div>
            }
            if has_full_controls {
                <div class="study halves">
                    <div class="card stack">
                        <h2 class="title">{ t!(locale, "traffic-model-title") }</h2>
                        <p>{ t!(locale, "traffic-model") }</p>
                        if state.document().scenario.needs_sample_workload() {
                            <p class="muted">{ t!(locale, "traffic-sample-workload") }</p>
                        }
                    </div>
                    <SimulationFields />
                </div>
            }
            if let Some(figure) = figure {
                <Numbers {figure} is_editable=false />
            }
        </div>
    }
}

#[component]
fn SimulationFields() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let Some(scenario) = state.validated().map(|validated| &validated.timeline.scenario) else {
        return Html::default();
    };
    let settings = scenario.simulation.unwrap_or_default();
    let create_field = |label: String, value: Option<u32>, update: fn(Simulation, &str) -> Result<Simulation>| {
        let onsubmit = store.text_callback(move |text| Ok(Action::Edit(Edit::Simulation(update(settings, text)?))));
        let value = value.map(|value| format_integer(value.into())).unwrap_or_default();
        html!(<TextField {label} {value} {onsubmit} numeric=true placeholder={t!(locale, "traffic-no-limit")} />)
    };
    html! {
        <div class="card stack">
            <fieldset>
                <legend>{ t!(locale, "traffic-settings") }</legend>
                { create_field(t!(locale, "traffic-request-rate"), Some(settings.requests_per_second), |old, text| {
                    Ok(Simulation { requests_per_second: parse_integer(text)?, ..old })
                }) }
                { create_field(t!(locale, "traffic-state-duration"), Some(settings.seconds_per_state), |old, text| {
                    Ok(Simulation { seconds_per_state: parse_integer(text)?, ..old })
                }) }
                { create_field(t!(locale, "traffic-cache-capacity"), settings.cache_capacity, |old, text| {
                    Ok(Simulation { cache_capacity: parse_optional(text, parse_integer)?, ..old })
                }) }
                { create_field(t!(locale, "traffic-database-capacity"), settings.database_capacity, |old, text| {
                    Ok(Simulation { database_capacity: parse_optional(text, parse_integer)?, ..old })
                }) }
                <CapacityField capacity={scenario.capacity} />
                { create_field(t!(locale, "traffic-seed"), Some(settings.seed), |old, text| Ok(Simulation { seed: parse_integer(text)?, ..old })) }
            </fieldset>
            <KeyOptions keys={scenario.keys.clone()} />
        </div>
    }
}
