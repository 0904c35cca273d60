//! An exercise's controls and feedback.

use super::rich_text::RichText;
use crate::figure::Figure;
use crate::lessons::{Control, Exercise, MarkTarget};
use crate::state::{Action, Answer, Attempt, MARKER_STEP_COUNT};
use crate::t;
use crate::ui::components::{AddNodeButton, Button, NodeList, NodeName, VnodesControl};
use crate::ui::store::{use_app_state, use_locale, use_store};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[component]
pub fn ExerciseControls() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let (Some(lesson), Some(figure)) = (state.lesson(), state.figure()) else { return Html::default() };
    let create_choice = |index: usize, answer: Answer, content: Html| html!(<Button key={index} class="outline" single_click=true action={Action::SubmitAnswer(answer)}>{ content }</Button>);
    let move_marker = store.callback(|event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::MoveMarker { turn: step / f64::from(MARKER_STEP_COUNT) }
    });
    let answers = match lesson.pending_exercise() {
        Some(Exercise::Question) => (lesson.slide.choices.iter().enumerate())
            .map(|(index, text)| create_choice(index, Answer::Choice(index), html!(<RichText text={text.clone()} />)))
            .collect(),
        Some(Exercise::Mark(MarkTarget::Owner)) => (figure.timeline().after.live().enumerate())
            .map(|(index, member)| {
                create_choice(
                    index,
                    Answer::Node(member.id),
                    html!(<NodeName id={member.id} name={member.node.name.clone()} />),
                )
            })
            .collect(),
        Some(Exercise::Mark(MarkTarget::Arc)) => html! {
            <>
                <span class="muted">{ t!(locale, "ui-marker-help") }</span>
                <input
                    type="range"
                    max={(MARKER_STEP_COUNT - 1).to_string()}
                    value={lesson.marker_step.to_string()}
                    aria-label={t!(locale, "ui-marker")}
                    aria-valuetext={figure.marker.as_ref().map(|marker| marker.label.clone())}
                    oninput={move_marker}
                />
                <Button class="primary" single_click=true action={Action::SubmitAnswer(Answer::MarkerStep(lesson.marker_step))}>
                    { t!(locale, "ui-check-answer") }
                </Button>
            </>
        },
        Some(Exercise::Goal) | None => Html::default(),
    };
    html! {
        <div class="row wrap choices">
            { answers }
            if lesson.is_edited || lesson.attempt().is_some_and(|attempt| attempt.is_correct == Some(false)) {
                <Button class="link" single_click=true action={Action::RestartSlide}>{ t!(locale, "ui-restart-slide") }</Button>
            }
            if lesson.slide.shuffle {
                <Button class="link" single_click=true action={Action::SetSeed(lesson.seed.wrapping_add(1))}>{ t!(locale, "ui-another-problem") }</Button>
            }
        </div>
    }
}

/// The editing controls that the slide allows.
#[component]
pub fn SlideControls() -> Html {
    let state = use_app_state();
    let (Some(lesson), Some(validated)) = (state.lesson(), state.validated()) else { return Html::default() };
    let [can_add, can_remove, can_set_vnodes] =
        [Control::Add, Control::Remove, Control::Vnodes].map(|control| lesson.slide.allows(control));
    html! {
        if can_add || can_remove || can_set_vnodes {
            <div class="control-bar slide-controls">
                if can_add {
                    <AddNodeButton />
                }
                if can_set_vnodes && validated.uses_scenario_vnodes() {
                    <VnodesControl vnodes={validated.timeline.after.settings.vnodes} />
                }
                if let Some(figure) = state.figure().filter(|_| can_remove) {
                    <NodeList {figure} />
                }
            </div>
        }
    }
}

/// States the correct answer to a `mark` exercise from its figure.
fn describe_solution(figure: &Figure, target: MarkTarget) -> Option<String> {
    let (locale, scheme_index) = (figure.locale, figure.detail.selection.scheme);
    let scheme = &figure.analysis.schemes[scheme_index];
    Some(match (target, scheme.arcs.as_deref()?) {
        (MarkTarget::Owner, _) => {
            let trace = figure.detail.schemes.get(scheme_index)?.trace.as_ref()?.as_ref().ok()?;
            t!(locale, "ui-solution-owner", node = figure.format_node(trace.owners.after))
        }
        (MarkTarget::Arc, [arc]) => {
            let range = scheme.ruler.format_arc(arc.first, arc.last, scheme.overview.as_ref()?.anticlockwise);
            t!(locale, "ui-solution-arc", arc = range)
        }
        (MarkTarget::Arc, arcs) => t!(locale, "ui-solution-arcs", count = arcs.len()),
    })
}

#[component]
pub fn Feedback() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let Some(lesson) = state.lesson() else { return Html::default() };
    let slide = &lesson.slide;
    let feedback = slide.feedback.clone().map(|text| html!(<RichText {text} />));
    match (slide.exercise(), lesson.attempt()) {
        (Some(Exercise::Goal), _) => html! {
            <>
                <ul class="goal-checks">
                    for check in state.check_goal() {
                        <li class={check.is_met.then_some("met")}>
                            <span class="visually-hidden">{ if check.is_met { t!(locale, "ui-condition-met") } else { t!(locale, "ui-condition-unmet") } }</span>
                            { check.text }
                        </li>
                    }
                </ul>
                if state.is_goal_met() && lesson.attempt().is_some() {
                    <p class="feedback"><b>{ t!(locale, "ui-goal-met") }</b>{ feedback }</p>
                }
            </>
        },
        (Some(exercise), Some(Attempt { is_correct: Some(is_correct), .. })) => {
            let solution = match exercise {
                Exercise::Mark(target) => state.figure().and_then(|figure| describe_solution(&figure, target)).map(Html::from),
                _ => slide.answer.filter(|_| !is_correct).map(|index| {
                    html!(<>{ t!(locale, "ui-solution-choice") }<b><RichText text={slide.choices[index as usize].clone()} /></b></>)
                }),
            };
            html! {
                <p class="feedback">
                    <b>{ if is_correct { t!(locale, "ui-answer-correct") } else { t!(locale, "ui-answer-incorrect") } }</b>
                    if let Some(solution) = solution {
                        <span class="solution">{ solution }</span>
                    }
                    { feedback }
                </p>
            }
        }
        _ => Html::default(),
    }
}
