//! Access to the build's other files, whose URLs only `ringscope.js` knows.

use crate::error::ErrorKind;
use crate::{Error, Result, error};
use js_sys::{Array, Function, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::MessagePort;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(
        typescript_type = "{ moduleUrl: string, connectWorker(onExit: () => void): Promise<MessagePort>, terminateWorker(): boolean, fetchRuntimeFiles(): Promise<[string, Uint8Array][]> }"
    )]
    pub type AssetLoader;

    #[wasm_bindgen(method, getter, js_name = moduleUrl)]
    fn module_url(this: &AssetLoader) -> String;

    #[wasm_bindgen(method, catch, js_name = connectWorker)]
    async fn connect_worker(this: &AssetLoader, on_exit: &Function) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = terminateWorker)]
    fn terminate_worker(this: &AssetLoader) -> bool;

    #[wasm_bindgen(method, catch, js_name = fetchRuntimeFiles)]
    async fn fetch_runtime_files(this: &AssetLoader) -> Result<JsValue, JsValue>;
}

thread_local! {
    static LOADER: RefCell<Option<AssetLoader>> = const { RefCell::new(None) };
}

pub fn set_asset_loader(loader: AssetLoader) {
    LOADER.set(Some(loader));
}

fn get_loader() -> AssetLoader {
    LOADER.with_borrow(Clone::clone).expect("ringscope.js sets the loader first")
}

fn create_download_error(cause: JsValue) -> Error {
    let is_outdated = cause.dyn_ref::<js_sys::Error>().is_some_and(|cause| cause.name() == "OutdatedBuildError");
    if is_outdated { error!("ui-build-outdated") } else { error!("ui-download-failed") }.with_kind(ErrorKind::Io)
}

/// The URL of `ringscope.js`.
pub fn get_module_url() -> String {
    get_loader().module_url()
}

/// Starts the worker, or its module in this thread where no worker can start.
pub async fn connect_worker(on_exit: &Function) -> Result<MessagePort> {
    get_loader().connect_worker(on_exit).await.map(JsCast::unchecked_into).map_err(create_download_error)
}

/// Returns false where jobs run on the main thread.
pub fn terminate_worker() -> bool {
    get_loader().terminate_worker()
}

/// The names and contents of the files that another site needs to host figures.
pub async fn fetch_runtime_files() -> Result<Vec<(String, Vec<u8>)>> {
    let files = get_loader().fetch_runtime_files().await.map_err(create_download_error)?;
    let pairs = Array::from(&files).into_iter().map(|pair| Array::from(&pair));
    Ok(pairs
        .map(|pair| (pair.get(0).as_string().unwrap_or_default(), Uint8Array::new(&pair.get(1)).to_vec()))
        .collect())
}
