use super::table::Table;
use crate::figure::Figure;
use crate::i18n::number::{format_bytes, format_percent};
use crate::placement::Capability;
use crate::t;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ScoreboardProps {
    pub figure: Figure,
}

#[component]
pub fn Scoreboard(ScoreboardProps { figure }: &ScoreboardProps) -> Html {
    let locale = figure.locale;
    let columns = vec![
        t!(locale, "ui-scheme"),
        t!(locale, "ui-score-remapped"),
        t!(locale, "ui-score-minimum"),
        t!(locale, "ui-score-needless"),
        t!(locale, "ui-score-busiest"),
        t!(locale, "ui-score-differs", title = figure.format_scheme_title(0)),
        t!(locale, "ui-score-memory"),
        t!(locale, "ui-score-lookup"),
        t!(locale, "ui-score-weights"),
        t!(locale, "ui-replicas"),
        t!(locale, "ui-score-any-removal"),
    ];
    let rows =
        figure.validated.schemes.iter().zip(&figure.analysis.schemes).enumerate().map(|(index, (scheme, analysis))| {
            let cost = figure.validated.costs[index].after;
            let cells = [
                figure.format_scheme_title(index),
                figure.format_moved(index),
                format_percent(analysis.compute_min_movement(figure.timeline())),
                figure.format_needless(index),
                figure.format_busiest_ratio(index).unwrap_or_default(),
                if index == 0 { "–".to_owned() } else { figure.format_key_fraction(analysis.disagreeing_keys) },
                format_bytes(cost.entries as f64 * f64::from(cost.entry_bytes)),
                scheme.info.lookup.to_owned(),
            ];
            let supports = [Capability::Weights, Capability::Replicas, Capability::AnyRemoval]
                .map(|capability| if scheme.info.has(capability) { t!(locale, "ui-yes") } else { t!(locale, "ui-no") });
            cells.into_iter().chain(supports).map(Html::from).collect()
        });
    html! {
        <div class="scoreboard">
            <Table caption={t!(locale, "ui-scoreboard")} {columns} rows={rows.collect::<Vec<_>>()} />
            <p class="legend">{ t!(locale, "ui-score-legend") }</p>
        </div>
    }
}
