//! The placeholders of a caption or a slide: `{name}` or `{name:argument}`, under the first scheme unless `@1`, `@2`…
//! follows. The figure computes and formats them, so the text and the picture agree.

use crate::analysis::{AnalysisOptions, Analyzer, Load, TaskContext};
use crate::figure::Figure;
use crate::i18n::Locale;
use crate::i18n::number::{format_decimal, format_integer, format_percent};
use crate::placement::schemes::ring::POINTS_PER_MILLI;
use crate::placement::{Allowed, Capability, ValidatedScenario};
use crate::scenario::{Change, Keys, Node, OneOrMore, SchemeChoice, Side, Timeline};
use crate::{Scenario, t};
use std::rc::Rc;

/// The sample size of `join-least`, `join-mean` and `join-most`.
const NEW_NODE_COUNT: usize = 200;
const MAX_SUGGESTED_NODES: usize = 12;

#[derive(Clone, Copy)]
pub struct Placeholder<'a> {
    name: &'a str,
    argument: &'a str,
    scheme_index: usize,
}

impl<'a> Placeholder<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        // A key such as an e-mail address may contain `@`.
        let suffix = text.rsplit_once('@').and_then(|(text, index)| Some((text, index.parse().ok()?)));
        let (text, scheme_index) = suffix.unwrap_or((text, 0));
        let (name, argument) = text.split_once(':').unwrap_or((text, ""));
        (!name.is_empty()).then_some(Self { name, argument, scheme_index })
    }

    /// `analysis_millis` is the estimate for one analysis of `timeline`.
    pub fn estimate_millis(self, timeline: &Timeline, analysis_millis: u64) -> u64 {
        match self.name {
            "position" | "owner" | "shard" => analysis_millis,
            "total" => (analysis_millis + 1) * timeline.scenario.steps.len() as u64,
            "join-least" | "join-mean" | "join-most" => {
                let (vnodes, members) = (self.argument.parse().unwrap_or(0), timeline.before.members.iter());
                let point_count: u64 = members.map(|member| member.node.point_count(vnodes)).sum();
                NEW_NODE_COUNT as u64 * point_count / POINTS_PER_MILLI + NEW_NODE_COUNT as u64 * analysis_millis
            }
            _ => 0,
        }
    }
}

/// The common placeholders that `scenario` has values for, each with its description.
pub fn suggest_placeholders(scenario: &Scenario, locale: Locale) -> Vec<(String, String)> {
    let mut suggestions = Vec::new();
    let mut add = |placeholder: &str, description: String| {
        // A name can't contain a brace, and one with `@` needs the scheme's index after it.
        let index = if placeholder.split_once(':').is_some_and(|(_, name)| name.contains('@')) { "@0" } else { "" };
        suggestions
            .extend((!placeholder.contains(['{', '}'])).then(|| (format!("{{{placeholder}{index}}}"), description)));
    };
    if !scenario.steps.is_empty() {
        add("moved", t!(locale, "placeholder-moved"));
        for (index, choice) in scenario.schemes.iter().enumerate().skip(1) {
            let scheme = choice.title.as_ref().unwrap_or(&choice.kind);
            add(&format!("moved@{index}"), t!(locale, "placeholder-moved-under", scheme = scheme));
        }
        add("moved-keys", t!(locale, "placeholder-moved-keys"));
        add("arc", t!(locale, "placeholder-arc"));
        add("sources", t!(locale, "placeholder-sources"));
        add("targets", t!(locale, "placeholder-targets"));
        add("nodes-before", t!(locale, "placeholder-nodes-before"));
    }
    add("nodes", t!(locale, "placeholder-nodes"));
    add("keys", t!(locale, "placeholder-keys"));
    add("vnodes", t!(locale, "placeholder-vnodes"));
    add("fair", t!(locale, "placeholder-fair"));
    add("who:most", t!(locale, "placeholder-busiest"));
    add("space:most", t!(locale, "placeholder-busiest-share"));
    if let Some(key) = &scenario.view.key {
        add(&format!("position:{key}"), t!(locale, "placeholder-position", key = key));
        add(&format!("owner:{key}"), t!(locale, "placeholder-owner", key = key));
    }
    for member in
        Timeline::new(scenario.clone()).iter().flat_map(|timeline| timeline.after.live()).take(MAX_SUGGESTED_NODES)
    {
        let name = &member.node.name;
        add(&format!("space:{name}"), t!(locale, "placeholder-share", name = name));
        if !member.node.at.is_empty() {
            add(&format!("at:{name}"), t!(locale, "placeholder-at", name = name));
        }
    }
    suggestions
}

pub struct Evaluator<'a> {
    pub figure: &'a Figure,
    pub analyzer: &'a Analyzer,
    pub task: &'a TaskContext,
}

impl Evaluator<'_> {
    /// `None` if the name is unknown, or the figure has no such value.
    pub async fn format(&self, Placeholder { name, argument, scheme_index }: Placeholder<'_>) -> Option<String> {
        let scenario = &self.figure.timeline().scenario;
        match name {
            _ if scheme_index >= scenario.schemes.len() => None,
            "position" | "owner" | "shard" => self.format_key_value(name, argument, scheme_index).await,
            "total" => {
                let last_step = argument.parse().unwrap_or(scenario.compared_states().1).min(scenario.steps.len());
                let views = (1..=last_step).map(|step| scenario.clone().at_step(step));
                Some(format_percent(self.compute_movements(views, scheme_index).await?.iter().sum()))
            }
            "join-least" | "join-mean" | "join-most" => {
                let shares = self.sample_joins(argument.parse().ok()?, scheme_index).await?.into_iter();
                Some(format_percent(match name {
                    "join-least" => shares.fold(1.0, f64::min),
                    "join-most" => shares.fold(0.0, f64::max),
                    _ => shares.sum::<f64>() / NEW_NODE_COUNT as f64,
                }))
            }
            _ => self
                .format_scenario_value(name, argument, scheme_index)
                .or_else(|| self.format_load_value(name, argument, scheme_index)),
        }
    }

    fn format_scenario_value(&self, name: &str, argument: &str, scheme_index: usize) -> Option<String> {
        let (figure, timeline) = (self.figure, self.figure.timeline());
        let (scenario, scheme) = (&timeline.scenario, &figure.analysis.schemes[scheme_index]);
        Some(match name {
            "nodes" => format_integer(timeline.after.live().count() as u64),
            "nodes-before" => format_integer(timeline.before.live().count() as u64),
            "vnodes" => format_integer(timeline.after.settings.vnodes.into()),
            "replicas" => format_integer(timeline.after.settings.replicas.into()),
            "points" => format_integer(scheme.overview.as_ref()?.points.into()),
            "last" => format_integer(scheme.ruler.space.max),
            "steps" => scenario.compared_states().1.to_string(),
            "keys" => format_integer(figure.analysis.key_count.into()),
            "capacity" => format_percent(scenario.capacity?.0),
            "fair" => format_percent(1.0 / timeline.after.live().count().max(1) as f64),
            "option" => {
                let option = figure.validated.schemes[scheme_index].info.find_option(argument)?;
                let choice = &scenario.schemes[scheme_index];
                match option.allowed {
                    Allowed::Integer { .. } => format_integer(option.get_number(choice) as u64),
                    Allowed::Decimal { .. } => format_decimal(option.get_number(choice), 2),
                    Allowed::Enum(_) | Allowed::Text => option.get_text(choice),
                    Allowed::Boolean | Allowed::Counts { .. } => return None,
                }
            }
            "at" => {
                let member = timeline.after.named(argument).or(timeline.before.named(argument))?;
                scheme.ruler.format_position(scenario.scale.position_from_value(member.node.at.first()?.0), 2)
            }
            "arc" => {
                let arc = scheme.arcs.as_ref()?.first()?;
                scheme.ruler.format_arc(arc.first, arc.last, scheme.overview.as_ref()?.anticlockwise)
            }
            "moved" => figure.format_moved(scheme_index),
            "moved-keys" => format_integer(scheme.moved_keys.into()),
            "needless" => figure.format_needless(scheme_index),
            "disagree" => figure.format_key_fraction(scheme.disagreeing_keys),
            "sources" => format_integer(scheme.distribution.count_sources_and_targets().0 as u64),
            "targets" => format_integer(scheme.distribution.count_sources_and_targets().1 as u64),
            "new-nodes" => format_integer(NEW_NODE_COUNT as u64),
            _ => return None,
        })
    }

    /// The share that each of many new nodes would take from the `before` state, with `vnodes` points per node.
    async fn sample_joins(&self, vnodes: u32, scheme_index: usize) -> Option<Vec<f64>> {
        let Timeline { scenario, before, .. } = self.figure.timeline();
        let mut start = Scenario {
            nodes: before.members.iter().map(|member| member.node.clone()).collect(),
            scale: scenario.scale,
            settings: before.settings.clone(),
            schemes: vec![SchemeChoice { vnodes: None, ..scenario.schemes[scheme_index].clone() }],
            keys: Keys::generated(Keys::PATTERN, 0),
            ..Scenario::default()
        };
        start.settings.vnodes = vnodes;
        let create_join = |number| Change::Add(OneOrMore::One(Rc::new(Node::named(&format!("new-node-{number}")))));
        self.compute_movements((0..NEW_NODE_COUNT).map(|number| start.clone().with_change(create_join(number))), 0)
            .await
    }

    async fn compute_movements(
        &self,
        scenarios: impl Iterator<Item = Scenario>,
        scheme_index: usize,
    ) -> Option<Vec<f64>> {
        let mut movements = Vec::new();
        for scenario in scenarios {
            let validated = ValidatedScenario::new(scenario).ok()?;
            let analysis = self.analyzer.analyze(&validated, AnalysisOptions::default(), self.task).await.ok()?;
            // A scheme that is measured on keys has no value without any.
            let scheme = analysis.schemes.get(scheme_index).filter(|scheme| scheme.exact || analysis.key_count > 0)?;
            movements.push(scheme.distribution.moved);
        }
        Some(movements)
    }

    /// `{space:NODE}` is a node's share of the hash space, `held` its key count, and `traffic` its share of the traffic.
    /// In place of a name, `most` and `least` select a node, and `{who:most}` gives its name.
    fn format_load_value(&self, name: &str, node: &str, scheme_index: usize) -> Option<String> {
        let (timeline, analysis) = (self.figure.timeline(), &self.figure.analysis);
        let get_value = |load: &Load| match name {
            "space" | "ratio" | "who" => Some(load.share.after),
            "who-gained" => Some(load.share.after - load.share.before),
            "held" => Some(load.keys.after.into()),
            "traffic" => Some(load.weight.after / analysis.total_weight.filter(|&total| total > 0.0)?),
            _ => None,
        };
        let loads = &analysis.schemes[scheme_index].loads;
        let mut values =
            timeline.after.live().filter_map(|member| Some((member, get_value(&loads[member.id.index()])?)));
        let (member, value) = match node {
            "most" => values.max_by(|a, b| a.1.total_cmp(&b.1))?,
            "least" => values.min_by(|a, b| a.1.total_cmp(&b.1))?,
            _ => values.find(|(member, _)| *member.node.name == *node)?,
        };
        Some(match name {
            "who" | "who-gained" => member.node.name.to_string(),
            "ratio" => format_decimal(value * timeline.after.live().count() as f64, 2),
            "space" => self.figure.format_share(scheme_index, member.id),
            "held" => format_integer(value as u64),
            _ => format_percent(value),
        })
    }

    async fn format_key_value(&self, name: &str, key: &str, scheme_index: usize) -> Option<String> {
        let validated = &self.figure.validated;
        let placed = &self.analyzer.place(validated, scheme_index, self.task).await.ok()?[Side::After];
        let position = validated.hash_key(scheme_index, key).ok()?;
        Some(match name {
            "position" => placed.ruler.format_position(position, 1),
            "owner" => validated.timeline.node_after(placed.placement.owner(position))?.name.to_string(),
            "shard" if validated.schemes[scheme_index].info.has(Capability::Shards) => {
                placed.placement.ranges()?.point_for(position).number.to_string()
            }
            _ => return None,
        })
    }
}
