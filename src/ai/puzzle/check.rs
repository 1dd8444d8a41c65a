//! Checks a solver's moves, and finds the lines that show why they win or lose. In an ending that
//! is by proof, so every winning continuation is accepted.

use crate::ai::search::{Limits, ProvedResult, RootMove};
use crate::ai::{Computer, Judge, Puzzle};
use crate::engine::{Action, History, Move, Position, Seat};

/// Many times what any position of a shipped puzzle needs.
const PROOF_NODES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleOutcome {
    /// The solver has won, or wins by walking a shortest path whatever the other does.
    Solved,
    /// The move wins, and this is the defence to it.
    Continue(Move),
    /// The move is illegal or lets the win go.
    Wrong,
}

impl Computer {
    /// Checks a move in a puzzle's position, or in one that its winning moves and their defences
    /// lead to.
    pub fn check_puzzle_move(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        played: Move,
    ) -> PuzzleOutcome {
        let outcome = match puzzle.judge {
            Judge::Proof => self.prove_outcome(position, played, &Limits::nodes(PROOF_NODES)),
            Judge::Search { solution } => (played == solution).then_some(PuzzleOutcome::Solved),
        };
        outcome.unwrap_or(PuzzleOutcome::Wrong)
    }

    /// A winning move in such a position.
    pub fn solve_puzzle(&mut self, puzzle: &Puzzle, position: &Position) -> Option<Move> {
        match puzzle.judge {
            Judge::Proof => self.winning_move(position),
            Judge::Search { solution } => Some(solution),
        }
    }

    pub(super) fn is_proved_to_win(&mut self, position: &Position, played: Move) -> bool {
        let after = position.play_unchecked(played);
        let limits = Limits::nodes(PROOF_NODES);
        self.searcher.prover(&limits, None).outcome(&after) == Some(ProvedResult::Loss)
    }

    pub(super) fn winning_move(&mut self, position: &Position) -> Option<Move> {
        if position.winner().is_some() {
            return None;
        }
        let limits = Limits::nodes(PROOF_NODES);
        self.searcher.prover(&limits, None).winning_move(position)
    }

    /// The outcome, if it can be proved within `limits`.
    pub(super) fn prove_outcome(
        &mut self,
        position: &Position,
        played: Move,
        limits: &Limits,
    ) -> Option<PuzzleOutcome> {
        let Ok(after) = position.play(played) else {
            return Some(PuzzleOutcome::Wrong);
        };
        if self.searcher.prover(limits, None).outcome(&after)? == ProvedResult::Win {
            return Some(PuzzleOutcome::Wrong);
        }
        // The defence is the most natural move that makes the solver think again.
        let mut against_walking = self.searcher.prover(limits, Some(position.turn()));
        for defence in RootMove::all(&after) {
            if against_walking.outcome(defence.after.position())? == ProvedResult::Loss {
                return Some(PuzzleOutcome::Continue(defence.played));
            }
        }
        Some(PuzzleOutcome::Solved)
    }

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
        let proved_winner = (puzzle.judge == Judge::Proof).then_some(rival);
        self.play_on(line, is_shown, proved_winner);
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
            let likely = self.line(&History::starting_at(position), NODES_PER_MOVE);
            let is_winning = proved_winner == Some(position.turn());
            let next = match (likely.map(|line| line.best), is_winning) {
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

const NODES_PER_MOVE: u64 = 10_000;
/// A loser's walls are played out for this long. They only put off the end.
const PLIES_FOR_WALLS: usize = 5;
/// More than any race takes.
const MAX_PLIES: usize = 100;
/// Of a middle game, which no short line decides.
const PLIES_OF_A_MIDDLE_GAME: usize = 3;

/// Whether counting each pawn's steps gives `seat` the race, which is what a picture shows.
pub(in crate::ai) fn leads_the_race(position: &Position, seat: Seat) -> bool {
    let steps = [seat, position.seat_after(seat)].map(|racer| position.steps_to_go(racer));
    steps[0] < steps[1]
}
