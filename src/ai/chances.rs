//! From scores to winning chances.

use super::score::Scores;
use crate::engine::{Position, Variant};

/// Each seat's chance of winning, by its index. They add up to 1; a draw is shared out.
pub(super) type Chances = [f32; 4];

/// The points that multiply a player's odds by e, as `workshop calibrate` fits them to self-play.
pub(super) fn scale(variant: Variant) -> f32 {
    match variant {
        Variant::Classic => 300.0,
        Variant::Four => 300.0,
        Variant::PinkoPallino => 300.0,
        Variant::Small => 300.0,
        Variant::Mini => 300.0,
    }
}

pub(super) fn from_scores(position: &Position, scores: Scores, scale: f32) -> Chances {
    // Only with two pawns is a result proved. With more, it counts as this large a lead.
    const FORESEEN: f32 = 700.0;
    let is_duel = position.pawns().count() == 2;
    let mut weights = [0.0; 4];
    for (seat, _) in position.pawns() {
        let mut points = scores[seat.index()].points() as f32;
        if !is_duel {
            points = points.clamp(-FORESEEN, FORESEEN);
        }
        weights[seat.index()] = 1.0 / (1.0 + (-points / scale).exp());
    }
    normalised(weights)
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

fn normalised(weights: [f32; 4]) -> Chances {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
