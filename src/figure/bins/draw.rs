use super::chart::BinChart;
use crate::figure::layout::BinStyle;
use crate::figure::{Figure, Rect, Scene};

impl Figure {
    pub fn draw_bins(&self, scene: &mut Scene, area: Rect, scheme_index: usize, progress: f32) {
        let mut chart = BinChart::new(self, scene, area, scheme_index, progress);
        if chart.ids.is_empty() {
            return;
        }
        match self.get_bin_style() {
            BinStyle::Dots => chart.draw_dots(),
            BinStyle::Columns => chart.draw_columns(),
            BinStyle::Bars => chart.draw_bars(),
        }
        chart.draw_reference_lines();
    }
}
