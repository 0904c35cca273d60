//! The large picture, where nodes are added with a click and moved by dragging or with the arrow keys.

use super::canvas::{StaticRenderer, get_scene_point, highlight_hovered_node, use_scene};
use super::picture::Picture;
use crate::figure::{Figure, Handle, Scene, Vec2};
use crate::i18n::number::format_decimal;
use crate::lessons::{Exercise, MarkTarget};
use crate::placement::{Capability, Ruler};
use crate::scenario::NodeId;
use crate::state::{Action, Answer, Edit, Gesture, LessonState, SelectionChange};
use crate::t;
use crate::ui::store::{Store, use_locale, use_store};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// A press that moves less than this is a click. Touch input has more jitter than a mouse.
const MOUSE_DRAG_THRESHOLD_PX: f32 = 4.0;
const TOUCH_DRAG_THRESHOLD_PX: f32 = 9.0;

/// From `pointerdown` to the click that follows `pointerup`.
struct Press {
    start: Vec2,
    /// It is fixed for the drag, even if the scene's handles change.
    handle: Option<Handle>,
    has_moved: bool,
    is_down: bool,
}

#[derive(Clone)]
struct PointerController {
    store: Store,
    canvas_ref: NodeRef,
    scene: Option<Rc<Scene>>,
    press: Rc<RefCell<Option<Press>>>,
    can_drag: bool,
    can_add_node: bool,
}

impl PointerController {
    fn handle_down(&self, event: PointerEvent) {
        let start = get_scene_point(&self.canvas_ref, &event);
        let is_on_handle = event.target_unchecked_into::<Element>().has_attribute("aria-valuenow");
        // Touch targets overlap, so the nearest point wins over the element that was hit.
        let scene = self.scene.as_ref().filter(|_| self.can_drag && is_on_handle && event.button() == 0);
        let handle = scene.and_then(|scene| scene.find_nearest_handle(start));
        if handle.is_some()
            && let Some(frame) = self.canvas_ref.cast::<Element>().and_then(|canvas| canvas.parent_element())
        {
            frame.set_pointer_capture(event.pointer_id()).ok();
        }
        self.press.replace(Some(Press { start, handle, has_moved: false, is_down: true }));
    }

    fn handle_move(&self, event: PointerEvent) {
        let point = get_scene_point(&self.canvas_ref, &event);
        let threshold = if event.pointer_type() == "touch" { TOUCH_DRAG_THRESHOLD_PX } else { MOUSE_DRAG_THRESHOLD_PX };
        let dragged = self.press.borrow_mut().as_mut().filter(|press| press.is_down).and_then(|press| {
            press.has_moved |= press.start.distance(point) >= threshold;
            Some((press.handle?, press.has_moved))
        });
        match (dragged, self.scene.as_ref().and_then(|scene| scene.annulus)) {
            (Some((Handle { node, index, .. }, true)), Some(annulus)) => {
                let edit = Edit::MovePoint { node, index, turn: annulus.turn_from_point(point).into() };
                self.store.dispatch(Action::GestureEdit(Gesture::Drag(node), edit));
            }
            (Some(_), _) => {}
            (None, _) => highlight_hovered_node(&self.store, self.scene.as_deref(), point, &event),
        }
    }

    fn handle_up(&self, _: PointerEvent) {
        if let Some(press) = &mut *self.press.borrow_mut() {
            press.is_down = false;
        }
        if self.store.state().is_in_gesture() {
            self.store.dispatch(Action::EndGesture);
        }
    }

    fn handle_click(&self, event: MouseEvent) {
        let has_moved = self.press.take().is_some_and(|press| press.has_moved);
        let Some(scene) = self.scene.as_ref().filter(|_| !has_moved && event.detail() <= 1) else { return };
        let (point, state) = (get_scene_point(&self.canvas_ref, &event), self.store.state());
        let hit = scene.hit_test(point);
        let exercise = state.lesson().filter(|_| state.is_in_lesson()).and_then(LessonState::pending_exercise);
        self.store.dispatch(match hit.turn {
            _ if let (Some(Exercise::Mark(MarkTarget::Arc)), Some(annulus)) = (exercise, scene.annulus) => {
                Action::MoveMarker { turn: annulus.turn_from_point(point).into() }
            }
            // The band under the key would select the answer.
            None if let (Some(Exercise::Mark(MarkTarget::Owner)), Some(node)) = (exercise, hit.node) => {
                Action::SubmitAnswer(Answer::Node(node))
            }
            Some(turn) if state.selection().window.is_some() => {
                Action::Select(SelectionChange::CenterMagnifier { turn })
            }
            Some(turn) if self.can_add_node => Action::Edit(Edit::AddNodeAt { turn }),
            _ => Action::Select(SelectionChange::ToggleNode(hit.node)),
        });
    }

    fn callback<E: 'static>(&self, handle: fn(&Self, E)) -> Callback<E> {
        let controller = self.clone();
        Callback::from(move |event| handle(&controller, event))
    }
}

#[derive(PartialEq, Properties)]
pub struct SpaceCanvasProps {
    pub figure: Figure,
    pub scheme_index: usize,
    pub animation_id: u32,
    pub can_drag: bool,
    pub can_add: bool,
}

#[component]
pub fn SpaceCanvas(props: &SpaceCanvasProps) -> Html {
    let SpaceCanvasProps { ref figure, scheme_index, animation_id, can_drag, can_add } = *props;
    let (canvas_ref, static_renderer) = (use_node_ref(), use_context::<StaticRenderer>());
    let picture = Picture::Space(figure.clone(), scheme_index);
    let scene = use_scene(canvas_ref.clone(), picture.clone(), animation_id);
    let focused_point = use_mut_ref(|| None::<(NodeId, usize)>);
    let controller = PointerController {
        store: use_store(),
        canvas_ref: canvas_ref.clone(),
        scene: scene.clone(),
        press: use_mut_ref(|| None),
        can_drag,
        can_add_node: can_add && figure.validated.schemes[scheme_index].info.has(Capability::FixedPositions),
    };
    let scene = scene.filter(|_| can_drag);
    let handles = scene.as_ref().map(|scene| scene.select_spaced_handles(*focused_point.borrow())).unwrap_or_default();
    let onfocus = use_callback((), move |point, ()| _ = focused_point.replace(Some(point)));
    html! {
        <div
            class="picture"
            onpointerdown={controller.callback(PointerController::handle_down)}
            onpointermove={controller.callback(PointerController::handle_move)}
            onpointerleave={controller.callback(PointerController::handle_move)}
            onpointerup={controller.callback(PointerController::handle_up)}
            onpointercancel={controller.callback(PointerController::handle_up)}
        >
            if let Some(StaticRenderer(render)) = static_renderer {
                { render.emit(picture) }
            } else {
                <canvas
                    ref={canvas_ref}
                    role="img"
                    aria-label={figure.describe_space(scheme_index)}
                    onclick={controller.callback(PointerController::handle_click)}
                />
            }
            for handle in handles {
                <PointHandle
                    key={format!("{}.{}", handle.node.0, handle.index)}
                    name={figure.timeline().name(handle.node).to_owned()}
                    ruler={figure.analysis.schemes[scheme_index].ruler}
                    onfocus={&onfocus}
                    {handle}
                />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PointHandleProps {
    handle: Handle,
    name: AttrValue,
    ruler: Ruler,
    onfocus: Callback<(NodeId, usize)>,
}

/// The focusable element over a movable point.
#[component]
fn PointHandle(PointHandleProps { handle, name, ruler, onfocus }: &PointHandleProps) -> Html {
    let (store, locale, element_ref) = (use_store(), use_locale(), use_node_ref());
    let Handle { at, node, index, position } = *handle;
    // A strict content security policy blocks the `style` attribute, but not the CSSOM.
    use_effect_with((element_ref.clone(), at), |(element_ref, at)| {
        if let Some(element) = element_ref.cast::<HtmlElement>() {
            element.style().set_property("translate", &format!("{}px {}px", at.x as i32, at.y as i32)).ok();
        }
    });
    let end_gesture = {
        let store = store.clone();
        move || store.state().is_in_gesture().then(|| store.dispatch(Action::EndGesture))
    };
    let (onkeyup, onfocusout) = (end_gesture.clone(), end_gesture);
    let onkeydown = move |event: KeyboardEvent| {
        let turns = match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => 0.01,
            "ArrowLeft" | "ArrowDown" => -0.01,
            "PageUp" => 0.1,
            "PageDown" => -0.1,
            _ => return,
        };
        event.prevent_default();
        let edit = Edit::NudgePoint { node, index, hashed_position: position, turns };
        store.dispatch(Action::GestureEdit(Gesture::Drag(node), edit));
    };
    html! {
        <div
            ref={element_ref}
            class="handle"
            role="slider"
            tabindex="0"
            aria-label={t!(locale, "ui-position-of", name = name.as_str())}
            aria-valuenow={format_decimal(ruler.space.turn_from_position(position) * 100.0, 2)}
            aria-valuetext={ruler.format_position(position, 2)}
            onfocusin={onfocus.reform(move |_| (node, index))}
            onfocusout={move |_| _ = onfocusout()}
            onkeyup={move |_| _ = onkeyup()}
            {onkeydown}
        />
    }
}
