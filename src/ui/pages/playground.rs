use crate::Scenario;
use crate::figure::Figure;
use crate::placement::Capability;
use crate::scenario::FigurePanel;
use crate::state::{Action, Edit, Panel, SelectionChange};
use crate::t;
use crate::ui::components::{
    AddNodeButton, Button, Caption, FailNodeButton, HistoryButtons, NodeList, Notices, Numbers, PanelButton,
    Scoreboard, Stage, TextInput, TimelineControls, VnodesControl,
};
use crate::ui::panels::PanelHost;
use crate::ui::store::{use_app_state, use_locale, use_store};
use yew::prelude::*;

#[component]
pub fn Playground() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let (figure, is_editable, environment) = (state.figure(), state.is_editable(), state.environment());
    let has_scoreboard = |figure: &&Figure| {
        environment.has_full_controls()
            && state.panel() != Some(Panel::Compare)
            && figure.timeline().scenario.schemes != Scenario::default().schemes
    };
    html! {
        <div class="playground">
            if environment.has_full_controls() {
                <p class="intro"><b>{ t!(locale, "ui-intro-subject") }</b>{ t!(locale, "ui-intro") }</p>
                <Tools />
            }
            <PanelHost />
            <div class="screen">
                if let Some(figure) = &figure {
                    if figure.shows_caption() && !figure.shows_traffic() {
                        <Caption figure={figure.clone()} {is_editable} />
                    }
                    <Notices />
                    <Stage figure={figure.clone()} animation_id={state.animation_id} can_drag={is_editable} can_add={is_editable} />
                }
                if is_editable && state.validated().is_some() {
                    <ControlBar />
                }
            </div>
            if let Some(figure) = figure.clone().filter(|_| is_editable) {
                <div class="row footer">
                    <NodeList {figure} />
                    <Button action={Action::Reset}>{ t!(locale, "ui-reset") }</Button>
                </div>
            }
            if let Some(figure) = figure.as_ref().filter(has_scoreboard) {
                <div class="card below"><Scoreboard figure={figure.clone()} /></div>
            }
            if let Some(figure) = figure {
                <Numbers {figure} {is_editable} />
            }
        </div>
    }
}

#[component]
fn Tools() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let has_ranges = state.figure().is_some_and(|figure| figure.main_scheme_index().is_some());
    let oninput = use_callback((), move |key, ()| store.dispatch(Action::Select(SelectionChange::Key(key))));
    html! {
        <div class="row wrap tools">
            <TextInput
                label={t!(locale, "ui-find-key")}
                placeholder={t!(locale, "ui-find-key-placeholder")}
                hides_label=true
                value={state.get_traced_key().unwrap_or_default()}
                {oninput}
            />
            if has_ranges {
                <Button pressed={state.selection().window.is_some()} action={Action::Select(SelectionChange::ToggleMagnifier)}>
                    { t!(locale, "ui-magnifier") }
                </Button>
            }
            <PanelButton class="disclosure" panel={Panel::Presets}>{ t!(locale, "ui-presets") }</PanelButton>
            <PanelButton class="disclosure" panel={Panel::Compare}>{ t!(locale, "ui-compare") }</PanelButton>
            <PanelButton class="disclosure" panel={Panel::Options}>{ t!(locale, "ui-options") }</PanelButton>
            if state.lesson_draft.can_undo() {
                <PanelButton class="disclosure" panel={Panel::LessonEditor}>{ t!(locale, "editor-title") }</PanelButton>
            }
        </div>
    }
}

#[component]
fn ControlBar() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let Some(validated) = state.validated() else { return Html::default() };
    let has_full_controls = state.environment().has_full_controls();
    let is_comparing = validated.timeline.scenario.schemes.iter().any(|choice| choice.vnodes.is_some());
    let dense_vnodes = Edit::get_compared_vnodes(&validated.timeline);
    html! {
        <div class="control-bar">
            <div class="row edit-controls">
                <AddNodeButton />
                if validated.uses_scenario_vnodes() {
                    <VnodesControl vnodes={validated.timeline.after.settings.vnodes} />
                }
                if has_full_controls && validated.has_capability(Capability::OwnVirtualNodes) {
                    <Button class="outline compare-vnodes" action={Action::Edit(Edit::CompareVnodes(!is_comparing))}>
                        { if is_comparing { t!(locale, "ui-show-one-ring") } else { t!(locale, "ui-compare-vnodes", vnodes = dense_vnodes) } }
                    </Button>
                }
            </div>
            <div class="row playback">
                if validated.timeline.scenario.shows_panel(FigurePanel::Traffic) {
                    <FailNodeButton />
                } else {
                    <TimelineControls />
                }
                if has_full_controls {
                    <HistoryButtons />
                }
            </div>
        </div>
    }
}
