use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DropTargetProps {
    pub class: Classes,
    pub ondrop: Callback<File>,
    pub children: Html,
}

/// A container that accepts a dropped file. Of nested ones, the innermost gets it.
#[component]
pub fn DropTarget(DropTargetProps { class, ondrop, children }: &DropTargetProps) -> Html {
    // Without this handler the browser would navigate to the file.
    let ondragover = |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    };
    let callback = ondrop.clone();
    let ondrop = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.item(0)) {
            event.prevent_default();
            event.stop_propagation();
            callback.emit(file);
        }
    };
    html!(<div class={class.clone()} {ondragover} {ondrop}>{ children.clone() }</div>)
}
