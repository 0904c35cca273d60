use crate::analysis::balance::{CONFIDENCE, POINT_BYTES};
use crate::i18n::number::{format_bytes, format_decimal, format_integer, format_percent};
use crate::scenario::limits;
use crate::state::parse::{check_range, parse_integer, parse_optional, parse_percent};
use crate::state::{Action, BalanceQuestion, Edit};
use crate::t;
use crate::ui::components::{Button, TextField};
use crate::ui::store::{use_app_state, use_locale, use_store};
use yew::prelude::*;

/// "How many virtual nodes do I need?"
#[component]
pub fn VnodesNeededCard() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let (question, weights) = (state.balance.question, state.balance.get_weights());
    let (nodes, total_weight) = (weights.len(), weights.iter().copied().map(u64::from).sum::<u64>());
    let (margin, confidence) = (format_percent(question.margin_percent / 100.0), format_percent(CONFIDENCE));
    let unit = if total_weight == nodes as u64 { "node" } else { "weight" };
    let answer = match state.balance.get_min_vnodes() {
        None => t!(locale, "ui-balance-pending"),
        Some(None) => t!(
            locale,
            "ui-balance-unreachable",
            nodes = nodes,
            margin = margin,
            confidence = confidence,
            vnodes = limits::VNODES.max,
            unit = unit
        ),
        Some(Some(vnodes)) => t!(
            locale,
            "ui-balance-needed",
            nodes = nodes,
            margin = margin,
            confidence = confidence,
            vnodes = vnodes,
            unit = unit
        ),
    };
    let details = state.balance.get_min_vnodes().flatten().map(|vnodes| {
        let points = u64::from(vnodes) * total_weight;
        let is_own_ring = state.balance.experiment.as_ref().is_some_and(|experiment| experiment.weights() == weights && experiment.vnodes() != vnodes);
        let is_applicable = state.validated().is_some_and(|validated| validated.uses_scenario_vnodes());
        html! {
            <>
                <p>{ t!(locale, "ui-balance-memory", points = points, size = format_bytes((points * POINT_BYTES) as f64), bytes = POINT_BYTES) }</p>
                if is_own_ring && is_applicable && points <= limits::POINTS.max {
                    <div class="row">
                        <Button class="outline" action={Action::Edit(Edit::vnodes(vnodes))}>{ t!(locale, "ui-balance-apply", vnodes = vnodes) }</Button>
                    </div>
                }
            </>
        }
    });
    let set_node_count = store.text_callback(move |text| {
        // An empty field returns to the figure's own nodes.
        let count = parse_optional(text, |text| check_range(parse_integer(text)?, BalanceQuestion::NODE_COUNTS))?;
        Ok(Action::SetBalanceQuestion(BalanceQuestion { node_count: count, ..question }))
    });
    let set_margin = store.text_callback(move |text| {
        let margin_percent = check_range(parse_percent(text)?, BalanceQuestion::MARGINS)?;
        Ok(Action::SetBalanceQuestion(BalanceQuestion { margin_percent, ..question }))
    });
    html! {
        <div class="card stack">
            <h3 class="title">{ t!(locale, "ui-balance-question") }</h3>
            <p class="verdict" role="status">{ answer }</p>
            <div class="fields">
                <TextField label={t!(locale, "ui-balance-node-count")} numeric=true value={format_integer(nodes as u64)} onsubmit={set_node_count} />
                <TextField label={t!(locale, "ui-balance-margin")} numeric=true value={format_decimal(question.margin_percent, 3)} onsubmit={set_margin} />
            </div>
            { details }
            <p class="muted small">{ t!(locale, "ui-balance-method") }</p>
        </div>
    }
}
