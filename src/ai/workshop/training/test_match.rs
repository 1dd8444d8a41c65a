//! A match between two networks.

use anyhow::Context;
use indicatif::ProgressBar;

use super::data::random_move;
use super::{Parent, TrainingOptions, parallel};
use crate::ai::{Computer, Limits, chances};
use crate::engine::{Action, History, Seat};

const OPENING_PLIES: usize = 6;

/// The first rival's share of the points. Each random opening is played from two seats, against
/// the other rival in all the rest.
pub(super) fn score(
    rivals: &[Parent; 2],
    options: TrainingOptions,
    pairs: u32,
    seed: u64,
    bar: &ProgressBar,
) -> anyhow::Result<f32> {
    let new_thinkers = || rivals.clone().map(Computer::with_network);
    let points = parallel::map(pairs, bar, new_thinkers, |computers, pair| {
        let seed = seed.wrapping_add(pair.into());
        let seats = options.variant.seats();
        let seat = |game: usize| seats[(2 * pair as usize + game) % seats.len()];
        Ok(play(computers, seat(0), options, seed)? + play(computers, seat(1), options, seed)?)
    })?;
    Ok(points.iter().sum::<f32>() / (2 * pairs) as f32)
}

/// The points of the first computer, who has `seat`.
fn play(
    computers: &mut [Computer; 2],
    seat: Seat,
    options: TrainingOptions,
    seed: u64,
) -> anyhow::Result<f32> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let limits = Limits::nodes(options.nodes);
    let mut history = History::new(options.variant);
    while history.ending().is_none() {
        let position = *history.position();
        let played = if history.plies() < OPENING_PLIES {
            random_move(&position, &mut rng)
        } else {
            let computer = &mut computers[usize::from(position.turn() != seat)];
            computer
                .analyse(&history, &[], &limits)
                .map(|found| found.best)
        };
        let played = played.with_context(|| format!("no move was found in {position}"))?;
        history.push(Action::Move(played))?;
    }
    Ok(chances::at_end(history.position())[seat.index()])
}
