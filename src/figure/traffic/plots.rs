//! The hit rate and the database's load, over one time axis.

use crate::analysis::traffic::SchemeSecond;
use crate::figure::geometry::vec2;
use crate::figure::label_placer::LabelPlacer;
use crate::figure::plot::PlotAxis;
use crate::figure::{Align, Figure, Font, Rect, Scene, format_step};
use crate::t;

/// The space left and right of the time axis. `traffic.css` repeats them for the playhead.
const PLOT_MARGINS: [f32; 2] = [52.0, 12.0];
/// A longer run is drawn in buckets, each with its worst value.
const MAX_BUCKET_COUNT: usize = 400;
const MAX_MARKED_STEPS: usize = 60;

/// A quantity, and which of two of its values is worse.
struct Measure {
    axis: PlotAxis,
    get_value: fn(&SchemeSecond) -> f64,
    select_worse: fn(f64, f64) -> f64,
}

impl Figure {
    /// Returns the bounds of both plots together.
    pub fn draw_traffic_plots(&self, scene: &mut Scene, area: Rect, font_size: f32) -> Rect {
        let (locale, font, [left, right]) = (self.locale, Font::regular(font_size, self.theme.muted()), PLOT_MARGINS);
        let create_axis = |label, max: f64, percent| PlotAxis { label, ends: [0.0, max], logarithmic: false, percent };
        let time_axis = create_axis(String::new(), self.count_seconds() as f64, false);
        let measures = [
            Measure {
                axis: create_axis(t!(locale, "traffic-hit-rate"), 1.0, true),
                get_value: |second| second.counts.hit_rate(),
                select_worse: f64::min,
            },
            Measure {
                axis: create_axis(t!(locale, "traffic-load-axis"), self.compute_database_scale().into(), false),
                get_value: |second| second.database_load().into(),
                select_worse: f64::max,
            },
        ];
        let (title_height, mut labels) = (font_size * 2.2, LabelPlacer::new(area));
        let bounds = Rect::new(
            area.x + left,
            area.y + title_height,
            area.width - left - right,
            area.height - title_height - font_size * 1.6,
        );
        let height = ((bounds.height - title_height - font_size * 0.6) / 2.0).max(1.0);
        let frames = [bounds.y, bounds.bottom() - height].map(|y| Rect { y, height, ..bounds });
        let to_x = |time: f64| bounds.x + bounds.width * time_axis.normalize(time);

        for (measure, frame) in measures.iter().zip(frames) {
            let title_font = Font::bold(font_size, self.theme.foreground());
            labels.try_place(
                scene,
                vec2(area.x, frame.y - font_size * 1.45),
                Align::Left,
                title_font,
                &measure.axis.label,
            );
            for tick in measure.axis.compute_ticks() {
                let y = frame.bottom() - frame.height * measure.axis.normalize(tick);
                if labels.try_place(scene, vec2(frame.x - 6.0, y), Align::Right, font, &measure.axis.format_tick(tick))
                {
                    scene.add_line(vec![vec2(frame.x, y), vec2(frame.right(), y)], self.theme.border(), 1.0);
                }
            }
        }
        for tick in time_axis.compute_ticks() {
            let text = t!(locale, "duration-seconds", value = time_axis.format_tick(tick));
            let x = to_x(tick).min(area.right() - font.width(&text) / 2.0 - 1.0);
            labels.try_place(scene, vec2(x, bounds.bottom() + font_size), Align::Center, font, &text);
        }
        let scenario = &self.timeline().scenario;
        for (number, step) in (1..).zip(&scenario.steps).filter(|_| scenario.steps.len() <= MAX_MARKED_STEPS) {
            let x = to_x(f64::from(number * self.simulation().seconds_per_state));
            for frame in frames {
                scene.add_dashed_line(vec![vec2(x, frame.y), vec2(x, frame.bottom())], self.theme.muted(), 1.0);
            }
            let text = font.truncate(&format_step(locale, scenario, step), 140.0);
            labels.try_place(scene, vec2(x, bounds.y - font_size * 1.45), Align::Center, font, &text);
        }
        if let Some(capacity) =
            self.simulation().database_capacity.map(f64::from).filter(|&load| load <= measures[1].axis.ends[1])
        {
            let fraction = measures[1].axis.normalize(capacity);
            let (y, label_side) = (frames[1].bottom() - height * fraction, if fraction < 0.5 { -1.0 } else { 1.0 });
            scene.add_dashed_line(vec![vec2(bounds.x, y), vec2(bounds.right(), y)], self.theme.danger(), 1.5);
            let font = Font { color: self.theme.danger(), ..font };
            labels.try_place(
                scene,
                vec2(bounds.x + 4.0, y + label_side * font_size * 0.8),
                Align::Left,
                font,
                &t!(locale, "traffic-capacity"),
            );
        }
        for scheme_index in (0..self.analysis.schemes.len()).rev() {
            measures
                .iter()
                .zip(frames)
                .for_each(|(measure, frame)| self.draw_curve(scene, frame, measure, scheme_index));
        }
        bounds
    }

    /// A value holds for its whole second, so the curve has steps.
    fn draw_curve(&self, scene: &mut Scene, frame: Rect, measure: &Measure, scheme_index: usize) {
        let Some(run) = &self.traffic else { return };
        let (second_count, mut points) = (self.count_seconds(), Vec::new());
        let bucket_size = second_count.div_ceil(MAX_BUCKET_COUNT);
        for (index, bucket) in run.seconds.chunks(bucket_size).enumerate() {
            let value =
                bucket.iter().map(|second| (measure.get_value)(&second[scheme_index])).reduce(measure.select_worse);
            let y = frame.bottom() - frame.height * measure.axis.normalize(value.unwrap_or(0.0));
            let ends = [0, bucket.len()].map(|offset| (index * bucket_size + offset) as f32 / second_count as f32);
            points.extend(ends.map(|fraction| vec2(frame.x + frame.width * fraction, y)));
        }
        scene.add_line(points, self.get_scheme_color(scheme_index), 2.0);
    }
}
