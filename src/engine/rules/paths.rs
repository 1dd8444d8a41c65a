//! Shortest paths, counted in moves as if no other pawn were on the board.

use arrayvec::ArrayVec;

use super::square::STRIDE;
use super::wall_set::OpenEdges;
use crate::engine::{Bitboard, Direction, Position, Seat, Square, WallSet};

/// No path is longer than the largest board has squares.
const MAX_PATH_LENGTH: usize = (STRIDE * STRIDE) as usize;

/// How a lone pawn gets about: the open edges, and whether it may cut corners.
#[derive(Clone, Copy)]
pub(super) struct Pathfinder {
    open_edges: OpenEdges,
    diagonals: bool,
}

/// All the shortest paths of one pawn.
#[derive(Clone, Copy, Default)]
pub(crate) struct ShortestPaths {
    /// The squares on any of them, the pawn's own included.
    pub squares: Bitboard,
    /// The squares that they reach with the first move.
    pub first_steps: Bitboard,
    /// At least every wall that would cut one. No other wall can lengthen the pawn's way.
    pub cutting_walls: WallSet,
}

impl Pathfinder {
    pub fn of(position: &Position) -> Self {
        Self {
            open_edges: position.open_edges(),
            diagonals: position.variant.has_diagonal_steps(),
        }
    }

    pub fn blocked_by(self, walls: WallSet) -> Self {
        Self {
            open_edges: self.open_edges.blocked_by(walls),
            ..self
        }
    }

    /// `from`, and wherever one move takes any of it.
    #[inline]
    pub fn expand(self, from: Bitboard) -> Bitboard {
        let step = |from, direction| self.open_edges.step(from, direction);
        let along_files = |from| step(from, Direction::Up) | step(from, Direction::Down);
        let along_ranks = |from| step(from, Direction::Left) | step(from, Direction::Right);
        let vertical = along_files(from);
        let horizontal = along_ranks(from);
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

    pub fn shortest_paths(self, from: Square, goal: Bitboard) -> ShortestPaths {
        self.path_squares(from, goal)
            .map_or_else(ShortestPaths::default, |(_, squares)| {
                self.shortest_paths_over(from, squares)
            })
    }

    /// The length of the shortest paths, and the squares on any of them.
    #[inline]
    pub fn path_squares(self, from: Square, goal: Bitboard) -> Option<(u8, Bitboard)> {
        let mut nearer = ArrayVec::<Bitboard, MAX_PATH_LENGTH>::new();
        let mut layer = self.flood(from, goal, |reached| nearer.push(reached))?;
        let mut squares = layer;
        for &reached in nearer.iter().rev() {
            layer = self.expand(layer) & reached;
            squares |= layer;
        }
        Some((nearer.len() as u8, squares))
    }

    /// The shortest paths whose `squares` are known.
    #[inline]
    pub fn shortest_paths_over(self, from: Square, squares: Bitboard) -> ShortestPaths {
        let from = Bitboard::from(from);
        ShortestPaths {
            squares,
            first_steps: (self.expand(from) & squares).without(from),
            cutting_walls: self.cutting_walls(squares),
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
            let wider = self.expand(reached);
            if wider == reached {
                return None;
            }
            visit(reached);
            reached = wider;
        }
        Some(reached & goal)
    }

    fn cutting_walls(self, squares: Bitboard) -> WallSet {
        // Each edge is named by its lower or its left square. A diagonal move goes round a
        // corner that is not on a path, so there one end on a path is enough.
        let edges = |back, forth: Bitboard| {
            let entered = self.open_edges.step(squares, back);
            if self.diagonals {
                entered | (squares & self.open_edges.step(forth, back))
            } else {
                entered & squares
            }
        };
        let upward = edges(Direction::Down, squares.up());
        let rightward = edges(Direction::Left, squares.right());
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

    /// The moves on a seat's shortest path.
    pub(crate) fn steps_to_go(&self, seat: Seat) -> Option<u8> {
        Pathfinder::of(self).distance(self.pawn(seat)?, self.variant.goal(seat))
    }

    /// The mover's next square on a shortest path, unless a rival is a step from it or from them.
    pub(crate) fn quiet_step(&self) -> Option<Square> {
        let &[from, to, ..] = &self.shortest_path(self.turn)[..] else {
            return None;
        };
        let near = Pathfinder::of(self).expand(Bitboard::from(from) | Bitboard::from(to));
        let is_winning = self.variant.goal(self.turn).contains(to) && !self.occupied().contains(to);
        (is_winning || !near.without(from.into()).intersects(self.occupied())).then_some(to)
    }

    /// One shortest path to a seat's goal, from its pawn on. It is empty if the pawn has left.
    pub(crate) fn shortest_path(&self, seat: Seat) -> Vec<Square> {
        let pathfinder = Pathfinder::of(self);
        let goal = self.variant.goal(seat);
        let straight_on = |from: Square| from.toward(self.variant.heading(seat));
        let next = |&from: &Square| {
            let steps = pathfinder.shortest_paths(from, goal).first_steps;
            let straight = straight_on(from).filter(|&square| steps.contains(square));
            straight.or_else(|| steps.into_iter().next())
        };
        std::iter::successors(self.pawn(seat), next).collect()
    }
}
