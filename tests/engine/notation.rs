use quoridor_bot::engine::{Notation, ParseMoveError, Position, Variant};

use crate::{position, read_move};

#[test]
fn whatever_can_mean_only_one_move_is_that_move() {
    let board = position(Variant::Classic, "/ / h2 h3 / 10 10 / 1");
    for (meant, spellings) in [
        (
            "e3h",
            &[
                "E3H",
                " e3 h ",
                "e3-h",
                "e3 horizontal",
                "wall e3 h",
                "muro e3 h",
                "he3",
                "h e3",
            ][..],
        ),
        (
            "e3h",
            &[
                "horizontal wall at e3",
                "Muro horizontal en E3.",
                "ｅ３ｈ",
                "е3h",
                "e 3 h",
                "3eh",
            ],
        ),
        ("h3h", &["hh3", "h3h"]),
        ("h3v", &["vh3", "h3v", "pared vertical h3"]),
        ("a3v", &["a3v", "place a wall at a3 vertically", "va3"]),
        (
            "h4",
            &[
                "h4",
                "up",
                "ARRIBA",
                "↑",
                "⬆️",
                "jump to h4",
                "forward",
                "un paso hacia adelante",
                "h2-h4",
                "h2 → h4",
            ],
        ),
        (
            "h1",
            &[
                "h1",
                "down",
                "abajo",
                "mover a h1",
                "atrás",
                "un paso hacia abajo",
            ],
        ),
        ("g2", &["left", "izquierda", "a la izquierda", "←"]),
        ("i2", &["right", "derecha", "➡️"]),
    ] {
        for text in spellings {
            assert_eq!(
                read_move(&board, text).map(|it| it.to_string()).as_deref(),
                Ok(meant),
                "{text}"
            );
        }
    }
    let large = position(Variant::PinkoPallino, "/ / f9 a11 / 21 21 / 1");
    for (text, meant) in [
        ("F10", "f10"),
        ("j10v", "j10v"),
        ("vj10", "j10v"),
        ("up left", "e10"),
    ] {
        assert_eq!(read_move(&large, text).unwrap().to_string(), meant);
    }
}

#[test]
fn a_move_is_read_as_a_record_or_the_bot_writes_it() {
    let board = position(Variant::PinkoPallino, "/ / e3 a11 / 21 21 / 1");
    for (meant, spellings) in [
        (
            "e4",
            "3. e4|3.e4|3) e4|3 e4|Move 3: e4|3. up|3. e4?!|3. e4 1-0|e4 ½-½|e4 {best}|↑ e4|step up to e4|un paso a e4|3. e3-e4|4.e",
        ),
        (
            "e3h",
            "12... e3h!|12…e3h|3. e3h|3 e3h|3. wall e3 h|wall above e3 and f3|above f3 e3|muro encima de e3 y f3|horizontal wall below e4 and f4|placed the wall `e3h`.",
        ),
        (
            "a3v",
            "muro a la derecha de a3 y a4|wall right of a4 and a3|wall to the left of b3 and b4|1. a 3 v",
        ),
        (
            "f4",
            "diagonal arriba derecha|arriba y a la derecha|diagonally up and right|north-east|al noreste|forward right|en diagonal a f4",
        ),
        ("d2", "atrás a la izquierda|southwest|↙ d2"),
    ] {
        for text in spellings.split('|') {
            let read = read_move(&board, text);
            assert_eq!(
                read.map(|it| it.to_string()).as_deref(),
                Ok(meant),
                "{text}"
            );
            let notation: Notation = text.parse().unwrap();
            assert_eq!(notation.to_string().parse(), Ok(notation), "{text}");
        }
    }
    for text in [
        "down e4",
        "forward down",
        "wall below a1 and b1",
        "wall above e3 and e4",
    ] {
        assert!(read_move(&board, text).is_err(), "{text}");
    }
}

#[test]
fn whatever_can_mean_two_or_none_is_refused() {
    for text in [
        "",
        "e",
        "3",
        "dance",
        "e3 e4 e5",
        "e3 horizontal vertical",
        "up down",
        "wall up",
        "pawn e3h",
        "e3x",
        "2 up",
        "3.",
        "diagonal up",
        "right of e3",
        "wall above e3",
        "wall above e3 and g3",
        "vertical wall above e3 and f3",
        "1. e3h e6h",
    ] {
        assert_eq!(
            text.parse::<Notation>(),
            Err(ParseMoveError::Unreadable),
            "{text}"
        );
    }
    let asked = "wall e3".parse::<Notation>().unwrap_err();
    assert_eq!(
        asked.to_string(),
        "which way does the wall lie? Write e3h or e3v"
    );
}

#[test]
fn every_legal_move_reads_back_from_its_name() {
    for &variant in Variant::ALL {
        let start = Position::new(variant);
        for legal in start.legal_moves() {
            assert_eq!(read_move(&start, &legal.to_string()), Ok(legal));
        }
    }
}
