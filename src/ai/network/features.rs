//! The network's input features.

use arrayvec::ArrayVec;

use super::SEATS;
use super::layout::RowIndex;
use crate::engine::{Bitboard, PathState, SearchState, Seat, WallSet};

const ONE_HOT: usize = 7;

/// The walls, the shortest paths, the pawns, their distances and the walls in hand.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Features {
    walls: WallSet,
    paths: [Bitboard; 2],
    /// The features of which exactly one of each kind is on.
    one_hot: [RowIndex; ONE_HOT],
}

/// How a feature changed.
#[derive(Clone, Copy)]
#[repr(i16)]
pub(super) enum Toggle {
    On = 1,
    Off = -1,
}

/// A one-hot feature may go both on and off.
pub(super) type FeatureChanges = ArrayVec<(RowIndex, Toggle), { Features::MAX_ACTIVE + ONE_HOT }>;

impl Toggle {
    fn to(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

impl Features {
    /// Every wall, both paths over every square, and the one-hot features.
    pub const MAX_ACTIVE: usize = 128 + 2 * 81 + ONE_HOT;

    #[inline(always)]
    pub fn of(state: &PathState) -> Self {
        let (base, position) = (state.base(), state.base().position());
        let pawn = |seat| {
            position
                .pawn(seat)
                .map_or_else(RowIndex::default, |at| RowIndex::pawn(seat, at))
        };
        let distance = |seat| RowIndex::distance(seat, base.distance(seat));
        let walls_left = |seat| RowIndex::walls_left(seat, position.walls_left(seat));
        let steps = |seat| i16::from(base.distance(seat));
        let [first, second] = SEATS;
        Self {
            walls: position.wall_set(),
            paths: [state.path_squares(first), state.path_squares(second)],
            one_hot: [
                pawn(first),
                pawn(second),
                distance(first),
                distance(second),
                walls_left(first),
                walls_left(second),
                RowIndex::lead(steps(second) - steps(first)),
            ],
        }
    }

    /// The rows of the features that are on.
    pub fn rows(self) -> impl Iterator<Item = RowIndex> {
        let path = move |seat: Seat| {
            let squares = self.paths[seat.index()].into_iter();
            squares.map(move |square| RowIndex::path(seat, square))
        };
        let walls = self.walls.iter().map(RowIndex::wall);
        walls
            .chain(SEATS.into_iter().flat_map(path))
            .chain(self.one_hot)
    }

    /// Adds to `changes` each feature that differs from `before`.
    #[inline(always)]
    pub(super) fn changes_since(&self, before: &Self, changes: &mut FeatureChanges) {
        let differing = self.walls.union(before.walls);
        for wall in differing
            .without(self.walls.intersection(before.walls))
            .iter()
        {
            changes.push((RowIndex::wall(wall), Toggle::to(self.walls.contains(wall))));
        }
        for seat in SEATS {
            let (now, then) = (self.paths[seat.index()], before.paths[seat.index()]);
            for square in (now | then).without(now & then) {
                changes.push((
                    RowIndex::path(seat, square),
                    Toggle::to(now.contains(square)),
                ));
            }
        }
        for (now, then) in self.one_hot.into_iter().zip(before.one_hot) {
            if now != then {
                changes.push((now, Toggle::On));
                changes.push((then, Toggle::Off));
            }
        }
    }
}
