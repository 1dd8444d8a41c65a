//! Splits a typed move into tokens, whatever its case, punctuation, language or keyboard.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::RelativeDirection;
use crate::engine::{Direction, Orientation};

/// The tokens of `text`, or nothing if it holds a word that no move does.
pub(super) fn tokens(text: &str) -> Option<Vec<Token>> {
    let normalised = normalise(text);
    let words: Vec<_> = words(&normalised).collect();
    let mut tokens = Vec::new();
    for (index, word) in words.iter().enumerate() {
        if *word == "y" || *word == "a" && !is_file_a(&words, index) {
            continue;
        }
        for run in word
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        {
            let run = str::from_utf8(run).ok().filter(|run| run.is_ascii())?;
            if let Some(token) = keyword(run) {
                tokens.push(token);
            } else if run.starts_with(|c: char| c.is_ascii_digit()) {
                tokens.push(Token::Number(run.parse().unwrap_or(u8::MAX)));
            } else if run.len() <= 2 {
                tokens.extend(run.chars().map(Token::Letter));
            } else {
                tokens.extend(keyword_and_letter(run)?);
            }
        }
    }
    Some(tokens)
}

pub(super) fn words(normalised: &str) -> impl Iterator<Item = &str> {
    let parts = normalised.split(|c: char| !c.is_alphanumeric());
    parts.filter(|word| !word.is_empty())
}

/// Whether a lone `a` is the file, and not the English article or Spanish "to".
fn is_file_a(words: &[&str], index: usize) -> bool {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let names_another_file = words.iter().enumerate().any(|(at, word)| {
        at != index && word.len() == 1 && !is_number(word) && !["h", "v", "y"].contains(word)
    });
    let beside_number = words.get(index + 1).is_some_and(|word| is_number(word))
        || words[..index].last().is_some_and(|word| is_number(word));
    beside_number && !names_another_file
}

/// Lower-case text without accents, full-width forms, look-alike letters or arrows.
pub(super) fn normalise(text: &str) -> String {
    let mut normalised = String::new();
    let plain = text.nfkd().filter(|&c| !is_combining_mark(c));
    for c in plain.flat_map(char::to_lowercase) {
        match c {
            '↑' | '⬆' => normalised.push_str(" up "),
            '↓' | '⬇' => normalised.push_str(" down "),
            '←' | '⬅' => normalised.push_str(" left "),
            // Between two squares it means "to".
            '→' | '➡' if text.contains(char::is_numeric) => normalised.push(' '),
            '→' | '➡' => normalised.push_str(" right "),
            '↖' => normalised.push_str(" up left "),
            '↗' => normalised.push_str(" up right "),
            '↙' => normalised.push_str(" down left "),
            '↘' => normalised.push_str(" down right "),
            // As on the buttons.
            '━' => normalised.push_str(" horizontal "),
            '┃' => normalised.push_str(" vertical "),
            // Cyrillic and Greek letters that look like ours in one case or the other.
            'а' | 'α' => normalised.push('a'),
            'в' | 'β' => normalised.push('b'),
            'с' => normalised.push('c'),
            'е' | 'ε' => normalised.push('e'),
            'н' | 'η' => normalised.push('h'),
            'і' | 'ι' | 'ı' => normalised.push('i'),
            'ј' => normalised.push('j'),
            'к' | 'κ' => normalised.push('k'),
            '٠'..='٩' => normalised.extend(char::from_digit(c as u32 - '٠' as u32, 10)),
            '۰'..='۹' => normalised.extend(char::from_digit(c as u32 - '۰' as u32, 10)),
            '\u{200b}'..='\u{200f}' | '\u{feff}' => {}
            _ => normalised.push(c),
        }
    }
    normalised
}

/// A word run into a file's letter, as in `walle3h`, or into an orientation's, as in `e3hwall`.
fn keyword_and_letter(run: &str) -> Option<[Token; 2]> {
    let first = run.chars().next()?;
    let last = run.chars().next_back()?;
    let leading = keyword(&run[..run.len() - 1]).map(|word| [word, Token::Letter(last)]);
    leading.or_else(|| keyword(&run[1..]).map(|word| [Token::Letter(first), word]))
}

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
