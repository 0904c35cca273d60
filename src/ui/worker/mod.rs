//! Both ends of the message port between the page and its one worker.

mod client;
mod message;
mod server;

pub use client::{JobEvent, JobHandle, run_in_worker, submit_job};
pub use server::serve;
