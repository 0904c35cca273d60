use super::button::Button;
use super::canvas::Canvas;
use super::picture::Picture;
use crate::figure::Figure;
use crate::state::{Action, SelectionChange};
use crate::t;
use yew::prelude::*;

const MAX_DESCRIBED_POINTS: usize = 24;

#[derive(PartialEq, Properties)]
pub struct MagnifierProps {
    pub figure: Figure,
}

/// Part of the hash space, unrolled.
#[component]
pub fn Magnifier(MagnifierProps { figure }: &MagnifierProps) -> Html {
    let locale = figure.locale;
    let Some(overview) = &figure.detail.magnified else { return Html::default() };
    let title = figure.format_magnifier_title();
    let labels: Vec<_> = overview.marks.iter().take(MAX_DESCRIBED_POINTS).map(|mark| mark.label.as_str()).collect();
    let steps = match figure.main_scheme().arcs.as_ref().is_some_and(|arcs| arcs.len() > 1) {
        true => [
            ("‹", t!(locale, "ui-previous-moved-arc"), SelectionChange::PreviousMovedArc),
            ("›", t!(locale, "ui-next-moved-arc"), SelectionChange::NextMovedArc),
        ],
        false => [
            ("‹", t!(locale, "ui-pan-left"), SelectionChange::PanMagnifier(-0.5)),
            ("›", t!(locale, "ui-pan-right"), SelectionChange::PanMagnifier(0.5)),
        ],
    };
    let zooms = [
        ("−", t!(locale, "ui-zoom-out"), SelectionChange::ZoomMagnifier(2.0)),
        ("+", t!(locale, "ui-zoom-in"), SelectionChange::ZoomMagnifier(0.5)),
    ];
    html! {
        <div class="card magnifier">
            <div class="card-heading">
                <b class="title">{ &title }</b>
                if overview.window.span < 1.0 || figure.detail.selection.window.is_some_and(|window| window.start > 0.0) {
                    <div class="row magnifier-buttons">
                        for (symbol, label, change) in steps.into_iter().chain(zooms) {
                            <Button key={symbol} class="icon" {label} action={Action::Select(change)}>{ symbol }</Button>
                        }
                    </div>
                }
            </div>
            <Canvas picture={Picture::Magnified(figure.clone())} label={format!("{title}: {}", labels.join(", "))} />
        </div>
    }
}
