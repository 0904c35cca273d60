//! The Traffic page.

use crate::tab::Tab;
use ringscope::scenario::Simulation;
use ringscope::state::{Action, Edit, JobKind, Page};
use ringscope::{ErrorKind, Scenario, TrafficReport};

#[test]
fn the_page_shows_what_simulate_gives_for_the_shared_scenario() {
    let mut tab = Tab::new();
    tab.run(Action::Navigate(Page::Traffic));
    tab.add_node();
    assert!(tab.scenario().needs_sample_workload() && tab.scenario().view == Default::default());
    let shared = Scenario::from_json(&tab.state.to_shared_figure().unwrap().attributes[0].1).unwrap();
    let figure = tab.state.figure().unwrap();
    assert_eq!(
        TrafficReport::new(&shared, figure.get_complete_traffic().unwrap()),
        ringscope::simulate(&shared).unwrap()
    );
    assert!(figure.caption().starts_with("Consistent hashing: the hit rate falls to "), "{}", figure.caption());

    tab.run(Action::Edit(Edit::Simulation(Simulation { seed: 2, ..shared.simulation.unwrap() })));
    assert_eq!((tab.scenario().keys, tab.scenario().view), (shared.keys, Default::default()));
}

#[test]
fn a_run_can_be_cancelled_and_retried_and_stops_with_its_page() {
    let mut tab = Tab::new();
    tab.dispatch(Action::Navigate(Page::Traffic));
    tab.dispatch(Action::Cancel(JobKind::Traffic));
    assert!(tab.pending_jobs.is_empty() && tab.state.get_traffic_error().unwrap().kind() == ErrorKind::Cancelled);
    tab.dispatch(Action::Restart(JobKind::Traffic));
    assert_eq!(tab.pending_jobs.len(), 1);
    tab.dispatch(Action::Edit(Edit::Simulation(Simulation { requests_per_second: 99_000_000, ..Default::default() })));
    assert!(tab.pending_jobs.is_empty() && tab.state.get_traffic_error().unwrap().kind() == ErrorKind::LimitExceeded);
    tab.dispatch(Action::Undo);
    tab.dispatch(Action::Navigate(Page::Playground));
    assert!(tab.pending_jobs.is_empty());
}
