//! The Share panel: what readers will see, and the ways to send it to them.

mod appearance;
mod files;
mod lesson_files;
mod snippets;

pub use lesson_files::LessonFiles;

use crate::scenario::Keys;
use crate::state::Action;
use crate::state::share::{Consent, EMBED_WIDTH};
use crate::t;
use crate::ui::components::{Button, EmbedPreview};
use crate::ui::store::{use_app_state, use_locale};
use appearance::AppearanceFields;
use files::ScenarioFiles;
use snippets::Snippets;
use yew::prelude::*;

/// A lesson's later slides may be taller than the one in the preview.
const MIN_LESSON_HEIGHT: u32 = 600;

#[component]
pub fn SharePanel() -> Html {
    let (state, locale, preview_height) = (use_app_state(), use_locale(), use_state_eq(|| EMBED_WIDTH * 2 / 3));
    let (shared, is_in_lesson) = (state.to_shared_figure(), state.is_in_lesson());
    let has_private_keys = matches!(state.document().scenario.keys, Keys::Private { .. }) && !is_in_lesson;
    let height = (*preview_height).max(if is_in_lesson { MIN_LESSON_HEIGHT } else { 0 });
    let on_resize = use_callback(preview_height.setter(), |height, setter| setter.set(height));
    html! {
        <div class="share">
            <div class="stack">
                if !is_in_lesson {
                    <AppearanceFields />
                }
                if let Some(shared) = &shared {
                    <EmbedPreview attributes={shared.attributes.clone()} {on_resize} />
                }
            </div>
            <div class="stack">
                <fieldset>
                    <legend>{ t!(locale, "ui-share-links") }</legend>
                    if has_private_keys {
                        <p>{ t!(locale, "ui-share-private-keys") }</p>
                    }
                    if let Some(shared) = shared {
                        // A picture of private keys would differ from the figure that readers get.
                        <Snippets {shared} {height} figure={state.figure_for_export().filter(|_| !has_private_keys)} />
                    } else {
                        <p>{ t!(locale, "ui-share-private-nodes") }</p>
                        <div class="row">
                            <Button class="primary" action={Action::Disclose(Consent::NodeNames)}>{ t!(locale, "ui-share-disclose-nodes") }</Button>
                        </div>
                    }
                </fieldset>
                <ScenarioFiles />
            </div>
        </div>
    }
}
