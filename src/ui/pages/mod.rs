//! One module per page.

mod balance;
mod edit_bar;
mod lessons;
mod plan;
mod playground;
mod traffic;

use super::components::LoadError;
use super::panels::PanelHost;
use super::store::use_app_state;
use crate::state::Page;
use yew::prelude::*;

#[component]
pub fn CurrentPage() -> Html {
    let state = use_app_state();
    match state.page() {
        _ if state.load_error.is_some() => html!(<><PanelHost /><LoadError /></>),
        Page::Playground => html!(<playground::Playground />),
        Page::Lessons if state.is_in_lesson() => html!(<><PanelHost /><lessons::LessonView /></>),
        Page::Lessons => html!(<><PanelHost /><lessons::LessonList /></>),
        Page::Balance => html!(<><PanelHost /><balance::BalancePage /></>),
        Page::Traffic => html!(<><PanelHost /><traffic::TrafficPage /></>),
        Page::Plan => html!(<><PanelHost /><plan::PlanPage /></>),
    }
}
