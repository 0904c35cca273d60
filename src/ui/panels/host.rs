use super::compare::ComparePanel;
use super::lesson_editor::LessonEditor;
use super::node::NodePanel;
use super::options::OptionsPanel;
use super::paste::PastePanel;
use super::presets::PresetsPanel;
use super::share::SharePanel;
use crate::state::{Action, Panel};
use crate::t;
use crate::ui::components::Button;
use crate::ui::platform::focus::get_active_element_near;
use crate::ui::store::{use_app_state, use_locale, use_store};
use web_sys::HtmlElement;
use yew::prelude::*;

/// Shows the open panel, if there is one.
#[component]
pub fn PanelHost() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let Some(panel) = state.panel().filter(|_| state.environment().has_full_controls()) else { return Html::default() };
    let (label, content) = match panel {
        Panel::Presets => (t!(locale, "ui-presets"), html!(<PresetsPanel />)),
        Panel::Options => (t!(locale, "ui-options"), html!(<OptionsPanel />)),
        Panel::Node(id) if state.validated().is_some_and(|validated| validated.timeline.node_after(id).is_some()) => {
            (t!(locale, "ui-node-panel"), html!(<NodePanel key={id.0} {id} />))
        }
        Panel::Node(_) => return Html::default(),
        Panel::Compare => (t!(locale, "ui-compare-panel"), html!(<ComparePanel />)),
        Panel::Paste(target) => (t!(locale, "ui-paste-panel"), html!(<PastePanel {target} />)),
        Panel::LessonEditor => (t!(locale, "editor-title"), html!(<LessonEditor />)),
        Panel::Share => (t!(locale, "ui-share"), html!(<SharePanel />)),
    };
    html!(<PanelFrame {panel} {label}>{ content }</PanelFrame>)
}

#[derive(PartialEq, Properties)]
struct PanelFrameProps {
    panel: Panel,
    label: AttrValue,
    children: Html,
}

/// Takes the focus when it opens, and returns it to the opener when it closes.
#[component]
fn PanelFrame(&PanelFrameProps { panel, ref label, ref children }: &PanelFrameProps) -> Html {
    let (store, locale, frame_ref) = (use_store(), use_locale(), use_node_ref());
    use_effect_with((panel, frame_ref.clone()), |(_, frame_ref)| {
        let frame = frame_ref.cast::<HtmlElement>();
        let opener = frame.as_ref().and_then(|frame| get_active_element_near(frame));
        frame.as_ref().map(HtmlElement::focus);
        move || {
            // The focus stays on a control outside the panel, such as the button of the next one.
            let focused = opener.as_ref().and_then(|opener| get_active_element_near(opener));
            if focused.is_none_or(|focused| frame.is_some_and(|frame| frame.contains(Some(&focused)))) {
                opener.map(|opener| opener.focus());
            }
        }
    });
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            store.dispatch(Action::TogglePanel(panel));
        }
    };
    html! {
        <div ref={frame_ref} class="panel card" role="group" tabindex="-1" aria-label={label} {onkeydown}>
            { children.clone() }
            <Button class="icon close" label={t!(locale, "ui-close")} action={Action::TogglePanel(panel)}>{ "×" }</Button>
        </div>
    }
}
