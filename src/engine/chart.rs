//! Positions with their shortest paths kept up to date, for a search that judges by them.

use super::bitboard::Bitboard;
use super::paths::{Route, Terrain};
use super::{Choices, Move, Position, Seat, Survey};

/// A [`Survey`], and the squares on each pawn's shortest paths.
#[derive(Clone, Copy)]
pub(crate) struct Chart {
    survey: Survey,
    paths: [Bitboard; 4],
}

impl Chart {
    pub fn new(position: Position) -> Self {
        let terrain = Terrain::of(&position);
        let mut chart = Self {
            survey: Survey {
                position,
                distances: [u8::MAX; 4],
            },
            paths: [Bitboard::EMPTY; 4],
        };
        for (seat, _) in position.pawns() {
            chart.trace(terrain, seat);
        }
        chart
    }

    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// The squares on any of a seat's shortest paths, its pawn's own included.
    pub fn paths(&self, seat: Seat) -> Bitboard {
        self.paths[seat.index()]
    }

    /// As [`Survey::choices`], with no path to work out again.
    pub fn choices(&self) -> Choices<'_> {
        self.survey
            .choices_along(|terrain, seat, pawn| terrain.route_over(pawn, self.paths(seat)))
    }

    /// What follows one of this position's own `choices`, if it is legal.
    #[inline]
    pub fn play(&self, choices: &Choices<'_>, candidate: Move) -> Option<Self> {
        let position = &self.survey.position;
        if !choices.offers(candidate) {
            return None;
        }
        let mut next = *self;
        next.survey.position = position.play_unchecked(candidate);
        match candidate {
            Move::Pawn(target) => {
                let mover = position.turn;
                let Route { first_steps, .. } = choices.route(mover);
                if *first_steps == target.into() {
                    next.survey.distances[mover.index()] -= 1;
                    next.paths[mover.index()] =
                        self.paths(mover).without(position.pawn(mover)?.into());
                } else {
                    next.trace(choices.terrain, mover)?;
                }
            }
            Move::Wall(wall) => {
                let terrain = choices.terrain.blocked_by(wall.into());
                for (seat, _) in position.pawns() {
                    if choices.route(seat).cutters.contains(wall) {
                        next.trace(terrain, seat)?;
                    }
                }
            }
            Move::Pass => {}
        }
        Some(next)
    }

    /// Works out a seat's paths afresh, if it has any.
    #[inline]
    fn trace(&mut self, terrain: Terrain, seat: Seat) -> Option<()> {
        let position = &self.survey.position;
        let (distance, paths) = terrain.trace(position.pawn(seat)?, position.variant.goal(seat))?;
        self.survey.distances[seat.index()] = distance;
        self.paths[seat.index()] = paths;
        Some(())
    }
}
