//! What an author arranges, and the lesson editor.

use crate::tab::Tab;
use ringscope::lessons::{Lesson, MarkTarget, Slide, find_lesson};
use ringscope::scenario::{FigurePanel, NodeId};
use ringscope::state::{Action, DraftEdit, Edit, JobKind, SelectionChange};
use serde_json::json;

#[test]
fn a_reload_shows_the_same_scheme_key_node_magnifier_and_caption() {
    for mut tab in [Tab::new(), Tab::with_inline_millis(0)] {
        for schemes in [json!(["ring", "redis-cluster"]), json!(["ring", "cassandra"]), json!(["jump", "ring"])] {
            tab.open(&json!({"nodes": ["a", "b", "c"], "steps": [{"add": "d"}], "schemes": schemes}));
            let revision = tab.state.result.as_ref().unwrap().revision;
            for change in [
                SelectionChange::MainScheme(1),
                SelectionChange::Key("user:7".into()),
                SelectionChange::ToggleNode(Some(NodeId(2))),
                SelectionChange::ToggleMagnifier,
                SelectionChange::CenterMagnifier { turn: 0.99 },
                SelectionChange::ZoomMagnifier(0.5),
            ] {
                tab.run(Action::Select(change));
            }
            tab.run(Action::SetCaption("{nodes} nodes; {owner:user:7@1}".into()));
            tab.run(Action::EndGesture);
            assert_eq!(tab.state.result.as_ref().unwrap().revision, revision);
            let expected = tab.state.figure().unwrap();
            assert!((expected.detail.selection.window.unwrap().center() - 0.99).abs() < 1e-3);
            assert!(expected.caption().starts_with("4 nodes; ") && !expected.caption().contains('{'));
            tab.reload();
            assert!(tab.state.figure().unwrap().compose_export() == expected.compose_export());
        }
    }
}

#[test]
fn typing_a_caption_is_one_undo_step_and_edits_keep_it() {
    let mut tab = Tab::new();
    ["{", "{nodes", "{nodes}"].into_iter().for_each(|text| tab.run(Action::SetCaption(text.into())));
    tab.add_node();
    assert_eq!(tab.state.figure().unwrap().caption(), "6");
    tab.run(Action::Undo);
    tab.run(Action::Undo);
    assert_eq!((tab.scenario().caption, tab.state.can_undo()), (None, false));
}

#[test]
fn a_key_that_is_traced_among_private_keys_stays_private() {
    let mut tab = Tab::new();
    tab.run(Action::Select(SelectionChange::Key("early".into())));
    tab.pick_key_file("secret", 40);
    tab.finish_jobs();
    assert_eq!((tab.scenario().view.key, tab.state.get_traced_key()), (None, Some("early".into())));
    tab.run(Action::Select(SelectionChange::Key("secret7".into())));
    tab.run(Action::EndGesture);
    assert!(tab.state.figure().unwrap().compose_export().to_svg("").contains("secret7"));
    tab.run(Action::Edit(Edit::TogglePanel { panel: FigurePanel::Lookup, is_shown: true }));
    assert!(!tab.state.figure_for_export().unwrap().compose_export().to_svg("").contains("secret"));
    tab.run(Action::EditDraft(DraftEdit::AddSlide));
    tab.run(Action::Undo);
    tab.run(Action::Select(SelectionChange::Key("secret".into())));
    tab.run(Action::EndGesture);
    assert!(!tab.has_published("secret") && !tab.state.lesson_draft.lesson.to_json().contains("secret"));
}

#[test]
fn the_editor_makes_only_lessons_that_open_and_loses_no_work() {
    let mut tab = Tab::new();
    let edit = |tab: &mut Tab, edit| tab.run(Action::EditDraft(edit));
    edit(&mut tab, DraftEdit::Start(find_lesson("ring").unwrap()));
    assert!(!tab.state.has_unsaved_work());
    edit(&mut tab, DraftEdit::AddSlide);
    edit(&mut tab, DraftEdit::MoveSlide { to: 0 });
    let slide = Slide { mark: Some(MarkTarget::Owner), ..tab.state.lesson_draft.selected_slide().unwrap().clone() };
    edit(&mut tab, DraftEdit::UpdateSlide(slide.into()));
    assert!(tab.state.alert.as_ref().unwrap().error.to_string().contains("needs a traced key"));
    let written = tab.state.lesson_draft.lesson.clone();
    assert_eq!((Lesson::from_json(&written.to_json()).unwrap(), written.slides.len()), ((*written).clone(), 7));

    edit(&mut tab, DraftEdit::Start(find_lesson("grow").unwrap()));
    assert!(tab.state.alert.is_some() && tab.state.lesson_draft.lesson == written);
    edit(&mut tab, DraftEdit::Discard);
    edit(&mut tab, DraftEdit::Undo);
    assert!(tab.state.has_unsaved_work());
    assert_eq!(tab.state.lesson_draft.lesson, written);
    edit(&mut tab, DraftEdit::MarkSaved);
    assert!(!tab.state.has_unsaved_work());

    tab.paste("secret-a\nsecret-b");
    edit(&mut tab, DraftEdit::AddSlide);
    assert!(tab.state.alert.is_some() && tab.state.lesson_draft.lesson == written);
}

#[test]
fn a_gif_loops_through_every_step_and_ends_on_the_figure() {
    let mut tab = Tab::new();
    tab.run(Action::Edit(Edit::remove_node("DB1".into())));
    for (is_timeline, expected_count) in [(false, 15), (true, 29)] {
        tab.dispatch(Action::ExportAnimation { is_timeline });
        let (result, gif) = tab.worker.run(&tab.pending_jobs[0].1);
        result.unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(&gif[..]).unwrap();
        assert_eq!((decoder.width(), decoder.height(), decoder.repeat()), (960, 540, gif::Repeat::Infinite));
        let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
        let mut pixels = vec![[0; 4]; 960 * 540];
        for frame in &frames {
            for (index, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
                pixels[(top + index / width) * 960 + left + index % width] = *pixel;
            }
        }
        let mut raster = ringscope::figure::Raster::default();
        let expected = raster.paint(&tab.state.figure().unwrap().compose_export(), 960, 540, 0.75);
        let wrong_count = expected.iter().zip(pixels.as_flattened()).filter(|(a, b)| a.abs_diff(**b) > 24).count();
        assert!(frames.len() == expected_count && wrong_count < 500, "{} {wrong_count}", frames.len());
        tab.dispatch(Action::Cancel(JobKind::Animation));
        assert!(tab.pending_jobs.is_empty() && tab.state.alert.is_none());
    }
}
