use super::button::Button;
use crate::state::{Action, JobKind};
use crate::t;
use crate::ui::store::{use_app_state, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    /// The job that Cancel stops.
    pub kind: JobKind,
    /// From 0 to 1. Nothing is shown without it.
    pub progress: Option<f32>,
    #[prop_or("progress")]
    pub class: &'static str,
}

#[component]
pub fn Progress(&ProgressProps { kind, progress, class }: &ProgressProps) -> Html {
    let locale = use_locale();
    let Some(progress) = progress else { return Html::default() };
    html! {
        <div class={classes!("row", class)}>
            { t!(locale, "ui-working") }
            <progress aria-label={t!(locale, "ui-working")} value={(progress > 0.0).then(|| progress.to_string())} />
            <Button class="outline" action={Action::Cancel(kind)}>{ t!(locale, "ui-cancel") }</Button>
        </div>
    }
}

/// Shown while the figure on screen is behind the document.
#[component]
pub fn BusyIndicator() -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    html! {
        if state.is_fetching() {
            <div class="row busy">{ t!(locale, "ui-loading") }<progress aria-label={t!(locale, "ui-loading")} /></div>
        } else {
            <Progress class="busy" kind={JobKind::Analysis} progress={state.get_progress(JobKind::Analysis)} />
        }
    }
}
