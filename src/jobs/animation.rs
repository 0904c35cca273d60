//! Animates a step, every step, or a traffic simulation.

use super::context::JobContext;
use super::gif::GifWriter;
use super::protocol::AnimationOptions;
use crate::analysis::traffic::simulate;
use crate::analysis::{AnalysisOptions, Selection, TaskContext};
use crate::figure::Figure;
use crate::lessons::{VariableQuery, fill_template};
use crate::placement::ValidatedScenario;
use crate::scenario::{FigurePanel, limits};
use crate::{Result, Scenario};
use std::rc::Rc;

const TRANSITION_FRAME_COUNT: usize = 14;
const TRAFFIC_FRAME_COUNT: usize = 120;
/// Delays are in hundredths of a second.
const FRAME_DELAY: u16 = 5;
const TRAFFIC_FRAME_DELAY: u16 = 10;
const FIRST_STATE_DELAY: u16 = 150;
const RESULT_DELAY: u16 = 350;

/// `prepare` validates a view of `scenario`, with its keys.
pub async fn write_animation(
    scenario: &Scenario,
    prepare: impl Fn(Scenario) -> Result<ValidatedScenario>,
    options: AnimationOptions,
    context: JobContext<'_>,
) -> Result<()> {
    let mut writer = GifWriter::new(context.io)?;
    if scenario.shows_panel(FigurePanel::Traffic) {
        let figure = create_figure(prepare(scenario.clone())?, options, context).await?;
        let run = simulate(&figure.validated, options.traffic, &TaskContext::default(), &|_| {}).await?;
        let figure = Figure { traffic: Some(Rc::new(run)), ..figure };
        let start = figure.get_lead_time(scenario.steps.len().min(1)) / figure.count_seconds() as f32;
        for index in 0..TRAFFIC_FRAME_COUNT {
            let progress = start + (1.0 - start) * index as f32 / TRAFFIC_FRAME_COUNT as f32;
            writer.write_frame(&figure.compose_frame(progress), TRAFFIC_FRAME_DELAY)?;
            context.task.yield_now(index, TRAFFIC_FRAME_COUNT).await;
        }
        return writer.finish();
    }

    let transitions: Vec<_> = match options.is_timeline {
        true => (1..=scenario.steps.len()).map(|to| (to - 1, to)).collect(),
        false => vec![scenario.compared_states()],
    };
    limits::ANIMATION_STEPS.check(transitions.len() as u64)?;
    let create_view = |from, to| {
        let view = scenario.clone().with_view(from, to);
        // The author's caption and magnifier describe the scenario's own view.
        let annotations = view.annotations().unpin_magnifier();
        if (from, to) == scenario.compared_states() {
            view
        } else {
            Scenario { caption: None, ..view.with_annotations(annotations) }
        }
    };
    let first_state = transitions.first().map_or(0, |&(from, _)| from);
    let first_figure = create_figure(prepare(create_view(first_state, first_state))?, options, context).await?;
    writer.write_frame(&first_figure.compose_export(), FIRST_STATE_DELAY)?;
    for &(from, to) in &transitions {
        let figure = create_figure(prepare(create_view(from, to))?, options, context).await?;
        for number in 1..=TRANSITION_FRAME_COUNT {
            let delay = if number == TRANSITION_FRAME_COUNT { RESULT_DELAY } else { FRAME_DELAY };
            writer.write_frame(&figure.compose_frame(number as f32 / TRANSITION_FRAME_COUNT as f32), delay)?;
            context.task.yield_now(writer.frame_count, 1 + transitions.len() * TRANSITION_FRAME_COUNT).await;
        }
    }
    writer.finish()
}

async fn create_figure(
    validated: ValidatedScenario,
    options: AnimationOptions,
    context: JobContext<'_>,
) -> Result<Figure> {
    // Its own task keeps the analysis from resetting the job's progress.
    let (analyzer, task) = (&context.cache.analyzer, TaskContext::default());
    let annotations = validated.timeline.scenario.annotations();
    let analysis = analyzer.analyze(&validated, AnalysisOptions::default(), &task).await?;
    let selection = Selection::new(&annotations, &validated, Some(&analysis));
    let detail = analyzer.inspect(&validated, &analysis, selection, &task).await?;
    let AnimationOptions { locale, theme, .. } = options;
    let figure = Figure { locale, theme, ..Figure::new(Rc::new(validated), Rc::new(analysis), Rc::new(detail)) };
    let variables = VariableQuery::new(&annotations.caption).evaluate(&figure, &task).await?;
    let author_caption = annotations.caption.map(|caption| fill_template(caption.get(locale), Some(&variables)).into());
    Ok(Figure { author_caption, ..figure })
}
