//! Moves as people type them.

mod lexer;

use std::fmt;
use std::str::FromStr;

use super::{Direction, IllegalMove, Move, Orientation, Position, Square, Wall};
use lexer::Token;

/// A move that has been read but not yet judged.
///
/// Whatever can mean only one move reads as that move, in English or Spanish: `E3H`, `he3`,
/// `muro e3 horizontal`, `up`. It prints in a form that reads back the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation(Meaning);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Pawn {
        from: Option<Name>,
        to: Name,
    },
    Toward(Direction),
    /// Toward the goal, or away from it.
    Along(Course),
    Wall(Name, Orientation),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Course {
    Forward,
    Back,
}

/// A square's name, which may be off every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Name {
    letter: char,
    number: u8,
}

/// Why text does not read as a move.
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
    pub fn to_move(self, position: &Position) -> Result<Move, IllegalMove> {
        if position.winner().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let candidate = match self.0 {
            Meaning::Pawn {
                from: Some(from), ..
            } if from.square() != position.pawn(position.turn()) => {
                return Err(IllegalMove::NotReachable);
            }
            Meaning::Toward(direction) => position.target_toward(direction).map(Move::Pawn),
            Meaning::Along(course) => {
                let (files, ranks) = position.variant().heading(position.turn()).offset();
                let sign = if course == Course::Forward { 1 } else { -1 };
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
            Meaning::Pawn { to, .. } => to.square().map(Move::Pawn),
            Meaning::Wall(name, way) => Some(Move::Wall(Wall::new(name.square()?, way))),
            Meaning::Pass => Some(Move::Pass),
            Meaning::Toward(_) | Meaning::Along(_) => None,
        }
    }

    pub(crate) fn is_wall(self) -> bool {
        matches!(self.0, Meaning::Wall(..))
    }
}

impl From<Move> for Notation {
    fn from(known: Move) -> Self {
        let name = |square: Square| Name {
            letter: square.file_letter(),
            number: square.rank_number(),
        };
        Self(match known {
            Move::Pawn(to) => Meaning::Pawn {
                from: None,
                to: name(to),
            },
            Move::Wall(wall) => Meaning::Wall(name(wall.square), wall.orientation),
            Move::Pass => Meaning::Pass,
        })
    }
}

impl Name {
    fn square(self) -> Option<Square> {
        Square::new(self.letter as u8 - b'a', self.number.checked_sub(1)?)
    }
}

impl FromStr for Notation {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        if let Some(meaning) = as_printed(text) {
            return Ok(Self(meaning));
        }
        let mut clues = Clues::default();
        for token in lexer::tokens(text).ok_or(ParseMoveError::Unreadable)? {
            match token {
                Token::Letter(letter) => clues.letters.push(letter),
                Token::Number(number) => clues.numbers.push(number),
                Token::Lying(orientation) => clues.orientations.push(orientation),
                Token::Toward(direction) => clues.directions.push(direction),
                Token::Forward => clues.courses.push(Course::Forward),
                Token::Back => clues.courses.push(Course::Back),
                Token::Wall => clues.wall = true,
                Token::Pawn => clues.pawn = true,
                Token::Pass => clues.pass = true,
                Token::Filler => {}
            }
        }
        clues.meaning().map(Self)
    }
}

/// Reads `e2` or `e3h` without allocating, as every stored game is read move by move.
fn as_printed(text: &str) -> Option<Meaning> {
    let letter = text.chars().next().filter(char::is_ascii_lowercase)?;
    let name = |digits: &str| digits.parse().ok().map(|number| Name { letter, number });
    let rest = &text[1..];
    let wall = |way: Orientation| Some(Meaning::Wall(name(rest.strip_suffix(way.letter())?)?, way));
    let step = name(rest).map(|to| Meaning::Pawn { from: None, to });
    step.or_else(|| Orientation::BOTH.into_iter().find_map(wall))
}

/// What the text said, with its word order forgotten.
#[derive(Default)]
struct Clues {
    letters: Vec<char>,
    numbers: Vec<u8>,
    orientations: Vec<Orientation>,
    directions: Vec<Direction>,
    courses: Vec<Course>,
    wall: bool,
    pawn: bool,
    pass: bool,
}

impl Clues {
    fn meaning(&self) -> Result<Meaning, ParseMoveError> {
        let says_wall = self.wall || !self.orientations.is_empty();
        let meaning = match (&self.letters[..], &self.numbers[..], &self.directions[..]) {
            ([], [], []) if !says_wall => match (&self.courses[..], self.pass) {
                ([], true) => Some(Meaning::Pass),
                // "Un paso adelante" is a step, not a pass.
                (&[course], _) => Some(Meaning::Along(course)),
                _ => None,
            },
            _ if !self.courses.is_empty() => None,
            ([], [], directions) if !says_wall => combined(directions).map(Meaning::Toward),
            _ if self.pass || (says_wall && self.pawn) => None,
            (&[letter], &[number], []) if !says_wall => Some(Meaning::Pawn {
                from: None,
                to: Name { letter, number },
            }),
            (&[from, to], &[from_number, to_number], []) if !says_wall => Some(Meaning::Pawn {
                from: Some(Name {
                    letter: from,
                    number: from_number,
                }),
                to: Name {
                    letter: to,
                    number: to_number,
                },
            }),
            (_, &[number], _) if !self.pawn => return self.wall_on_rank(number),
            _ => None,
        };
        meaning.ok_or(ParseMoveError::Unreadable)
    }

    fn wall_on_rank(&self, number: u8) -> Result<Meaning, ParseMoveError> {
        let mut ways = self.orientations.clone();
        let letter = match self.letters[..] {
            [letter] => letter,
            // `v` is no file, so of `h` and `v` it is the orientation, whichever comes first.
            [letter, 'v'] | ['v', letter] => {
                ways.push(Orientation::Vertical);
                letter
            }
            [letter, 'h'] | ['h', letter] => {
                ways.push(Orientation::Horizontal);
                letter
            }
            _ => return Err(ParseMoveError::Unreadable),
        };
        let name = Name { letter, number };
        ways.dedup();
        match (&ways[..], &self.directions[..], name.square()) {
            (&[way], [], _) => Ok(Meaning::Wall(name, way)),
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
            Meaning::Pawn {
                from: Some(from),
                to,
            } => write!(f, "{from}-{to}"),
            Meaning::Pawn { from: None, to } => to.fmt(f),
            Meaning::Wall(name, orientation) => write!(f, "{name}{}", orientation.letter()),
            Meaning::Pass => Move::Pass.fmt(f),
            Meaning::Along(Course::Forward) => f.write_str("forward"),
            Meaning::Along(Course::Back) => f.write_str("back"),
            Meaning::Toward(direction) => f.write_str(match direction {
                Direction::Left => "left",
                Direction::UpLeft => "up-left",
                Direction::DownLeft => "down-left",
                Direction::Up => "up",
                Direction::Down => "down",
                Direction::UpRight => "up-right",
                Direction::DownRight => "down-right",
                Direction::Right => "right",
            }),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter, self.number)
    }
}
