//! One chip per node.

use super::button::Button;
use super::node_name::NodeName;
use super::table::use_pagination;
use crate::figure::Figure;
use crate::scenario::{Name, NodeId};
use crate::state::{Action, Edit, Panel, SelectionChange};
use crate::t;
use crate::ui::store::{use_app_state, use_locale, use_store};
use yew::prelude::*;

const PAGE_SIZE: usize = 40;

#[derive(PartialEq, Properties)]
pub struct NodeListProps {
    pub figure: Figure,
}

#[component]
pub fn NodeList(NodeListProps { figure }: &NodeListProps) -> Html {
    let (state, locale, timeline) = (use_app_state(), figure.locale, figure.timeline());
    let members = &timeline.after.members;
    let changed_index = timeline.changed_node().and_then(|id| members.iter().position(|member| member.id == id));
    let (range, pager) = use_pagination(members.len(), PAGE_SIZE, changed_index.unwrap_or(0));
    let has_panels = state.environment().has_full_controls() && !state.is_in_lesson();
    let chips = members[range].iter().map(|member| {
        let (id, name) = (member.id, member.node.name.clone());
        let label = figure.format_node(id);
        let load = if member.node.failed { t!(locale, "ui-down") } else { figure.format_node_load(id) };
        let is_expanded = has_panels.then_some(state.panel() == Some(Panel::Node(id)));
        html!(<Chip key={id.0} {id} {name} {label} {load} {is_expanded} />)
    });
    html! {
        <div class="row nodes">
            <span class="muted nodes-label">{ (figure.validated.schemes[0].info.nodes_label)(locale) }</span>
            <div class="chips">{ for chips }</div>
            { pager }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ChipProps {
    id: NodeId,
    name: Name,
    label: AttrValue,
    load: AttrValue,
    /// Whether the node's panel is open. `None` where there are no panels.
    is_expanded: Option<bool>,
}

#[component]
fn Chip(&ChipProps { id, ref name, ref label, ref load, is_expanded }: &ChipProps) -> Html {
    let (store, locale) = (use_store(), use_locale());
    let highlight = |node: Option<NodeId>| {
        let store = store.clone();
        move |event: PointerEvent| {
            if event.pointer_type() != "touch" && store.state().hovered_node() != node {
                store.dispatch(Action::Select(SelectionChange::HoverNode(node)));
            }
        }
    };
    let action = match is_expanded {
        Some(_) => Action::TogglePanel(Panel::Node(id)),
        None => Action::Select(SelectionChange::ToggleNode(Some(id))),
    };
    html! {
        <div class="chip">
            <span onpointermove={highlight(Some(id))} onpointerleave={highlight(None)}>
                <Button expanded={is_expanded} {action}><NodeName {id} name={label} />{ " " }<span class="muted">{ load }</span></Button>
            </span>
            <Button class="icon" label={t!(locale, "ui-remove-named", name = name)} single_click=true action={Action::Edit(Edit::remove_node(name.clone()))}>
                { "×" }
            </Button>
        </div>
    }
}
