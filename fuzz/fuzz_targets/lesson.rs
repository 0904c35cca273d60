#![no_main]

use ringscope::i18n::Locale;
use ringscope::lessons::{Lesson, fill_template, parse_spans};
use ringscope::state::{Action, Answer, AppState, Edit, reduce};
use std::rc::Rc;

/// Slower figures become jobs, which are never run.
const MAX_INLINE_MILLIS: u64 = 3;

fn play(lesson: Lesson) {
    assert_eq!(Lesson::from_json(&lesson.to_json()).as_ref(), Ok(&lesson));
    let (lesson, mut state) = (Rc::new(lesson), AppState::default().with_inline_millis(MAX_INLINE_MILLIS));
    for slide_index in 0..lesson.slides.len() {
        let play = Action::PlayLesson { lesson: lesson.clone(), slide_index };
        for action in [play, Action::SubmitAnswer(Answer::MarkerStep(120)), Action::Edit(Edit::AddNextNode)] {
            reduce(&mut state, action);
            state.figure().map(|figure| figure.compose_export());
            state.check_goal();
        }
        for (_, template) in lesson.slides[slide_index].texts().flat_map(|text| parse_spans(text.get(Locale::En))) {
            fill_template(template, state.variables());
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| match Lesson::from_json(text) {
    Ok(lesson) => play(lesson),
    Err(error) => ringscope_fuzz::assert_localized(&error),
});
