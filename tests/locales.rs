//! The files in `assets/locales`, held against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    /// Those that are shown, and do not only choose among wordings.
    printed: BTreeSet<String>,
    /// The longest wording, with nothing for its variables.
    text: String,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) -> String {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => text += &self.expression(expression),
            }
        }
        text
    }

    fn expression(&mut self, expression: &Expression<&str>) -> String {
        use InlineExpression::{StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => (*value).to_owned(),
            Expression::Inline(VariableReference { id }) => {
                self.variables.insert(id.name.to_owned());
                self.printed.insert(id.name.to_owned());
                String::new()
            }
            Expression::Select {
                selector: VariableReference { id },
                variants,
            } => {
                self.variables.insert(id.name.to_owned());
                let wordings = variants.iter().map(|variant| self.read(&variant.value));
                wordings.max_by_key(|wording| length(wording)).unwrap()
            }
            other => panic!("only variables, literals and selectors are used: {other:?}"),
        }
    }
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn languages() -> Vec<String> {
    let folders = in_project("assets/locales").read_dir().unwrap();
    folders
        .map(|folder| folder.unwrap().file_name().into_string().unwrap())
        .collect()
}

/// As Discord counts it.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn messages(language: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    let folder = in_project("assets/locales").join(language);
    for file in folder.read_dir().unwrap() {
        let path = file.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        let parsed = fluent_syntax::parser::parse(source.as_str());
        for entry in parsed
            .unwrap_or_else(|failed| panic!("{path:?}: {:?}", failed.1))
            .body
        {
            if let Entry::Message(entry) = entry {
                let key = entry.id.name;
                let mut message = Message::default();
                message.text = message.read(&entry.value.unwrap());
                let earlier = messages.insert(key.to_owned(), message);
                assert!(earlier.is_none(), "{key} is there twice in {language:?}");
            }
        }
    }
    messages
}

/// Each use of `say!` under `folder`: its key, and the names of its arguments.
fn uses(folder: &Path, found: &mut Vec<(String, BTreeSet<String>)>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            uses(&path, found);
        } else if !path.ends_with("words/bundle.rs") && !path.ends_with("words/tests.rs") {
            let source = std::fs::read_to_string(path).unwrap();
            // Tables and constants name these by their keys alone.
            for prefix in ["\"typed-", "\"option-", "\"command-"] {
                let keys = source
                    .match_indices(prefix)
                    .flat_map(|(at, _)| source[at..].split('"').nth(1));
                found.extend(keys.map(|key| (key.to_owned(), BTreeSet::new())));
            }
            for (at, start) in source.match_indices("say!(") {
                let arguments = top_level_arguments(&source[at + start.len()..]);
                let names = (arguments[2..].iter())
                    .filter_map(|argument| argument.split_whitespace().next());
                let names = names.map(str::to_owned).collect();
                found.push((arguments[1].trim_matches('"').to_owned(), names));
            }
        }
    }
}

fn top_level_arguments(call: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, c) in call.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                arguments.push(call[start..at].trim());
                start = at + 1;
                if c == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    arguments
}

#[test]
fn english_and_spanish_have_exactly_the_messages_and_variables_that_the_code_uses() {
    let mut used = Vec::new();
    uses(&in_project("src"), &mut used);
    for language in ["en", "es"] {
        let messages = messages(language);
        for (key, names) in &used {
            // A language leaves out the lists of typed words that it does not need.
            if key.starts_with("typed-") && language != "en" {
                continue;
            }
            let variables = messages.get(key).map(|message| &message.variables);
            assert_eq!(variables, Some(names), "{key} in {language:?}");
        }
        for key in messages.keys() {
            assert!(used.iter().any(|(used, _)| used == key), "{key} is unused");
        }
    }
}

#[test]
fn a_translation_prints_what_english_does_and_needs_nothing_more() {
    let english = messages("en");
    for language in &languages() {
        assert!(messages(language).contains_key("language-name"));
        for (key, message) in messages(language) {
            let original = english.get(&key);
            let original = original.unwrap_or_else(|| panic!("{key} is only in {language:?}"));
            assert!(
                message.printed.is_superset(&original.printed)
                    && message.variables.is_subset(&original.variables),
                "{key} in {language:?} has {:?}",
                message.variables
            );
        }
    }
}

#[test]
fn every_message_fits_its_place_in_discord() {
    for language in &languages() {
        for (key, message) in messages(language) {
            let limit = match (key.as_str(), key.split('-').next().unwrap()) {
                // It names a command too.
                ("button-analyse", _) => 32,
                ("paste-title" | "paste-label" | "time-zone-title" | "time-zone-label", _) => 45,
                (_, "button") => 80,
                ("time-zone-examples", _) => 100,
                (_, "command" | "option" | "level" | "describe") => 100,
                ("history-pick" | "leaderboard-remove" | "leaderboard-put-back", _) => 150,
                ("settings-channels" | "settings-puzzle-channel" | "settings-choose", _) => 150,
                (_, "alt") => 1024,
                _ => 2000,
            };
            assert!(length(&message.text) <= limit, "{key} in {language:?}");
        }
    }
}

#[test]
fn each_list_of_typed_words_has_as_many_groups_as_in_english() {
    let english = messages("en");
    let groups = |message: &Message| message.text.split(',').count();
    for language in &languages() {
        for (key, message) in messages(language) {
            let is_right = !key.starts_with("typed-") || groups(&message) == groups(&english[&key]);
            assert!(is_right, "{key} in {language:?}");
        }
    }
}
