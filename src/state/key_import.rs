use crate::Error;
use crate::import::key_file::{Delimiter, FormatOverrides};
use crate::jobs::{FileId, KeyPreview, KeySource, Request};
use std::rc::Rc;

/// What the user has specified about a key file. The rest is detected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KeyImportSettings {
    pub overrides: FormatOverrides,
    pub encoding: Option<&'static str>,
    pub is_traffic: Option<bool>,
}

impl KeyImportSettings {
    /// The columns and title lines depend on the delimiter, so they are detected again.
    pub fn with_delimiter(self, delimiter: Delimiter) -> Self {
        Self { overrides: FormatOverrides { delimiter: Some(delimiter), ..FormatOverrides::default() }, ..self }
    }
}

/// The file that was last picked. Its keys enter the document only once all of it has been read.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyImport {
    pub file_id: FileId,
    /// Empty for pasted text.
    pub file_name: String,
    pub settings: KeyImportSettings,
    pub preview: Option<Rc<KeyPreview>>,
    pub error: Option<Error>,
}

impl KeyImport {
    pub fn is_traffic(&self) -> bool {
        self.settings.is_traffic.unwrap_or(self.preview.as_ref().is_some_and(|preview| preview.preview.is_traffic))
    }

    /// `None` until the preview has arrived, and while it has a question.
    pub(super) fn to_source(&self) -> Option<KeySource> {
        let KeyPreview { preview, encoding } = self.preview.as_deref()?;
        let source = KeySource { file_id: self.file_id, encoding: encoding.clone(), format: preview.format };
        preview.question.is_none().then_some(source)
    }

    pub(super) fn to_preview_request(&self) -> Request {
        Request::PreviewKeys {
            file_id: self.file_id,
            file_name: self.file_name.clone(),
            encoding: self.settings.encoding.map(str::to_owned),
            overrides: self.settings.overrides,
        }
    }
}
