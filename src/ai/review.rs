//! Goes over a game: who stood better when, and which moves decided it.
//!
//! Each position gets the search that gives hints, so a review agrees with the analysis board and
//! never blames what a hint would advise. A long game gets that only around its worst moves.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::advice::ADVICE_NODES;
use super::{Chances, Computer, Line, chances};
use crate::engine::{Action, History, Move, Seat};
use crate::model::{Mistake, Reason, stored};

/// Raise it with any change to what a review says, so that none that was kept is served.
const EDITION: u32 = 4;
/// The positions of a long game share these. Most searches end long before their limit.
const ALL_NODES: u64 = 6_000_000;
const MAX_FURTHER_SEARCHES: usize = 12;
const MAX_MISTAKES_EACH: usize = 6;
const MAX_TURNING_POINTS: usize = 4;
/// A loser is shown so many moves, even if none was bad enough to be a mistake.
const LOSERS_MOVES: usize = 3;
/// The least [`cost`] of a mistake.
pub(super) const MISTAKE: f32 = 0.2;
/// A smaller fall in winning chance is not worth showing.
const LEAST_FALL: f32 = 0.02;
const PLIES_FOLLOWED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// Each seat's winning chance, by its index: at the start, and after each action.
    pub chances: Vec<Chances>,
    /// From 0 to 100, by seat index, for those who had a move to choose.
    pub accuracy: [Option<f32>; 4],
    /// The costliest first.
    #[serde(default)]
    pub mistakes: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TurningPoint {
    /// Where the move is among the history's actions, from 0.
    pub action_index: usize,
    #[serde(with = "stored::seat")]
    pub seat: Seat,
    pub mistake: Mistake,
    #[serde(with = "stored::played")]
    pub better: Move,
    /// Good play after the mistake.
    #[serde(with = "stored::line")]
    pub following: Vec<Move>,
}

/// What is known of one position.
struct Evaluation {
    chances: Chances,
    /// None once the game is over.
    line: Option<Line>,
    /// It has had the search that gives hints.
    is_full: bool,
}

/// A move that had alternatives.
#[derive(Clone, Copy)]
struct Decision {
    action_index: usize,
    seat: Seat,
    mistake: Mistake,
    chance_before: f32,
    /// None for the best move, whatever the next search says.
    fall: f32,
}

impl Decision {
    fn cost(&self) -> f32 {
        cost(self.chance_before, self.chance_before - self.fall)
    }
}

/// A fall in winning chance, as a share of what the player still had. A lead counts as no more than
/// an even game, and a lost one is given a little, so that its last crumbs count for less.
pub(super) fn cost(before: f32, after: f32) -> f32 {
    (before - after).max(0.0) / before.clamp(0.15, 0.5)
}

impl TurningPoint {
    pub fn reason(&self) -> Option<Reason> {
        let Mistake { position, played } = self.mistake;
        Reason::of(&position, played, self.better, &self.following)
    }
}

impl Review {
    /// The mover's chance before and after it.
    pub fn fall_at(&self, point: &TurningPoint) -> [f32; 2] {
        [0, 1].map(|later| self.chances[point.action_index + later][point.seat.index()])
    }

    /// Each player's worst mistake, and then the reader's own or else the worst others. The reader's
    /// come first, and otherwise they are in the order of play.
    pub fn turning_points(&self, reader: Option<Seat>) -> Vec<&TurningPoint> {
        let worst = self.mistakes.iter().unique_by(|point| point.seat);
        let own = self
            .mistakes
            .iter()
            .filter(|point| Some(point.seat) == reader);
        let chosen = worst.chain(own).chain(&self.mistakes);
        let chosen = chosen
            .unique_by(|point| point.action_index)
            .take(MAX_TURNING_POINTS);
        chosen
            .sorted_by_key(|point| (Some(point.seat) != reader, point.action_index))
            .collect()
    }

    /// Two games that share it get the same review, and the same advice.
    pub fn digest(history: &History) -> u64 {
        let actions = history.actions().map(|(_, action)| action.to_string());
        let actions: Vec<_> = actions.collect();
        BuildHasherDefault::<DefaultHasher>::new().hash_one((
            EDITION,
            ADVICE_NODES,
            history.start(),
            actions,
        ))
    }
}

impl Computer {
    /// The same game always gets the same review. `progress` is told how many searches are done,
    /// of at most how many.
    pub fn review(&mut self, history: &History, progress: &mut dyn FnMut(usize, usize)) -> Review {
        let positions = history.actions().len() + 1;
        let nodes = ADVICE_NODES.min(ALL_NODES / positions as u64);
        let further = if nodes < ADVICE_NODES {
            MAX_FURTHER_SEARCHES
        } else {
            0
        };
        let mut evaluations = Vec::new();
        for index in 0..positions {
            evaluations.push(self.evaluate(history, index, nodes));
            progress(index + 1, positions + further);
        }
        for done in 1..=further {
            let suspects = mistakes(decisions(history, &evaluations), &evaluations);
            // Each player's worst comes first, so that everyone has one to learn from.
            let worst = suspects.iter().unique_by(|decision| decision.seat);
            let mut around = worst
                .chain(&suspects)
                .flat_map(|decision| [decision.action_index, decision.action_index + 1]);
            let Some(index) = around.find(|&index| !evaluations[index].is_full) else {
                break;
            };
            evaluations[index] = self.evaluate(history, index, ADVICE_NODES);
            progress(positions + done, positions + further);
        }

        let mut decisions = decisions(history, &evaluations);
        let accuracy = Seat::ALL.map(|seat| accuracy(&decisions, seat));
        let around = |decision: &Decision| &evaluations[decision.action_index..][..2];
        decisions.retain(|decision| around(decision).iter().all(|evaluation| evaluation.is_full));
        let turning_point = |decision: Decision| {
            let answer = around(&decision)[1].line.as_ref()?;
            let following = [answer.best]
                .into_iter()
                .chain(answer.continuation.iter().copied());
            Some(TurningPoint {
                action_index: decision.action_index,
                seat: decision.seat,
                mistake: decision.mistake,
                better: around(&decision)[0].line.as_ref()?.best,
                following: following.take(PLIES_FOLLOWED).collect(),
            })
        };
        let mistakes = mistakes(decisions, &evaluations).into_iter();
        Review {
            chances: evaluations
                .iter()
                .map(|evaluation| evaluation.chances)
                .collect(),
            accuracy,
            mistakes: mistakes.filter_map(turning_point).collect(),
        }
    }

    /// The position after `actions` actions.
    fn evaluate(&mut self, history: &History, actions: usize, nodes: u64) -> Evaluation {
        let mut at = history.clone();
        at.truncate(actions);
        let is_drawn_here = actions == history.actions().len()
            && at.ending().is_some()
            && !at.has_played_past_a_draw();
        let line = (!is_drawn_here)
            .then(|| self.settled_line(&at, &[], nodes))
            .flatten();
        Evaluation {
            chances: (line.as_ref())
                .map_or_else(|| chances::at_end(at.position()), |line| line.chances),
            line,
            is_full: nodes == ADVICE_NODES,
        }
    }
}

fn decisions(history: &History, evaluations: &[Evaluation]) -> Vec<Decision> {
    let steps = history.actions().zip(evaluations.windows(2)).enumerate();
    let decisions = steps.filter_map(|(action_index, ((&position, action), around))| {
        let (Action::Move(played), [before, after]) = (action, around) else {
            return None;
        };
        let seat = position.turn();
        let chance_before = before.chances[seat.index()];
        let fall = (chance_before - after.chances[seat.index()]).max(0.0);
        let is_best = before.line.as_ref().is_some_and(|line| line.best == played);
        (position.legal_moves().len() > 1).then_some(Decision {
            action_index,
            seat,
            mistake: Mistake { position, played },
            chance_before,
            fall: if is_best { 0.0 } else { fall },
        })
    });
    decisions.collect()
}

/// It halves each time that a seat's moves, on average, divide its odds of winning by e. Those made
/// with the game still open count most, or a long walk home would hide the blunder before it.
fn accuracy(decisions: &[Decision], seat: Seat) -> Option<f32> {
    let log_odds = |chance: f32| {
        let chance = chance.clamp(0.01, 0.99);
        (chance / (1.0 - chance)).ln()
    };
    let mut lost = 0.0;
    let mut moves = 0.0;
    for decision in decisions.iter().filter(|decision| decision.seat == seat) {
        let before = decision.chance_before;
        lost += log_odds(before) - log_odds(before - decision.fall);
        moves += 0.25 + 4.0 * before * (1.0 - before);
    }
    (moves > 0.0).then(|| 100.0 * 0.5f32.powf(lost / moves))
}

/// The costliest first.
fn mistakes(mut decisions: Vec<Decision>, evaluations: &[Evaluation]) -> Vec<Decision> {
    let has_lost = |seat: Seat| {
        evaluations
            .last()
            .is_some_and(|end| end.chances[seat.index()] < 0.1)
    };
    decisions.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    let mut counts = [0; 4];
    decisions.retain(|decision| {
        let count = &mut counts[decision.seat.index()];
        let is_shown = decision.cost() >= MISTAKE && *count < MAX_MISTAKES_EACH
            || decision.fall >= LEAST_FALL && has_lost(decision.seat) && *count < LOSERS_MOVES;
        *count += usize::from(is_shown);
        is_shown
    });
    decisions
}
