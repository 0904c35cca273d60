use gloo::utils::window;
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardEvent};

/// Returns whether the text was copied. An insecure context has no clipboard.
pub async fn copy_text(text: &str) -> bool {
    window().is_secure_context() && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

#[wasm_bindgen]
extern "C" {
    type ClipboardData;

    /// Unlike `DataTransfer::get_data`, it leaves the text in JavaScript.
    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &ClipboardData, format: &str) -> JsString;
}

/// The pasted text as a file, if it has more than `min_len` UTF-16 code units. Copying it into Wasm would stall the page.
pub fn read_long_paste(event: &ClipboardEvent, min_len: usize) -> Option<Blob> {
    let text = event.clipboard_data()?.unchecked_into::<ClipboardData>().get_data("text/plain");
    (text.length() as usize > min_len).then(|| Blob::new_with_str_sequence(&Array::of1(&text)).ok())?
}
