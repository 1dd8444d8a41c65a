//! Shortest paths, counted in moves as if no other pawn were on the board.

use arrayvec::ArrayVec;

use super::bitboard::{Bitboard, STRIDE};
use super::passages::Passages;
use super::wall_set::WallSet;
use super::{Direction, Position, Seat, Square};

/// No path is longer than the largest board has squares.
const LONGEST: usize = (STRIDE * STRIDE) as usize;

/// How a lone pawn gets about: the passages, and whether it may cut corners.
#[derive(Clone, Copy)]
pub(super) struct Terrain {
    passages: Passages,
    diagonals: bool,
}

/// All the shortest paths of one pawn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Route {
    /// The squares on any of them, the pawn's own included.
    pub squares: Bitboard,
    /// The squares that they reach with the first move.
    pub first_steps: Bitboard,
    /// At least every wall that would cut one. No other wall can lengthen the pawn's way.
    pub cutters: WallSet,
}

impl Terrain {
    pub fn of(position: &Position) -> Self {
        Self {
            passages: position.passages(),
            diagonals: position.variant.has_diagonal_steps(),
        }
    }

    pub fn blocked_by(self, walls: WallSet) -> Self {
        Self {
            passages: self.passages.blocked_by(walls),
            ..self
        }
    }

    /// `from`, and wherever one move takes any of it.
    #[inline]
    pub fn spread(self, from: Bitboard) -> Bitboard {
        let step = |from, direction| self.passages.step(from, direction);
        let along_files = |from| step(from, Direction::Up) | step(from, Direction::Down);
        let along_ranks = |from| step(from, Direction::Left) | step(from, Direction::Right);
        let (vertical, horizontal) = (along_files(from), along_ranks(from));
        let straight = from | vertical | horizontal;
        if self.diagonals {
            straight | along_ranks(vertical) | along_files(horizontal)
        } else {
            straight
        }
    }

    pub fn distance(self, from: Square, goal: Bitboard) -> Option<u8> {
        let mut moves = 0;
        self.flood(from, goal, |_| moves += 1)?;
        Some(moves)
    }

    pub fn route(self, from: Square, goal: Bitboard) -> Route {
        self.trace(from, goal)
            .map_or_else(Route::default, |(_, squares)| {
                self.route_over(from, squares)
            })
    }

    /// The length of the shortest paths, and the squares on any of them.
    #[inline]
    pub fn trace(self, from: Square, goal: Bitboard) -> Option<(u8, Bitboard)> {
        let mut nearer = ArrayVec::<Bitboard, LONGEST>::new();
        let mut layer = self.flood(from, goal, |reached| nearer.push(reached))?;
        let mut squares = layer;
        for &reached in nearer.iter().rev() {
            layer = self.spread(layer) & reached;
            squares |= layer;
        }
        Some((nearer.len() as u8, squares))
    }

    /// The route whose `squares` are known.
    #[inline]
    pub fn route_over(self, from: Square, squares: Bitboard) -> Route {
        let from = Bitboard::from(from);
        Route {
            squares,
            first_steps: (self.spread(from) & squares).without(from),
            cutters: self.cutters(squares),
        }
    }

    /// Spreads until it meets `goal`, and returns where. `visit` sees what is reached before each move.
    #[inline]
    fn flood(
        self,
        from: Square,
        goal: Bitboard,
        mut visit: impl FnMut(Bitboard),
    ) -> Option<Bitboard> {
        let mut reached = Bitboard::from(from);
        while !reached.intersects(goal) {
            let wider = self.spread(reached);
            if wider == reached {
                return None;
            }
            visit(reached);
            reached = wider;
        }
        Some(reached & goal)
    }

    fn cutters(self, squares: Bitboard) -> WallSet {
        // Each passage is named by its lower or its left square. A diagonal move goes round a
        // corner that is not on the route, so there one end on the route is enough.
        let passages = |back, forth: Bitboard| {
            let entered = self.passages.step(squares, back);
            if self.diagonals {
                entered | (squares & self.passages.step(forth, back))
            } else {
                entered & squares
            }
        };
        let upward = passages(Direction::Down, squares.up());
        let rightward = passages(Direction::Left, squares.right());
        WallSet {
            horizontal: upward | upward.left(),
            vertical: rightward | rightward.down(),
        }
    }
}

impl Position {
    /// The ranks or files between a seat's pawn and its goal.
    pub(crate) fn distance_without_walls(&self, seat: Seat) -> u8 {
        let last = self.variant.size() - 1;
        self.pawn(seat)
            .map_or(0, |pawn| match self.variant.heading(seat) {
                Direction::Up => last - pawn.rank(),
                Direction::Down => pawn.rank(),
                Direction::Right => last - pawn.file(),
                _ => pawn.file(),
            })
    }

    /// One shortest path to a seat's goal, from its pawn on. It is empty if the pawn has left.
    pub(crate) fn shortest_path(&self, seat: Seat) -> Vec<Square> {
        let (terrain, goal) = (Terrain::of(self), self.variant.goal(seat));
        let straight_on = |from: Square| from.toward(self.variant.heading(seat));
        let next = |&from: &Square| {
            let steps = terrain.route(from, goal).first_steps;
            let straight = straight_on(from).filter(|&square| steps.contains(square));
            straight.or_else(|| steps.into_iter().next())
        };
        std::iter::successors(self.pawn(seat), next).collect()
    }
}
