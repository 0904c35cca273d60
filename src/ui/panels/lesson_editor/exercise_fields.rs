use crate::i18n::number::format_decimal;
use crate::lessons::{Control, Exercise, Goal, MarkTarget, Slide};
use crate::scenario::{LocalizedText, Number};
use crate::state::parse::{check_range, parse_optional, parse_percent};
use crate::state::{Action, DraftEdit};
use crate::t;
use crate::ui::components::{Button, Checkbox, Select, TemplateField, TextField};
use crate::ui::store::{Store, use_locale, use_store};
use strum::VariantArray;
use yew::prelude::*;

const EXERCISES: [Option<Exercise>; 5] = [
    None,
    Some(Exercise::Question),
    Some(Exercise::Mark(MarkTarget::Arc)),
    Some(Exercise::Mark(MarkTarget::Owner)),
    Some(Exercise::Goal),
];
const DEFAULT_MAX_SHARE: f64 = 0.3;

fn create_update(slide: &Slide, update: impl FnOnce(&mut Slide)) -> Action {
    let mut slide = slide.clone();
    update(&mut slide);
    Action::EditDraft(DraftEdit::UpdateSlide(Box::new(slide)))
}

fn create_callback<T>(store: &Store, slide: &Slide, update: impl Fn(&mut Slide, T) + 'static) -> Callback<T> {
    let slide = slide.clone();
    store.callback(move |value| create_update(&slide, |slide| update(slide, value)))
}

pub fn create_typing_callback(
    store: &Store,
    slide: &Slide,
    update: impl Fn(&mut Slide, LocalizedText) + 'static,
) -> Callback<LocalizedText> {
    let slide = slide.clone();
    store.callback(move |text| {
        let mut slide = slide.clone();
        update(&mut slide, text);
        Action::EditDraft(DraftEdit::TypeInSlide(Box::new(slide)))
    })
}

fn set_exercise(slide: &mut Slide, exercise: Option<Exercise>) {
    let Slide { scenario, shuffle, text, table, feedback, .. } = std::mem::take(slide);
    // A question has one fixed answer.
    let shuffle = shuffle && exercise != Some(Exercise::Question);
    *slide = Slide { scenario, shuffle, text, table, feedback: exercise.and(feedback), ..Slide::default() };
    match exercise {
        Some(Exercise::Question) => (slide.choices, slide.answer) = (vec![LocalizedText::default(); 2], Some(0)),
        Some(Exercise::Mark(target)) => slide.mark = Some(target),
        Some(Exercise::Goal) => {
            slide.goal = Some(Goal { max_share: Some(Number(DEFAULT_MAX_SHARE)), ..Goal::default() })
        }
        None => {}
    }
}

#[derive(PartialEq, Properties)]
pub struct ExerciseFieldsProps {
    pub slide: Slide,
    pub suggestions: Vec<(String, String)>,
}

#[component]
pub fn ExerciseFields(ExerciseFieldsProps { slide, suggestions }: &ExerciseFieldsProps) -> Html {
    let (store, locale, exercise) = (use_store(), use_locale(), slide.exercise());
    let options = EXERCISES.map(|exercise| match exercise {
        None => t!(locale, "editor-no-exercise"),
        Some(Exercise::Question) => t!(locale, "editor-question"),
        Some(Exercise::Mark(MarkTarget::Arc)) => t!(locale, "editor-mark-arc"),
        Some(Exercise::Mark(MarkTarget::Owner)) => t!(locale, "editor-mark-owner"),
        Some(Exercise::Goal) => t!(locale, "editor-goal"),
    });
    html! {
        <>
            <Select
                label={t!(locale, "editor-exercise")}
                options={options.to_vec()}
                selected_index={EXERCISES.iter().position(|other| *other == exercise).unwrap_or(0)}
                onchange={create_callback(&store, slide, |slide, index: usize| set_exercise(slide, EXERCISES[index]))}
            />
            if exercise == Some(Exercise::Question) {
                <ChoiceFields slide={slide.clone()} />
            }
            if slide.shuffle || exercise.is_some_and(|exercise| exercise != Exercise::Question) {
                <Checkbox label={t!(locale, "editor-shuffle")} checked={slide.shuffle} onchange={create_callback(&store, slide, |slide, is_on| slide.shuffle = is_on)} />
            }
            if exercise == Some(Exercise::Goal) {
                <GoalFields slide={slide.clone()} />
            }
            if exercise.is_some() {
                <TemplateField
                    label={t!(locale, "editor-feedback")}
                    rows=2
                    text={slide.feedback.clone().unwrap_or_default()}
                    suggestions={suggestions.clone()}
                    oninput={create_typing_callback(&store, slide, |slide, text| slide.feedback = Some(text))}
                />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SlideProps {
    slide: Slide,
}

#[component]
fn ChoiceFields(SlideProps { slide }: &SlideProps) -> Html {
    let (store, locale) = (use_store(), use_locale());
    let labels: Vec<_> = (1..=slide.choices.len()).map(|number| t!(locale, "editor-choice", number = number)).collect();
    let last_index = slide.choices.len() as u32 - 1;
    let remove_last = create_update(slide, |slide| {
        slide.choices.pop();
    });
    html! {
        <>
            for (index, choice) in slide.choices.iter().enumerate() {
                <TemplateField
                    key={index}
                    label={labels[index].clone()}
                    text={choice.clone()}
                    oninput={create_typing_callback(&store, slide, move |slide, text| slide.choices[index] = text)}
                />
            }
            <div class="fields">
                <Select
                    label={t!(locale, "editor-answer")}
                    options={labels}
                    selected_index={slide.answer.unwrap_or(0) as usize}
                    onchange={create_callback(&store, slide, |slide, index: usize| slide.answer = Some(index as u32))}
                />
                <Button class="outline" action={create_update(slide, |slide| slide.choices.push(LocalizedText::default()))}>
                    { t!(locale, "editor-add-choice") }
                </Button>
                <Button class="outline" disabled={last_index < 2 || slide.answer == Some(last_index)} action={remove_last}>
                    { t!(locale, "editor-remove-choice") }
                </Button>
            </div>
            <Checkbox
                label={t!(locale, "editor-predict")}
                checked={slide.predict != Some(false)}
                onchange={create_callback(&store, slide, |slide, is_on: bool| slide.predict = (!is_on).then_some(false))}
            />
        </>
    }
}

#[component]
fn GoalFields(SlideProps { slide }: &SlideProps) -> Html {
    let (store, locale, goal) = (use_store(), use_locale(), slide.goal.clone().unwrap_or_default());
    let create_percent_field = |label: String,
                                share: Option<Number>,
                                get_field: fn(&mut Goal) -> &mut Option<Number>| {
        let slide = slide.clone();
        let onsubmit = store.text_callback(move |text| {
            let percent = parse_optional(text, |text| check_range(parse_percent(text)?, 0.0..=100.0))?;
            let share = percent.map(|percent| Number(percent / 100.0));
            Ok(create_update(&slide, |slide| *get_field(slide.goal.get_or_insert_default()) = share))
        });
        html!(<TextField {label} numeric=true value={share.map(|share| format_decimal(share.0 * 100.0, 4)).unwrap_or_default()} {onsubmit} />)
    };
    let get_control_name = |control| match control {
        Control::Drag => t!(locale, "editor-allow-drag"),
        Control::Add => t!(locale, "editor-allow-add"),
        Control::Remove => t!(locale, "editor-allow-remove"),
        Control::Vnodes => t!(locale, "editor-allow-vnodes"),
    };
    let toggle = |control: Control| {
        create_callback(&store, slide, move |slide, is_allowed: bool| {
            let allows = |other: &Control| if *other == control { is_allowed } else { slide.allows(*other) };
            slide.allow = Some(Control::VARIANTS.iter().copied().filter(allows).collect());
        })
    };
    html! {
        <>
            <div class="fields">
                { create_percent_field(t!(locale, "editor-max-share"), goal.max_share, |goal| &mut goal.max_share) }
                { create_percent_field(t!(locale, "editor-max-moved"), goal.max_moved, |goal| &mut goal.max_moved) }
                <Checkbox
                    label={t!(locale, "editor-survives-failure")}
                    checked={goal.survives_failure}
                    onchange={create_callback(&store, slide, |slide, is_on| slide.goal.get_or_insert_default().survives_failure = is_on)}
                />
            </div>
            <div class="row wrap" role="group" aria-label={t!(locale, "editor-allow")}>
                <span class="muted">{ t!(locale, "editor-allow") }</span>
                for &control in Control::VARIANTS {
                    <Checkbox label={get_control_name(control)} checked={slide.allows(control)} onchange={toggle(control)} />
                }
            </div>
        </>
    }
}
