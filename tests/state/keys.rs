use crate::tab::Tab;
use ringscope::import::key_file::FormatOverrides;
use ringscope::state::{Action, JobKind, KeyImportSettings, Page};

fn open_keys_page_with_file(prefix: &str, count: usize) -> Tab {
    let mut tab = Tab::new();
    tab.run(Action::Navigate(Page::Plan));
    tab.pick_key_file(prefix, count);
    tab.finish_jobs();
    tab
}

fn get_key_count(tab: &Tab) -> u32 {
    tab.state.figure().unwrap().analysis.key_count
}

#[test]
fn cancelling_a_second_file_at_any_stage_keeps_the_first() {
    for (finished_count, kind) in [(0, JobKind::KeyImport), (1, JobKind::KeyImport), (2, JobKind::Analysis)] {
        let mut tab = open_keys_page_with_file("a", 500);
        tab.pick_key_file("b", 500);
        (0..finished_count).for_each(|_| tab.finish_job(0));
        tab.run(Action::Cancel(kind));
        tab.export_moved_keys();
        let rows: Vec<_> = tab.downloads[0].lines().skip(1).collect();
        assert_eq!(rows.len() as u32, tab.state.figure().unwrap().analysis.schemes[0].moved_keys);
        assert!(rows.iter().all(|row| row.starts_with('a')) && tab.state.is_key_import_unused());
    }
}

#[test]
fn cancelling_the_keys_page_never_exports_only_the_last_step() {
    let mut tab = Tab::with_inline_millis(0);
    tab.add_node();
    tab.add_node();
    tab.dispatch(Action::Navigate(Page::Plan));
    tab.dispatch(Action::Cancel(JobKind::Analysis));
    tab.export_moved_keys();
    assert!(tab.downloads.is_empty());
    tab.run(Action::Navigate(Page::Plan));
    tab.export_moved_keys();
    assert!(["DB5", "DB6", "DB7"].iter().all(|name| tab.downloads[0].contains(name)));
}

#[test]
fn undo_after_a_wrong_file_restores_the_previous_one() {
    let mut tab = open_keys_page_with_file("a", 500);
    tab.pick_key_file("wrong", 3);
    tab.finish_jobs();
    assert_eq!(get_key_count(&tab), 3);
    tab.run(Action::Undo);
    assert_eq!((get_key_count(&tab), tab.state.document().key_file.as_ref().unwrap().name.as_str()), (500, "a.txt"));
}

#[test]
fn keys_outlive_the_worker_or_are_reported_lost() {
    let mut tab = open_keys_page_with_file("a", 500);
    tab.kill_worker();
    tab.add_node();
    assert_eq!((get_key_count(&tab), tab.scenario().steps.len(), &tab.state.alert), (500, 2, &None));
    tab.kill_worker();
    tab.worker.files[0].clear();
    tab.add_node();
    assert_eq!((get_key_count(&tab), tab.scenario().steps.len()), (500, 2));
    assert_eq!(tab.state.alert.as_ref().unwrap().error.message().id(), "job-keys-lost");
}

#[test]
fn a_reimport_that_is_undone_is_reported_as_unused() {
    let mut tab = open_keys_page_with_file("a", 500);
    let overrides = FormatOverrides { has_header: Some(true), ..FormatOverrides::default() };
    tab.run(Action::ReimportKeys(KeyImportSettings { overrides, ..KeyImportSettings::default() }));
    assert_eq!((get_key_count(&tab), tab.state.is_key_import_unused()), (499, false));
    tab.run(Action::Undo);
    assert_eq!((get_key_count(&tab), tab.state.is_key_import_unused()), (500, true));
}
