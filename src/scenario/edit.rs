//! Edits that the interface applies to a scenario. The result must be validated like any other scenario.

use super::{
    Change, ClusterState, Edit, Name, Node, Number, OneOrMore, RING_SIZE, Scale, Scenario, SettingsChange, Timeline,
};
use rustc_hash::FxHashSet;
use std::rc::Rc;

impl Scenario {
    /// Sets the view to compare the states `from` and `to`.
    pub fn with_view(mut self, from: usize, to: usize) -> Self {
        self.view.to = (to != self.steps.len()).then_some(to as u32);
        self.view.from = (from != to.saturating_sub(1)).then_some(from as u32);
        self
    }

    /// Sets the view to the step that produces state `to`.
    pub fn at_step(self, to: usize) -> Self {
        self.with_view(to.saturating_sub(1), to)
    }

    /// Inserts `change` after the view's `to` state and moves the view to it. Later steps are kept.
    pub fn with_change(mut self, change: Change) -> Self {
        let (_, to) = self.compared_states();
        self.steps.insert(to, Rc::new(OneOrMore::One(change)));
        self.at_step(to + 1)
    }

    /// Changes the settings that are effective in the view's `to` state without adding a step: each is overwritten in
    /// the last `set` step that assigns it, or else in the initial settings.
    pub fn with_settings(mut self, mut requested: SettingsChange) -> Self {
        fn overwrite_if_set<T>(existing: &mut Option<T>, requested: &mut Option<T>) {
            if existing.is_some() && requested.is_some() {
                *existing = requested.take();
            }
        }
        let (_, to) = self.compared_states();
        let has_set_change =
            |step: &&mut Rc<OneOrMore<Change>>| step.items().iter().any(|change| matches!(change, Change::Set(_)));
        for step in self.steps[..to].iter_mut().rev().filter(has_set_change) {
            for change in Rc::make_mut(step).items_mut().iter_mut().rev() {
                if let Change::Set(existing) = change {
                    overwrite_if_set(&mut existing.vnodes, &mut requested.vnodes);
                    overwrite_if_set(&mut existing.label, &mut requested.label);
                    overwrite_if_set(&mut existing.hash, &mut requested.hash);
                    overwrite_if_set(&mut existing.direction, &mut requested.direction);
                    overwrite_if_set(&mut existing.replicas, &mut requested.replicas);
                }
            }
        }
        self.settings.apply(&requested);
        self
    }

    /// Sets a node's fixed positions. The viewed step is amended if it only added or positioned that node; otherwise a
    /// step is added.
    pub fn with_positions(mut self, name: &Name, positions: Vec<Number>) -> Self {
        let (_, to) = self.compared_states();
        match to.checked_sub(1).map(|last| Rc::make_mut(&mut self.steps[last])) {
            Some(OneOrMore::One(Change::Add(OneOrMore::One(node)))) if node.name == *name => {
                Rc::make_mut(node).at = positions
            }
            Some(OneOrMore::One(Change::Edit(Edit { node, name: None, at: Some(at), .. }))) if node == name => {
                *at = positions
            }
            _ => {
                return self.with_change(Change::Edit(Edit {
                    node: name.clone(),
                    at: Some(positions),
                    ..Edit::default()
                }));
            }
        }
        self
    }

    /// Applies `edit` where the viewed step adds the node, or else as a new step. Tokens for an initial node that has
    /// none replace its generated ones from the start.
    pub fn with_node_edit(mut self, edit: Edit) -> Self {
        let (_, to) = self.compared_states();
        let is_metadata_only = edit.name.is_none() && edit.weight.is_none() && edit.at.is_none();
        let changes = to.checked_sub(1).map_or(&mut [][..], |last| Rc::make_mut(&mut self.steps[last]).items_mut());
        let added = changes.iter_mut().flat_map(|change| match change {
            Change::Add(nodes) => nodes.items_mut(),
            _ => &mut [],
        });
        let tokenless = self.nodes.iter_mut().filter(|node| node.tokens.is_empty() && edit.tokens.is_some());
        match added.chain(tokenless).find(|node| is_metadata_only && node.name == edit.node) {
            Some(node) => *node = Rc::new(edit.apply_to(node)),
            None => return self.with_change(Change::Edit(edit)),
        }
        self
    }

    pub fn shares_node_name(&self, other: &Self) -> bool {
        let names: FxHashSet<_> = other.collect_names().into_iter().collect();
        self.collect_names().iter().any(|name| names.contains(name))
    }

    pub(super) fn collect_names(&self) -> Vec<&Name> {
        let mut names: Vec<_> = self.nodes.iter().map(|node| &node.name).collect();
        for change in self.steps.iter().flat_map(|step| step.items()) {
            match change {
                Change::Add(nodes) => names.extend(nodes.items().iter().map(|node| &node.name)),
                Change::Edit(edit) => names.extend(&edit.name),
                _ => {}
            }
        }
        names
    }
}

impl Timeline {
    /// Returns the scenario without the steps after the view's `to` state.
    pub fn drop_later_steps(&self) -> Scenario {
        let (_, to) = self.scenario.compared_states();
        Scenario { steps: self.scenario.steps[..to].to_vec(), ..self.scenario.clone() }.at_step(to)
    }

    /// Generates `count` names that the timeline never uses, continuing the pattern of the last name that has a
    /// number, or else of the last name.
    pub fn generate_names(&self, count: usize) -> Vec<Name> {
        let names = self.scenario.collect_names();
        let member_names = self.after.members.iter().rev().map(|member| &member.node.name);
        let numbered = member_names.clone().find(|name| name.contains(|next: char| next.is_ascii_digit()));
        let last = numbered.or(member_names.clone().next()).or(names.last().copied());
        let used_names: FxHashSet<&str> = names.iter().map(|name| &***name).collect();
        let mut name = last.map_or("DB0".to_owned(), |name| name.to_string());
        let mut new_names = Vec::new();
        while new_names.len() < count {
            name = increment_name(&name);
            if !used_names.contains(name.as_str()) {
                new_names.push(Name::from(name.as_str()));
            }
        }
        new_names
    }

    /// Creates the default node to add. If every node has fixed positions, it bisects the longest arc.
    pub fn create_next_node(&self) -> Node {
        let at = self.after.find_longest_arc_midpoint(self.scenario.scale).into_iter().collect();
        Node { at, ..Node::named(&self.generate_names(1)[0]) }
    }
}

impl ClusterState {
    /// Returns `None` unless every node has fixed positions and virtual nodes are off. Among equal arcs, the first is
    /// bisected.
    pub fn find_longest_arc_midpoint(&self, scale: Scale) -> Option<Number> {
        if self.settings.vnodes > 0 || self.members.iter().any(|member| member.node.at.is_empty()) {
            return None;
        }
        let positions = self.live().flat_map(|member| &member.node.at);
        let mut positions: Vec<u64> = positions.map(|position| scale.position_from_value(position.0)).collect();
        positions.sort_unstable();
        positions.push(positions.first()? + (1 << 32));
        let (mut start, mut longest) = (0, 0);
        for &[first, next] in positions.array_windows() {
            // Arcs that are equal on 0–100 can differ by one position.
            if next - first > longest + 1 {
                (start, longest) = (first, next - first);
            }
        }
        let middle = (start + longest / 2) & u64::from(u32::MAX);
        Some(Number(match scale {
            Scale::Full => middle as f64,
            Scale::Hundred => (middle as f64 * 1e8 / RING_SIZE).round() / 1e6,
        }))
    }
}

/// `DB4` gives `DB5`, `table_0099` gives `table_0100`, `10.0.0.1:80` gives `10.0.0.2:80`, and `c` gives `d`.
pub fn increment_name(name: &str) -> String {
    let is_port = |port: &str| !port.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit());
    let has_digit = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
    let host =
        name.rsplit_once(':').filter(|(host, port)| is_port(port) && has_digit(host)).map_or(name, |(host, _)| host);
    // The first label of a host name numbers the host. A later one may be a region.
    let is_numbered = |label: &&str| has_digit(label) && label.contains(char::is_alphabetic);
    let host = host.split('.').next().filter(is_numbered).unwrap_or(host);
    let end = host.trim_end_matches(|character: char| !character.is_ascii_digit()).len();
    let start = host[..end].trim_end_matches(|character: char| character.is_ascii_digit()).len();
    if let Ok(number) = name[start..end].parse::<u32>() {
        return format!("{}{:0width$}{}", &name[..start], u64::from(number) + 1, &name[end..], width = end - start);
    }
    match name.as_bytes() {
        [.., before, last @ (b'a'..=b'y' | b'A'..=b'Y')] if b" -_".contains(before) => {
            format!("{}{}", &name[..name.len() - 1], char::from(last + 1))
        }
        [only @ (b'a'..=b'y' | b'A'..=b'Y')] => char::from(only + 1).to_string(),
        _ => "node-1".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_timeline(json: &str) -> Timeline {
        Timeline::new(Scenario::from_json(json).unwrap()).unwrap()
    }

    #[test]
    fn increment_name_keeps_the_naming_pattern() {
        let next = ["DB4", "table_0099", "10.0.0.1:80", "c", "Node A", "cache", "localhost:9000"].map(increment_name);
        assert_eq!(next, ["DB5", "table_0100", "10.0.0.2:80", "d", "Node B", "node-1", "localhost:9001"]);
        assert_eq!(increment_name("cache-39.eu-west-1.example:80"), "cache-40.eu-west-1.example:80");
    }

    #[test]
    fn create_next_node_avoids_every_name_in_the_timeline() {
        let early = parse_timeline(r#"{"nodes": ["DB1"], "steps": [{"add": "DB2"}], "view": {"to": 0}}"#);
        assert_eq!(*early.create_next_node().name, *"DB3");
        assert_eq!(*parse_timeline(r#"{"nodes": ["h1:80", "unix:/a"]}"#).create_next_node().name, *"h2:80");
        assert_eq!(*parse_timeline(r#"{"nodes": []}"#).create_next_node().name, *"DB1");
    }

    #[test]
    fn create_next_node_bisects_the_first_longest_arc() {
        let with_positions = |positions: &str| {
            parse_timeline(&format!(r#"{{"scale": "0-100", "nodes": [{{"name": "a", "at": {positions}}}]}}"#))
        };
        assert_eq!(with_positions("[0, 25, 50, 65, 75]").create_next_node().at, [Number(12.5)]);
        assert_eq!(with_positions("[40, 70]").create_next_node().at, [Number(5.0)]);
        assert_eq!(with_positions("[]").create_next_node().at, []);
    }

    #[test]
    fn with_settings_rewrites_the_effective_setting() {
        let scenario =
            parse_timeline(r#"{"nodes": ["a"], "vnodes": 2, "steps": [{"set": {"vnodes": 4}}, {"add": "b"}]}"#)
                .scenario;
        let requested = SettingsChange { vnodes: Some(9), ..SettingsChange::default() };
        let late = Timeline::new(scenario.clone().with_settings(requested.clone())).unwrap();
        assert_eq!((late.scenario.settings.vnodes, late.after.settings.vnodes), (2, 9));
        assert_eq!(scenario.at_step(0).with_settings(requested).settings.vnodes, 9);
    }
}
