use crate::analysis::balance::{Axis, BalanceExperiment, Column};
use crate::figure::{Plot, Quantity};
use crate::i18n::number::{format_integer, format_percent};
use crate::state::Environment;
use crate::t;
use crate::ui::components::{Canvas, Picture, SavePictureButtons, Table};
use crate::ui::store::use_environment;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SaveablePlotProps {
    pub file_stem: &'static str,
    pub plot: Rc<Plot>,
    pub description: AttrValue,
}

#[component]
pub fn SaveablePlot(&SaveablePlotProps { file_stem, ref plot, ref description }: &SaveablePlotProps) -> Html {
    let (label, picture) = (format!("{}: {description}", plot.title), Picture::Plot(plot.clone()));
    let (plot, title) = (plot.clone(), label.clone());
    html! {
        <div class="saveable">
            <Canvas class="plot" {picture} {label} />
            <SavePictureButtons {file_stem} compose={move |()| (plot.compose_export(), title.clone())} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AxisCardProps {
    pub experiment: Rc<BalanceExperiment>,
    pub axis: Axis,
    pub columns: Rc<Vec<Column>>,
}

/// The two plots along one axis, with their numbers.
#[component]
pub fn AxisCard(&AxisCardProps { ref experiment, axis, ref columns }: &AxisCardProps) -> Html {
    let Environment { locale, theme, .. } = use_environment();
    let (title, help, axis_title, file_stems) = match axis {
        Axis::VirtualNodes => (
            t!(locale, "ui-balance-by-vnodes"),
            t!(locale, "ui-balance-by-vnodes-help"),
            t!(locale, "ui-vnodes"),
            ["spread-by-vnodes", "busiest-by-vnodes"],
        ),
        Axis::Nodes => (
            t!(locale, "ui-balance-by-nodes"),
            t!(locale, "ui-balance-by-nodes-help"),
            t!(locale, "ui-balance-node-count"),
            ["spread-by-nodes", "busiest-by-nodes"],
        ),
    };
    let plots = [Quantity::Spread, Quantity::Busiest]
        .map(|quantity| Rc::new(Plot::from_columns(experiment, axis, quantity, columns, locale, theme)));
    let (band_title, formula_title) = (t!(locale, "plot-band"), t!(locale, "plot-formula"));
    let titles = vec![
        axis_title,
        t!(locale, "ui-spread"),
        band_title.clone(),
        formula_title,
        t!(locale, "ui-busiest-excess"),
        band_title,
    ];
    let rows = columns.iter().map(|column| {
        let format_own =
            |quantity: Quantity| column.own.map_or("–".to_owned(), |own| format_percent(quantity.get(own)));
        let format_band = |quantity: Quantity| quantity.get_band(column).map(format_percent).join(" – ");
        let cells = [
            format_integer(column.value.into()),
            format_own(Quantity::Spread),
            format_band(Quantity::Spread),
            format_percent(column.formula),
            format_own(Quantity::Busiest),
            format_band(Quantity::Busiest),
        ];
        cells.map(Html::from).into()
    });
    html! {
        <div class="card stack">
            <h3 class="title">{ &title }</h3>
            <p class="muted">{ help }</p>
            <div class="halves">
                for (plot, file_stem) in plots.into_iter().zip(file_stems) {
                    <div key={file_stem} class="stack">
                        <b>{ &plot.title }</b>
                        <SaveablePlot {file_stem} plot={plot.clone()} description={t!(locale, "ui-plot-see-table")} />
                    </div>
                }
            </div>
            <details>
                <summary>{ t!(locale, "ui-plot-numbers") }</summary>
                <Table caption={title} hides_caption=true text_column_count=0 columns={titles} rows={rows.collect::<Vec<_>>()} />
            </details>
        </div>
    }
}
