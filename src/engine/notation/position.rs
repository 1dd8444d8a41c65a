//! Position strings: horizontal walls / vertical walls / pawns / walls left / seat to move.

use std::fmt;

use crate::engine::{Bitboard, IllegalMove, Orientation, Position, Seat, Square, Variant, Wall};

/// Why a position string is refused.
///
/// ```
/// # use quoridor_bot::engine::{Position, PositionError, Variant};
/// let error = |text| Position::parse(Variant::Mini, text).unwrap_err();
/// assert_eq!(error("c1 c5"), PositionError::Parts);
/// assert_eq!(error("/ / c1 e9 / 3 3 / 1"), PositionError::Square("e9".into()));
/// assert_eq!(error("/ / c3 c3 / 3 3 / 1").to_string(), "two pawns stand on c3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The string does not have five parts.
    #[error("a position has five parts split by `/`, like `/ / e1 e9 / 10 10 / 1`")]
    Parts,
    /// This text names no square of the board.
    #[error("`{0}` is not a square of this board")]
    Square(String),
    /// This wall cannot stand with the ones before it.
    #[error("the wall {0} cannot stand there: {1}")]
    Wall(Wall, IllegalMove),
    /// The pawns or the counts of walls are not one for each of this variant's seats.
    #[error("{0} needs {seats} pawns and {seats} counts of walls left", seats = .0.seats().len())]
    Players(Variant),
    /// Two pawns share this square.
    #[error("two pawns stand on {0}")]
    SharedSquare(Square),
    /// This text is no count of walls.
    #[error("`{0}` is not a number of walls")]
    WallCount(String),
    /// This text names no seat with a pawn on the board.
    #[error("`{0}` is not the seat of a pawn on the board")]
    Turn(String),
    /// This seat has no path to its goal.
    #[error("player {0} is sealed in")]
    SealedIn(Seat),
    /// More than one pawn is on its goal.
    #[error("more than one pawn has reached its goal")]
    TwoWinners,
}

impl Position {
    /// Reads and validates a position string such as `d4f4e7 / a2a8 / e4 e6 / 7 8 / 2`.
    ///
    /// Its parts are horizontal walls / vertical walls / pawns / walls left / seat to move.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Position, Seat, Variant};
    /// let position = Position::parse(Variant::Classic, "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2")?;
    /// assert_eq!(position.walls().count(), 5);
    /// assert_eq!(position.walls_left(Seat::First), 7);
    /// assert_eq!(position.turn(), Seat::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(variant: Variant, text: &str) -> Result<Self, PositionError> {
        let text = text.to_lowercase();
        let parts: Vec<&str> = text.split('/').map(str::trim).collect();
        let [horizontal, vertical, pawns, walls_left, turn] = parts[..] else {
            return Err(PositionError::Parts);
        };
        let mut position = Self::new(variant);
        position.read_walls(horizontal, Orientation::Horizontal)?;
        position.read_walls(vertical, Orientation::Vertical)?;
        position.read_pawns(pawns)?;
        for (seat, count) in one_for_each_seat(variant, walls_left)? {
            position.walls_left[seat.index()] = count
                .parse()
                .map_err(|_| PositionError::WallCount(count.to_owned()))?;
        }
        position.turn = Seat::from_number(turn)
            .filter(|&seat| position.pawn(seat).is_some())
            .ok_or_else(|| PositionError::Turn(turn.to_owned()))?;

        if let Some(seat) = position.sealed_in(position.open_edges()) {
            return Err(PositionError::SealedIn(seat));
        }
        let arrived = |&(seat, pawn): &(Seat, Square)| variant.goal(seat).contains(pawn);
        if position.pawns().filter(arrived).count() > 1 {
            return Err(PositionError::TwoWinners);
        }
        Ok(position)
    }

    fn read_walls(&mut self, text: &str, orientation: Orientation) -> Result<(), PositionError> {
        let mut rest = text;
        while !rest.is_empty() {
            let next_letter = rest.char_indices().skip(1).find(|(_, c)| c.is_alphabetic());
            let (name, after) = rest.split_at(next_letter.map_or(rest.len(), |(at, _)| at));
            let wall = Wall::new(read_square(self.variant, name.trim())?, orientation);
            self.check_wall_fits(wall)
                .map_err(|reason| PositionError::Wall(wall, reason))?;
            self.walls = self.walls.union(wall.into());
            rest = after;
        }
        Ok(())
    }

    fn read_pawns(&mut self, text: &str) -> Result<(), PositionError> {
        self.pawns = [None; 4];
        for (seat, name) in one_for_each_seat(self.variant, text)? {
            if name == "-" && self.variant.allows_withdrawal() {
                continue;
            }
            let square = read_square(self.variant, name)?;
            if self.occupied().contains(square) {
                return Err(PositionError::SharedSquare(square));
            }
            self.pawns[seat.index()] = Some(square);
        }
        Ok(())
    }
}

fn one_for_each_seat(
    variant: Variant,
    text: &str,
) -> Result<impl Iterator<Item = (Seat, &str)>, PositionError> {
    if text.split_whitespace().count() != variant.seats().len() {
        return Err(PositionError::Players(variant));
    }
    Ok(variant.seats().iter().copied().zip(text.split_whitespace()))
}

fn read_square(variant: Variant, name: &str) -> Result<Square, PositionError> {
    let read = || {
        let file = name.bytes().next()?.checked_sub(b'a')?;
        let rank: u8 = name.get(1..)?.parse().ok()?;
        Square::new(file, rank.checked_sub(1)?)
    };
    read()
        .filter(|&square| variant.geometry().squares.contains(square))
        .ok_or_else(|| PositionError::Square(name.to_owned()))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut write_walls = |squares: Bitboard| {
            for square in squares {
                square.fmt(f)?;
            }
            f.write_str(if squares.is_empty() { "/ " } else { " / " })
        };
        write_walls(self.walls.horizontal)?;
        write_walls(self.walls.vertical)?;
        for &seat in self.variant.seats() {
            match self.pawn(seat) {
                Some(square) => write!(f, "{square} ")?,
                None => f.write_str("- ")?,
            }
        }
        f.write_str("/ ")?;
        for &seat in self.variant.seats() {
            write!(f, "{} ", self.walls_left(seat))?;
        }
        write!(f, "/ {}", self.turn)
    }
}
