//! The figure as one scene for a slide: the caption, the pictures and the legend.

use super::geometry::vec2;
use super::{Align, Figure, Font, Heading, Rect, Scene};
use crate::analysis::LookupRow;
use crate::i18n::format_name;
use crate::scenario::{Keys, NodeId, Side};
use crate::t;

const MARGIN: f32 = 40.0;
const MAX_CAPTION_LINES: f32 = 3.0;
/// With more schemes than this, each has one bar in place of its bins.
const MAX_DETAILED_SCHEMES: usize = 3;
const MAGNIFIER_HEIGHT: f32 = 130.0;
/// With more nodes than this, the changed one is listed first.
const MAX_ORDERED_LEGEND_NODES: usize = 6;

impl Figure {
    pub fn compose_export(&self) -> Scene {
        self.compose_frame(self.find_worst_time().map_or(1.0, |time| time / self.count_seconds() as f32))
    }

    /// `progress` is that of the transition or of the traffic simulation, from 0 to 1.
    pub fn compose_frame(&self, progress: f32) -> Scene {
        let mut scene = Scene::for_export(self.theme.card());
        let content = scene.area.inset(MARGIN, MARGIN * 0.7);
        let mut top = content.y;
        for text in self
            .format_vnode_summary()
            .filter(|_| self.author_caption.is_none() && !self.shows_traffic())
            .into_iter()
            .chain([self.caption()])
            .filter(|_| self.shows_caption())
        {
            let font = if top == content.y {
                Font::bold(if self.shows_traffic() { 20.0 } else { 26.0 }, self.theme.foreground())
            } else {
                Font::regular(18.0, self.theme.muted())
            };
            // A long caption gets a smaller font and is then truncated, which bounds its height.
            let max_width = content.width * MAX_CAPTION_LINES;
            let font = Font {
                size: (font.size * (max_width / font.width(&text)).sqrt()).clamp(14.0, font.size).floor(),
                ..font
            };
            top = scene.add_paragraph(Rect { y: top, ..content }, font, &font.truncate(&text, max_width * 2.0)) + 8.0;
        }
        if self.shows_traffic() {
            let body = Rect { y: top, height: content.bottom() - top, ..content };
            self.draw_traffic(&mut scene, body, progress * self.count_seconds() as f32);
            return scene;
        }
        let footer = Rect { y: content.bottom() - 62.0, ..content };
        self.draw_node_legend(&mut scene, footer);
        let legend = self.locale.join_sentences(&[self.format_space_legend(), self.format_bins_legend()]);
        scene.add_paragraph(
            Rect { y: footer.y + 28.0, ..footer },
            Font::regular(14.0, self.theme.muted()),
            legend.trim(),
        );

        let body = Rect { y: top, height: footer.y - top - 8.0, ..content };
        let (spaces, cards) = (self.list_large_scheme_indexes(), self.list_card_scheme_indexes());
        let has_side_column = !cards.is_empty() || self.shows_magnifier() || self.shows_tables();
        let spaces_width = body.width * if has_side_column { [0.0, 0.5, 0.66][spaces.len()] } else { 1.0 };
        for (slot, &scheme_index) in spaces.iter().enumerate() {
            let width = spaces_width / spaces.len() as f32;
            let mut area = Rect { x: body.x + width * slot as f32, width, ..body };
            if spaces.len() > 1 {
                let font = Font::bold(18.0, self.theme.foreground());
                scene.add_text(
                    vec2(area.center().x, area.y + 14.0),
                    Align::Center,
                    font,
                    &font.truncate(&self.format_scheme_title(scheme_index), width),
                );
                area = Rect { y: area.y + 28.0, height: area.height - 28.0, ..area };
            }
            self.draw_space(&mut scene, area, scheme_index, progress);
        }
        let left = if spaces.is_empty() { body.x } else { body.x + spaces_width + MARGIN };
        self.draw_side_column(&mut scene, Rect { x: left, width: body.right() - left, ..body }, &cards, progress);
        scene
    }

    fn draw_side_column(&self, scene: &mut Scene, mut column: Rect, scheme_indexes: &[usize], progress: f32) {
        if self.shows_magnifier() {
            let font = Font::bold(16.0, self.theme.foreground());
            scene.add_text(
                vec2(column.x, column.y + 10.0),
                Align::Left,
                font,
                &font.truncate(&self.format_magnifier_title(), column.width),
            );
            self.draw_magnified(scene, Rect { y: column.y + 22.0, height: MAGNIFIER_HEIGHT - 32.0, ..column });
            column = Rect { y: column.y + MAGNIFIER_HEIGHT, height: column.height - MAGNIFIER_HEIGHT, ..column };
        }
        if self.shows_tables() {
            let max_height = if scheme_indexes.is_empty() { column.height } else { column.height * 0.4 };
            let height = self.measure_load_table(max_height);
            column.height -= height;
            let y = if scheme_indexes.is_empty() { column.y } else { column.bottom() };
            self.draw_load_table(scene, Rect { y, height, ..column });
        }
        let height = column.height / scheme_indexes.len() as f32;
        for (row, &scheme_index) in scheme_indexes.iter().enumerate() {
            let card = Rect { y: column.y + height * row as f32, height, ..column };
            match scheme_indexes.len() {
                ..=MAX_DETAILED_SCHEMES => self.draw_card(scene, card, scheme_index, progress),
                _ => self.draw_score(scene, card, scheme_index),
            }
        }
    }

    fn draw_card(&self, scene: &mut Scene, card: Rect, scheme_index: usize, progress: f32) {
        let (heading, font) = (self.create_heading(scheme_index), Font::regular(14.0, self.theme.muted()));
        self.draw_heading(scene, Rect { height: 26.0, ..card }, &heading);
        scene.add_text(vec2(card.x, card.y + 35.0), Align::Left, font, &font.truncate(&heading.detail, card.width));
        let mut body = Rect { y: card.y + 48.0, height: card.height - 60.0, ..card };
        // A picture leaves the page, so it shows the bins in place of private keys.
        let lists_keys = self.shows_lookup() && !matches!(self.timeline().scenario.keys, Keys::Private { .. });
        if lists_keys {
            let height = if self.shows_bins() { body.height / 2.0 } else { body.height };
            self.draw_lookup(scene, Rect { height, ..body }, scheme_index);
            body = Rect { y: body.y + height, height: body.height - height, ..body };
        }
        if self.shows_bins() || !lists_keys {
            self.draw_bins(scene, body, scheme_index, progress);
        }
    }

    /// One line per key, with its cells aligned in columns.
    fn draw_lookup(&self, scene: &mut Scene, area: Rect, scheme_index: usize) {
        let rows = self.get_scheme_detail(scheme_index).map_or(&[][..], |detail| &detail.lookups);
        let format_owner =
            |id: NodeId| if id == NodeId::NONE { t!(self.locale, "no-owner") } else { self.format_node(id) };
        let format_cells = |LookupRow { key, hash, steps }: &LookupRow| {
            let format_step = |side: Side| {
                [format!("→ {}", steps[side].rule.get(self.locale)), format!("→ {}", format_owner(steps[side].owner))]
            };
            let verdict = if steps.before.owner == steps.after.owner {
                t!(self.locale, "lookup-stays")
            } else {
                t!(self.locale, "lookup-moves")
            };
            let before = format_step(Side::Before).into_iter().chain([verdict]).filter(|_| self.has_step());
            [format_name(key, 24), format!("→ {hash}")]
                .into_iter()
                .chain(before)
                .chain(format_step(Side::After))
                .collect::<Vec<_>>()
        };
        let cells: Vec<_> = rows.iter().map(format_cells).collect();
        let unit_font = Font::bold(1.0, self.theme.foreground());
        let measure_column =
            |column: usize| cells.iter().map(|row| unit_font.width(&row[column]) + 1.0).fold(0.0, f32::max);
        let widths: Vec<_> = (0..cells.first().map_or(0, Vec::len)).map(measure_column).collect();
        let size =
            (area.width / widths.iter().sum::<f32>()).min(area.height / rows.len() as f32 / 1.3).min(28.0).floor();
        for (index, (row, cells)) in rows.iter().zip(&cells).enumerate() {
            let has_moved = row.steps.before.owner != row.steps.after.owner;
            let color = if has_moved || !self.has_step() { self.theme.foreground() } else { self.theme.muted() };
            let mut at =
                vec2(area.x, area.y + (area.height / rows.len() as f32).min(size * 2.2) * (index as f32 + 0.5));
            for (cell, width) in cells.iter().zip(&widths) {
                scene.add_text(at, Align::Left, Font { size, bold: has_moved, color }, cell);
                at.x += width * size;
            }
        }
    }

    fn draw_score(&self, scene: &mut Scene, card: Rect, scheme_index: usize) {
        let title = Rect { height: (card.height * 0.6).min(26.0), ..card };
        self.draw_heading(scene, title, &self.create_heading(scheme_index));
        if self.has_movement() {
            let bar = Rect { y: title.bottom() + card.height * 0.05, height: card.height * 0.2, ..card };
            scene.add_rounded_rect(bar, 0.0, self.theme.border());
            scene.add_rounded_rect(
                Rect { width: bar.width * self.get_distribution(scheme_index).moved as f32, ..bar },
                0.0,
                self.theme.foreground(),
            );
        }
    }

    fn draw_heading(&self, scene: &mut Scene, area: Rect, Heading { title, formula, value, unit, .. }: &Heading) {
        let [title_font, value_font] =
            [0.65, 0.8].map(|size| Font::bold((area.height * size).round().max(12.0), self.theme.foreground()));
        let (title, value, y) = (format!("{title}  {formula}"), format!("{value} {unit}"), area.center().y);
        scene.add_text(
            vec2(area.x, y),
            Align::Left,
            title_font,
            &title_font.truncate(title.trim_end(), area.width - value_font.width(&value)),
        );
        scene.add_text(vec2(area.right(), y), Align::Right, value_font, value.trim_end());
    }

    /// Lists as many nodes as fit in one line.
    fn draw_node_legend(&self, scene: &mut Scene, area: Rect) {
        let (timeline, font) = (self.timeline(), Font::regular(15.0, self.theme.foreground()));
        let (mut ids, changed_node) = (timeline.after.live_ids(), timeline.changed_node());
        if ids.len() > MAX_ORDERED_LEGEND_NODES {
            ids.sort_by_key(|&id| Some(id) != changed_node);
        }
        let mut at = vec2(area.x, area.y + 10.0);
        for (index, &id) in ids.iter().enumerate() {
            let text = format!("{} {}", self.fit_label(id, font, 220.0), self.format_node_load(id));
            if at.x + font.width(&text) + 130.0 > area.right() {
                return scene.add_text(
                    at,
                    Align::Left,
                    font,
                    &t!(self.locale, "other-nodes", count = ids.len() - index),
                );
            }
            at = scene.add_swatch(at, self.theme.node(id), font, &text);
        }
    }
}
