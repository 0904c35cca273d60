//! Cooperative scheduling. Long computations call [`TaskContext::yield_now`] once per batch. The executor may poll
//! again, return to the event loop, or drop the future to cancel it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// Tracks the progress of one computation.
#[derive(Default)]
pub struct TaskContext {
    progress: Cell<f32>,
}

impl TaskContext {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.get()
    }

    /// Records that `done` of `total` units are complete. The future wakes its waker and is pending once.
    pub fn yield_now(&self, done: usize, total: usize) -> impl Future<Output = ()> + use<> {
        self.progress.set(done as f32 / total.max(1) as f32);
        let mut was_polled = false;
        poll_fn(move |context| {
            if std::mem::replace(&mut was_polled, true) {
                return Poll::Ready(());
            }
            context.waker().wake_by_ref();
            Poll::Pending
        })
    }
}

/// Polls a future in a loop until it completes. It is meant for computations, and would spin while waiting for I/O.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(result) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
