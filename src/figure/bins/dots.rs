//! One dot per key, stacked in its owner's column.

use super::chart::{BinChart, FONT_SIZE};
use crate::analysis::SampleKey;
use crate::figure::geometry::vec2;
use crate::figure::motion::stagger;
use crate::figure::{Align, Font, Shape};
use crate::scenario::{NodeId, Side};

/// The maximum distance between dots, without and with labels.
const MAX_PITCH: f32 = 14.0;
const MAX_LABELED_PITCH: f32 = 26.0;
const MAX_DOTS_PER_ROW: usize = 200;

impl BinChart<'_> {
    pub fn draw_dots(&mut self) {
        self.draw_column_labels();
        let (figure, sample, background) = (self.figure, &self.scheme.sample, self.scene.background);
        let (width, height) = (self.bins[0].2 - self.bins[0].1, self.baseline - self.plot.y);
        // One pitch for every scheme, so that their bins can be compared.
        let loads = figure.analysis.schemes.iter().flat_map(|scheme| &scheme.loads[1..]);
        let max_count = loads.map(|load| load.keys.after as usize).fold(1, usize::max);
        let is_labeled = figure.get_key_label(0).is_some();
        let fits = |&per_row: &usize| max_count.div_ceil(per_row) as f32 * width / per_row as f32 <= height;
        let per_row = if is_labeled {
            1
        } else {
            ((width / MAX_PITCH) as usize + 1..MAX_DOTS_PER_ROW).find(fits).unwrap_or(MAX_DOTS_PER_ROW)
        };
        let pitch = if is_labeled {
            (height / max_count as f32).min(width / 3.0).min(MAX_LABELED_PITCH)
        } else {
            width / per_row as f32
        };
        self.full_height = sample.len() as f32 / per_row as f32 * pitch;
        let to_point = |(column, level): (usize, usize)| {
            let y = self.baseline - pitch * ((level / per_row) as f32 + 0.5);
            vec2(self.bins[column].1 + pitch * ((level % per_row) as f32 + 0.5), y.max(self.plot.y))
        };

        let [starts, ends] = [Side::Before, Side::After].map(|side| stack_keys(sample, &self.ids, side));
        let (mut stationary, mut moving, mut labels) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (key, (start, end))) in sample.iter().zip(starts.into_iter().zip(ends)).enumerate() {
            let Some(end) = end.map(to_point) else { continue };
            let (start, fraction) = (start.map_or(vec2(end.x, self.plot.y), to_point), stagger(self.progress, index));
            let mut center = start.lerp(end, fraction);
            center.y = (center.y - fraction * (1.0 - fraction) * (start.x - end.x).abs().min(160.0))
                .max(self.plot.y + pitch / 2.0);
            let (has_moved, source) = (key.from != key.to, if key.from == NodeId::NONE { key.to } else { key.from });
            let color = figure.get_node_color(source, has_moved || self.scheme.moved_keys == 0, background);
            if has_moved { &mut moving } else { &mut stationary }.push((center, (pitch * 0.39).max(0.9), color));
            labels.extend(figure.get_key_label(index).filter(|_| pitch > FONT_SIZE).map(|label| (center, label)));
        }
        let font = Font::regular(FONT_SIZE, figure.theme.foreground());
        for (center, label) in labels {
            self.scene.add_text(
                center.offset(pitch * 0.6, 0.0),
                Align::Left,
                font,
                &font.truncate(&label, width - pitch),
            );
        }
        self.scene.shapes.extend([Shape::Dots(stationary), Shape::Dots(moving)]);
        self.mark_overloaded_bins();
    }
}

/// Each key's column and level on one side. Keys that stay are lowest, and the others are grouped by their other owner.
fn stack_keys(sample: &[SampleKey], ids: &[NodeId], side: Side) -> Vec<Option<(usize, usize)>> {
    let get_owners = |key: &SampleKey| if side == Side::Before { (key.from, key.to) } else { (key.to, key.from) };
    let mut order: Vec<usize> = (0..sample.len()).collect();
    order.sort_by_key(|&index| (sample[index].from != sample[index].to, get_owners(&sample[index]).1));
    let (mut heights, mut slots) = (vec![0; ids.len()], vec![None; sample.len()]);
    for index in order {
        slots[index] = ids.iter().position(|&id| id == get_owners(&sample[index]).0).map(|column| {
            heights[column] += 1;
            (column, heights[column] - 1)
        });
    }
    slots
}
