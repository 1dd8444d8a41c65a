//! The places where a player is likeliest to want a wall.
//!
//! It goes by geometry alone, so that it gives no advice in a rated game.

use crate::engine::{Orientation, Position, Wall};

/// As many as fit a message, with a row of buttons to spare.
pub(crate) const WALLS_PER_PAGE: usize = 20;

/// Every legal wall of the player to move that lies this way, the likeliest first.
pub(crate) fn likely_walls(position: &Position, orientation: Orientation) -> Vec<Wall> {
    let legal = position.legal_walls().iter();
    let mut walls = Vec::from_iter(legal.filter(|wall| wall.orientation == orientation));
    walls.sort_by_key(|wall| {
        position
            .pawns()
            .map(|(_, pawn)| pawn.distance(wall.square))
            .min()
    });
    walls
}
