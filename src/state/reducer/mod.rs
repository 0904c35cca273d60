//! An action changes the workspace. The figure, the page's jobs and the URL are then derived from it.

mod configuration;
mod editing;
mod figure;
mod jobs;
mod keys;
mod lessons;
mod navigation;
mod selection;
mod traffic;
mod variables;

use super::action::Action;
use super::alert::Alert;
use super::app_state::AppState;
use super::effect::Effect;
use super::job_table::JobKind;
use super::lesson::DEFAULT_SEED;
use super::route::Page;
use super::workspace::Panel;
use crate::Result;

/// Applies an action. If it is rejected, the only change is that `state.alert` gives the reason.
pub fn reduce(state: &mut AppState, action: Action) -> Vec<Effect> {
    try_reduce(state, action).unwrap_or_else(|alert| {
        state.alert = Some(*alert);
        Vec::new()
    })
}

/// As [`reduce`], for a caller that shows the error itself. On an error `state` is unchanged.
pub fn try_reduce(state: &mut AppState, action: Action) -> Result<Vec<Effect>, Box<Alert>> {
    let (mut next, mut effects) = (state.clone(), Vec::new());
    let flushes_url = matches!(action, Action::FlushUrl);
    let edit = if let Action::Edit(edit) = &action { Some(edit.clone()) } else { None };
    if !is_passive(&action) {
        (next.gesture, next.alert) =
            (next.gesture.filter(|_| matches!(action, Action::GestureEdit(..) | Action::SetCaption(_))), None);
    }
    apply_action(&mut next, action, &mut effects)
        .and_then(|()| figure::update_figure(&mut next))
        .map_err(|error| editing::create_alert(state, error, edit))?;
    variables::update_variables(&mut next);
    lessons::check_exercise(&mut next, &mut effects);
    traffic::update_traffic(&mut next);
    jobs::update_page_jobs(&mut next);

    effects.extend(state.jobs.difference(&next.jobs).map(|job| Effect::DropJob(job.id)));
    effects.extend(next.jobs.difference(&state.jobs).map(|job| Effect::StartJob(job.id, job.request.clone())));
    // Browsers throttle history writes, and a pending edit may still be rolled back.
    let is_committed = next.checkpoint.is_none() || next.jobs.get(JobKind::Analysis).is_none();
    if is_committed && next.target.is_some() && (next.gesture.is_none() || flushes_url) {
        let route = next.route();
        if let Some(browser_history) = &mut next.browser_history {
            effects.extend(browser_history.sync(&next.workspace.history, &route).into_iter().map(Effect::UpdateUrl));
        }
    }
    *state = next;
    Ok(effects)
}

/// Whether an action can occur without user input, so that it neither ends a gesture nor dismisses an alert.
fn is_passive(action: &Action) -> bool {
    use super::action::SelectionChange;
    matches!(
        action,
        Action::SetEnvironment(_)
            | Action::FlushUrl
            | Action::Select(SelectionChange::HoverNode(_))
            | Action::JobProgressed(..)
            | Action::JobFinished(..)
    )
}

fn apply_action(state: &mut AppState, action: Action, effects: &mut Vec<Effect>) -> Result<()> {
    match action {
        Action::SetEnvironment(environment) => state.host_environment = environment,
        Action::SetLocale(locale) => state.overrides.locale = Some(locale),
        Action::SetTheme(theme) => state.overrides.theme = Some(theme),

        Action::Open(source) => navigation::open_source(state, source, effects),
        Action::Resume { json, origin } => navigation::resume_scenario(state, &json, &origin),
        Action::ScenarioFetched { url, result } => navigation::open_fetched(state, &url, result),
        Action::UrlChanged { fragment, marker } => navigation::follow_url(state, fragment, marker.as_ref(), effects),
        Action::Retry => navigation::retry_load(state, effects),
        Action::FlushUrl | Action::EndGesture | Action::DismissAlert => {}

        Action::Edit(edit) => editing::apply_edit(state, edit, None)?,
        Action::GestureEdit(gesture, edit) => editing::apply_edit(state, edit, Some(gesture))?,
        Action::SetCaption(caption) => editing::set_caption(state, caption)?,
        Action::ReplaceScenario(scenario) => editing::replace_scenario(state, *scenario)?,
        Action::OpenPreset(index) => editing::open_preset(state, index),
        Action::Reset => editing::reset_document(state),
        Action::Undo => editing::undo(state),
        Action::Redo => editing::redo(state),
        Action::Disclose(consent) => editing::disclose(state, consent)?,
        Action::FailOverloadedNodes => editing::fail_overloaded_nodes(state)?,
        Action::Recover(recovery) => editing::apply_recovery(state, recovery)?,

        Action::Navigate(page) => navigation::navigate(state, page, None)?,
        Action::OpenLesson(id) => navigation::navigate(state, Page::Lessons, Some(id))?,
        Action::PlayLesson { lesson, slide_index } => navigation::play_lesson(state, lesson, slide_index),
        Action::ShowSlide(index) => lessons::show_slide(state, index),
        Action::RequestSlide(index) => {
            state.requested_slide_index = index;
            lessons::show_slide(state, index);
        }
        Action::RequestSeed(seed) => {
            state.requested_seed = seed;
            lessons::set_seed(state, seed.unwrap_or(DEFAULT_SEED));
        }
        Action::SetSeed(seed) => lessons::set_seed(state, seed),
        Action::RestartSlide => lessons::restart_slide(state),
        Action::MoveMarker { turn } => lessons::move_marker(state, turn),
        Action::SubmitAnswer(answer) => lessons::submit_answer(state, answer),
        Action::EditDraft(edit) => editing::edit_draft(state, edit)?,
        Action::OpenSlideInPlayground => editing::open_slide_in_playground(state),
        Action::TogglePanel(panel) => state.workspace.panel = (state.panel() != Some(panel)).then_some(panel),
        Action::ShowState(to) => navigation::show_state(state, to),
        Action::CompareStates { from, to } => navigation::compare_states(state, from, to),
        Action::Select(change) => selection::change_selection(state, change)?,
        Action::Replay => state.animation_id += 1,
        Action::SetDraft(draft, Some(text)) => _ = state.drafts.insert(draft, text.into()),
        Action::SetDraft(draft, None) => _ = state.drafts.remove(&draft),

        Action::SetConfigurationText(text) => configuration::set_text(state, text),
        Action::OpenConfigurationFile { file_id, file_name, target } => {
            state.workspace.panel = Some(Panel::Paste(target));
            configuration::open_file(state, file_id, file_name);
        }
        Action::SelectConfigurationBlock(index) => state.configuration.block_index = index,
        Action::AnswerConfiguration(question, answer) => _ = state.configuration.answers.insert(question, answer),
        Action::ApplyConfiguration(target) => configuration::apply_configuration(state, target)?,
        Action::ImportKeys { file_id, file_name } => keys::import_keys(state, file_id, file_name),
        Action::ReimportKeys(settings) => keys::reimport_keys(state, settings),
        Action::Export { scheme_index, listing, file_type } => {
            jobs::export_listing(state, scheme_index, listing, file_type)
        }
        Action::WriteReport(options) => jobs::write_report(state, options),
        Action::ExportAnimation { is_timeline } => jobs::export_animation(state, is_timeline),
        Action::SetBalanceQuestion(question) => jobs::set_balance_question(state, question),

        Action::Cancel(kind) => jobs::cancel_job(state, kind),
        Action::Restart(kind) => jobs::restart_job(state, kind),
        Action::JobProgressed(id, progress, seconds) => {
            state.jobs.set_progress(id, progress);
            traffic::append_seconds(state, id, seconds);
        }
        Action::JobFinished(id, result) => jobs::finish_job(state, id, result, effects),
    }
    Ok(())
}
