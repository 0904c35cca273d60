//! The figure's selection: a scheme, a node, a key, or a range under the magnifier. It is stored in the scenario.

use crate::Result;
use crate::analysis::{SchemeAnalysis, Selection, Window};
use crate::scenario::{Annotations, Keys, Magnifier};
use crate::state::action::SelectionChange;
use crate::state::app_state::AppState;
use crate::state::edit::Gesture;
use crate::state::lesson::LessonState;
use std::rc::Rc;

/// As a fraction of the hash space.
const MIN_SPAN: f64 = 1e-8;

pub fn change_selection(state: &mut AppState, change: SelectionChange) -> Result<()> {
    if state.workspace.active_lesson().is_some_and(LessonState::is_question_open) {
        return Ok(());
    }
    let scenario = state.workspace.get_scenario();
    let mut annotations = scenario.annotations();
    match change {
        SelectionChange::HoverNode(node) => {
            state.hovered_node = node;
            return Ok(());
        }
        SelectionChange::ToggleNode(node) => {
            let name = node.zip(state.result.as_ref()).map(|(id, result)| result.validated.timeline.name(id).into());
            annotations.node = name.filter(|name| annotations.node.as_ref() != Some(name));
        }
        SelectionChange::Key(key) => {
            let key = Some(key.into()).filter(|key: &Rc<str>| !key.is_empty());
            let is_private = matches!(scenario.keys, Keys::Private { .. }) || state.private_key.is_some();
            (state.private_key, annotations.key) = if is_private { (key, None) } else { (None, key) };
            (annotations, state.gesture) = (annotations.unpin_magnifier(), Some(Gesture::Key));
        }
        SelectionChange::MainScheme(index) => {
            annotations = Annotations { scheme: index as u32, ..annotations.unpin_magnifier() };
        }
        SelectionChange::ToggleMagnifier => {
            annotations.magnifier = Some(Magnifier::Enabled(state.selection.window.is_none()));
        }
        change => {
            let Some((scheme, window)) = get_main_scheme(state).zip(state.selection.window) else { return Ok(()) };
            let window = move_window(window, &change, scheme);
            annotations.magnifier = Some(Magnifier::Range(window.to_range(scheme.ruler.space)));
        }
    }
    let scenario = (*scenario).clone().with_annotations(annotations);
    scenario.validate_annotations()?;
    state.workspace.amend_scenario(scenario);
    Ok(())
}

fn get_main_scheme(state: &AppState) -> Option<&SchemeAnalysis> {
    let analysis = &state.result.as_ref()?.analysis;
    Some(&analysis.schemes[analysis.find_scheme_with_ranges(state.selection.scheme)?])
}

fn move_window(window: Window, change: &SelectionChange, scheme: &SchemeAnalysis) -> Window {
    let step_to_arc = |is_forward| {
        scheme.find_adjacent_arc(window.center(), is_forward).map_or(window, |index| scheme.get_arc_window(index))
    };
    match *change {
        SelectionChange::CenterMagnifier { turn } => Window::around(turn, window.span),
        SelectionChange::ZoomMagnifier(factor) => {
            Window::around(window.center(), (window.span * factor).clamp(MIN_SPAN, 1.0))
        }
        SelectionChange::PanMagnifier(spans) => Window::around(window.center() + spans * window.span, window.span),
        SelectionChange::NextMovedArc => step_to_arc(true),
        SelectionChange::PreviousMovedArc => step_to_arc(false),
        _ => window,
    }
}

/// The scenario's annotations, with the key that is traced in private.
pub fn get_annotations(state: &AppState) -> Annotations {
    let annotations = state.workspace.get_scenario().annotations();
    let private_key = state.private_key.clone().filter(|_| !state.is_in_lesson());
    Annotations { caption: None, key: private_key.or(annotations.key.clone()), ..annotations }
}

pub fn update_selection(state: &mut AppState) {
    let Some(result) = &state.result else { return };
    let source = (result.revision, get_annotations(state));
    // Finding the magnifier's range scans every moved arc.
    let is_current = state.selection_source.as_ref() == Some(&source);
    let resolved = Selection::new(&source.1, &result.validated, (!is_current).then_some(&result.analysis));
    let window = if is_current { state.selection.window } else { resolved.window };
    state.selection = Selection { node: state.hovered_node.or(resolved.node), window, ..resolved };
    state.selection_source = Some(source);
}
