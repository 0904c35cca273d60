use crate::scenario::NodeId;
use crate::t;
use crate::ui::platform::style::get_node_class;
use crate::ui::store::use_locale;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NodeNameProps {
    pub id: NodeId,
    pub name: AttrValue,
}

/// A node's color and name. `<bdi>` keeps a right-to-left name from reordering the text around it.
#[component]
pub fn NodeName(NodeNameProps { id, name }: &NodeNameProps) -> Html {
    let locale = use_locale();
    html! {
        if *id == NodeId::NONE {
            { t!(locale, "no-owner") }
        } else {
            <span class={classes!("swatch", get_node_class(*id))}><bdi>{ name }</bdi></span>
        }
    }
}
