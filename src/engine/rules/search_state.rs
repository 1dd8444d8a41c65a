//! Positions with their distances or paths kept up to date, for a search that visits millions.
//!
//! A search needs the distances after a wall anyway, and measuring them shows whether the wall
//! seals a pawn in. So walls are checked one at a time as they are tried, not all beforehand.

use super::paths::{Pathfinder, ShortestPaths};
use crate::engine::{Bitboard, Move, Position, Seat, Square, WallSet};

/// A position, with as much cached as a search needs.
pub(crate) trait SearchState: Sized {
    fn from_base(base: &DistanceState) -> Self;

    /// The position and its distances, which every state has.
    fn base(&self) -> &DistanceState;

    /// Prepares to try moves in a position that is not won.
    fn move_gen(&self) -> MoveGen<'_>;

    /// What follows a move, if it is legal. `move_gen` is this state's own.
    fn play(&self, move_gen: &MoveGen<'_>, candidate: Move) -> Option<Self>;
}

/// A position, and how far each pawn is from its goal.
#[derive(Clone, Copy)]
pub(crate) struct DistanceState {
    position: Position,
    distances: [u8; 4],
}

impl DistanceState {
    pub fn new(position: Position) -> Self {
        let pathfinder = Pathfinder::of(&position);
        let distance =
            |seat| pathfinder.distance(position.pawn(seat)?, position.variant.goal(seat));
        Self {
            position,
            distances: Seat::ALL.map(|seat| distance(seat).unwrap_or(u8::MAX)),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that a seat's pawn needs if no other is in its way.
    pub fn distance(&self, seat: Seat) -> u8 {
        self.distances[seat.index()]
    }

    /// A seat's shortest paths, worked out afresh.
    pub fn shortest_paths(&self, seat: Seat) -> ShortestPaths {
        let position = &self.position;
        position
            .pawn(seat)
            .map_or_else(ShortestPaths::default, |pawn| {
                Pathfinder::of(position).shortest_paths(pawn, position.variant.goal(seat))
            })
    }

    /// The same with the next seat to move, whether or not the rules allow a pass.
    pub fn null_move(&self) -> Self {
        Self {
            position: self.position.play_unchecked(Move::Pass),
            ..*self
        }
    }

    #[inline]
    fn move_gen_with(
        &self,
        shortest_paths: impl Fn(Pathfinder, Seat, Square) -> ShortestPaths,
    ) -> MoveGen<'_> {
        let position = &self.position;
        let pathfinder = Pathfinder::of(position);
        let mut paths = [ShortestPaths::default(); 4];
        for (seat, pawn) in position.pawns() {
            paths[seat.index()] = shortest_paths(pathfinder, seat, pawn);
        }
        let mut walls = WallSet::default();
        if position.walls_left(position.turn) > 0 {
            walls = WallSet::all(position.variant.geometry().slots)
                .without(position.walls.overlapping())
                .without(position.walls.crossing());
        }
        MoveGen {
            base: self,
            pathfinder,
            paths,
            steps: position.pawn_targets(),
            walls,
        }
    }
}

impl SearchState for DistanceState {
    fn from_base(base: &DistanceState) -> Self {
        *base
    }

    fn base(&self) -> &DistanceState {
        self
    }

    fn move_gen(&self) -> MoveGen<'_> {
        let variant = self.position.variant;
        self.move_gen_with(|pathfinder, seat, pawn| {
            pathfinder.shortest_paths(pawn, variant.goal(seat))
        })
    }

    #[inline]
    fn play(&self, move_gen: &MoveGen<'_>, candidate: Move) -> Option<Self> {
        move_gen.play(candidate)
    }
}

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

    /// The squares on any of a seat's shortest paths, its pawn's own included.
    pub fn path_squares(&self, seat: Seat) -> Bitboard {
        self.paths[seat.index()]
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

impl SearchState for PathState {
    fn from_base(base: &DistanceState) -> Self {
        Self::new(base.position)
    }

    fn base(&self) -> &DistanceState {
        &self.base
    }

    fn move_gen(&self) -> MoveGen<'_> {
        self.base.move_gen_with(|pathfinder, seat, pawn| {
            pathfinder.shortest_paths_over(pawn, self.path_squares(seat))
        })
    }

    #[inline]
    fn play(&self, move_gen: &MoveGen<'_>, candidate: Move) -> Option<Self> {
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
}

/// The pseudo-legal moves of the player to move.
pub(crate) struct MoveGen<'state> {
    base: &'state DistanceState,
    pathfinder: Pathfinder,
    paths: [ShortestPaths; 4],
    steps: Bitboard,
    walls: WallSet,
}

impl MoveGen<'_> {
    pub fn base(&self) -> &DistanceState {
        self.base
    }

    pub fn turn(&self) -> Seat {
        self.base.position.turn
    }

    /// The pawn's legal moves.
    pub fn steps(&self) -> Bitboard {
        self.steps
    }

    /// The walls that fit. [`Self::play`] refuses those that would seal a pawn in.
    pub fn walls(&self) -> WallSet {
        self.walls
    }

    pub fn shortest_paths(&self, seat: Seat) -> &ShortestPaths {
        &self.paths[seat.index()]
    }

    /// The walls that fit and would touch one that stands.
    #[inline]
    pub fn adjoining_walls(&self) -> WallSet {
        let covered = self.base.position.walls.overlapping();
        let posts = covered.horizontal | covered.vertical;
        self.walls.intersection(WallSet::all(posts).overlapping())
    }

    /// Whether a move is legal, provided that it seals no pawn in.
    #[inline]
    fn is_pseudo_legal(&self, candidate: Move) -> bool {
        match candidate {
            Move::Pawn(target) => self.steps.contains(target),
            Move::Wall(wall) => self.walls.contains(wall),
            Move::Pass => self.base.position.must_pass(),
        }
    }

    /// What follows a move, if it is legal.
    #[inline]
    pub fn play(&self, candidate: Move) -> Option<DistanceState> {
        if !self.is_pseudo_legal(candidate) {
            return None;
        }
        let DistanceState {
            position,
            mut distances,
        } = *self.base;
        let goal = |seat| position.variant.goal(seat);
        match candidate {
            Move::Pawn(target) => {
                let distance = &mut distances[position.turn.index()];
                *distance = if self
                    .shortest_paths(position.turn)
                    .first_steps
                    .contains(target)
                {
                    *distance - 1
                } else {
                    self.pathfinder.distance(target, goal(position.turn))?
                };
            }
            Move::Wall(wall) => {
                let pathfinder = self.pathfinder.blocked_by(wall.into());
                for (seat, pawn) in position.pawns() {
                    if self.shortest_paths(seat).cutting_walls.contains(wall) {
                        distances[seat.index()] = pathfinder.distance(pawn, goal(seat))?;
                    }
                }
            }
            Move::Pass => {}
        }
        Some(DistanceState {
            position: position.play_unchecked(candidate),
            distances,
        })
    }

    /// Whether, of two pawns, `leader` has a shortest path on which `trailer` can neither get in
    /// its way nor finish first, by pawn moves alone.
    pub fn has_clear_path(&self, leader: Seat, trailer: Seat) -> bool {
        let position = &self.base.position;
        let (Some(start), Some(trailer_start)) = (position.pawn(leader), position.pawn(trailer))
        else {
            return false;
        };
        // Wherever each might be by now.
        let mut front = Bitboard::from(start);
        let mut trailer_reach = Bitboard::from(trailer_start);
        let mut ahead = self.shortest_paths(leader).squares;
        let mut trailer_moves = position.turn == trailer;
        for _ in 0..self.base.distance(leader) {
            if trailer_moves {
                trailer_reach = self.pathfinder.expand(trailer_reach);
                if trailer_reach.intersects(front) {
                    trailer_reach |= self.pathfinder.expand(trailer_reach & front);
                }
            }
            trailer_moves = true;
            ahead = ahead.without(front);
            front = (self.pathfinder.expand(front) & ahead).without(trailer_reach);
            if front.is_empty() || trailer_reach.intersects(position.variant.goal(trailer)) {
                return false;
            }
        }
        front.intersects(position.variant.goal(leader))
    }
}
