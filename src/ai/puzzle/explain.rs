//! The lines that show a solver why a move wins or loses.

use super::{Judge, Puzzle, PuzzleOutcome};
use crate::ai::Computer;
use crate::engine::{Action, History, Move, Position, Seat};

const NODES_PER_MOVE: u64 = 10_000;
/// A loser's walls are played out for this long. They only put off the end.
const PLIES_FOR_WALLS: usize = 5;
/// More than any race takes.
const MAX_PLIES: usize = 100;
/// Of a middle game, which no short line decides.
const PLIES_OF_A_MIDDLE_GAME: usize = 3;

impl Computer {
    /// From the puzzle's start to a position that shows the win.
    pub fn solution(&mut self, puzzle: &Puzzle) -> History {
        let mut line = History::starting_at(puzzle.position);
        while line.plies() < MAX_PLIES
            && let Some(best) = self.solve_puzzle(puzzle, line.position())
            && let outcome = self.check_puzzle_move(puzzle, line.position(), best)
            && line.push(Action::Move(best)).is_ok()
            && let PuzzleOutcome::Continue(defence) = outcome
            && line.push(Action::Move(defence)).is_ok()
        {}
        self.show_win(puzzle, &mut line);
        line
    }

    /// Plays on from a solved puzzle until the solver is seen to be ahead.
    pub fn show_win(&mut self, puzzle: &Puzzle, line: &mut History) {
        let solver = puzzle.position.turn();
        match puzzle.judge {
            Judge::Search { .. } => {
                self.play_on(line, |_, plies| plies >= PLIES_OF_A_MIDDLE_GAME - 1, None)
            }
            Judge::Proof => self.play_on(line, |at, _| leads_the_race(at, solver), Some(solver)),
        }
    }

    /// Plays on from a wrong move, which ends `line`, until the rival is seen to be ahead.
    pub fn refute(&mut self, puzzle: &Puzzle, line: &mut History) {
        let solver = puzzle.position.turn();
        let rival = line.position().turn();
        let is_shown = |at: &Position, plies| match puzzle.judge {
            Judge::Search { .. } => plies >= PLIES_OF_A_MIDDLE_GAME,
            Judge::Proof => {
                let has_hope = at.walls_left(solver) > 0 && plies < PLIES_FOR_WALLS;
                plies > 0 && !has_hope && leads_the_race(at, rival)
            }
        };
        self.play_on(
            line,
            is_shown,
            (puzzle.judge == Judge::Proof).then_some(rival),
        );
    }

    /// A `proved_winner` plays only moves that are proved to win.
    fn play_on(
        &mut self,
        line: &mut History,
        is_enough: impl Fn(&Position, usize) -> bool,
        proved_winner: Option<Seat>,
    ) {
        for plies in 0..MAX_PLIES {
            let position = *line.position();
            if is_enough(&position, plies) {
                return;
            }
            let likely = self.line(&History::starting_at(position), &[], NODES_PER_MOVE);
            let next = match (
                likely.map(|line| line.best),
                proved_winner == Some(position.turn()),
            ) {
                (Some(likely), true) if !self.is_proved_to_win(&position, likely) => {
                    self.winning_move(&position)
                }
                (likely, _) => likely,
            };
            if next.is_none_or(|next: Move| line.push(Action::Move(next)).is_err()) {
                return;
            }
        }
    }
}

/// Whether counting each pawn's steps gives `seat` the race, which is what a picture shows.
pub(in crate::ai) fn leads_the_race(position: &Position, seat: Seat) -> bool {
    let steps = [seat, position.seat_after(seat)].map(|racer| position.steps_to_go(racer));
    steps[0] < steps[1]
}
