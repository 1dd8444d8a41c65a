//! Moves as people type them.

mod grammar;
mod lexer;
mod parsed;
mod partial;
pub mod position;

use std::fmt;
use std::str::FromStr;

pub(super) use grammar::is_result;
pub(crate) use lexer::common_words;
pub use parsed::ParseMoveError;
pub(crate) use partial::PartialMove;

use super::{Direction, IllegalMove, Move, Orientation, Perspective, Position, Square, Wall};
use parsed::{Parsed, RelativeDirection, SquareName};

/// A move that has been read but not yet checked against a position.
///
/// Whatever can mean only one move reads as that move, in English or Spanish: `E3H`, `he3`,
/// `muro e3 horizontal`, `wall above e3 and f3`, `12... e3h!`, `up`.
/// It prints in a form that reads back the same.
///
/// ```
/// # use quoridor_bot::engine::Notation;
/// for text in ["E3H", "he3", "wall e3 h", "muro e3 horizontal"] {
///     assert_eq!(text.parse::<Notation>()?.to_string(), "e3h");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation(Parsed);

impl Notation {
    /// The move that this means in `position`, if it is legal there.
    ///
    /// ```
    /// # use quoridor_bot::engine::{IllegalMove, Notation, Position, Variant};
    /// let forward: Notation = "forward".parse()?;
    /// let start = Position::new(Variant::Classic);
    /// let first = forward.to_move(&start)?;
    /// let second = forward.to_move(&start.play(first)?)?;
    /// assert_eq!(format!("{first} {second}"), "e2 e8");
    ///
    /// let off_this_board: Notation = "k11".parse()?;
    /// assert_eq!(off_this_board.to_move(&start), Err(IllegalMove::OffBoard));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_move(self, position: &Position) -> Result<Move, IllegalMove> {
        if position.winner().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let candidate = match self.0 {
            Parsed::Pawn {
                from: Some(from), ..
            } if from.square() != position.pawn(position.turn()) => {
                return Err(IllegalMove::NotReachable);
            }
            Parsed::Direction(direction) => position.target_toward(direction).map(Move::Pawn),
            Parsed::Toward(direction, to) if position.target_toward(direction) != to.square() => {
                return Err(IllegalMove::NotReachable);
            }
            Parsed::Relative(relative, side) => {
                let way = relative.of_mover(position);
                let direction = side.map_or(way, |side| grammar::combined(&[way?, side]));
                let direction = direction.ok_or(IllegalMove::NotReachable)?;
                position.target_toward(direction).map(Move::Pawn)
            }
            _ => self.literal(),
        };
        let candidate = candidate.ok_or(IllegalMove::OffBoard)?;
        position.check(candidate).map(|()| candidate)
    }

    /// The move that this names whatever the position, legal or not.
    pub(crate) fn literal(self) -> Option<Move> {
        match self.0 {
            Parsed::Beside(side, squares) => wall_beside(side, squares).map(Move::Wall),
            Parsed::Pawn { to, .. } | Parsed::Toward(_, to) => to.square().map(Move::Pawn),
            Parsed::Wall(name, orientation) => {
                Some(Move::Wall(Wall::new(name.square()?, orientation)))
            }
            Parsed::Pass => Some(Move::Pass),
            Parsed::Direction(_) | Parsed::Relative(..) => None,
        }
    }

    /// The same move, if its `up` or `left` was said of a board turned in this way.
    pub(crate) fn seen_from(self, perspective: Perspective) -> Self {
        let read = |shown| perspective.read(shown);
        Self(match self.0 {
            Parsed::Direction(shown) => Parsed::Direction(read(shown)),
            Parsed::Toward(shown, to) => Parsed::Toward(read(shown), to),
            Parsed::Relative(relative, side) => Parsed::Relative(relative, side.map(read)),
            Parsed::Beside(side, squares) => Parsed::Beside(read(side), squares),
            parsed => parsed,
        })
    }

    pub(crate) fn is_wall(self) -> bool {
        matches!(self.0, Parsed::Wall(..) | Parsed::Beside(..))
    }

    /// Whether it puts a wall at the end of its two squares, as `above e3 and e4` does.
    pub(crate) fn is_contradictory(self) -> bool {
        matches!(self.0, Parsed::Beside(side, squares) if !runs_along(side, squares))
    }
}

fn runs_along(side: Direction, [one, other]: [SquareName; 2]) -> bool {
    match side {
        Direction::Up | Direction::Down => one.number == other.number,
        _ => one.letter == other.letter,
    }
}

/// The wall on one side of two neighbouring squares.
fn wall_beside(side: Direction, squares: [SquareName; 2]) -> Option<Wall> {
    let [one, other] = runs_along(side, squares).then_some(squares)?;
    let lowest = one.min(other).square()?;
    // A wall lies above or to the right of the square that names it.
    Some(match side {
        Direction::Up => Wall::new(lowest, Orientation::Horizontal),
        Direction::Down => Wall::new(lowest.toward(side)?, Orientation::Horizontal),
        Direction::Left => Wall::new(lowest.toward(side)?, Orientation::Vertical),
        _ => Wall::new(lowest, Orientation::Vertical),
    })
}

impl From<Move> for Notation {
    fn from(known: Move) -> Self {
        let name = |square: Square| SquareName {
            letter: square.file_letter(),
            number: square.rank_number(),
        };
        Self(match known {
            Move::Pawn(to) => Parsed::Pawn {
                from: None,
                to: name(to),
            },
            Move::Wall(wall) => Parsed::Wall(name(wall.square), wall.orientation),
            Move::Pass => Parsed::Pass,
        })
    }
}

impl FromStr for Notation {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        if let Some(parsed) = parse_canonical(text) {
            return Ok(Self(parsed));
        }
        let text = grammar::without_comments_or_result(text);
        // `3. e4` has a move number, but `3.e` can only be the square.
        match grammar::after_move_number(&text).map(grammar::parse) {
            None | Some(Err(ParseMoveError::Unreadable)) => grammar::parse(&text),
            Some(parsed) => parsed,
        }
        .map(Self)
    }
}

/// Reads `e2` or `e3h` without allocating, as every stored game is read move by move.
fn parse_canonical(text: &str) -> Option<Parsed> {
    let letter = text.chars().next().filter(char::is_ascii_lowercase)?;
    let name = |digits: &str| {
        let number = digits.parse().ok()?;
        Some(SquareName { letter, number })
    };
    let rest = &text[1..];
    let wall = |orientation: Orientation| {
        let digits = rest.strip_suffix(orientation.letter())?;
        Some(Parsed::Wall(name(digits)?, orientation))
    };
    let step = name(rest).map(|to| Parsed::Pawn { from: None, to });
    step.or_else(|| Orientation::BOTH.into_iter().find_map(wall))
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Parsed::Pawn {
                from: Some(from),
                to,
            } => write!(f, "{from}-{to}"),
            Parsed::Pawn { from: None, to } => to.fmt(f),
            Parsed::Wall(name, orientation) => write!(f, "{name}{}", orientation.letter()),
            Parsed::Pass => Move::Pass.fmt(f),
            Parsed::Relative(relative, side) => {
                f.write_str(match relative {
                    RelativeDirection::Forward => "forward",
                    RelativeDirection::Back => "back",
                })?;
                side.map_or(Ok(()), |side| write!(f, " {}", <&str>::from(side)))
            }
            Parsed::Toward(direction, to) => write!(f, "{} {to}", <&str>::from(direction)),
            Parsed::Beside(side, [one, other]) => {
                write!(f, "wall {} of {one} and {other}", <&str>::from(side))
            }
            Parsed::Direction(direction) => f.write_str(direction.into()),
        }
    }
}
