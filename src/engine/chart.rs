//! Positions with their shortest paths kept up to date, for a search that evaluates them.

use super::bitboard::Bitboard;
use super::paths::{Pathfinder, ShortestPaths};
use super::{DistanceState, Move, MoveGen, Position, Seat};

/// A [`DistanceState`], and the squares on each pawn's shortest paths.
#[derive(Clone, Copy)]
pub(crate) struct PathState {
    base: DistanceState,
    paths: [Bitboard; 4],
}

impl PathState {
    pub fn new(position: Position) -> Self {
        let pathfinder = Pathfinder::of(&position);
        let mut state = Self {
            base: DistanceState {
                position,
                distances: [u8::MAX; 4],
            },
            paths: [Bitboard::EMPTY; 4],
        };
        for (seat, _) in position.pawns() {
            state.recompute(pathfinder, seat);
        }
        state
    }

    pub fn base(&self) -> &DistanceState {
        &self.base
    }

    /// The squares on any of a seat's shortest paths, its pawn's own included.
    pub fn path_squares(&self, seat: Seat) -> Bitboard {
        self.paths[seat.index()]
    }

    /// As [`DistanceState::move_gen`], with no path to work out again.
    pub fn move_gen(&self) -> MoveGen<'_> {
        self.base.move_gen_with(|pathfinder, seat, pawn| {
            pathfinder.shortest_paths_over(pawn, self.path_squares(seat))
        })
    }

    /// What follows one of this position's own `move_gen`, if it is legal.
    #[inline]
    pub fn play(&self, move_gen: &MoveGen<'_>, candidate: Move) -> Option<Self> {
        let position = &self.base.position;
        if !move_gen.is_pseudo_legal(candidate) {
            return None;
        }
        let mut next = *self;
        next.base.position = position.play_unchecked(candidate);
        match candidate {
            Move::Pawn(target) => {
                let mover = position.turn;
                let ShortestPaths { first_steps, .. } = move_gen.shortest_paths(mover);
                if *first_steps == target.into() {
                    next.base.distances[mover.index()] -= 1;
                    next.paths[mover.index()] = self
                        .path_squares(mover)
                        .without(position.pawn(mover)?.into());
                } else {
                    next.recompute(move_gen.pathfinder, mover)?;
                }
            }
            Move::Wall(wall) => {
                let pathfinder = move_gen.pathfinder.blocked_by(wall.into());
                for (seat, _) in position.pawns() {
                    if move_gen.shortest_paths(seat).cutting_walls.contains(wall) {
                        next.recompute(pathfinder, seat)?;
                    }
                }
            }
            Move::Pass => {}
        }
        Some(next)
    }

    /// Works out a seat's paths afresh, if it has any.
    #[inline]
    fn recompute(&mut self, pathfinder: Pathfinder, seat: Seat) -> Option<()> {
        let position = &self.base.position;
        let (distance, paths) =
            pathfinder.path_squares(position.pawn(seat)?, position.variant.goal(seat))?;
        self.base.distances[seat.index()] = distance;
        self.paths[seat.index()] = paths;
        Some(())
    }
}
