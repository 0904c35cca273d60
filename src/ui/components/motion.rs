//! Hooks for gestures that change the figure at every frame.

use gloo::utils::window;
use web_sys::HtmlElement;
use yew::prelude::*;

/// A context: whether the user is dragging a node or the slider.
#[derive(Clone, Copy, PartialEq)]
pub struct Motion(pub bool);

#[hook]
pub fn use_is_in_motion() -> bool {
    use_context::<Motion>().is_some_and(|Motion(is_in_motion)| is_in_motion)
}

/// The referenced element never shrinks during a gesture. Otherwise, text that wraps differently from one frame to the
/// next would resize the ring under the pointer.
#[hook]
pub fn use_monotonic_height() -> NodeRef {
    let (element_ref, is_in_motion) = (use_node_ref(), use_is_in_motion());
    let element = element_ref.clone();
    use_effect(move || {
        if let Some(element) = element.cast::<HtmlElement>() {
            // Unlike `offsetHeight` it is not rounded, and unlike a client rectangle it ignores transforms.
            let read_height = || window().get_computed_style(&element).ok()??.get_property_value("height").ok();
            let height = is_in_motion.then(read_height).flatten();
            element.style().set_property("min-height", &height.unwrap_or_default()).ok();
        }
    });
    element_ref
}
