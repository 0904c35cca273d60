use crate::placement::{Capability, schemes};
use crate::scenario::SettingsChange;
use crate::state::parse::parse_integer;
use crate::state::{Action, Edit, Panel, PasteTarget};
use crate::t;
use crate::ui::components::{DropTarget, OptionField, PanelButton, Select, TextField, VnodesControl};
use crate::ui::panels::create_open_action;
use crate::ui::store::{use_app_state, use_locale, use_store};
use yew::prelude::*;

/// The nodes at the start, and the first scheme with its options.
#[component]
pub fn ClusterCard() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let Some(validated) = state.validated() else { return Html::default() };
    let (timeline, scheme) = (&validated.timeline, validated.schemes[0]);
    let choice = &timeline.scenario.schemes[0];
    let set_replicas = store.text_callback(|text| {
        Ok(Action::Edit(Edit::Settings(SettingsChange {
            replicas: Some(parse_integer(text)?),
            ..SettingsChange::default()
        })))
    });
    let has_own_replica_count = scheme.replication.get_replica_count(choice).is_some();
    html! {
        <DropTarget class={classes!("card", "stack")} ondrop={store.callback(|file| create_open_action(file, PasteTarget::Before))}>
            <h3 class="title">{ t!(locale, "plan-cluster") }</h3>
            <div class="row wrap">
                if state.environment().has_full_controls() {
                    <PanelButton class="primary" panel={Panel::Paste(PasteTarget::Before)}>{ t!(locale, "ui-paste-configuration") }</PanelButton>
                }
                <p class="muted">{ t!(locale, "plan-cluster-size", count = timeline.before.members.len()) }</p>
            </div>
            if state.is_editable() {
                <div class="fields">
                    <Select
                        label={t!(locale, "ui-scheme")}
                        options={schemes::ALL.iter().map(|scheme| (scheme.info.title)(locale)).collect::<Vec<_>>()}
                        selected_index={schemes::ALL.iter().position(|other| *other == scheme).unwrap_or(0)}
                        onchange={store.callback(|index: usize| Action::Edit(Edit::SelectScheme(schemes::ALL[index].info.kind)))}
                    />
                    if scheme.info.has(Capability::Replicas) && !has_own_replica_count {
                        <TextField label={t!(locale, "ui-replicas")} numeric=true value={timeline.after.settings.replicas.to_string()} onsubmit={set_replicas} />
                    }
                    <>
                        for option in scheme.info.options {
                            <OptionField key={format!("{}.{}", choice.kind, option.name)} label={(option.label)(locale)} scheme_index=0 {option} choice={choice.clone()} />
                        }
                    </>
                    if validated.uses_scenario_vnodes() {
                        <VnodesControl vnodes={timeline.after.settings.vnodes} />
                    }
                    if state.environment().has_full_controls() {
                        <PanelButton panel={Panel::Compare}>{ t!(locale, "ui-compare") }</PanelButton>
                    }
                </div>
            }
        </DropTarget>
    }
}
