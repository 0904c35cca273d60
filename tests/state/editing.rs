use crate::common::create_names;
use crate::tab::Tab;
use ringscope::placement::schemes;
use ringscope::scenario::{FigurePanel, NodeId, RingLayout};
use ringscope::state::{Action, BalanceQuestion, Edit, Page, Recovery, SelectionChange};
use serde_json::json;

#[test]
fn no_edit_is_dropped_while_the_worker_is_busy() {
    let mut tab = Tab::with_inline_millis(0);
    (0..150).for_each(|_| tab.dispatch(Action::Edit(Edit::AddNextNode)));
    assert_eq!(tab.pending_jobs.len(), 1);
    tab.finish_jobs();
    assert_eq!(tab.state.figure().unwrap().timeline().after.members.len(), 155);
}

#[test]
fn dropping_earlier_steps_keeps_every_owner_under_every_scheme() {
    let keys = create_names("user:", 1000);
    for scheme in schemes::ALL {
        let mut tab = Tab::new();
        tab.open(&json!({"nodes": create_names("DB", 3), "schemes": [scheme.info.kind], "steps": [{"add": "DB4"}]}));
        let locate = |tab: &Tab| ringscope::locate(&tab.scenario(), keys.iter().map(String::as_str)).unwrap();
        let expected = locate(&tab);
        tab.run(Action::Edit(Edit::DropEarlierSteps));
        assert!(tab.scenario().steps.is_empty() && locate(&tab) == expected, "{}", scheme.info.kind);
    }
}

#[test]
fn selecting_a_node_finds_its_ranges_when_the_ring_is_second() {
    let mut tab = Tab::new();
    tab.open(&json!({"nodes": create_names("DB", 4), "vnodes": 160, "schemes": ["modulo", "ring"]}));
    tab.run(Action::Select(SelectionChange::HoverNode(Some(NodeId(2)))));
    let detail = &tab.state.figure().unwrap().detail.schemes[1];
    assert!(detail.subject_ranges.len() > 100 && detail.handle.as_ref().unwrap().owner == NodeId(2));
}

#[test]
fn an_edit_that_breaks_a_later_step_names_it_and_offers_to_drop_it() {
    let mut tab = Tab::new();
    tab.open(&json!({"nodes": ["a", "b"], "steps": [{"add": "c"}, {"fail": "a"}], "view": {"to": 0}}));
    tab.run(Action::Edit(Edit::remove_node("a".into())));
    let alert = tab.state.alert.clone().unwrap();
    assert_eq!((alert.step_number, tab.scenario().steps.len()), (Some(2), 2));
    tab.run(Action::Recover(alert.recovery.unwrap()));
    assert_eq!(serde_json::to_value(tab.scenario().steps).unwrap(), json!([{"remove": "a"}]));
}

#[test]
fn an_error_about_another_node_offers_to_edit_it() {
    let mut tab = Tab::new();
    tab.open(&json!({"nodes": create_names("DB", 3), "schemes": ["citus"], "steps": [{"fail": "DB2"}]}));
    tab.add_node();
    assert_eq!(tab.state.alert.unwrap().recovery, Some(Recovery::EditNode(NodeId(2))));
}

#[test]
fn a_missing_scheme_option_is_offered_as_a_recovery() {
    let mut tab = Tab::new();
    tab.open(&json!({"nodes": create_names("DB", 3), "schemes": ["redis-cluster"]}));
    tab.run(Action::Edit(Edit::AddNodes { count: 2 }));
    let recovery = tab.state.alert.clone().unwrap().recovery.unwrap();
    tab.run(Action::Recover(recovery));
    assert_eq!((tab.scenario().steps.len(), &tab.scenario().schemes[0].options["order"]), (1, &json!("listed")));
}

#[test]
fn the_magnifier_opens_on_tiny_arcs_and_steps_through_them() {
    let mut tab = Tab::new();
    assert_eq!(tab.state.selection().window, None);
    tab.open(&json!({"nodes": create_names("table_", 128), "vnodes": 160, "steps": [{"add": "new"}]}));
    let get_title = |tab: &Tab| tab.state.figure().unwrap().format_magnifier_title();
    let first = get_title(&tab);
    assert!(first.starts_with("table_") && first.contains("→ new (arc"), "{first}");
    tab.run(Action::Select(SelectionChange::NextMovedArc));
    assert!(get_title(&tab) != first && get_title(&tab).contains("→ new"));
    tab.run(Action::Select(SelectionChange::PreviousMovedArc));
    assert_eq!(get_title(&tab), first);
    tab.add_node();
    assert!(get_title(&tab).contains("→ table_129"), "{}", get_title(&tab));

    tab.run(Action::Select(SelectionChange::Key("user:7".into())));
    let position = tab.state.validated().unwrap().hash_key(0, "user:7").unwrap();
    assert!(tab.state.selection().window.unwrap().fraction_from_turn(position as f64 / 2_f64.powi(32)) < 1.0);
}

#[test]
fn the_whole_change_stays_on_view_after_another_edit() {
    let mut tab = Tab::new();
    tab.add_node();
    tab.run(Action::CompareStates { from: 0, to: 2 });
    tab.add_node();
    assert_eq!(tab.scenario().compared_states(), (0, 3));
}

#[test]
fn the_balance_question_survives_a_reload_and_counts_weights() {
    let mut tab = Tab::new();
    let nodes: Vec<_> = create_names("DB", 4).into_iter().map(|name| json!({"name": name, "weight": 10})).collect();
    tab.open(&json!({"nodes": nodes, "vnodes": 1}));
    tab.run(Action::Navigate(Page::Balance));
    let weighted = tab.state.balance.get_min_vnodes().unwrap().unwrap();
    let question = BalanceQuestion { node_count: Some(4), margin_percent: 10.0 };
    tab.run(Action::SetBalanceQuestion(question));
    tab.reload();
    assert_eq!(tab.state.balance.question, question);
    assert!(tab.state.balance.get_min_vnodes().unwrap().unwrap().abs_diff(weighted * 10) <= 20);
}

#[test]
fn what_a_page_derives_for_display_never_enters_the_document() {
    let redis = json!({"nodes": create_names("DB", 3), "schemes": ["redis-cluster"]});
    let [expected, on_traffic_page] = [Page::Playground, Page::Traffic].map(|page| {
        let mut tab = Tab::new();
        tab.open(&redis);
        tab.run(Action::Navigate(page));
        tab.run(Action::Edit(Edit::AddNodes { count: 2 }));
        tab.run(Action::Recover(tab.state.alert.clone().unwrap().recovery.unwrap()));
        tab.scenario()
    });
    assert_eq!(on_traffic_page, expected);

    let mut tab = Tab::new();
    tab.open(&json!({"nodes": ["a", "b"], "view": {"panels": ["traffic"]}}));
    tab.run(Action::Navigate(Page::Plan));
    tab.run(Action::Edit(Edit::Layout(RingLayout::Lanes)));
    tab.run(Action::Edit(Edit::TogglePanel { panel: FigurePanel::Table, is_shown: true }));
    assert_eq!(serde_json::to_value(tab.scenario().view.panels).unwrap(), json!(["table", "traffic"]));
}
