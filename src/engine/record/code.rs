//! quoridorfansite's codes: a position, a list of moves or both, as bits in base 64.

use super::RecordError;
use crate::engine::{
    Action, Direction, History, Move, Orientation, Position, Square, Variant, Wall,
};

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A word of mixed case that is this long was meant as a code.
const UNMISTAKABLE_LENGTH: usize = 8;

const CLOCKWISE: [Direction; 8] = [
    Direction::Up,
    Direction::UpRight,
    Direction::Right,
    Direction::DownRight,
    Direction::Down,
    Direction::DownLeft,
    Direction::Left,
    Direction::UpLeft,
];

/// Gives nothing if `text` is no code, and no link that ends in one.
pub(super) fn read(text: &str) -> Option<Result<History, RecordError>> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "`\"'<>=\u{feff}".contains(c));
    let is_link =
        text.starts_with("http") && text.contains("://") && !text.contains(char::is_whitespace);
    let code = if is_link {
        text.rsplit_once(['=', '#', '?'])?
            .1
            .replace("%2B", "+")
            .replace("%2F", "/")
    } else {
        text.to_owned()
    };
    let digit = |byte| DIGITS.iter().position(|&known| known == byte);
    let digits: Vec<usize> = code.bytes().map(digit).collect::<Option<_>>()?;
    let mut bits = Bits(
        digits
            .into_iter()
            .flat_map(|value| (0..6).rev().map(move |bit| value >> bit & 1)),
    );
    let has_capitals_inside =
        code.chars().skip(1).any(char::is_uppercase) && code.contains(char::is_lowercase);
    match bits.game() {
        Some(history) => Some(Ok(history)),
        None => (has_capitals_inside && code.len() >= UNMISTAKABLE_LENGTH)
            .then_some(Err(RecordError::Code)),
    }
}

/// The most significant first.
struct Bits<I>(I);

/// A move as it is coded, which takes a position to make sense of.
#[derive(Clone, Copy)]
enum Coded {
    Step(Direction),
    Wall(Wall),
}

impl<I: Iterator<Item = usize>> Bits<I> {
    fn game(&mut self) -> Option<History> {
        let has_position = self.flag()?;
        let has_moves = self.flag()?;
        let start = Position::new(Variant::Classic);
        let position = if has_position {
            self.position()?
        } else {
            start
        };
        let count = if has_moves { self.number(10)? } else { 0 };
        let moves: Vec<Coded> = (0..count)
            .map(|_| self.coded_move())
            .collect::<Option<_>>()?;
        if !(has_position || count > 0) || self.0.any(|bit| bit == 1) {
            return None;
        }
        // The moves may lead to the position, or go on from it.
        let leading = play(start, &moves).filter(|history| *history.position() == position);
        leading.or_else(|| play(position, &moves))
    }

    fn position(&mut self) -> Option<Position> {
        let first = self.square(7, 9)?;
        let second = self.square(7, 9)?;
        let mut walls = [String::new(), String::new()];
        let mut left = [Variant::Classic.walls_each(); 2];
        for left in &mut left {
            for of_one_orientation in &mut walls {
                for _ in 0..self.number(4)? {
                    *left = left.checked_sub(1)?;
                    of_one_orientation.push_str(&self.square(6, 8)?.to_string());
                }
            }
        }
        let second_moved_last = self.flag()?;
        if self.flag()? {
            self.square(6, 8)?;
        }
        let turn = if self.number(10)? == 1 || second_moved_last {
            1
        } else {
            2
        };
        let [horizontal, vertical] = walls;
        let [ours, theirs] = left;
        let text =
            format!("{horizontal} / {vertical} / {first} {second} / {ours} {theirs} / {turn}");
        Position::parse(Variant::Classic, &text).ok()
    }

    fn coded_move(&mut self) -> Option<Coded> {
        if !self.flag()? {
            return CLOCKWISE.get(self.number(3)?).copied().map(Coded::Step);
        }
        let orientation = if self.flag()? {
            Orientation::Vertical
        } else {
            Orientation::Horizontal
        };
        Some(Coded::Wall(Wall::new(self.square(6, 8)?, orientation)))
    }

    fn square(&mut self, bits: usize, files: usize) -> Option<Square> {
        let index = self.number(bits)?;
        Square::new((index % files) as u8, (index / files) as u8)
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.number(1)? == 1)
    }

    fn number(&mut self, bits: usize) -> Option<usize> {
        (0..bits).try_fold(0, |number, _| Some(number << 1 | self.0.next()?))
    }
}

fn play(start: Position, moves: &[Coded]) -> Option<History> {
    let mut history = History::starting_at(start);
    for &coded in moves {
        let played = match coded {
            Coded::Step(direction) => Move::Pawn(history.position().target_toward(direction)?),
            Coded::Wall(wall) => Move::Wall(wall),
        };
        history.push(Action::Move(played)).ok()?;
    }
    Some(history)
}
