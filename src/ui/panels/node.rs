//! Edits one node, with the fields that the schemes use.

use crate::i18n::format_name;
use crate::placement::Capability;
use crate::scenario::{Change, Edit as NodeEdit, Name, NodeId, OneOrMore};
use crate::state::parse::{format_positions, parse_integer, parse_positions};
use crate::state::{Action, Edit, SelectionChange};
use crate::ui::components::{Button, TextField};
use crate::ui::store::{use_app_state, use_locale, use_store};
use crate::{Result, Scenario, t};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NodePanelProps {
    pub id: NodeId,
}

#[component]
pub fn NodePanel(&NodePanelProps { id }: &NodePanelProps) -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let Some(validated) = state.validated() else { return Html::default() };
    let timeline = &validated.timeline;
    let Some(node) = timeline.node_after(id) else { return Html::default() };
    let create_callback = |parse: fn(&Scenario, &str) -> Result<NodeEdit>| {
        let (name, scenario) = (node.name.clone(), state.document().scenario.clone());
        store.text_callback(move |text| {
            Ok(Action::Edit(Edit::UpdateNode(NodeEdit { node: name.clone(), ..parse(&scenario, text.trim())? })))
        })
    };
    let set_name = create_callback(|_, text| Ok(NodeEdit { name: Some(text.into()), ..NodeEdit::default() }));
    let set_weight =
        create_callback(|_, text| Ok(NodeEdit { weight: Some(parse_integer(text)?), ..NodeEdit::default() }));
    let set_positions = create_callback(|scenario, text| {
        Ok(NodeEdit { at: Some(parse_positions(scenario, text)?), ..NodeEdit::default() })
    });
    let set_zone = create_callback(|_, text| Ok(NodeEdit { zone: Some(text.into()), ..NodeEdit::default() }));
    let set_datacenter =
        create_callback(|_, text| Ok(NodeEdit { datacenter: Some(text.into()), ..NodeEdit::default() }));
    let set_alias = create_callback(|_, text| Ok(NodeEdit { alias: Some(text.into()), ..NodeEdit::default() }));
    let set_address = create_callback(|_, text| Ok(NodeEdit { address: Some(text.into()), ..NodeEdit::default() }));
    let set_id = create_callback(|_, text| {
        Ok(NodeEdit { id: Some(if text.is_empty() { 0 } else { parse_integer(text)? }), ..NodeEdit::default() })
    });
    let set_tokens = create_callback(|_, text| {
        let tokens = text.split([',', ' ', ';', '，', '\'', '"', '{', '}']).filter(|token| !token.is_empty());
        Ok(NodeEdit { tokens: Some(tokens.map(Into::into).collect()), ..NodeEdit::default() })
    });
    let has_datacenters = validated.has_capability(Capability::Datacenters);

    let is_highlighted = state.document().scenario.view.node.as_ref() == Some(&node.name);
    let own_name = OneOrMore::One(node.name.clone());
    let zone_members = timeline.after.live().filter(|member| member.node.zone == node.zone);
    let zone_names: Vec<Name> = zone_members.map(|member| member.node.name.clone()).collect();
    let to_action = |change: Change| Action::Edit(Edit::Step(change));
    html! {
        <fieldset class="node-panel">
            <legend><bdi>{ node.name.to_string() }</bdi></legend>
            <TextField label={t!(locale, "ui-name")} value={node.name.clone()} onsubmit={set_name} />
            <TextField label={t!(locale, "ui-weight")} numeric=true value={node.weight.to_string()} onsubmit={set_weight} />
            if validated.has_capability(Capability::FixedPositions) || !node.at.is_empty() {
                <TextField
                    label={t!(locale, "ui-fixed-positions")}
                    placeholder={t!(locale, "ui-position-placeholder")}
                    value={format_positions(&timeline.scenario, &node.at)}
                    onsubmit={set_positions}
                />
            }
            if validated.has_capability(Capability::Aliases) {
                <TextField label={t!(locale, "ui-alias")} value={node.alias.clone().unwrap_or_default()} onsubmit={set_alias} />
            }
            if validated.has_capability(Capability::Ids) {
                <TextField label={t!(locale, "ui-server-id")} numeric=true value={node.id.map(|id| id.to_string()).unwrap_or_default()} onsubmit={set_id} />
                <TextField label={t!(locale, "ui-address")} value={node.address.clone().unwrap_or_default()} onsubmit={set_address} />
            }
            if validated.has_capability(Capability::Tokens) {
                <TextField label={t!(locale, "ui-tokens")} value={node.tokens.join(", ")} onsubmit={set_tokens} />
            }
            if has_datacenters {
                <TextField label={t!(locale, "ui-datacenter")} value={node.datacenter.clone().unwrap_or_default()} onsubmit={set_datacenter} />
            }
            <TextField
                label={if has_datacenters { t!(locale, "ui-rack") } else { t!(locale, "ui-zone") }}
                value={node.zone.clone().unwrap_or_default()}
                onsubmit={set_zone}
            />
            <div class="row wrap">
                <Button class="outline" pressed={is_highlighted} action={Action::Select(SelectionChange::ToggleNode(Some(id)))}>
                    { t!(locale, "ui-highlight-node") }
                </Button>
                <Button class="outline" single_click=true action={to_action(if node.failed { Change::Recover(own_name) } else { Change::Fail(own_name) })}>
                    { if node.failed { t!(locale, "ui-recover-node") } else { t!(locale, "ui-fail-node") } }
                </Button>
                if let (Some(zone), 2..) = (&node.zone, zone_names.len()) {
                    <Button class="outline" action={to_action(Change::Fail(zone_names.into()))}>
                        { t!(locale, "ui-fail-zone", zone = format_name(zone, 16)) }
                    </Button>
                }
                <Button class="outline" single_click=true action={Action::Edit(Edit::remove_node(node.name.clone()))}>{ t!(locale, "ui-remove") }</Button>
            </div>
        </fieldset>
    }
}
