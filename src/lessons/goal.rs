//! An exercise's conditions on the computed result.

use crate::analysis::{AnalysisOptions, Analyzer, TaskContext};
use crate::figure::Figure;
use crate::i18n::number::format_percent;
use crate::placement::ValidatedScenario;
use crate::scenario::serde_helpers::is_default;
use crate::scenario::{Change, Member, NodeId, Number, OneOrMore, Timeline};
use crate::{Error, Result, Scenario, ensure, error, t};
use serde::{Deserialize, Serialize};

/// Absorbs the rounding of positions to integers.
const TOLERANCE: f64 = 1e-9;

/// Conditions that must all hold under the scheme that is drawn large. Shares are from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Goal {
    /// The maximum share of the busiest node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_share: Option<Number>,
    /// The maximum share that the slide's step and the reader's steps may move in total.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_moved: Option<Number>,
    /// Whichever one node fails, no other exceeds its `capacity`.
    #[serde(skip_serializing_if = "is_default", default)]
    pub survives_failure: bool,
}

/// One condition, with the figure's value.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalCheck {
    pub is_met: bool,
    pub text: String,
}

/// The failure that takes another node closest to its capacity, or furthest past it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorstFailure {
    failed: NodeId,
    loaded: NodeId,
    load: f64,
    capacity: f64,
}

impl Goal {
    pub(super) fn validate(&self, timeline: &Timeline) -> Result<()> {
        ensure!(*self != Self::default(), "lesson-empty-goal");
        for (field, share) in [("maxShare", self.max_share), ("maxMoved", self.max_moved)] {
            if let Some(Number(share)) = share.filter(|share| !(0.0..=1.0).contains(&share.0)) {
                return Err(error!("out-of-range", min = 0_u32, max = 1_u32, found = share.to_string()).in_field(field));
            }
        }
        if self.survives_failure && timeline.scenario.capacity.is_none() {
            return Err(error!("lesson-needs-capacity").in_field("survivesFailure"));
        }
        if let Some(member) = timeline.after.live().next().filter(|_| self.survives_failure) {
            let failure = create_failure(timeline, timeline.scenario.view.scheme as usize, member);
            failure.map_err(|cause| Error::from(cause.message().clone()).in_field("survivesFailure"))?;
        }
        Ok(())
    }

    pub fn check(&self, figure: &Figure, worst_failure: Option<WorstFailure>) -> Vec<GoalCheck> {
        let (locale, scheme_index) = (figure.locale, figure.detail.selection.scheme);
        let distribution = &figure.analysis.schemes[scheme_index].distribution;
        let loads =
            figure.timeline().after.live().map(|member| (member.id, distribution.loads[member.id.index()].after));
        let busiest = loads.max_by(|a, b| a.1.total_cmp(&b.1));
        let mut checks = Vec::new();
        if let Some(Number(max)) = self.max_share {
            checks.push(match busiest {
                Some((id, load)) => {
                    let (name, share) = (figure.format_node(id), format_percent(load));
                    let text = t!(locale, "goal-share", name = name, share = share, max = format_percent(max));
                    GoalCheck { is_met: load <= max + TOLERANCE, text }
                }
                None => GoalCheck { is_met: false, text: t!(locale, "caption-no-nodes") },
            });
        }
        if let Some(Number(max)) = self.max_moved {
            let moved = format_percent(distribution.moved);
            let text = t!(locale, "goal-moved", moved = moved, max = format_percent(max));
            checks.push(GoalCheck { is_met: distribution.moved <= max + TOLERANCE, text });
        }
        if self.survives_failure {
            checks.push(match worst_failure {
                Some(WorstFailure { failed, loaded, load, capacity }) => {
                    let [failed, name] = [failed, loaded].map(|id| figure.format_node(id));
                    let [share, max] = [load, capacity].map(format_percent);
                    let text = t!(locale, "goal-failure", failed = failed, name = name, share = share, max = max);
                    GoalCheck { is_met: load <= capacity + TOLERANCE, text }
                }
                None => GoalCheck { is_met: false, text: t!(locale, "goal-no-survivor") },
            });
        }
        checks
    }
}

/// The step in which `member` fails, under only the scheme at `scheme_index`.
fn create_failure(timeline: &Timeline, scheme_index: usize, member: &Member) -> Result<ValidatedScenario> {
    let scenario = timeline.drop_later_steps().with_change(Change::Fail(OneOrMore::One(member.node.name.clone())));
    ValidatedScenario::new_within_frame(Scenario { schemes: vec![scenario.schemes[scheme_index].clone()], ..scenario })
}

/// Fails each live node in turn. `None` if no node would be left.
pub async fn find_worst_failure(
    timeline: &Timeline,
    scheme_index: usize,
    analyzer: &Analyzer,
    task: &TaskContext,
) -> Result<Option<WorstFailure>> {
    let mut failures = Vec::new();
    for failed in timeline.after.live() {
        let validated = create_failure(timeline, scheme_index, failed)?;
        let analysis = analyzer.analyze(&validated, AnalysisOptions::default(), task).await?;
        let loads = &analysis.schemes[0].distribution.loads;
        let candidates = validated.timeline.after.live().filter_map(|member| {
            let (load, capacity) = (loads[member.id.index()].after, timeline.get_capacity(member.id)?);
            Some(WorstFailure { failed: failed.id, loaded: member.id, load, capacity })
        });
        failures.extend(select_worst(candidates));
    }
    Ok(select_worst(failures.into_iter()))
}

fn select_worst(failures: impl Iterator<Item = WorstFailure>) -> Option<WorstFailure> {
    failures.max_by(|a, b| (a.load / a.capacity).total_cmp(&(b.load / b.capacity)))
}
