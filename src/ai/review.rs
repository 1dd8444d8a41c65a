//! Goes over a game: who stood better when, and which moves decided it.
//!
//! It works back from the end. What a played move was worth is then known from all that followed,
//! far past any search's horizon, and only the alternatives to it need searching.

use std::time::{Duration, Instant};

use super::Computer;
use super::chances::{self, Chances, Curve};
use super::search::{EndgameBias, Limits, RootMove};
use crate::engine::{Action, History, Move, Seat};

const MAX_TURNING_POINTS: usize = 3;
/// The least winning chance that a move must throw away to be a turning point.
const TURNING_POINT_LOSS: f32 = 0.1;
/// The loss of winning chance that halves a move's accuracy.
const HALVING_LOSS: f32 = 0.1;
/// More time than this adds little to one position, so short games are reviewed sooner.
const MAX_SEARCH_TIME: Duration = Duration::from_millis(150);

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

impl TurningPoint {
    /// The winning chance that the move threw away.
    fn loss(&self) -> f32 {
        self.chance_before - self.chance_after
    }
}

impl Computer {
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
        // Each position takes two searches.
        let share_of_time = |done: usize| {
            let left = total_time.saturating_sub(started.elapsed());
            Limits::time((left / (2 * (total - done)) as u32).min(MAX_SEARCH_TIME))
        };

        let mut replay = history.clone();
        let mut after = self.win_chances(&replay, &share_of_time(0));
        let mut chances = vec![after];
        let mut decisions = Vec::new();
        progress(1, total);
        for (action_index, (position, action)) in history.actions().enumerate().rev() {
            replay.truncate(action_index);
            let limits = share_of_time(chances.len());
            let (seat, mut before) = (position.turn(), after);
            match action {
                Action::Move(played) => {
                    if let Some((other, attainable)) =
                        self.best_alternative(&mut replay, played, &limits)
                    {
                        if attainable[seat.index()] > after[seat.index()] {
                            before = attainable;
                        }
                        decisions.push(TurningPoint {
                            action_index,
                            seat,
                            played,
                            better: other,
                            chance_before: before[seat.index()],
                            chance_after: after[seat.index()],
                        });
                    }
                }
                Action::Withdrawal(_) => before = self.win_chances(&replay, &limits),
            }
            chances.push(before);
            after = before;
            progress(chances.len(), total);
        }
        chances.reverse();
        Review {
            chances,
            accuracy: Seat::ALL.map(|seat| accuracy(&decisions, seat)),
            turning_points: turning_points(decisions),
        }
    }

    /// Finds the best move other than `played`, plays it, and takes a closer look at what follows.
    fn best_alternative(
        &mut self,
        replay: &mut History,
        played: Move,
        limits: &Limits,
    ) -> Option<(Move, Chances)> {
        let mut others = RootMove::all(replay.position());
        others.retain(|root_move| root_move.played != played);
        let best = self
            .analyse_moves(replay, others, EndgameBias::Off, limits)?
            .best;
        replay.push(Action::Move(best)).ok()?;
        Some((best, self.win_chances(replay, limits)))
    }

    fn win_chances(&mut self, history: &History, limits: &Limits) -> Chances {
        let position = history.position();
        let analysis = history
            .ending()
            .is_none()
            .then(|| self.analyse(history, limits));
        analysis.flatten().map_or_else(
            || chances::at_end(position),
            |analysis| Curve::of(position.variant()).chances(position, analysis.scores),
        )
    }
}

/// The mean accuracy of a seat's moves. Those made with the game still open weigh most, or a long
/// walk home would hide the blunder before it.
fn accuracy(decisions: &[TurningPoint], seat: Seat) -> Option<f32> {
    let (mut sum, mut weights) = (0.0, 0.0);
    for decision in decisions.iter().filter(|decision| decision.seat == seat) {
        let openness = 4.0 * decision.chance_before * (1.0 - decision.chance_before);
        let weight = 0.1 + openness + 4.0 * decision.loss();
        sum += weight * 0.5f32.powf(decision.loss() / HALVING_LOSS);
        weights += weight;
    }
    (weights > 0.0).then(|| 100.0 * (sum / weights))
}

fn turning_points(mut decisions: Vec<TurningPoint>) -> Vec<TurningPoint> {
    decisions.retain(|decision| decision.loss() >= TURNING_POINT_LOSS);
    decisions.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
    decisions.truncate(MAX_TURNING_POINTS);
    decisions.sort_by_key(|decision| decision.action_index);
    decisions
}
