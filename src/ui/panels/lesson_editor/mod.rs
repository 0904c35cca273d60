//! The lesson editor. The playground under it arranges each slide's figure.

mod exercise_fields;
mod slide_fields;

use super::share::LessonFiles;
use crate::state::{Action, DraftEdit, Panel};
use crate::t;
use crate::ui::components::{Button, EmbedPreview, TemplateField};
use crate::ui::store::{use_app_state, use_locale, use_store};
use slide_fields::SlideFields;
use yew::prelude::*;

#[component]
pub fn LessonEditor() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let draft = &state.lesson_draft;
    let (lesson, index) = (&draft.lesson, draft.selected_index);
    let json = use_memo(lesson.clone(), |lesson| lesson.to_json());
    let play = Action::PlayLesson { lesson: lesson.clone(), slide_index: 0 };
    html! {
        <div class="share lesson-editor">
            <div class="stack">
                <b class="title">{ t!(locale, "editor-title") }</b>
                <TemplateField
                    label={t!(locale, "editor-lesson-title")}
                    text={lesson.title.clone()}
                    oninput={store.callback(|title| Action::EditDraft(DraftEdit::SetTitle(title)))}
                />
                <div class="row wrap" role="group" aria-label={t!(locale, "editor-slides")}>
                    for other in 0..lesson.slides.len() {
                        <Button
                            key={other}
                            class="outline"
                            label={t!(locale, "editor-slide", number = other + 1)}
                            pressed={other == index}
                            action={Action::EditDraft(DraftEdit::SelectSlide(other))}
                        >
                            { other + 1 }
                        </Button>
                    }
                    <Button class="primary add" single_click=true action={Action::EditDraft(DraftEdit::AddSlide)}>{ t!(locale, "editor-add-slide") }</Button>
                    <Button disabled={!draft.can_undo()} action={Action::EditDraft(DraftEdit::Undo)}>{ t!(locale, "editor-undo") }</Button>
                </div>
                if let Some(slide) = draft.selected_slide() {
                    <SlideFields slide={slide.clone()} {index} slide_count={lesson.slides.len()} />
                } else {
                    <p class="muted">{ t!(locale, "editor-help") }</p>
                }
            </div>
            if !lesson.slides.is_empty() {
                <div class="stack">
                    <div class="row wrap">
                        <Button class="outline" action={play.clone()}>{ t!(locale, "editor-play") }</Button>
                        <Button class="outline" action={play} onclick={store.callback(|_| Action::TogglePanel(Panel::Share))}>
                            { t!(locale, "editor-share") }
                        </Button>
                        <LessonFiles lesson={lesson.clone()} />
                        <Button action={Action::EditDraft(DraftEdit::Discard)}>{ t!(locale, "editor-discard") }</Button>
                        <span class="muted" role="status">{ draft.is_unsaved().then(|| t!(locale, "editor-unsaved")) }</span>
                    </div>
                    <EmbedPreview attributes={vec![("lesson", (*json).clone()), ("slide", (index + 1).to_string())]} />
                </div>
            }
        </div>
    }
}
