//! Judges a solver's moves, and finds the lines that show why they win or lose. In an ending that
//! is by proof, so every winning continuation is accepted.

use super::Computer;
use super::review::{MISTAKE, cost};
use super::search::{Limits, ProvedResult, RootMove};
use crate::engine::{Action, History, Move, Position, Seat};
use crate::model::{Exercise, ExerciseStep, Judge, OpeningName, Reason};

/// Many times what any position of a shipped exercise needs.
const PROOF_NODES: u64 = 1_000_000;
const NODES_PER_MOVE: u64 = 10_000;
/// A loser's walls are played out for this long. They only put off the end.
const PLIES_FOR_WALLS: usize = 5;
/// More than any race takes.
const MAX_PLIES: usize = 100;
/// Of a middle game, which no short line decides.
const PLIES_OF_A_MIDDLE_GAME: usize = 3;
/// A wrong move in one is followed for this long, at most, for the walls that punish it.
const MAX_PLIES_OF_A_MIDDLE_GAME: usize = 41;

/// What a move in an exercise comes to.
pub(crate) struct Verdict {
    pub step: ExerciseStep,
    /// The exercise so far, the move, and how play would go on.
    pub line: History,
    /// For a wrong move.
    pub reason: Option<Reason>,
    /// Where a search is the judge.
    pub comparison: Option<Comparison>,
}

/// The solver's winning chances with the best move, and with theirs.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    pub best: Move,
    pub with_best: f32,
    pub with_played: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The solver has won, or wins by walking a shortest path whatever the other does.
    Solved,
    /// The move wins, and this is the defence to it.
    Continue(Move),
    /// The move is illegal or lets the win go.
    Wrong,
}

impl Computer {
    /// `line` is the exercise's position, and any right moves with their answers. An illegal move
    /// has no verdict.
    pub fn judge_move(&mut self, judge: Judge, mut line: History, played: Move) -> Option<Verdict> {
        let position = *line.position();
        let comparison = judge
            .is_search()
            .then(|| self.compare(&line, played))
            .flatten();
        line.push(Action::Move(played)).ok()?;
        let mut reason = None;
        let step = match self.outcome(judge, &position, played, comparison) {
            Outcome::Continue(reply) => {
                line.push(Action::Move(reply)).ok()?;
                ExerciseStep::Right
            }
            Outcome::Solved => {
                self.show_win(judge, &mut line);
                ExerciseStep::Solved
            }
            Outcome::Wrong if matches!(judge, Judge::Opening(_)) => ExerciseStep::Wrong,
            Outcome::Wrong => {
                let plies = line.plies();
                self.refute(judge, &mut line);
                let following: Vec<_> = line.moves().skip(plies).map(|(_, next)| next).collect();
                let better = match (judge, comparison) {
                    (Judge::BetterThan(_), Some(comparison)) => Some(comparison.best),
                    _ => self.right_move(judge, &position),
                };
                reason =
                    better.and_then(|better| Reason::of(&position, played, better, &following));
                ExerciseStep::Wrong
            }
        };
        Some(Verdict {
            step,
            line,
            reason,
            comparison,
        })
    }

    /// In the exercise's position, or in one that right moves lead to.
    pub fn right_move(&mut self, judge: Judge, position: &Position) -> Option<Move> {
        match judge {
            Judge::Proof | Judge::Race => self.winning_move(position),
            Judge::Search { solution } | Judge::Opening(solution) => Some(solution),
            Judge::BetterThan(_) => Some(self.best_line(&History::starting_at(*position))?.best),
        }
    }

    /// From the start to a position that shows the win.
    pub fn solution(&mut self, Exercise { position, judge }: Exercise) -> History {
        let mut line = History::starting_at(position);
        while line.plies() < MAX_PLIES
            && let Some(best) = self.right_move(judge, line.position())
            && let outcome = self.outcome(judge, line.position(), best, None)
            && line.push(Action::Move(best)).is_ok()
            && let Outcome::Continue(defence) = outcome
            && line.push(Action::Move(defence)).is_ok()
        {}
        self.show_win(judge, &mut line);
        line
    }

    fn compare(&mut self, line: &History, played: Move) -> Option<Comparison> {
        let mover = line.position().turn().index();
        let best = self.best_line(line)?;
        let chances = if played == best.best {
            best.chances
        } else {
            self.chances_after(line, played)?
        };
        Some(Comparison {
            best: best.best,
            with_best: best.chances[mover].max(chances[mover]),
            with_played: chances[mover],
        })
    }

    fn outcome(
        &mut self,
        judge: Judge,
        position: &Position,
        played: Move,
        comparison: Option<Comparison>,
    ) -> Outcome {
        let opening = |chosen| OpeningName::of(&position.play(chosen).ok()?);
        let is_right = match judge {
            Judge::Proof => {
                let proved = self.prove_outcome(position, played, &Limits::nodes(PROOF_NODES));
                return proved.unwrap_or(Outcome::Wrong);
            }
            Judge::Race if self.is_proved_to_win(position, played) => {
                let after = position.play_unchecked(played);
                let step = RootMove::all(&after).first().map(|step| step.played);
                return step.map_or(Outcome::Solved, Outcome::Continue);
            }
            Judge::Race => false,
            Judge::Search { solution } => played == solution,
            Judge::Opening(solution) => opening(played) == opening(solution),
            Judge::BetterThan(mistake) => comparison.is_some_and(|compared| {
                let is_near = cost(compared.with_best, compared.with_played) < MISTAKE / 2.0;
                // A slow loss may have no move that costs more than that.
                let mut gains = || {
                    let chances = self.chances_after(&History::starting_at(*position), mistake);
                    chances.is_some_and(|chances| {
                        compared.with_played > chances[position.turn().index()]
                    })
                };
                played == compared.best || is_near && gains()
            }),
        };
        if is_right {
            Outcome::Solved
        } else {
            Outcome::Wrong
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
    ) -> Option<Outcome> {
        let Ok(after) = position.play(played) else {
            return Some(Outcome::Wrong);
        };
        if self.searcher.prover(limits, None).outcome(&after)? == ProvedResult::Win {
            return Some(Outcome::Wrong);
        }
        // The defence is the most natural move that makes the solver think again.
        let mut against_walking = self.searcher.prover(limits, Some(position.turn()));
        for defence in RootMove::all(&after) {
            if against_walking.outcome(defence.after.position())? == ProvedResult::Loss {
                return Some(Outcome::Continue(defence.played));
            }
        }
        Some(Outcome::Solved)
    }

    /// Plays on from a solved exercise until the solver is seen to be ahead.
    fn show_win(&mut self, judge: Judge, line: &mut History) {
        let solver = line.start().turn();
        match judge {
            Judge::Search { .. } => {
                self.play_on(line, |_, plies| plies >= PLIES_OF_A_MIDDLE_GAME - 1, None)
            }
            Judge::Proof => self.play_on(line, |at, _| leads_the_race(at, solver), Some(solver)),
            Judge::Race | Judge::BetterThan(_) | Judge::Opening(_) => {}
        }
    }

    /// Plays on from a wrong move, which ends `line`, until the rival is seen to be ahead.
    fn refute(&mut self, judge: Judge, line: &mut History) {
        let solver = line.start().turn();
        let rival = line.position().turn();
        let is_shown = |at: &Position, plies| {
            if judge.is_proof() {
                let has_hope = at.walls_left(solver) > 0 && plies < PLIES_FOR_WALLS;
                return plies > 0 && !has_hope && leads_the_race(at, rival);
            }
            let is_behind = at.steps_to_go(rival) <= at.steps_to_go(solver);
            plies >= MAX_PLIES_OF_A_MIDDLE_GAME || plies >= PLIES_OF_A_MIDDLE_GAME && is_behind
        };
        self.play_on(line, is_shown, judge.is_proof().then_some(rival));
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

/// Whether counting each pawn's steps gives `seat` the race, which is what a picture shows.
pub(super) fn leads_the_race(position: &Position, seat: Seat) -> bool {
    let steps = [seat, position.seat_after(seat)].map(|racer| position.steps_to_go(racer));
    steps[0] < steps[1]
}
