use crate::lessons::suggest_placeholders;
use crate::scenario::{FigurePanel, RingLayout};
use crate::state::{Action, Edit, Page};
use crate::t;
use crate::ui::components::{Checkbox, Select, TemplateField};
use crate::ui::store::{use_app_state, use_locale, use_store};
use strum::VariantArray;
use yew::prelude::*;

/// The caption, the panels and the layout.
#[component]
pub fn AppearanceFields() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let scenario = &state.document().scenario;
    let suggestions =
        use_memo((scenario.clone(), locale), |(scenario, locale)| suggest_placeholders(scenario, *locale));
    let get_panel_name = |panel| match panel {
        FigurePanel::Caption => t!(locale, "ui-panel-caption"),
        FigurePanel::Ring => t!(locale, "ui-panel-ring"),
        FigurePanel::Bins => t!(locale, "ui-panel-bins"),
        FigurePanel::Lookup => t!(locale, "ui-panel-lookup"),
        FigurePanel::Table => t!(locale, "ui-panel-table"),
        FigurePanel::Traffic => t!(locale, "traffic-title"),
    };
    let layout_names = RingLayout::VARIANTS.iter().map(|layout| match layout {
        RingLayout::Auto => t!(locale, "ui-layout-auto"),
        RingLayout::Band => t!(locale, "ui-layout-band"),
        RingLayout::Lanes => t!(locale, "ui-layout-lanes"),
    });
    html! {
        <fieldset>
            <legend>{ t!(locale, "ui-share-appearance") }</legend>
            <TemplateField
                label={t!(locale, "ui-own-caption")}
                text={scenario.caption.clone().unwrap_or_default()}
                suggestions={(*suggestions).clone()}
                oninput={store.callback(Action::SetCaption)}
            />
            if state.page() != Page::Traffic {
                <div class="fields" role="group" aria-label={t!(locale, "ui-panels")}>
                    for &panel in FigurePanel::VARIANTS {
                        <Checkbox
                            label={get_panel_name(panel)}
                            checked={scenario.shows_panel(panel)}
                            onchange={store.callback(move |is_shown| Action::Edit(Edit::TogglePanel { panel, is_shown }))}
                        />
                    }
                    <Select
                        label={t!(locale, "ui-layout")}
                        options={layout_names.collect::<Vec<_>>()}
                        selected_index={scenario.view.layout as usize}
                        onchange={store.callback(|index: usize| Action::Edit(Edit::Layout(RingLayout::VARIANTS[index])))}
                    />
                </div>
            }
        </fieldset>
    }
}
