//! What is outside the band: the nodes' points and labels, and the ranges of the moved arcs.

use super::painter::RingPainter;
use crate::analysis::Mark;
use crate::figure::layout::MAX_SPARSE_POINTS;
use crate::figure::{Figure, Font, Handle, Rect};
use crate::i18n::format_name;
use crate::placement::Capability;
use crate::scenario::{LabelLevel, NodeId, Scale};
use crate::t;

/// A ring labels at most one point per this many pixels of its radius.
const RADIUS_PER_LABEL: f32 = 4.5;
/// With more points than this, a label omits its position.
const MAX_DETAILED_POINTS: usize = 10;
const MAX_LABELED_ARCS: usize = 3;
const MINOR_DOT_RADIUS: f32 = 2.5;

impl Figure {
    /// A point's label, with its node's name shortened to `level`.
    pub(in crate::figure) fn format_point_label(&self, mark: &Mark, level: LabelLevel) -> String {
        let timeline = self.timeline();
        format_name(&mark.label.replacen(timeline.name(mark.owner), timeline.labels().get(mark.owner, level), 1), 64)
    }
}

impl RingPainter<'_> {
    pub fn draw_points(&mut self) {
        let subject = self.figure.detail.selection.node.or(self.figure.timeline().changed_node());
        let is_dense = self.overview.points as usize > MAX_SPARSE_POINTS;
        let mut marks: Vec<&Mark> = match is_dense {
            true => self.detail.handle.iter().filter(|_| subject.is_some()).collect(),
            false => self.overview.marks.iter().collect(),
        };
        marks.sort_by_key(|mark| Some(mark.owner) != subject);
        let max_label_count = match self.figure.detail.selection.node {
            Some(_) => MAX_DETAILED_POINTS,
            None => ((self.annulus.outer / RADIUS_PER_LABEL) as usize).max(16),
        };
        let labels_all = marks.len() <= max_label_count;
        let is_major = |mark: &Mark| labels_all || Some(mark.owner) == subject;
        let dot_radius = (self.annulus.outer / 26.0).clamp(5.5, 8.0) * if marks.len() > 16 { 0.7 } else { 1.0 };
        for mark in marks.iter().rev() {
            self.draw_point(mark, if is_major(mark) { dot_radius } else { MINOR_DOT_RADIUS });
        }
        // Earlier labels are placed first. On a dense ring the moved arcs' ranges take priority over the names.
        let (subject_marks, other_marks) =
            marks.split_at(marks.iter().take_while(|mark| Some(mark.owner) == subject).count());
        subject_marks.iter().for_each(|mark| self.label_point(mark, dot_radius));
        if !labels_all {
            self.label_moved_arcs();
        }
        other_marks.iter().filter(|_| labels_all).for_each(|mark| self.label_point(mark, dot_radius));
        if labels_all {
            self.label_moved_arcs();
        }
        marks.iter().filter(|mark| is_major(mark)).for_each(|mark| self.add_handle(mark));
    }

    fn draw_point(&mut self, mark: &Mark, dot_radius: f32) {
        let (turn, background) = (self.to_turn(mark.position), self.scene.background);
        let (color, is_minor) =
            (self.figure.get_node_color(mark.owner, true, background), dot_radius <= MINOR_DOT_RADIUS);
        let center = self.annulus.point_from_turn(turn, self.point_radius - if is_minor { 4.0 } else { 0.0 });
        let stem = vec![
            self.annulus.point_from_turn(turn, if is_minor { self.annulus.outer } else { self.annulus.inner }),
            center,
        ];
        if mark.gone {
            self.scene.add_dashed_line(stem, color, 1.5)
        } else {
            self.scene.add_line(stem, color, (dot_radius / 3.2).max(1.0))
        }
        self.scene.add_circle(center, dot_radius, color);
        if mark.gone {
            self.scene.add_circle(center, dot_radius - 2.0, background);
        }
        let bounds = Rect::from_center(center, 1.8 * dot_radius, 1.8 * dot_radius);
        self.labels.reserve(bounds);
        self.scene.targets.push((bounds.inset(-3.0, -3.0), mark.owner));
    }

    fn label_point(&mut self, mark: &Mark, dot_radius: f32) {
        let (figure, theme) = (self.figure, self.figure.theme);
        let is_detailed = self.overview.points as usize <= MAX_DETAILED_POINTS;
        let is_overloaded = self.scheme.distribution.is_overloaded(figure.timeline(), mark.owner);
        let color = match mark.gone {
            _ if is_overloaded => theme.danger(),
            true => theme.muted(),
            false => theme.foreground(),
        };
        let (font, small_font) =
            (Font::bold(if is_detailed { self.font_size } else { 12.0 }, color), Font::bold(12.0, color));
        let name = figure.format_point_label(mark, self.label_level);
        let (suffix, suffix_font) = match is_overloaded {
            true => (t!(figure.locale, "overloaded"), small_font),
            false => (self.scheme.ruler.format_position(mark.position, 2), Font::regular(12.0, theme.muted())),
        };
        let inline = format!("{name} · {suffix}");
        let forms: &[&[_]] = match is_detailed && (is_overloaded || self.scheme.ruler.scale == Scale::Hundred) {
            true => &[&[(font, &*inline)], &[(font, &*name), (suffix_font, &*suffix)], &[(small_font, &*name)]],
            false => &[&[(font, &*name)], &[(small_font, &*name)]],
        };
        let (turn, radii) =
            (self.to_turn(mark.position), [self.point_radius + dot_radius, self.point_radius + dot_radius + 3.0]);
        let bounds = self.labels.try_place_outside(self.scene, self.annulus, turn, radii, forms, theme.muted());
        self.scene.targets.extend(bounds.map(|bounds| (bounds, mark.owner)));
    }

    /// Fixed positions replace a node's first points, so only those and the very first point can be dragged.
    fn add_handle(&mut self, mark: &Mark) {
        let index = (mark.number as usize).saturating_sub(1);
        let is_movable = self.figure.timeline().node_after(mark.owner).is_some_and(|node| index < node.at.len().max(1));
        if is_movable && !mark.gone && self.figure.has_capability(self.scheme_index, Capability::FixedPositions) {
            let at = self.annulus.point_from_turn(self.to_turn(mark.position), self.point_radius);
            self.scene.handles.push(Handle { at, node: mark.owner, index, position: mark.position });
        }
    }

    fn label_moved_arcs(&mut self) {
        let (figure, theme, ruler) = (self.figure, self.figure.theme, self.scheme.ruler);
        let is_visible = self.has_moved_arcs() && figure.detail.selection.node.is_none();
        let arcs = self.scheme.arcs.as_deref().filter(|arcs| is_visible && arcs.len() <= MAX_LABELED_ARCS);
        for arc in arcs.unwrap_or_default() {
            let format_owner = |id: NodeId| match id {
                NodeId::NONE => "∅".to_owned(),
                _ => format_name(figure.timeline().labels().get(id, self.label_level), 32),
            };
            let range = ruler.format_arc(arc.first, arc.last, self.overview.anticlockwise);
            let owners = [arc.from, arc.to].map(format_owner).join(" → ");
            let range_line = (Font::bold(self.font_size, theme.foreground()), &*range);
            let owners_line = (Font::regular(self.font_size, theme.muted()), &*owners);
            let forms: [&[_]; 2] = [&[range_line, owners_line], &[owners_line]];
            let turn = self.to_turn(arc.first) + ruler.space.share(arc.first, arc.last) as f32 / 2.0;
            let radii = [self.outer_band().outer + 2.0, self.point_radius + self.annulus.outer * 0.05];
            let forms = &forms[usize::from(ruler.scale == Scale::Full)..];
            self.labels.try_place_outside(self.scene, self.annulus, turn, radii, forms, theme.muted());
        }
    }
}
