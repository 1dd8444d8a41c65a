//! From scores to winning chances.

use super::network::{Network, POINTS_PER_LOG_ODDS};
use super::score::{Score, Scores};
use crate::engine::{Position, Variant};

/// Each seat's chance of winning, by its index. They add up to 1; a draw is shared out.
pub(crate) type Chances = [f32; 4];

/// A player's log-odds are their points over `scale`, raised to `exponent`. One above 1 says that
/// a small lead means little and a large one much, and one below 1 the reverse.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    pub scale: f32,
    pub exponent: f32,
}

impl Curve {
    /// As `workshop calibrate` fits it to self-play.
    pub fn of(position: &Position) -> Self {
        let (scale, exponent) = match position.variant() {
            // The handcrafted evaluation's, on the classic board.
            _ if !Network::supports(position) => (280.0, 2.5),
            Variant::Classic => (100.0, 0.6),
            Variant::Four => (300.0, 1.25),
            Variant::PinkoPallino => (140.0, 0.9),
            Variant::Small => (140.0, 2.5),
            Variant::Mini => (60.0, 2.5),
        };
        Self { scale, exponent }
    }

    pub fn chances(self, position: &Position, scores: Scores) -> Chances {
        // Only between two pawns is a result ever proved, and only that is certain.
        const MAX_LOG_ODDS: f32 = 5.0;
        let is_two_player = position.pawns().count() == 2;
        let mut weights = [0.0; 4];
        for (seat, _) in position.pawns() {
            let score = scores[seat.index()];
            let points = score.points() as f32;
            let mut size = (points.abs() / self.scale).powf(self.exponent);
            if !(is_two_player && score.is_decided()) {
                size = size.min(MAX_LOG_ODDS);
            }
            weights[seat.index()] = sigmoid(size.copysign(points));
        }
        normalised(weights)
    }
}

pub(super) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// A chance in points, on the network's scale.
pub(super) fn to_score(chance: f32) -> Score {
    Score::estimate(((chance / (1.0 - chance)).ln() * POINTS_PER_LOG_ODDS as f32) as i32)
}

/// The chances in a game that is over: won, or else drawn.
pub(super) fn at_end(position: &Position) -> Chances {
    let winner = position.winner();
    let mut weights = [0.0; 4];
    for (seat, _) in position.pawns() {
        weights[seat.index()] = f32::from(winner.is_none_or(|winner| winner == seat));
    }
    normalised(weights)
}

pub(super) fn normalised(weights: [f32; 4]) -> Chances {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
