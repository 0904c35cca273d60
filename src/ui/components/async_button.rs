use super::alerts::ErrorMessage;
use super::button::Button;
use crate::Result;
use std::pin::Pin;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

pub type Task = Pin<Box<dyn Future<Output = Result<()>>>>;

#[derive(PartialEq, Properties)]
pub struct AsyncButtonProps {
    pub create_task: Callback<(), Task>,
    pub children: Html,
}

/// Is disabled while its task runs, and shows the task's error.
#[component]
pub fn AsyncButton(AsyncButtonProps { create_task, children }: &AsyncButtonProps) -> Html {
    let (is_pending, error) = (use_state(|| false), use_state(|| None));
    let (setters, create_task) = ((is_pending.setter(), error.setter()), create_task.clone());
    let onclick = Callback::from(move |_| {
        let ((is_pending, error), task) = (setters.clone(), create_task.emit(()));
        is_pending.set(true);
        spawn_local(async move {
            error.set(task.await.err());
            is_pending.set(false);
        });
    });
    html! {
        <>
            <Button class="outline" disabled={*is_pending} {onclick}>{ children.clone() }</Button>
            <ErrorMessage error={(*error).clone()} />
        </>
    }
}
