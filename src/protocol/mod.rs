//! The engine protocol: UCI's words on standard input and output.

mod background;
mod command;

use std::io::{self, BufRead, Write};
use std::sync::Mutex;
use std::thread;

use crate::engine::{History, Orientation, Position, Square, Variant};
use crate::model::{Level, Matching, MatchingResult, Strength};
use background::Background;
use command::{Command, ProtocolError, Setting, Start};

/// Answers commands until `quit` or the end of the input.
pub fn serve(input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let output = Output(Mutex::new(output));
    thread::scope(|scope| {
        let mut state = EngineState::default();
        let mut background = Background::new(scope, &output);
        for line in input.split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            let command = Command::parse(&line);
            match command {
                Ok(Command::IsReady | Command::Nothing) => {}
                Ok(Command::Stop) => background.stop()?,
                Ok(Command::Quit) => return background.quit(),
                _ => background.finish()?,
            }
            let answer = command.and_then(|command| match command {
                Command::Go(limits) => {
                    background.start(state.clone(), limits);
                    Ok(Vec::new())
                }
                Command::Set(Setting::Matching(_)) => {
                    background.take_result();
                    state.answer(command)
                }
                Command::NewGame => {
                    state.end_game(background.take_result());
                    Ok(Vec::new())
                }
                command => state.answer(command),
            });
            let error_line = |error| vec![format!("info string error: {error}")];
            output.write_lines(&answer.unwrap_or_else(error_line))?;
        }
        background.finish()
    })
}

/// The output, which the reading thread and the searching thread share.
struct Output<W>(Mutex<W>);

impl<W: Write> Output<W> {
    fn write_lines(&self, lines: &[String]) -> io::Result<()> {
        let mut output = crate::locked(&self.0);
        lines
            .iter()
            .try_for_each(|line| writeln!(output, "{line}"))?;
        output.flush()
    }
}

#[derive(Clone)]
struct EngineState {
    start: Position,
    history: History,
    level: Level,
    /// If set, it plays in place of `level`.
    matching: Option<Matching>,
    seed: u64,
}

impl Default for EngineState {
    fn default() -> Self {
        let start = Position::new(Variant::default());
        Self {
            start,
            history: History::starting_at(start),
            level: Level::MAX,
            matching: None,
            seed: 0,
        }
    }
}

impl EngineState {
    fn restart_at(&mut self, start: Position) {
        self.start = start;
        self.history = History::starting_at(start);
    }

    fn strength(&self) -> Strength {
        self.matching
            .map_or(self.level.into(), |matching| matching.strength)
    }

    /// `result` is the other side's.
    fn end_game(&mut self, result: Option<MatchingResult>) {
        if let (Some(matching), Some(result)) = (&mut self.matching, result) {
            *matching = matching.after(result);
        }
        self.restart_at(self.start);
    }

    fn answer(&mut self, command: Command<'_>) -> Result<Vec<String>, ProtocolError> {
        match command {
            Command::Uci => return Ok(identity()),
            Command::IsReady => return Ok(vec!["readyok".to_owned()]),
            Command::Diagram => return Ok(diagram(self.history.position())),
            Command::Perft(depth) => return Ok(divide(self.history.position(), depth)),
            Command::Set(Setting::Variant(variant)) => self.restart_at(Position::new(variant)),
            Command::Set(Setting::Walls(walls)) => {
                self.restart_at(Position::with_walls_each(self.start.variant(), walls));
            }
            Command::Set(Setting::Seed(seed)) => self.seed = seed,
            Command::Set(Setting::Level(level)) => self.level = level,
            Command::Set(Setting::Matching(is_on)) => self.matching = is_on.then(Matching::default),
            Command::Position { start, moves } => self.history = self.replay(start, &moves)?,
            Command::NewGame
            | Command::Go(_)
            | Command::Stop
            | Command::Nothing
            | Command::Quit => {}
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
        format!(
            "option name Seed type spin default 0 min 0 max {}",
            u64::MAX
        ),
        format!(
            "option name Level type spin default {max} min {} max {max}",
            Level::MIN,
            max = Level::MAX
        ),
        "option name Matching type check default false".to_owned(),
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

/// Characters from one file to the next. Ranks are two lines apart.
const FILE_WIDTH: usize = 4;

/// The text board that `d` prints.
fn diagram(position: &Position) -> Vec<String> {
    let variant = position.variant();
    let size = usize::from(variant.size());
    let place = |square: Square| {
        let column = FILE_WIDTH * usize::from(square.file()) + 1;
        (2 * usize::from(square.rank()), column)
    };
    let mut grid = vec![vec![' '; FILE_WIDTH * size]; 2 * size - 1];
    for square in variant.geometry().squares {
        let (row, column) = place(square);
        grid[row][column] = '.';
    }
    for (seat, square) in position.pawns() {
        let (row, column) = place(square);
        grid[row][column] = char::from(b'0' + seat.number());
    }
    for wall in position.walls() {
        let (row, column) = place(wall.square);
        match wall.orientation {
            Orientation::Horizontal => {
                grid[row + 1][column - 1..=column + FILE_WIDTH + 1].fill('=')
            }
            Orientation::Vertical => (row..row + 3).for_each(|row| grid[row][column + 2] = '#'),
        }
    }

    let rows = grid.iter().enumerate().rev().map(|(row, cells)| {
        let label = if row % 2 == 0 {
            (row / 2 + 1).to_string()
        } else {
            String::new()
        };
        format!("{label:>2} {}", cells.iter().collect::<String>())
            .trim_end()
            .to_owned()
    });
    let files = ('a'..='z').take(size);
    let files: String = files.map(|file| format!("{file:>FILE_WIDTH$}")).collect();
    rows.chain([format!(" {files}"), format!("Fen: {position}")])
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    const WORDS: &str = "position|startpos|fen|moves|setoption|name|value|Variant|Walls|Level|Seed|\
                         four|mini|d|uci|ucinewgame|stop|/|-|out2|pass|[a-k][0-9][hv]?|[0-9]{1,3}|.{0,3}";
    const STARTS: &str = "|position startpos moves|position fen / / e1 e9 /|\
                          setoption name (Variant|Walls|Level|Seed) value";

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn after_any_lines_it_still_finds_a_move(
            lines in prop::collection::vec((STARTS, prop::collection::vec(WORDS, 0..5)), 0..6),
        ) {
            let lines = lines.iter().map(|(start, words)| format!("{start} {}\n", words.join(" ")));
            let (input, mut output) = (lines.collect::<String>() + "go nodes 20\n", Vec::new());
            super::serve(input.as_bytes(), &mut output)?;
            let output = String::from_utf8(output)?;
            prop_assert!(output.lines().last().is_some_and(|line| line.starts_with("bestmove ")), "{}", output);
        }
    }
}
