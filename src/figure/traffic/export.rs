use crate::figure::geometry::vec2;
use crate::figure::{Figure, Font, Rect, Scene};

impl Figure {
    /// Draws the flows at `time`, the plots and the legend, for a slide.
    pub(in crate::figure) fn draw_traffic(&self, scene: &mut Scene, area: Rect, time: f32) {
        let (font, scale, indexes) =
            (Font::regular(15.0, self.theme.foreground()), self.compute_database_scale(), self.flow_scheme_indexes());
        let flows = Rect { height: area.height * 0.5, width: area.width / indexes.len() as f32, ..area };
        for index in indexes {
            let flow = Rect { x: flows.x + flows.width * index as f32, ..flows };
            self.draw_traffic_flow(scene, flow.inset(flows.width * 0.06, 0.0), index, time, scale);
        }
        let plots = Rect { y: flows.bottom() + 8.0, height: area.height - flows.height - 34.0, ..area };
        let bounds = self.draw_traffic_plots(scene, plots, 14.0);
        let x = bounds.x + bounds.width * time / self.count_seconds() as f32;
        scene.add_line(vec![vec2(x, bounds.y), vec2(x, bounds.bottom())], self.theme.foreground(), 1.0);
        let mut at = vec2(area.x, area.bottom() - 8.0);
        for (color, text) in self.create_traffic_legend() {
            at = scene.add_swatch(at, color, font, &text);
        }
        if let Some(warning) = self.describe_traffic_mismatch() {
            let font = Font::regular(13.0, self.theme.muted());
            scene.add_paragraph(Rect::new(at.x, at.y - 8.0, area.right() - at.x, 0.0), font, &warning);
        }
    }
}
