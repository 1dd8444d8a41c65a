//! What the words of a typed move mean.

use std::sync::LazyLock;

use super::parsed::RelativeDirection;
use crate::engine::{Direction, Orientation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Letter(char),
    Number(u8),
    Orientation(Orientation),
    Direction(Direction),
    /// A direction from some squares, such as `above`.
    Side(Direction),
    /// The square after it is not where a direction leads.
    Of,
    Relative(RelativeDirection),
    Diagonal,
    Wall,
    Pawn,
    Jump,
    /// Alone it is a pass. In `un paso adelante` it is a step.
    Pass,
    Filler,
}

/// Every reader of moves knows these two languages. The bot translates the others into English.
const WORD_LISTS: [&str; 2] = [
    include_str!("../../../assets/locales/en/typed.ftl"),
    include_str!("../../../assets/locales/es/typed.ftl"),
];

const MEANINGS: [(&str, Token); 21] = [
    (
        "typed-horizontal",
        Token::Orientation(Orientation::Horizontal),
    ),
    ("typed-vertical", Token::Orientation(Orientation::Vertical)),
    ("typed-up", Token::Direction(Direction::Up)),
    ("typed-down", Token::Direction(Direction::Down)),
    ("typed-left", Token::Direction(Direction::Left)),
    ("typed-right", Token::Direction(Direction::Right)),
    ("typed-up-left", Token::Direction(Direction::UpLeft)),
    ("typed-up-right", Token::Direction(Direction::UpRight)),
    ("typed-down-left", Token::Direction(Direction::DownLeft)),
    ("typed-down-right", Token::Direction(Direction::DownRight)),
    ("typed-above", Token::Side(Direction::Up)),
    ("typed-below", Token::Side(Direction::Down)),
    ("typed-of", Token::Of),
    ("typed-forward", Token::Relative(RelativeDirection::Forward)),
    ("typed-back", Token::Relative(RelativeDirection::Back)),
    ("typed-diagonal", Token::Diagonal),
    ("typed-wall", Token::Wall),
    ("typed-pawn", Token::Pawn),
    ("typed-jump", Token::Jump),
    ("typed-pass", Token::Pass),
    ("typed-move-fillers", Token::Filler),
];

/// The English and the Spanish list of that name.
pub(crate) fn common_words(key: &str) -> impl DoubleEndedIterator<Item = &'static str> {
    let lines = WORD_LISTS.into_iter().flat_map(str::lines);
    lines.filter_map(move |line| line.strip_prefix(key)?.strip_prefix(" = "))
}

pub(super) fn keywords() -> impl Iterator<Item = (Token, &'static str)> {
    static KEYWORDS: LazyLock<Vec<(Token, &str)>> = LazyLock::new(|| {
        let words = |(key, token)| {
            common_words(key)
                .flat_map(str::split_whitespace)
                .map(move |word| (token, word))
        };
        MEANINGS.into_iter().flat_map(words).collect()
    });
    KEYWORDS.iter().copied()
}

pub(super) fn keyword(word: &str) -> Option<Token> {
    // No keyword is one letter, and a record is mostly those and numbers.
    if word.len() < 2 || word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    keywords().find_map(|(token, known)| (known == word).then_some(token))
}
