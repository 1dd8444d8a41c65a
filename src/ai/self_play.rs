//! Games of the computer against itself, for tests and for the workshop.

use super::{Analysis, Level, Limits, Thinker};
use crate::engine::{Action, History, IllegalMove, Position, Variant};

/// A game to play. The same one always goes the same way.
pub(super) struct SelfPlay {
    pub variant: Variant,
    /// By seat index.
    pub levels: [Level; 4],
    /// The most that any level may search for one move.
    pub nodes: u64,
    /// So many plies are left to a beginner, unwatched, so that games differ as people's do.
    pub casual_plies: usize,
    pub seed: u64,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("no move was found in {0}")]
    NoMove(Position),
    #[error("{1} was chosen in {0}, but {2}")]
    Illegal(Position, Action, IllegalMove),
}

impl SelfPlay {
    /// A game between levels drawn from `weakest` to the top.
    pub fn mixed(variant: Variant, weakest: Level, nodes: u64, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let draw = |_| Level::new(rng.u8(weakest.get()..=Level::MAX.get())).unwrap_or(weakest);
        Self {
            variant,
            levels: std::array::from_fn(draw),
            nodes,
            casual_plies: 0,
            seed,
        }
    }

    /// Plays to the end, every move checked as a person's is, and shows `watch` each search.
    pub fn play(
        &self,
        thinker: &mut Thinker,
        mut watch: impl FnMut(&Position, &Analysis),
    ) -> Result<History, Fault> {
        let limits = Limits::nodes(self.nodes);
        let mut history = History::new(self.variant);
        while history.ending().is_none() {
            let position = *history.position();
            let is_casual = history.actions().len() < self.casual_plies;
            let level = if is_casual {
                Level::MIN
            } else {
                self.levels[position.turn().index()]
            };
            let analysis = thinker
                .think(&history, level, &limits, self.seed, &mut |_| {})
                .ok_or(Fault::NoMove(position))?;
            if !is_casual {
                watch(&position, &analysis);
            }
            let action = Action::Move(analysis.best);
            history
                .play(action)
                .map_err(|why| Fault::Illegal(position, action, why))?;
        }
        Ok(history)
    }
}
