use crate::tab::Tab;
use ringscope::Scenario;
use ringscope::scenario::{NodeId, Number};
use ringscope::state::{Action, Edit, Gesture, Page};

#[test]
fn view_changes_keep_redo_and_the_view() {
    let mut tab = Tab::new();
    tab.add_node();
    tab.add_node();
    tab.run(Action::Undo);
    let expected = tab.scenario();
    tab.run(Action::Navigate(Page::Plan));
    tab.run(Action::Navigate(Page::Playground));
    assert_eq!(tab.scenario(), expected);
    tab.run(Action::ShowState(0));
    tab.run(Action::Redo);
    assert_eq!(tab.scenario().steps.len(), 3);
}

#[test]
fn back_and_undo_share_one_history() {
    let mut tab = Tab::new();
    tab.add_node();
    tab.add_node();
    tab.go(-1);
    tab.run(Action::Undo);
    assert_eq!((tab.scenario(), tab.entry_index), (Scenario::opening(), 0));
    tab.go(1);
    tab.run(Action::Redo);
    assert_eq!((tab.scenario().steps.len(), tab.entries.len()), (3, 3));
}

#[test]
fn back_returns_to_each_pasted_figure() {
    let mut tab = Tab::new();
    tab.paste("a1\na2");
    tab.run(Action::OpenPreset(1));
    tab.paste("b1\nb2");
    tab.go(-1);
    tab.go(-1);
    assert_eq!(&*tab.scenario().nodes[0].name, "a1");
    tab.go(2);
    assert_eq!(&*tab.scenario().nodes[0].name, "b1");
}

#[test]
fn reset_returns_to_the_documents_origin() {
    let mut tab = Tab::new();
    let assert_resets = |tab: &mut Tab, reloads: bool| {
        let expected = tab.scenario();
        tab.add_node();
        if reloads {
            tab.reload();
        }
        assert_ne!(tab.scenario(), expected);
        tab.run(Action::Reset);
        assert_eq!(tab.scenario(), expected);
    };
    assert_resets(&mut tab, true);
    tab.run(Action::OpenLesson("skew"));
    tab.run(Action::OpenSlideInPlayground);
    assert_resets(&mut tab, true);
    tab.paste("a1\na2");
    assert_resets(&mut tab, false);
}

#[test]
fn a_held_arrow_key_makes_one_entry_and_passes_other_nodes() {
    let mut tab = Tab::new();
    for _ in 0..50 {
        let edit = Edit::NudgePoint { node: NodeId(5), index: 0, hashed_position: 0, turns: 0.01 };
        tab.run(Action::GestureEdit(Gesture::Drag(NodeId(5)), edit));
    }
    tab.run(Action::EndGesture);
    assert_eq!(tab.state.validated().unwrap().timeline.node_after(NodeId(5)).unwrap().at, [Number(15.0)]);
    assert_eq!((tab.entries.len(), tab.get_url_scenario()), (2, Some(tab.scenario())));
    tab.run(Action::Undo);
    assert!(!tab.state.can_undo());
}
