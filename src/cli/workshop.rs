//! The tools of the `workshop` feature, which the computer player is made and checked with.

use clap::Subcommand;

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
    /// Print new puzzles, as assets/puzzles.txt holds them
    Puzzles {
        /// How many of each difficulty
        #[arg(long, default_value_t = 122)]
        each: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Prove every shipped puzzle again
    CheckPuzzles,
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
            Self::CheckPuzzles => workshop::check_puzzles(),
        }
    }
}
