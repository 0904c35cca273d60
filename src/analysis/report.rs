//! The public result of `compare`.

use super::{Analysis, AnalysisOptions, Analyzer, MovedArc, SchemeAnalysis, TaskContext};
use crate::Result;
use crate::i18n::Locale;
use crate::placement::{PlacedState, Space, ValidatedScenario};
use crate::scenario::{BeforeAfter, Name, Timeline};
use serde::Serialize;

/// What changed between the two states on view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Report {
    pub schemes: Vec<SchemeReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct SchemeReport {
    pub scheme: Name,
    /// False where the fractions are measured on keys, or depend on substitute values.
    pub exact: bool,
    /// The fraction of the hash space whose first replica changed node.
    pub moved: f64,
    /// With more than one replica: the fraction of replicas that lie on a node that had none of that key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copies_moved: Option<f64>,
    /// The part of `moved` that went between nodes that the steps did not touch.
    pub needless: f64,
    pub keys: u32,
    pub moved_keys: u32,
    /// The list in the `to` state, failed nodes included.
    pub nodes: Vec<NodeReport>,
    /// The moved arcs, sorted by `last`, for a scheme that has ranges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arcs: Option<Vec<ArcReport>>,
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct NodeReport {
    pub name: Name,
    pub share: f64,
    /// With more than one replica: the fraction of the hash space of which the node holds any replica.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replica_share: Option<f64>,
    pub keys: u32,
    /// The node's fraction of all traffic or size, where keys have any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub traffic: Option<f64>,
}

/// Both ends are included, as decimal strings in the scheme's own hash space. Across the wraparound `first` is the greater.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ArcReport {
    pub first: String,
    pub last: String,
    pub from: Option<Name>,
    pub to: Option<Name>,
    pub share: f64,
}

/// An ignored setting, an assumption or a substitute value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Note {
    pub code: String,
    pub text: String,
}

impl ArcReport {
    pub fn new(timeline: &Timeline, space: Space, arc: &MovedArc) -> Self {
        Self {
            first: space.format_decimal(arc.first),
            last: space.format_decimal(arc.last),
            from: timeline.node_before(arc.from).map(|node| node.name.clone()),
            to: timeline.node_after(arc.to).map(|node| node.name.clone()),
            share: space.share(arc.first, arc.last),
        }
    }
}

impl SchemeAnalysis {
    /// The arcs that [`Report::new`] lacks. `states` are those that were analyzed.
    pub fn report_omitted_arcs(
        &self,
        timeline: &Timeline,
        states: &BeforeAfter<PlacedState>,
    ) -> impl Iterator<Item = ArcReport> {
        self.iterate_omitted_arcs(states).map(move |arc| ArcReport::new(timeline, self.ruler.space, &arc))
    }
}

impl Analyzer {
    /// The report with every moved arc.
    pub async fn compare(&self, validated: &ValidatedScenario, task: &TaskContext) -> Result<Report> {
        let analysis = self.analyze(validated, AnalysisOptions::default(), task).await?;
        let mut report = Report::new(validated, &analysis);
        for (index, (scheme, report)) in analysis.schemes.iter().zip(&mut report.schemes).enumerate() {
            if let Some(arcs) = &mut report.arcs {
                let states = self.place(validated, index, task).await?;
                arcs.extend(scheme.report_omitted_arcs(&validated.timeline, &states));
            }
        }
        Ok(report)
    }
}

impl Report {
    /// It has only the arcs that `analysis` stores.
    pub fn new(validated: &ValidatedScenario, analysis: &Analysis) -> Self {
        let timeline = &validated.timeline;
        let schemes = analysis.schemes.iter().zip(&timeline.scenario.schemes).map(|(scheme_analysis, choice)| {
            let nodes = timeline.after.members.iter().map(|member| {
                let load = scheme_analysis.loads[member.id.index()];
                let traffic =
                    analysis.total_weight.map(|total| if total > 0.0 { load.weight.after / total } else { 0.0 });
                let replica_share = scheme_analysis.replicas_moved.map(|_| load.replica_share.after);
                NodeReport {
                    name: member.node.name.clone(),
                    share: load.share.after,
                    replica_share,
                    keys: load.keys.after,
                    traffic,
                }
            });
            SchemeReport {
                scheme: choice.kind.clone(),
                exact: scheme_analysis.exact,
                moved: scheme_analysis.moved,
                copies_moved: scheme_analysis.replicas_moved,
                needless: scheme_analysis.needless,
                keys: analysis.key_count,
                moved_keys: scheme_analysis.moved_keys,
                nodes: nodes.collect(),
                arcs: scheme_analysis.arcs.as_ref().map(|arcs| {
                    arcs.iter().map(|arc| ArcReport::new(timeline, scheme_analysis.ruler.space, arc)).collect()
                }),
                notes: scheme_analysis
                    .notes
                    .iter()
                    .map(|note| Note { code: note.code.to_string(), text: note.message.get(Locale::En).to_owned() })
                    .collect(),
            }
        });
        Self { schemes: schemes.collect() }
    }
}
