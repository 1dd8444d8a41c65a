//! Game records: tags, numbered moves and a result, much like chess's PGN.

mod code;
mod error;
mod json;
mod movetext;
mod reader;
mod replay;
mod scanner;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;

use itertools::Itertools;

pub use error::{MoveFault, RecordError};

use super::{Action, Ending, History, Position, Seat};

const VARIANT_TAG: &str = "Variant";
const RESULT_TAG: &str = "Result";
const POSITION_TAG: &str = "FEN";
const TERMINATION_TAG: &str = "Termination";
const ABORTED: &str = "aborted";
const LINE_WIDTH: usize = 80;

/// The result that a record states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// This seat won.
    Win(Seat),
    /// Nobody won. In `four`, those who are still on the board share it.
    Draw,
    /// The game is running, was given up, or has no known result.
    Undecided,
}

impl Score {
    /// A seat that has left by `end` has no share in a draw.
    fn text(self, end: &Position) -> String {
        let share = |&seat: &Seat| match self {
            Self::Win(winner) if winner == seat => "1",
            Self::Draw if end.pawn(seat).is_some() => "1/2",
            _ => "0",
        };
        match self {
            Self::Undecided => "*".to_owned(),
            _ => end.variant().seats().iter().map(share).join("-"),
        }
    }
}

impl From<Ending> for Score {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Goal(seat) | Ending::LastPawn(seat) => Self::Win(seat),
            Ending::Repetition | Ending::MoveLimit => Self::Draw,
        }
    }
}

/// A legal game with its tags and result. It prints as text that [`Record::parse`] reads back.
///
/// ```
/// # use quoridor_bot::engine::{Record, Variant};
/// let record = Record::parse("e2 e8 e3h 0-1", Variant::Classic)?;
/// let text = record.to_string();
/// assert_eq!(
///     text.lines().collect::<Vec<_>>(),
///     [r#"[Variant "classic"]"#, r#"[Result "0-1"]"#, "", "1. e2 e8 2. e3h 0-1"],
/// );
/// assert_eq!(Record::parse(&text, Variant::Classic)?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// All but `Variant`, `FEN` and `Result`, which are derived.
    tags: Vec<(String, String)>,
    history: History,
    score: Score,
}

impl Record {
    /// A record with no tags but `Variant` and `Result`.
    ///
    /// ```
    /// # use quoridor_bot::engine::{History, Record, Score, Seat, Variant};
    /// let record = Record::new(History::new(Variant::Four), Score::Win(Seat::Third));
    /// assert!(record.to_string().contains(r#"[Result "0-0-1-0"]"#));
    /// ```
    pub fn new(history: History, score: Score) -> Self {
        Self {
            tags: Vec::new(),
            history,
            score,
        }
    }

    /// The game's moves and positions.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The result.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The value of a tag other than `Variant`, `FEN` and `Result`. Its name may be in any case.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Record, Variant};
    /// let record = Record::parse("[Event \"Club night\"]\n1. e2 e8", Variant::Classic)?;
    /// assert_eq!(record.tag("event"), Some("Club night"));
    /// assert_eq!(record.tag("Date"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self
            .tags
            .iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    pub(crate) fn add_tag(&mut self, name: &str, value: impl fmt::Display) {
        self.tags
            .push((name.to_owned(), on_one_line(&value.to_string())));
    }

    /// Whether it says that the game was called off, which no result does.
    pub(crate) fn is_aborted(&self) -> bool {
        self.tag(TERMINATION_TAG)
            .is_some_and(|value| value.eq_ignore_ascii_case(ABORTED))
    }

    /// The game alone, with no tag that could be about a person.
    pub(crate) fn anonymous(&self) -> Self {
        let mut bare = Self::new(self.history.clone(), self.score);
        if self.is_aborted() {
            bare.add_tag(TERMINATION_TAG, ABORTED);
        }
        bare
    }

    pub(crate) fn player(&self, seat: Seat) -> Option<&str> {
        self.tag(&player_tag(seat))
    }

    pub(crate) fn add_player(&mut self, seat: Seat, name: impl fmt::Display) {
        self.add_tag(&player_tag(seat), name);
    }

    /// The actions, with a number joined to the first move of each round.
    fn numbered_actions(&self) -> impl Iterator<Item = String> {
        let mut round = 0;
        let mut last_mover = Seat::Fourth;
        self.history.actions().map(move |(before, action)| {
            if let Action::Move(_) = action {
                let wrapped = before.turn() <= last_mover;
                last_mover = before.turn();
                if wrapped {
                    round += 1;
                    return format!("{round}. {action}");
                }
            }
            action.to_string()
        })
    }
}

fn on_one_line(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || "\u{2028}\u{2029}".contains(c),
        " ",
    )
}

fn tag_line(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"]")
}

fn player_tag(seat: Seat) -> String {
    format!("Player{seat}")
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.history.position().variant();
        let result = self.score.text(self.history.position());
        writeln!(f, "[{VARIANT_TAG} \"{variant}\"]")?;
        if self.history.has_set_start() {
            writeln!(f, "[{POSITION_TAG} \"{}\"]", self.history.start())?;
        }
        for (name, value) in &self.tags {
            writeln!(f, "{}", tag_line(name, value))?;
        }
        writeln!(f, "[{RESULT_TAG} \"{result}\"]\n")?;

        let mut line = String::new();
        for word in self.numbered_actions().chain([result]) {
            if line.len() + word.len() >= LINE_WIDTH {
                writeln!(f, "{line}")?;
                line.clear();
            }
            if !line.is_empty() {
                line.push(' ');
            }
            line.push_str(&word);
        }
        writeln!(f, "{line}")
    }
}
