use quoridor_bot::engine::{Record, RecordError, Score, Seat, Variant};

use crate::history;

fn read(text: &str) -> Result<Record, RecordError> {
    Record::parse(text, Variant::Classic)
}

#[test]
fn a_record_prints_like_pgn_and_reads_back() {
    let text = "[Variant \"four\"]\n[Player1 \"A \\\"B\\\"\"]\n[Result \"0-0-1-0\"]\n\n\
                1. e2 b5 e8 h5 out2 2. e3 a1h g5 0-0-1-0\n";
    let record = read(text).unwrap();
    assert_eq!(
        (record.tag("player1"), record.score()),
        (Some("A \"B\""), Score::Win(Seat::Third))
    );
    assert_eq!(record.to_string(), text);
}

#[test]
fn a_draw_of_four_is_shared_by_those_who_are_left() {
    // Earlier versions wrote a half for every seat.
    for result in ["1/2-0-1/2-1/2", "½-0-½-½", "1/2-1/2-1/2-1/2"] {
        let record = read(&format!("[Variant \"four\"]\ne2 b5 e8 h5 out2 {result}")).unwrap();
        assert_eq!(record.score(), Score::Draw);
        assert!(record.to_string().ends_with("out2 1/2-0-1/2-1/2\n"));
        assert_eq!(read(&record.to_string()), Ok(record));
    }
    assert!(read("e2 e8 1/2-0").is_err());
}

#[test]
fn every_way_of_saving_a_game_reads_the_same() {
    let expected = history(Variant::Classic, "e2 e8 d3h f5v");
    for text in [
        "e2 e8 d3h f5v",
        "e2,e8,hd3,vf5",
        "E2\r\nE8\r\nD3H\r\nF5V\r\n",
        "\u{feff}1.e2 e8 2.d3h f5v *",
        "Friday's game 2\n\n1. e2 e8\n2. d3h {a good one} f5v",
        "```text\n1) e2; e8\n2) d3h; f5v\n```",
        "some.site\te2,e8,hd3,vf5",
    ] {
        assert_eq!(
            read(text).map(|record| record.history().clone()),
            Ok(expected.clone()),
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_record_is_refused_with_the_move_and_the_reason() {
    for (text, error) in [
        (
            "1. e2 e8 2. e4",
            "move 3 (`e4`, in round 2): the pawn cannot reach that square in one move",
        ),
        (
            "1. e2 e8 2. e3 oops",
            "move 4 (`oops`, in round 2): not a move",
        ),
        (
            "e2 e8 1-0 e3",
            "move 3 (`e3`, in round 2): the game is over",
        ),
        ("[Variant \"chess\"]\ne2", "unknown variant `chess`"),
        ("nothing here", "no moves found"),
    ] {
        let found = read(text).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn a_record_plays_on_past_a_repetition() {
    let record = read(&"e2 e8 e1 e9 ".repeat(4)).unwrap();
    assert_eq!(
        (record.history().actions().len(), record.score()),
        (16, Score::Undecided)
    );
}
