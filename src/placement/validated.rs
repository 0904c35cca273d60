use super::{Capability, CostEstimate, KeyPositions, KeySet, Ruler, Scheme, SchemeContext, schemes};
use crate::scenario::{
    BeforeAfter, Change, ClusterState, History, KeyList, Keys, Member, Node, NodeId, Scale, Scenario, SchemeChoice,
    Timeline, limits,
};
use crate::{Hint, InField, Result, error};
use std::rc::Rc;

/// Work with a higher estimated duration runs in the worker.
pub const MAX_INLINE_MILLIS: u64 = 70;
/// Approximate speed of the slowest scheme's validation, in nodes.
const MEMBER_CHECKS_PER_MILLI: u64 = 4_000;
/// The schemes' own estimates assume labels up to this long.
const TYPICAL_LABEL_BYTES: u64 = 64;
const NANOS_PER_LABEL_BYTE: u64 = 3;
const NANOS_PER_MOVED_ARC: u64 = 150;

/// A scenario whose every state can be placed by each of its schemes, within the limits.
pub struct ValidatedScenario {
    pub timeline: Timeline,
    pub schemes: Vec<&'static Scheme>,
    /// Indexed like `schemes`.
    pub costs: Vec<BeforeAfter<CostEstimate>>,
    /// Each scheme's context without a state or keys, and with the history of the last state.
    base_contexts: Vec<SchemeContext>,
    private_keys: Option<Rc<KeyList>>,
    /// The estimated time of the validation that was skipped.
    deferred_millis: u64,
}

/// Equal scenarios validate to equal values.
impl PartialEq for ValidatedScenario {
    fn eq(&self, other: &Self) -> bool {
        self.timeline.scenario == other.timeline.scenario && self.private_keys == other.private_keys
    }
}

impl ValidatedScenario {
    pub fn new(scenario: Scenario) -> Result<Self> {
        Self::validate(scenario, 0)
    }

    /// As [`Self::new`], for the main thread. If checking every state under every scheme would take long, only the
    /// compared states are checked, and [`Self::estimate_millis`] sends the scenario to the worker for the rest.
    pub fn new_within_frame(scenario: Scenario) -> Result<Self> {
        let added_count: usize = History::new(&scenario).changes().map(Change::count_added).sum();
        let member_count = (scenario.nodes.len() + added_count).min(limits::NODES.max as usize);
        let check_count = [member_count, scenario.steps.len(), scenario.schemes.len()].map(|count| count as u64);
        let millis = check_count.iter().product::<u64>() / MEMBER_CHECKS_PER_MILLI;
        Self::validate(scenario, if millis >= MAX_INLINE_MILLIS { millis } else { 0 })
    }

    fn validate(scenario: Scenario, deferred_millis: u64) -> Result<Self> {
        let mut schemes = Vec::new();
        for (index, choice) in scenario.schemes.iter().enumerate() {
            schemes.push(resolve_scheme(choice).map_err(|error| error.in_item(index).in_field("schemes"))?);
        }
        let history = History::new(&scenario);
        let create_base_context = |(scheme, choice): (&&Scheme, &SchemeChoice)| SchemeContext {
            choice: Rc::new(choice.clone()),
            state: Rc::default(),
            scale: scenario.scale,
            distinct_zones: scenario.distinct_zones && scheme.info.has(Capability::Zones),
            history: if scheme.info.has(Capability::History) { history.clone() } else { History::default() },
            keys: None,
        };
        let base_contexts: Vec<_> = schemes.iter().zip(&scenario.schemes).map(create_base_context).collect();

        let (from, to) = scenario.compared_states();
        let allows_zero_weight = schemes.iter().any(|scheme| scheme.info.has(Capability::ZeroWeight));
        let mut costs = vec![BeforeAfter::default(); schemes.len()];
        let timeline = Timeline::with_validator(scenario, allows_zero_weight, &mut |state, state_index| {
            if deferred_millis > 0 && state_index != from && state_index != to {
                return Ok(());
            }
            let mut entry_count = 0;
            for ((scheme, base), costs) in schemes.iter().zip(&base_contexts).zip(&mut costs) {
                let cost = validate_state(scheme, &create_context(scheme, base, state, state_index))?;
                entry_count += cost.entries;
                if state_index == from {
                    costs.before = cost;
                }
                if state_index == to {
                    costs.after = cost;
                }
            }
            limits::TOTAL_POINTS.check(entry_count)
        })?;
        for (scheme, choice) in schemes.iter().zip(&timeline.scenario.schemes).filter(|_| deferred_millis == 0) {
            scheme.partitioner.validate_history(&history, choice)?;
        }
        Ok(Self { timeline, schemes, costs, base_contexts, private_keys: None, deferred_millis })
    }

    /// Supplies the keys that the scenario's `keys.private` refers to. They are ignored unless the counts match.
    pub fn with_private_keys(self, keys: Rc<KeyList>) -> Self {
        Self { private_keys: Some(keys), ..self }
    }

    /// Whether any scheme has `capability`.
    pub fn has_capability(&self, capability: Capability) -> bool {
        self.schemes.iter().any(|scheme| scheme.info.has(capability))
    }

    /// The index of the first scheme that follows the scenario's `vnodes`.
    pub fn find_vnodes_scheme(&self) -> Option<usize> {
        let mut entries = self.schemes.iter().zip(&self.timeline.scenario.schemes);
        entries.position(|(scheme, choice)| scheme.info.has(Capability::VirtualNodes) && choice.vnodes.is_none())
    }

    pub fn uses_scenario_vnodes(&self) -> bool {
        self.find_vnodes_scheme().is_some()
    }

    /// The position of `key` in the `after` state, under the scheme at `scheme_index`.
    pub fn hash_key(&self, scheme_index: usize, key: &str) -> Result<u64> {
        let hasher = self.schemes[scheme_index].partitioner.hasher(&self.contexts(scheme_index).after);
        Ok(self.key_set().compute_positions(&hasher, &KeyList::from_iter([key]))?[0])
    }

    pub fn key_set(&self) -> KeySet {
        let scenario = &self.timeline.scenario;
        KeySet::new(&scenario.keys, self.private_keys.as_ref()).adapt_to_schemes(&scenario.schemes)
    }

    /// Returns the inputs of the scheme at `scheme_index` for the two compared states.
    pub fn contexts(&self, scheme_index: usize) -> BeforeAfter<SchemeContext> {
        let Timeline { scenario, before, after, .. } = &self.timeline;
        let (from, to) = scenario.compared_states();
        BeforeAfter { before: (before, from), after: (after, to) }
            .map(|(state, state_index)| self.create_context(scheme_index, state, state_index))
    }

    /// Returns the inputs of the scheme at `scheme_index` for the state after `state_index` steps.
    pub(crate) fn create_context(
        &self,
        scheme_index: usize,
        state: &Rc<ClusterState>,
        state_index: usize,
    ) -> SchemeContext {
        let scheme = self.schemes[scheme_index];
        let keys = scheme
            .info
            .has(Capability::KeyOrder)
            .then(|| KeyPositions { id: self.key_set().id(), positions: Rc::default() });
        SchemeContext { keys, ..create_context(scheme, &self.base_contexts[scheme_index], state, state_index) }
    }

    /// Returns `nodes` with the fields that they inherit when they join the `after` state, one after another.
    pub fn prepare_nodes(&self, nodes: impl IntoIterator<Item = Node>) -> Vec<Rc<Node>> {
        let mut contexts: Vec<_> = (0..self.schemes.len()).map(|index| self.contexts(index).after).collect();
        let prepare_node = |mut node: Node| {
            self.schemes
                .iter()
                .zip(&contexts)
                .for_each(|(scheme, context)| scheme.partitioner.prepare_node(context, &mut node));
            let member = Member { id: NodeId::NONE, node: Rc::new(node) };
            contexts.iter_mut().for_each(|context| Rc::make_mut(&mut context.state).members.push(member.clone()));
            member.node
        };
        nodes.into_iter().map(prepare_node).collect()
    }

    /// Returns how the positions of the scheme at `scheme_index` are labeled.
    pub fn ruler(&self, scheme_index: usize) -> Ruler {
        let (scheme, scenario) = (self.schemes[scheme_index], &self.timeline.scenario);
        let scale = if scheme.info.has(Capability::FixedPositions) { scenario.ruler() } else { Scale::Full };
        Ruler { space: scheme.partitioner.space(&scenario.schemes[scheme_index]), scale }
    }

    /// Estimates the time to analyze the two compared states.
    pub fn estimate_millis(&self) -> u64 {
        let keys = &self.timeline.scenario.keys;
        let key_bytes = if let Keys::Generated { pattern, .. } = keys { pattern.len() as u64 } else { 0 };
        let replica_counts = (0..self.schemes.len()).map(|index| count_replicas(&self.contexts(index).after.state));
        let replica_count = replica_counts.fold(1, u64::max);
        let Timeline { before, after, .. } = &self.timeline;
        let extra_label_bytes =
            estimate_label_bytes(before).max(estimate_label_bytes(after)).saturating_sub(TYPICAL_LABEL_BYTES);
        // A change of settings can move an arc for every point.
        let entry_nanos = extra_label_bytes * NANOS_PER_LABEL_BYTE
            + u64::from(before.settings != after.settings) * NANOS_PER_MOVED_ARC;
        let estimate_nanos = |cost: &CostEstimate| {
            cost.build_nanos * replica_count
                + cost.entries * entry_nanos
                + (cost.key_nanos + key_bytes / 32) * keys.count() as u64
        };
        self.costs.iter().flat_map(BeforeAfter::iter).map(estimate_nanos).sum::<u64>() / 1_000_000
            + self.deferred_millis
    }
}

/// An upper bound on the length of the text that is hashed for one point.
fn estimate_label_bytes(state: &ClusterState) -> u64 {
    let (label, members) = (&state.settings.label, state.members.iter());
    let name_bytes = members.map(|member| member.node.name.len()).max().unwrap_or(0);
    (label.len() + label.matches("{node}").count() * name_bytes) as u64
}

fn create_context(
    scheme: &Scheme,
    base: &SchemeContext,
    state: &Rc<ClusterState>,
    state_index: usize,
) -> SchemeContext {
    let mut context =
        SchemeContext { state: state.clone(), history: base.history.truncate(state_index), ..base.clone() };
    if let Some(replica_count) = scheme.replication.get_replica_count(&base.choice) {
        Rc::make_mut(&mut context.state).settings.replicas = replica_count;
    }
    match base.choice.vnodes {
        Some(vnodes) => context.with_vnodes(vnodes),
        None => context,
    }
}

fn count_replicas(state: &ClusterState) -> u64 {
    u64::from(state.settings.replicas).min(state.members.len() as u64)
}

/// Finds the scheme that `choice` names, and validates its options.
fn resolve_scheme(choice: &SchemeChoice) -> Result<&'static Scheme> {
    let Some(scheme) = schemes::find_by_kind(&choice.kind) else {
        let kinds: Vec<_> = schemes::ALL.iter().map(|scheme| scheme.info.kind).collect();
        return Err(error!("no-such-scheme", kind = choice.kind, allowed = kinds.join(", ")));
    };
    let has_own_vnodes = scheme.info.has(Capability::OwnVirtualNodes);
    let create_unknown_field_error = |name: &str| {
        let fields = ["kind", "title"].into_iter().chain(has_own_vnodes.then_some("vnodes"));
        let fields: Vec<_> = fields.chain(scheme.info.options.iter().map(|option| option.name)).collect();
        error!("unknown-field", allowed = fields.join(", ")).in_field(name)
    };
    if choice.vnodes.is_some() && !has_own_vnodes {
        return Err(create_unknown_field_error("vnodes"));
    }
    for (name, value) in &choice.options {
        let option = scheme.info.find_option(name).ok_or_else(|| create_unknown_field_error(name))?;
        option.validate(value).in_field(name)?;
    }
    scheme.partitioner.validate_options(choice)?;
    Ok(scheme)
}

fn validate_state(scheme: &Scheme, context: &SchemeContext) -> Result<CostEstimate> {
    let info = &scheme.info;
    if info.has(Capability::Weights)
        && !info.has(Capability::ZeroWeight)
        && let Some(Member { node, .. }) = context.state.members.iter().find(|member| member.node.weight == 0)
    {
        let hint = Hint::Node(node.name.to_string());
        return Err(error!("zero-weight", name = node.name, scheme = info.kind).with_hint(hint));
    }
    let cost = scheme.partitioner.validate_state(context)?;
    limits::POINTS.check(cost.entries)?;
    if info.has(Capability::Replicas) {
        limits::REPLICAS.check(cost.entries * count_replicas(&context.state))?;
    }
    Ok(cost)
}
