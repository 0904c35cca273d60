//! The undo history.

use super::document::Document;
use std::rc::Rc;

/// Entries share their nodes and steps, so each is small.
const MAX_ENTRIES: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EntryId(u32);

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub id: EntryId,
    pub document: Document,
}

/// A list of documents with a cursor. It is never empty, and cloning it is O(1).
#[derive(Clone, Debug)]
pub struct History {
    entries: Rc<Vec<Entry>>,
    index: usize,
    last_id: u32,
}

impl Default for History {
    fn default() -> Self {
        Self::new(Document::default())
    }
}

impl History {
    pub fn new(document: Document) -> Self {
        Self { entries: Rc::new(vec![Entry { id: EntryId(0), document }]), index: 0, last_id: 0 }
    }

    pub fn current(&self) -> &Entry {
        &self.entries[self.index]
    }

    pub fn can_undo(&self) -> bool {
        self.index > 0
    }

    pub fn can_redo(&self) -> bool {
        self.index + 1 < self.entries.len()
    }

    pub fn undo(&mut self) {
        self.index -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.index += usize::from(self.can_redo());
    }

    /// Adds an undo step and clears Redo, unless `document` is the current one.
    pub fn push(&mut self, document: Document) {
        if self.current().document == document {
            return;
        }
        let entries = Rc::make_mut(&mut self.entries);
        entries.truncate(self.index + 1);
        entries.drain(..entries.len().saturating_sub(MAX_ENTRIES - 1));
        self.insert_at(self.entries.len(), document);
    }

    /// Replaces the current document without an undo step.
    pub fn amend(&mut self, document: Document) {
        Rc::make_mut(&mut self.entries)[self.index].document = document;
    }

    /// Moves to an entry. Returns false if the history no longer has it.
    pub fn select(&mut self, id: EntryId) -> bool {
        self.find_index(id).map(|index| self.index = index).is_some()
    }

    /// Moves to `document`, which is inserted after `predecessor` or else first, unless it is there already.
    pub fn restore(&mut self, predecessor: Option<EntryId>, document: Document) {
        let index = predecessor.and_then(|id| self.find_index(id)).map_or(0, |index| index + 1);
        let is_same = |index: &usize| self.entries.get(*index).is_some_and(|entry| entry.document == document);
        match (index.saturating_sub(1)..=index).find(is_same) {
            Some(index) => self.index = index,
            None => self.insert_at(index, document),
        }
    }

    /// The entries after `id`, up to the current one. `None` unless `id` precedes it.
    pub fn get_entries_since(&self, id: EntryId) -> Option<&[Entry]> {
        let index = self.find_index(id).filter(|&index| index < self.index)?;
        Some(&self.entries[index + 1..=self.index])
    }

    fn find_index(&self, id: EntryId) -> Option<usize> {
        self.entries.iter().rposition(|entry| entry.id == id)
    }

    fn insert_at(&mut self, index: usize, document: Document) {
        self.last_id += 1;
        Rc::make_mut(&mut self.entries).insert(index, Entry { id: EntryId(self.last_id), document });
        self.index = index;
    }
}
