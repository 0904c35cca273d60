//! A message is `[bytes, blob]`: one of these enums in postcard, and the job's input or output file.

use crate::Result;
use crate::analysis::traffic::TrafficSecond;
use crate::jobs::{Request, Response};
use js_sys::{Array, Promise, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageChannel, MessageEvent, MessagePort};

#[derive(Serialize, Deserialize)]
pub enum ClientMessage<'a> {
    Start(u32, Cow<'a, Request>),
    Cancel(u32),
}

#[derive(Serialize, Deserialize)]
pub enum ServerMessage {
    /// From 0 to 1, with the seconds that were simulated since the last report.
    Progress(u32, f32, Vec<TrafficSecond>),
    /// Acknowledges a `Cancel`.
    Cancelled(u32),
    Finished(u32, Result<Box<Response>>),
}

pub fn post_message(port: &MessagePort, message: &impl Serialize, blob: Option<&Blob>) {
    let bytes = Uint8Array::from(&postcard::to_vec(message).expect("messages have known lengths")[..]);
    let data = Array::of2(&bytes, blob.map_or(&JsValue::NULL, AsRef::as_ref));
    port.post_message_with_transferable(&data, &Array::of1(&bytes.buffer())).unwrap_throw();
}

/// Receives the port's messages for as long as it is open.
pub fn receive_messages<T: DeserializeOwned>(port: &MessagePort, receive: impl Fn(T, Option<Blob>) + 'static) {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let data: Array = event.data().unchecked_into();
        let bytes = data.get(0).unchecked_into::<Uint8Array>().to_vec();
        receive(postcard::from_bytes(&bytes).expect("both binaries are from one build"), data.get(1).dyn_into().ok());
    });
    port.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

/// A timer would be delayed by milliseconds, and by a second in a hidden tab.
pub async fn yield_to_event_loop() {
    let channel = MessageChannel::new().unwrap_throw();
    let delivered = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL).unwrap_throw();
    JsFuture::from(delivered).await.ok();
    channel.port1().close();
}
