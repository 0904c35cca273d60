//! Holds the state outside Yew, so that the element's properties can be written and read back synchronously.

use crate::Result;
use crate::i18n::Locale;
use crate::state::{Action, AppState, Effect, Environment, reduce, try_reduce};
use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use yew::prelude::*;

/// One version of the state. Versions are compared by identity.
#[derive(Clone)]
pub struct StateSnapshot(Rc<AppState>);

impl PartialEq for StateSnapshot {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for StateSnapshot {
    type Target = AppState;

    fn deref(&self) -> &AppState {
        &self.0
    }
}

struct StoreInner {
    state: RefCell<Rc<AppState>>,
    /// Receives the effects of the actions since its last call.
    subscriber: RefCell<Callback<Vec<Effect>>>,
    pending_effects: RefCell<Option<Vec<Effect>>>,
    is_notifying: Cell<bool>,
}

#[derive(Clone)]
pub struct Store(Rc<StoreInner>);

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Store {
    pub fn new(state: AppState) -> Self {
        let (subscriber, pending_effects, is_notifying) = Default::default();
        Self(Rc::new(StoreInner { state: RefCell::new(Rc::new(state)), subscriber, pending_effects, is_notifying }))
    }

    pub fn state(&self) -> StateSnapshot {
        StateSnapshot(self.0.state.borrow().clone())
    }

    pub(super) fn set_subscriber(&self, subscriber: Callback<Vec<Effect>>) {
        self.0.subscriber.replace(subscriber);
    }

    pub fn dispatch(&self, action: Action) {
        let effects = reduce(Rc::make_mut(&mut self.0.state.borrow_mut()), action);
        self.notify(effects);
    }

    /// Returns the error for a form field to show, unless the alert can offer a recovery.
    pub(super) fn try_dispatch(&self, action: Action) -> Result<()> {
        let result = try_reduce(Rc::make_mut(&mut self.0.state.borrow_mut()), action.clone());
        match result {
            Ok(effects) => self.notify(effects),
            Err(alert) if alert.recovery.is_some() => self.dispatch(action),
            Err(alert) => return Err(alert.error),
        }
        Ok(())
    }

    pub(super) fn callback<IN>(&self, create_action: impl Fn(IN) -> Action + 'static) -> Callback<IN> {
        let store = self.clone();
        Callback::from(move |input| store.dispatch(create_action(input)))
    }

    /// A callback for a text field, which shows the error of `parse` or of the action.
    pub(super) fn text_callback(
        &self,
        parse: impl Fn(&str) -> Result<Action> + 'static,
    ) -> Callback<String, Result<()>> {
        let store = self.clone();
        Callback::from(move |text: String| store.try_dispatch(parse(&text)?))
    }

    /// Rendering can fire DOM events that dispatch, so nested calls are deferred to the outermost one.
    fn notify(&self, effects: Vec<Effect>) {
        self.0.pending_effects.borrow_mut().get_or_insert_default().extend(effects);
        if self.0.is_notifying.replace(true) {
            return;
        }
        while let Some(effects) = self.0.pending_effects.take() {
            let subscriber = self.0.subscriber.borrow().clone();
            subscriber.emit(effects);
        }
        self.0.is_notifying.set(false);
    }
}

/// For dispatching. It never causes a render.
#[hook]
pub fn use_store() -> Store {
    use_context().expect("App provides the store")
}

/// For containers, which render after every action and pass what they read to memoized children as props.
#[hook]
pub fn use_app_state() -> StateSnapshot {
    use_context().expect("App provides the state")
}

#[hook]
pub fn use_environment() -> Environment {
    use_context().expect("App provides the environment")
}

#[hook]
pub fn use_locale() -> Locale {
    use_environment().locale
}
