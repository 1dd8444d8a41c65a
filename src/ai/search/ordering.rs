//! The order in which to try moves: the likeliest to refute first, and the rest only if needed.

use arrayvec::ArrayVec;

use super::merits::{MERIT_CEILING, Merits};
use crate::engine::{Choices, Move, Seat, WallSet};

/// Room for the walls of the largest board and every pawn move.
const MOST_MOVES: usize = 216;

/// The groups that moves are tried in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// Moves that were best here before, or refuted the same move elsewhere.
    Remembered,
    /// Pawn moves, and walls across the rival's shortest paths.
    Direct,
    /// Walls that touch another or cross the mover's own paths: they defend, or prepare.
    Nearby,
    /// Every other wall.
    Remote,
}

/// Hands out each move once, a stage at a time. Some may be illegal.
pub(super) struct Picker {
    /// The plies left to search.
    pub depth: i32,
    stage: Stage,
    remembered: ArrayVec<Move, 3>,
    waiting: ArrayVec<(i16, Move), MOST_MOVES>,
    untried_walls: WallSet,
}

impl Picker {
    pub fn new(choices: &Choices<'_>, suggestions: [Option<Move>; 3], depth: i32) -> Self {
        let mut picker = Self {
            depth,
            stage: Stage::Remembered,
            remembered: ArrayVec::new(),
            waiting: ArrayVec::new(),
            untried_walls: choices.walls(),
        };
        for suggestion in suggestions.into_iter().flatten() {
            if !picker.remembered.contains(&suggestion) {
                let priority = -(picker.remembered.len() as i16);
                picker.waiting.push((priority, suggestion));
                picker.remembered.push(suggestion);
                if let Move::Wall(wall) = suggestion {
                    picker.untried_walls = picker.untried_walls.without(wall.into());
                }
            }
        }
        picker
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The most promising move left, from no later a stage than `last_stage`.
    pub fn next(
        &mut self,
        choices: &Choices<'_>,
        [mover, rival]: [Seat; 2],
        merits: &Merits,
        last_stage: Stage,
    ) -> Option<Move> {
        while self.waiting.is_empty() && self.stage < last_stage {
            let walls;
            (self.stage, walls) = match self.stage {
                Stage::Remembered => {
                    self.queue_steps(choices, mover, merits);
                    (Stage::Direct, choices.route(rival).cutters)
                }
                Stage::Direct => {
                    let own = choices.route(mover).cutters;
                    (Stage::Nearby, choices.adjoining_walls().union(own))
                }
                Stage::Nearby | Stage::Remote => (Stage::Remote, self.untried_walls),
            };
            let fresh = walls.intersection(self.untried_walls).iter();
            fresh.map(Move::Wall).for_each(|wall| {
                self.waiting.push((merits.of(mover, wall) as i16, wall));
            });
            self.untried_walls = self.untried_walls.without(walls);
        }
        if self.stage > last_stage {
            return None;
        }
        let priorities = self.waiting.iter().map(|&(priority, _)| priority);
        let (first, _) = priorities
            .enumerate()
            .max_by_key(|&(_, priority)| priority)?;
        Some(self.waiting.swap_remove(first).1)
    }

    fn queue_steps(&mut self, choices: &Choices<'_>, mover: Seat, merits: &Merits) {
        for target in choices.steps() {
            let step = Move::Pawn(target);
            if !self.remembered.contains(&step) {
                let onward = choices.route(mover).squares.contains(target);
                let bonus = if onward { 2 * MERIT_CEILING } else { 0 };
                self.waiting
                    .push(((merits.of(mover, step) + bonus) as i16, step));
            }
        }
    }
}
