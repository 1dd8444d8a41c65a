//! The computer player and coach. It does no I/O, and asks `engine` what is legal.

mod advice;
mod chances;
mod exercise;
mod level;
mod likely_walls;
mod network;
mod puzzle;
mod review;
mod score;
mod search;
#[cfg(any(test, feature = "workshop"))]
mod self_play;
#[cfg(test)]
mod tests;
#[cfg(feature = "workshop")]
pub(crate) mod workshop;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use advice::{Hint, Line, MoveEffect};
pub(crate) use exercise::{Comparison, Verdict};
pub(crate) use likely_walls::{WALLS_PER_PAGE, likely_walls};
pub(crate) use puzzle::{Difficulty, Puzzle};
pub(crate) use review::{Review, TurningPoint};
pub(crate) use score::Chances;
pub(crate) use search::{Analysis, Limits, StopSignal};

use crate::engine::{History, Move, Position, Variant};
use crate::model::Strength;
use level::Handicap;
use network::{Network, Simd};
use search::{EndgameBias, RootMove, SearchParams, Searcher};

/// The longest that a move takes.
const THINKING_TIME: Duration = Duration::from_secs(1);

/// Thinks about one position at a time, of any game. It takes 6 MiB from its first search on.
pub(crate) struct Computer {
    searcher: Searcher,
    networks: Networks,
}

enum Networks {
    Shipped,
    /// This one for its own variant, and none for the others.
    Only(Option<Arc<Network>>),
}

impl Default for Computer {
    fn default() -> Self {
        Self {
            searcher: Searcher::default(),
            networks: Networks::Shipped,
        }
    }
}

impl Computer {
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`Self::new`] for `classic`, on a processor with no vector instructions that the network can use.
    pub fn portable() -> Self {
        let portable = |network: Arc<Network>| Arc::new(network.with_simd(Simd::PORTABLE));
        Self::with_network(Network::shipped(Variant::Classic).map(portable))
    }

    fn with_network(network: Option<Arc<Network>>) -> Self {
        Self {
            searcher: Searcher::default(),
            networks: Networks::Only(network),
        }
    }

    /// The network that judges a position, if any does.
    fn network(&self, position: &Position) -> Option<Arc<Network>> {
        let variant = position.variant();
        if !Network::supports(position) {
            return None;
        }
        let network = match &self.networks {
            Networks::Shipped => Network::shipped(variant),
            Networks::Only(network) => network
                .clone()
                .filter(|network| network.variant() == variant),
        };
        // Only two pawns have a handcrafted evaluation.
        network.or_else(|| (position.pawns().count() > 2).then(|| Network::blank(variant).into()))
    }

    /// The move that `strength` plays, within `max_time` and a second. A won position has none.
    pub fn choose(
        &mut self,
        history: &History,
        strength: impl Into<Strength>,
        max_time: Duration,
        seed: u64,
    ) -> Option<Move> {
        let limits = Limits::time(max_time.min(THINKING_TIME));
        let analysis = self.think(history, strength, &limits, seed, &mut |_| {})?;
        Some(analysis.best)
    }

    /// Searches as `strength` would, and calls `report` as it deepens. Unless a time limit or a stop
    /// cuts it short, the same arguments give the same result.
    pub fn think(
        &mut self,
        history: &History,
        strength: impl Into<Strength>,
        limits: &Limits,
        seed: u64,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let handicap = Handicap::new(history, strength.into(), seed);
        let uses_network = handicap.uses_network();
        let network = uses_network
            .then(|| self.network(history.position()))
            .flatten();
        let params = SearchParams {
            history,
            limits: &handicap.restrict(limits),
            root_moves: handicap.root_moves(),
            network: network.as_deref(),
            endgame_bias: EndgameBias::On,
        };
        self.searcher.run(params, report)
    }

    /// Searches every move but the `excluded`, with no handicap and no variety.
    #[cfg(any(test, feature = "workshop"))]
    fn analyse(
        &mut self,
        history: &History,
        excluded: &[Move],
        limits: &Limits,
    ) -> Option<Analysis> {
        let root_moves = RootMove::all_but(history.position(), excluded);
        self.analyse_moves(history, root_moves, EndgameBias::Off, limits, &mut |_| {})
    }

    fn analyse_moves(
        &mut self,
        history: &History,
        root_moves: Vec<RootMove>,
        endgame_bias: EndgameBias,
        limits: &Limits,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let network = self.network(history.position());
        let params = SearchParams {
            history,
            root_moves,
            limits,
            network: network.as_deref(),
            endgame_bias,
        };
        self.searcher.run(params, report)
    }
}
