use super::edit::Edit;
use crate::Error;

/// A way to make a rejected edit succeed.
#[derive(Clone, Debug, PartialEq)]
pub enum Recovery {
    /// Drops the steps after the state on view, and then applies the edit.
    DropLaterSteps(Edit),
    /// Opens this node's panel, because the error is about it.
    EditNode(crate::scenario::NodeId),
    /// Sets the option that the error asks for, and then applies `edit`.
    SetOption { scheme_index: usize, name: &'static str, value: String, edit: Edit },
}

/// An error that left the figure unchanged.
#[derive(Clone, Debug, PartialEq)]
pub struct Alert {
    pub error: Error,
    /// The number of the later step that the edit would break, from 1.
    pub step_number: Option<usize>,
    pub recovery: Option<Recovery>,
}

impl From<Error> for Alert {
    fn from(error: Error) -> Self {
        Self { error, step_number: None, recovery: None }
    }
}
