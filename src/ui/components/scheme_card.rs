use super::button::Button;
use super::canvas::Canvas;
use super::key_trace::KeyTraceView;
use super::lookup::Lookup;
use super::motion::use_monotonic_height;
use super::picture::Picture;
use crate::figure::{Figure, Heading};
use crate::state::{Action, SelectionChange};
use crate::t;
use yew::prelude::*;

/// The heights that the style sheet has classes for, in lines of text.
const DIAGRAM_HEIGHTS: [usize; 5] = [4, 6, 9, 12, 16];

#[derive(PartialEq, Properties)]
pub struct SchemeCardProps {
    pub figure: Figure,
    pub scheme_index: usize,
    pub animation_id: u32,
}

#[component]
pub fn SchemeCard(&SchemeCardProps { ref figure, scheme_index, animation_id }: &SchemeCardProps) -> Html {
    let (locale, scheme) = (figure.locale, &figure.analysis.schemes[scheme_index]);
    let heading_ref = use_monotonic_height();
    let Heading { title, formula, value, unit, detail } = figure.create_heading(scheme_index);
    let diagrams = figure.detail.schemes.get(scheme_index).map_or(&[][..], |detail| &detail.diagrams);
    let diagrams = diagrams.iter().enumerate().map(|(index, diagram)| {
        let caption = AttrValue::from(diagram.caption.get(locale).to_owned());
        let height = DIAGRAM_HEIGHTS.into_iter().find(|&lines| diagram.drawing.height_in_lines() <= lines).unwrap_or(16);
        let picture = Picture::Diagram(figure.clone(), scheme_index, index);
        html! {
            <div key={index}>
                <p class="diagram-caption">{ &caption }</p>
                <Canvas class={classes!("diagram", format!("lines-{height}"))} label={caption} {picture} {animation_id} />
            </div>
        }
    });
    let flows_caption = figure
        .shows_flows(scheme_index)
        .then(|| t!(locale, "ui-flows-caption", needless = figure.format_needless(scheme_index)));
    let can_enlarge =
        scheme.overview.is_some() && figure.list_large_scheme_indexes().iter().all(|&index| index != scheme_index);
    html! {
        <div class="card">
            <div ref={heading_ref} class="card-heading">
                <b class="title">{ &title }<span class="formula">{ formula }</span></b>
                <strong>{ value }<span class="unit">{ unit }</span></strong>
            </div>
            <p class="muted card-detail">{ detail }</p>
            <KeyTraceView figure={figure.clone()} {scheme_index} />
            if figure.shows_lookup() {
                <Lookup figure={figure.clone()} {scheme_index} />
            }
            if figure.shows_bins() {
                <Canvas class="bins" picture={Picture::Bins(figure.clone(), scheme_index)} label={figure.describe_bins(scheme_index)} {animation_id} />
            }
            for diagram in diagrams {
                { diagram }
            }
            if let Some(caption) = flows_caption {
                <p class="diagram-caption">{ &caption }</p>
                <Canvas class="diagram lines-9" picture={Picture::Flows(figure.clone(), scheme_index)} label={caption} />
            }
            if can_enlarge && !figure.list_large_scheme_indexes().is_empty() {
                <Button class="link" action={Action::Select(SelectionChange::MainScheme(scheme_index))}>
                    { t!(locale, "ui-enlarge-scheme", title = title) }
                </Button>
            }
            <ul class="notes">
                for note in figure.list_visible_notes(scheme_index) {
                    <li>{ note.message.get(locale).to_owned() }</li>
                }
            </ul>
        </div>
    }
}
