//! What a score is made of, for the network and its trainer alike.

use super::layout::{HIDDEN_UNITS, RowIndex};
use super::rival;
use crate::engine::{DistanceState, Position};

/// It keeps a winning player walking where every move looks as good as won.
const POINTS_PER_STEP: i32 = 30;

/// Whether a hidden unit counts for the mover or against.
#[derive(Clone, Copy)]
#[repr(i8)]
pub(in crate::ai) enum Sign {
    Plus = 1,
    Minus = -1,
}

/// Play changes once a player has no wall left, so each case has its own bucket of units.
#[inline(always)]
pub(in crate::ai) fn hidden_units(
    position: &Position,
) -> impl Iterator<Item = (RowIndex, Sign)> + use<> {
    let has_walls = |seat| u16::from(position.walls_left(seat) > 0);
    let bucket = 2 * has_walls(position.turn()) + has_walls(rival(position.turn()));
    (0..HIDDEN_UNITS).map(move |unit| {
        let sign = if unit < HIDDEN_UNITS / 2 {
            Sign::Plus
        } else {
            Sign::Minus
        };
        (RowIndex::hidden_unit(bucket, unit), sign)
    })
}

/// The part of the mover's score that is not learnt.
#[inline(always)]
pub(in crate::ai) fn points_for_lead(state: &DistanceState) -> i32 {
    let mover = state.position().turn();
    POINTS_PER_STEP * (i32::from(state.distance(rival(mover))) - i32::from(state.distance(mover)))
}
