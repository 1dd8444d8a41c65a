//! Text that says something of a move, such as `muro vertical` or `jump`, without naming one.

use super::grammar;
use super::lexer::{self, Token, keyword, keywords};
use crate::engine::{Direction, Move, Perspective, Position, Square, Wall};

/// Words that narrow down the legal moves.
pub(crate) struct PartialMove {
    words: Vec<Word>,
    is_finished: bool,
}

struct Word {
    text: String,
    /// All that it may be, or may be the start of.
    meanings: Vec<Token>,
}

impl PartialMove {
    /// Of text that is still being typed, whose words may be cut short.
    pub fn unfinished(text: &str) -> Self {
        Self::new(text, false)
    }

    pub fn finished(text: &str) -> Self {
        Self::new(text, true)
    }

    fn new(text: &str, is_finished: bool) -> Self {
        let text = lexer::normalise(grammar::after_move_number(text).unwrap_or(text));
        let word = |text: &str| Word {
            text: text.to_owned(),
            meanings: match keyword(text) {
                Some(token) => vec![token],
                None if ["a", "y"].contains(&text) => vec![Token::Filler],
                None if is_finished || text.len() < 2 => Vec::new(),
                None => keywords()
                    .filter_map(|(token, known)| known.starts_with(text).then_some(token))
                    .collect(),
            },
        };
        let words = lexer::words(&text).map(word).collect();
        Self { words, is_finished }
    }

    /// The move that is meant, if the position leaves no other.
    pub fn only_move(&self, position: &Position, perspective: Perspective) -> Option<Move> {
        let mut legal = position.legal_moves();
        legal.retain(|&candidate| self.fits(position, perspective, candidate));
        let says_something = self
            .words
            .iter()
            .any(|word| word.meanings != [Token::Filler]);
        match legal[..] {
            // Squares with no side do not say which of the walls round them is meant.
            [Move::Wall(_)] if self.side().is_none() => None,
            [only] if says_something => Some(only),
            _ => None,
        }
    }

    /// Whether every word is true of `candidate`, as it appears from `perspective`.
    pub fn fits(&self, position: &Position, perspective: Perspective, candidate: Move) -> bool {
        match candidate {
            Move::Pawn(to) => self.fits_step(position, perspective, to),
            Move::Wall(wall) => self.fits_wall(perspective, wall),
            Move::Pass => self.all_words(&[], |token| token == Token::Pass),
        }
    }

    fn fits_step(&self, position: &Position, perspective: Perspective, to: Square) -> bool {
        let pawn = position.pawn(position.turn());
        let Some(way) = pawn.and_then(|pawn| pawn.direction_to(to)) else {
            return false;
        };
        let goes =
            |part: Direction| way == part || way.parts().is_some_and(|parts| parts.contains(&part));
        // In `right of e3`, the square is not where the pawn goes.
        let name = (!self.says(Token::Of)).then(|| to.to_string());
        self.all_words(name.as_slice(), |token| match token {
            Token::Direction(shown) => goes(perspective.read(shown)),
            Token::Relative(relative) => relative.of_mover(position).is_some_and(goes),
            Token::Diagonal => way.parts().is_some(),
            Token::Jump => position.is_jump(to),
            Token::Pawn | Token::Pass => true,
            _ => false,
        })
    }

    fn fits_wall(&self, perspective: Perspective, wall: Wall) -> bool {
        let lie = perspective.orient(wall.orientation);
        let side = self.side();
        let on_side = |square: Square| match side {
            Some(Direction::Down) => square.toward(perspective.read(Direction::Up)),
            Some(Direction::Left) => square.toward(perspective.read(Direction::Right)),
            _ => Some(square),
        };
        let beside = perspective.squares_beside(wall).into_iter().flatten();
        let mut names: Vec<_> = beside
            .filter_map(on_side)
            .map(|square| square.to_string())
            .collect();
        if side.is_none() {
            names.extend([wall.to_string(), wall.orientation.letter().to_string()]);
        }
        self.all_words(&names, |token| match token {
            Token::Wall => true,
            Token::Orientation(said) => said == lie,
            Token::Side(said) => grammar::orientation_at(said) == Some(lie),
            Token::Direction(said) => {
                side == Some(said) && grammar::orientation_at(said) == Some(lie)
            }
            _ => false,
        })
    }

    /// The side of its squares that a wall is said to be on.
    fn side(&self) -> Option<Direction> {
        let is_of_a_wall = self.says(Token::Wall) || self.says(Token::Of);
        self.words.iter().find_map(|word| match word.meanings[..] {
            [Token::Side(side)] => Some(side),
            [Token::Direction(side)] if is_of_a_wall => Some(side),
            _ => None,
        })
    }

    fn says(&self, token: Token) -> bool {
        self.words.iter().any(|word| word.meanings == [token])
    }

    /// Whether each word is one of `names`, or has a meaning that holds.
    fn all_words(&self, names: &[String], holds: impl Fn(Token) -> bool) -> bool {
        self.words.iter().all(|word| {
            let is_named = |name: &String| {
                if self.is_finished {
                    *name == word.text
                } else {
                    name.starts_with(&word.text)
                }
            };
            let holds = |&token: &Token| matches!(token, Token::Filler | Token::Of) || holds(token);
            names.iter().any(is_named) || word.meanings.iter().any(holds)
        })
    }
}
