//! The classes that the policy sorts moves into.

use super::rival;
use crate::engine::{Bitboard, Move, MoveGen, WallSet};

/// Moves grouped by what they do to the shortest paths. A wall may or may not cut the rival's
/// paths, cut the mover's own, and touch another wall. A step may or may not follow a shortest
/// path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct MoveClass(u8);

impl MoveClass {
    const CUTS_RIVAL: u8 = 1;
    const CUTS_OWN: u8 = 2;
    const ADJOINS: u8 = 4;
    const OFF_PATH_STEP: Self = Self(8);
    const ON_PATH_STEP: Self = Self(9);
    pub const COUNT: usize = 10;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn cuts_rival(self) -> bool {
        self.0 < Self::OFF_PATH_STEP.0 && self.0 & Self::CUTS_RIVAL != 0
    }

    /// The mover's pseudo-legal moves of this class.
    #[inline(always)]
    pub fn moves(self, move_gen: &MoveGen<'_>) -> Moves {
        let own = move_gen.shortest_paths(move_gen.turn());
        let mut moves = Moves::default();
        match self {
            Self::OFF_PATH_STEP => moves.steps = move_gen.steps().without(own.squares),
            Self::ON_PATH_STEP => moves.steps = move_gen.steps() & own.squares,
            _ => {
                let filter = |walls: WallSet, flag: u8, flagged| match self.0 & flag {
                    0 => walls.without(flagged),
                    _ => walls.intersection(flagged),
                };
                let walls = filter(
                    move_gen.walls(),
                    Self::CUTS_RIVAL,
                    move_gen
                        .shortest_paths(rival(move_gen.turn()))
                        .cutting_walls,
                );
                let walls = filter(walls, Self::CUTS_OWN, own.cutting_walls);
                moves.walls = filter(walls, Self::ADJOINS, move_gen.adjoining_walls());
            }
        }
        moves
    }
}

#[derive(Clone, Copy, Default)]
pub(in crate::ai) struct Moves {
    steps: Bitboard,
    walls: WallSet,
}

impl Moves {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.walls.is_empty()
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Move> {
        let steps = self.steps.into_iter().map(Move::Pawn);
        self.walls.iter().map(Move::Wall).chain(steps)
    }
}
