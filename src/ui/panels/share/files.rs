//! The Share panel's pictures, scenario files and JSON editor.

use super::lesson_files::LessonFiles;
use crate::scenario::limits;
use crate::state::{Action, Draft, DraftEdit, JobKind};
use crate::ui::components::{Button, ErrorMessage, OpenFileButton, Progress, SavePictureButtons, TextArea};
use crate::ui::platform::files::{create_blob, save_blob};
use crate::ui::store::{use_app_state, use_locale, use_store};
use crate::{Scenario, t};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn ScenarioFiles() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let error = use_state(|| None);
    let lesson = state.lesson().filter(|_| state.is_in_lesson()).map(|state| state.lesson.clone());
    let lesson_scenario = lesson.as_ref().and_then(|_| state.get_shown_scenario()).map(Rc::new);
    let scenario = lesson_scenario.unwrap_or_else(|| state.get_page_scenario());
    let has_timeline = (2..=limits::ANIMATION_STEPS.max).contains(&(scenario.steps.len() as u64));
    let json = use_memo(scenario, |scenario| scenario.to_file_json());
    let draft = state.get_draft(Draft::ScenarioJson).cloned();

    let on_save = {
        let json = json.clone();
        Callback::from(move |_| save_blob("scenario.json", &create_blob(json.as_bytes(), "application/json")))
    };
    let on_apply = {
        let (store, error, text) = (store.clone(), error.setter(), draft.clone().unwrap_or_default());
        Callback::from(move |_| {
            let result = Scenario::from_json(&text)
                .and_then(|scenario| store.try_dispatch(Action::ReplaceScenario(Box::new(scenario))));
            error.set(result.map(|()| store.dispatch(Action::SetDraft(Draft::ScenarioJson, None))).err());
        })
    };
    let on_discard = {
        let error = error.setter();
        Callback::from(move |_| error.set(None))
    };
    html! {
        <fieldset>
            <legend>{ t!(locale, "ui-share-files") }</legend>
            <div class="row wrap">
                if let Some(figure) = state.figure_for_export() {
                    if figure.has_step() || figure.shows_traffic() {
                        <Button class="outline" action={Action::ExportAnimation { is_timeline: false }}>{ t!(locale, "ui-save-gif") }</Button>
                    }
                    if has_timeline && !figure.shows_traffic() {
                        <Button class="outline" action={Action::ExportAnimation { is_timeline: true }}>{ t!(locale, "ui-save-timeline-gif") }</Button>
                    }
                    <SavePictureButtons file_stem="ringscope" compose={move |()| (figure.compose_export(), figure.caption())} />
                }
            </div>
            <Progress kind={JobKind::Animation} progress={state.get_progress(JobKind::Animation)} />
            <div class="row wrap">
                if let Some(lesson) = lesson {
                    <LessonFiles {lesson} />
                } else {
                    <Button class="outline" single_click=true action={Action::EditDraft(DraftEdit::AddSlide)}>{ t!(locale, "editor-add-to-lesson") }</Button>
                }
                <Button class="outline" onclick={on_save}>{ t!(locale, "ui-save-scenario") }</Button>
                <OpenFileButton label={t!(locale, "ui-open-scenario")} />
            </div>
            <div class="snippet">
                <b>{ t!(locale, "ui-scenario-json") }</b>
                <TextArea
                    label={t!(locale, "ui-scenario-json")}
                    rows=6
                    value={draft.clone().unwrap_or_else(|| json.as_str().into())}
                    oninput={store.callback(|text| Action::SetDraft(Draft::ScenarioJson, Some(text)))}
                />
            </div>
            <div class="row wrap">
                <Button class="outline" disabled={draft.is_none()} onclick={on_apply}>{ t!(locale, "ui-apply") }</Button>
                <Button class="outline" disabled={draft.is_none()} action={Action::SetDraft(Draft::ScenarioJson, None)} onclick={on_discard}>
                    { t!(locale, "ui-discard-edits") }
                </Button>
                <ErrorMessage error={(*error).clone()} shows_path=true />
            </div>
        </fieldset>
    }
}
