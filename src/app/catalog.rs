//! The slash commands, as a chat service is told of them.

use serde::Serialize;

use super::Choice;
use super::words::{self, say};
use crate::ai::Difficulty;
use crate::engine::Variant;
use crate::game::{Language, Level, TimeControl};

#[derive(Clone, Debug, Serialize)]
pub struct CommandSpec {
    pub name: &'static str,
    pub description: String,
    pub scope: Scope,
    pub options: Vec<OptionSpec>,
}

/// Where, and to whom, a command is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Anywhere,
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
    Choice(Vec<Choice>),
    Number {
        min: u32,
        max: u32,
    },
    Flag,
    Member,
    File,
}

/// Every command. The names, and their order, are the same in each language.
#[rustfmt::skip]
pub fn catalog(language: Language) -> Vec<CommandSpec> {
    use OptionKind::{File, Flag, Member, Move, Number};
    use Scope::{Anywhere, Managers, Servers};

    let option = |name, description, kind| OptionSpec { name, description, kind };
    let variant = || option("variant", say!(language, "option-variant"), variants(language));
    let first = || option("first", say!(language, "option-first"), firsts(language));
    let member = || option("member", say!(language, "option-member"), Member);
    let game = || option("game", say!(language, "option-game"), Number { min: 1, max: u32::MAX });
    let file = || option("file", say!(language, "option-file"), File);
    let paste = || option("paste", say!(language, "option-paste"), Flag);
    let levels = Number { min: Level::MIN.get().into(), max: Level::MAX.get().into() };

    let command = |name, scope, description, options| CommandSpec { name, description, scope, options };
    vec![
        command("challenge", Servers, say!(language, "command-challenge"), vec![
            option("opponent", say!(language, "option-opponent"), Member),
            variant(),
            first(),
            option("clock", say!(language, "option-clock"), clocks(language)),
            option("rated", say!(language, "option-rated"), Flag),
        ]),
        command("computer", Anywhere, say!(language, "command-computer"), vec![
            option("level", say!(language, "option-level"), levels),
            variant(),
            first(),
        ]),
        command("move", Anywhere, say!(language, "command-move"), vec![
            option("move", say!(language, "option-move"), Move),
        ]),
        command("board", Anywhere, say!(language, "command-board"), vec![
            option("flip", say!(language, "option-flip"), Flag),
        ]),
        command("hint", Anywhere, say!(language, "command-hint"), vec![]),
        command("takeback", Anywhere, say!(language, "command-takeback"), vec![]),
        command("draw", Anywhere, say!(language, "command-draw"), vec![]),
        command("resign", Anywhere, say!(language, "command-resign"), vec![]),
        command("games", Anywhere, say!(language, "command-games"), vec![]),
        command("history", Anywhere, say!(language, "command-history"), vec![member()]),
        command("replay", Anywhere, say!(language, "command-replay"), vec![game(), file(), paste()]),
        command("review", Anywhere, say!(language, "command-review"), vec![game(), file(), paste()]),
        command("export", Anywhere, say!(language, "command-export"), vec![game()]),
        command("profile", Anywhere, say!(language, "command-profile"), vec![member(), variant()]),
        command("leaderboard", Servers, say!(language, "command-leaderboard"), vec![variant()]),
        command("puzzle", Anywhere, say!(language, "command-puzzle"), vec![
            option("difficulty", say!(language, "option-difficulty"), difficulties(language)),
        ]),
        command("rules", Anywhere, say!(language, "command-rules"), vec![]),
        command("help", Anywhere, say!(language, "command-help"), vec![]),
        command("preferences", Anywhere, say!(language, "command-preferences"), vec![]),
        command("forget-me", Anywhere, say!(language, "command-forget-me"), vec![]),
        command("settings", Managers, say!(language, "command-settings"), vec![]),
        command("end-game", Servers, say!(language, "command-end-game"), vec![game()]),
    ]
}

fn variants(language: Language) -> OptionKind {
    let choice = |&variant: &Variant| {
        let (size, players) = (variant.size(), variant.seats().len());
        let label = say!(
            language,
            "variant-choice",
            name = variant.name(),
            size,
            players
        );
        Choice::new(&label, variant)
    };
    OptionKind::Choice(Variant::ALL.iter().map(choice).collect())
}

fn firsts(language: Language) -> OptionKind {
    OptionKind::Choice(vec![
        Choice::new(&say!(language, "first-me"), "me"),
        Choice::new(&say!(language, "first-opponent"), "opponent"),
        Choice::new(&say!(language, "first-random"), "random"),
    ])
}

fn clocks(language: Language) -> OptionKind {
    let choice =
        |clock: TimeControl| Choice::new(&words::clock_in_full(language, clock), clock.name());
    OptionKind::Choice(TimeControl::ALL.map(choice).into())
}

fn difficulties(language: Language) -> OptionKind {
    let choice = |grade: Difficulty| Choice::new(&words::difficulty(language, grade), grade.name());
    OptionKind::Choice(Difficulty::ALL.map(choice).into())
}
