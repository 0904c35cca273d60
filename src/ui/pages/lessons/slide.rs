use super::exercise::{ExerciseControls, Feedback, SlideControls};
use super::rich_text::RichText;
use crate::lessons::{Control, fill_template, list_lessons};
use crate::scenario::LocalizedText;
use crate::state::{Action, Controls, DraftEdit};
use crate::t;
use crate::ui::components::{Button, Numbers, Stage, Table};
use crate::ui::platform::focus::scroll_to_top;
use crate::ui::store::{use_app_state, use_environment};
use yew::prelude::*;

#[component]
pub fn LessonView() -> Html {
    let (state, environment, lesson_ref) = (use_app_state(), use_environment(), use_node_ref());
    let position = state.lesson().map(|state| (state.lesson.id, state.slide_index));
    let is_mounted = use_mut_ref(|| false);
    use_effect_with(position, {
        let lesson_ref = lesson_ref.clone();
        // An embed must not scroll its page on load.
        move |_| {
            if is_mounted.replace(true) || environment.is_standalone {
                lesson_ref.cast().inspect(|element| scroll_to_top(element, environment.is_standalone));
            }
        }
    });
    let Some(lesson) = state.lesson() else { return Html::default() };
    let (locale, slide, is_question_open) = (environment.locale, &lesson.slide, lesson.is_question_open());
    let table = slide.table.split_first().filter(|_| !is_question_open).map(|(header, rows)| {
        let fill = |cell: &LocalizedText| fill_template(cell.get(locale), state.variables());
        let columns: Vec<_> = header.iter().map(fill).collect();
        let rows: Vec<_> = rows.iter().map(|row| row.iter().map(|cell| html!(<RichText text={cell.clone()} />)).collect()).collect();
        html!(<Table caption={lesson.lesson.title.get(locale).to_owned()} hides_caption=true text_column_count={columns.len()} {columns} {rows} />)
    });
    let is_answered = lesson.attempt().is_some() && slide.goal.is_none();
    html! {
        <div ref={lesson_ref} class="lesson">
            <div class="screen">
                <LessonHeader />
                <div class="narration">
                    <div class="slide-text" role="status">
                        <p class={is_answered.then_some("answered")}><RichText text={slide.text.clone()} /></p>
                        <Feedback />
                    </div>
                    <ExerciseControls />
                    { table }
                </div>
                if let Some(figure) = state.figure() {
                    <Stage {figure} animation_id={state.animation_id} can_drag={slide.allows(Control::Drag)} can_add={slide.allows(Control::Add)} />
                }
                <SlideControls />
            </div>
            <div class="row wrap lesson-footer">
                if environment.controls != Controls::None && lesson.pending_exercise().is_none() {
                    <Button class="link" action={Action::OpenSlideInPlayground}>{ t!(locale, "ui-open-in-playground") }</Button>
                }
                if environment.has_full_controls() {
                    <Button class="link" action={Action::EditDraft(DraftEdit::Start(lesson.lesson.clone()))}>
                        { if lesson.lesson.id.is_some() { t!(locale, "editor-copy") } else { t!(locale, "editor-edit") } }
                    </Button>
                }
            </div>
            if let Some(figure) = state.figure().filter(|_| !is_question_open) {
                <Numbers {figure} is_editable=false />
            }
        </div>
    }
}

#[component]
fn LessonHeader() -> Html {
    let (state, environment) = (use_app_state(), use_environment());
    let (locale, Some(current)) = (environment.locale, state.lesson()) else { return Html::default() };
    let (lesson, slide_index, is_open) = (&current.lesson, current.slide_index, current.pending_exercise().is_some());
    let next_id = list_lessons().iter().skip_while(|other| other.id != lesson.id).nth(1).and_then(|next| next.id);
    let (next_label, next_action) = match next_id {
        _ if slide_index + 1 < lesson.slides.len() => {
            (t!(locale, "ui-next-slide"), Some(Action::ShowSlide(slide_index + 1)))
        }
        _ if !environment.has_full_controls() => (t!(locale, "ui-next-slide"), None),
        Some(id) => (t!(locale, "ui-next-lesson"), Some(Action::OpenLesson(id))),
        None => (t!(locale, "ui-finish-course"), Some(Action::OpenSlideInPlayground)),
    };
    let title = Some(lesson.title.get(locale).to_owned()).filter(|title| !title.is_empty());
    html! {
        <div class="row apart lesson-header">
            <@{if environment.is_standalone { "h2" } else { "b" }} class="heading">{ title.unwrap_or_else(|| t!(locale, "editor-untitled")) }</@>
            <div class="row">
                if let Some(action) = next_action.clone().filter(|_| is_open) {
                    <Button class="link skip" single_click=true {action}>{ t!(locale, "ui-skip-exercise") }</Button>
                }
                <Button class="outline" disabled={slide_index == 0} action={Action::ShowSlide(slide_index.saturating_sub(1))}>
                    { t!(locale, "ui-previous-slide") }
                </Button>
                <span class="muted">{ format!("{}/{}", slide_index + 1, lesson.slides.len()) }</span>
                <Button class="primary" disabled={next_action.is_none() || is_open} action={next_action}>{ next_label }</Button>
            </div>
        </div>
    }
}
