//! The engine protocol: UCI's words on standard input and output.

mod command;
mod diagram;

use std::io::{self, BufRead, Write};

use crate::engine::{History, Position, Variant};
use command::{Command, ProtocolError, Setting, Start};

/// Answers commands until `quit` or the end of the input.
pub fn serve(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut session = Session::default();
    for line in input.split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let answer = match Command::parse(&line) {
            Ok(Command::Quit) => break,
            command => command.and_then(|command| session.answer(command)),
        };
        match answer {
            Ok(lines) => lines
                .iter()
                .try_for_each(|line| writeln!(output, "{line}"))?,
            Err(error) => writeln!(output, "info string error: {error}")?,
        }
        output.flush()?;
    }
    Ok(())
}

struct Session {
    start: Position,
    history: History,
}

impl Default for Session {
    fn default() -> Self {
        Self::starting_at(Position::new(Variant::default()))
    }
}

impl Session {
    fn starting_at(start: Position) -> Self {
        Self {
            start,
            history: History::starting_at(start),
        }
    }

    fn answer(&mut self, command: Command<'_>) -> Result<Vec<String>, ProtocolError> {
        match command {
            Command::Uci => return Ok(identity()),
            Command::IsReady => return Ok(vec!["readyok".to_owned()]),
            Command::Diagram => return Ok(diagram::lines(self.history.position())),
            Command::Perft(depth) => return Ok(divide(self.history.position(), depth)),
            Command::NewGame => *self = Self::starting_at(self.start),
            Command::Set(Setting::Variant(variant)) => {
                *self = Self::starting_at(Position::new(variant));
            }
            Command::Set(Setting::Walls(walls)) => {
                *self = Self::starting_at(Position::with_walls_each(self.start.variant(), walls));
            }
            Command::Position { start, moves } => self.history = self.replay(start, &moves)?,
            Command::Nothing | Command::Quit => {}
        }
        Ok(Vec::new())
    }

    fn replay(&self, start: Start, moves: &[&str]) -> Result<History, ProtocolError> {
        let mut history = History::starting_at(match start {
            Start::Initial => self.start,
            Start::Given(text) => Position::parse(self.start.variant(), &text)?,
        });
        for (index, &word) in moves.iter().enumerate() {
            history
                .push_text(word)
                .map_err(|fault| ProtocolError::Move {
                    number: index + 1,
                    text: word.to_owned(),
                    fault,
                })?;
        }
        Ok(history)
    }
}

fn identity() -> Vec<String> {
    let default = Variant::default();
    let variants: String = Variant::ALL.iter().map(|v| format!(" var {v}")).collect();
    vec![
        format!("id name quoridor-bot {}", env!("CARGO_PKG_VERSION")),
        "id author the quoridor-bot authors".to_owned(),
        format!("option name Variant type combo default {default}{variants}"),
        format!(
            "option name Walls type spin default {} min 0 max {}",
            default.walls_each(),
            u8::MAX
        ),
        "uciok".to_owned(),
    ]
}

/// Perft, with a line for each legal move.
fn divide(position: &Position, depth: u8) -> Vec<String> {
    let mut lines = Vec::new();
    let mut total = 1;
    if let Some(below) = depth.checked_sub(1) {
        total = 0;
        for legal in position.legal_moves() {
            let nodes = position.play_unchecked(legal).perft(below);
            lines.push(format!("{legal}: {nodes}"));
            total += nodes;
        }
    }
    lines.push(format!("Nodes searched: {total}"));
    lines
}
