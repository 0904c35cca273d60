use crate::figure::Figure;
use crate::t;
use crate::ui::components::button::Button;
use crate::ui::components::paged_table::PagedTable;
use crate::ui::platform::files::{create_blob, save_blob};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TrafficTablesProps {
    pub figure: Figure,
}

#[component]
pub fn TrafficTables(TrafficTablesProps { figure }: &TrafficTablesProps) -> Html {
    if figure.get_complete_traffic().is_none() {
        return Html::default();
    }
    let save_csv = {
        let figure = figure.clone();
        Callback::from(move |_| {
            let titles: Vec<_> =
                (0..figure.analysis.schemes.len()).map(|index| figure.format_scheme_title(index)).collect();
            figure
                .get_complete_traffic()
                .inspect(|run| save_blob("traffic.csv", &create_blob(&run.to_csv(&titles), "text/csv")));
        })
    };
    html! {
        <>
            <div class="card stack"><PagedTable table={Rc::new(figure.tabulate_traffic_summary())} /></div>
            <div class="card stack">
                <PagedTable table={Rc::new(figure.tabulate_traffic_seconds())} />
                <div class="row"><Button class="outline" onclick={save_csv}>{ t!(figure.locale, "traffic-save-csv") }</Button></div>
            </div>
        </>
    }
}
