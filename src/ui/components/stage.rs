//! The large pictures, and one card per scheme.

use super::magnifier::Magnifier;
use super::motion::{use_is_in_motion, use_monotonic_height};
use super::node_name::NodeName;
use super::scheme_card::SchemeCard;
use super::space_canvas::SpaceCanvas;
use super::traffic::TrafficView;
use crate::figure::Figure;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct StageProps {
    pub figure: Figure,
    pub animation_id: u32,
    #[prop_or_default]
    pub can_drag: bool,
    /// A click on the ring adds a node.
    #[prop_or_default]
    pub can_add: bool,
}

#[component]
pub fn Stage(&StageProps { ref figure, animation_id, can_drag, can_add }: &StageProps) -> Html {
    let (legend_ref, is_in_motion) = (use_monotonic_height(), use_is_in_motion());
    // A note can appear for one frame of a drag, which must not rearrange the cards.
    let is_compact = use_mut_ref(|| false);
    if !is_in_motion {
        is_compact.replace(figure.has_compact_cards());
    }
    if figure.shows_traffic() {
        return html!(<TrafficView figure={figure.clone()} />);
    }
    let (large_indexes, card_indexes) = (figure.list_large_scheme_indexes(), figure.list_card_scheme_indexes());
    let class = classes!(
        "stage",
        match large_indexes.len() {
            0 => "no-space",
            1 => "one-space",
            _ => "two-spaces",
        },
        card_indexes.is_empty().then_some("no-cards"),
        (card_indexes.len() > 2).then_some("many-cards"),
        (card_indexes.len() > 1 && *is_compact.borrow()).then_some("compact-cards"),
    );
    let legend_nodes = figure.list_legend_nodes();
    html! {
        <div {class}>
            if !large_indexes.is_empty() {
                <div class="spaces">
                    for (slot, &scheme_index) in large_indexes.iter().enumerate() {
                        <div key={slot} class="space">
                            if large_indexes.len() > 1 {
                                <b class="space-title">{ figure.format_scheme_title(scheme_index) }</b>
                            }
                            <SpaceCanvas figure={figure.clone()} {scheme_index} {animation_id} {can_drag} {can_add} />
                        </div>
                    }
                    if !legend_nodes.is_empty() {
                        <p class="node-legend">
                            for (id, name) in legend_nodes {
                                <NodeName key={id.0} {id} {name} />
                            }
                        </p>
                    }
                    <div ref={legend_ref} class="legend">{ figure.format_space_legend() }</div>
                </div>
            }
            <div class="cards">
                if figure.shows_magnifier() {
                    <Magnifier figure={figure.clone()} />
                }
                for scheme_index in card_indexes {
                    <SchemeCard key={scheme_index} figure={figure.clone()} {scheme_index} {animation_id} />
                }
                <p class="legend">{ figure.format_bins_legend() }</p>
            </div>
        </div>
    }
}
