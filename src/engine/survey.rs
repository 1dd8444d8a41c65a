//! Positions with their distances kept up to date, for a search that visits millions.
//!
//! A search needs the distances after a wall anyway, and measuring them shows whether the wall
//! seals a pawn in. So walls are judged one at a time as they are tried, not all beforehand.

use super::bitboard::Bitboard;
use super::paths::{Route, Terrain};
use super::wall_set::WallSet;
use super::{Move, Position, Seat, Square};

/// A position, and how far each pawn is from its goal.
#[derive(Clone, Copy)]
pub(crate) struct Survey {
    pub(super) position: Position,
    pub(super) distances: [u8; 4],
}

impl Survey {
    pub fn new(position: Position) -> Self {
        let terrain = Terrain::of(&position);
        let distance = |seat| terrain.distance(position.pawn(seat)?, position.variant.goal(seat));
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
    pub fn route(&self, seat: Seat) -> Route {
        let position = &self.position;
        position.pawn(seat).map_or_else(Route::default, |pawn| {
            Terrain::of(position).route(pawn, position.variant.goal(seat))
        })
    }

    /// The same with the next seat to move, whether or not the rules allow a pass.
    pub fn skipping_turn(&self) -> Self {
        Self {
            position: self.position.play_unchecked(Move::Pass),
            ..*self
        }
    }

    /// Prepares to try moves in a position that is not won.
    pub fn choices(&self) -> Choices<'_> {
        let variant = self.position.variant;
        self.choices_along(|terrain, seat, pawn| terrain.route(pawn, variant.goal(seat)))
    }

    #[inline]
    pub(super) fn choices_along(
        &self,
        route: impl Fn(Terrain, Seat, Square) -> Route,
    ) -> Choices<'_> {
        let position = &self.position;
        let terrain = Terrain::of(position);
        let mut routes = [Route::default(); 4];
        for (seat, pawn) in position.pawns() {
            routes[seat.index()] = route(terrain, seat, pawn);
        }
        let mut walls = WallSet::default();
        if position.walls_left(position.turn) > 0 {
            walls = WallSet::all(position.variant.geometry().slots)
                .without(position.walls.overlapping())
                .without(position.walls.crossing());
        }
        Choices {
            survey: self,
            terrain,
            routes,
            steps: position.pawn_targets(),
            walls,
        }
    }
}

/// What the player to move might do.
pub(crate) struct Choices<'survey> {
    survey: &'survey Survey,
    pub(super) terrain: Terrain,
    routes: [Route; 4],
    steps: Bitboard,
    walls: WallSet,
}

impl Choices<'_> {
    pub fn turn(&self) -> Seat {
        self.survey.position.turn
    }

    /// The pawn's legal moves.
    pub fn steps(&self) -> Bitboard {
        self.steps
    }

    /// The walls that fit. [`Self::play`] refuses those that would seal a pawn in.
    pub fn walls(&self) -> WallSet {
        self.walls
    }

    pub fn route(&self, seat: Seat) -> &Route {
        &self.routes[seat.index()]
    }

    /// The walls that fit and would touch one that stands.
    #[inline]
    pub fn adjoining_walls(&self) -> WallSet {
        let covered = self.survey.position.walls.overlapping();
        let posts = covered.horizontal | covered.vertical;
        self.walls.intersection(WallSet::all(posts).overlapping())
    }

    /// Whether a move is legal, provided that it seals no pawn in.
    #[inline]
    pub(super) fn offers(&self, candidate: Move) -> bool {
        match candidate {
            Move::Pawn(target) => self.steps.contains(target),
            Move::Wall(wall) => self.walls.contains(wall),
            Move::Pass => self.survey.position.must_pass(),
        }
    }

    /// What follows a move, if it is legal.
    #[inline]
    pub fn play(&self, candidate: Move) -> Option<Survey> {
        if !self.offers(candidate) {
            return None;
        }
        let Survey {
            position,
            mut distances,
        } = *self.survey;
        let goal = |seat| position.variant.goal(seat);
        match candidate {
            Move::Pawn(target) => {
                let distance = &mut distances[position.turn.index()];
                *distance = if self.route(position.turn).first_steps.contains(target) {
                    *distance - 1
                } else {
                    self.terrain.distance(target, goal(position.turn))?
                };
            }
            Move::Wall(wall) => {
                let terrain = self.terrain.blocked_by(wall.into());
                for (seat, pawn) in position.pawns() {
                    if self.route(seat).cutters.contains(wall) {
                        distances[seat.index()] = terrain.distance(pawn, goal(seat))?;
                    }
                }
            }
            Move::Pass => {}
        }
        Some(Survey {
            position: position.play_unchecked(candidate),
            distances,
        })
    }

    /// Whether, of two pawns, `runner` has a shortest path on which `chaser` can neither get in
    /// its way nor finish first, by pawn moves alone.
    pub fn runs_clear(&self, runner: Seat, chaser: Seat) -> bool {
        let position = &self.survey.position;
        let (Some(start), Some(chaser_start)) = (position.pawn(runner), position.pawn(chaser))
        else {
            return false;
        };
        // Wherever each might be by now.
        let (mut front, mut chased) = (Bitboard::from(start), Bitboard::from(chaser_start));
        let mut ahead = self.route(runner).squares;
        let mut chaser_moves = position.turn == chaser;
        for _ in 0..self.survey.distance(runner) {
            if chaser_moves {
                chased = self.terrain.spread(chased);
                if chased.intersects(front) {
                    chased |= self.terrain.spread(chased & front);
                }
            }
            chaser_moves = true;
            ahead = ahead.without(front);
            front = (self.terrain.spread(front) & ahead).without(chased);
            if front.is_empty() || chased.intersects(position.variant.goal(chaser)) {
                return false;
            }
        }
        front.intersects(position.variant.goal(runner))
    }
}
