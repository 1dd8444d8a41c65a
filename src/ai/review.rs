//! Goes over a game: who stood better when, and which moves decided it.

use std::time::{Duration, Instant};

use super::Thinker;
use super::chances::{self, Chances, Curve};
use super::search::Limits;
use crate::engine::{Action, History, Move, Seat};

const MOST_TURNING_POINTS: usize = 3;
/// The least winning chance that a move must throw away to be a turning point.
const TURNING_POINT_LOSS: f32 = 0.1;
/// The loss of winning chance that halves a move's accuracy.
const HALVING_LOSS: f32 = 0.1;
/// More time than this adds little to one position, so short games are reviewed sooner.
const LONGEST_LOOK: Duration = Duration::from_millis(150);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// Each seat's winning chance, by its index: at the start, and after each action.
    pub chances: Vec<[f32; 4]>,
    /// From 0 to 100, by seat index, for those who had a move to choose.
    pub accuracy: [Option<f32>; 4],
    /// The costliest mistakes, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    /// Where the move is among the history's actions, from 0.
    pub action_index: usize,
    pub seat: Seat,
    pub played: Move,
    pub better: Move,
    /// The mover's winning chance before the move, as [`Review::chances`] has it.
    pub chance_before: f32,
    pub chance_after: f32,
}

/// A move that was chosen among others, and the winning chance that it threw away.
struct Decision {
    point: TurningPoint,
    loss: f32,
}

impl Thinker {
    /// Reviews a game in about `total_time` or less, and tells `progress` how many of its
    /// positions are done.
    pub fn review(
        &mut self,
        history: &History,
        total_time: Duration,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Review {
        let started = Instant::now();
        let total = history.actions().len() + 1;
        // A position takes two searches if the move played was not the best.
        let share_of_time = |done: usize| {
            let left = total_time.saturating_sub(started.elapsed());
            Limits::time((left / (2 * (total - done)) as u32).min(LONGEST_LOOK))
        };

        let mut replay = history.clone();
        replay.truncate(0);
        let (mut before, mut best) = self.assess(&replay, &share_of_time(0));
        let mut chances = vec![before];
        let mut decisions = Vec::new();
        progress(1, total);
        for (action_index, (position, action)) in history.actions().enumerate() {
            let limits = share_of_time(action_index + 1);
            let seat = position.turn();
            let choice = match (action, best) {
                (Action::Move(played), Some(better)) if position.legal_moves().len() > 1 => {
                    Some((played, better))
                }
                _ => None,
            };
            // The better move must stand up to the same scrutiny as the one played.
            let mut attainable = None;
            if let Some((played, better)) = choice
                && played != better
                && replay.push(Action::Move(better)).is_ok()
            {
                attainable = Some(self.assess(&replay, &limits).0[seat.index()]);
                replay.truncate(action_index);
            }
            if replay.push(action).is_err() {
                break;
            }
            let (after, next_best) = self.assess(&replay, &limits);
            if let Some((played, better)) = choice {
                let point = TurningPoint {
                    action_index,
                    seat,
                    played,
                    better,
                    chance_before: before[seat.index()],
                    chance_after: after[seat.index()],
                };
                let loss = attainable.map_or(0.0, |chance| {
                    chance.min(point.chance_before) - point.chance_after
                });
                decisions.push(Decision {
                    point,
                    loss: loss.max(0.0),
                });
            }
            chances.push(after);
            (before, best) = (after, next_best);
            progress(chances.len(), total);
        }
        if history.ending().is_some()
            && let Some(last) = chances.last_mut()
        {
            *last = chances::at_end(history.position());
        }
        Review {
            chances,
            accuracy: Seat::ALL.map(|seat| accuracy(&decisions, seat)),
            turning_points: turning_points(decisions),
        }
    }

    fn assess(&mut self, history: &History, limits: &Limits) -> (Chances, Option<Move>) {
        let position = history.position();
        match self.analyse(history, limits) {
            Some(analysis) => {
                let curve = Curve::of(position.variant());
                (
                    curve.chances(position, analysis.scores),
                    Some(analysis.best),
                )
            }
            None => (chances::at_end(position), None),
        }
    }
}

/// The mean accuracy of a seat's moves. Those made with the game still open weigh most, or a long
/// walk home would hide the blunder before it.
fn accuracy(decisions: &[Decision], seat: Seat) -> Option<f32> {
    let (mut sum, mut weights) = (0.0, 0.0);
    for Decision { point, loss } in decisions
        .iter()
        .filter(|decision| decision.point.seat == seat)
    {
        let openness = 4.0 * point.chance_before * (1.0 - point.chance_before);
        let weight = 0.1 + openness + 4.0 * loss;
        sum += weight * 0.5f32.powf(loss / HALVING_LOSS);
        weights += weight;
    }
    (weights > 0.0).then(|| 100.0 * (sum / weights))
}

fn turning_points(mut decisions: Vec<Decision>) -> Vec<TurningPoint> {
    decisions.retain(|decision| decision.loss >= TURNING_POINT_LOSS);
    decisions.sort_by(|one, other| other.loss.total_cmp(&one.loss));
    decisions.truncate(MOST_TURNING_POINTS);
    decisions.sort_by_key(|decision| decision.point.action_index);
    decisions
        .into_iter()
        .map(|decision| decision.point)
        .collect()
}
