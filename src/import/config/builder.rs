//! Builds a block's scenario, with the validation that all formats share.

use super::block::{Block, BlockLayout, Format};
use super::question::Question;
use crate::i18n::{Message, truncate_middle};
use crate::scenario::{Name, Node, Scenario, SchemeChoice, Timeline, limits};
use crate::{Error, Result, ensure, error};
use rustc_hash::FxHashMap;
use serde_json::Value;
use std::ops::RangeInclusive;
use std::rc::Rc;

#[derive(Default)]
pub struct ScenarioBuilder {
    pub scenario: Scenario,
    pub warnings: Vec<Message>,
    pub questions: Vec<Question>,
    pub layout: BlockLayout,
    /// The line that named each node.
    lines: FxHashMap<Name, usize>,
}

impl ScenarioBuilder {
    /// Runs `populate` on a new builder, and returns the resulting scenario or error as a block.
    pub fn build_block(
        format: Format,
        name: &str,
        line: usize,
        populate: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Block {
        let mut builder = Self::default();
        if format != Format::Names {
            builder.scenario.schemes = vec![SchemeChoice::named(format.scheme_kind())];
        }
        let scenario = populate(&mut builder).and_then(|()| {
            ensure!(!builder.scenario.nodes.is_empty(), "config-no-nodes", line = line.to_string());
            Ok(Timeline::new(builder.scenario)?.scenario)
        });
        let (warnings, questions) =
            if scenario.is_ok() { (builder.warnings, builder.questions) } else { Default::default() };
        Block { format, name: truncate_quote(name), line, scenario, warnings, questions, layout: builder.layout }
    }

    pub fn set_option(&mut self, name: &str, value: impl Into<Value>) {
        self.scenario.schemes[0].options.insert(name.to_owned(), value.into());
    }

    pub fn add(&mut self, line: usize, node: Node) -> Result<()> {
        let max_length = limits::NAME_BYTES.max;
        ensure!(
            (1..=max_length).contains(&(node.name.len() as u64)),
            "config-bad-name",
            line = line.to_string(),
            max = max_length,
            length = node.name.len()
        );
        ensure!(!node.name.contains(char::REPLACEMENT_CHARACTER), "config-not-utf8", line = line.to_string());
        if let Some(earlier) = self.lines.insert(node.name.clone(), line) {
            return Err(error!(
                "config-duplicate",
                line = line.to_string(),
                name = node.name,
                first_line = earlier.to_string()
            ));
        }
        self.scenario.nodes.push(Rc::new(node));
        limits::NODES.check(self.scenario.nodes.len() as u64)
    }

    /// Keeps only the first warning with each message id, so that a long list does not repeat it.
    pub fn add_warning(&mut self, warning: Message) {
        if !self.warnings.iter().any(|earlier| earlier.id() == warning.id()) {
            self.warnings.push(warning);
        }
    }
}

/// Truncates user input for quoting in a message.
pub fn truncate_quote(text: &str) -> String {
    truncate_middle(text, 80)
}

pub fn unsupported_error(line: usize, text: &str) -> Error {
    error!("config-unsupported", line = line.to_string(), text = truncate_quote(text))
}

pub fn syntax_error(line: usize, text: &str) -> Error {
    error!("config-syntax", line = line.to_string(), text = truncate_quote(text))
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn parse_integer(line: usize, text: &str, allowed: RangeInclusive<u32>) -> Result<u32> {
    let number = text.parse().ok().filter(|number| is_digits(text) && allowed.contains(number));
    number.ok_or_else(|| {
        error!(
            "config-bad-number",
            line = line.to_string(),
            text = truncate_quote(text),
            min = allowed.start(),
            max = allowed.end()
        )
    })
}
