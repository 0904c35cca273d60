use super::alerts::ErrorMessage;
use super::fields::FileButton;
use crate::lessons::Lesson;
use crate::scenario::{limits, parse_json_bytes};
use crate::state::Action;
use crate::ui::platform::files::read_blob;
use crate::ui::store::{Store, use_store};
use crate::{Result, Scenario};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

async fn open_file(store: &Store, file: &File) -> Result<()> {
    limits::SCENARIO_BYTES.check(file.size() as u64)?;
    let document = parse_json_bytes(&read_blob(file).await?)?;
    store.try_dispatch(match Lesson::is_lesson(&document) {
        true => Action::PlayLesson { lesson: Lesson::from_value(&document)?.into(), slide_index: 0 },
        false => Action::ReplaceScenario(Box::new(Scenario::from_value(&document)?)),
    })
}

#[derive(PartialEq, Properties)]
pub struct OpenFileProps {
    pub label: AttrValue,
}

/// Opens a scenario file or a lesson file.
#[component]
pub fn OpenFileButton(OpenFileProps { label }: &OpenFileProps) -> Html {
    let (store, error) = (use_store(), use_state(|| None));
    let setter = error.setter();
    let onselect = move |file: File| {
        let (store, error) = (store.clone(), setter.clone());
        spawn_local(async move { error.set(open_file(&store, &file).await.err()) });
    };
    html! {
        <>
            <FileButton {label} accept=".json,application/json" {onselect} />
            <ErrorMessage error={(*error).clone()} shows_path=true />
        </>
    }
}
