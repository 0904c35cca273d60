use crate::figure::{Figure, Plot, Scene};
use std::rc::Rc;

const TRANSITION_MILLIS: f64 = 600.0;

/// What a canvas shows. Each `usize` after a figure is a scheme's index.
#[derive(Clone, PartialEq)]
pub enum Picture {
    Space(Figure, usize),
    Bins(Figure, usize),
    Magnified(Figure),
    Flows(Figure, usize),
    /// With the index of one of the scheme's diagrams.
    Diagram(Figure, usize, usize),
    Plot(Rc<Plot>),
    /// `time` is in simulated seconds.
    TrafficFlow {
        figure: Figure,
        scheme_index: usize,
        time: f32,
        database_scale: f32,
    },
    TrafficPlots(Figure),
}

impl Picture {
    /// `progress` is that of the transition, from 0 to 1.
    pub fn build_scene(&self, width: f32, height: f32, progress: f32) -> Scene {
        let background = match self {
            Self::Space(figure, _) | Self::TrafficFlow { figure, .. } | Self::TrafficPlots(figure) => {
                figure.theme.background()
            }
            Self::Bins(figure, _) | Self::Magnified(figure) | Self::Flows(figure, _) | Self::Diagram(figure, ..) => {
                figure.theme.card()
            }
            Self::Plot(plot) => plot.theme.card(),
        };
        let mut scene = Scene::new(width, height, background);
        let area = scene.area;
        match self {
            Self::Space(figure, scheme) => figure.draw_space(&mut scene, area, *scheme, progress),
            Self::Bins(figure, scheme) => figure.draw_bins(&mut scene, area, *scheme, progress),
            Self::Magnified(figure) => figure.draw_magnified(&mut scene, area),
            Self::Flows(figure, scheme) => figure.draw_flows(&mut scene, area, *scheme),
            Self::Diagram(figure, scheme, index) => figure.draw_diagram(&mut scene, area, *scheme, *index, progress),
            Self::TrafficFlow { figure, scheme_index, time, database_scale } => {
                figure.draw_traffic_flow(&mut scene, area, *scheme_index, *time, *database_scale);
            }
            Self::TrafficPlots(figure) => _ = figure.draw_traffic_plots(&mut scene, area, 12.0),
            Self::Plot(plot) => plot.draw(&mut scene, area),
        }
        scene
    }

    /// `None` for a picture without a transition.
    pub(super) fn get_transition_millis(&self) -> Option<f64> {
        match self {
            Self::Space(..) | Self::Bins(..) => Some(TRANSITION_MILLIS),
            // A table that fills slot by slot takes longer to follow.
            Self::Diagram(..) => Some(3.0 * TRANSITION_MILLIS),
            Self::Magnified(_) | Self::Flows(..) | Self::Plot(_) | Self::TrafficFlow { .. } | Self::TrafficPlots(_) => {
                None
            }
        }
    }
}
