use crate::lessons::list_presets;
use crate::state::{Action, Panel, PasteTarget};
use crate::t;
use crate::ui::components::{Button, PanelButton};
use crate::ui::store::use_locale;
use yew::prelude::*;

#[component]
pub fn PresetsPanel() -> Html {
    let locale = use_locale();
    let groups = [(false, t!(locale, "ui-preset-examples")), (true, t!(locale, "ui-preset-mistakes"))];
    html! {
        <div class="panel-columns">
            for (is_mistake, title) in groups {
                <fieldset>
                    <legend>{ title }</legend>
                    for (index, preset) in list_presets().into_iter().enumerate().filter(|(_, preset)| preset.mistake == is_mistake) {
                        <Button key={index} class="outline" action={Action::OpenPreset(index)}>{ preset.title.get(locale).to_owned() }</Button>
                    }
                </fieldset>
            }
            <fieldset>
                <legend>{ t!(locale, "ui-preset-own-cluster") }</legend>
                <PanelButton panel={Panel::Paste(PasteTarget::Before)}>{ t!(locale, "ui-paste-configuration") }</PanelButton>
            </fieldset>
        </div>
    }
}
