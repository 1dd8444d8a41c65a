//! A slash command, as a chat service is told of it.

use serde::Serialize;

use super::Choice;

#[derive(Clone, Debug, Serialize)]
pub struct CommandSpec {
    pub description: String,
    pub scope: Scope,
    pub options: Vec<OptionSpec>,
    /// A command that has any has no options, and is only used through them.
    pub subcommands: Vec<(&'static str, CommandSpec)>,
}

/// Where, and to whom, a command is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Anywhere,
    /// Wherever there are other people.
    WithOthers,
    Servers,
    Managers,
}

#[derive(Clone, Debug, Serialize)]
pub struct OptionSpec {
    pub name: &'static str,
    pub description: String,
    pub kind: OptionKind,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OptionKind {
    /// Text with autocomplete. It alone is required.
    Move,
    Text {
        max_length: u16,
    },
    /// Text with autocomplete.
    SuggestedText {
        max_length: u16,
    },
    Choice(Vec<Choice>),
    /// The labels of the numbers from 0 up.
    Numbered(Vec<String>),
    Number {
        min: u32,
        max: u32,
    },
    Flag,
    Member,
    File,
}

impl CommandSpec {
    pub fn new(scope: Scope, description: String) -> Self {
        Self {
            description,
            scope,
            options: Vec::new(),
            subcommands: Vec::new(),
        }
    }

    pub fn option(mut self, option: OptionSpec) -> Self {
        self.options.push(option);
        self
    }
}
