//! The messages between the page and the worker.

use crate::analysis::balance::{Axis, Column, HashQualityTest};
use crate::analysis::migration::{ExportSummary, FileType, Listing, Migration};
use crate::analysis::traffic::{TrafficOptions, TrafficRun};
use crate::analysis::{Analysis, AnalysisOptions, Detail, Selection};
use crate::figure::Theme;
use crate::figure::plan::ReportFormat;
use crate::i18n::{Locale, Message};
use crate::import::config::{ConfigurationSource, Format, Question};
use crate::import::key_file::{FileFormat, FormatOverrides, Preview, Summary};
use crate::lessons::{VariableQuery, Variables};
use crate::scenario::KeyList;
use crate::{Result, Scenario};
use serde::{Deserialize, Serialize};

/// A scenario in a message. Its optional fields need a self-describing format, which postcard is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScenarioJson(String);

impl ScenarioJson {
    pub fn new(scenario: &Scenario) -> Self {
        Self(scenario.to_json())
    }

    pub fn parse(&self) -> Result<Scenario> {
        Scenario::from_json(&self.0)
    }
}

/// A file that the user picked. The page keeps the handle, and attaches it to each request that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FileId(pub u32);

/// Identifies a set of private keys. The worker's copy is only a cache: on a miss it reads the file again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeySource {
    pub file_id: FileId,
    pub encoding: String,
    pub format: FileFormat,
}

/// Everything that a result is computed from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobInput {
    pub scenario: ScenarioJson,
    pub key_source: Option<KeySource>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BalanceQuery {
    HashQuality,
    /// `weights` has one entry per node. An `excess` of 0.1 allows 10% above the fair share.
    MinVnodes {
        weights: Vec<u32>,
        excess: f64,
    },
    Column(Axis, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportOptions {
    pub format: ReportFormat,
    pub locale: Locale,
    pub scheme_index: usize,
    pub has_byte_weights: bool,
    pub megabytes_per_second: f64,
    pub includes_keys: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnimationOptions {
    /// Plays every step, in place of the view's two states.
    pub is_timeline: bool,
    pub traffic: TrafficOptions,
    pub locale: Locale,
    pub theme: Theme,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModuleCall {
    pub scenario_json: String,
    /// The keys of `locate`. `None` calls `compare`.
    pub keys_json: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Analyze {
        input: JobInput,
        options: AnalysisOptions,
        selection: Selection,
    },
    /// As `Analyze`, when the page already has the analysis and only the selection changed.
    Inspect {
        input: JobInput,
        options: AnalysisOptions,
        selection: Selection,
    },
    EvaluateVariables {
        input: JobInput,
        options: AnalysisOptions,
        query: VariableQuery,
    },
    EncodeAnimation {
        input: JobInput,
        options: AnimationOptions,
    },
    Simulate {
        input: JobInput,
        options: TrafficOptions,
    },
    /// `simulate` of `ringscope.js`.
    SimulateToJson(String),
    PreviewKeys {
        file_id: FileId,
        file_name: String,
        encoding: Option<String>,
        overrides: FormatOverrides,
    },
    /// Fails unless every scheme of `scenario` accepts every key.
    LoadKeys {
        source: KeySource,
        scenario: ScenarioJson,
    },
    PlanMigration {
        input: JobInput,
        source: Option<ConfigurationSource>,
    },
    WriteReport {
        input: JobInput,
        source: Option<ConfigurationSource>,
        analysis_options: AnalysisOptions,
        options: ReportOptions,
    },
    Export {
        input: JobInput,
        scheme_index: usize,
        listing: Listing,
        file_type: FileType,
    },
    Balance {
        scenario: ScenarioJson,
        query: BalanceQuery,
    },
    ParseConfiguration(String),
    ReadConfiguration(FileId),
    /// `parseConfiguration` of `ringscope.js`.
    ParseConfigurationToJson(String),
    /// Pairs of file name and content.
    CreateArchive(Vec<(String, Vec<u8>)>),
    ModuleCall(ModuleCall),
}

impl Request {
    /// The file to attach.
    pub fn file_id(&self) -> Option<FileId> {
        match self {
            Self::Analyze { input, .. }
            | Self::Inspect { input, .. }
            | Self::EvaluateVariables { input, .. }
            | Self::EncodeAnimation { input, .. }
            | Self::Simulate { input, .. }
            | Self::PlanMigration { input, .. }
            | Self::WriteReport { input, .. }
            | Self::Export { input, .. } => input.key_source.as_ref().map(|source| source.file_id),
            Self::PreviewKeys { file_id, .. } | Self::ReadConfiguration(file_id) => Some(*file_id),
            Self::LoadKeys { source, .. } => Some(source.file_id),
            Self::Balance { .. }
            | Self::ParseConfiguration(_)
            | Self::ParseConfigurationToJson(_)
            | Self::SimulateToJson(_)
            | Self::CreateArchive(_)
            | Self::ModuleCall(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyPreview {
    pub preview: Preview,
    /// The encoding that the file was decoded with.
    pub encoding: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoadedKeys {
    pub source: KeySource,
    pub summary: Summary,
    /// The keys themselves, if they are few enough for a link.
    pub shareable_keys: Option<KeyList>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BalanceResult {
    HashQuality(HashQualityTest),
    /// `None` if the limit on virtual nodes is not enough.
    MinVnodes(Option<u32>),
    Column(Axis, Column),
}

/// A [`Block`](crate::import::config::Block) that has also passed its scheme's validation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConfigurationBlock {
    pub format: Format,
    pub name: String,
    pub line: usize,
    pub scenario: Result<ScenarioJson>,
    pub warnings: Vec<Message>,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    Analysis(Analysis, Detail),
    Detail(Detail),
    Variables(Variables),
    Traffic(TrafficRun),
    KeyPreview(KeyPreview),
    Keys(LoadedKeys),
    /// One per scheme.
    Migrations(Vec<Migration>),
    /// The file is the job's output.
    Exported(ExportSummary),
    Balance(BalanceResult),
    /// `text` is that of a file, if it is short enough to edit.
    Configuration {
        blocks: Result<Vec<ConfigurationBlock>>,
        text: Option<String>,
    },
    /// The archive, the animation or the report is the job's output.
    File,
    Json(String),
}
