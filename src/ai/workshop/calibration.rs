//! Fits the scale that turns scores into winning chances, and shows how true the shipped one is.

use super::{game_seeds, show_progress};
use crate::ai::chances::{self, Chances};
use crate::ai::score::Scores;
use crate::ai::self_play::SelfPlay;
use crate::ai::{Level, Thinker};
use crate::engine::{Position, Variant};

const BANDS: usize = 10;

/// What the search made of a position, and how its game ended.
struct Sample {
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
    let mut thinker = Thinker::new();
    let mut samples = Vec::new();
    for (done, seed) in (1..=games).zip(game_seeds(seed)) {
        let mut searches = Vec::new();
        let game = SelfPlay::mixed(variant, Level::MAX, nodes, seed);
        let history = game.play(&mut thinker, |&position, analysis| {
            searches.push((position, analysis.scores));
        })?;
        let result = chances::at_end(history.position());
        samples.extend(searches.into_iter().map(|(position, scores)| Sample {
            position,
            scores,
            result,
        }));
        show_progress(done, games);
    }

    let shipped = chances::scale(variant);
    let fits = (5..=200)
        .map(|tens| 10.0 * tens as f32)
        .map(|scale| (scale, brier_score(&samples, scale)));
    if let Some((scale, error)) = fits.min_by(|one, other| one.1.total_cmp(&other.1)) {
        println!("{variant}: {games} games, {} positions", samples.len());
        println!("best scale {scale}, Brier score {error:.4}");
        println!(
            "shipped scale {shipped}, Brier score {:.4}",
            brier_score(&samples, shipped)
        );
        print_reliability(&samples, shipped);
    }
    Ok(())
}

/// Each player's forecast chance in each sample, with what became of it.
fn forecasts(samples: &[Sample], scale: f32) -> impl Iterator<Item = (f64, f64)> {
    samples.iter().flat_map(move |sample| {
        let forecast = chances::from_scores(&sample.position, sample.scores, scale);
        let seats = sample.position.pawns().map(|(seat, _)| seat.index());
        seats.map(move |seat| (forecast[seat].into(), sample.result[seat].into()))
    })
}

/// The mean squared error of the forecasts.
fn brier_score(samples: &[Sample], scale: f32) -> f64 {
    let errors = forecasts(samples, scale).map(|(forecast, result)| (forecast - result).powi(2));
    let (sum, count) = errors.fold((0.0, 0.0), |(sum, count), error| (sum + error, count + 1.0));
    sum / count
}

fn print_reliability(samples: &[Sample], scale: f32) {
    let mut bands = [(0.0, 0.0, 0u32); BANDS];
    for (forecast, result) in forecasts(samples, scale) {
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
