//! From scores to winning chances.

use super::Network;
use super::network::POINTS_PER_LOG_ODDS;
use super::score::{Chances, Score, Scores, normalised};
use crate::engine::{Position, Variant};

/// A player's lead in points over an even share, divided by `scale` and raised to `exponent`, is
/// their lead in log-odds. An exponent above 1 says that a small lead means little.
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
            Variant::Four => (280.0, 2.5),
            Variant::PinkoPallino => (140.0, 0.9),
            Variant::Small => (70.0, 1.0),
            Variant::Mini => (60.0, 2.5),
        };
        Self { scale, exponent }
    }

    pub fn chances(self, position: &Position, scores: Scores) -> Chances {
        // Only between two pawns is a result ever proved, and only that is certain.
        const MAX_LOG_ODDS: f32 = 5.0;
        let rivals = position.pawns().count().saturating_sub(1).max(1);
        let even_log_odds = -(rivals as f32).ln();
        let mut weights = [0.0; 4];
        for (seat, _) in position.pawns() {
            let score = scores[seat.index()];
            let lead = score.points() as f32 - even_log_odds * POINTS_PER_LOG_ODDS as f32;
            let mut size = (lead.abs() / self.scale).powf(self.exponent);
            if !(rivals == 1 && score.is_decided()) {
                size = size.min(MAX_LOG_ODDS);
            }
            weights[seat.index()] = sigmoid(even_log_odds + size.copysign(lead));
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
