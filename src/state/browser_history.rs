//! A model of the tab's session history, which mirrors the undo history.
//!
//! Each session history entry records which undo entry it shows. Back and Forward then move the undo cursor, and Undo
//! and Redo traverse the session history, so all four share one list. Private documents need no URL for that.

use super::document::Document;
use super::history::{Entry, EntryId, History};
use super::route::Route;
use super::share::PublicScenario;
use crate::Scenario;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Browsers keep about 50 entries. Traversing to one that was evicted does nothing, or leaves the site.
const MAX_TRAVERSAL_DEPTH: u32 = 30;

/// The content of `history.state`, which survives a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HistoryMarker {
    /// The entry's index in the session history, from the first that this page wrote.
    pub position: u32,
    /// The link payload of the document's origin.
    pub origin: Option<String>,
    /// The URL omits the document, because it is private or too large.
    pub omits_document: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum UrlOperation {
    Push {
        fragment: String,
        marker: HistoryMarker,
    },
    Replace {
        fragment: String,
        marker: HistoryMarker,
    },
    /// As `history.go(delta)`.
    Traverse(i32),
}

#[derive(Clone, Debug)]
struct SessionEntry {
    /// `None` for a URL that could not be opened.
    shown: Option<Entry>,
    route: Route,
}

#[derive(Clone, Debug, Default)]
pub struct BrowserHistory {
    /// By position. Entries from before a reload are missing until they are visited.
    entries: Rc<BTreeMap<u32, SessionEntry>>,
    position: u32,
    max_position: u32,
    /// A frame only replaces its URL, so that it never adds to the tab's history.
    is_framed: bool,
    omits_document: bool,
}

fn encode_public(scenario: &Scenario) -> Option<String> {
    PublicScenario::new(scenario)?.to_payload()
}

impl BrowserHistory {
    pub fn new(is_framed: bool) -> Self {
        Self { is_framed, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether the URL lacks the current document, so that leaving the page would lose it.
    pub fn omits_document(&self) -> bool {
        self.omits_document
    }

    /// The omitted document was lost in a reload, so there is nothing left to warn about.
    pub fn clear_omitted_document(&mut self) {
        self.omits_document = false;
    }

    pub fn get_payload(&self) -> Option<&String> {
        self.entries.get(&self.position)?.route.payload.as_ref()
    }

    /// Follows a navigation by the user. Returns the undo entry that was shown at the new position.
    pub fn move_to(&mut self, marker: Option<&HistoryMarker>) -> Option<EntryId> {
        match marker {
            Some(marker) => self.position = marker.position,
            None if self.is_empty() => {}
            None => self.advance(),
        }
        self.max_position = self.max_position.max(self.position);
        self.omits_document = marker.is_some_and(|marker| marker.omits_document);
        self.get_entry_id(self.position)
    }

    /// The undo entry that is shown nearest before the current position.
    pub fn find_predecessor(&self) -> Option<EntryId> {
        self.entries.range(..self.position).rev().find_map(|(&position, _)| self.get_entry_id(position))
    }

    /// Records what the current URL shows. The operation adds a marker to it, and leaves its fragment unchanged.
    pub fn record(&mut self, shown: Option<&Entry>, route: Route, fragment: String) -> UrlOperation {
        let origin = shown.and_then(|entry| encode_public(&entry.document.origin));
        self.omits_document = shown.is_some_and(|entry| entry.document.scenario.private || self.omits_document);
        Rc::make_mut(&mut self.entries).insert(self.position, SessionEntry { shown: shown.cloned(), route });
        let marker = HistoryMarker { position: self.position, origin, omits_document: self.omits_document };
        UrlOperation::Replace { fragment, marker }
    }

    /// The operations that make the browser show `history`'s current entry under `route`, whose payload is ignored.
    pub fn sync(&mut self, history: &History, route: &Route) -> Vec<UrlOperation> {
        let (target, mut operations) = (history.current(), Vec::new());
        let Some(current) = self.entries.get(&self.position) else { return operations };
        let is_same_page = (current.route.page, &current.route.lesson_id) == (route.page, &route.lesson_id);
        match self.get_entry_id(self.position) {
            _ if self.is_framed => {}
            Some(id) if id == target.id && is_same_page => {}
            Some(id) if id != target.id => {
                if let Some(position) = self.find_nearest(target.id) {
                    operations.push(UrlOperation::Traverse(position as i32 - self.position as i32));
                    self.position = position;
                    operations.push(self.replace(target, route));
                } else {
                    let added = history.get_entries_since(id).unwrap_or_default();
                    operations.extend(added.iter().map(|entry| self.push(entry, route)));
                }
            }
            _ => operations.push(self.push(target, route)),
        }
        if !self.shows(target, route) {
            operations.push(self.replace(target, route));
        }
        operations
    }

    fn get_entry_id(&self, position: u32) -> Option<EntryId> {
        Some(self.entries.get(&position)?.shown.as_ref()?.id)
    }

    fn find_nearest(&self, id: EntryId) -> Option<u32> {
        let reachable = self.entries.range(self.max_position.saturating_sub(MAX_TRAVERSAL_DEPTH)..);
        let matching =
            reachable.map(|(&position, _)| position).filter(|&position| self.get_entry_id(position) == Some(id));
        matching.min_by_key(|position| position.abs_diff(self.position))
    }

    fn shows(&self, target: &Entry, route: &Route) -> bool {
        self.entries.get(&self.position).is_some_and(|current| {
            let is_same_entry = |shown: &Entry| shown.id == target.id && shown.document == target.document;
            current.shown.as_ref().is_some_and(is_same_entry)
                && Route { payload: None, ..current.route.clone() }.to_fragment() == route.to_fragment()
        })
    }

    fn advance(&mut self) {
        self.position += 1;
        self.max_position = self.max_position.max(self.position);
        Rc::make_mut(&mut self.entries).split_off(&self.position);
    }

    fn push(&mut self, entry: &Entry, route: &Route) -> UrlOperation {
        self.advance();
        let (fragment, marker) = self.write(entry, route);
        UrlOperation::Push { fragment, marker }
    }

    fn replace(&mut self, entry: &Entry, route: &Route) -> UrlOperation {
        let (fragment, marker) = self.write(entry, route);
        UrlOperation::Replace { fragment, marker }
    }

    fn write(&mut self, entry: &Entry, route: &Route) -> (String, HistoryMarker) {
        let Document { scenario, origin, .. } = &entry.document;
        let route = Route { payload: encode_public(scenario), ..route.clone() };
        self.omits_document = route.payload.is_none();
        let marker = HistoryMarker {
            position: self.position,
            origin: encode_public(origin),
            omits_document: self.omits_document,
        };
        let fragment = route.to_fragment();
        let entries = Rc::make_mut(&mut self.entries);
        entries.insert(self.position, SessionEntry { shown: Some(entry.clone()), route });
        // The browser has evicted these.
        entries.retain(|&position, _| position + 4 * MAX_TRAVERSAL_DEPTH >= self.position);
        (fragment, marker)
    }
}
