//! A Sankey diagram of what moved: sources on the left, targets on the right, and one ribbon per pair.

use super::geometry::vec2;
use super::label_placer::LabelPlacer;
use super::motion::ease;
use super::{Align, Figure, Font, Rect, Scene, Shape};
use crate::analysis::LoadFlow;
use crate::scenario::NodeId;
use crate::t;

/// With more nodes on a side, the smaller ones share a bar.
const MAX_BARS: usize = 7;
const MIN_GAP: f32 = 5.0;
const BAR_WIDTH: f32 = 8.0;

struct Bar {
    /// `None` for the remaining nodes.
    node: Option<NodeId>,
    fraction: f64,
}

/// One side's bars in node order, and the number of nodes that the last one combines.
fn create_bars(flows: &[LoadFlow], id_count: usize, get_node: fn(&LoadFlow) -> NodeId) -> (Vec<Bar>, usize) {
    let mut fractions = vec![0.0; id_count];
    flows.iter().for_each(|flow| fractions[get_node(flow).index()] += flow.fraction);
    let used = (0..).map(NodeId).zip(fractions).filter(|(_, fraction)| *fraction > 0.0);
    let mut bars: Vec<_> = used.map(|(node, fraction)| Bar { node: Some(node), fraction }).collect();
    bars.sort_by(|a, b| b.fraction.total_cmp(&a.fraction));
    let rest = bars.split_off(if bars.len() > MAX_BARS { MAX_BARS - 1 } else { bars.len() });
    bars.sort_by_key(|bar| bar.node);
    bars.extend((!rest.is_empty()).then(|| Bar { node: None, fraction: rest.iter().map(|bar| bar.fraction).sum() }));
    (bars, rest.len())
}

fn find_bar_index(bars: &[Bar], node: NodeId) -> usize {
    bars.iter().position(|bar| bar.node == Some(node)).unwrap_or(bars.len() - 1)
}

impl Figure {
    pub fn draw_flows(&self, scene: &mut Scene, area: Rect, scheme_index: usize) {
        let (timeline, distribution) = (self.timeline(), self.get_distribution(scheme_index));
        let sides = [
            create_bars(&distribution.flows, timeline.id_count(), |flow| flow.from),
            create_bars(&distribution.flows, timeline.id_count(), |flow| flow.to),
        ];
        let label_width = (area.width * 0.38).min(190.0);
        let edges = [area.x + label_width, area.right() - label_width];
        let max_bar_count = sides[0].0.len().max(sides[1].0.len()) as f32;
        // One scale for every scheme, so that their flows can be compared.
        let max_moved = self.analysis.schemes.iter().map(|scheme| scheme.distribution.moved).fold(1e-9, f64::max);
        let to_height =
            |fraction: f64| (area.height - 12.0 - MIN_GAP * (max_bar_count - 1.0)) * (fraction / max_moved) as f32;
        let get_color = |bar: &Bar| bar.node.map_or(self.theme.muted(), |node| self.theme.node(node));

        let (mut labels, font) = (LabelPlacer::new(area), Font::regular(12.0, self.theme.foreground()));
        let mut tops = [Vec::new(), Vec::new()];
        for (side, (bars, rest_count)) in sides.iter().enumerate() {
            let total_height = to_height(distribution.moved);
            let gap = ((area.height - 12.0 - total_height) / (bars.len().max(2) - 1) as f32).min(15.0);
            let mut y = area.center().y - (total_height + gap * (bars.len() as f32 - 1.0)) / 2.0;
            for bar in bars {
                let rect = Rect::new(
                    edges[side] - BAR_WIDTH * (1 - side) as f32,
                    y,
                    BAR_WIDTH,
                    to_height(bar.fraction).max(1.0),
                );
                scene.add_rounded_rect(rect, 0.0, get_color(bar));
                let value = format!(" · {}", self.format_load(bar.fraction));
                let max_width = label_width - 14.0 - font.width(&value);
                let name = match bar.node {
                    None => font.truncate(&t!(self.locale, "other-nodes", count = rest_count), max_width),
                    Some(NodeId::NONE) => t!(self.locale, "no-owner"),
                    Some(node) if side == 0 && timeline.former_name(node) != timeline.name(node) => {
                        font.truncate(timeline.former_name(node), max_width)
                    }
                    Some(node) => self.fit_label(node, font, max_width),
                };
                labels.try_place(
                    scene,
                    rect.center().offset([-9.0, 9.0][side], 0.0),
                    [Align::Right, Align::Left][side],
                    font,
                    &(name + &value),
                );
                tops[side].push(y);
                y += to_height(bar.fraction) + gap;
            }
        }

        let mut ribbons = [[0.0; MAX_BARS]; MAX_BARS];
        for flow in &distribution.flows {
            ribbons[find_bar_index(&sides[0].0, flow.from)][find_bar_index(&sides[1].0, flow.to)] += flow.fraction;
        }
        for (source, bar) in sides[0].0.iter().enumerate() {
            for (target, &fraction) in ribbons[source].iter().enumerate().filter(|(_, fraction)| **fraction > 0.0) {
                let (thickness, start, end) = (to_height(fraction), tops[0][source], tops[1][target]);
                let to_point = |fraction: f32| {
                    vec2(edges[0] + (edges[1] - edges[0]) * fraction, start + (end - start) * ease(fraction))
                };
                let upper = (0..=24_u8).map(|step| to_point(f32::from(step) / 24.0));
                let lower = upper.clone().rev().map(|point| point.offset(0.0, (thickness - 0.7).max(0.7)));
                scene
                    .shapes
                    .push(Shape::Polygon(upper.chain(lower).collect(), get_color(bar).mix(scene.background, 0.4)));
                tops[0][source] += thickness;
                tops[1][target] += thickness;
            }
        }
    }
}
