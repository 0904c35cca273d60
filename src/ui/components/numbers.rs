//! The figure's numbers as tables.

use super::button::Button;
use super::fields::TextField;
use super::node_name::NodeName;
use super::table::{Table, use_pagination};
use super::traffic::TrafficTables;
use crate::figure::Figure;
use crate::figure::plan::WeightUnit;
use crate::i18n::format_name;
use crate::i18n::number::{format_integer, format_percent};
use crate::scenario::Side;
use crate::state::Action;
use crate::state::parse::parse_integer;
use crate::t;
use crate::ui::store::{use_environment, use_store};
use yew::prelude::*;

const PAGE_SIZE: usize = 10;

#[derive(PartialEq, Properties)]
pub struct NumbersProps {
    pub figure: Figure,
    pub is_editable: bool,
}

#[component]
pub fn Numbers(NumbersProps { figure, is_editable }: &NumbersProps) -> Html {
    let (has_full_controls, is_expanded) = (use_environment().has_full_controls(), use_state(|| false));
    let is_open = *is_expanded || figure.shows_tables();
    // In a small embed the tables serve keyboards and screen readers, and take no space until they are opened.
    let class = classes!("disclosure", (!has_full_controls && !is_open).then_some("visible-on-focus"));
    let onclick = Callback::from(move |_| is_expanded.set(!is_open));
    html! {
        <div class={classes!("numbers", is_open.then_some("open"))}>
            <div class="row wrap apart">
                if !figure.shows_tables() {
                    <Button {class} expanded={is_open} {onclick}>{ t!(figure.locale, "ui-numbers") }</Button>
                }
                if is_open && has_full_controls && *is_editable {
                    <StateFields figure={figure.clone()} />
                }
            </div>
            if is_open {
                <div class="tables">
                    if figure.shows_traffic() {
                        <TrafficTables figure={figure.clone()} />
                    } else {
                        <LoadTable figure={figure.clone()} />
                        <ArcTable figure={figure.clone()} />
                        <ZoneTable figure={figure.clone()} />
                    }
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FigureProps {
    figure: Figure,
}

#[component]
fn StateFields(FigureProps { figure }: &FigureProps) -> Html {
    let (store, locale, (from, to)) = (use_store(), figure.locale, figure.timeline().scenario.compared_states());
    let set_from =
        store.text_callback(move |text| Ok(Action::CompareStates { from: parse_integer(text)? as usize, to }));
    let set_to = store.text_callback(move |text| Ok(Action::CompareStates { from, to: parse_integer(text)? as usize }));
    html! {
        <div class="fields">
            <TextField label={t!(locale, "ui-from-state")} numeric=true value={from.to_string()} onsubmit={set_from} />
            <TextField label={t!(locale, "ui-to-state")} numeric=true value={to.to_string()} onsubmit={set_to} />
        </div>
    }
}

#[component]
fn LoadTable(FigureProps { figure }: &FigureProps) -> Html {
    let (locale, timeline, analysis) = (figure.locale, figure.timeline(), &figure.analysis);
    let (range, pager) = use_pagination(timeline.after.members.len(), PAGE_SIZE, 0);
    let (mut columns, weight_unit) = (vec![t!(locale, "ui-node")], WeightUnit::new(figure));
    for (index, scheme) in analysis.schemes.iter().enumerate() {
        columns.extend([
            t!(locale, "ui-share-under", title = figure.format_scheme_title(index)),
            t!(locale, "ui-key-column"),
        ]);
        columns.extend(scheme.replicas_moved.map(|_| t!(locale, "ui-owns")));
        columns.extend(weight_unit.map(|unit| unit.localize(locale)));
    }
    let rows = timeline.after.members[range].iter().map(|member| {
        let mut cells = vec![html!(<NodeName id={member.id} name={member.node.name.clone()} />)];
        for (index, load) in analysis.schemes.iter().map(|scheme| &scheme.loads[member.id.index()]).enumerate() {
            cells.extend(
                [figure.format_share(index, member.id), format_integer(load.keys.after.into())].map(Html::from),
            );
            cells.extend(
                analysis.schemes[index].replicas_moved.map(|_| format_percent(load.replica_share.after).into()),
            );
            cells.extend(weight_unit.map(|unit| unit.format(load.weight.after).into()));
        }
        cells
    });
    let busiest = analysis.schemes.iter().enumerate().filter_map(|(index, scheme)| {
        let (id, _) = scheme.find_busiest(timeline, Side::After)?;
        let (title, name, ratio) = (
            figure.format_scheme_title(index),
            format_name(timeline.name(id), 64),
            figure.format_busiest_ratio(index)?,
        );
        let basis = figure.get_basis_name(index);
        Some(t!(locale, "ui-busiest-node", title = title, name = name, ratio = ratio, basis = basis))
    });
    html! {
        <div class="card stack">
            <Table caption={t!(locale, "ui-load-table")} {columns} rows={rows.collect::<Vec<_>>()} />
            { pager }
            for line in busiest {
                <p class="muted">{ line }</p>
            }
        </div>
    }
}

#[component]
fn ArcTable(FigureProps { figure }: &FigureProps) -> Html {
    let (locale, timeline, scheme) = (figure.locale, figure.timeline(), figure.main_scheme());
    let (range, pager) = use_pagination(scheme.arcs.as_ref().map_or(0, Vec::len), PAGE_SIZE, 0);
    let Some((arcs, overview)) =
        scheme.arcs.as_ref().zip(scheme.overview.as_ref()).filter(|(arcs, _)| !arcs.is_empty())
    else {
        return Html::default();
    };
    let rows = arcs[range].iter().map(|arc| {
        vec![
            scheme.ruler.format_arc(arc.first, arc.last, overview.anticlockwise).into(),
            html!(<NodeName id={arc.from} name={timeline.former_name(arc.from).to_owned()} />),
            html!(<NodeName id={arc.to} name={timeline.name(arc.to).to_owned()} />),
            format_percent(scheme.ruler.space.share(arc.first, arc.last)).into(),
        ]
    });
    let columns =
        vec![t!(locale, "ui-range"), t!(locale, "ui-from"), t!(locale, "ui-to"), t!(locale, "ui-share-column")];
    html! {
        <div class="card stack">
            <Table caption={t!(locale, "ui-moved-arcs", count = scheme.count_arcs())} {columns} rows={rows.collect::<Vec<_>>()} text_column_count=3 />
            { pager }
        </div>
    }
}

#[component]
fn ZoneTable(FigureProps { figure }: &FigureProps) -> Html {
    let (locale, zones) = (figure.locale, &figure.main_scheme().zones);
    let (range, pager) = use_pagination(zones.len(), PAGE_SIZE, 0);
    let rows = zones[range].iter().map(|loss| {
        [loss.zone.clone(), format_percent(loss.some_replicas), format_percent(loss.all_replicas)]
            .map(Html::from)
            .into()
    });
    let columns = vec![t!(locale, "ui-zone"), t!(locale, "ui-zone-some-replicas"), t!(locale, "ui-zone-all-replicas")];
    html! {
        if !zones.is_empty() {
            <div class="card stack">
                <Table caption={t!(locale, "ui-zone-table")} {columns} rows={rows.collect::<Vec<_>>()} />
                { pager }
            </div>
        }
    }
}
