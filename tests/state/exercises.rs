//! Reading lessons, and answering their exercises.

use crate::tab::Tab;
use ringscope::lessons::{Lesson, MarkTarget, fill_template};
use ringscope::scenario::{NodeId, Scale};
use ringscope::state::{Action, Answer, Edit, Gesture, SelectionChange};
use serde_json::{Value, json};

fn play_slides(tab: &mut Tab, slides: Value) {
    let lesson = Lesson::from_value(&json!({"title": "t", "slides": slides})).unwrap();
    tab.run(Action::PlayLesson { lesson: lesson.into(), slide_index: 0 });
}

fn create_join() -> Value {
    serde_json::to_value(ringscope::Scenario::opening()).unwrap()
}

fn get_text(tab: &Tab) -> String {
    fill_template(tab.state.lesson().unwrap().slide.text.get(Default::default()), tab.state.variables())
}

#[test]
fn a_question_hides_its_step_until_it_is_answered() {
    for mut tab in [Tab::new(), Tab::with_inline_millis(0)] {
        let question = json!({"scenario": create_join(), "text": "At {at:DB5}?", "choices": ["a", "b"], "answer": 1});
        play_slides(&mut tab, json!([question, {"text": "Again?", "choices": ["a", "b"], "answer": 0}]));
        assert_eq!((get_text(&tab).as_str(), tab.state.figure().unwrap().has_step()), ("At 65?", false));
        tab.run(Action::ShowSlide(1));
        assert!(tab.state.figure().unwrap().has_step(), "an inherited figure was seen already");
        tab.run(Action::ShowSlide(0));
        assert!(!tab.state.figure().unwrap().has_step(), "skipping reveals nothing");
        tab.run(Action::SubmitAnswer(Answer::Choice(0)));
        tab.run(Action::SubmitAnswer(Answer::Choice(1)));
        assert!(tab.state.figure().unwrap().has_step());
        assert_eq!(tab.answers, [(1, false)]);
    }
}

#[test]
fn a_marked_position_is_correct_exactly_within_the_moved_arc() {
    let mut tab = Tab::with_inline_millis(0);
    play_slides(&mut tab, json!([{"scenario": create_join(), "text": "", "mark": "arc"}]));
    for step in [100, 101, 130, 131, 0] {
        tab.run(Action::SubmitAnswer(Answer::MarkerStep(step)));
        tab.run(Action::RestartSlide);
    }
    let mut narrow_join = create_join();
    narrow_join["steps"][0]["add"]["at"] = json!([50.3]);
    play_slides(&mut tab, json!([{"scenario": narrow_join, "text": "", "mark": "arc"}]));
    tab.run(Action::SubmitAnswer(Answer::MarkerStep(101)));
    assert_eq!(tab.answers, [false, true, true, false, false, true].map(|is_correct| (1, is_correct)));
}

#[test]
fn every_seed_of_the_practice_lesson_is_checked_like_locate() {
    let (mut tab, mut layouts) = (Tab::new(), std::collections::BTreeSet::new());
    tab.run(Action::OpenLesson("practice"));
    for (seed, slide_index) in (1..=15).flat_map(|seed| (0..4).map(move |index| (seed, index))) {
        tab.run(Action::SetSeed(seed));
        tab.run(Action::ShowSlide(slide_index));
        tab.run(Action::Select(SelectionChange::HoverNode(Some(NodeId(1)))));
        let (lesson, figure) = (tab.state.lesson().unwrap().clone(), tab.state.figure().unwrap());
        assert!(lesson.is_question_open() && figure.detail.selection == Default::default());
        let answer = match (lesson.slide.mark, &lesson.scenario.view.key) {
            (Some(MarkTarget::Owner), Some(key)) => {
                let owner = ringscope::locate(&lesson.scenario, [&**key]).unwrap()[0].node.clone().unwrap();
                Answer::Node(figure.timeline().after.named(&owner).unwrap().id)
            }
            _ => {
                let last =
                    ringscope::compare(&lesson.scenario).unwrap().schemes[0].arcs.as_ref().unwrap()[0].last.clone();
                Answer::MarkerStep(2 * Scale::Hundred.value_from_position(last.parse().unwrap()) as u32)
            }
        };
        tab.run(Action::SubmitAnswer(answer));
        assert_eq!(std::mem::take(&mut tab.answers), [(slide_index + 1, true)], "seed {seed}");
        layouts.insert(lesson.scenario.to_json());
    }
    assert_eq!(layouts.len(), 60);
    let expected = tab.state.lesson().unwrap().scenario.clone();
    tab.reload();
    assert_eq!(tab.state.lesson().unwrap().scenario, expected);
}

#[test]
fn a_goal_is_met_only_with_the_allowed_controls() {
    for mut tab in [Tab::new(), Tab::with_inline_millis(0)] {
        tab.run(Action::OpenLesson("practice"));
        tab.run(Action::ShowSlide(5));
        tab.run(Action::Edit(Edit::vnodes(160)));
        assert!(!tab.state.lesson().unwrap().is_edited);
        tab.run(Action::Edit(Edit::AddNodeAt { turn: 0.1 }));
        tab.run(Action::Edit(Edit::AddNodeAt { turn: 0.62 }));
        let checks = tab.state.check_goal();
        assert_eq!((checks[0].is_met, checks[1].text.as_str()), (true, "32% of keys move. The limit is 25%."));
        tab.run(Action::RestartSlide);
        tab.run(Action::Edit(Edit::AddNodeAt { turn: 0.62 }));
        assert_eq!(tab.answers, [(6, true)]);

        tab.run(Action::ShowSlide(6));
        assert!(tab.state.check_goal()[0].text.starts_with("If cache-") && !tab.state.check_goal()[0].is_met);
        tab.run(Action::GestureEdit(Gesture::Slider, Edit::vnodes(160)));
        assert_eq!(tab.answers.len(), 1, "a goal is evaluated when the gesture ends");
        tab.run(Action::EndGesture);
        assert_eq!(tab.answers, [(6, true), (7, true)]);
        assert_eq!(tab.scenario(), ringscope::Scenario::opening());
    }
}

#[test]
fn an_authors_lesson_survives_a_reload_on_its_slide() {
    let mut tab = Tab::new();
    play_slides(&mut tab, json!([{"scenario": create_join(), "text": "a"}, {"text": "{moved} {unknown} {total:99}"}]));
    tab.run(Action::ShowSlide(1));
    tab.reload();
    assert_eq!(get_text(&tab), "15% {unknown} 15%");
}
