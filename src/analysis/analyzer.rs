use super::accumulator::{Accumulator, SAMPLE_SIZE};
use super::pass::KeyPass;
use super::positions::{KeyOrder, PositionCache};
use super::{Analysis, Distribution, Measure, SchemeAnalysis, TaskContext, VnodeBaseline, movement};
use crate::Result;
use crate::placement::{Capability, PlacedState, Placement, SchemeContext, ValidatedScenario};
use crate::scenario::BeforeAfter;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

/// Selects the optional parts of an [`Analysis`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AnalysisOptions {
    pub flows: bool,
    /// Selects [`Measure::Keys`], even if the keys are generated.
    pub counts_keys: bool,
    /// Requests an [`Analysis::vnode_baseline`] with this count.
    pub previous_vnodes: Option<u32>,
}

/// Analyzes scenarios, and caches the placements and key positions that the next edit is likely to reuse.
#[derive(Default)]
pub struct Analyzer {
    /// Most recently used last.
    placements: RefCell<Vec<(SchemeContext, Rc<Placement>)>>,
    positions: PositionCache,
}

impl Analyzer {
    pub async fn analyze(
        &self,
        validated: &ValidatedScenario,
        options: AnalysisOptions,
        task: &TaskContext,
    ) -> Result<Analysis> {
        let keys = validated.key_set();
        let measure = if options.counts_keys { Measure::Keys } else { Measure::choose(&validated.timeline, &keys) };
        let (mut accumulators, mut hashers) = (Vec::new(), Vec::new());
        for (index, scheme) in validated.schemes.iter().enumerate() {
            let states = self.place(validated, index, task).await?;
            hashers.extend([states.after.hasher.clone(), states.before.hasher.clone()]);
            accumulators.push(Accumulator::new(&validated.timeline, scheme, states, &keys, measure, options.flows));
        }
        let mut baseline = match options.previous_vnodes {
            Some(vnodes) => self.start_baseline(validated, vnodes, measure, task).await?,
            None => None,
        };
        // If key order matters, the first keys are not a representative sample.
        let depends_on_key_order = validated.schemes.iter().any(|scheme| scheme.info.has(Capability::KeyOrder));
        let mut first_keys = KeyPass::new(&keys, &[]);
        while !depends_on_key_order && first_keys.advance() && first_keys.batch.start < SAMPLE_SIZE {
            for accumulator in &mut accumulators {
                first_keys.place(&accumulator.states)?;
                accumulator.sample_batch(&mut first_keys, 1)?;
                task.yield_now(0, 1).await;
            }
        }

        let order_matters = keys.is_weighted()
            || hashers.iter().any(|hasher| !keys.gives_same_positions(hasher, &hashers[0]))
            || depends_on_key_order;
        let order = if order_matters { KeyOrder::Original } else { KeyOrder::Grouped };
        let cached = self.positions.retain(&keys, &hashers, order, task).await?;
        let mut pass = KeyPass::new(&keys, &cached);
        let (mut weights, mut weight, mut baseline_owners) = (Vec::new(), 0.0, Vec::new());
        while pass.advance() {
            if keys.is_weighted() {
                weights = pass.batch.clone().map(|index| keys.weight(index)).collect();
                weight += weights.iter().sum::<f64>();
            }
            baseline_owners.clear();
            for accumulator in &mut accumulators {
                accumulator.count_batch(&mut pass, &weights, &baseline_owners)?;
                if depends_on_key_order {
                    accumulator.sample_batch(&mut pass, keys.len().div_ceil(SAMPLE_SIZE))?;
                }
                if baseline_owners.is_empty() {
                    baseline_owners.clone_from(&pass.owners.after);
                }
            }
            if let Some((_, accumulator)) =
                baseline.as_mut().filter(|(_, accumulator)| !accumulator.has_exact_distribution())
            {
                accumulator.count_batch(&mut pass, &weights, &[])?;
            }
            task.yield_now(pass.batch.end, keys.len()).await;
        }
        let schemes = accumulators.into_iter().map(|accumulator| accumulator.finish(keys.len())).collect();
        let vnode_baseline = baseline.map(|(baseline, accumulator)| {
            let SchemeAnalysis { weighted, distribution, .. } = accumulator.finish(keys.len());
            VnodeBaseline { weighted, distribution, ..baseline }
        });
        let total_weight = keys.is_weighted().then_some(weight);
        Ok(Analysis { key_count: keys.len() as u32, total_weight, measure, vnode_baseline, schemes })
    }

    /// Places the view's two states with `vnodes`. The accumulator provides the rest of the baseline.
    async fn start_baseline(
        &self,
        validated: &ValidatedScenario,
        vnodes: u32,
        measure: Measure,
        task: &TaskContext,
    ) -> Result<Option<(VnodeBaseline, Accumulator)>> {
        let (timeline, current_vnodes) = (&validated.timeline, validated.timeline.after.settings.vnodes);
        let Some(scheme_index) = validated.find_vnodes_scheme().filter(|_| vnodes != current_vnodes) else {
            return Ok(None);
        };
        let current = self.place(validated, scheme_index, task).await?;
        let BeforeAfter { before, after } = validated.contexts(scheme_index).map(|context| {
            if context.state.settings.vnodes == current_vnodes { context.with_vnodes(vnodes) } else { context }
        });
        let before = self.place_state(validated, scheme_index, before, task).await?;
        let after = self.place_state(validated, scheme_index, after, task).await?;
        let rings = after.placement.ranges().zip(current.after.placement.ranges());
        let Some(live_moved) = rings.map(|(previous, current)| movement::compute_moved_share(previous, current)) else {
            return Ok(None);
        };
        let (scheme, states) = (validated.schemes[scheme_index], BeforeAfter { before, after });
        let accumulator = Accumulator::new(timeline, scheme, states, &validated.key_set(), measure, false);
        let baseline =
            VnodeBaseline { scheme_index, vnodes, live_moved, weighted: false, distribution: Distribution::default() };
        Ok(Some((baseline, accumulator)))
    }

    /// Builds the placements of the two compared states under the scheme at `index`.
    pub async fn place(
        &self,
        validated: &ValidatedScenario,
        index: usize,
        task: &TaskContext,
    ) -> Result<BeforeAfter<PlacedState>> {
        let BeforeAfter { before, after } = validated.contexts(index);
        let before = self.place_state(validated, index, before, task).await?;
        Ok(BeforeAfter { before, after: self.place_state(validated, index, after, task).await? })
    }

    pub(super) async fn place_state(
        &self,
        validated: &ValidatedScenario,
        index: usize,
        mut context: SchemeContext,
        task: &TaskContext,
    ) -> Result<PlacedState> {
        let scheme = validated.schemes[index];
        let hasher = scheme.partitioner.hasher(&context);
        let cached = self.placements.borrow_mut().extract_if(.., |(cached, _)| *cached == context).next();
        let (context, placement) = match cached {
            Some(entry) => entry,
            None => {
                if let Some(keys) = &mut context.keys {
                    keys.positions =
                        self.positions.get(&validated.key_set(), &hasher, KeyOrder::Original, task).await?.positions;
                }
                task.yield_now(0, 1).await;
                let placement = Rc::new(scheme.build(&context)?);
                (context, placement)
            }
        };
        let mut placements = self.placements.borrow_mut();
        // Holds two states per scheme, and two more for the baseline.
        let surplus = placements.len().saturating_sub(2 * validated.schemes.len() + 1);
        placements.drain(..surplus);
        placements.push((context.clone(), placement.clone()));
        Ok(PlacedState { context, placement, hasher, ruler: validated.ruler(index) })
    }
}
