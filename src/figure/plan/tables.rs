//! A plan's totals, nodes, flows and hottest keys.

use super::model::Plan;
use super::text_table::{Cell, Column, TextTable, create_column};
use super::weight_unit::WeightUnit;
use crate::analysis::Flow;
use crate::analysis::migration::{HotKey, RangeFlow, RangePlan};
use crate::i18n::number::{format_bytes, format_duration, format_integer, format_percent};
use crate::scenario::{BeforeAfter, NodeId};
use crate::t;

const UNKNOWN: &str = "–";

fn format_change<T>(values: BeforeAfter<T>, format: impl Fn(T) -> String) -> String {
    values.map(format).into_array().join(" → ")
}

impl Plan {
    fn range_plan(&self) -> Option<&RangePlan> {
        self.migration()?.ranges.as_ref()
    }

    fn create_node_cell(&self, id: NodeId, name: &str) -> Cell {
        if id == NodeId::NONE {
            Cell::Text(t!(self.figure.locale, "no-owner"))
        } else {
            Cell::Node(id, name.to_owned())
        }
    }

    fn create_endpoint_columns<T: 'static>(&self, get_endpoints: fn(T) -> (NodeId, NodeId)) -> Vec<Column<'_, T>> {
        let (locale, timeline) = (self.figure.locale, self.figure.timeline());
        let create_source = move |(id, _)| self.create_node_cell(id, timeline.former_name(id));
        let create_target = move |(_, id)| self.create_node_cell(id, timeline.name(id));
        vec![
            (t!(locale, "ui-from"), Box::new(move |item| create_source(get_endpoints(item)))),
            (t!(locale, "ui-to"), Box::new(move |item| create_target(get_endpoints(item)))),
        ]
    }

    /// Has a row for each scheme.
    pub fn tabulate_totals(&self) -> TextTable {
        let (locale, schemes) = (self.figure.locale, &self.figure.analysis.schemes);
        let mut columns = vec![
            create_column(t!(locale, "ui-scheme"), |index| self.figure.format_scheme_title(index)),
            create_column(t!(locale, "plan-share-moved"), |index| self.format_moved_share(index)),
        ];
        if self.has_keys() {
            columns.push(create_column(t!(locale, "ui-keys-moved"), |index: usize| {
                format_integer(schemes[index].moved_keys.into())
            }));
        }
        if let Some(unit @ WeightUnit::Traffic(_)) = self.unit {
            columns.push(create_column(t!(locale, "ui-traffic-moved"), move |index: usize| {
                unit.format(schemes[index].moved_weight)
            }));
        }
        if schemes.iter().any(|scheme| scheme.replicas_moved.is_some()) {
            let format = |index: usize| schemes[index].replicas_moved.map_or(UNKNOWN.to_owned(), format_percent);
            columns.push(create_column(t!(locale, "ui-replicas-streamed"), format));
        }
        if (0..schemes.len()).any(|index| self.get_bytes(index).is_some()) {
            let format_time =
                move |bytes: f64| format_duration(bytes / 1e6 / self.megabytes_per_second).get(locale).to_owned();
            let titles = [t!(locale, "ui-bytes-moved"), t!(locale, "ui-time-one-link"), t!(locale, "ui-time-parallel")];
            columns.extend(titles.into_iter().enumerate().map(|(column, title)| {
                create_column(title, move |index| match (self.get_bytes(index), column) {
                    (None, _) => UNKNOWN.to_owned(),
                    (Some(bytes), 0) => format_bytes(bytes.total),
                    (Some(bytes), 1) => format_time(bytes.total),
                    (Some(bytes), _) => format_time(bytes.busiest),
                })
            }));
        }
        TextTable::new(t!(locale, "plan-totals"), 1, columns, 0..schemes.len())
    }

    /// The changed nodes come first.
    pub fn tabulate_nodes(&self) -> TextTable {
        let (locale, timeline, scheme) = (self.figure.locale, self.figure.timeline(), self.scheme());
        let get_load = |id: NodeId| scheme.loads[id.index()];
        let mut columns: Vec<Column<NodeId>> =
            vec![(t!(locale, "ui-node"), Box::new(|id| self.create_node_cell(id, timeline.name(id))))];
        if self.has_keys() {
            let count_sent = move |id| get_load(id).keys.before + get_load(id).arrived - get_load(id).keys.after;
            columns.extend([
                create_column(t!(locale, "ui-key-column"), move |id| {
                    format_change(get_load(id).keys, |count| format_integer(count.into()))
                }),
                create_column(t!(locale, "ui-keys-in"), move |id| format_integer(get_load(id).arrived.into())),
                create_column(t!(locale, "ui-keys-out"), move |id| format_integer(count_sent(id).into())),
            ]);
        } else {
            let title = if scheme.replicas_moved.is_some() {
                t!(locale, "plan-primary-share")
            } else {
                t!(locale, "plan-share")
            };
            columns.push(create_column(title, |id: NodeId| {
                let load = scheme.distribution.loads[id.index()];
                format_change(BeforeAfter { before: load.before, after: load.after }, format_percent)
            }));
        }
        if scheme.replicas_moved.is_some() {
            columns.push(create_column(t!(locale, "ui-owns"), move |id| {
                format_change(get_load(id).replica_share, format_percent)
            }));
        }
        if let Some(unit) = self.unit {
            columns.push(create_column(unit.localize(locale), move |id| {
                format_change(get_load(id).weight, |weight| unit.format(weight))
            }));
        }
        if let Some(node_bytes) = self.range_plan().and_then(|ranges| ranges.node_bytes.as_ref()) {
            columns.push(create_column(t!(locale, "ui-load"), |id: NodeId| {
                format_change(node_bytes[id.index()], format_bytes)
            }));
        }
        let mut ids: Vec<_> = timeline.visible_ids().collect();
        ids.sort_by_key(|&id| !timeline.is_changed(id));
        TextTable::new(t!(locale, "ui-keys-by-node"), 1, columns, ids)
    }

    /// Returns `None` while the migrations are pending.
    pub fn tabulate_flows(&self) -> Option<TextTable> {
        let (locale, migration, caption) =
            (self.figure.locale, self.migration()?, t!(self.figure.locale, "ui-keys-flows"));
        let has_stored_bytes = migration.stored_bytes.is_some() && self.unit != Some(WeightUnit::Bytes);
        let (mut table, flow_count) = match self.range_plan().filter(|_| has_stored_bytes || !self.has_keys()) {
            Some(ranges) => {
                let mut columns = self.create_endpoint_columns(|flow: RangeFlow| (flow.from, flow.to));
                columns.push(create_column(t!(locale, "plan-share"), |flow: RangeFlow| format_percent(flow.share)));
                columns.extend(
                    has_stored_bytes
                        .then(|| create_column(t!(locale, "ui-bytes"), |flow: RangeFlow| format_bytes(flow.bytes))),
                );
                (TextTable::new(caption, 2, columns, ranges.flows.iter().copied()), migration.range_flow_count)
            }
            None => {
                let (mut columns, key_count) =
                    (self.create_endpoint_columns(|flow: Flow| (flow.from, flow.to)), self.figure.analysis.key_count);
                let title = match self.scheme().replicas_moved {
                    _ if !self.has_keys() => t!(locale, "plan-sample-keys", count = key_count),
                    Some(_) => t!(locale, "ui-replicas-streamed"),
                    None => t!(locale, "ui-keys-moved"),
                };
                columns.push(create_column(title, |flow: Flow| format_integer(flow.keys.into())));
                columns.extend(
                    self.unit
                        .map(|unit| create_column(unit.localize(locale), move |flow: Flow| unit.format(flow.weight))),
                );
                (TextTable::new(caption, 2, columns, migration.flows.iter().copied()), migration.flow_count)
            }
        };
        table.footnote = match table.rows.len() {
            0 => Some(t!(locale, "ui-keys-no-flows")),
            shown => (shown < flow_count).then(|| t!(locale, "ui-keys-more-flows", shown = shown, total = flow_count)),
        };
        Some(table)
    }

    /// Returns `None` unless the keys have weights.
    pub fn tabulate_hot_keys(&self) -> Option<TextTable> {
        let (locale, unit, keys) = (self.figure.locale, self.unit?, &self.migration()?.hottest);
        let timeline = self.figure.timeline();
        let columns: Vec<Column<&HotKey>> = vec![
            create_column(t!(locale, "ui-key"), |key: &HotKey| key.name.clone()),
            (t!(locale, "ui-from"), Box::new(|key| self.create_node_cell(key.from, timeline.former_name(key.from)))),
            (
                t!(locale, "ui-to"),
                Box::new(|key| match key.from == key.to {
                    true => Cell::Text(t!(locale, "lookup-stays")),
                    false => self.create_node_cell(key.to, timeline.name(key.to)),
                }),
            ),
            create_column(unit.localize(locale), |key: &HotKey| unit.format(key.weight)),
        ];
        Some(TextTable::new(t!(locale, "ui-hottest-keys"), 3, columns, keys))
    }
}
