//! One scheme's requests in flight: from the clients at the top, through the caches, to the database.

use crate::analysis::traffic::{NodeGroup, Outcome, SchemeSecond};
use crate::figure::geometry::vec2;
use crate::figure::motion::scatter;
use crate::figure::{Align, Color, Figure, Font, Rect, Scene, Shape, Vec2};
use crate::i18n::number::format_percent;
use crate::scenario::NodeId;
use crate::t;

/// In simulated seconds: from the clients to a cache, and from there to the clients or the database.
const HOP_DURATION: f32 = 0.5;
const HIT_COLOR_ID: NodeId = NodeId(2);
const MISS_COLOR_ID: NodeId = NodeId(4);

struct FlowLayout {
    clients: Rect,
    nodes: Rect,
    database: Rect,
    group_count: usize,
    font_size: f32,
}

impl FlowLayout {
    fn new(area: Rect, group_count: usize) -> Self {
        let font_size = (area.width / 30.0).clamp(12.0, 15.0).floor();
        let top = area.y + font_size * 3.4;
        let (height, node_height) = (area.bottom() - top, font_size * 2.9);
        let database_height = (height * 0.27).max(font_size * 3.0);
        let gap = (height - database_height - node_height) / 2.0;
        let database_width = (area.width * 0.6).max(170.0).min(area.width);
        Self {
            clients: Rect::new(area.x + area.width * 0.3, top, area.width * 0.4, 0.0),
            nodes: Rect { y: top + gap * 1.1, height: node_height, ..area },
            database: Rect::new(
                area.center().x - database_width / 2.0,
                area.bottom() - database_height,
                database_width,
                database_height,
            ),
            group_count,
            font_size,
        }
    }

    fn get_node_bounds(&self, group_index: usize) -> Rect {
        let width = self.nodes.width / self.group_count as f32;
        Rect { x: self.nodes.x + width * group_index as f32, width, ..self.nodes }.inset((width * 0.06).min(8.0), 0.0)
    }
}

fn get_point_on_edge(rect: Rect, fraction: f32, y: f32) -> Vec2 {
    vec2(rect.x + rect.width * (0.15 + 0.7 * fraction), y)
}

impl Figure {
    /// `time` is in simulated seconds, and `database_scale` is from [`Self::compute_database_scale`].
    pub fn draw_traffic_flow(
        &self,
        scene: &mut Scene,
        area: Rect,
        scheme_index: usize,
        time: f32,
        database_scale: f32,
    ) {
        let Some(seconds) = self.traffic.as_ref().map(|run| &run.seconds).filter(|seconds| !seconds.is_empty()) else {
            return;
        };
        let second_index = (time as usize).min(seconds.len() - 1);
        let second = &seconds[second_index][scheme_index];
        let layout = FlowLayout::new(area, second.groups.len());
        let (title_font, font) = (
            Font::bold(layout.font_size + 1.0, self.get_scheme_color(scheme_index)),
            Font::regular(layout.font_size, self.theme.foreground()),
        );
        let title = title_font.truncate(&self.format_scheme_title(scheme_index), area.width);
        scene.add_text(vec2(area.center().x, area.y + font.size * 0.8), Align::Center, title_font, &title);
        let hit_rate = t!(self.locale, "traffic-current-hit-rate", rate = format_percent(second.counts.hit_rate()));
        scene.add_text(vec2(area.center().x, area.y + font.size * 2.2), Align::Center, font, &hit_rate);

        let mut dots = Vec::new();
        // A request is in flight for one second.
        for (index, second) in seconds[..=second_index].iter().enumerate().rev().take(2) {
            let sample = &second[scheme_index].sample;
            for (number, &(group_index, outcome)) in sample.iter().enumerate() {
                let age = time - index as f32 - number as f32 / sample.len() as f32;
                let lane = scatter(number + index * sample.len());
                let node = layout.get_node_bounds(group_index.into());
                let dot = self.locate_request(&layout, node, outcome, age / HOP_DURATION, lane);
                dots.extend(dot.map(|(center, color)| (center, font.size * 0.21, color)));
            }
        }
        scene.shapes.push(Shape::Dots(dots));
        for (index, group) in second.groups.iter().enumerate().filter(|(_, group)| group.member_count > 0) {
            self.draw_node_group(scene, layout.get_node_bounds(index), group, font);
        }
        self.draw_database(scene, layout.database, second, database_scale, font);
    }

    /// `progress` is from 0 to 1 on the way to the cache, and then up to 2.
    fn locate_request(
        &self,
        layout: &FlowLayout,
        node: Rect,
        outcome: Outcome,
        progress: f32,
        lane: f32,
    ) -> Option<(Vec2, Color)> {
        let (client, cache) =
            (get_point_on_edge(layout.clients, lane, layout.clients.y), get_point_on_edge(node, lane, node.y));
        let (exit, database) =
            (get_point_on_edge(node, lane, node.bottom()), get_point_on_edge(layout.database, lane, layout.database.y));
        Some(match outcome {
            _ if !(0.0..2.0).contains(&progress) => return None,
            Outcome::NoOwner => (
                client.offset((lane - 0.5) * 30.0 * progress, (node.y - client.y) * progress * 0.45),
                self.theme.danger(),
            ),
            _ if progress < 1.0 => (client.lerp(cache, progress), self.theme.neutral()),
            Outcome::Hit => (cache.lerp(client, progress - 1.0), self.theme.node(HIT_COLOR_ID)),
            Outcome::Miss => (exit.lerp(database, progress - 1.0), self.theme.node(MISS_COLOR_ID)),
            Outcome::Rejected => (exit.lerp(database, progress - 1.0), self.theme.danger()),
        })
    }

    fn draw_node_group(&self, scene: &mut Scene, bounds: Rect, group: &NodeGroup, font: Font) {
        let (locale, theme, is_live) = (self.locale, self.theme, group.live_count > 0);
        let hit_rate = group.hits as f32 / group.requests.max(1) as f32;
        scene.add_rounded_rect(bounds, 5.0, if is_live { theme.muted() } else { theme.danger() });
        scene.add_rounded_rect(bounds.inset(1.0, 1.0), 4.0, scene.background);
        if is_live {
            let (inner, color) = (bounds.inset(2.0, 2.0), theme.node(HIT_COLOR_ID).mix(scene.background, 0.75));
            let height = inner.height * hit_rate;
            scene.add_rounded_rect(
                Rect { y: inner.bottom() - height, height, ..inner },
                3.0_f32.min(height / 2.0),
                color,
            );
        }
        let [regular, bold] = [false, true].map(|bold| Font {
            bold,
            color: if is_live { theme.foreground() } else { theme.danger() },
            size: font.size.min((bounds.width / 2.7).max(12.0).floor()),
        });
        let max_width = bounds.width + 2.0;
        // Each text has a long and a short form, and is omitted if neither fits.
        let names = match group.member_count {
            1 => {
                // An index at the end distinguishes nodes better than a common prefix.
                let index = group.name.find(|next: char| next.is_ascii_digit()).unwrap_or(0);
                [group.name.to_string(), bold.truncate(&group.name[index..], max_width)]
            }
            _ => [t!(locale, "node-count", count = group.live_count), format!("×{}", group.live_count)],
        };
        let statuses = match group.requests {
            _ if !is_live => [t!(locale, "ui-down"), "×".to_owned()],
            0 => ["–".to_owned(), String::new()],
            _ => [format!("{:.0}%", hit_rate * 100.0), String::new()],
        };
        for (forms, font, offset) in [(names, bold, -0.6), (statuses, regular, 0.65)] {
            if let Some(text) = forms.iter().find(|text| font.width(text) <= max_width) {
                scene.add_text(bounds.center().offset(0.0, offset * font.size), Align::Center, font, text);
            }
        }
    }

    fn draw_database(&self, scene: &mut Scene, bounds: Rect, second: &SchemeSecond, scale: f32, font: Font) {
        let (theme, inner) = (self.theme, bounds.inset(1.5, 1.5));
        let get_level = |load: u32| inner.bottom() - inner.height * (load as f32 / scale).min(1.0);
        scene.add_rounded_rect(bounds, 3.0, if second.rejected > 0 { theme.danger() } else { theme.muted() });
        scene.add_rounded_rect(inner, 2.0, scene.background);
        for (load, color) in
            [(second.database_load(), theme.danger()), (second.counts.misses, theme.node(MISS_COLOR_ID))]
        {
            let y = get_level(load);
            scene.add_rounded_rect(
                Rect { y, height: inner.bottom() - y, ..inner },
                0.0,
                color.mix(scene.background, 0.5),
            );
        }
        if let Some(capacity) = self.simulation().database_capacity.filter(|&capacity| capacity as f32 <= scale) {
            for x in [inner.x, inner.right() - 14.0] {
                scene.add_dashed_line(
                    vec![vec2(x, get_level(capacity)), vec2(x + 14.0, get_level(capacity))],
                    theme.foreground(),
                    1.5,
                );
            }
        }
        let load = t!(self.locale, "traffic-database-load", load = second.database_load());
        let title = match second.counts.unserved {
            0 => t!(self.locale, "traffic-database"),
            count => t!(self.locale, "traffic-current-unserved", count = count),
        };
        for (text, offset, bold) in [(title, -0.6, true), (load, 0.65, false)] {
            scene.add_text(
                bounds.center().offset(0.0, offset * font.size),
                Align::Center,
                Font { bold, ..font },
                &text,
            );
        }
    }

    /// Explains the boxes, if any stands for several nodes.
    pub fn describe_traffic_groups(&self) -> Option<String> {
        let mut groups = self.traffic.as_ref()?.seconds.first()?.first()?.groups.iter();
        groups.any(|group| group.member_count > 1).then(|| t!(self.locale, "traffic-legend-groups"))
    }

    /// Each kind of dot, with its meaning.
    pub fn create_traffic_legend(&self) -> [(Color, String); 4] {
        [
            (self.theme.neutral(), t!(self.locale, "traffic-legend-request")),
            (self.theme.node(HIT_COLOR_ID), t!(self.locale, "traffic-legend-hit")),
            (self.theme.node(MISS_COLOR_ID), t!(self.locale, "traffic-legend-miss")),
            (self.theme.danger(), t!(self.locale, "traffic-legend-unserved")),
        ]
    }
}
