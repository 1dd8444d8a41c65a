//! The board as it looks from one player's side.

use crate::engine::{Direction, Orientation, Seat, Square, Variant, Wall};

/// A turn of the board. It holds the direction that appears as up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Perspective(Direction);

impl Default for Perspective {
    fn default() -> Self {
        Self(Direction::Up)
    }
}

impl Variant {
    /// With `seat`'s home at the bottom.
    pub(crate) const fn perspective(self, seat: Seat) -> Perspective {
        Perspective(self.heading(seat))
    }
}

impl Perspective {
    /// How a direction on the board appears.
    pub fn show(self, direction: Direction) -> Direction {
        let (right, up) = self.turn(direction.offset());
        Direction::from_offset(right, up).unwrap_or(direction)
    }

    /// The direction on the board that appears as `shown`.
    pub fn read(self, shown: Direction) -> Direction {
        let (files, ranks) = self.0.offset();
        Direction::from_offset(-files, ranks).map_or(shown, |back| Self(back).show(shown))
    }

    /// How a wall's orientation appears, or which one appears so.
    pub fn orient(self, orientation: Orientation) -> Orientation {
        match self.0 {
            Direction::Left | Direction::Right => orientation.rotated(),
            _ => orientation,
        }
    }

    /// Sorts squares by rows from the top, and each row from the left.
    pub fn reading_order(self, square: Square) -> (i8, i8) {
        let (right, up) = self.turn((square.file() as i8, square.rank() as i8));
        (-up, right)
    }

    /// The two squares that a wall appears above, or to the right of.
    pub fn squares_beside(self, wall: Wall) -> Option<[Square; 2]> {
        let corner = |way| wall.square.toward(way);
        let mut around = [
            wall.square,
            corner(Direction::Up)?,
            corner(Direction::Right)?,
            corner(Direction::UpRight)?,
        ];
        around.sort_by_key(|&square| self.reading_order(square));
        let [top_left, _, bottom_left, bottom_right] = around;
        Some(match self.orient(wall.orientation) {
            Orientation::Horizontal => [bottom_left, bottom_right],
            Orientation::Vertical => [bottom_left, top_left],
        })
    }

    /// Files and ranks, as steps to the right and up.
    pub fn turn(self, (files, ranks): (i8, i8)) -> (i8, i8) {
        let (up_files, up_ranks) = self.0.offset();
        (
            files * up_ranks - ranks * up_files,
            files * up_files + ranks * up_ranks,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_seat_sees_itself_go_up_and_a_wall_beside_other_squares() {
        let wall = Wall::new(Square::new(4, 2).unwrap(), Orientation::Horizontal);
        let lefts = [
            Direction::Left,
            Direction::Up,
            Direction::Right,
            Direction::Down,
        ];
        let besides = ["e3 f3", "e4 f4", "f4 e4", "f3 e3"];
        for (seat, (left, beside)) in Seat::ALL.into_iter().zip(lefts.into_iter().zip(besides)) {
            let view = Variant::Four.perspective(seat);
            assert_eq!(view.show(Variant::Four.heading(seat)), Direction::Up);
            assert_eq!(
                (view.read(Direction::Left), view.show(left)),
                (left, Direction::Left)
            );
            let [first, second] = view.squares_beside(wall).unwrap();
            assert_eq!(format!("{first} {second}"), beside);
        }
    }
}
