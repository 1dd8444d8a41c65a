//! Goes over a game: who stood better when, and which moves decided it.
//!
//! Every position gets a quick search. A move is blamed only after the search that gives hints has
//! looked at the positions before and after it, so a review never blames what a hint would advise.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};

use super::advice::ADVICE_NODES;
use super::{Chances, Computer, Line, chances};
use crate::engine::{Action, History, Move, Seat};
use crate::model::stored;

/// Raise it with any change to what a review says, so that none that was kept is served.
const EDITION: u32 = 3;
const QUICK_NODES: u64 = 16_000;
/// A long game's positions share these.
const ALL_QUICK_NODES: u64 = 1_000_000;
const MAX_DEEP_SEARCHES: usize = 9;
const MAX_TURNING_POINTS: usize = 4;
/// The least winning chance that a move must throw away to be a mistake.
pub(crate) const MISTAKE: f32 = 0.1;
/// The loss of winning chance that halves a move's accuracy.
const HALVING_LOSS: f32 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// Each seat's winning chance, by its index: at the start, and after each action.
    pub chances: Vec<Chances>,
    /// From 0 to 100, by seat index, for those who had a move to choose.
    pub accuracy: [Option<f32>; 4],
    /// Each player's costliest mistake and then the next costliest, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TurningPoint {
    /// Where the move is among the history's actions, from 0.
    pub action_index: usize,
    #[serde(with = "stored::seat")]
    pub seat: Seat,
    #[serde(with = "stored::played")]
    pub played: Move,
    /// The best answer to it.
    #[serde(with = "stored::played")]
    pub reply: Move,
}

/// What is known of one position.
struct Evaluation {
    chances: Chances,
    /// None once the game is over.
    best: Option<Move>,
    is_deep: bool,
}

/// A move that had alternatives.
#[derive(Clone, Copy)]
struct Decision {
    action_index: usize,
    seat: Seat,
    played: Move,
    chance_before: f32,
    loss: f32,
}

impl Review {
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
        let nodes = QUICK_NODES.min(ALL_QUICK_NODES / positions as u64);
        let total = positions + MAX_DEEP_SEARCHES;
        let mut evaluations = Vec::new();
        for index in 0..positions {
            evaluations.push(evaluate(history, index, false, |at| self.line(at, nodes)));
            progress(index + 1, total);
        }
        for done in 1..=MAX_DEEP_SEARCHES {
            let suspects = costliest(decisions(history, &evaluations));
            let mut around = suspects
                .iter()
                .flat_map(|decision| [decision.action_index, decision.action_index + 1]);
            let Some(index) = around.find(|&index| !evaluations[index].is_deep) else {
                break;
            };
            evaluations[index] = evaluate(history, index, true, |at| self.best_line(at));
            progress(positions + done, total);
        }

        let mut decisions = decisions(history, &evaluations);
        let accuracy = Seat::ALL.map(|seat| accuracy(&decisions, seat));
        decisions.retain(|decision| {
            evaluations[decision.action_index..][..2]
                .iter()
                .all(|evaluation| evaluation.is_deep)
        });
        let mut turning_points: Vec<_> = costliest(decisions)
            .into_iter()
            .filter_map(|decision| {
                Some(TurningPoint {
                    action_index: decision.action_index,
                    seat: decision.seat,
                    played: decision.played,
                    reply: evaluations[decision.action_index + 1].best?,
                })
            })
            .collect();
        turning_points.sort_by_key(|point| point.action_index);
        let chances = evaluations.iter().map(|evaluation| evaluation.chances);
        Review {
            chances: chances.collect(),
            accuracy,
            turning_points,
        }
    }
}

/// The position after `actions` actions.
fn evaluate(
    history: &History,
    actions: usize,
    is_deep: bool,
    search: impl FnOnce(&History) -> Option<Line>,
) -> Evaluation {
    let mut at = history.clone();
    at.truncate(actions);
    let is_drawn_here =
        actions == history.actions().len() && at.ending().is_some() && !at.has_played_past_a_draw();
    let line = (!is_drawn_here).then(|| search(&at)).flatten();
    Evaluation {
        chances: (line.as_ref())
            .map_or_else(|| chances::at_end(at.position()), |line| line.chances),
        best: line.map(|line| line.best),
        is_deep,
    }
}

fn decisions(history: &History, evaluations: &[Evaluation]) -> Vec<Decision> {
    let steps = history.actions().zip(evaluations.windows(2)).enumerate();
    let decisions = steps.filter_map(|(action_index, ((position, action), around))| {
        let (Action::Move(played), [before, after]) = (action, around) else {
            return None;
        };
        let seat = position.turn();
        let chance_before = before.chances[seat.index()];
        let drop = chance_before - after.chances[seat.index()];
        (position.legal_moves().len() > 1).then_some(Decision {
            action_index,
            seat,
            played,
            chance_before,
            loss: if before.best == Some(played) {
                0.0
            } else {
                drop.max(0.0)
            },
        })
    });
    decisions.collect()
}

/// The mean accuracy of a seat's moves. Those made with the game still open weigh most, or a long
/// walk home would hide the blunder before it.
fn accuracy(decisions: &[Decision], seat: Seat) -> Option<f32> {
    let mut sum = 0.0;
    let mut weights = 0.0;
    for decision in decisions.iter().filter(|decision| decision.seat == seat) {
        let openness = 4.0 * decision.chance_before * (1.0 - decision.chance_before);
        let weight = 0.1 + openness + 4.0 * decision.loss;
        sum += weight * 0.5f32.powf(decision.loss / HALVING_LOSS);
        weights += weight;
    }
    (weights > 0.0).then(|| 100.0 * (sum / weights))
}

/// Each player's worst mistake, so that everyone has one to learn from, and then the worst others.
fn costliest(mut decisions: Vec<Decision>) -> Vec<Decision> {
    decisions.retain(|decision| decision.loss >= MISTAKE);
    decisions.sort_by(|one, other| other.loss.total_cmp(&one.loss));
    let mut has_one = [false; 4];
    let (mut chosen, others): (Vec<_>, Vec<_>) = (decisions.into_iter())
        .partition(|decision| !std::mem::replace(&mut has_one[decision.seat.index()], true));
    chosen.extend(others);
    chosen.truncate(MAX_TURNING_POINTS);
    chosen
}
