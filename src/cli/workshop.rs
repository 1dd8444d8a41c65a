//! The tools of the `workshop` feature, which the computer player is made and checked with.

use std::num::{IntErrorKind, NonZeroU16, NonZeroU32, NonZeroU64, ParseIntError};
use std::path::PathBuf;
use std::str::FromStr;

use clap::Subcommand;

use super::maintenance::progress_bar;
use crate::ai::workshop;
use crate::engine::Variant;

#[derive(Subcommand)]
pub(super) enum Tool {
    /// Play fast games of every variant and level, and check every move
    Selfplay {
        #[arg(long, default_value_t = 10_000)]
        games: usize,
        /// The most nodes for one move
        #[arg(long, default_value_t = 1_000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Fit winning chances to the results of self-play
    Calibrate {
        variant: Variant,
        #[arg(long, default_value_t = 300)]
        games: usize,
        /// Nodes for one move
        #[arg(long, default_value_t = 10_000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Print new endgame puzzles, as assets/puzzles.txt holds them
    Puzzles {
        /// How many of each difficulty
        #[arg(long, default_value_t = 122)]
        each: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Print new middle-game puzzles, as assets/puzzles.txt holds them
    MiddleGames {
        #[arg(long, default_value_t = 600)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Judge every shipped puzzle again
    CheckPuzzles,
    /// Review games between unequal levels, and say how true the reviews are
    CheckReviews {
        #[arg(long, default_value_t = 200)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Play equal levels against each other, and say how often each seat wins
    CheckSeats {
        #[arg(long, default_value_t = 200)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Play series between levels two apart with the automatic handicap, and say how the weaker does
    CheckHandicap {
        #[arg(long, default_value_t = 100)]
        series: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Train a variant's network from self-play, or go on where the last run stopped
    Train {
        #[arg(long, default_value = "classic")]
        variant: Variant,
        /// Where the games and each generation's network are kept
        #[arg(long, default_value = "training")]
        folder: PathBuf,
        /// How many networks to make, each from the one before
        #[arg(long, default_value = "20", value_parser = above_zero::<NonZeroU16>)]
        generations: NonZeroU16,
        /// Games for each generation
        #[arg(long, default_value = "6000", value_parser = above_zero::<NonZeroU32>)]
        games: NonZeroU32,
        /// Nodes for one move
        #[arg(long, default_value = "1500", value_parser = above_zero::<NonZeroU64>)]
        nodes: NonZeroU64,
        /// Picks the openings and the first weights
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

impl Tool {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Selfplay { games, nodes, seed } => workshop::soak(games, nodes, seed),
            Self::Calibrate {
                variant,
                games,
                nodes,
                seed,
            } => workshop::calibrate(variant, games, nodes, seed),
            Self::Puzzles { each, seed } => workshop::make_puzzles(each, seed),
            Self::MiddleGames { count, seed } => workshop::make_middle_games(count, seed),
            Self::CheckPuzzles => workshop::check_puzzles(),
            Self::CheckReviews { games, seed } => workshop::check_reviews(games, seed),
            Self::CheckSeats { games, seed } => workshop::check_seats(games, seed),
            Self::CheckHandicap { series, seed } => workshop::check_handicap(series, seed),
            Self::Train {
                variant,
                folder,
                generations,
                games,
                nodes,
                seed,
            } => {
                let options = workshop::TrainingOptions {
                    variant,
                    seed,
                    games,
                    nodes: nodes.get(),
                };
                let network =
                    workshop::train(options, generations, &folder, &progress_bar("Training"))?;
                println!("The last generation's network is {}", network.display());
                Ok(())
            }
        }
    }
}

fn above_zero<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::Zero => "it must be at least 1".into(),
            _ => error.to_string(),
        })
}
