//! Solves endings of two pawns and a few walls exactly.
//!
//! Alpha-beta deepens a ply at a time and spends most of its work on estimates. This follows each
//! line to its end at once, and its answers do not depend on the evaluation.

use std::cmp::Reverse;

use super::transposition::{Bound, Entry};
use super::{Limits, MAX_DEPTH, NodeCounter, Stopped, TranspositionTable, race};
use crate::ai::Searcher;
use crate::ai::score::Score;
use crate::engine::{DistanceState, Key, Move, MoveGen, Position, SearchState, Seat};

/// How a position ends for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ai) enum ProvedResult {
    Win,
    Loss,
}

/// Answers questions about positions from one budget of nodes. `None` means that the budget ran
/// out, or that neither player can be shown to win.
pub(in crate::ai) struct Prover<'a> {
    table: &'a mut TranspositionTable,
    counter: NodeCounter<'a>,
    walk_only: Option<Seat>,
    line: Vec<Key>,
}

impl Searcher {
    /// The `walk_only` seat may only move its pawn nearer its goal, and loses if it cannot.
    pub(in crate::ai) fn prover<'a>(
        &'a mut self,
        limits: &'a Limits,
        walk_only: Option<Seat>,
    ) -> Prover<'a> {
        self.table.prepare(false);
        let mut counter = NodeCounter::start(limits);
        counter.enforce_limits();
        Prover {
            table: &mut self.table,
            counter,
            walk_only,
            line: Vec::new(),
        }
    }
}

/// A loss under `walk_only` is not a real one, so the next search must not find it.
impl Drop for Prover<'_> {
    fn drop(&mut self) {
        self.table.prepare(false);
    }
}

impl Prover<'_> {
    pub fn outcome(&mut self, position: &Position) -> Option<ProvedResult> {
        self.line.clear();
        self.solve(&DistanceState::new(*position)).ok()?
    }

    /// The likeliest move that is proved to win.
    pub fn winning_move(&mut self, position: &Position) -> Option<Move> {
        let state = DistanceState::new(*position);
        let moves = self.moves(&state, &state.move_gen());
        let mut winners = moves
            .iter()
            .filter(|(_, after)| self.outcome(after.position()) == Some(ProvedResult::Loss));
        winners.next().map(|&(played, _)| played)
    }

    fn solve(&mut self, state: &DistanceState) -> Result<Option<ProvedResult>, Stopped> {
        self.counter.count_node()?;
        let position = state.position();
        let rival = position.seat_after(position.turn());
        if state.distance(rival) == 0 {
            return Ok(Some(ProvedResult::Loss));
        }
        let outcome_of = |score: Score| {
            Some(if score.is_win() {
                ProvedResult::Win
            } else {
                ProvedResult::Loss
            })
        };
        let move_gen = state.move_gen();
        if let Some(score) = race::decided_race(state, &move_gen) {
            return Ok(outcome_of(score));
        }
        let key = position.key();
        if let Some(entry) = self.table.probe(key) {
            return Ok(outcome_of(entry.score));
        }
        if self.line.contains(&key) || self.line.len() > MAX_DEPTH.into() {
            return Ok(None);
        }

        self.line.push(key);
        let mut outcome = Some(ProvedResult::Loss);
        for (_, after) in self.moves(state, &move_gen) {
            match self.solve(&after)? {
                Some(ProvedResult::Win) => {}
                Some(ProvedResult::Loss) => {
                    outcome = Some(ProvedResult::Win);
                    break;
                }
                None => outcome = None,
            }
        }
        self.line.pop();
        if let Some(outcome) = outcome {
            let score = match outcome {
                ProvedResult::Win => Score::INFINITE,
                ProvedResult::Loss => -Score::INFINITE,
            };
            self.table.store(
                key,
                Entry {
                    best: None,
                    score,
                    bound: Bound::Exact,
                    depth: 0,
                },
            );
        }
        Ok(outcome)
    }

    /// Each move and what follows it, those that gain most first. Who leads would rather walk.
    fn moves(&self, state: &DistanceState, move_gen: &MoveGen<'_>) -> Vec<(Move, DistanceState)> {
        let mover = state.position().turn();
        let rival = state.position().seat_after(mover);
        let lead =
            |at: &DistanceState| i16::from(at.distance(rival)) - i16::from(at.distance(mover));
        let play = |candidate| Some((candidate, move_gen.play(candidate)?));
        let steps = move_gen.steps().into_iter().map(Move::Pawn);
        let mut moves: Vec<_> = steps.filter_map(play).collect();
        if self.walk_only == Some(mover) {
            moves.retain(|(_, after)| after.distance(mover) < state.distance(mover));
        } else {
            moves.extend(move_gen.walls().iter().map(Move::Wall).filter_map(play));
            if moves.is_empty() {
                moves.extend(play(Move::Pass));
            }
        }
        let wall_cost = if lead(state) >= 0 { 5 } else { 1 };
        moves.sort_by_key(|(played, after)| {
            Reverse(2 * lead(after) - wall_cost * i16::from(matches!(played, Move::Wall(_))))
        });
        moves
    }
}
