//! A picture on a canvas. It is painted only while it is visible, and frames run only during a transition.

use super::motion::use_is_in_motion;
use super::picture::Picture;
use crate::figure::{Scene, Vec2};
use crate::state::{Action, SelectionChange};
use crate::ui::platform::environment::prefers_reduced_motion;
use crate::ui::platform::observers::{DistanceObserver, Viewport, ViewportObserver};
use crate::ui::platform::painter::paint;
use crate::ui::store::{Store, use_store};
use gloo::render::{AnimationFrame, request_animation_frame};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

/// The assumed duration of a transition's first frame.
const FRAME_MILLIS: f64 = 16.0;

/// Above this pixel ratio, animation frames are painted at half the resolution, and the final frame in full.
const MAX_MOTION_PIXEL_RATIO: f32 = 2.0;

fn reduce_pixel_ratio(pixel_ratio: f32) -> f32 {
    if pixel_ratio > MAX_MOTION_PIXEL_RATIO { pixel_ratio / 2.0 } else { pixel_ratio }
}

/// Renders a picture as markup. The build provides it as a context, to prerender the opening figure.
#[derive(Clone, PartialEq)]
pub struct StaticRenderer(pub Callback<Picture, Html>);

#[derive(Default)]
struct Transition {
    animation_id: u32,
    /// From 1 down to 0.
    remaining: f32,
    last_timestamp: Option<f64>,
    next_frame: Option<AnimationFrame>,
}

struct Painter {
    canvas: HtmlCanvasElement,
    picture: Picture,
    final_scene: Rc<Scene>,
    pixel_ratio: f32,
    transition: Rc<RefCell<Transition>>,
}

impl Painter {
    fn paint_frame(self) {
        let remaining = self.transition.borrow().remaining;
        let Some(duration) = self.picture.get_transition_millis().filter(|_| remaining > 0.0) else {
            return drop(paint(&self.canvas, &self.final_scene, self.pixel_ratio));
        };
        let area = self.final_scene.area;
        paint(
            &self.canvas,
            &self.picture.build_scene(area.width, area.height, 1.0 - remaining),
            reduce_pixel_ratio(self.pixel_ratio),
        )
        .ok();
        let transition = self.transition.clone();
        transition.borrow_mut().next_frame = Some(request_animation_frame(move |timestamp| {
            let mut transition = self.transition.borrow_mut();
            let elapsed = transition.last_timestamp.replace(timestamp).map_or(FRAME_MILLIS, |last| timestamp - last);
            transition.remaining -= (elapsed / duration) as f32;
            drop(transition);
            self.paint_frame();
        }));
    }
}

/// Keeps the canvas painted with `picture` at its parent's size. Returns the scene, once there is one.
#[hook]
pub fn use_scene(canvas_ref: NodeRef, picture: Picture, animation_id: u32) -> Option<Rc<Scene>> {
    let viewport = use_state_eq(Viewport::default);
    use_effect_with(canvas_ref.clone(), {
        let viewport = viewport.setter();
        move |canvas_ref| {
            let canvas = canvas_ref.cast::<HtmlCanvasElement>();
            let observers =
                canvas.as_ref().and_then(|canvas| canvas.parent_element()).zip(canvas).map(|(frame, canvas)| {
                    // A canvas without pixels holds no buffer. It is painted again when it becomes visible.
                    let release = DistanceObserver::new(&frame, move || canvas.set_width(0));
                    (ViewportObserver::new(&frame, Callback::from(move |new| viewport.set(new))), release)
                });
            move || drop(observers)
        }
    });
    let scene = use_memo((picture.clone(), *viewport), |(picture, Viewport { width, height, is_visible, .. })| {
        (*is_visible && width.min(*height) >= 1.0).then(|| Rc::new(picture.build_scene(*width, *height, 1.0)))
    });
    let (scene, transition) = ((*scene).clone(), use_mut_ref(Transition::default));
    let pixel_ratio = if use_is_in_motion() { reduce_pixel_ratio(viewport.pixel_ratio) } else { viewport.pixel_ratio };
    // Scenes are compared by value, so an edit repaints only the canvases that it changes.
    use_effect_with((scene.clone(), animation_id, pixel_ratio), move |(scene, animation_id, _)| {
        let canvas = canvas_ref.cast::<HtmlCanvasElement>();
        let measured =
            canvas.as_ref().and_then(|canvas| canvas.parent_element()).map(|frame| viewport.with_size_of(&frame));
        if let Some(measured) = measured.filter(|measured| scene.is_some() && *measured != *viewport) {
            // The edit has changed the layout, so this scene would be painted and at once replaced.
            viewport.set(measured);
        } else if let Some((canvas, final_scene)) = canvas.zip(scene.clone()) {
            if transition.borrow().animation_id != *animation_id {
                let remaining = if prefers_reduced_motion() { 0.0 } else { 1.0 };
                transition.replace(Transition { animation_id: *animation_id, remaining, ..Transition::default() });
            }
            Painter { canvas, picture, final_scene, pixel_ratio, transition: transition.clone() }.paint_frame();
        }
        move || {
            let next_frame = transition.borrow_mut().next_frame.take();
            drop(next_frame);
        }
    });
    scene
}

/// The pointer's position in the coordinates of the canvas's scene.
pub fn get_scene_point(canvas_ref: &NodeRef, event: &MouseEvent) -> Vec2 {
    let Some(bounds) = canvas_ref.cast::<Element>().map(|canvas| canvas.get_bounding_client_rect()) else {
        return Vec2::default();
    };
    Vec2 {
        x: (f64::from(event.client_x()) - bounds.left()) as f32,
        y: (f64::from(event.client_y()) - bounds.top()) as f32,
    }
}

/// Highlights the node under a mouse pointer.
pub fn highlight_hovered_node(store: &Store, scene: Option<&Scene>, point: Vec2, event: &PointerEvent) {
    let node = scene.filter(|_| event.type_() == "pointermove").and_then(|scene| scene.hit_test(point).node);
    if event.pointer_type() == "mouse" && store.state().hovered_node() != node {
        store.dispatch(Action::Select(SelectionChange::HoverNode(node)));
    }
}

#[derive(PartialEq, Properties)]
pub struct CanvasProps {
    pub picture: Picture,
    /// The text alternative.
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// Each new value plays the transition.
    #[prop_or_default]
    pub animation_id: u32,
}

#[component]
pub fn Canvas(props: &CanvasProps) -> Html {
    let (store, canvas_ref, static_renderer) = (use_store(), use_node_ref(), use_context::<StaticRenderer>());
    let scene = use_scene(canvas_ref.clone(), props.picture.clone(), props.animation_id);
    let on_hover = Callback::from({
        let (store, scene, canvas_ref) = (store.clone(), scene.clone(), canvas_ref.clone());
        move |event: PointerEvent| {
            highlight_hovered_node(&store, scene.as_deref(), get_scene_point(&canvas_ref, &event), &event);
        }
    });
    let onclick = {
        let canvas_ref = canvas_ref.clone();
        move |event: MouseEvent| {
            let Some(hit) = scene.as_ref().map(|scene| scene.hit_test(get_scene_point(&canvas_ref, &event))) else {
                return;
            };
            let change = hit
                .turn
                .map_or(SelectionChange::ToggleNode(hit.node), |turn| SelectionChange::CenterMagnifier { turn });
            store.dispatch(Action::Select(change));
        }
    };
    html! {
        <div class={classes!("picture", props.class.clone())}>
            if let Some(StaticRenderer(render)) = static_renderer {
                { render.emit(props.picture.clone()) }
            } else {
                <canvas ref={canvas_ref} role="img" aria-label={&props.label} onpointermove={&on_hover} onpointerleave={on_hover} {onclick} />
            }
        </div>
    }
}
