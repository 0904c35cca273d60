//! The result of the whole change, in detail under one scheme.

use super::downloads::Downloads;
use super::instructions::InstructionsCard;
use crate::figure::Figure;
use crate::figure::plan::{Plan, TextTable, WeightUnit};
use crate::i18n::number::format_decimal;
use crate::state::parse::{check_range, parse_decimal};
use crate::state::{Action, JobKind, SelectionChange};
use crate::t;
use crate::ui::components::{Button, Canvas, ErrorMessage, PagedTable, Picture, Progress, Stage, TextField};
use crate::ui::store::use_app_state;
use std::ops::RangeInclusive;
use std::rc::Rc;
use yew::prelude::*;

const DEFAULT_MEGABYTES_PER_SECOND: f64 = 100.0;
/// Large enough to divide by, and small enough to show.
const VALID_RATES: RangeInclusive<f64> = 0.001..=1e12;

#[derive(PartialEq, Properties)]
pub struct PlanResultProps {
    pub figure: Figure,
}

#[component]
pub fn PlanResult(PlanResultProps { figure }: &PlanResultProps) -> Html {
    let (state, locale, rate) = (use_app_state(), figure.locale, use_state(|| DEFAULT_MEGABYTES_PER_SECOND));
    let scheme_count = figure.analysis.schemes.len();
    let plan = Plan {
        figure: figure.clone(),
        migrations: state.migrations.clone().and_then(Result::ok).unwrap_or_default(),
        scheme_index: state.selection().scheme.min(scheme_count - 1),
        unit: WeightUnit::new(figure),
        megabytes_per_second: *rate,
    };
    let set_rate = move |text: String| check_range(parse_decimal(&text)?, VALID_RATES).map(|value| rate.set(value));
    html! {
        <div class="stack" aria-busy={state.migrations.is_none().then_some("true")}>
            if scheme_count > 1 {
                <div class="row wrap">
                    for index in 0..scheme_count {
                        <Button key={index} class="outline" pressed={index == plan.scheme_index} action={Action::Select(SelectionChange::MainScheme(index))}>
                            { figure.format_scheme_title(index) }
                        </Button>
                    }
                </div>
            }
            <p class="sentence" role="status">{ if figure.has_step() { plan.summarize() } else { t!(locale, "plan-no-change") } }</p>
            <Progress kind={JobKind::Migration} progress={state.get_progress(JobKind::Migration)} />
            if let Some(Err(error)) = &state.migrations {
                <div class="row wrap">
                    <ErrorMessage error={error.clone()} />
                    <Button class="outline" action={Action::Restart(JobKind::Migration)}>{ t!(locale, "ui-retry") }</Button>
                </div>
            }
            <Stage figure={figure.clone()} animation_id={state.animation_id} />
            <PlanDetails {plan} on_rate_change={set_rate} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PlanDetailsProps {
    plan: Plan,
    on_rate_change: Callback<String, crate::Result<()>>,
}

#[component]
fn PlanDetails(PlanDetailsProps { plan, on_rate_change }: &PlanDetailsProps) -> Html {
    let (locale, figure) = (plan.figure.locale, &plan.figure);
    let tables = use_memo(plan.clone(), |plan| {
        [Some(plan.tabulate_totals()), Some(plan.tabulate_nodes()), plan.tabulate_flows(), plan.tabulate_hot_keys()]
            .map(|table| table.map(Rc::new))
    });
    let [totals, nodes, flows, hot_keys]: [Option<Rc<TextTable>>; 4] = (*tables).clone();
    let scheme = &figure.analysis.schemes[plan.scheme_index];
    html! {
        <>
            if let assumptions @ [_, ..] = &plan.list_assumptions()[..] {
                <div class="card stack">
                    <h3 class="title">{ t!(locale, "plan-assumptions") }</h3>
                    <ul class="notes">
                        for assumption in assumptions {
                            <li>{ assumption }</li>
                        }
                    </ul>
                </div>
            }
            // A single share only repeats the sentence.
            if let Some(table) = totals.filter(|table| figure.has_step() && table.rows.len() * table.columns.len() > 2) {
                <div class="card stack comparison">
                    <PagedTable {table} page_size=32 />
                    if plan.get_bytes(plan.scheme_index).is_some() {
                        <div class="fields">
                            <TextField label={t!(locale, "ui-copy-rate")} numeric=true value={format_decimal(plan.megabytes_per_second, 3)} onsubmit={on_rate_change} />
                            <p class="muted small">{ t!(locale, "ui-time-help") }</p>
                        </div>
                    }
                </div>
            }
            <InstructionsCard plan={plan.clone()} />
            if let Some(table) = nodes {
                <div class="card stack"><PagedTable {table} /></div>
            }
            if figure.has_step() {
                <div class="halves">
                    <div class="card stack">
                        <h3 class="title">{ t!(locale, "ui-keys-flows") }</h3>
                        // The picture follows only first replicas, so it would disagree with a table that counts all of them.
                        if plan.has_keys() && scheme.moved_keys > 0 && scheme.replicas_moved.is_none() {
                            <Canvas class="flows" picture={Picture::Flows(figure.clone(), plan.scheme_index)} label={t!(locale, "ui-keys-flows")} />
                        }
                        if let Some(table) = flows {
                            <PagedTable {table} page_size=8 hides_caption=true />
                        }
                    </div>
                    <Downloads plan={plan.clone()} />
                </div>
            }
            if let Some(table) = hot_keys {
                <div class="card stack hot-keys"><PagedTable {table} /></div>
            }
        </>
    }
}
