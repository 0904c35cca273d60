//! The reader's position in a lesson, and their answers.

use super::share::encode_lesson;
use crate::Result;
use crate::Scenario;
use crate::figure::Marker;
use crate::lessons::{Exercise, Lesson, MarkTarget, Slide, find_lesson};
use crate::placement::{Space, ValidatedScenario};
use crate::scenario::{Annotations, FigurePanel, Magnifier, NodeId, Scale, link, parse_json_bytes};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The marker moves in half units of the 0–100 ruler.
pub const MARKER_STEP_COUNT: u32 = 200;
pub const DEFAULT_SEED: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Choice(usize),
    /// Below [`MARKER_STEP_COUNT`].
    MarkerStep(u32),
    Node(NodeId),
    GoalMet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub answer: Answer,
    /// `None` until the result that decides it is computed.
    pub is_correct: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct LessonState {
    pub lesson: Rc<Lesson>,
    /// The URL's `lesson` part: an id or a payload. `None` if the lesson is too large for a URL.
    pub url_id: Option<Rc<str>>,
    pub slide_index: usize,
    pub seed: u32,
    pub slide: Rc<Slide>,
    /// The slide's scenario, with the reader's edits.
    pub scenario: Rc<Scenario>,
    pub is_edited: bool,
    pub marker_step: u32,
    /// By slide index.
    pub(super) attempts: BTreeMap<usize, Attempt>,
}

/// Finds a built-in lesson by its id, or decodes a payload, which starts with a digit.
pub fn decode_lesson(url_id: &str) -> Result<Rc<Lesson>> {
    if url_id.starts_with(|first: char| first.is_ascii_digit()) {
        Lesson::from_value(&parse_json_bytes(&link::decode_json(url_id)?)?).map(Rc::new)
    } else {
        find_lesson(url_id)
    }
}

impl LessonState {
    pub(super) fn new(lesson: Rc<Lesson>) -> Self {
        let (slide, scenario, attempts) = Default::default();
        let url_id = encode_lesson(&lesson).map(Into::into);
        let seed = DEFAULT_SEED;
        Self { lesson, url_id, slide_index: 0, seed, slide, scenario, is_edited: false, marker_step: 0, attempts }
            .with_slide(0)
    }

    /// Discards the reader's edits. An index past the end selects the last slide.
    pub(super) fn with_slide(self, index: usize) -> Self {
        let slide_index = index.min(self.lesson.slides.len() - 1);
        let slide = Rc::new(self.lesson.resolve_slide(slide_index));
        let marker_step = match self.attempts.get(&slide_index) {
            Some(Attempt { answer: Answer::MarkerStep(step), .. }) => *step,
            _ => 0,
        };
        Self { slide_index, scenario: slide.create_scenario(self.seed), slide, is_edited: false, marker_step, ..self }
    }

    /// Discards the answers that depend on the seed.
    pub(super) fn with_seed(mut self, seed: u32) -> Self {
        self.attempts.retain(|&index, _| !self.lesson.resolve_slide(index).shuffle);
        let slide_index = self.slide_index;
        Self { seed, ..self }.with_slide(slide_index)
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.attempts.get(&self.slide_index).copied()
    }

    /// The slide's exercise, until the reader has answered it or met its goal.
    pub fn pending_exercise(&self) -> Option<Exercise> {
        self.slide.exercise().filter(|_| self.attempt().is_none())
    }

    /// Whether the answer is hidden.
    pub fn is_question_open(&self) -> bool {
        self.pending_exercise().is_some_and(|exercise| exercise != Exercise::Goal)
    }

    pub(super) fn shows_same_slide(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.slide, &other.slide) && self.is_question_open() == other.is_question_open()
    }

    /// The displayed scenario, without the parts that would reveal the answer.
    pub(super) fn to_scenario(&self) -> Rc<Scenario> {
        let (from, to) = self.scenario.compared_states();
        let scenario = || (*self.scenario).clone();
        match self.pending_exercise() {
            Some(Exercise::Question) if self.slide.predict != Some(false) => {
                // The caption and a fixed magnifier describe the step.
                let annotations = Annotations { caption: None, ..self.scenario.annotations().unpin_magnifier() };
                let mut scenario = scenario().with_annotations(annotations);
                // A simulation runs through every step, whatever the view.
                scenario.steps.truncate(if scenario.shows_panel(FigurePanel::Traffic) { from } else { usize::MAX });
                Rc::new(scenario.with_view(from, from))
            }
            Some(Exercise::Mark(target)) => {
                let state = if target == MarkTarget::Arc { from } else { to };
                let (scheme, magnifier) = (self.scenario.view.scheme, Some(Magnifier::Enabled(false)));
                let annotations = Annotations { scheme, magnifier, ..Annotations::default() };
                let mut scenario = scenario().with_view(state, state).with_annotations(annotations);
                scenario.view.panels = Some([FigurePanel::Ring].into());
                Rc::new(scenario)
            }
            _ => self.scenario.clone(),
        }
    }

    pub(super) fn create_marker(&self, validated: &ValidatedScenario) -> Option<Marker> {
        let view = &self.scenario.view;
        match self.slide.mark? {
            MarkTarget::Arc => {
                let ruler = validated.ruler(view.scheme as usize);
                let position = get_marker_position(ruler.space, self.marker_step);
                Some(Marker { position, label: ruler.format_position(position, 1).into(), hides_owners: false })
            }
            MarkTarget::Owner => {
                let key = view.key.clone().filter(|_| self.is_question_open())?;
                let position = validated.hash_key(view.scheme as usize, &key).ok()?;
                Some(Marker { position, label: key, hides_owners: true })
            }
        }
    }
}

/// On the built-in ring, it is exactly the position of a node that is fixed at the same value.
pub fn get_marker_position(space: Space, step: u32) -> u64 {
    let percent = f64::from(step) * 100.0 / f64::from(MARKER_STEP_COUNT);
    if space == Space::RING {
        Scale::Hundred.position_from_value(percent)
    } else {
        space.position_from_turn(percent / 100.0)
    }
}
