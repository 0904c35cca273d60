//! Both locales define the same messages, and arguments are formatted correctly.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use ringscope::i18n::Locale;
use ringscope::{Error, ErrorKind, error, msg, t};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
struct Arguments {
    displayed: BTreeSet<String>,
    /// Also includes arguments that only select a variant.
    all: BTreeSet<String>,
}

impl Arguments {
    fn collect_from(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.displayed.insert(id.name.to_owned());
                    self.all.insert(id.name.to_owned());
                }
                Expression::Select { selector, variants } => {
                    if let InlineExpression::VariableReference { id } = selector {
                        self.all.insert(id.name.to_owned());
                    }
                    variants.iter().for_each(|variant| self.collect_from(&variant.value));
                }
                Expression::Inline(_) => {}
            }
        }
    }
}

fn get_source_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn parse_messages(locale: Locale) -> BTreeMap<String, Arguments> {
    let path = get_source_directory().join(format!("i18n/locales/{}/ringscope.ftl", locale.tag()));
    let source = fs::read_to_string(path).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| errors).unwrap();
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = Arguments::default();
        arguments.collect_from(&message.value.unwrap());
        assert!(messages.insert(message.id.name.to_owned(), arguments).is_none(), "duplicate id {}", message.id.name);
    }
    messages
}

#[test]
fn both_locales_have_the_same_ids_and_arguments() {
    let [english, chinese] = Locale::ALL.map(parse_messages);
    assert_eq!(english.keys().collect::<Vec<_>>(), chinese.keys().collect::<Vec<_>>());
    for (id, expected) in &english {
        // Chinese has no plural forms, so it may omit an argument that only selects one.
        assert_eq!(chinese[id].displayed, expected.displayed, "{id}");
        assert!(chinese[id].all.is_subset(&expected.all), "{id}");
    }
    assert!(english.len() > 400);
}

fn read_sources(path: &Path) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| read_sources(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    }
}

/// `fl!` checks the arguments only of calls that have at least one.
#[test]
fn messages_with_arguments_are_never_formatted_without_them() {
    let mut code = read_sources(&get_source_directory());
    code.retain(|character| !character.is_whitespace());
    for (id, _) in parse_messages(Locale::En).iter().filter(|(_, arguments)| !arguments.all.is_empty()) {
        for start in ["msg!(", "error!(", "locale,"] {
            assert!(!code.contains(&format!("{start}\"{id}\")")), "{id}");
        }
    }
}

#[test]
fn every_message_is_used() {
    let code = read_sources(&get_source_directory());
    let unused: Vec<_> =
        parse_messages(Locale::En).into_keys().filter(|id| !code.contains(&format!("\"{id}\""))).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn string_arguments_are_inserted_verbatim() {
    assert_eq!(t!(Locale::En, "no-such-node", name = "{ $name } 1000"), "there is no node named \"{ $name } 1000\"");
}

#[test]
fn integer_arguments_are_grouped_exactly_and_select_plural_forms() {
    let texts = [0, 1, 1234, u64::MAX].map(|count| t!(Locale::En, "node-count", count = count));
    assert_eq!(texts, ["0 nodes", "1 node", "1,234 nodes", "18,446,744,073,709,551,615 nodes"]);
    assert_eq!(msg!("node-count", count = 1234_usize).get(Locale::Zh), "1,234 个节点");
}

#[test]
fn errors_round_trip_through_postcard() {
    let error = error!("no-such-node", name = "a").in_item(2).in_field("steps").with_kind(ErrorKind::Io);
    assert_eq!(postcard::from_bytes::<Error>(&postcard::to_vec(&error).unwrap()).unwrap(), error);
}
