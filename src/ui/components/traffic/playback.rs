//! The clock that plays a run. It requests frames only while it is playing and on screen.

use crate::figure::Figure;
use crate::ui::platform::environment::prefers_reduced_motion;
use crate::ui::platform::observers::{Viewport, ViewportObserver};
use gloo::render::request_animation_frame;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Simulated seconds per second. A longer run is played faster.
const MIN_SPEED: f64 = 1.0;
const MAX_PLAYBACK_SECONDS: f64 = 120.0;
/// A longer gap means that the tab was hidden.
const MAX_FRAME_MILLIS: f64 = 100.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Playback {
    /// In simulated seconds. `None` shows the worst moment, as a still picture.
    pub time: Option<f32>,
    pub is_playing: bool,
    /// Of the frame that `time` was computed for.
    timestamp: Option<f64>,
}

pub enum PlaybackAction {
    Play {
        time: f32,
    },
    Pause,
    Seek {
        time: f32,
    },
    ShowStill,
    /// `available` is the number of seconds that are computed, of `total`.
    Advance {
        timestamp: f64,
        available: f32,
        total: f32,
    },
}

impl Reducible for Playback {
    type Action = PlaybackAction;

    fn reduce(self: Rc<Self>, action: PlaybackAction) -> Rc<Self> {
        Rc::new(match action {
            PlaybackAction::Play { time } => Self { time: Some(time), is_playing: true, timestamp: None },
            PlaybackAction::Pause => Self { is_playing: false, ..*self },
            PlaybackAction::Seek { time } => Self { time: Some(time), is_playing: false, timestamp: None },
            PlaybackAction::ShowStill => Self::default(),
            PlaybackAction::Advance { timestamp, available, total } => {
                let millis = self.timestamp.map_or(0.0, |last| (timestamp - last).min(MAX_FRAME_MILLIS));
                let time = self.time.unwrap_or(0.0);
                let elapsed = (millis / 1000.0 * MIN_SPEED.max(f64::from(total) / MAX_PLAYBACK_SECONDS)) as f32;
                let time = (time + elapsed).min(available.max(time));
                Self {
                    time: Some(time.min(total)),
                    is_playing: self.is_playing && time < total,
                    timestamp: Some(timestamp),
                }
            }
        })
    }
}

#[hook]
pub fn use_playback(figure: &Figure, element_ref: NodeRef, is_running: bool) -> UseReducerHandle<Playback> {
    let (playback, is_visible) = (use_reducer_eq(Playback::default), use_state_eq(|| false));
    let set_visible = is_visible.setter();
    use_effect_with(element_ref, move |element_ref| {
        let on_change = Callback::from(move |viewport: Viewport| set_visible.set(viewport.is_visible));
        let observer = element_ref.cast::<Element>().map(|element| ViewportObserver::new(&element, on_change));
        move || drop(observer)
    });

    // A new step is played at once. Any other run starts before its first step.
    let (step_count, dispatcher) = (figure.timeline().scenario.steps.len(), playback.dispatcher());
    let previous_step_count = use_mut_ref(|| usize::MAX);
    let lead_times = [step_count.min(1), step_count].map(|state_index| figure.get_lead_time(state_index));
    use_effect_with(figure.validated.clone(), move |_| {
        let time = lead_times[usize::from(step_count > previous_step_count.replace(step_count))];
        dispatcher.dispatch(if prefers_reduced_motion() {
            PlaybackAction::ShowStill
        } else {
            PlaybackAction::Play { time }
        });
    });

    let (available, total) =
        (figure.traffic.as_ref().map_or(0, |run| run.seconds.len()) as f32, figure.count_seconds() as f32);
    let can_advance = is_running || available == total || playback.time.is_some_and(|time| time < available);
    let dispatcher = playback.dispatcher();
    use_effect_with((*playback, *is_visible && can_advance, available), move |&(playback, is_active, _)| {
        let advance = move |timestamp| dispatcher.dispatch(PlaybackAction::Advance { timestamp, available, total });
        let frame = (playback.is_playing && is_active).then(|| request_animation_frame(advance));
        move || drop(frame)
    });
    playback
}
