//! The words that a typed move may hold, in English and Spanish, without their accents.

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

const KEYWORDS: &[(Token, &str)] = &[
    (
        Token::Orientation(Orientation::Horizontal),
        "horizontal horizontally horizontalmente horiz hor",
    ),
    (
        Token::Orientation(Orientation::Vertical),
        "vertical vertically verticalmente vert ver",
    ),
    (
        Token::Direction(Direction::Up),
        "up upward upwards north arriba norte subir sube",
    ),
    (
        Token::Direction(Direction::Down),
        "down downward downwards south abajo sur bajar baja",
    ),
    (
        Token::Direction(Direction::Left),
        "left west izquierda izq izda oeste",
    ),
    (
        Token::Direction(Direction::Right),
        "right east derecha der dcha este",
    ),
    (
        Token::Direction(Direction::UpLeft),
        "upleft northwest noroeste",
    ),
    (
        Token::Direction(Direction::UpRight),
        "upright northeast noreste nordeste",
    ),
    (
        Token::Direction(Direction::DownLeft),
        "downleft southwest suroeste sudoeste",
    ),
    (
        Token::Direction(Direction::DownRight),
        "downright southeast sureste sudeste",
    ),
    (Token::Side(Direction::Up), "above over encima sobre"),
    (
        Token::Side(Direction::Down),
        "below under beneath debajo bajo",
    ),
    (Token::Of, "of from de desde"),
    (
        Token::Relative(RelativeDirection::Forward),
        "forward forwards ahead advance adelante avanzar avanza",
    ),
    (
        Token::Relative(RelativeDirection::Back),
        "back backward backwards atras retroceder retrocede",
    ),
    (Token::Diagonal, "diagonal diagonally diagonalmente diag"),
    (Token::Wall, "wall fence barrier muro pared valla barrera"),
    (Token::Pawn, "pawn step peon ficha"),
    (Token::Jump, "jump salto saltar salta"),
    (Token::Pass, "pass pasar paso"),
    (
        Token::Filler,
        "move moved go play played try place placed put to at on the my and please square",
    ),
    (
        Token::Filler,
        "mover mueve muevo movio ir jugar juega jugada prueba poner pon colocar coloca coloco",
    ),
    (
        Token::Filler,
        "en al hacia la el un una mi su casilla por favor",
    ),
];

pub(super) fn keywords() -> impl Iterator<Item = (Token, &'static str)> {
    KEYWORDS
        .iter()
        .flat_map(|&(token, words)| words.split(' ').map(move |word| (token, word)))
}

pub(super) fn keyword(word: &str) -> Option<Token> {
    // No keyword is one letter, and a record is mostly those and numbers.
    if word.len() < 2 || word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    keywords().find_map(|(token, known)| (known == word).then_some(token))
}
