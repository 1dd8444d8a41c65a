//! Fits the curve that turns scores into winning chances, and shows how true the shipped one is.

use super::{game_seeds, show_progress};
use crate::ai::chances::{self, Curve};
use crate::ai::score::Scores;
use crate::ai::self_play::SelfPlay;
use crate::ai::{Chances, Computer};
use crate::engine::{Position, Variant};
use crate::model::Level;

const EXPONENTS: [f32; 10] = [0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.25, 1.5, 2.0, 2.5];
const BANDS: usize = 10;

/// What the search made of a position, and how its game ended.
struct Observation {
    position: Position,
    scores: Scores,
    result: Chances,
}

pub(crate) fn calibrate(
    variant: Variant,
    games: usize,
    nodes: u64,
    seed: u64,
) -> anyhow::Result<()> {
    let mut computer = Computer::new();
    let mut observations = Vec::new();
    for (done, seed) in (1..=games).zip(game_seeds(seed)) {
        let mut searches = Vec::new();
        let game = SelfPlay {
            opening_plies: done % usize::from(variant.size() + 3),
            ..SelfPlay::mixed(variant, Level::MAX, nodes, seed)
        };
        let history = game.play(&mut computer, |&position, analysis| {
            searches.push((position, analysis.scores));
        })?;
        let result = chances::at_end(history.position());
        observations.extend(searches.into_iter().map(|(position, scores)| Observation {
            position,
            scores,
            result,
        }));
        show_progress(done, games);
    }

    let scales = (4..=60).map(|tens| 10.0 * tens as f32);
    let curves = scales.flat_map(|scale| EXPONENTS.map(|exponent| Curve { scale, exponent }));
    let fits = curves.map(|curve| (curve, brier_score(&observations, curve)));
    if let Some((best, error)) = fits.min_by(|one, other| one.1.total_cmp(&other.1)) {
        let shipped = Curve::of(&Position::new(variant));
        println!("{variant}: {games} games, {} positions", observations.len());
        println!("best: {best:?}, Brier score {error:.4}");
        println!(
            "shipped: {shipped:?}, Brier score {:.4}",
            brier_score(&observations, shipped)
        );
        print_reliability(&observations, shipped);
    }
    Ok(())
}

/// Each player's forecast chance in each sample, with what became of it.
fn forecasts(observations: &[Observation], curve: Curve) -> impl Iterator<Item = (f64, f64)> {
    observations.iter().flat_map(move |observation| {
        let forecast = curve.chances(&observation.position, observation.scores);
        let seats = observation.position.pawns().map(|(seat, _)| seat.index());
        seats.map(move |seat| (forecast[seat].into(), observation.result[seat].into()))
    })
}

/// The mean squared error of the forecasts.
fn brier_score(observations: &[Observation], curve: Curve) -> f64 {
    let errors =
        forecasts(observations, curve).map(|(forecast, result)| (forecast - result).powi(2));
    let (sum, count) = errors.fold((0.0, 0.0), |(sum, count), error| (sum + error, count + 1.0));
    sum / count
}

fn print_reliability(observations: &[Observation], curve: Curve) {
    let mut bands = [(0.0, 0.0, 0u32); BANDS];
    for (forecast, result) in forecasts(observations, curve) {
        let band = &mut bands[((forecast * BANDS as f64) as usize).min(BANDS - 1)];
        *band = (band.0 + forecast, band.1 + result, band.2 + 1);
    }
    for (forecast, result, count) in bands.into_iter().filter(|band| band.2 > 0) {
        let percent = |sum: f64| 100.0 * sum / f64::from(count);
        println!(
            "forecast {:5.1}%, scored {:5.1}%, {count} cases",
            percent(forecast),
            percent(result)
        );
    }
}
