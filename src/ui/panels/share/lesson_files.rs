//! Saves a lesson as JSON, or as one HTML file that contains the app.

use crate::Result;
use crate::i18n::Locale;
use crate::i18n::markup::escape_xml;
use crate::lessons::Lesson;
use crate::scenario::format_json_file;
use crate::state::share::SharedFigure;
use crate::state::{Action, DraftEdit, Route};
use crate::t;
use crate::ui::components::{AsyncButton, Button, Task};
use crate::ui::platform::assets::fetch_runtime_files;
use crate::ui::platform::files::{create_blob, save_blob};
use crate::ui::store::{use_locale, use_store};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::rc::Rc;
use yew::prelude::*;

async fn save_lesson_page(lesson: &Lesson, locale: Locale) -> Result<()> {
    let files = fetch_runtime_files().await?;
    let files: Vec<_> = files.iter().map(|(name, bytes)| (name, STANDARD.encode(bytes))).collect();
    let page = format!(
        r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<main style="max-width: 1100px; margin: 16px auto">{element}</main>
<script type="application/json" id="ringscope-files">{files}</script>
<script type="module">{script}</script>
"#,
        lang = locale.tag(),
        title = escape_xml(lesson.title.get(locale)),
        element = SharedFigure::from_lesson(lesson, Route::default()).format_element(None, ""),
        files = serde_json::to_string(&files).unwrap_or_default(),
        script = include_str!("../../../../static/lesson-page.js"),
    );
    save_blob("lesson.html", &create_blob(page.as_bytes(), "text/html"));
    Ok(())
}

#[derive(PartialEq, Properties)]
pub struct LessonFilesProps {
    pub lesson: Rc<Lesson>,
}

#[component]
pub fn LessonFiles(LessonFilesProps { lesson }: &LessonFilesProps) -> Html {
    let (store, locale) = (use_store(), use_locale());
    let save_json = {
        let lesson = lesson.clone();
        Callback::from(move |_| {
            save_blob("lesson.json", &create_blob(format_json_file(&lesson).as_bytes(), "application/json"));
            if store.state().lesson_draft.lesson == lesson {
                store.dispatch(Action::EditDraft(DraftEdit::MarkSaved));
            }
        })
    };
    let lesson = lesson.clone();
    let create_task = move |()| -> Task {
        let lesson = lesson.clone();
        Box::pin(async move { save_lesson_page(&lesson, locale).await })
    };
    html! {
        <>
            <Button class="outline" onclick={save_json}>{ t!(locale, "editor-save") }</Button>
            <AsyncButton {create_task}>{ t!(locale, "editor-save-page") }</AsyncButton>
        </>
    }
}
