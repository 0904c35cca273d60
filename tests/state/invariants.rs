//! Seeded random actions, with jobs that finish, fail and are cancelled in any order. After each, the seven rules of
//! docs/architecture.md are checked.

use crate::tab::Tab;
use fastrand::Rng;
use ringscope::analysis::migration::{FileType, Listing};
use ringscope::jobs::Request;
use ringscope::scenario::NodeId;
use ringscope::state::{Action, Document, Edit, Gesture, JobKind, Page, Panel, PasteTarget, SelectionChange};
use ringscope::{Report, Scenario};

fn is_idle(tab: &Tab) -> bool {
    tab.state.get_progress(JobKind::Analysis).is_none()
}

fn without_view(document: &Document) -> Scenario {
    (*document.scenario).clone().at_step(0).with_annotations(Default::default())
}

fn edit(tab: &mut Tab, random: &mut Rng) {
    let (before, was_editable) = (tab.scenario(), tab.state.page() != Page::Lessons && tab.state.validated().is_some());
    match random.usize(..10) {
        0..3 => {
            tab.dispatch(Action::Edit(Edit::AddNextNode));
            let is_applied = tab.scenario().steps.len() == before.steps.len() + 1;
            assert!(is_applied || !was_editable || tab.state.alert.is_some(), "rule 7");
        }
        3 => tab.dispatch(Action::Edit(Edit::remove_node(format!("DB{}", random.u8(1..8)).into()))),
        4 => tab.dispatch(Action::Edit(Edit::vnodes(random.choice([0, 4, 20_000]).unwrap()))),
        5 => tab.dispatch(Action::GestureEdit(Gesture::Slider, Edit::vnodes(random.u32(..9)))),
        6 => tab.dispatch(Action::Edit(Edit::ToggleScheme {
            kind: random.choice(["citus", "jump"]).unwrap(),
            is_enabled: random.bool(),
        })),
        7 => tab.dispatch(
            random.choice([Action::Reset, Action::OpenPreset(1), Action::Edit(Edit::DropEarlierSteps)]).unwrap(),
        ),
        8 => {
            tab.dispatch(Action::ApplyConfiguration(random.choice([PasteTarget::Before, PasteTarget::After]).unwrap()))
        }
        _ => tab.dispatch(Action::SetConfigurationText(format!("secret-a\nsecret-{}", random.u8(..)))),
    }
    assert!(tab.state.alert.is_none() || tab.scenario() == before, "rule 2");
}

fn change_view(tab: &mut Tab, random: &mut Rng) {
    let get_history = |tab: &Tab| (without_view(tab.state.document()), tab.state.can_undo(), tab.state.can_redo());
    let expected = get_history(tab);
    let actions = [
        Action::Navigate(random.choice([Page::Playground, Page::Playground, Page::Plan, Page::Lessons]).unwrap()),
        Action::Navigate(Page::Playground),
        Action::OpenLesson("grow"),
        Action::TogglePanel(random.choice([Panel::Compare, Panel::Share]).unwrap()),
        Action::ShowState(random.usize(..4)),
        Action::Select(
            random
                .choice([
                    SelectionChange::ToggleMagnifier,
                    SelectionChange::HoverNode(Some(NodeId(1))),
                    SelectionChange::ToggleNode(Some(NodeId(2))),
                    SelectionChange::ZoomMagnifier(0.5),
                ])
                .unwrap(),
        ),
        Action::EndGesture,
    ];
    tab.dispatch(random.choice(actions).unwrap());
    assert_eq!(get_history(tab), expected, "rule 3");
}

fn traverse_history(tab: &mut Tab, random: &mut Rng) {
    let (document, can_undo) = (tab.state.document().clone(), tab.state.can_undo());
    match random.usize(..5) {
        0 => tab.go(-1),
        1 => tab.go(1),
        2 => tab.dispatch(Action::Redo),
        _ => {
            tab.dispatch(Action::Undo);
            if can_undo && random.bool() {
                tab.dispatch(Action::Redo);
                assert_eq!(*tab.state.document(), document, "rule 4");
            }
        }
    }
}

fn advance_jobs(tab: &mut Tab, random: &mut Rng) {
    let last_good = tab.state.last_good_document().cloned().filter(|_| !is_idle(tab));
    match random.usize(..12) {
        0 => {
            tab.dispatch(Action::Cancel(random.choice([JobKind::KeyImport, JobKind::Export, JobKind::Detail]).unwrap()))
        }
        1 => {
            if random.bool() {
                tab.kill_worker()
            } else {
                tab.dispatch(Action::Cancel(JobKind::Analysis))
            }
            assert!(last_good.is_none_or(|document| document == *tab.state.document()), "rule 2");
        }
        2 => tab.pick_key_file(&format!("secret{}-", tab.worker.files.len()), 40),
        3 if tab.state.can_export() => {
            tab.dispatch(Action::Export { scheme_index: 0, listing: Listing::Keys, file_type: FileType::Csv });
            let request = &tab.pending_jobs.last().unwrap().1;
            let result = tab.state.result.as_ref().unwrap();
            let csv = String::from_utf8(tab.worker.run(request).1).unwrap();
            let prefix = result.input.key_file.as_ref().map_or("user:", |file| file.name.trim_end_matches(".txt"));
            assert!(
                matches!(**request, Request::Export { .. }) && csv.lines().skip(1).all(|row| row.starts_with(prefix)),
                "rule 1"
            );
            assert_eq!(csv.lines().count() as u32 - 1, result.analysis.schemes[0].moved_keys, "rule 1");
        }
        _ if !tab.pending_jobs.is_empty() => tab.finish_job(random.usize(..tab.pending_jobs.len())),
        _ => {}
    }
}

fn check_invariants(tab: &Tab) {
    assert!(!tab.has_published("secret"), "rule 6");
    let Some(result) = &tab.state.result else { return };
    match result.input.key_file {
        Some(_) => assert_eq!(result.analysis.key_count, 40, "rule 1"),
        None => assert_eq!(
            Ok(Report::new(&result.validated, &result.analysis)),
            ringscope::compare(&result.input.scenario),
            "rule 1"
        ),
    }
    if is_idle(tab) && !tab.state.is_in_lesson() {
        let document = tab.state.document();
        assert_eq!(
            ((*result.input.scenario).clone().at_step(0), &result.input.key_file),
            (without_view(document), &document.key_file),
            "rule 1"
        );
        if !tab.state.is_in_gesture() && !document.scenario.private {
            assert_eq!(tab.get_url_scenario().unwrap_or_else(Scenario::opening), tab.scenario(), "rule 5");
        }
    }
}

#[test]
fn random_actions_keep_the_state_invariants() {
    for seed in 0..60 {
        println!("seed {seed}");
        let mut random = Rng::with_seed(seed);
        let mut tab = Tab::with_inline_millis(if seed % 3 == 0 { u64::MAX } else { 0 });
        for _ in 0..150 {
            random.choice([edit, change_view, traverse_history, advance_jobs, advance_jobs, advance_jobs]).unwrap()(
                &mut tab,
                &mut random,
            );
            check_invariants(&tab);
            tab.published.clear();
        }
    }
}
