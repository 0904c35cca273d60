//! The lesson that the user is writing. Every slide has its own scenario, and is valid.

use crate::lessons::{Lesson, Slide};
use crate::scenario::{Annotations, LocalizedText, limits};
use crate::{Result, Scenario, error};
use std::rc::Rc;

const MAX_UNDO_STEPS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum DraftEdit {
    /// Replaces the draft by a copy of this lesson. It is rejected while the draft is unsaved.
    Start(Rc<Lesson>),
    Discard,
    SetTitle(LocalizedText),
    /// Inserts the playground's figure after the selected slide.
    AddSlide,
    SelectSlide(usize),
    /// Replaces the selected slide.
    UpdateSlide(Box<Slide>),
    /// As `UpdateSlide`. Consecutive ones make one undo step.
    TypeInSlide(Box<Slide>),
    /// Gives the selected slide the playground's figure.
    ReplaceFigure,
    MoveSlide {
        to: usize,
    },
    RemoveSlide,
    Undo,
    MarkSaved,
}

#[derive(Clone, Debug)]
pub struct LessonDraft {
    pub lesson: Rc<Lesson>,
    pub selected_index: usize,
    /// The last version that exists elsewhere.
    saved: Rc<Lesson>,
    /// Earlier versions, each with its selected index.
    undo_stack: Rc<Vec<(Rc<Lesson>, usize)>>,
    is_typing: bool,
}

impl Default for LessonDraft {
    fn default() -> Self {
        let lesson = Rc::new(Lesson::new(LocalizedText::default()));
        Self { saved: lesson.clone(), lesson, selected_index: 0, undo_stack: Rc::default(), is_typing: false }
    }
}

impl LessonDraft {
    pub fn selected_slide(&self) -> Option<&Slide> {
        self.lesson.slides.get(self.selected_index)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn is_unsaved(&self) -> bool {
        !self.lesson.slides.is_empty() && !Rc::ptr_eq(&self.lesson, &self.saved)
    }

    /// `figure` is the playground's scenario.
    pub(super) fn apply(&mut self, edit: DraftEdit, figure: &Scenario) -> Result<()> {
        let is_typing = matches!(edit, DraftEdit::SetTitle(_) | DraftEdit::TypeInSlide(_));
        let continues_typing = std::mem::replace(&mut self.is_typing, is_typing) && is_typing;
        let is_saved = matches!(edit, DraftEdit::Start(_) | DraftEdit::Discard);
        let (mut lesson, mut index) = ((*self.lesson).clone(), self.selected_index);
        let create_scenario =
            || Some(Rc::new(figure.clone().with_annotations(Annotations { caption: None, ..figure.annotations() })));
        match edit {
            DraftEdit::SelectSlide(selected_index) => {
                self.selected_index = selected_index;
                return Ok(());
            }
            DraftEdit::MarkSaved => {
                self.saved = self.lesson.clone();
                return Ok(());
            }
            DraftEdit::Undo => {
                self.undo();
                return Ok(());
            }
            DraftEdit::Start(source) if source == self.lesson => return Ok(()),
            DraftEdit::Start(_) if self.is_unsaved() => return Err(error!("editor-unsaved-draft")),
            DraftEdit::Start(source) => {
                let slides = (0..source.slides.len()).map(|index| source.resolve_slide(index)).collect();
                (lesson, index) = (Lesson { id: None, slides, ..(*source).clone() }, 0);
            }
            DraftEdit::Discard => (lesson, index) = (Lesson::new(LocalizedText::default()), 0),
            DraftEdit::SetTitle(title) => {
                limits::TEXT_BYTES.check(title.get_max_len())?;
                lesson.title = title;
            }
            DraftEdit::AddSlide => {
                limits::SLIDES.check(lesson.slides.len() as u64 + 1)?;
                index = lesson.slides.len().min(index + 1);
                let text = figure.caption.clone().unwrap_or_default();
                lesson.slides.insert(index, Slide { scenario: create_scenario(), text, ..Slide::default() });
            }
            _ if index >= lesson.slides.len() => return Ok(()),
            DraftEdit::UpdateSlide(slide) | DraftEdit::TypeInSlide(slide) => lesson.slides[index] = *slide,
            DraftEdit::ReplaceFigure => lesson.slides[index].scenario = create_scenario(),
            DraftEdit::MoveSlide { to } => {
                let slide = lesson.slides.remove(index);
                index = to.min(lesson.slides.len());
                lesson.slides.insert(index, slide);
            }
            DraftEdit::RemoveSlide => {
                lesson.slides.remove(index);
                index = index.min(lesson.slides.len().saturating_sub(1));
            }
        }
        lesson.slides.get(index).map_or(Ok(()), |slide| slide.validate(&mut None))?;
        limits::SCENARIO_BYTES.check(lesson.to_json().len() as u64)?;

        if !continues_typing {
            let undo_stack = Rc::make_mut(&mut self.undo_stack);
            undo_stack.drain(..undo_stack.len().saturating_sub(MAX_UNDO_STEPS - 1));
            undo_stack.push((self.lesson.clone(), self.selected_index));
        }
        (self.lesson, self.selected_index) = (Rc::new(lesson), index);
        if is_saved {
            self.saved = self.lesson.clone();
        }
        Ok(())
    }

    fn undo(&mut self) {
        if let Some(previous) = Rc::make_mut(&mut self.undo_stack).pop() {
            (self.lesson, self.selected_index) = previous;
        }
    }
}
