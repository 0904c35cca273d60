use crate::tab::Tab;
use ringscope::Scenario;
use ringscope::state::share::Consent;
use ringscope::state::{Action, Page};

#[test]
fn pasted_names_are_shared_from_no_page_without_consent() {
    let mut tab = Tab::new();
    tab.paste("secret-1\nsecret-2");
    for page in [Page::Lessons, Page::Balance, Page::Plan, Page::Playground] {
        tab.run(Action::Navigate(page));
        assert_eq!(tab.state.to_shared_figure(), None);
        assert!(!tab.state.format_href(Page::Playground, None).contains("s="));
    }
    assert!(!tab.has_published("secret"));
    tab.run(Action::Disclose(Consent::NodeNames));
    assert!(tab.state.to_shared_figure().is_some() && tab.get_url_scenario().unwrap().to_json().contains("secret-1"));
}

#[test]
fn a_saved_private_figure_stays_private_in_a_new_tab() {
    let mut tab = Tab::new();
    tab.paste("secret-1\nsecret-2");
    let file = tab.scenario().to_file_json();
    let mut tab = Tab::new();
    tab.run(Action::ReplaceScenario(Box::new(Scenario::from_json(&file).unwrap())));
    tab.add_node();
    assert!(tab.state.is_unsaved() && !tab.has_published("secret"));
}

#[test]
fn private_keys_enter_the_url_only_with_consent() {
    let mut tab = Tab::new();
    tab.pick_key_file("secret", 5);
    tab.finish_jobs();
    assert!(tab.state.document().key_file.is_some() && !tab.has_published("secret"));
    tab.run(Action::Disclose(Consent::Keys));
    assert!(tab.has_published("secret5"));
}
