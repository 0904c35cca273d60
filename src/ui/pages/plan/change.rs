use crate::figure::plan::tabulate_difference;
use crate::state::{Action, Panel, PasteTarget};
use crate::t;
use crate::ui::components::{
    AddNodeButton, Button, DropTarget, HistoryButtons, NodeList, Notices, PagedTable, PanelButton,
};
use crate::ui::panels::{AddNamedNodeForm, create_open_action};
use crate::ui::store::{use_app_state, use_locale, use_store};
use yew::prelude::*;

/// The controls that change the nodes, and the difference so far.
#[component]
pub fn ChangeCard() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let difference = use_memo(state.figure(), |figure| {
        let figure = figure.as_ref().filter(|figure| figure.has_step())?;
        Some(std::rc::Rc::new(tabulate_difference(figure.locale, figure.timeline())))
    });
    html! {
        <DropTarget class={classes!("card", "stack", "change")} ondrop={store.callback(|file| create_open_action(file, PasteTarget::After))}>
            <div class="row wrap apart">
                <h3 class="title">{ t!(locale, "plan-change-title") }</h3>
                if state.is_editable() {
                    <div class="row history"><HistoryButtons /><Button action={Action::Reset}>{ t!(locale, "ui-reset") }</Button></div>
                }
            </div>
            if let Some(figure) = state.figure().filter(|_| state.is_editable()) {
                <div class="row wrap">
                    <AddNodeButton />
                    if state.environment().has_full_controls() {
                        <PanelButton panel={Panel::Paste(PasteTarget::After)}>{ t!(locale, "ui-paste-after") }</PanelButton>
                    }
                </div>
                <AddNamedNodeForm />
                <p class="muted small">{ t!(locale, "plan-nodes-help") }</p>
                <NodeList {figure} />
            }
            if let Some(table) = (*difference).clone() {
                <PagedTable {table} page_size=6 />
            }
            <Notices />
        </DropTarget>
    }
}
