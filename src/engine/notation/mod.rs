//! Moves as people type them.

mod lexer;

use std::fmt;
use std::str::FromStr;

use super::{Direction, IllegalMove, Move, Orientation, Perspective, Position, Square, Wall};
use lexer::Token;

/// A move that has been read but not yet checked against a position.
///
/// Whatever can mean only one move reads as that move, in English or Spanish: `E3H`, `he3`,
/// `muro e3 horizontal`, `up`. It prints in a form that reads back the same.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Parsed {
    Pawn {
        from: Option<SquareName>,
        to: SquareName,
    },
    Direction(Direction),
    /// Toward the goal, or away from it.
    Relative(RelativeDirection),
    Wall(SquareName, Orientation),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RelativeDirection {
    Forward,
    Back,
}

/// A square's name, which may be off every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct SquareName {
    letter: char,
    number: u8,
}

/// Why text does not read as a move.
///
/// ```
/// # use quoridor_bot::engine::{Notation, ParseMoveError};
/// assert_eq!("hello".parse::<Notation>(), Err(ParseMoveError::Unreadable));
/// let error = "wall e3".parse::<Notation>().unwrap_err();
/// assert_eq!(error.to_string(), "which way does the wall lie? Write e3h or e3v");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// It names no move, or more than one.
    #[error("not a move; write a square like e2, or a wall like e3h")]
    Unreadable,
    /// It names a wall at this square, but not the way that it lies.
    #[error("which way does the wall lie? Write {0}h or {0}v")]
    MissingOrientation(Square),
}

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
            Parsed::Relative(relative) => {
                let (files, ranks) = position.variant().heading(position.turn()).offset();
                let is_forward = relative == RelativeDirection::Forward;
                let sign = if is_forward { 1 } else { -1 };
                let direction = Direction::from_offset(sign * files, sign * ranks);
                direction
                    .and_then(|it| position.target_toward(it))
                    .map(Move::Pawn)
            }
            _ => self.literal(),
        };
        let candidate = candidate.ok_or(IllegalMove::OffBoard)?;
        position.check(candidate).map(|()| candidate)
    }

    /// The move that this names whatever the position, legal or not.
    pub(crate) fn literal(self) -> Option<Move> {
        match self.0 {
            Parsed::Pawn { to, .. } => to.square().map(Move::Pawn),
            Parsed::Wall(name, orientation) => {
                Some(Move::Wall(Wall::new(name.square()?, orientation)))
            }
            Parsed::Pass => Some(Move::Pass),
            Parsed::Direction(_) | Parsed::Relative(_) => None,
        }
    }

    /// The same move, if its `up` or `left` was said of a board turned in this way.
    pub(crate) fn seen_from(self, perspective: Perspective) -> Self {
        match self.0 {
            Parsed::Direction(shown) => Self(Parsed::Direction(perspective.read(shown))),
            _ => self,
        }
    }

    pub(crate) fn is_wall(self) -> bool {
        matches!(self.0, Parsed::Wall(..))
    }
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

impl SquareName {
    fn square(self) -> Option<Square> {
        Square::new(self.letter as u8 - b'a', self.number.checked_sub(1)?)
    }
}

impl FromStr for Notation {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        if let Some(parsed) = parse_canonical(text) {
            return Ok(Self(parsed));
        }
        let mut tokens = Tokens::default();
        for token in lexer::tokens(text).ok_or(ParseMoveError::Unreadable)? {
            match token {
                Token::Letter(letter) => tokens.letters.push(letter),
                Token::Number(number) => tokens.numbers.push(number),
                Token::Orientation(orientation) => tokens.orientations.push(orientation),
                Token::Direction(direction) => tokens.directions.push(direction),
                Token::Forward => tokens.relatives.push(RelativeDirection::Forward),
                Token::Back => tokens.relatives.push(RelativeDirection::Back),
                Token::Wall => tokens.wall = true,
                Token::Pawn => tokens.pawn = true,
                Token::Pass => tokens.pass = true,
                Token::Filler => {}
            }
        }
        tokens.parse().map(Self)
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

/// What the text said, with its word order forgotten.
#[derive(Default)]
struct Tokens {
    letters: Vec<char>,
    numbers: Vec<u8>,
    orientations: Vec<Orientation>,
    directions: Vec<Direction>,
    relatives: Vec<RelativeDirection>,
    wall: bool,
    pawn: bool,
    pass: bool,
}

impl Tokens {
    fn parse(&self) -> Result<Parsed, ParseMoveError> {
        let says_wall = self.wall || !self.orientations.is_empty();
        let parsed = match (&self.letters[..], &self.numbers[..], &self.directions[..]) {
            ([], [], []) if !says_wall => match (&self.relatives[..], self.pass) {
                ([], true) => Some(Parsed::Pass),
                // "Un paso adelante" is a step, not a pass.
                (&[relative], _) => Some(Parsed::Relative(relative)),
                _ => None,
            },
            _ if !self.relatives.is_empty() => None,
            ([], [], directions) if !says_wall => combined(directions).map(Parsed::Direction),
            _ if self.pass || (says_wall && self.pawn) => None,
            (&[letter], &[number], []) if !says_wall => Some(Parsed::Pawn {
                from: None,
                to: SquareName { letter, number },
            }),
            (&[from, to], &[from_number, to_number], []) if !says_wall => Some(Parsed::Pawn {
                from: Some(SquareName {
                    letter: from,
                    number: from_number,
                }),
                to: SquareName {
                    letter: to,
                    number: to_number,
                },
            }),
            (_, &[number], _) if !self.pawn => return self.wall_on_rank(number),
            _ => None,
        };
        parsed.ok_or(ParseMoveError::Unreadable)
    }

    fn wall_on_rank(&self, number: u8) -> Result<Parsed, ParseMoveError> {
        let mut orientations = self.orientations.clone();
        let letter = match self.letters[..] {
            [letter] => letter,
            // `v` is no file, so of `h` and `v` it is the orientation, whichever comes first.
            [letter, 'v'] | ['v', letter] => {
                orientations.push(Orientation::Vertical);
                letter
            }
            [letter, 'h'] | ['h', letter] => {
                orientations.push(Orientation::Horizontal);
                letter
            }
            _ => return Err(ParseMoveError::Unreadable),
        };
        let name = SquareName { letter, number };
        orientations.dedup();
        match (&orientations[..], &self.directions[..], name.square()) {
            (&[orientation], [], _) => Ok(Parsed::Wall(name, orientation)),
            ([], [], Some(square)) => Err(ParseMoveError::MissingOrientation(square)),
            _ => Err(ParseMoveError::Unreadable),
        }
    }
}

/// One direction, or the diagonal that two straight ones make.
fn combined(directions: &[Direction]) -> Option<Direction> {
    match *directions {
        [direction] => Some(direction),
        [one, other] if one.parts().is_none() && one.sides().contains(&other) => {
            let (one, other) = (one.offset(), other.offset());
            Direction::from_offset(one.0 + other.0, one.1 + other.1)
        }
        _ => None,
    }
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
            Parsed::Relative(RelativeDirection::Forward) => f.write_str("forward"),
            Parsed::Relative(RelativeDirection::Back) => f.write_str("back"),
            Parsed::Direction(direction) => f.write_str(direction.into()),
        }
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter, self.number)
    }
}
