//! Writes a change report.

use super::context::JobContext;
use super::protocol::ReportOptions;
use crate::Result;
use crate::analysis::{AnalysisOptions, Selection};
use crate::figure::Figure;
use crate::figure::plan::{Plan, WeightUnit};
use crate::import::config::ConfigurationSource;
use crate::placement::ValidatedScenario;
use crate::scenario::{FigurePanel, Key, Keys, Private};
use std::rc::Rc;

pub async fn write_report(
    validated: ValidatedScenario,
    source: Option<&ConfigurationSource>,
    analysis_options: AnalysisOptions,
    options: ReportOptions,
    JobContext { cache, task, .. }: JobContext<'_>,
) -> Result<String> {
    let validated = if options.includes_keys { validated } else { hide_listed_keys(validated)? };
    let analysis = cache.analyzer.analyze(&validated, analysis_options, task).await?;
    let selection = Selection { scheme: options.scheme_index, ..Selection::default() };
    let detail = cache.analyzer.inspect(&validated, &analysis, selection, task).await?;
    let migrations = cache.analyzer.plan_migrations(&validated, source, task).await?.into();
    let figure = Figure {
        locale: options.locale,
        has_byte_weights: options.has_byte_weights,
        ..Figure::new(validated.into(), analysis.into(), detail.into())
    };
    let plan = Plan {
        migrations,
        scheme_index: options.scheme_index,
        unit: WeightUnit::new(&figure),
        megabytes_per_second: options.megabytes_per_second,
        figure,
    };
    Ok(plan.write_report(options.format, options.includes_keys))
}

/// Pictures and notes name listed keys, but never private ones. A key with an explicit hash can only be listed.
fn hide_listed_keys(validated: ValidatedScenario) -> Result<ValidatedScenario> {
    let mut scenario = validated.timeline.scenario.clone();
    let keys = match &scenario.keys {
        Keys::Listed { list } if list.iter().all(|key| key.explicit_hash().is_none()) => {
            Rc::new(list.iter().map(Key::name).collect())
        }
        _ => return Ok(validated),
    };
    scenario.keys = Keys::Private { private: Private { count: scenario.keys.count() as u32 } };
    scenario.view.panels = Some([FigurePanel::Caption, FigurePanel::Ring, FigurePanel::Bins].into());
    Ok(ValidatedScenario::new(scenario)?.with_private_keys(keys))
}
