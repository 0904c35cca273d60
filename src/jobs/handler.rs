//! Runs one request.

use super::animation::write_animation;
use super::archive::create_archive;
use super::cache::CachedAnalysis;
use super::configuration::{MAX_EDITABLE_BYTES, parse_blocks, parse_to_json, read_configuration};
use super::context::JobContext;
use super::key_loader::{load_keys, preview_keys};
use super::module_api::run_module_call;
use super::protocol::{BalanceQuery, BalanceResult, JobInput, LoadedKeys, Request, Response, ScenarioJson};
use super::report::write_report;
use crate::analysis::balance::{BalanceExperiment, find_min_vnodes};
use crate::analysis::migration::BYTE_ORDER_MARK;
use crate::analysis::traffic::{TrafficOptions, TrafficReport, simulate};
use crate::analysis::{AnalysisOptions, TaskContext};
use crate::error::ErrorKind;
use crate::figure::Figure;
use crate::placement::ValidatedScenario;
use crate::scenario::{KeyList, Timeline};
use crate::{Result, Scenario, error};
use std::rc::Rc;

/// Keys with more text than this can't fit in a link.
const MAX_SHAREABLE_KEY_BYTES: usize = 256 << 10;

/// The future calls `yield_now` once per batch. Dropping it cancels the job.
pub async fn run_job(request: Request, context: JobContext<'_>) -> Result<Response> {
    let JobContext { cache, task, io } = context;
    Ok(match request {
        Request::Analyze { input, options, selection } => {
            let cached = analyze(input, options, context).await?;
            let detail = cache.analyzer.inspect(&cached.validated, &cached.analysis, selection, task).await?;
            Response::Analysis((*cached.analysis).clone(), detail)
        }
        Request::Inspect { input, options, selection } => {
            let cached = analyze(input, options, context).await?;
            Response::Detail(cache.analyzer.inspect(&cached.validated, &cached.analysis, selection, task).await?)
        }
        Request::EvaluateVariables { input, options, query } => {
            let cached = analyze(input, options, context).await?;
            let figure = Figure::new(cached.validated.clone(), cached.analysis.clone(), Rc::default());
            Response::Variables(query.evaluate(&figure, task).await?)
        }
        Request::EncodeAnimation { input, options } => {
            let scenario = input.scenario.parse()?;
            let keys = load_private_keys(&input, &scenario, context).await?;
            let prepare = |view| validate_with_keys(view, keys.clone());
            write_animation(&scenario, prepare, options, context).await?;
            Response::File
        }
        Request::Simulate { input, options } => {
            let validated = load_input(&input, context).await?;
            Response::Traffic(simulate(&validated, options, task, &|second| io.report_second(second)).await?)
        }
        Request::SimulateToJson(json) => {
            let validated = ValidatedScenario::new(Scenario::from_json(&json)?)?;
            let run = simulate(&validated, TrafficOptions::default(), task, &|_| {}).await?;
            let report = TrafficReport::new(&validated.timeline.scenario, &run);
            Response::Json(serde_json::to_string(&report).expect("reports have only string keys"))
        }
        Request::PreviewKeys { file_name, encoding, overrides, .. } => {
            Response::KeyPreview(preview_keys(&file_name, encoding.as_deref(), overrides, io).await?)
        }
        Request::LoadKeys { source, scenario } => {
            let loaded = load_keys(&source, context).await?;
            ValidatedScenario::new(scenario.parse()?)?.validate_keys(&loaded.keys, task).await?;
            let shareable_keys = (loaded.keys.text_bytes() <= MAX_SHAREABLE_KEY_BYTES).then(|| (*loaded.keys).clone());
            Response::Keys(LoadedKeys { source, summary: loaded.summary, shareable_keys })
        }
        Request::PlanMigration { input, source } => {
            let validated = load_input(&input, context).await?;
            Response::Migrations(cache.analyzer.plan_migrations(&validated, source.as_ref(), task).await?)
        }
        Request::WriteReport { input, source, analysis_options, options } => {
            let validated = load_input(&input, context).await?;
            io.append_output(
                write_report(validated, source.as_ref(), analysis_options, options, context).await?.as_bytes(),
            );
            Response::File
        }
        Request::Export { input, scheme_index, listing, file_type } => {
            let validated = load_input(&input, context).await?;
            let mut sink = |chunk: &[u8]| io.append_output(chunk);
            let summary =
                cache.analyzer.export(&validated, scheme_index, (listing, file_type), task, &mut sink).await?;
            if summary.needs_bom {
                io.prepend_output(BYTE_ORDER_MARK.as_bytes());
            }
            Response::Exported(summary)
        }
        Request::Balance { scenario, query } => Response::Balance(run_balance_query(&scenario, query, task).await?),
        Request::ParseConfiguration(text) => Response::Configuration { blocks: parse_blocks(&text), text: None },
        Request::ReadConfiguration(_) => {
            let text = read_configuration(io).await?;
            Response::Configuration {
                blocks: parse_blocks(&text),
                text: (text.len() <= MAX_EDITABLE_BYTES).then_some(text),
            }
        }
        Request::ParseConfigurationToJson(text) => Response::Json(parse_to_json(&text)?),
        Request::CreateArchive(files) => {
            let archive =
                create_archive(&files).map_err(|cause| error!("job-archive-failed", cause = cause.to_string()));
            io.append_output(&archive?);
            Response::File
        }
        Request::ModuleCall(call) => {
            let validated = ValidatedScenario::new(Scenario::from_json(&call.scenario_json)?)?;
            Response::Json(run_module_call(&call, &validated, task, Some(io)).await?)
        }
    })
}

async fn load_input(input: &JobInput, context: JobContext<'_>) -> Result<ValidatedScenario> {
    let scenario = input.scenario.parse()?;
    let keys = load_private_keys(input, &scenario, context).await?;
    validate_with_keys(scenario, keys)
}

async fn load_private_keys(
    input: &JobInput,
    scenario: &Scenario,
    context: JobContext<'_>,
) -> Result<Option<Rc<KeyList>>> {
    let Some(source) = &input.key_source else { return Ok(None) };
    // The file was read once before, so any failure means that it has changed or is gone.
    let loaded = load_keys(source, context).await.ok().filter(|loaded| loaded.keys.len() == scenario.keys.count());
    Ok(Some(loaded.ok_or_else(|| error!("job-keys-lost").with_kind(ErrorKind::Io))?.keys))
}

fn validate_with_keys(scenario: Scenario, keys: Option<Rc<KeyList>>) -> Result<ValidatedScenario> {
    Ok(keys.into_iter().fold(ValidatedScenario::new(scenario)?, ValidatedScenario::with_private_keys))
}

async fn analyze(input: JobInput, options: AnalysisOptions, context: JobContext<'_>) -> Result<Rc<CachedAnalysis>> {
    let JobContext { cache, task, .. } = context;
    let cached = match cache.last_analysis.take().filter(|last| last.input == input && last.options == options) {
        Some(cached) => cached,
        None => {
            let validated = Rc::new(load_input(&input, context).await?);
            let analysis = Rc::new(cache.analyzer.analyze(&validated, options, task).await?);
            Rc::new(CachedAnalysis { input, options, validated, analysis })
        }
    };
    cache.last_analysis.replace(Some(cached.clone()));
    Ok(cached)
}

async fn run_balance_query(scenario: &ScenarioJson, query: BalanceQuery, task: &TaskContext) -> Result<BalanceResult> {
    let create_experiment = || BalanceExperiment::new(&Timeline::new(scenario.parse()?)?);
    Ok(match query {
        BalanceQuery::HashQuality => BalanceResult::HashQuality(create_experiment()?.test_hash_quality(task).await?),
        BalanceQuery::MinVnodes { weights, excess } => {
            BalanceResult::MinVnodes(find_min_vnodes(&weights, excess, task).await)
        }
        BalanceQuery::Column(axis, value) => {
            BalanceResult::Column(axis, create_experiment()?.compute_column(axis, value, task).await?)
        }
    })
}
