//! Work that is too slow for the main thread, as typed requests and responses. Nothing here uses the DOM.
//!
//! The `app` binary uses only the message types. [`run_job`] is reached from the `worker` binary alone, so the linker
//! leaves the parsers, exporters and simulations out of `app`.

mod animation;
mod archive;
mod cache;
mod configuration;
mod context;
mod gif;
mod handler;
mod key_loader;
mod module_api;
mod protocol;
mod report;

pub use archive::ASSET_DIRECTORY;
pub use cache::JobCache;
pub use configuration::MAX_EDITABLE_BYTES;
pub use context::{JobContext, JobIo, ReadFuture};
pub use handler::run_job;
pub use module_api::run_module_call;
pub use protocol::{
    AnimationOptions, BalanceQuery, BalanceResult, ConfigurationBlock, FileId, JobInput, KeyPreview, KeySource,
    LoadedKeys, ModuleCall, ReportOptions, Request, Response, ScenarioJson,
};
