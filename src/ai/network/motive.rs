//! Moves grouped by what they do to the shortest paths.
//!
//! The network chooses a motive and then a move that has it, so a search need never ask about the
//! moves of a motive that promises little.

use super::rival;
use crate::engine::{Bitboard, Choices, Move, WallSet};

/// A wall may or may not cut the rival's paths, cut the mover's own, and touch another wall. A
/// step may or may not follow a shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct Motive(u8);

impl Motive {
    const CUTS_RIVAL: u8 = 1;
    const CUTS_OWN: u8 = 2;
    const ADJOINS: u8 = 4;
    const ASIDE: Self = Self(8);
    const ONWARD: Self = Self(9);
    pub const COUNT: usize = 10;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn cuts_rival(self) -> bool {
        self.0 < Self::ASIDE.0 && self.0 & Self::CUTS_RIVAL != 0
    }

    /// The mover's choices that have this motive.
    #[inline(always)]
    pub fn moves(self, choices: &Choices<'_>) -> Moves {
        let own = choices.route(choices.turn());
        let mut moves = Moves::default();
        match self {
            Self::ASIDE => moves.steps = choices.steps().without(own.squares),
            Self::ONWARD => moves.steps = choices.steps() & own.squares,
            _ => {
                let sift = |walls: WallSet, mark: u8, marked| match self.0 & mark {
                    0 => walls.without(marked),
                    _ => walls.intersection(marked),
                };
                let walls = sift(
                    choices.walls(),
                    Self::CUTS_RIVAL,
                    choices.route(rival(choices.turn())).cutters,
                );
                let walls = sift(walls, Self::CUTS_OWN, own.cutters);
                moves.walls = sift(walls, Self::ADJOINS, choices.adjoining_walls());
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
