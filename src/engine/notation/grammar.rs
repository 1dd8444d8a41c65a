//! Makes one move of a text's tokens, whatever their order.

use itertools::Itertools;

use super::lexer::{self, Token};
use super::{ParseMoveError, Parsed, RelativeDirection, SquareName};
use crate::engine::{Direction, Orientation};

pub(super) fn parse(text: &str) -> Result<Parsed, ParseMoveError> {
    let mut tokens = Tokens::default();
    for token in lexer::tokens(text).ok_or(ParseMoveError::Unreadable)? {
        tokens.add(token);
    }
    tokens.parse()
}

/// What the text said, with its word order forgotten.
#[derive(Default)]
struct Tokens {
    letters: Vec<char>,
    numbers: Vec<u8>,
    orientations: Vec<Orientation>,
    directions: Vec<Direction>,
    relatives: Vec<RelativeDirection>,
    /// A direction starts from the squares named, and does not lead to them.
    from_squares: bool,
    diagonal: bool,
    wall: bool,
    pawn: bool,
    pass: bool,
}

impl Tokens {
    fn add(&mut self, token: Token) {
        match token {
            Token::Letter(letter) => self.letters.push(letter),
            Token::Number(number) => self.numbers.push(number),
            Token::Orientation(orientation) => self.orientations.push(orientation),
            Token::Direction(direction) => self.directions.push(direction),
            Token::Side(direction) => {
                self.directions.push(direction);
                self.from_squares = true;
            }
            Token::Of => self.from_squares = true,
            Token::Relative(relative) => self.relatives.push(relative),
            Token::Diagonal => self.diagonal = true,
            Token::Wall => self.wall = true,
            Token::Pawn | Token::Jump => self.pawn = true,
            Token::Pass => self.pass = true,
            Token::Filler => {}
        }
    }

    fn parse(&self) -> Result<Parsed, ParseMoveError> {
        let says_wall = self.wall || !self.orientations.is_empty();
        let says_pawn = self.pawn || self.pass || self.diagonal || !self.relatives.is_empty();
        let name = |letter, number| SquareName { letter, number };
        let parsed = match (&self.letters[..], &self.numbers[..], &self.directions[..]) {
            ([], [], _) if !says_wall => self.way(),
            _ if !self.relatives.is_empty() || (says_wall && says_pawn) => None,
            (&[letter], &[number], []) if !says_wall => Some(Parsed::Pawn {
                from: None,
                to: name(letter, number),
            }),
            (&[letter], &[number], directions) if !says_wall && !self.from_squares => {
                combined(directions).map(|way| Parsed::Toward(way, name(letter, number)))
            }
            (&[from, to], &[from_number, to_number], []) if !says_wall => Some(Parsed::Pawn {
                from: Some(name(from, from_number)),
                to: name(to, to_number),
            }),
            _ if says_pawn => None,
            (&[one, other], &[one_number, other_number], &[side]) => {
                self.wall_beside(side, [name(one, one_number), name(other, other_number)])
            }
            (_, &[number], _) => return self.wall_on_rank(number),
            _ => None,
        };
        parsed.ok_or(ParseMoveError::Unreadable)
    }

    /// A pawn's move that names no square.
    fn way(&self) -> Option<Parsed> {
        match (&self.relatives[..], &self.directions[..]) {
            ([], []) => (self.pass && !self.diagonal).then_some(Parsed::Pass),
            ([], directions) => combined(directions)
                .filter(|way| !self.diagonal || way.parts().is_some())
                .map(Parsed::Direction),
            (&[relative], []) if !self.diagonal => Some(Parsed::Relative(relative, None)),
            (&[relative], &[side]) if side.parts().is_none() => {
                Some(Parsed::Relative(relative, Some(side)))
            }
            _ => None,
        }
    }

    fn wall_beside(&self, side: Direction, [one, other]: [SquareName; 2]) -> Option<Parsed> {
        let lie = orientation_at(side)?;
        let agrees = self.orientations.iter().all(|&said| said == lie);
        (agrees && one.touches(other)).then_some(Parsed::Beside(side, [one, other]))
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
pub(super) fn combined(directions: &[Direction]) -> Option<Direction> {
    match *directions {
        [direction] => Some(direction),
        [one, other] if one.parts().is_none() && one.sides().contains(&other) => {
            let one = one.offset();
            let other = other.offset();
            Direction::from_offset(one.0 + other.0, one.1 + other.1)
        }
        _ => None,
    }
}

/// The way that a wall lies on this side of a square.
pub(super) fn orientation_at(side: Direction) -> Option<Orientation> {
    match side {
        Direction::Up | Direction::Down => Some(Orientation::Horizontal),
        Direction::Left | Direction::Right => Some(Orientation::Vertical),
        _ => None,
    }
}

/// Drops `{comments}`, and a result such as `1-0` at the end.
pub(super) fn without_comments_or_result(text: &str) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    let text = [start].into_iter().chain(rest).join(" ");
    match text.trim_end().rsplit_once(char::is_whitespace) {
        Some((before, last)) if is_result(last) => before.to_owned(),
        _ => text,
    }
}

pub(in crate::engine) fn is_result(word: &str) -> bool {
    let is_share = |share| matches!(share, "0" | "1" | "1/2" | "½");
    word.contains(['-', '–']) && word.split(['-', '–']).all(is_share)
}

/// What follows a number such as `3.`, `12...` or `move 3:`, if the text starts with one.
pub(super) fn after_move_number(text: &str) -> Option<&str> {
    let (before, numbered) = text.split_at(text.find(char::is_numeric)?);
    let rest = numbered.trim_start_matches(char::is_numeric);
    // A bare number before words, as in `2 up`, may be a distance.
    let is_set_off = rest.starts_with(['.', '…', ')', ':'])
        || rest.starts_with(char::is_whitespace) && rest.contains(char::is_numeric);
    // The lexer takes a lone `a` for a word, but before a number it is the file.
    let is_first = lexer::tokens(&format!("{before}0"))?
        .iter()
        .all(|token| matches!(token, Token::Filler | Token::Number(_)));
    (is_set_off && is_first).then_some(rest)
}
