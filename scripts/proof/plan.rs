//! Drives the Plan page's reducer and jobs, as the page does, and compares its plan with what really moved.

use crate::harness::{Harness, ProofResult};
use crate::tab::Tab;
use ringscope::analysis::migration::{FileType, Listing};
use ringscope::placement::ValidatedScenario;
use ringscope::scenario::{ClusterState, Member};
use ringscope::state::{Action, Page, PasteTarget};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::rc::Rc;

pub struct PlanSession(Tab);

impl PlanSession {
    pub fn new(configuration: &str, keys: &[String]) -> ProofResult<Self> {
        let mut session = Self(Tab::new());
        session.dispatch(Action::Navigate(Page::Plan))?;
        session.0.paste(configuration);
        session.check_alert()?;
        let file_id = session.0.worker.add_file(keys.join("\n"));
        session.dispatch(Action::ImportKeys { file_id, file_name: "keys.txt".to_owned() })?;
        Ok(session)
    }

    pub fn dispatch(&mut self, action: Action) -> ProofResult {
        self.0.run(action);
        self.check_alert()
    }

    fn check_alert(&self) -> ProofResult {
        self.0.state.alert.as_ref().map_or(Ok(()), |alert| Err(alert.error.clone().into()))
    }

    pub fn paste_after(&mut self, configuration: &str) -> ProofResult {
        self.dispatch(Action::SetConfigurationText(configuration.to_owned()))?;
        self.0.run(Action::ApplyConfiguration(PasteTarget::After));
        // Edits that cancel out give the same configuration.
        self.0.state.alert.take_if(|alert| alert.error.message().id() == "state-after-same");
        self.check_alert()
    }

    pub fn get_validated(&self) -> ProofResult<Rc<ValidatedScenario>> {
        Ok(self.0.state.validated().ok_or("the page has no figure")?.clone())
    }

    /// Returns `None` if the edits cancel out.
    pub fn get_instructions(&self) -> ProofResult<Option<String>> {
        let timeline = &self.get_validated()?.timeline;
        Ok((timeline.before != timeline.after).then(|| self.0.get_instructions()).transpose()?)
    }

    /// `owners` has each key's server address before and after the change.
    pub fn compare(&mut self, harness: &mut Harness, keys: &[String], owners: &[Vec<String>; 2]) -> ProofResult {
        self.dispatch(Action::Export { scheme_index: 0, listing: Listing::Keys, file_type: FileType::Json })?;
        let planned: HashSet<Value> = serde_json::from_str(&self.0.downloads.pop().ok_or("nothing was exported")?)?;
        let timeline = &self.get_validated()?.timeline;
        let find_member = |state: &ClusterState, address: &str| -> ProofResult<Member> {
            let member = state
                .members
                .iter()
                .find(|member| **member.node.address.as_ref().unwrap_or(&member.node.name) == *address);
            Ok(member.ok_or(format!("{address} is not in the plan"))?.clone())
        };
        let mut moved = HashSet::new();
        for (index, key) in keys.iter().enumerate() {
            let (from, to) =
                (find_member(&timeline.before, &owners[0][index])?, find_member(&timeline.after, &owners[1][index])?);
            moved.extend((from.id != to.id).then(|| json!({"key": key, "from": from.node.name, "to": to.node.name})));
        }
        if let Some(row) = planned.symmetric_difference(&moved).next() {
            eprintln!("{row} is only in the plan or only real, in {}", timeline.scenario.to_json());
        }
        harness.list_count += 1;
        harness.key_count += keys.len();
        harness.mismatch_count += planned.symmetric_difference(&moved).count();
        Ok(())
    }
}
