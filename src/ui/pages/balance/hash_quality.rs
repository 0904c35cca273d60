use super::plots::SaveablePlot;
use crate::analysis::balance::{BalanceExperiment, HashQualityTest, Verdict};
use crate::figure::{Plot, Quantity};
use crate::i18n::number::format_percent;
use crate::state::Environment;
use crate::t;
use crate::ui::components::Table;
use crate::ui::store::use_environment;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HashQualityProps {
    pub experiment: Rc<BalanceExperiment>,
    pub test: Option<Rc<HashQualityTest>>,
}

/// "Bad luck or bad hash?"
#[component]
pub fn HashQualityCard(HashQualityProps { experiment, test }: &HashQualityProps) -> Html {
    let Environment { locale, theme, .. } = use_environment();
    let title = html!(<h3 class="title">{ t!(locale, "ui-hash-quality") }</h3>);
    let Some(test) = test else {
        return html!(<div class="card stack">{ title }<p class="verdict" role="status">{ t!(locale, "ui-balance-pending") }</p></div>);
    };
    let (rank, rings) = (format_percent(test.own.rank), test.spreads.len());
    let verdict = match test.verdict {
        Verdict::Lucky => t!(locale, "ui-verdict-lucky", rank = rank),
        Verdict::Ordinary => t!(locale, "ui-verdict-ordinary", rank = rank),
        Verdict::Unlucky => t!(locale, "ui-verdict-unlucky", rank = rank),
        Verdict::BadHash => t!(locale, "ui-verdict-bad-hash", rings = rings, hash = experiment.hash().to_string()),
        Verdict::BadLabels => t!(locale, "ui-verdict-bad-labels", rings = rings),
    };
    let own = test.own.imbalance;
    let [spread, busiest, low, high] =
        [own.spread, Quantity::Busiest.get(own), test.band.low, test.band.high].map(format_percent);
    let details = t!(locale, "ui-hash-quality-details", spread = spread, busiest = busiest, low = low, high = high);
    let columns = vec![
        t!(locale, "ui-hash"),
        t!(locale, "ui-spread"),
        t!(locale, "ui-busiest-excess"),
        t!(locale, "ui-hash-rank"),
    ];
    let rows = test.trials.iter().map(|trial| {
        let name = html!(<@{if trial.hash == test.own.hash { "b" } else { "span" }}>{ trial.hash.to_string() }</@>);
        let values = [trial.imbalance.spread, Quantity::Busiest.get(trial.imbalance), trial.rank];
        [name].into_iter().chain(values.map(|value| format_percent(value).into())).collect()
    });
    html! {
        <div class="card stack hash-quality">
            { title }
            <p class="verdict" role="status">{ verdict }</p>
            <p>{ &details }</p>
            <SaveablePlot file_stem="hash-quality" plot={Rc::new(Plot::from_hash_quality(test, locale, theme))} description={details} />
            <details>
                <summary>{ t!(locale, "ui-hash-table") }</summary>
                <Table caption={t!(locale, "ui-hash-table")} hides_caption=true {columns} rows={rows.collect::<Vec<_>>()} />
            </details>
        </div>
    }
}
