//! Applies URL operations in order. A traversal is asynchronous and a write can be throttled, so they wait in a queue.

use crate::state::{HistoryMarker, UrlOperation};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use wasm_bindgen::JsValue;
use yew::Callback;

/// How long to wait for a traversal's `popstate`, and before retrying a throttled write.
const RETRY_MILLIS: u32 = 1000;

pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

pub struct SessionHistory {
    on_navigate: Callback<(String, Option<HistoryMarker>)>,
    queue: RefCell<VecDeque<UrlOperation>>,
    is_traversing: Cell<bool>,
    /// The queue is paused while this is set.
    timeout: RefCell<Option<Timeout>>,
    _listener: EventListener,
}

fn read_marker() -> Option<HistoryMarker> {
    serde_json::from_str(&history().state().ok()?.as_string()?).ok()
}

/// Returns false if the browser throttled the write. Chromium then ignores it, and WebKit throws.
fn write_entry(is_push: bool, fragment: &str, marker: &HistoryMarker) -> bool {
    let state = JsValue::from(serde_json::to_string(marker).unwrap_or_default());
    // An empty URL would be resolved against the document's base URL.
    let url = (!fragment.is_empty()).then_some(fragment);
    let result = match is_push {
        true => history().push_state_with_url(&state, "", url),
        false => history().replace_state_with_url(&state, "", url),
    };
    let hash = window().location().hash().unwrap_or_default();
    result.is_ok()
        && read_marker().as_ref() == Some(marker)
        && hash.trim_start_matches('#') == fragment.trim_start_matches('#')
}

impl SessionHistory {
    /// `on_navigate` receives the fragment and marker after each navigation by the user.
    pub fn new(on_navigate: Callback<(String, Option<HistoryMarker>)>) -> Rc<Self> {
        Rc::new_cyclic(|weak: &Weak<Self>| {
            let weak = weak.clone();
            let listener = EventListener::new(&window(), "popstate", move |_| {
                weak.upgrade().inspect(Self::handle_popstate);
            });
            let (queue, is_traversing, timeout) = Default::default();
            Self { on_navigate, queue, is_traversing, timeout, _listener: listener }
        })
    }

    pub fn emit_location(&self) {
        self.on_navigate.emit((window().location().hash().unwrap_or_default(), read_marker()));
    }

    pub fn enqueue(self: &Rc<Self>, operation: UrlOperation) {
        self.queue.borrow_mut().push_back(operation);
        if self.timeout.borrow().is_none() {
            self.resume();
        }
    }

    fn handle_popstate(self: &Rc<Self>) {
        if self.is_traversing.get() && read_marker().is_some() {
            return self.resume();
        }
        // The queued operations were relative to the entry that the user has left.
        self.queue.borrow_mut().clear();
        self.resume();
        self.emit_location();
    }

    fn resume(self: &Rc<Self>) {
        self.is_traversing.set(false);
        self.timeout.take();
        let mut queue = self.queue.borrow_mut();
        while let Some(operation) = queue.front() {
            let is_written = match operation {
                UrlOperation::Push { fragment, marker } => write_entry(true, fragment, marker),
                UrlOperation::Replace { fragment, marker } => write_entry(false, fragment, marker),
                UrlOperation::Traverse(delta) => {
                    self.is_traversing.set(history().go_with_delta(*delta).is_ok());
                    true
                }
            };
            if is_written {
                queue.pop_front();
            }
            if !is_written || self.is_traversing.get() {
                let weak = Rc::downgrade(self);
                self.timeout
                    .replace(Some(Timeout::new(RETRY_MILLIS, move || _ = weak.upgrade().inspect(Self::resume))));
                return;
            }
        }
    }
}
