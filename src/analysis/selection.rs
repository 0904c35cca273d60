//! Resolves a scenario's annotations to a figure's selected scheme, key, node and window.

use super::{Analysis, Window};
use crate::placement::{Space, ValidatedScenario};
use crate::scenario::{Annotations, Bound, Magnifier, MagnifierRange, NodeId, Number, Scale};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    /// The scheme that `node` and `window` are about.
    pub scheme: usize,
    pub key: Option<String>,
    pub node: Option<NodeId>,
    pub window: Option<Window>,
}

impl Selection {
    /// Without `analysis`, the magnifier is closed.
    pub fn new(annotations: &Annotations, validated: &ValidatedScenario, analysis: Option<&Analysis>) -> Self {
        let timeline = &validated.timeline;
        let member =
            annotations.node.as_ref().and_then(|name| timeline.after.named(name).or(timeline.before.named(name)));
        Self {
            scheme: annotations.scheme as usize,
            key: annotations.key.as_deref().map(str::to_owned),
            node: member.map(|member| member.id),
            window: analysis.and_then(|analysis| find_window(annotations, validated, analysis)),
        }
    }
}

fn find_window(annotations: &Annotations, validated: &ValidatedScenario, analysis: &Analysis) -> Option<Window> {
    let index = analysis.find_scheme_with_ranges(annotations.scheme as usize)?;
    let (scheme, scale) = (&analysis.schemes[index], validated.timeline.scenario.scale);
    let space = scheme.ruler.space;
    match &annotations.magnifier {
        Some(Magnifier::Range(range)) if let Some(window) = Window::from_range(range, space, scale) => {
            return Some(window);
        }
        Some(Magnifier::Enabled(false)) => return None,
        None if !scheme.has_only_tiny_arcs() => return None,
        _ => {}
    }
    let key_position = annotations.key.as_deref().and_then(|key| validated.hash_key(index, key).ok());
    Some(match (key_position, scheme.find_largest_arc()) {
        (None, Some(arc_index)) => scheme.get_arc_window(arc_index),
        (position, _) => Window::around(space.turn_from_position(position.unwrap_or(0)), scheme.get_detail_span()),
    })
}

impl Window {
    /// `None` if a bound is outside `space`.
    fn from_range(range: &MagnifierRange, space: Space, scale: Scale) -> Option<Self> {
        let get_position = |bound: &Bound| match *bound {
            Bound::Value(Number(value)) if scale == Scale::Hundred => {
                Some(((value / 100.0 * space.size()) as u64).min(space.max))
            }
            Bound::Value(Number(value)) => space.parse_decimal(&value.to_string()),
            Bound::Decimal(ref text) => space.parse_decimal(text),
        };
        let (first, last) = (get_position(&range.first)?, get_position(&range.last)?);
        Some(Self { start: space.turn_from_position(first), span: space.share(first, last) })
    }

    pub fn to_range(self, space: Space) -> MagnifierRange {
        let (first, size) = (u128::from(space.position_from_turn(self.start)), u128::from(space.max) + 1);
        let length = ((self.span * space.size()).round() as u128).clamp(1, size);
        let to_bound = |position: u128| Bound::Decimal(space.format_decimal((position % size) as u64).into());
        MagnifierRange { first: to_bound(first), last: to_bound(first + length - 1) }
    }
}
