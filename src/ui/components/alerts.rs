use super::button::Button;
use crate::error::ErrorKind;
use crate::i18n::truncate_middle;
use crate::state::{Action, Recovery};
use crate::ui::store::{use_app_state, use_locale};
use crate::{Error, Scenario, t};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ErrorMessageProps {
    pub error: Option<Error>,
    /// For an error in a document that the user wrote. A form field already identifies the path.
    #[prop_or_default]
    pub shows_path: bool,
}

#[component]
pub fn ErrorMessage(props: &ErrorMessageProps) -> Html {
    let locale = use_locale();
    let Some(error) = &props.error else { return Html::default() };
    let text = if props.shows_path { error.localize(locale) } else { error.message().get(locale).to_owned() };
    html!(<p class="error" role="alert">{ text }</p>)
}

/// Why the last action was rejected, with a button that makes it succeed where there is one.
#[component]
pub fn AlertBanner() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let Some(alert) = &state.alert else { return Html::default() };
    let reason = alert.error.message().get(locale);
    let later_step = alert.step_number.zip(state.validated()).and_then(|(number, validated)| {
        let scenario = &validated.timeline.scenario;
        let step = crate::figure::format_step(locale, scenario, scenario.steps.get(number - 1)?);
        Some(t!(locale, "ui-alert-later-step", number = number, step = step, reason = reason))
    });
    let recovery = alert.recovery.clone().map(|recovery| {
        let label = match &recovery {
            Recovery::DropLaterSteps(_) => t!(locale, "ui-recover-drop-later-steps"),
            Recovery::EditNode(node) => {
                let name = state.validated().map_or("", |validated| validated.timeline.name(*node));
                t!(locale, "ui-recover-edit-node", name = truncate_middle(name, 32))
            }
            Recovery::SetOption { name, value, .. } => {
                t!(locale, "ui-recover-set-option", name = *name, value = format!("\"{value}\""))
            }
        };
        html!(<Button class="outline" action={Action::Recover(recovery)}>{ label }</Button>)
    });
    html! {
        <div class="alert-banner row wrap">
            <p class="error" role="alert">{ later_step.unwrap_or_else(|| t!(locale, "ui-alert", reason = reason)) }</p>
            { recovery }
            <Button class="icon" label={t!(locale, "ui-dismiss")} action={Action::DismissAlert}>{ "×" }</Button>
        </div>
    }
}

/// Why there is no figure.
#[component]
pub fn LoadError() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let Some(error) = &state.load_error else { return Html::default() };
    let is_transient = matches!(error.kind(), ErrorKind::Cancelled | ErrorKind::Io | ErrorKind::WorkerFailed);
    let environment = state.environment();
    html! {
        <div class="load-error">
            <ErrorMessage error={error.clone()} shows_path=true />
            if is_transient {
                <Button class="outline" action={Action::Retry}>{ t!(locale, "ui-retry") }</Button>
            }
            if environment.is_standalone && environment.has_full_controls() {
                <Button class="outline" action={Action::ReplaceScenario(Box::new(Scenario::opening()))}>
                    { t!(locale, "ui-open-default") }
                </Button>
            }
        </div>
    }
}
