use super::playback::{PlaybackAction, use_playback};
use crate::figure::{END_OF_SECOND, Figure};
use crate::state::{Action, JobKind};
use crate::ui::components::alerts::ErrorMessage;
use crate::ui::components::button::Button;
use crate::ui::components::canvas::Canvas;
use crate::ui::components::picture::Picture;
use crate::ui::components::progress::Progress;
use crate::ui::store::use_app_state;
use crate::{ErrorKind, t};
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TrafficViewProps {
    pub figure: Figure,
}

#[component]
pub fn TrafficView(TrafficViewProps { figure }: &TrafficViewProps) -> Html {
    let (state, locale) = (use_app_state(), figure.locale);
    let (progress, error) = (state.get_progress(JobKind::Traffic), state.get_traffic_error());
    html! {
        <div class="traffic" aria-busy={progress.is_some().then_some("true")}>
            if figure.shows_caption() && error.is_none() {
                <p class="sentence" role="status">{ figure.caption() }</p>
            }
            if let Some(error) = error {
                <div class="row wrap">
                    <ErrorMessage error={error.clone()} />
                    if error.kind() != ErrorKind::LimitExceeded {
                        <Button class="outline" action={Action::Restart(JobKind::Traffic)}>{ t!(locale, "ui-retry") }</Button>
                    }
                </div>
            }
            <p class="small">{ figure.describe_traffic_mismatch() }</p>
            <Player figure={figure.clone()} is_running={progress.is_some()} />
            <Progress class="busy" kind={JobKind::Traffic} {progress} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PlayerProps {
    figure: Figure,
    is_running: bool,
}

/// Only this component and the flows are rendered at each frame.
#[component]
fn Player(PlayerProps { figure, is_running }: &PlayerProps) -> Html {
    let (locale, player_ref, playhead_ref) = (figure.locale, use_node_ref(), use_node_ref());
    let playback = use_playback(figure, player_ref.clone(), *is_running);
    let derived = use_memo(figure.clone(), |figure| {
        let labels: Vec<_> = figure
            .flow_scheme_indexes()
            .map(|index| {
                AttrValue::from(t!(locale, "traffic-describe-flow", title = figure.format_scheme_title(index)))
            })
            .collect();
        let plots = html!(<Canvas picture={Picture::TrafficPlots(figure.clone())} label={figure.describe_traffic()} />);
        let [request, hit, miss, unserved] = figure.create_traffic_legend().map(|(_, text)| text);
        let legend = html! {
            <p class="legend">
                for (kind, text) in [("request", request), ("hit", hit), ("miss", miss), ("unserved", unserved)] {
                    <span class={classes!("swatch", kind)}>{ text }</span>
                }
                if let Some(text) = figure.describe_traffic_groups() {
                    <span>{ text }</span>
                }
            </p>
        };
        (figure.compute_database_scale(), figure.find_worst_time(), labels, plots, legend)
    });
    let (database_scale, worst_time, labels, plots, legend) = &*derived;
    let (time, total) = (playback.time.or(*worst_time).unwrap_or(0.0), figure.count_seconds() as f32);
    // A strict content security policy blocks the `style` attribute, but not the CSSOM.
    use_effect_with((playhead_ref.clone(), time / total), |(playhead_ref, fraction)| {
        if let Some(playhead) = playhead_ref.cast::<HtmlElement>() {
            playhead.style().set_property("translate", &format!("{}%", fraction * 100.0)).ok();
        }
    });
    let restart_time = figure.get_lead_time(figure.timeline().scenario.steps.len().min(1));
    let toggle = {
        let (playback, time) = (playback.clone(), if time < total { time } else { restart_time });
        Callback::from(move |_| {
            playback.dispatch(if playback.is_playing { PlaybackAction::Pause } else { PlaybackAction::Play { time } })
        })
    };
    let dispatcher = playback.dispatcher();
    let seek = move |event: InputEvent| {
        let second = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as f32;
        dispatcher.dispatch(PlaybackAction::Seek { time: second + END_OF_SECOND });
    };
    html! {
        <div ref={player_ref} class="player">
            <div class="flows">
                for (scheme_index, label) in labels.iter().enumerate() {
                    <Canvas key={scheme_index} picture={Picture::TrafficFlow { figure: figure.clone(), scheme_index, time, database_scale: *database_scale }} {label} />
                }
            </div>
            { legend.clone() }
            <div class="plots">
                { plots.clone() }
                <div class="playhead-track"><div ref={playhead_ref} class="playhead" /></div>
            </div>
            <div class="row scrubber">
                <Button class={classes!("icon", if playback.is_playing { "pause" } else { "play" })}
                    label={if playback.is_playing { t!(locale, "traffic-pause") } else { t!(locale, "traffic-play") }}
                    onclick={toggle}
                />
                <input
                    type="range"
                    max={(total - 1.0).to_string()}
                    value={time.floor().to_string()}
                    aria-label={t!(locale, "traffic-time")}
                    oninput={seek}
                />
            </div>
        </div>
    }
}
