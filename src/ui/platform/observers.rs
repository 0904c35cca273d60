//! Watches an element's size, pixel ratio and visibility.

use super::environment::match_media;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Array;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit, ResizeObserver};
use yew::Callback;

/// The area that a canvas fills.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// In CSS pixels.
    pub width: f32,
    pub height: f32,
    pub pixel_ratio: f32,
    pub is_visible: bool,
}

impl Viewport {
    pub fn with_size_of(self, element: &Element) -> Self {
        Self { width: element.client_width() as f32, height: element.client_height() as f32, ..self }
    }
}

/// Reports the viewport once at the start and then on each change, until it is dropped.
pub struct ViewportObserver {
    resize_observer: ResizeObserver,
    intersection_observer: IntersectionObserver,
    _callbacks: [Closure<dyn Fn(Array)>; 2],
    _listeners: Vec<EventListener>,
}

impl ViewportObserver {
    pub fn new(element: &Element, on_change: Callback<Viewport>) -> Self {
        let bounds = element.get_bounding_client_rect();
        let window_height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let is_visible = Cell::new(bounds.bottom() > 0.0 && bounds.top() < window_height);
        let measured = element.clone();
        let report = Rc::new(move |visibility: Option<bool>| {
            is_visible.set(visibility.unwrap_or(is_visible.get()));
            let (pixel_ratio, is_visible) = (window().device_pixel_ratio() as f32, is_visible.get());
            on_change.emit(Viewport { pixel_ratio, is_visible, ..Viewport::default() }.with_size_of(&measured));
        });
        report(None);

        let [on_resize, on_intersection, on_zoom, on_print] = [(); 4].map(|()| report.clone());
        let on_resize = Closure::<dyn Fn(Array)>::new(move |_| on_resize(None));
        let on_intersection = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            on_intersection(Some(entries.pop().unchecked_into::<IntersectionObserverEntry>().is_intersecting()));
        });
        let resize_observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).unwrap_throw();
        let intersection_observer = IntersectionObserver::new(on_intersection.as_ref().unchecked_ref()).unwrap_throw();
        resize_observer.observe(element);
        intersection_observer.observe(element);

        // Printing shows the figures that are off screen.
        let mut listeners = vec![EventListener::new(&window(), "beforeprint", move |_| on_print(Some(true)))];
        // Zooming can change the pixel ratio without resizing the element.
        let resolution = match_media(&format!("(resolution: {}dppx)", window().device_pixel_ratio()));
        listeners.extend(resolution.map(|list| EventListener::new(&list, "change", move |_| on_zoom(None))));
        Self { resize_observer, intersection_observer, _callbacks: [on_resize, on_intersection], _listeners: listeners }
    }
}

/// Calls back whenever an element is more than a screen away from the viewport, until it is dropped.
pub struct DistanceObserver {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(Array)>,
}

impl DistanceObserver {
    pub fn new(element: &Element, on_distant: impl Fn() + 'static) -> Self {
        let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            if !entries.pop().unchecked_into::<IntersectionObserverEntry>().is_intersecting() {
                on_distant();
            }
        });
        let options = IntersectionObserverInit::new();
        options.set_root_margin("100%");
        let observer =
            IntersectionObserver::new_with_options(callback.as_ref().unchecked_ref(), &options).unwrap_throw();
        observer.observe(element);
        Self { observer, _callback: callback }
    }
}

impl Drop for DistanceObserver {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Drop for ViewportObserver {
    fn drop(&mut self) {
        self.resize_observer.disconnect();
        self.intersection_observer.disconnect();
    }
}
