//! Splits a typed move into tokens, whatever its case, punctuation, language or keyboard.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::engine::{Direction, Orientation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Letter(char),
    Number(u8),
    Orientation(Orientation),
    Direction(Direction),
    /// Toward the goal.
    Forward,
    Back,
    Wall,
    Pawn,
    Pass,
    Filler,
}

/// The tokens of `text`, or nothing if it holds a word that no move does.
pub(super) fn tokens(text: &str) -> Option<Vec<Token>> {
    let normalised = normalise(text);
    let words: Vec<&str> = normalised
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let mut tokens = Vec::new();
    for (index, word) in words.iter().enumerate() {
        if *word == "a" && !is_file_a(&words, index) {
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

/// Whether a lone `a` is the file, and not the English article or Spanish "to".
fn is_file_a(words: &[&str], index: usize) -> bool {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let names_another_file = words.iter().enumerate().any(|(at, word)| {
        at != index && word.len() == 1 && !is_number(word) && !["h", "v"].contains(word)
    });
    let beside_number = words.get(index + 1).is_some_and(|word| is_number(word))
        || words[..index].last().is_some_and(|word| is_number(word));
    beside_number && !names_another_file
}

/// Lower-case text without accents, full-width forms, look-alike letters or arrows.
fn normalise(text: &str) -> String {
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

fn keyword(word: &str) -> Option<Token> {
    Some(match word {
        "horizontal" | "horizontally" | "horizontalmente" | "horiz" | "hor" => {
            Token::Orientation(Orientation::Horizontal)
        }
        "vertical" | "vertically" | "verticalmente" | "vert" | "ver" => {
            Token::Orientation(Orientation::Vertical)
        }
        "up" | "north" | "arriba" | "norte" | "subir" | "sube" => Token::Direction(Direction::Up),
        "down" | "south" | "abajo" | "sur" | "bajar" | "baja" => Token::Direction(Direction::Down),
        "left" | "west" | "izquierda" | "izq" | "oeste" => Token::Direction(Direction::Left),
        "right" | "east" | "derecha" | "der" | "este" => Token::Direction(Direction::Right),
        "forward" | "forwards" | "ahead" | "advance" | "adelante" | "avanzar" | "avanza" => {
            Token::Forward
        }
        "back" | "backward" | "backwards" | "atras" | "retroceder" | "retrocede" => Token::Back,
        "upleft" => Token::Direction(Direction::UpLeft),
        "upright" => Token::Direction(Direction::UpRight),
        "downleft" => Token::Direction(Direction::DownLeft),
        "downright" => Token::Direction(Direction::DownRight),
        "wall" | "fence" | "barrier" | "muro" | "pared" | "valla" | "barrera" => Token::Wall,
        "pawn" | "step" | "jump" | "peon" | "ficha" | "salto" | "saltar" | "salta" => Token::Pawn,
        "pass" | "pasar" | "paso" => Token::Pass,
        "move" | "go" | "play" | "place" | "put" | "to" | "at" | "on" | "from" | "the" | "my"
        | "and" | "please" | "square" | "mover" | "mueve" | "muevo" | "ir" | "jugar" | "poner"
        | "pon" | "colocar" | "coloca" | "en" | "de" | "desde" | "hacia" | "la" | "el" | "un"
        | "una" | "mi" | "casilla" | "por" | "favor" => Token::Filler,
        _ => return None,
    })
}

/// A word run into a file's letter, as in `walle3h`, or into an orientation's, as in `e3hwall`.
fn keyword_and_letter(run: &str) -> Option<[Token; 2]> {
    let (first, last) = (run.chars().next()?, run.chars().next_back()?);
    let leading = keyword(&run[..run.len() - 1]).map(|word| [word, Token::Letter(last)]);
    leading.or_else(|| keyword(&run[1..]).map(|word| [Token::Letter(first), word]))
}
