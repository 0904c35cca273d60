use super::configuration_import::PasteTarget;
use super::document::Document;
use super::figure_result::{FigureInput, strip_annotations};
use super::history::History;
use super::lesson::LessonState;
use super::route::Page;
use crate::Scenario;
use crate::analysis::AnalysisOptions;
use crate::scenario::{FigurePanel, NodeId};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Presets,
    Options,
    Node(NodeId),
    Compare,
    Paste(PasteTarget),
    Share,
    LessonEditor,
}

/// The part of the state that determines the figure. Cancel and errors roll it back as one unit.
#[derive(Clone, Debug, Default)]
pub struct Workspace {
    pub history: History,
    pub page: Page,
    pub panel: Option<Panel>,
    /// It is kept during a visit to another page, so that the reader can return to the same slide.
    pub lesson: Option<LessonState>,
    /// The virtual-node count before the last edit, if that edit changed it.
    pub previous_vnodes: Option<u32>,
}

impl Workspace {
    pub fn document(&self) -> &Document {
        &self.history.current().document
    }

    pub fn active_lesson(&self) -> Option<&LessonState> {
        self.lesson.as_ref().filter(|_| self.page == Page::Lessons)
    }

    /// The open slide's scenario, or else the document's.
    pub fn get_scenario(&self) -> Rc<Scenario> {
        self.active_lesson().map_or_else(|| self.document().scenario.clone(), LessonState::to_scenario)
    }

    /// Replaces that scenario without an undo step.
    pub fn amend_scenario(&mut self, scenario: Scenario) {
        match &mut self.lesson {
            Some(lesson) if self.page == Page::Lessons => lesson.scenario = Rc::new(scenario),
            _ => self.history.amend(self.document().with_scenario(scenario)),
        }
    }

    pub fn restore(&mut self, checkpoint: Self) {
        // Only the Compare panel affects the figure, so any other stays as the user left it.
        let is_compare = [self.panel, checkpoint.panel].contains(&Some(Panel::Compare));
        *self = Self { panel: if is_compare { checkpoint.panel } else { self.panel }, ..checkpoint };
    }

    pub fn to_figure_input(&self) -> FigureInput {
        let Document { scenario, key_file, configuration, .. } = self.document();
        let (scenario, key_file) = match (self.active_lesson(), self.page) {
            (Some(lesson), _) => (lesson.to_scenario(), None),
            // A migration plan covers every step, whichever one the playground shows.
            (None, Page::Plan) => {
                let mut scenario = (**scenario).clone().with_view(0, scenario.steps.len());
                scenario.view.panels.take_if(|panels| panels.contains(&FigurePanel::Traffic));
                (Rc::new(scenario), key_file.clone())
            }
            (None, Page::Traffic) => (Rc::new(scenario.to_traffic_view()), key_file.clone()),
            (None, _) => (scenario.clone(), key_file.clone()),
        };
        let options = AnalysisOptions {
            flows: self.panel == Some(Panel::Compare) || self.page == Page::Plan,
            counts_keys: self.page == Page::Plan && key_file.is_some(),
            previous_vnodes: self.previous_vnodes.filter(|_| self.page == Page::Playground),
        };
        let configuration = configuration.clone().filter(|_| self.page == Page::Plan);
        FigureInput { scenario: strip_annotations(&scenario), key_file, configuration, options }
    }
}
