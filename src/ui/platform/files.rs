//! Reading, fetching and saving files.

use crate::error::ErrorKind;
use crate::jobs::FileId;
use crate::{Error, Result, error};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Response, Url};

/// The browser reads a download's URL some time after the click.
const DOWNLOAD_TIMEOUT_MILLIS: u32 = 60_000;

thread_local! {
    /// Handles only. Undo can return to any of them.
    static FILES: RefCell<Vec<Blob>> = const { RefCell::new(Vec::new()) };
}

pub fn register_file(file: Blob) -> FileId {
    FILES.with_borrow_mut(|files| {
        files.push(file);
        FileId(files.len() as u32 - 1)
    })
}

pub fn get_file(id: FileId) -> Option<Blob> {
    FILES.with_borrow(|files| files.get(id.0 as usize).cloned())
}

pub fn create_blob(bytes: &[u8], media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options).unwrap_throw()
}

async fn await_bytes(array_buffer: Promise) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(array_buffer).await?).to_vec())
}

/// The read starts before the future is polled.
pub fn read_blob(blob: &Blob) -> impl Future<Output = Result<Vec<u8>>> + use<> {
    let bytes = await_bytes(blob.array_buffer());
    async move { bytes.await.map_err(|_| create_read_error()) }
}

pub fn create_read_error() -> Error {
    error!("ui-file-unreadable").with_kind(ErrorKind::Io)
}

pub async fn fetch_bytes(url: &str) -> Result<Vec<u8>> {
    let is_on_disk = window().location().protocol().is_ok_and(|protocol| protocol == "file:");
    let create_error = |_| {
        if is_on_disk { error!("ui-fetch-from-disk", url = url) } else { error!("ui-fetch-failed", url = url) }
            .with_kind(ErrorKind::Io)
    };
    let response: Response = JsFuture::from(window().fetch_with_str(url)).await.map_err(create_error)?.unchecked_into();
    if !response.ok() {
        return Err(error!("ui-fetch-status", url = url, status = response.status()).with_kind(ErrorKind::Io));
    }
    await_bytes(response.array_buffer().map_err(create_error)?).await.map_err(create_error)
}

pub fn save_blob(file_name: &str, blob: &Blob) {
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    let url = Url::create_object_url_with_blob(blob).unwrap_throw();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    Timeout::new(DOWNLOAD_TIMEOUT_MILLIS, move || drop(Url::revoke_object_url(&url))).forget();
}
