//! The network's input features.

use arrayvec::ArrayVec;

use super::move_class::lead;
use super::{RowIndex, seats};
use crate::engine::{Bitboard, PathState, SearchState, WallSet};

/// For each seat: its pawn's square, its distance, its walls in hand and its lead.
const ONE_HOT: usize = 4;
/// Enough for four seats on 9×9, and so for two on 11×11: every wall, each path over every square,
/// and the one-hot features, which may go both on and off.
const MAX_FEATURES: usize = 128 + 4 * (81 + 2 * ONE_HOT);

/// The walls, the shortest paths, the pawns, their distances and the walls in hand, of `N` seats.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Features<const N: usize> {
    walls: WallSet,
    paths: [Bitboard; N],
    /// The features of which exactly one of each kind is on.
    one_hot: [[RowIndex; ONE_HOT]; N],
}

/// How a feature changed.
#[derive(Clone, Copy)]
#[repr(i16)]
pub(super) enum Toggle {
    On = 1,
    Off = -1,
}

pub(super) type FeatureChanges = ArrayVec<(RowIndex, Toggle), MAX_FEATURES>;

impl Toggle {
    fn to(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

impl<const N: usize> Features<N> {
    #[inline(always)]
    pub fn of(state: &PathState) -> Self {
        let base = state.base();
        let position = state.base().position();
        let mut features = Self {
            walls: position.wall_set(),
            paths: [Bitboard::EMPTY; N],
            one_hot: [[RowIndex::NONE; ONE_HOT]; N],
        };
        for seat in seats::<N>() {
            let Some(pawn) = position.pawn(seat) else {
                continue;
            };
            let walls = position
                .walls_left(seat)
                .min(position.variant().walls_each());
            features.paths[seat.index()] = state.path_squares(seat);
            features.one_hot[seat.index()] = [
                RowIndex::pawn(seat, pawn),
                RowIndex::distance(seat, base.distance(seat)),
                RowIndex::walls_left(seat, walls),
                if RowIndex::has_lead(seat, N) {
                    RowIndex::lead(seat, lead::<N>(base, seat))
                } else {
                    RowIndex::NONE
                },
            ];
        }
        features
    }

    /// The rows of the features that are on.
    pub fn rows(self) -> ArrayVec<RowIndex, MAX_FEATURES> {
        let mut rows: ArrayVec<_, MAX_FEATURES> = self.walls.iter().map(RowIndex::wall).collect();
        for seat in seats::<N>() {
            let squares = self.paths[seat.index()].into_iter();
            rows.extend(squares.map(|square| RowIndex::path(seat, square)));
        }
        let one_hot = self.one_hot.into_iter().flatten();
        rows.extend(one_hot.filter(|&row| row != RowIndex::NONE));
        rows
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
        for seat in seats::<N>() {
            let now = self.paths[seat.index()];
            let then = before.paths[seat.index()];
            for square in (now | then).without(now & then) {
                changes.push((
                    RowIndex::path(seat, square),
                    Toggle::to(now.contains(square)),
                ));
            }
        }
        let now = self.one_hot.as_flattened();
        let then = before.one_hot.as_flattened();
        for (&now, &then) in now.iter().zip(then) {
            if now != then {
                changes.push((now, Toggle::On));
                changes.push((then, Toggle::Off));
            }
        }
    }
}
