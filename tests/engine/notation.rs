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
