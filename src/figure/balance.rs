//! The Balance page's plots.

use super::plot::{Plot, PlotAxis, Series};
use super::{Color, Theme};
use crate::analysis::balance::{Axis, BalanceExperiment, Band, Column, HashQualityTest, LoadImbalance};
use crate::i18n::Locale;
use crate::scenario::NodeId;
use crate::t;

/// The lower bound of a logarithmic axis.
const MIN_AXIS_VALUE: f64 = 0.001;
const BIN_COUNT: usize = 40;

/// What a plot measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Spread,
    /// How far the busiest node is above its fair share.
    Busiest,
}

impl Quantity {
    pub fn get(self, imbalance: LoadImbalance) -> f64 {
        if self == Self::Spread { imbalance.spread } else { imbalance.busiest - 1.0 }
    }

    /// The low and the high end of the ideal rings.
    pub fn get_band(self, column: &Column) -> [f64; 2] {
        let (Band { low, high, .. }, fair) =
            if self == Self::Spread { (column.spread, 0.0) } else { (column.busiest, 1.0) };
        [low - fair, high - fair]
    }
}

/// Of the user's ring, and of ideal rings.
fn get_series_colors(theme: Theme) -> [Color; 2] {
    [theme.node(NodeId(6)), theme.node(NodeId(1)).mix(theme.card(), 0.62)]
}

impl Plot {
    /// `columns` are those of [`BalanceExperiment::axis_values`] that are known so far.
    pub fn from_columns(
        experiment: &BalanceExperiment,
        axis: Axis,
        quantity: Quantity,
        columns: &[Column],
        locale: Locale,
        theme: Theme,
    ) -> Self {
        let get_x = |column: &Column| f64::from(column.value);
        let band = columns.iter().map(|column| {
            let [low, high] = quantity.get_band(column);
            [get_x(column), low, high]
        });
        let band: Vec<_> = band.collect();
        let own: Vec<_> =
            columns.iter().filter_map(|column| Some([get_x(column), quantity.get(column.own?)])).collect();
        let list_y_values = || band.iter().flat_map(|&[_, low, high]| [low, high]).chain(own.iter().map(|&[_, y]| y));
        // The y values vary about thirtyfold with the virtual-node count, and little with the node count.
        let logarithmic = axis == Axis::VirtualNodes;
        let low = if logarithmic { list_y_values().fold(0.1, f64::min).max(MIN_AXIS_VALUE) / 1.15 } else { 0.0 };
        let high = list_y_values().fold(if logarithmic { 0.1 } else { MIN_AXIS_VALUE }, f64::max) * 1.15;

        let [own_color, ideal_color] = get_series_colors(theme);
        let mut series = vec![(t!(locale, "plot-band"), ideal_color, Series::Band(band))];
        if axis == Axis::VirtualNodes {
            let current = experiment.get_current_value(axis);
            series.push((t!(locale, "plot-now", value = current), theme.muted(), Series::Rule(current.into())));
        }
        if quantity == Quantity::Spread {
            let formula = columns.iter().map(|column| [get_x(column), column.formula]).collect();
            series.push((t!(locale, "plot-formula"), theme.foreground(), Series::Dashes(formula)));
        }
        series.push((t!(locale, "plot-own"), own_color, Series::Dots(own)));

        let values = experiment.axis_values(axis);
        let ends = [values.first(), values.last()].map(|end| end.copied().unwrap_or(1).into());
        let (x_label, title) = match axis {
            Axis::VirtualNodes => {
                (t!(locale, "plot-vnodes"), t!(locale, "plot-by-vnodes", count = experiment.node_count()))
            }
            Axis::Nodes => (
                t!(locale, "plot-nodes"),
                t!(locale, "plot-by-nodes", count = experiment.get_current_value(Axis::VirtualNodes)),
            ),
        };
        let on_log_scale = |label: String| t!(locale, "plot-log", label = label);
        let (title, y_label) = match quantity {
            Quantity::Spread => (t!(locale, "plot-spread", subtitle = title), t!(locale, "plot-spread-axis")),
            Quantity::Busiest => (t!(locale, "plot-busiest", subtitle = title), t!(locale, "plot-busiest-axis")),
        };
        Self {
            theme,
            title,
            x_axis: PlotAxis { label: on_log_scale(x_label), ends, logarithmic: true, percent: false },
            y_axis: PlotAxis {
                label: if logarithmic { on_log_scale(y_label) } else { y_label },
                ends: [low, high],
                logarithmic,
                percent: true,
            },
            series,
        }
    }

    /// How many ideal rings have each spread, with the user's ring among them.
    pub fn from_hash_quality(test: &HashQualityTest, locale: Locale, theme: Theme) -> Self {
        let own = test.own.imbalance.spread;
        let max_spread = test.spreads.last().map_or(own, |max_spread| max_spread.max(own)).max(MIN_AXIS_VALUE) * 1.08;
        let step = max_spread / BIN_COUNT as f64;
        let count_below = |bar: usize| test.spreads.partition_point(|&spread| spread < bar as f64 * step);
        let bars = (0..BIN_COUNT)
            .map(|bar| [bar as f64 * step, (bar + 1) as f64 * step, (count_below(bar + 1) - count_below(bar)) as f64]);
        let bars: Vec<_> = bars.filter(|&[.., rings]| rings > 0.0).collect();
        let max_count = bars.iter().fold(1.0, |max_count, &[.., rings]| rings.max(max_count));
        let [own_color, ideal_color] = get_series_colors(theme);
        let rings = test.spreads.len();
        Self {
            theme,
            title: t!(locale, "plot-luck", count = rings),
            x_axis: PlotAxis {
                label: t!(locale, "plot-spread-axis"),
                ends: [0.0, max_spread],
                logarithmic: false,
                percent: true,
            },
            y_axis: PlotAxis {
                label: t!(locale, "plot-rings"),
                ends: [0.0, max_count * 1.1],
                logarithmic: false,
                percent: false,
            },
            series: vec![
                (t!(locale, "plot-ideal", count = rings), ideal_color, Series::Bars(bars)),
                (t!(locale, "plot-own"), own_color, Series::Rule(own)),
            ],
        }
    }
}
