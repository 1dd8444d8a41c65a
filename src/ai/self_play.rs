//! Games of the computer against itself, for tests and for the workshop.

use super::{Analysis, Computer, Limits};
use crate::engine::{Action, History, IllegalMove, Position, Variant};
use crate::model::Level;

/// A game to play. The same one always goes the same way.
pub(super) struct SelfPlay {
    pub variant: Variant,
    /// By seat index.
    pub levels: [Level; 4],
    /// The most that any level may search for one move.
    pub nodes: u64,
    /// The first plies are played by level 1 and not reported, so that games differ.
    pub opening_plies: usize,
    pub seed: u64,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SelfPlayError {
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
            opening_plies: 0,
            seed,
        }
    }

    /// Plays to the end, every move checked as a person's is, and gives `on_search` each search.
    pub fn play(
        &self,
        computer: &mut Computer,
        on_search: impl FnMut(&Position, &Analysis),
    ) -> Result<History, SelfPlayError> {
        self.play_from(Position::new(self.variant), computer, on_search)
    }

    pub fn play_from(
        &self,
        start: Position,
        computer: &mut Computer,
        mut on_search: impl FnMut(&Position, &Analysis),
    ) -> Result<History, SelfPlayError> {
        let limits = Limits::nodes(self.nodes);
        let mut history = History::starting_at(start);
        while history.ending().is_none() {
            let position = *history.position();
            let is_opening = history.actions().len() < self.opening_plies;
            let level = if is_opening {
                Level::MIN
            } else {
                self.levels[position.turn().index()]
            };
            let analysis = computer
                .think(&history, level, &limits, self.seed, &mut |_| {})
                .ok_or(SelfPlayError::NoMove(position))?;
            if !is_opening {
                on_search(&position, &analysis);
            }
            let action = Action::Move(analysis.best);
            history
                .play(action)
                .map_err(|why| SelfPlayError::Illegal(position, action, why))?;
        }
        Ok(history)
    }
}
