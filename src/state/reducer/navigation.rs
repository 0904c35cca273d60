//! Actions that open a figure or change what is on view. None of them is an edit.

use super::figure::{clear_figure, show_load_error, update_figure};
use super::lessons::{open_lesson, set_seed, show_slide};
use crate::lessons::{Lesson, find_lesson};
use crate::scenario::{link, parse_json_bytes};
use crate::state::action::Source;
use crate::state::app_state::AppState;
use crate::state::browser_history::HistoryMarker;
use crate::state::document::Document;
use crate::state::effect::Effect;
use crate::state::history::History;
use crate::state::lesson::{DEFAULT_SEED, decode_lesson};
use crate::state::route::{Overrides, Page, Route};
use crate::{Result, Scenario, error};
use std::rc::Rc;

/// Runs `open`, which sets the workspace. The previous figure is not the one requested, so an error replaces it.
fn open_with(state: &mut AppState, open: impl FnOnce(&mut AppState) -> Result<()>) {
    clear_figure(state);
    switch_with(state, open);
}

/// As [`open_with`], but the previous figure stays on screen while the next one is pending.
fn switch_with(state: &mut AppState, open: impl FnOnce(&mut AppState) -> Result<()>) {
    let workspace = state.workspace.clone();
    (state.load_error, state.source_url, state.workspace.previous_vnodes) = (None, None, None);
    if let Err(error) = open(state).and_then(|()| update_figure(state)) {
        state.workspace = workspace;
        show_load_error(state, error);
    }
}

/// An embed starts a new history. The standalone page keeps the user's figure for Undo.
fn set_document(state: &mut AppState, scenario: Scenario) {
    let document = state.document().replace_with(scenario);
    match state.browser_history {
        Some(_) => state.workspace.history.push(document),
        None => state.workspace.history = History::new(document),
    }
    state.private_key = None;
    if state.page() == Page::Lessons {
        (state.workspace.page, state.workspace.lesson) = (Page::Playground, None);
    }
}

fn open_scenario(state: &mut AppState, scenario: Result<Scenario>) {
    open_with(state, |state| scenario.map(|scenario| set_document(state, scenario)));
}

/// Opens a lesson that the element names, at the slide and seed of its attributes.
fn open_requested_lesson(state: &mut AppState, lesson: Result<Rc<Lesson>>) {
    open_with(state, |state| {
        open_lesson(state, lesson?);
        set_seed(state, state.requested_seed.unwrap_or(DEFAULT_SEED));
        show_slide(state, state.requested_slide_index);
        Ok(())
    });
}

pub fn open_source(state: &mut AppState, source: Source, effects: &mut Vec<Effect>) {
    match source {
        Source::Default => open_scenario(state, Ok(Scenario::opening())),
        Source::Json(json) => open_scenario(state, Scenario::from_json(&json)),
        Source::Lesson(json) if json.trim_start().starts_with('{') => {
            open_requested_lesson(state, Lesson::from_json(&json).map(Rc::new));
        }
        Source::Lesson(id) => open_requested_lesson(state, find_lesson(&id)),
        Source::Url(url) => {
            clear_figure(state);
            (state.load_error, state.source_url) = (None, Some(url.clone()));
            effects.push(Effect::FetchScenario { url });
        }
    }
}

pub fn resume_scenario(state: &mut AppState, json: &str, origin: &Source) {
    open_with(state, |state| {
        let mut document = Document::new(Scenario::from_json(json)?);
        match origin {
            Source::Json(json) if let Ok(origin) = Scenario::from_json(json) => document.origin = Rc::new(origin),
            Source::Default => document.origin = Rc::new(Scenario::opening()),
            _ => {}
        }
        state.workspace.history = History::new(document);
        Ok(())
    });
}

pub fn open_fetched(state: &mut AppState, url: &str, result: Result<Vec<u8>>) {
    // The response is stale if `source_url` has changed since the request.
    if state.source_url.as_deref() == Some(url) {
        match result.map(|bytes| parse_json_bytes(&bytes)) {
            Ok(Ok(value)) if Lesson::is_lesson(&value) => {
                open_requested_lesson(state, Lesson::from_value(&value).map(Rc::new))
            }
            Ok(value) => open_scenario(state, value.and_then(|value| Scenario::from_value(&value))),
            Err(error) => show_load_error(state, error),
        }
    }
}

pub fn retry_load(state: &mut AppState, effects: &mut Vec<Effect>) {
    match state.source_url.clone() {
        Some(url) => open_source(state, Source::Url(url), effects),
        None => open_with(state, |_| Ok(())),
    }
}

pub fn follow_url(state: &mut AppState, fragment: String, marker: Option<&HistoryMarker>, effects: &mut Vec<Effect>) {
    let Some(mut browser_history) = state.browser_history.take() else { return };
    let is_page_load = browser_history.is_empty();
    let entry_id = browser_history.move_to(marker);
    let route = Route::parse(&fragment);
    state.overrides = Overrides::parse(&fragment);
    if entry_id.is_none() {
        clear_figure(state);
    }
    let mut is_known_entry = false;
    switch_with(state, |state| {
        let route = route.clone()?;
        let history = &mut state.workspace.history;
        is_known_entry = entry_id.is_some_and(|id| history.select(id));
        if !is_known_entry {
            let document = decode_document(&route, marker)?;
            match marker {
                _ if is_page_load => *history = History::new(document),
                Some(_) => history.restore(browser_history.find_predecessor(), document),
                None => history.push(document),
            }
            if marker.is_some_and(|marker| marker.omits_document) {
                state.alert = Some(error!("state-figure-not-in-url").into());
                browser_history.clear_omitted_document();
            }
        }
        if route.page == Page::Balance {
            state.balance.question = route.balance;
        }
        set_page(state, route.page, route.lesson_id.as_deref())?;
        set_seed(state, route.seed.unwrap_or(DEFAULT_SEED));
        show_slide(state, route.slide_index);
        Ok(())
    });
    // A known entry keeps its record, so that its URL is rewritten if the document's view has changed since.
    if !is_known_entry {
        let shown = state.load_error.is_none().then(|| state.workspace.history.current());
        effects.push(Effect::UpdateUrl(browser_history.record(shown, route.unwrap_or_default(), fragment)));
    }
    state.browser_history = Some(browser_history);
}

fn decode_document(route: &Route, marker: Option<&HistoryMarker>) -> Result<Document> {
    let Some(payload) = &route.payload else { return Ok(Document::default()) };
    // A scenario from a URL is already public.
    let mut document = Document::new(Scenario { private: false, ..link::decode(payload)? });
    if let Some(origin) = marker.and_then(|marker| link::decode(marker.origin.as_ref()?).ok()) {
        document.origin = Rc::new(origin);
    }
    Ok(document)
}

fn set_page(state: &mut AppState, page: Page, lesson_id: Option<&str>) -> Result<()> {
    state.workspace.page = page;
    match lesson_id {
        Some(id) if state.lesson().is_some_and(|current| current.url_id.as_deref() == Some(id)) => {}
        Some(id) => open_lesson(state, decode_lesson(id)?),
        None if page == Page::Lessons => state.workspace.lesson = None,
        None => {}
    }
    Ok(())
}

pub fn navigate(state: &mut AppState, page: Page, lesson_id: Option<&str>) -> Result<()> {
    (state.workspace.panel, state.load_error, state.source_url) = (None, None, None);
    set_page(state, page, lesson_id)
}

pub fn play_lesson(state: &mut AppState, lesson: Rc<Lesson>, slide_index: usize) {
    (state.workspace.panel, state.load_error, state.source_url) = (None, None, None);
    open_lesson(state, lesson);
    show_slide(state, slide_index);
}

pub fn show_state(state: &mut AppState, to: usize) {
    let from = if state.document().scenario.shows_cumulative_change() { 0 } else { to.saturating_sub(1) };
    compare_states(state, from, to);
}

/// Only the playground shows the document's view, and so validates it.
pub fn compare_states(state: &mut AppState, from: usize, to: usize) {
    if state.page() != Page::Playground {
        return;
    }
    let scenario = (*state.document().scenario).clone();
    let annotations = scenario.annotations().unpin_magnifier();
    state.workspace.amend_scenario(scenario.with_view(from, to).with_annotations(annotations));
    state.workspace.previous_vnodes = None;
}
