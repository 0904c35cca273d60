use crate::lessons::list_lessons;
use crate::state::{Action, DraftEdit, Page};
use crate::t;
use crate::ui::components::{Button, OpenFileButton, PageLink};
use crate::ui::store::{use_app_state, use_environment};
use yew::prelude::*;

#[component]
pub fn LessonList() -> Html {
    let (state, environment) = (use_app_state(), use_environment());
    let (locale, draft) = (environment.locale, &state.lesson_draft);
    html! {
        <div class="lesson-list">
            <@{if environment.is_standalone { "h2" } else { "b" }} class="heading">{ t!(locale, "ui-lessons") }</@>
            <p class="muted">{ t!(locale, "ui-lessons-intro") }</p>
            <ol>
                for lesson in list_lessons() {
                    <li key={lesson.id.unwrap_or_default()}>
                        <PageLink page={Page::Lessons} lesson_id={lesson.id}>
                            <b>{ lesson.title.get(locale).to_owned() }</b>
                            <span class="muted">{ lesson.summary.as_ref().map(|summary| summary.get(locale).to_owned()) }</span>
                        </PageLink>
                    </li>
                }
            </ol>
            if environment.has_full_controls() {
                <div class="row wrap">
                    <Button class="outline" action={Action::EditDraft(DraftEdit::SelectSlide(draft.selected_index))}>
                        { t!(locale, "editor-write") }
                    </Button>
                    <OpenFileButton label={t!(locale, "editor-open")} />
                </div>
            }
        </div>
    }
}
