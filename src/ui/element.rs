//! Connects a `<ring-scope>` element to a store, a Yew app and the browser.

use super::app::{App, AppProps};
use super::effects::EffectRunner;
use super::platform::environment::{EnvironmentObserver, read_environment, set_document_locale};
use super::platform::focus::{focus_content, get_active_element};
use super::platform::session_history::{SessionHistory, is_framed};
use super::platform::style::adopt_style_sheet;
use super::store::Store;
use crate::Report;
use crate::analysis::Analyzer;
use crate::lessons::Lesson;
use crate::scenario::Annotations;
use crate::state::{Action, AppState, Effect, Source};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, KeyboardEvent};
use yew::{AppHandle, Callback};

/// The attributes that select a position in a lesson.
const POSITION_ATTRIBUTES: [&str; 2] = ["seed", "slide"];
/// A gesture that pauses this long is written to the URL before it ends.
const GESTURE_IDLE_MILLIS: u32 = 400;

#[wasm_bindgen]
extern "C" {
    /// The element's callbacks.
    #[derive(Clone, PartialEq)]
    #[wasm_bindgen(
        typescript_type = "{ onRender(): void, onChange(documentJson?: string): void, onAnswer(slide: number, correct: boolean): void, onUnsavedWork(fileName: string, json?: string): void, onPanic(): void }"
    )]
    pub type HostBindings;

    /// A figure or an error is on screen, so the element's children can be hidden.
    #[wasm_bindgen(method, js_name = onRender)]
    fn on_render(this: &HostBindings);

    /// A new result is on screen. The element keeps `document_json`, so that it can be saved after a panic.
    /// A lesson has none.
    #[wasm_bindgen(method, js_name = onChange)]
    fn on_change(this: &HostBindings, document_json: Option<String>);

    #[wasm_bindgen(method, js_name = onAnswer)]
    fn on_answer(this: &HostBindings, slide_number: usize, is_correct: bool);

    /// The element offers these files after a panic, besides the figure on screen.
    #[wasm_bindgen(method, js_name = onUnsavedWork)]
    fn on_unsaved_work(this: &HostBindings, file_name: &str, json: Option<String>);

    #[wasm_bindgen(method, js_name = onPanic)]
    fn on_panic(this: &HostBindings);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

struct YewRoot {
    container: Element,
    app: AppHandle<App>,
}

thread_local! {
    static ANALYZER: Rc<Analyzer> = Rc::default();
    static MOUNTED_HOSTS: RefCell<Vec<HostBindings>> = const { RefCell::new(Vec::new()) };
    /// Yew never frees a root or its listeners, so the root of an unmounted figure is reused.
    static IDLE_ROOTS: RefCell<Vec<YewRoot>> = const { RefCell::new(Vec::new()) };
}

/// Figures share one Wasm instance, so a panic stops them all.
pub fn install_panic_hook() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        log_error(&panic.to_string());
        MOUNTED_HOSTS.with_borrow(|hosts| hosts.iter().for_each(HostBindings::on_panic));
    }));
}

fn create_root() -> Result<YewRoot, JsValue> {
    let container = document().create_element("div")?;
    let app = yew::Renderer::with_root_and_props(container.clone(), AppProps::default()).render();
    Ok(YewRoot { container, app })
}

/// The store's subscriber.
struct Presenter {
    host: HtmlElement,
    bindings: HostBindings,
    store: Store,
    root: RefCell<Option<YewRoot>>,
    effect_runner: EffectRunner,
    /// The revision and the annotations of the last `on_change`.
    last_notified: RefCell<Option<(u32, Annotations)>>,
    /// The lesson of the last `on_unsaved_work`.
    last_draft: RefCell<Rc<Lesson>>,
    gesture_timeout: RefCell<Option<Timeout>>,
}

impl Presenter {
    fn update(&self, effects: Vec<Effect>) {
        let (store, state) = (self.store.clone(), self.store.state());
        if state.has_figure() || state.load_error.is_some() {
            self.bindings.on_render();
        }
        let had_focus = get_active_element(&self.host).is_some();
        if let Some(root) = &mut *self.root.borrow_mut() {
            root.app.update(AppProps::new(&store));
        }
        // A focused control that was removed must not send the focus to the start of the page.
        if had_focus && get_active_element(&self.host).is_none() {
            focus_content(&self.host);
        }
        if state.environment().is_standalone {
            set_document_locale(state.environment().locale);
        }
        effects.into_iter().for_each(|effect| self.effect_runner.run(effect));

        let flush_url = move || store.dispatch(Action::FlushUrl);
        let shown = state.result.as_ref().map(|result| result.revision).zip(state.get_shown_annotations());
        let has_changed = shown.is_some() && self.last_notified.replace(shown.clone()) != shown;
        if has_changed && let Some(document) = state.last_good_document() {
            self.gesture_timeout.replace(state.is_in_gesture().then(|| Timeout::new(GESTURE_IDLE_MILLIS, flush_url)));
            self.bindings.on_change((!state.is_in_lesson()).then(|| document.scenario.to_json()));
            let is_unsaved_off_screen = state.is_in_lesson() && state.is_unsaved();
            self.bindings
                .on_unsaved_work("unsaved-scenario.json", is_unsaved_off_screen.then(|| document.scenario.to_json()));
        }
        let draft = &state.lesson_draft;
        if !Rc::ptr_eq(&self.last_draft.replace(draft.lesson.clone()), &draft.lesson) {
            self.bindings.on_unsaved_work("unsaved-lesson.json", draft.is_unsaved().then(|| draft.lesson.to_json()));
        }
    }
}

/// Dropping it unmounts the app and cancels its jobs.
pub struct MountedApp {
    presenter: Rc<Presenter>,
    environment_observer: RefCell<Option<EnvironmentObserver>>,
    _listeners: Vec<EventListener>,
}

impl MountedApp {
    pub fn new(
        host: HtmlElement,
        bindings: HostBindings,
        source: Source,
        resumed_json: Option<String>,
    ) -> Result<Self, JsValue> {
        let shadow_root = host.shadow_root().ok_or("the element has no shadow root")?;
        adopt_style_sheet(&shadow_root)?;
        let root = IDLE_ROOTS.with_borrow_mut(Vec::pop).map_or_else(create_root, Ok)?;
        shadow_root.append_child(&root.container)?;
        MOUNTED_HOSTS.with_borrow_mut(|hosts| hosts.push(bindings.clone()));

        let is_standalone = host.has_attribute("address");
        let state = if is_standalone { AppState::standalone(is_framed()) } else { AppState::default() };
        let store = Store::new(state.with_analyzer(ANALYZER.with(Rc::clone)));
        let on_navigate = store.callback(|(fragment, marker)| Action::UrlChanged { fragment, marker });
        let session_history = is_standalone.then(|| SessionHistory::new(on_navigate));
        let mut listeners: Vec<_> =
            ["keydown", "keypress", "keyup"].map(|name| EventListener::new(&host, name, stop_shortcut)).into();
        listeners.push(warn_before_unload(store.clone()));

        let on_answer = Callback::from({
            let bindings = bindings.clone();
            move |(slide_number, is_correct)| bindings.on_answer(slide_number, is_correct)
        });
        let presenter = Rc::new(Presenter {
            effect_runner: EffectRunner::new(store.clone(), session_history.clone(), on_answer),
            root: RefCell::new(Some(root)),
            last_notified: RefCell::default(),
            last_draft: RefCell::new(store.state().lesson_draft.lesson.clone()),
            gesture_timeout: RefCell::default(),
            store: store.clone(),
            host,
            bindings,
        });
        let app =
            Self { presenter: presenter.clone(), environment_observer: RefCell::default(), _listeners: listeners };
        app.observe_environment();
        POSITION_ATTRIBUTES.into_iter().for_each(|name| app.read_position_attribute(name));
        store.set_subscriber(Callback::from(move |effects| presenter.update(effects)));

        if let Some(session_history) = &session_history {
            session_history.emit_location();
        }
        match (resumed_json, source) {
            (_, Source::Default) if is_standalone => {}
            (Some(json), origin) if !is_standalone && !matches!(origin, Source::Lesson(_)) => {
                store.dispatch(Action::Resume { json, origin });
            }
            (_, source) => app.open(source),
        }
        Ok(app)
    }

    pub fn open(&self, source: Source) {
        self.presenter.store.dispatch(Action::Open(source));
    }

    /// Applies `slide` or `seed`.
    pub fn read_position_attribute(&self, name: &str) {
        let Presenter { host, store, .. } = &*self.presenter;
        let number = host.get_attribute(name).and_then(|text| text.trim().parse::<u32>().ok());
        store.dispatch(match name {
            "seed" => Action::RequestSeed(number),
            _ => Action::RequestSlide(number.unwrap_or(1).saturating_sub(1) as usize),
        });
    }

    pub fn get_lesson_json(&self) -> Option<String> {
        Some(self.presenter.store.state().lesson()?.lesson.to_json())
    }

    /// Follows the attributes of the element and of its current ancestors.
    pub fn observe_environment(&self) {
        let Presenter { host, store, .. } = &*self.presenter;
        let observed = host.clone();
        let on_change = store.callback(move |()| Action::SetEnvironment(read_environment(&observed)));
        on_change.emit(());
        self.environment_observer.replace(Some(EnvironmentObserver::new(host, on_change)));
    }

    pub fn get_scenario_json(&self) -> Option<String> {
        Some(self.presenter.store.state().get_shown_scenario()?.to_json())
    }

    pub fn get_report_json(&self) -> Option<String> {
        let state = self.presenter.store.state();
        let result = state.result.as_ref()?;
        let mut report = Report::new(&result.validated, &result.analysis);
        // The page has only the first arcs of a very large change. They don't depend on the keys.
        if result.analysis.schemes.iter().any(|scheme| scheme.omitted_arc_count > 0) {
            let complete = crate::compare(&result.input.scenario).ok()?;
            report.schemes.iter_mut().zip(complete.schemes).for_each(|(scheme, complete)| scheme.arcs = complete.arcs);
        }
        serde_json::to_string(&report).ok()
    }
}

impl Drop for MountedApp {
    fn drop(&mut self) {
        let Presenter { store, bindings, root, .. } = &*self.presenter;
        // The subscriber and the store refer to each other.
        store.set_subscriber(Callback::noop());
        MOUNTED_HOSTS.with_borrow_mut(|hosts| hosts.retain(|host| host != bindings));
        if let Some(mut root) = root.take() {
            root.app.update(AppProps::default());
            root.container.remove();
            IDLE_ROOTS.with_borrow_mut(|roots| roots.push(root));
        }
    }
}

fn warn_before_unload(store: Store) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, move |event| {
        if store.state().has_unsaved_work() {
            event.prevent_default();
        }
    })
}

/// Documentation sites treat letters and arrows as shortcuts, since they can't see the focus inside a shadow root.
fn stop_shortcut(event: &web_sys::Event) {
    let event: &KeyboardEvent = event.unchecked_ref();
    if !event.ctrl_key() && !event.meta_key() && event.key() != "Tab" {
        event.stop_propagation();
    }
}
