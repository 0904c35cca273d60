use super::action::Draft;
use super::alert::Alert;
use super::balance::BalanceState;
use super::browser_history::BrowserHistory;
use super::configuration_import::ConfigurationImport;
use super::document::Document;
use super::edit::Gesture;
use super::environment::Environment;
use super::figure_result::{FigureResult, FigureTarget, TrafficState, VariableState};
use super::history::EntryId;
use super::job_table::{JobKind, JobTable};
use super::key_import::KeyImport;
use super::lesson::{DEFAULT_SEED, LessonState};
use super::lesson_draft::LessonDraft;
use super::route::{Controls, Overrides, Page, Route};
use super::share::SharedFigure;
use super::workspace::{Panel, Workspace};
use crate::analysis::migration::{ExportSummary, Migration};
use crate::analysis::{Analyzer, Selection};
use crate::figure::Figure;
use crate::lessons::{GoalCheck, Preset, Variables, fill_template};
use crate::placement::{MAX_INLINE_MILLIS, ValidatedScenario};
use crate::scenario::{Annotations, Name, NodeId};
use crate::{Error, Result, Scenario};
use std::collections::BTreeMap;
use std::rc::Rc;

/// All state of one figure. Large parts are behind `Rc`, so a clone is cheap.
#[derive(Clone, Default)]
pub struct AppState {
    pub(super) workspace: Workspace,
    /// The workspace that `result` was computed for, which Cancel and errors return to.
    pub(super) checkpoint: Option<Workspace>,
    /// The workspace's figure. Edits apply to it, so none is dropped while its result is pending.
    pub(super) target: Option<FigureTarget>,
    pub(super) last_revision: u32,
    pub(super) gesture: Option<Gesture>,
    pub(super) hovered_node: Option<NodeId>,
    /// The key that is traced among private keys. It is in no scenario.
    pub(super) private_key: Option<Name>,
    pub(super) selection: Selection,
    /// The result's revision and the annotations that `selection` was derived from.
    pub(super) selection_source: Option<(u32, Annotations)>,
    /// A selection whose detail was cancelled or failed.
    pub(super) failed_selection: Option<Selection>,
    pub(super) variables: Option<Rc<VariableState>>,
    pub(super) traffic: Option<TrafficState>,
    pub(super) requested_slide_index: usize,
    pub(super) requested_seed: Option<u32>,
    pub(super) jobs: JobTable,
    pub(super) analyzer: Rc<Analyzer>,
    /// Overrides [`MAX_INLINE_MILLIS`].
    pub(super) inline_millis: Option<u64>,
    /// `None` in an embed.
    pub(super) browser_history: Option<BrowserHistory>,
    pub(super) host_environment: Environment,
    pub(super) overrides: Overrides,
    /// The `src` file that has not been opened yet.
    pub(super) source_url: Option<String>,
    /// The undo entry that the last round of a cascade made.
    pub(super) cascade_entry: Option<EntryId>,
    pub(super) preset: Option<Rc<Preset>>,
    pub(super) export_file_name: String,
    pub(super) drafts: BTreeMap<Draft, Rc<str>>,

    pub result: Option<FigureResult>,
    /// Why there is no figure.
    pub load_error: Option<Error>,
    pub alert: Option<Alert>,
    /// Each new value plays the transition.
    pub animation_id: u32,
    pub configuration: ConfigurationImport,
    pub key_import: Option<Rc<KeyImport>>,
    /// Of `result`, one per scheme.
    pub migrations: Option<Result<Rc<[Migration]>>>,
    /// The name and summary of the file last exported from `result`.
    pub export: Option<Result<(String, ExportSummary)>>,
    pub balance: BalanceState,
    pub lesson_draft: LessonDraft,
}

impl AppState {
    /// The state of a figure that owns the URL. `is_framed` is true inside an iframe.
    pub fn standalone(is_framed: bool) -> Self {
        Self { browser_history: Some(BrowserHistory::new(is_framed)), ..Self::default() }
    }

    /// Figures whose estimated duration is at least `millis` go to the worker.
    pub fn with_inline_millis(self, millis: u64) -> Self {
        Self { inline_millis: Some(millis), ..self }
    }

    pub(super) fn runs_inline(&self, estimated_millis: u64) -> bool {
        estimated_millis < self.inline_millis.unwrap_or(MAX_INLINE_MILLIS)
    }

    /// Figures that share an analyzer hold only one cache of placements between them.
    pub fn with_analyzer(self, analyzer: Rc<Analyzer>) -> Self {
        Self { analyzer, ..self }
    }

    pub fn document(&self) -> &Document {
        self.workspace.document()
    }

    /// The last document that has a result.
    pub fn last_good_document(&self) -> Option<&Document> {
        self.checkpoint.as_ref().map(Workspace::document)
    }

    /// The scenario that the controls show and edit. It is ahead of `result` while that is pending.
    pub fn validated(&self) -> Option<&Rc<ValidatedScenario>> {
        self.target.as_ref().map(|target| &target.validated)
    }

    /// A page never shows the result of another page or slide while its own is pending.
    pub fn has_figure(&self) -> bool {
        let Some(checkpoint) = self.checkpoint.as_ref().filter(|_| self.result.is_some()) else { return false };
        match (checkpoint.active_lesson(), self.workspace.active_lesson()) {
            (Some(shown), Some(current)) => shown.shows_same_slide(current),
            (shown, current) => checkpoint.page == self.page() && shown.is_none() && current.is_none(),
        }
    }

    pub fn figure(&self) -> Option<Figure> {
        let (result, checkpoint) = (self.result.as_ref().filter(|_| self.has_figure())?, self.checkpoint.as_ref()?);
        let caption = checkpoint
            .get_scenario()
            .caption
            .clone()
            .filter(|_| matches!(self.page(), Page::Playground | Page::Lessons | Page::Traffic));
        let Environment { locale, theme, .. } = self.environment();
        Some(Figure {
            validated: result.validated.clone(),
            analysis: result.analysis.clone(),
            detail: result.detail.clone(),
            locale,
            theme,
            has_byte_weights: result.input.has_byte_weights(),
            author_caption: caption.map(|caption| fill_template(caption.get(locale), self.get_last_variables()).into()),
            traffic: self
                .traffic
                .as_ref()
                .filter(|traffic| traffic.revision == result.revision)
                .map(|traffic| traffic.run.clone()),
            marker: checkpoint.active_lesson().and_then(|lesson| lesson.create_marker(&result.validated)),
        })
    }

    /// The figure for a picture, which leaves the page and so lacks a key that is traced in private.
    pub fn figure_for_export(&self) -> Option<Figure> {
        let mut figure = self.figure()?;
        if self.private_key.is_some() && !self.is_in_lesson() {
            let detail = Rc::make_mut(&mut figure.detail);
            detail.schemes.iter_mut().for_each(|scheme| scheme.trace = None);
        }
        Some(figure)
    }

    /// The scenario of the result on screen, with its annotations.
    pub fn get_shown_scenario(&self) -> Option<Scenario> {
        Some((*self.result.as_ref()?.input.scenario).clone().with_annotations(self.get_shown_annotations()?))
    }

    pub fn get_shown_annotations(&self) -> Option<Annotations> {
        Some(self.checkpoint.as_ref()?.get_scenario().annotations())
    }

    fn get_last_variables(&self) -> Option<&Variables> {
        self.variables.as_ref()?.values.as_ref()
    }

    /// The values for the texts on view. `None` while they are pending.
    pub fn variables(&self) -> Option<&Variables> {
        self.get_last_variables().filter(|_| self.has_figure())
    }

    /// Empty if the slide has no goal, or while its values are pending.
    pub fn check_goal(&self) -> Vec<GoalCheck> {
        let goal = self.workspace.active_lesson().and_then(|lesson| lesson.slide.goal.as_ref());
        match (goal, self.figure(), self.get_last_variables()) {
            (Some(goal), Some(figure), Some(variables)) => goal.check(&figure, variables.worst_failure),
            _ => Vec::new(),
        }
    }

    /// A goal that holds from the start still needs an edit.
    pub fn is_goal_met(&self) -> bool {
        let checks = self.check_goal();
        !checks.is_empty()
            && checks.iter().all(|check| check.is_met)
            && self.lesson().is_some_and(|lesson| lesson.is_edited)
    }

    pub fn get_traffic_error(&self) -> Option<&Error> {
        self.traffic.as_ref()?.error.as_ref()
    }

    /// The document's figure as the open page shows it, for sharing.
    pub fn get_page_scenario(&self) -> Rc<Scenario> {
        let scenario = &self.document().scenario;
        if self.page() == Page::Traffic { Rc::new(scenario.to_traffic_view()) } else { scenario.clone() }
    }

    /// The text of Find a key.
    pub fn get_traced_key(&self) -> Option<Name> {
        self.private_key.clone().or_else(|| self.document().scenario.view.key.clone())
    }

    pub fn hovered_node(&self) -> Option<NodeId> {
        self.hovered_node
    }

    pub fn environment(&self) -> Environment {
        Environment { is_standalone: self.browser_history.is_some(), ..self.host_environment }
            .with_overrides(self.overrides)
    }

    pub fn page(&self) -> Page {
        self.workspace.page
    }

    pub fn panel(&self) -> Option<Panel> {
        self.workspace.panel
    }

    /// The lesson that is open, or that the reader left for another page.
    pub fn lesson(&self) -> Option<&LessonState> {
        self.workspace.lesson.as_ref()
    }

    pub fn is_in_lesson(&self) -> bool {
        self.workspace.active_lesson().is_some()
    }

    /// Whether the last reading of a key file was rejected, cancelled or undone, or needs an answer.
    pub fn is_key_import_unused(&self) -> bool {
        let used_source = self.document().key_file.as_ref().map(|file| &file.keys.source);
        let is_unused = |import: &Rc<KeyImport>| {
            import.error.is_some() || import.to_source().is_none_or(|source| Some(&source) != used_source)
        };
        self.jobs.get(JobKind::KeyImport).is_none() && self.key_import.as_ref().is_some_and(is_unused)
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn is_editable(&self) -> bool {
        self.environment().controls != Controls::None && self.page() != Page::Lessons
    }

    pub fn can_undo(&self) -> bool {
        self.workspace.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.workspace.history.can_redo()
    }

    /// Whether the result is the current document's, and no export is running.
    pub fn can_export(&self) -> bool {
        let is_idle = [JobKind::Analysis, JobKind::Export].iter().all(|&kind| self.jobs.get(kind).is_none());
        is_idle && self.page() == Page::Plan && self.result.is_some()
    }

    pub fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether the figure changes at every frame, under a pointer or a held key.
    pub fn is_in_motion(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Slider | Gesture::Drag(_)))
    }

    pub fn is_cascading(&self) -> bool {
        self.cascade_entry == Some(self.workspace.history.current().id) && self.page() != Page::Lessons
    }

    pub fn is_fetching(&self) -> bool {
        self.source_url.is_some() && self.load_error.is_none()
    }

    /// From 0 to 1, or `None` if no job of this kind is running.
    pub fn get_progress(&self, kind: JobKind) -> Option<f32> {
        self.jobs.get(kind).map(|job| job.progress)
    }

    pub fn get_draft(&self, draft: Draft) -> Option<&Rc<str>> {
        self.drafts.get(&draft)
    }

    /// The preset that is open, for as long as it is unchanged.
    pub fn preset(&self) -> Option<&Preset> {
        let scenario = &self.document().scenario;
        self.preset
            .as_deref()
            .filter(|preset| preset.scenario.clone().with_annotations(scenario.annotations()) == **scenario)
    }

    /// Whether leaving the page would lose the figure, because the URL omits it.
    pub fn is_unsaved(&self) -> bool {
        self.browser_history.as_ref().is_some_and(BrowserHistory::omits_document)
    }

    /// Whether leaving the page would lose the figure or the lesson that the user is writing.
    pub fn has_unsaved_work(&self) -> bool {
        self.is_unsaved() || self.lesson_draft.is_unsaved()
    }

    /// The current route, without a payload.
    pub(super) fn route(&self) -> Route {
        let lesson = self.workspace.active_lesson();
        Route {
            payload: None,
            page: self.page(),
            lesson_id: lesson.and_then(|lesson| lesson.url_id.clone()),
            slide_index: lesson.map_or(0, |lesson| lesson.slide_index),
            seed: lesson.map(|lesson| lesson.seed).filter(|&seed| seed != DEFAULT_SEED),
            balance: self.balance.question,
            overrides: self.overrides,
        }
    }

    /// The `href` of a link to another page with the same figure.
    pub fn format_href(&self, page: Page, lesson_id: Option<&str>) -> String {
        let payload = self.browser_history.as_ref().and_then(BrowserHistory::get_payload).cloned();
        Route { payload, page, lesson_id: lesson_id.map(Rc::from), slide_index: 0, seed: None, ..self.route() }
            .to_fragment()
    }

    /// `None` while the node names are private.
    pub fn to_shared_figure(&self) -> Option<SharedFigure> {
        match self.workspace.active_lesson() {
            Some(state) => Some(SharedFigure::from_lesson(&state.lesson, self.route())),
            None => SharedFigure::from_scenario(&self.get_page_scenario(), self.route()),
        }
    }
}
