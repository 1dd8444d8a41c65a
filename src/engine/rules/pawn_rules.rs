//! Where the pawn to move may go, and why it may not go elsewhere.

use crate::engine::{Bitboard, Direction, IllegalMove, Position, Square, Wall, WallSet};

impl Position {
    /// The squares that the pawn to move can reach, even if the game is won.
    pub(crate) fn pawn_targets(&self) -> Bitboard {
        let Some(pawn) = self.pawn(self.turn).map(Bitboard::from) else {
            return Bitboard::EMPTY;
        };
        let open_edges = self.open_edges();
        let occupied = self.occupied();
        let diagonals = self.variant.has_diagonal_steps();
        let mut targets = open_edges.neighbours(pawn);
        if !diagonals && !targets.intersects(occupied) {
            return targets;
        }
        for direction in Direction::STRAIGHT {
            let near = open_edges.step(pawn, direction);
            let jump = open_edges
                .step(near & occupied, direction)
                .without(occupied);
            targets |= jump;
            if diagonals || (near.intersects(occupied) && jump.is_empty()) {
                for side in direction.sides() {
                    targets |= open_edges.step(near, side);
                }
            }
        }
        targets.without(occupied)
    }

    /// Whether the pawn to move passes another on its way to `target`, which it can reach.
    pub(crate) fn is_jump(&self, target: Square) -> bool {
        self.pawn(self.turn).is_some_and(|from| {
            let is_diagonal = from.file() != target.file() && from.rank() != target.rank();
            from.distance(target) > 1 && !(is_diagonal && self.variant.has_diagonal_steps())
        })
    }

    /// The square that "go this way" names: the next one, or the one behind a pawn that is there.
    pub(in crate::engine) fn target_toward(&self, direction: Direction) -> Option<Square> {
        let near = self.pawn(self.turn)?.toward(direction)?;
        if direction.parts().is_none() && self.occupied().contains(near) {
            let behind = near.toward(direction);
            let on_board = |square: &Square| self.variant.geometry().squares.contains(*square);
            return behind.filter(on_board).or(Some(near));
        }
        Some(near)
    }

    pub(super) fn check_pawn_move(&self, target: Square) -> Result<(), IllegalMove> {
        if self.pawn_targets().contains(target) {
            Ok(())
        } else if !self.variant.geometry().squares.contains(target) {
            Err(IllegalMove::OffBoard)
        } else if self.occupied().contains(target) {
            Err(IllegalMove::Occupied)
        } else {
            Err(self
                .wall_before(target)
                .map_or(IllegalMove::NotReachable, IllegalMove::WallInTheWay))
        }
    }

    /// A wall on a path that would otherwise take the pawn to `target`.
    fn wall_before(&self, target: Square) -> Option<Wall> {
        let pawn = self.pawn(self.turn)?;
        let direction = pawn.direction_to(target)?;
        let wall_at = |square, direction| {
            let walls = self.walls.intersection(WallSet::across(square, direction));
            walls.iter().next()
        };
        let wall_on_path = |first: Direction, second: Direction| {
            let middle = pawn.toward(first)?;
            let turns = first != second;
            let allowed =
                (turns && self.variant.has_diagonal_steps()) || self.occupied().contains(middle);
            allowed.then(|| wall_at(pawn, first).or(wall_at(middle, second)))?
        };
        match (pawn.distance(target), direction.parts()) {
            (1, _) => wall_at(pawn, direction),
            (2, None) => wall_on_path(direction, direction),
            (2, Some([one, other])) => wall_on_path(one, other).or(wall_on_path(other, one)),
            _ => None,
        }
    }
}
