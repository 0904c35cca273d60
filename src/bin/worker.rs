//! Runs jobs. It has no Yew.

use wasm_bindgen::prelude::*;
use web_sys::MessagePort;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}

/// Answers the requests on `port`, and returns to the event loop every `slice_millis`.
#[wasm_bindgen]
pub fn serve(port: MessagePort, slice_millis: f64) {
    ringscope::ui::serve(port, slice_millis);
}
