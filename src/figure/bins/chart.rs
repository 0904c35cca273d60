//! The layout that all bin styles share, and the reference lines.

use crate::analysis::{Distribution, SchemeAnalysis};
use crate::figure::geometry::vec2;
use crate::figure::label_placer::LabelPlacer;
use crate::figure::{Align, Figure, Font, Rect, Scene};
use crate::scenario::{NodeId, Side};
use crate::t;

pub const FONT_SIZE: f32 = 12.0;
pub const LINE_HEIGHT: f32 = 15.0;
/// A narrower chart has no margin for the labels of its reference lines.
const MIN_WIDTH_FOR_LINE_LABELS: f32 = 240.0;

pub struct BinChart<'a> {
    pub figure: &'a Figure,
    pub scheme: &'a SchemeAnalysis,
    pub distribution: &'a Distribution,
    pub scene: &'a mut Scene,
    pub progress: f32,
    /// The nodes of both states, so that a removed node's load has a bin to leave.
    pub ids: Vec<NodeId>,
    /// The bins and their labels, without the margin.
    pub plot: Rect,
    pub area: Rect,
    /// The y of the bins' bottom edge.
    pub baseline: f32,
    /// The height of the entire load in one bin.
    pub full_height: f32,
    /// Each drawn bin's horizontal extent.
    pub bins: Vec<(NodeId, f32, f32)>,
}

impl<'a> BinChart<'a> {
    pub fn new(figure: &'a Figure, scene: &'a mut Scene, area: Rect, scheme_index: usize, progress: f32) -> Self {
        let scheme = &figure.analysis.schemes[scheme_index];
        let (ids, distribution) = (figure.timeline().visible_ids().collect(), &scheme.distribution);
        let mut chart = Self {
            figure,
            scheme,
            distribution,
            scene,
            progress,
            ids,
            plot: area,
            area,
            baseline: area.bottom(),
            full_height: 0.0,
            bins: Vec::new(),
        };
        if area.width >= MIN_WIDTH_FOR_LINE_LABELS {
            let labels =
                [Some(chart.format_fair_label()), chart.has_capacity().then(|| t!(figure.locale, "line-capacity"))];
            chart.plot.width -=
                labels.iter().flatten().map(|label| chart.muted_font().width(label)).fold(0.0, f32::max) + 6.0;
        }
        chart
    }

    pub fn muted_font(&self) -> Font {
        Font::regular(FONT_SIZE, self.figure.theme.muted())
    }

    fn has_capacity(&self) -> bool {
        self.ids.iter().any(|&id| self.figure.timeline().get_capacity(id).is_some())
    }

    pub fn is_overloaded(&self, id: NodeId) -> bool {
        self.distribution.is_overloaded(self.figure.timeline(), id)
    }

    fn format_fair_label(&self) -> String {
        if self.scheme.weighted {
            t!(self.figure.locale, "line-fair-share")
        } else {
            t!(self.figure.locale, "line-average")
        }
    }

    /// Uses one scale for every scheme, so that their bins can be compared.
    pub fn fit_scale(&mut self) {
        let loads = self.figure.analysis.schemes.iter().map(|scheme| scheme.distribution.max_load);
        let capacities = self.ids.iter().filter_map(|&id| self.figure.timeline().get_capacity(id));
        let max_load = loads.chain(capacities).fold(1e-9, f64::max);
        self.full_height = (self.baseline - self.plot.y - 3.0).max(1.0) / max_load as f32;
    }

    pub fn to_y(&self, load: f64) -> f32 {
        self.baseline - self.full_height * load as f32
    }

    /// Draws the fair share as a dashed line, and the capacity as a solid one.
    pub fn draw_reference_lines(&mut self) {
        let (figure, timeline) = (self.figure, self.figure.timeline());
        let fair_shares = self.scheme.get_fair_shares(timeline, Side::After);
        let mut labels = LabelPlacer::new(self.area);
        labels.reserve(self.plot);
        let capacity_font = Font::regular(FONT_SIZE, figure.theme.danger());
        self.draw_line(
            &mut labels,
            &|id| timeline.get_capacity(id),
            capacity_font,
            &t!(figure.locale, "line-capacity"),
            false,
        );
        if figure.count_live_nodes() > 1 && figure.get_key_label(0).is_none() {
            let get_share = |id: NodeId| Some(fair_shares[id.index()]).filter(|&share| share > 0.0);
            self.draw_line(&mut labels, &get_share, self.muted_font(), &self.format_fair_label(), true);
        }
    }

    /// One line across all bins if their levels are equal, and otherwise one segment per bin.
    fn draw_line(
        &mut self,
        labels: &mut LabelPlacer,
        get_level: &dyn Fn(NodeId) -> Option<f64>,
        font: Font,
        label: &str,
        is_dashed: bool,
    ) {
        let to_segment = |&(id, left, right): &(NodeId, f32, f32)| {
            Some((left, right, self.to_y(get_level(id)?).max(self.plot.y).round() + 0.5))
        };
        let mut segments: Vec<_> = self.bins.iter().filter_map(to_segment).collect();
        let Some(&(_, _, last_y)) = segments.last() else { return };
        if segments.iter().all(|&(_, _, y)| y == last_y) {
            segments = vec![(self.plot.x, self.plot.right(), last_y)];
        }
        for (left, right, y) in segments {
            let points = vec![vec2(left, y), vec2(right, y)];
            if is_dashed {
                self.scene.add_dashed_line(points, font.color, 1.0)
            } else {
                self.scene.add_line(points, font.color, 1.5)
            }
        }
        labels.try_place(self.scene, vec2(self.plot.right() + 5.0, last_y), Align::Left, font, label);
    }
}
