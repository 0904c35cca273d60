//! The root component.

use super::components::{AlertBanner, BusyIndicator, Header, Motion};
use super::pages::CurrentPage;
use super::store::{StateSnapshot, Store, use_app_state};
use crate::state::Environment;
use yew::prelude::*;

#[derive(Default, PartialEq, Properties)]
pub struct AppProps {
    /// `None` while the root is idle.
    pub context: Option<(Store, StateSnapshot)>,
}

impl AppProps {
    pub fn new(store: &Store) -> Self {
        Self { context: Some((store.clone(), store.state())) }
    }
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let Some((store, state)) = props.context.clone() else { return Html::default() };
    html! {
        <ContextProvider<Store> context={store}>
            <ContextProvider<Environment> context={state.environment()}>
                <ContextProvider<Motion> context={Motion(state.is_in_motion())}>
                    <ContextProvider<StateSnapshot> context={state}>
                        <Layout />
                    </ContextProvider<StateSnapshot>>
                </ContextProvider<Motion>>
            </ContextProvider<Environment>>
        </ContextProvider<Store>>
    }
}

#[component]
fn Layout() -> Html {
    let environment = use_app_state().environment();
    let Environment { locale, theme, controls, is_standalone } = environment;
    let class = classes!("app", theme.to_string(), controls.to_string(), is_standalone.then_some("standalone"));
    html! {
        <div {class} lang={locale.tag()}>
            if environment.has_full_controls() {
                <Header />
            }
            <div class="content" tabindex="-1" role={is_standalone.then_some("main")}>
                if is_standalone && !environment.has_full_controls() {
                    <h1 class="visually-hidden">{ "Ringscope" }</h1>
                }
                <AlertBanner />
                <CurrentPage />
                <BusyIndicator />
            </div>
        </div>
    }
}
