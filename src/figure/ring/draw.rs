//! Sizes a ring, and draws its parts in order of their labels' priority.

use super::painter::RingPainter;
use crate::analysis::{RangeOverview, SchemeDetail};
use crate::figure::label_placer::LabelPlacer;
use crate::figure::layout::{MAX_SPARSE_POINTS, RingStyle};
use crate::figure::{Annulus, Figure, Font, Rect, Scene};
use crate::scenario::LabelLevel;

/// The space around the band. `opening.css` repeats these, so that the live ring replaces the static one exactly.
const VERTICAL_MARGIN: f32 = 42.0;
const MIN_HORIZONTAL_MARGIN: f32 = 56.0;
const HORIZONTAL_MARGIN_FRACTION: f32 = 0.16;
/// A dense ring has no labels around it.
const DENSE_MARGIN: f32 = 24.0;
const MIN_RADIUS: f32 = 40.0;
/// Long labels may shrink the radius to this fraction of the picture's width.
const MIN_RADIUS_FRACTION: f32 = 0.185;
const STEM_LENGTH: f32 = 16.0;
/// Of the radius.
const MAX_LANES_WIDTH: f32 = 0.42;
const MAX_LANE_PITCH: f32 = 0.11;

impl Figure {
    pub(in crate::figure) fn draw_ring(&self, scene: &mut Scene, area: Rect, scheme_index: usize, progress: f32) {
        let (scheme, style) = (&self.analysis.schemes[scheme_index], self.get_ring_style(scheme_index));
        let Some(overview) = &scheme.overview else { return };
        let (outer, label_level) = self.fit_ring(area, overview);
        let width = match style {
            RingStyle::Lanes => {
                outer * MAX_LANES_WIDTH.min(MAX_LANE_PITCH * self.timeline().visible_ids().count() as f32)
            }
            RingStyle::Band | RingStyle::Neutral => (outer * 0.15).clamp(12.0, 34.0),
        };
        let annulus = Annulus { center: area.center(), inner: outer - width, outer };
        scene.annulus = Some(annulus);
        scene.owners = overview.runs.iter().map(|run| (run.end as f32, run.to)).collect();
        let pending_detail = SchemeDetail::default();
        let mut painter = RingPainter {
            figure: self,
            detail: self.get_scheme_detail(scheme_index).unwrap_or(&pending_detail),
            labels: LabelPlacer::new(area.inset(2.0, 1.0)),
            point_radius: outer + STEM_LENGTH,
            font_size: (outer / 14.5).clamp(12.0, 16.0).round(),
            scheme_index,
            scheme,
            overview,
            style,
            scene,
            label_level,
            annulus,
        };
        painter.draw_bands(progress);
        painter.draw_points();
        painter.draw_center();
        painter.draw_marker();
        painter.draw_traced_key();
        painter.draw_keys();
        painter.draw_ruler();
        painter.draw_direction();
    }

    /// The ring's radius, and the longest form of the names that fits beside it.
    fn fit_ring(&self, area: Rect, overview: &RangeOverview) -> (f32, LabelLevel) {
        if overview.points as usize > MAX_SPARSE_POINTS {
            return ((area.width.min(area.height) / 2.0 - DENSE_MARGIN).max(MIN_RADIUS), LabelLevel::Prefix);
        }
        let margin = MIN_HORIZONTAL_MARGIN.max(area.width * HORIZONTAL_MARGIN_FRACTION);
        let radius = (area.width / 2.0 - margin).min(area.height / 2.0 - VERTICAL_MARGIN).max(MIN_RADIUS);
        let font = Font::bold(12.0, self.theme.foreground());
        let fit_labels = |level: LabelLevel| {
            let widths = overview.marks.iter().map(|mark| font.width(&self.format_point_label(mark, level)));
            let max_radius = area.width / 2.0 - STEM_LENGTH - 10.0 - widths.fold(0.0, f32::max);
            (max_radius >= radius.min(area.width * MIN_RADIUS_FRACTION)).then_some((radius.min(max_radius), level))
        };
        LabelLevel::ALL.into_iter().find_map(fit_labels).unwrap_or((radius, LabelLevel::Distinct))
    }
}
