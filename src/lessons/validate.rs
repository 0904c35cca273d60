use super::document::{Control, Exercise, Lesson, MarkTarget, Slide};
use super::shuffle::{MAX_SHUFFLED_POSITIONS, count_fixed_positions};
use crate::placement::{Capability, ValidatedScenario};
use crate::scenario::{LocalizedText, limits};
use crate::{InField, Result, ensure, error};
use strum::VariantArray;

/// Each choice, or each node that may own a key, is a button.
const MAX_CHOICES: usize = 24;
const MAX_TABLE_CELLS: usize = 400;

pub fn validate_lesson(lesson: &Lesson) -> Result<()> {
    validate_text(&lesson.title).in_field("title")?;
    lesson.summary.as_ref().map_or(Ok(()), validate_text).in_field("summary")?;
    if lesson.slides.is_empty() {
        return Err(error!("lesson-no-slides").in_field("slides"));
    }
    let mut validated = None;
    (0..lesson.slides.len()).try_for_each(|index| {
        lesson.resolve_slide(index).validate(&mut validated).in_field(&format!("slides[{index}]"))
    })
}

fn validate_text(text: &LocalizedText) -> Result<()> {
    limits::TEXT_BYTES.check(text.get_max_len())
}

impl Slide {
    /// For a slide that [`Lesson::resolve_slide`] returned. `cache` holds the previous slide's scenario, which most
    /// slides share.
    pub fn validate(&self, cache: &mut Option<ValidatedScenario>) -> Result<()> {
        validate_text(&self.text).in_field("text")?;
        self.feedback.as_ref().map_or(Ok(()), validate_text).in_field("feedback")?;
        validate_table(&self.table).in_field("table")?;
        let exercise_count = [!self.choices.is_empty(), self.mark.is_some(), self.goal.is_some()].map(usize::from);
        ensure!(exercise_count.iter().sum::<usize>() <= 1, "lesson-several-exercises");
        self.validate_choices().in_field("choices")?;
        self.validate_answer().in_field("answer")?;
        let has_controls = Control::VARIANTS.iter().any(|&control| self.allows(control));
        match self.exercise() {
            Some(Exercise::Goal) if !has_controls => return Err(error!("lesson-no-controls").in_field("allow")),
            Some(Exercise::Question | Exercise::Mark(_)) if has_controls => {
                return Err(error!("lesson-controls-in-question").in_field("allow"));
            }
            _ => {}
        }

        let scenario = self.scenario.as_deref().cloned().unwrap_or_default();
        if scenario.private {
            return Err(error!("lesson-private").in_field("scenario.private"));
        }
        let position_count = count_fixed_positions(&scenario);
        if self.shuffle && !(1..=MAX_SHUFFLED_POSITIONS).contains(&position_count) {
            let error = error!("lesson-shuffle", count = position_count, max = MAX_SHUFFLED_POSITIONS);
            return Err(error.in_field("shuffle"));
        }
        let validated = match cache.take().filter(|cached| cached.timeline.scenario == scenario) {
            Some(cached) => cache.insert(cached),
            None => cache.insert(ValidatedScenario::new_within_frame(scenario).in_field("scenario")?),
        };
        self.goal.as_ref().map_or(Ok(()), |goal| goal.validate(&validated.timeline)).in_field("goal")?;
        self.mark.map_or(Ok(()), |target| validate_mark(target, validated)).in_field("mark")
    }

    fn validate_choices(&self) -> Result<()> {
        let count = self.choices.len();
        let is_question = count > 0 || self.answer.is_some();
        ensure!(!is_question || (2..=MAX_CHOICES).contains(&count), "lesson-choices", count = count, max = MAX_CHOICES);
        self.choices.iter().try_for_each(validate_text)
    }

    fn validate_answer(&self) -> Result<()> {
        let Some(max) = self.choices.len().checked_sub(1) else { return Ok(()) };
        let answer = self.answer.ok_or_else(|| error!("missing-field"))?;
        ensure!(answer as usize <= max, "out-of-range", min = 0_u32, max = max, found = answer);
        Ok(())
    }
}

fn validate_table(table: &[Vec<LocalizedText>]) -> Result<()> {
    let cell_count: usize = table.iter().map(Vec::len).sum();
    ensure!(cell_count <= MAX_TABLE_CELLS, "lesson-table-size", count = cell_count, max = MAX_TABLE_CELLS);
    for (index, row) in table.iter().enumerate() {
        if row.len() != table[0].len() {
            return Err(error!("lesson-row-width", count = row.len(), expected = table[0].len()).in_item(index));
        }
        row.iter().try_for_each(validate_text).map_err(|error| error.in_item(index))?;
    }
    Ok(())
}

fn validate_mark(target: MarkTarget, validated: &ValidatedScenario) -> Result<()> {
    let timeline = &validated.timeline;
    let (view, (from, to)) = (&timeline.scenario.view, timeline.scenario.compared_states());
    ensure!(validated.schemes[view.scheme as usize].info.has(Capability::Circular), "lesson-mark-needs-ring");
    match target {
        MarkTarget::Arc => ensure!(from != to, "lesson-mark-needs-step"),
        MarkTarget::Owner => {
            validated
                .hash_key(view.scheme as usize, view.key.as_ref().ok_or_else(|| error!("lesson-mark-needs-key"))?)?;
            let count = timeline.after.live().count();
            ensure!((2..=MAX_CHOICES).contains(&count), "lesson-mark-nodes", count = count, max = MAX_CHOICES);
        }
    }
    Ok(())
}
