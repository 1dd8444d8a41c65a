//! Tools that make and check what the computer player ships with. Each is seeded, writes its
//! result to standard output and its progress to standard error.

mod calibration;
mod middle_games;
mod odds;
mod puzzles;
mod reviews;
mod soak;
mod training;

pub(crate) use calibration::calibrate;
pub(crate) use middle_games::make_middle_games;
pub(crate) use odds::{check_handicap, check_seats};
pub(crate) use puzzles::{check_puzzles, make_puzzles};
pub(crate) use reviews::check_reviews;
pub(crate) use soak::soak;
pub(crate) use training::{TrainingOptions, train};

/// The seed of each game of a run. Runs with different seeds share no game.
fn game_seeds(seed: u64) -> impl Iterator<Item = u64> {
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(move || rng.u64(..))
}

fn show_progress(done: usize, total: usize) {
    if done == total {
        eprintln!("\r{done}/{total}");
    } else if done.is_multiple_of(total.div_ceil(100)) {
        eprint!("\r{done}/{total}");
    }
}
