use crate::import::config::{ConfigurationSource, Question};
use crate::jobs::ConfigurationBlock;
use crate::{Error, Result};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The state that a pasted configuration describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteTarget {
    /// The cluster as it is. It replaces the figure.
    Before,
    /// The cluster as it should be. Its difference from the figure's start replaces the steps.
    After,
}

/// A pasted configuration, before it is applied.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ConfigurationImport {
    pub text: Rc<str>,
    /// The name of a file that is being read, or that is too long for `text`. It is empty for pasted text.
    pub file_name: Option<String>,
    pub blocks: Rc<[ConfigurationBlock]>,
    pub block_index: usize,
    /// Why the text has no blocks.
    pub error: Option<Error>,
    pub(super) answers: BTreeMap<Question, String>,
}

impl ConfigurationImport {
    pub fn selected_block(&self) -> Option<&ConfigurationBlock> {
        self.blocks.get(self.block_index)
    }

    /// Returns the selected block's questions with their answers. An after state keeps the scheme's options.
    pub fn list_questions(&self, target: PasteTarget) -> impl Iterator<Item = (&Question, Option<String>)> {
        let questions = self.selected_block().into_iter().flat_map(|block| &block.questions);
        questions.filter(move |question| target == PasteTarget::Before || question.is_about_nodes()).map(|question| {
            let answer = self.answers.get(question).cloned().or_else(|| question.suggest_answer());
            (question, answer.filter(|answer| !answer.trim().is_empty()))
        })
    }

    pub(super) fn to_source(&self) -> Option<ConfigurationSource> {
        self.file_name.is_none().then(|| ConfigurationSource { text: self.text.clone(), block_index: self.block_index })
    }

    /// A named block stays selected, so that the user can correct an error in it.
    pub(super) fn set_blocks(&mut self, result: Result<Vec<ConfigurationBlock>>) {
        self.error = result.as_ref().err().cloned();
        let blocks = result.unwrap_or_default();
        let selected = self.selected_block().filter(|block| !block.name.is_empty());
        let is_selected = |block: &ConfigurationBlock| {
            selected.is_some_and(|selected| (selected.format, &selected.name) == (block.format, &block.name))
        };
        let selected_index = blocks.iter().position(is_selected);
        // Answers describe one cluster.
        if selected_index.is_none() {
            self.answers.clear();
        }
        (self.block_index, self.blocks) = (selected_index.unwrap_or(0), blocks.into());
    }
}
