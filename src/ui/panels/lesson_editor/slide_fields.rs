use super::exercise_fields::{ExerciseFields, create_typing_callback};
use crate::lessons::{Slide, suggest_placeholders};
use crate::state::{Action, DraftEdit};
use crate::t;
use crate::ui::components::{Button, TemplateField};
use crate::ui::store::{use_locale, use_store};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SlideFieldsProps {
    pub slide: Slide,
    pub index: usize,
    pub slide_count: usize,
}

#[component]
pub fn SlideFields(&SlideFieldsProps { ref slide, index, slide_count }: &SlideFieldsProps) -> Html {
    let (store, locale, scenario) = (use_store(), use_locale(), slide.scenario.clone().unwrap_or_default());
    let suggestions =
        use_memo((scenario.clone(), locale), |(scenario, locale)| suggest_placeholders(scenario, *locale));
    html! {
        <>
            <TemplateField
                label={t!(locale, "editor-text")}
                rows=3
                text={slide.text.clone()}
                suggestions={(*suggestions).clone()}
                oninput={create_typing_callback(&store, slide, |slide, text| slide.text = text)}
            />
            <ExerciseFields slide={slide.clone()} suggestions={(*suggestions).clone()} />
            <div class="row wrap">
                <Button class="outline" action={Action::ReplaceScenario(Box::new((*scenario).clone()))}>{ t!(locale, "editor-load-figure") }</Button>
                <Button class="outline" action={Action::EditDraft(DraftEdit::ReplaceFigure)}>{ t!(locale, "editor-replace-figure") }</Button>
            </div>
            <div class="row wrap">
                <Button class="outline" disabled={index == 0} action={Action::EditDraft(DraftEdit::MoveSlide { to: index.saturating_sub(1) })}>
                    { t!(locale, "editor-move-earlier") }
                </Button>
                <Button class="outline" disabled={index + 1 == slide_count} action={Action::EditDraft(DraftEdit::MoveSlide { to: index + 1 })}>
                    { t!(locale, "editor-move-later") }
                </Button>
                if !slide.table.is_empty() {
                    <Button class="outline" action={Action::EditDraft(DraftEdit::UpdateSlide(Box::new(Slide { table: Vec::new(), ..slide.clone() })))}>
                        { t!(locale, "editor-remove-table") }
                    </Button>
                }
                <Button class="outline" single_click=true action={Action::EditDraft(DraftEdit::RemoveSlide)}>{ t!(locale, "editor-remove-slide") }</Button>
            </div>
        </>
    }
}
