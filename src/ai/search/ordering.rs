//! The order in which to try moves: the likeliest to refute first, and the rest only if needed.

use arrayvec::ArrayVec;

use super::merits::{HistoryTable, MAX_HISTORY};
use crate::engine::{Move, MoveGen, Seat, WallSet};

/// Room for the walls of the largest board and every pawn move.
const MAX_MOVES: usize = 216;

/// The groups that moves are tried in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// The transposition table's move, the killer move and the counter move.
    Stored,
    /// Pawn moves, and walls across the rival's shortest paths.
    Direct,
    /// Walls that touch another or cross the mover's own paths: they defend, or prepare.
    Nearby,
    /// Every other wall.
    Remote,
}

/// Hands out each move once, a stage at a time. Some may be illegal.
pub(super) struct MovePicker {
    /// The plies left to search.
    pub depth: i32,
    stage: Stage,
    stored: ArrayVec<Move, 3>,
    waiting: ArrayVec<(i16, Move), MAX_MOVES>,
    untried_walls: WallSet,
}

impl MovePicker {
    pub fn new(move_gen: &MoveGen<'_>, stored_moves: [Option<Move>; 3], depth: i32) -> Self {
        let mut picker = Self {
            depth,
            stage: Stage::Stored,
            stored: ArrayVec::new(),
            waiting: ArrayVec::new(),
            untried_walls: move_gen.walls(),
        };
        for stored in stored_moves.into_iter().flatten() {
            if !picker.stored.contains(&stored) {
                let priority = -(picker.stored.len() as i16);
                picker.waiting.push((priority, stored));
                picker.stored.push(stored);
                if let Move::Wall(wall) = stored {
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
        move_gen: &MoveGen<'_>,
        [mover, rival]: [Seat; 2],
        history_table: &HistoryTable,
        last_stage: Stage,
    ) -> Option<Move> {
        while self.waiting.is_empty() && self.stage < last_stage {
            let walls;
            (self.stage, walls) = match self.stage {
                Stage::Stored => {
                    self.queue_steps(move_gen, mover, history_table);
                    (Stage::Direct, move_gen.shortest_paths(rival).cutting_walls)
                }
                Stage::Direct => {
                    let own = move_gen.shortest_paths(mover).cutting_walls;
                    (Stage::Nearby, move_gen.adjoining_walls().union(own))
                }
                Stage::Nearby | Stage::Remote => (Stage::Remote, self.untried_walls),
            };
            let fresh = walls.intersection(self.untried_walls).iter();
            fresh.map(Move::Wall).for_each(|wall| {
                self.waiting
                    .push((history_table.get(mover, wall) as i16, wall));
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

    fn queue_steps(&mut self, move_gen: &MoveGen<'_>, mover: Seat, history_table: &HistoryTable) {
        for target in move_gen.steps() {
            let step = Move::Pawn(target);
            if !self.stored.contains(&step) {
                let onward = move_gen.shortest_paths(mover).squares.contains(target);
                let bonus = if onward { 2 * MAX_HISTORY } else { 0 };
                self.waiting
                    .push(((history_table.get(mover, step) + bonus) as i16, step));
            }
        }
    }
}
