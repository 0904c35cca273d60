//! The `table` panel in an exported picture: each node's share under each scheme.

use super::geometry::vec2;
use super::{Align, Figure, Font, Rect, Scene};
use crate::t;

const ROW_HEIGHT: f32 = 26.0;
const MAX_SCHEME_COLUMNS: usize = 4;

impl Figure {
    pub(super) fn measure_load_table(&self, max_height: f32) -> f32 {
        (self.timeline().after.members.len() as f32 + 1.0).min((max_height / ROW_HEIGHT).floor()) * ROW_HEIGHT
    }

    /// If the nodes don't fit, the last row counts the others.
    pub(super) fn draw_load_table(&self, scene: &mut Scene, area: Rect) {
        let members = &self.timeline().after.members;
        let row_count = ((area.height / ROW_HEIGHT).round() as usize).saturating_sub(1);
        let listed_count = if members.len() > row_count { row_count.saturating_sub(1) } else { members.len() };
        let scheme_count = self.analysis.schemes.len().min(MAX_SCHEME_COLUMNS);
        let column_width = area.width / (scheme_count + 1) as f32;
        let (font, header_font) = (Font::regular(15.0, self.theme.foreground()), Font::bold(14.0, self.theme.muted()));
        let mut draw_row = |row: usize, font: Font, name: String, cells: Vec<String>| {
            let y = area.y + ROW_HEIGHT * (row as f32 + 0.5);
            scene.add_text(vec2(area.x, y), Align::Left, font, &name);
            for (index, cell) in cells.iter().enumerate() {
                let x = area.x + column_width * (index + 2) as f32;
                scene.add_text(vec2(x, y), Align::Right, font, &font.truncate(cell, column_width - 8.0));
            }
            let bottom = y + ROW_HEIGHT / 2.0;
            scene.add_line(vec![vec2(area.x, bottom), vec2(area.right(), bottom)], self.theme.border(), 1.0);
        };
        draw_row(
            0,
            header_font,
            t!(self.locale, "ui-node"),
            (0..scheme_count).map(|index| self.format_scheme_title(index)).collect(),
        );
        for (row, member) in members[..listed_count].iter().enumerate() {
            let shares = (0..scheme_count).map(|index| self.format_share(index, member.id)).collect();
            draw_row(row + 1, font, self.fit_label(member.id, font, column_width), shares);
        }
        if listed_count < members.len() {
            draw_row(
                listed_count + 1,
                font,
                t!(self.locale, "other-nodes", count = members.len() - listed_count),
                Vec::new(),
            );
        }
    }
}
