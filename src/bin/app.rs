//! The whole interface. `ringscope.js` calls these exports.

use ringscope::jobs::ModuleCall;
use ringscope::state::Source;
use ringscope::ui::{self, AssetLoader, HostBindings, MountedApp};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    ui::install_panic_hook();
}

#[wasm_bindgen(js_name = setAssetLoader)]
pub fn set_asset_loader(loader: AssetLoader) {
    ui::set_asset_loader(loader);
}

/// Resolves to the report as JSON, or with `keys_json` to the keys' places as columns; and to a blob of further arcs.
#[wasm_bindgen(js_name = callModule, unchecked_return_type = "[string, Blob | undefined]")]
pub async fn call_module(scenario_json: String, keys_json: Option<String>) -> Result<js_sys::Array, JsError> {
    let (json, later_arcs) = ui::call_module(ModuleCall { scenario_json, keys_json }).await?;
    Ok(js_sys::Array::of2(&json.into(), &later_arcs.into()))
}

/// Resolves to the blocks as JSON.
#[wasm_bindgen(js_name = parseConfiguration)]
pub async fn parse_configuration(text: String) -> Result<String, JsError> {
    Ok(ui::parse_configuration(text).await?)
}

/// Resolves to the traffic report as JSON.
#[wasm_bindgen]
pub async fn simulate(scenario_json: String) -> Result<String, JsError> {
    Ok(ui::simulate(scenario_json).await?)
}

fn parse_source(attribute: &str, value: String) -> Source {
    match attribute {
        "scenario" => Source::Json(value),
        "src" => Source::Url(value),
        "lesson" => Source::Lesson(value),
        _ => Source::Default,
    }
}

/// One running figure.
#[wasm_bindgen]
pub struct Mount(MountedApp);

#[wasm_bindgen]
impl Mount {
    /// `attribute` is `scenario`, `src`, `lesson` or empty. `resumed_json` is the scenario of a detached element.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: HtmlElement,
        bindings: HostBindings,
        attribute: &str,
        value: String,
        resumed_json: Option<String>,
    ) -> Result<Mount, JsValue> {
        MountedApp::new(host, bindings, parse_source(attribute, value), resumed_json).map(Self)
    }

    pub fn open(&self, attribute: &str, value: String) {
        self.0.open(parse_source(attribute, value));
    }

    #[wasm_bindgen(js_name = readPositionAttribute)]
    pub fn read_position_attribute(&self, name: &str) {
        self.0.read_position_attribute(name);
    }

    #[wasm_bindgen(js_name = getLessonJson)]
    pub fn get_lesson_json(&self) -> Option<String> {
        self.0.get_lesson_json()
    }

    /// The element has new ancestors, whose language and theme it follows.
    pub fn reconnect(&self) {
        self.0.observe_environment();
    }

    #[wasm_bindgen(js_name = getScenarioJson)]
    pub fn get_scenario_json(&self) -> Option<String> {
        self.0.get_scenario_json()
    }

    #[wasm_bindgen(js_name = getReportJson)]
    pub fn get_report_json(&self) -> Option<String> {
        self.0.get_report_json()
    }
}
