//! The order in which to try moves: the likeliest to refute first, and the rest only if needed.

use arrayvec::ArrayVec;

use crate::engine::{Choices, Move, Orientation, Seat, WallSet};

/// Room for the walls of the largest board and every pawn move.
const MOST_MOVES: usize = 216;
/// Three kinds of move for each of 128 square numbers.
const MOVE_INDICES: usize = 3 * 128;
const MERIT_CEILING: i32 = 8192;

fn index(of: Move) -> usize {
    let (kind, square) = match of {
        Move::Pass => return MOVE_INDICES - 1,
        Move::Pawn(square) => (0, square),
        Move::Wall(wall) if wall.orientation == Orientation::Horizontal => (1, wall.square),
        Move::Wall(wall) => (2, wall.square),
    };
    128 * kind + usize::from(square.index())
}

/// Which moves have been refuting others so far in this search.
pub(super) struct Experience {
    merit: [[i16; MOVE_INDICES]; 4],
    /// The last move that refuted each of the other player's.
    answers: [[Option<Move>; MOVE_INDICES]; 4],
}

impl Experience {
    pub fn new() -> Self {
        Self {
            merit: [[0; MOVE_INDICES]; 4],
            answers: [[None; MOVE_INDICES]; 4],
        }
    }

    pub fn merit(&self, seat: Seat, of: Move) -> i32 {
        self.merit[seat.index()][index(of)].into()
    }

    pub fn answer(&self, seat: Seat, to: Move) -> Option<Move> {
        self.answers[seat.index()][index(to)]
    }

    /// Notes that `answer` refuted `last`, after the moves in `failed` did not.
    pub fn learn(&mut self, seat: Seat, last: Move, answer: Move, failed: &[Move], depth: i32) {
        let bonus = (16 * depth * depth).min(MERIT_CEILING / 4);
        self.answers[seat.index()][index(last)] = Some(answer);
        self.reward(seat, answer, bonus);
        for &other in failed {
            self.reward(seat, other, -bonus);
        }
    }

    /// Merit moves a share of the way to its ceiling, so old lessons fade.
    fn reward(&mut self, seat: Seat, of: Move, bonus: i32) {
        let merit = &mut self.merit[seat.index()][index(of)];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_CEILING) as i16;
    }
}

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
    stage: Stage,
    remembered: ArrayVec<Move, 3>,
    waiting: ArrayVec<(i16, Move), MOST_MOVES>,
    untried_walls: WallSet,
}

impl Picker {
    pub fn new(choices: &Choices<'_>, suggestions: [Option<Move>; 3]) -> Self {
        let mut picker = Self {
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
        experience: &Experience,
        last_stage: Stage,
    ) -> Option<Move> {
        while self.waiting.is_empty() && self.stage < last_stage {
            let walls;
            (self.stage, walls) = match self.stage {
                Stage::Remembered => {
                    self.queue_steps(choices, mover, experience);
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
                self.waiting
                    .push((experience.merit(mover, wall) as i16, wall));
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

    fn queue_steps(&mut self, choices: &Choices<'_>, mover: Seat, experience: &Experience) {
        for target in choices.steps() {
            let step = Move::Pawn(target);
            if !self.remembered.contains(&step) {
                let onward = choices.route(mover).squares.contains(target);
                let bonus = if onward { 2 * MERIT_CEILING } else { 0 };
                self.waiting
                    .push(((experience.merit(mover, step) + bonus) as i16, step));
            }
        }
    }
}
