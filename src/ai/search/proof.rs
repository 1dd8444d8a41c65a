//! Solves endings of two pawns and a few walls exactly.
//!
//! Alpha-beta deepens a ply at a time and spends most of its work on estimates. This follows each
//! line to its end at once, and its answers do not depend on the evaluation.

use std::cmp::Reverse;

use super::limits::{Limits, Meter, Stopped};
use super::table::{Bound, Entry, Table};
use super::{MAX_DEPTH, Searcher, race};
use crate::ai::score::Score;
use crate::engine::{Choices, Key, Move, Position, Seat, Survey};

/// How a position ends for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ai) enum Outcome {
    Win,
    Loss,
}

/// Answers questions about positions from one budget of nodes. `None` means that the budget ran
/// out, or that neither player can be shown to win.
pub(in crate::ai) struct Prover<'a> {
    table: &'a mut Table,
    meter: Meter<'a>,
    walker: Option<Seat>,
    line: Vec<Key>,
}

impl Searcher {
    /// A `walker` may only move its pawn nearer its goal, and loses if it cannot.
    pub(in crate::ai) fn prover<'a>(
        &'a mut self,
        limits: &'a Limits,
        walker: Option<Seat>,
    ) -> Prover<'a> {
        self.table.prepare(false);
        let mut meter = Meter::start(limits);
        meter.enforce();
        Prover {
            table: &mut self.table,
            meter,
            walker,
            line: Vec::new(),
        }
    }
}

/// A walker's losses are not real ones, so the next search must not find them.
impl Drop for Prover<'_> {
    fn drop(&mut self) {
        self.table.prepare(false);
    }
}

impl Prover<'_> {
    pub fn outcome(&mut self, position: &Position) -> Option<Outcome> {
        self.line.clear();
        self.solve(&Survey::new(*position)).ok()?
    }

    /// The likeliest move that is proved to win.
    pub fn winning_move(&mut self, position: &Position) -> Option<Move> {
        let survey = Survey::new(*position);
        let moves = self.moves(&survey, &survey.choices());
        let mut winners = moves
            .iter()
            .filter(|(_, after)| self.outcome(after.position()) == Some(Outcome::Loss));
        winners.next().map(|&(played, _)| played)
    }

    fn solve(&mut self, survey: &Survey) -> Result<Option<Outcome>, Stopped> {
        self.meter.count_node()?;
        let position = survey.position();
        let rival = position.seat_after(position.turn());
        if survey.distance(rival) == 0 {
            return Ok(Some(Outcome::Loss));
        }
        let outcome_of = |score: Score| {
            Some(if score.is_win() {
                Outcome::Win
            } else {
                Outcome::Loss
            })
        };
        let choices = survey.choices();
        if let Some(score) = race::runaway(survey, &choices) {
            return Ok(outcome_of(score));
        }
        let key = position.key();
        if let Some(entry) = self.table.get(key) {
            return Ok(outcome_of(entry.score));
        }
        if self.line.contains(&key) || self.line.len() > MAX_DEPTH.into() {
            return Ok(None);
        }

        self.line.push(key);
        let mut outcome = Some(Outcome::Loss);
        for (_, after) in self.moves(survey, &choices) {
            match self.solve(&after)? {
                Some(Outcome::Win) => {}
                Some(Outcome::Loss) => {
                    outcome = Some(Outcome::Win);
                    break;
                }
                None => outcome = None,
            }
        }
        self.line.pop();
        if let Some(outcome) = outcome {
            let score = match outcome {
                Outcome::Win => Score::INFINITE,
                Outcome::Loss => -Score::INFINITE,
            };
            self.table.put(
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
    fn moves(&self, survey: &Survey, choices: &Choices<'_>) -> Vec<(Move, Survey)> {
        let mover = survey.position().turn();
        let rival = survey.position().seat_after(mover);
        let lead = |at: &Survey| i16::from(at.distance(rival)) - i16::from(at.distance(mover));
        let play = |candidate| Some((candidate, choices.play(candidate)?));
        let steps = choices.steps().into_iter().map(Move::Pawn);
        let mut moves: Vec<_> = steps.filter_map(play).collect();
        if self.walker == Some(mover) {
            moves.retain(|(_, after)| after.distance(mover) < survey.distance(mover));
        } else {
            moves.extend(choices.walls().iter().map(Move::Wall).filter_map(play));
            if moves.is_empty() {
                moves.extend(play(Move::Pass));
            }
        }
        let wall_cost = if lead(survey) >= 0 { 5 } else { 1 };
        moves.sort_by_key(|(played, after)| {
            Reverse(2 * lead(after) - wall_cost * i16::from(matches!(played, Move::Wall(_))))
        });
        moves
    }
}
