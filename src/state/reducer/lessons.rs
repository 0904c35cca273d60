//! Actions within a lesson, and the checking of its exercises.

use crate::Result;
use crate::analysis::MovedArc;
use crate::lessons::{Control, Exercise, Lesson};
use crate::placement::ValidatedScenario;
use crate::scenario::{Change, SettingsChange};
use crate::state::app_state::AppState;
use crate::state::edit::Edit;
use crate::state::effect::Effect;
use crate::state::job_table::JobKind;
use crate::state::lesson::{Answer, Attempt, LessonState, MARKER_STEP_COUNT, get_marker_position};
use crate::state::route::Page;
use std::rc::Rc;

/// Keeps the reader's slide and answers if `lesson` is the one that they left.
pub fn open_lesson(state: &mut AppState, lesson: Rc<Lesson>) {
    let current = state.workspace.lesson.take().filter(|current| current.lesson == lesson);
    state.workspace.lesson = Some(current.unwrap_or_else(|| LessonState::new(lesson)));
    state.workspace.page = Page::Lessons;
}

fn update_lesson(state: &mut AppState, update: impl FnOnce(LessonState) -> LessonState) {
    if state.is_in_lesson() {
        state.workspace.lesson = state.workspace.lesson.take().map(update);
    }
}

pub fn show_slide(state: &mut AppState, index: usize) {
    update_lesson(state, |lesson| if lesson.slide_index == index { lesson } else { lesson.with_slide(index) });
}

pub fn set_seed(state: &mut AppState, seed: u32) {
    update_lesson(state, |lesson| if lesson.seed == seed { lesson } else { lesson.with_seed(seed) });
}

pub fn restart_slide(state: &mut AppState) {
    update_lesson(state, |mut lesson| {
        let index = lesson.slide_index;
        lesson.attempts.remove(&index);
        lesson.with_slide(index)
    });
}

pub fn move_marker(state: &mut AppState, turn: f64) {
    let marker_step = (turn * f64::from(MARKER_STEP_COUNT)).round() as u32 % MARKER_STEP_COUNT;
    update_lesson(
        state,
        |lesson| if lesson.is_question_open() { LessonState { marker_step, ..lesson } } else { lesson },
    );
}

pub fn submit_answer(state: &mut AppState, answer: Answer) {
    update_lesson(state, |mut lesson| {
        if lesson.is_question_open() {
            lesson.attempts.insert(lesson.slide_index, Attempt { answer, is_correct: None });
        }
        lesson
    });
}

fn find_control(edit: &Edit) -> Option<Control> {
    match edit {
        Edit::MovePoint { .. } | Edit::NudgePoint { .. } => Some(Control::Drag),
        Edit::AddNextNode | Edit::AddNodeAt { .. } => Some(Control::Add),
        Edit::Step(Change::Remove(_)) => Some(Control::Remove),
        Edit::Settings(SettingsChange { vnodes: Some(vnodes), .. }) if *edit == Edit::vnodes(*vnodes) => {
            Some(Control::Vnodes)
        }
        _ => None,
    }
}

/// Applies an edit that the slide allows. The view grows to span the reader's steps, so that a goal counts them all.
pub fn edit_slide(state: &mut AppState, edit: Edit, validated: &ValidatedScenario) -> Result<()> {
    let Some(lesson) = &mut state.workspace.lesson else { return Ok(()) };
    if find_control(&edit).is_some_and(|control| lesson.slide.allows(control)) {
        let scenario = edit.apply(validated)?;
        let ((from, _), (_, to)) = (lesson.scenario.compared_states(), scenario.compared_states());
        lesson.is_edited |= scenario != validated.timeline.scenario;
        let annotations = lesson.scenario.annotations().unpin_magnifier();
        lesson.scenario = Rc::new(scenario.with_view(from, to).with_annotations(annotations));
    }
    Ok(())
}

/// Evaluates an answer or a goal, once the result that decides it is on screen.
pub fn check_exercise(state: &mut AppState, effects: &mut Vec<Effect>) {
    let Some(lesson) = state.workspace.active_lesson() else { return };
    let is_idle = [JobKind::Analysis, JobKind::Detail].iter().all(|&kind| state.jobs.get(kind).is_none());
    let answer = match lesson.attempt() {
        _ if !is_idle || state.is_in_gesture() => return,
        Some(Attempt { answer, is_correct: None }) => answer,
        None if lesson.pending_exercise() == Some(Exercise::Goal) && state.is_goal_met() => Answer::GoalMet,
        _ => return,
    };
    let Some(result) = &state.result else { return };
    let scheme_index = lesson.scenario.view.scheme as usize;
    let is_correct = match answer {
        Answer::Choice(index) => lesson.slide.answer == Some(index as u32),
        Answer::MarkerStep(step) => {
            let scheme = &result.analysis.schemes[scheme_index];
            let position = get_marker_position(scheme.ruler.space, step);
            let (space, step_count) = (scheme.ruler.space, f64::from(MARKER_STEP_COUNT));
            // An arc that is narrower than one step may contain no position of the marker.
            let is_nearest_step = |arc: &MovedArc| {
                let nearest = (space.turn_from_position(arc.last) * step_count).round() as u32 % MARKER_STEP_COUNT;
                space.share(arc.first, arc.last) * step_count < 1.0 && nearest == step
            };
            scheme.arcs.iter().flatten().any(|arc| arc.contains(position) || is_nearest_step(arc))
        }
        Answer::Node(id) => {
            let trace = result.detail.schemes.get(scheme_index).and_then(|detail| detail.trace.as_ref());
            matches!(trace, Some(Ok(trace)) if trace.owners.after == id)
        }
        Answer::GoalMet => true,
    };
    effects.push(Effect::ReportAnswer { slide_number: lesson.slide_index + 1, is_correct });
    update_lesson(state, |mut lesson| {
        lesson.attempts.insert(lesson.slide_index, Attempt { answer, is_correct: Some(is_correct) });
        lesson
    });
}
