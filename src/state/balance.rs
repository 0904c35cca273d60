//! The Balance page's results, which arrive one query at a time.

use super::route::BalanceQuestion;
use crate::Error;
use crate::analysis::balance::{Axis, BalanceExperiment, Column, HashQualityTest};
use crate::jobs::{BalanceQuery, BalanceResult};
use crate::scenario::Timeline;
use std::rc::Rc;

pub const BALANCE_AXES: [Axis; 2] = [Axis::VirtualNodes, Axis::Nodes];
/// The question's node count when the figure has fewer than two nodes.
const FALLBACK_NODE_COUNT: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct BalanceState {
    pub question: BalanceQuestion,
    /// `None` if the figure has too few nodes.
    pub experiment: Option<Rc<BalanceExperiment>>,
    pub hash_quality: Option<Rc<HashQualityTest>>,
    pub error: Option<Error>,
    pub is_paused: bool,
    /// By axis, ascending.
    columns: [Rc<Vec<Column>>; 2],
    min_vnodes: Option<(Rc<BalanceQuery>, Option<u32>)>,
    /// The revision of the figure that `experiment` was made from.
    revision: u32,
}

impl BalanceState {
    pub fn get_columns(&self, axis: Axis) -> &Rc<Vec<Column>> {
        &self.columns[axis as usize]
    }

    /// The weight of each node in the question.
    pub fn get_weights(&self) -> Vec<u32> {
        match (self.question.node_count, &self.experiment) {
            (Some(count), _) => vec![1; count as usize],
            (None, Some(experiment)) => experiment.weights(),
            (None, None) => vec![1; FALLBACK_NODE_COUNT],
        }
    }

    /// `None` until it is computed, and `Some(None)` if no count within the limit is enough.
    pub fn get_min_vnodes(&self) -> Option<Option<u32>> {
        self.min_vnodes.as_ref().filter(|(query, _)| **query == self.create_question_query()).map(|(_, vnodes)| *vnodes)
    }

    /// From 0 to 1, or `None` once every query is answered.
    pub fn get_progress(&self) -> Option<f32> {
        let (finished_count, pending_count) =
            (self.columns.iter().map(|columns| columns.len()).sum::<usize>(), self.list_pending_queries().len());
        (pending_count > 0).then(|| finished_count as f32 / (finished_count + pending_count) as f32)
    }

    /// Keeps the results while the ring stays the same. Returns whether it changed.
    pub(super) fn set_figure(&mut self, revision: u32, timeline: &Timeline) -> bool {
        if std::mem::replace(&mut self.revision, revision) == revision {
            return false;
        }
        let experiment = BalanceExperiment::new(timeline).ok();
        let has_changed = experiment.as_ref() != self.experiment.as_deref();
        if has_changed {
            let (question, min_vnodes) = (self.question, self.min_vnodes.take());
            *self = Self { question, min_vnodes, revision, experiment: experiment.map(Rc::new), ..Self::default() };
        }
        has_changed
    }

    pub(super) fn insert(&mut self, query: &BalanceQuery, result: BalanceResult) {
        match result {
            BalanceResult::HashQuality(test) => self.hash_quality = Some(Rc::new(test)),
            BalanceResult::MinVnodes(vnodes) => self.min_vnodes = Some((Rc::new(query.clone()), vnodes)),
            BalanceResult::Column(axis, column) => Rc::make_mut(&mut self.columns[axis as usize]).push(column),
        }
    }

    /// In the order in which they run.
    pub(super) fn list_pending_queries(&self) -> Vec<BalanceQuery> {
        let mut queries = Vec::from_iter(self.get_min_vnodes().is_none().then(|| self.create_question_query()));
        if let Some(experiment) = &self.experiment {
            queries.extend(self.hash_quality.is_none().then_some(BalanceQuery::HashQuality));
            for axis in BALANCE_AXES {
                let values = experiment.axis_values(axis).into_iter().skip(self.get_columns(axis).len());
                queries.extend(values.map(|value| BalanceQuery::Column(axis, value)));
            }
        }
        queries
    }

    fn create_question_query(&self) -> BalanceQuery {
        BalanceQuery::MinVnodes { weights: self.get_weights(), excess: self.question.margin_percent / 100.0 }
    }
}
