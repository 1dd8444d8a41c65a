//! What the network is told of a position.

use arrayvec::ArrayVec;

use super::SEATS;
use super::layout::Row;
use crate::engine::{Bitboard, Chart, Seat, WallSet};

const SINGLES: usize = 7;

/// The walls, the shortest paths, the pawns, their distances and the walls in hand.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Inputs {
    walls: WallSet,
    paths: [Bitboard; 2],
    /// The inputs of which exactly one of a kind is on.
    singles: [Row; SINGLES],
}

/// What became of an input.
#[derive(Clone, Copy)]
#[repr(i16)]
pub(super) enum Switch {
    On = 1,
    Off = -1,
}

/// A single input may go both on and off.
pub(super) type Changes = ArrayVec<(Row, Switch), { Inputs::MOST + SINGLES }>;

impl Switch {
    fn to(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

impl Inputs {
    /// Every wall, both paths over every square, and the single inputs.
    pub const MOST: usize = 128 + 2 * 81 + SINGLES;

    #[inline(always)]
    pub fn of(chart: &Chart) -> Self {
        let (survey, position) = (chart.survey(), chart.survey().position());
        let pawn = |seat| {
            position
                .pawn(seat)
                .map_or_else(Row::default, |at| Row::pawn(seat, at))
        };
        let distance = |seat| Row::distance(seat, survey.distance(seat));
        let stock = |seat| Row::stock(seat, position.walls_left(seat));
        let way = |seat| i16::from(survey.distance(seat));
        let [first, second] = SEATS;
        Self {
            walls: position.wall_set(),
            paths: [chart.paths(first), chart.paths(second)],
            singles: [
                pawn(first),
                pawn(second),
                distance(first),
                distance(second),
                stock(first),
                stock(second),
                Row::lead(way(second) - way(first)),
            ],
        }
    }

    /// The rows of the inputs that are on.
    pub fn rows(self) -> impl Iterator<Item = Row> {
        let path = move |seat: Seat| {
            let squares = self.paths[seat.index()].into_iter();
            squares.map(move |square| Row::path(seat, square))
        };
        let walls = self.walls.iter().map(Row::wall);
        walls
            .chain(SEATS.into_iter().flat_map(path))
            .chain(self.singles)
    }

    /// Adds to `changes` each input that differs from `before`.
    #[inline(always)]
    pub(super) fn changes_since(&self, before: &Self, changes: &mut Changes) {
        let differing = self.walls.union(before.walls);
        for wall in differing
            .without(self.walls.intersection(before.walls))
            .iter()
        {
            changes.push((Row::wall(wall), Switch::to(self.walls.contains(wall))));
        }
        for seat in SEATS {
            let (now, then) = (self.paths[seat.index()], before.paths[seat.index()]);
            for square in (now | then).without(now & then) {
                changes.push((Row::path(seat, square), Switch::to(now.contains(square))));
            }
        }
        for (now, then) in self.singles.into_iter().zip(before.singles) {
            if now != then {
                changes.push((now, Switch::On));
                changes.push((then, Switch::Off));
            }
        }
    }
}
