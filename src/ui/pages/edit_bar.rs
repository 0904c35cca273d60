use crate::state::{Panel, PasteTarget};
use crate::t;
use crate::ui::components::{AddNodeButton, HistoryButtons, PanelButton, VnodesControl};
use crate::ui::store::{use_app_state, use_locale};
use yew::prelude::*;

/// The playground's main controls, for the pages that study its figure.
#[component]
pub fn EditBar() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let Some(validated) = state.validated().filter(|_| state.is_editable()) else { return Html::default() };
    html! {
        <div class="edit-bar">
            <AddNodeButton />
            if validated.uses_scenario_vnodes() {
                <VnodesControl vnodes={validated.timeline.after.settings.vnodes} />
            }
            <div class="row wrap">
                if state.environment().has_full_controls() {
                    <PanelButton panel={Panel::Paste(PasteTarget::Before)}>{ t!(locale, "ui-paste-configuration") }</PanelButton>
                    <PanelButton panel={Panel::Compare}>{ t!(locale, "ui-compare") }</PanelButton>
                    <PanelButton panel={Panel::Options}>{ t!(locale, "ui-options") }</PanelButton>
                }
                <HistoryButtons />
            </div>
        </div>
    }
}
