//! Records as people and programs write them.

use proptest::prelude::*;

use super::*;
use crate::engine::{Move, Variant};

/// The variant unless it is `classic`, any set position, and the moves.
fn read(text: &str) -> Result<String, RecordError> {
    let record = Record::parse_any(text)?;
    assert_eq!(Record::parse_any(&record.to_string()).as_ref(), Ok(&record));
    let history = record.history();
    let variant = record.history().position().variant();
    let mut parts: Vec<_> = (variant != Variant::Classic)
        .then(|| format!("{variant}:"))
        .into_iter()
        .collect();
    parts.extend(
        history
            .has_set_start()
            .then(|| format!("{}:", history.start())),
    );
    parts.extend(history.actions().map(|(_, action)| action.to_string()));
    Ok(parts.join(" "))
}

#[test]
fn whatever_surrounds_a_game_it_reads_the_same() {
    for text in [
        "1. d1 d9 2. c6h (2. d2 {a ) face} (2. c1) d8) 2... f3v 3. d2",
        "1. d1 (e2 is usual) d9 2. c6h [2. c5h] f3v [%clk 0:04:12] 3. d2 :(",
        "1. d1 $14 d9?! 2. c6h! ± f3v +0.35 3. d2 12.5s =",
        "1. d1 d9 ; e2 is the book\n2. c6h f3v // not a3h\n3. d2 # or c1\n% a1h",
        "1. d1 d9 2. (a3h a6h) c6h f3v 3. d2",
        "1. d1 d9 2. c6h f3v 3. d2\nFinal position: c6 / f3 / d2 d9 / 9 9 / 2",
        r#"{"fen": "c6 / f3 / d2 d9 / 9 9 / 2", "moves": "d1 d9 c6h f3v d2"}"#,
        "d1 /* e2 */ d9 c6h f3v d2",
        "d1; d9; c6h; f3v; d2",
        "1. d1 d9 2. h c6 v f3 3. d2",
        "d1 d9 c6 h f3 vertical, d2",
        "d1, d9, wall c6 h, muro f3 v, d2",
        "d1-d9-c6h-f3v-d2",
        "1. e1-d1 e9-d9 2. c6h-f3v 3. d1d2",
        "d1d9c6hf3vd2",
        "1. d1 d92. c6h f3v3. d2",
        "1.d1 2.d9 3.c6h 4.f3v 5.d2",
        "1. d1 d9\n1. c6h f3v\n1. d2",
        "**1.** d1 d9\n**2.** c6h f3v\n**3.** d2",
        "* d1\n* d9\n* c6h\n* f3v\n* d2",
        "1\td1\td9\n2\tc6h\tf3v\n3\td2",
        "Otter: d1\nLynx: d9\nOtter: c6h\nLynx: f3v\nOtter: d2",
        "1. (d1, d9) 2. (c6h, f3v) 3. (d2)",
        "d1 d9 c6h f3v d2 Lynx resigns",
        "d1 d9\nc6h f3v d2 gg",
        "d1 d9 c6h f3v d2\nLynx ran out of time.",
        "have a look at my game d1 d9 c6h f3v d2 and tell me what you think",
        "Was c6h a mistake?\n1. d1 d9 2. c6h f3v 3. d2",
        "1. d1 d9 what a start 2. c6h f3v 3. d2",
        "d1 d9 c6h f3v d2 1-0\nI think a3h was better\nhttps://example.org/a1?x=e2\ngame-7.txt",
        "Otter 1-0 Lynx, 26/12/2026 19:00\n> 1. d1 d9\n> 2. c6h f3v\n> 3. d2",
        "[Event “Club night”][Round \"2\"]1. d1 d9 2. c6h f3v 3. d2 *",
        "[\"d1\", \"d9\", \"c6h\", \"f3v\", \"d2\"]",
        "let moves = vec![\n  \"d1\", // why not\n  \"d9\", \"c6h\", \"f3v\", \"d2\",\n];",
        "moves_2 = ('d1', 'd9', 'c6h', 'f3v', 'd2')",
        "[[d1, d9], [c6h, f3v], [d2]]",
        r#"{"id": "b2c3d4", "boardSize": 9, "historyCsv": "d1,d9,hc6,vf3,d2", "winner": 2}"#,
        r#"{"data": {"game": {"moves": 5, "plies": ["d1", "d9", "c6h", "f3v", "d2"]}}}"#,
        r#"[{"move": "d1"}, {"move": "d9"}, {"move": "c6h"}, {"move": "f3v"}, {"move": "d2"}]"#,
        r#"{"moves": "d1 d9 c6h f3v d2", "pgn": "1. d1 d9 2. hc6 vf3 3. d2", "walls": ["c6h", "f3v"]}"#,
        r#"{"moves": "d1 d9 c6h f3v d2", "legalMoves": ["d8", "c9"], "last": {"move": "d2"}}"#,
        r#"{"start": ["e1", "e9"], "moves": "d1 d9 c6h f3v d2"}"#,
        "{'rated': True, 'moves': ['d1', 'd9', 'c6h', 'f3v', 'd2']}",
        "```json\n{\n  \"pgn\": \"1. d1 d9 2. c6h f3v 3. d2\"\n}\n```",
    ] {
        assert_eq!(read(text).as_deref(), Ok("d1 d9 c6h f3v d2"), "{text}");
    }
}

#[test]
fn a_record_may_be_of_another_board_or_start_from_a_position() {
    for (text, expected) in [
        ("c2 b5 c3", "mini: c2 b5 c3"),
        ("d2 d6", "small: d2 d6"),
        ("g2 f10", "pinko-pallino: g2 f10"),
        ("e2 b5 e8 out4", "four: e2 b5 e8 out4"),
        ("[BoardSize \"7\"] a1h", "small: a1h"),
        (
            "[Variant four] out2 1. c3h c6h f3h",
            "four: out2 c3h c6h f3h",
        ),
        ("[Variant small] a1h", "small: a1h"),
        (r#"{"board_size": 5, "moves": "a1h"}"#, "mini: a1h"),
        (
            "[FEN \"c3 / / e4 e6 / 9 10 / 2\"]\n7... e5 8. e6",
            "c3 / / e4 e6 / 9 10 / 2: e5 e6",
        ),
        ("c3 / / e4 e6 / 9 10 / 2", "c3 / / e4 e6 / 9 10 / 2:"),
        (
            "Position: `c3//e4 e6/9 1/2` e5",
            "c3 / / e4 e6 / 9 1 / 2: e5",
        ),
        ("/ / c2 c5 / 3 3 / 2", "mini: / / c2 c5 / 3 3 / 2:"),
        ("small / / c2 c5 / 3 3 / 2", "small: / / c2 c5 / 3 3 / 2:"),
        (
            "/ / e4 e5 - i5 / 1 5 5 5 / 1",
            "four: / / e4 e5 - i5 / 1 5 5 5 / 1:",
        ),
    ] {
        assert_eq!(read(text).as_deref(), Ok(expected), "{text}");
    }
    let record =
        Record::parse_any(r#"{"player2Username": "A \"B\"", "moves": ["e2"], "winner": "2"}"#)
            .unwrap();
    assert_eq!(
        (record.player(Seat::Second), record.score()),
        (Some("A \"B\""), Score::Win(Seat::Second))
    );
}

/// Writes numbers of so many bits each in base 64.
fn code(fields: &[(usize, usize)]) -> String {
    let digits: Vec<_> = ('A'..='Z')
        .chain('a'..='z')
        .chain('0'..='9')
        .chain(['+', '/'])
        .collect();
    let bits: String = fields
        .iter()
        .map(|&(width, number)| format!("{number:0width$b}"))
        .collect();
    let digit =
        |bits: &[u8]| usize::from_str_radix(&format!("{:0<6}", str::from_utf8(bits).unwrap()), 2);
    bits.as_bytes()
        .chunks(6)
        .map(|bits| digits[digit(bits).unwrap()])
        .collect()
}

#[test]
fn a_code_holds_a_position_or_moves_or_both() {
    // e4 and e5, the first player's c3h and the second's a8v, which was the last move, at turn 9.
    let position = [
        (7, 31),
        (7, 40),
        (4, 1),
        (6, 18),
        (4, 0),
        (4, 0),
        (4, 1),
        (6, 56),
        (2, 3),
        (6, 56),
        (10, 9),
    ];
    let start = "c3 / a8 / e4 e5 / 9 9 / 1:";
    let only_position = code(&[&[(2, 2)], &position[..]].concat());
    assert_eq!(read(&only_position).as_deref(), Ok(start));
    assert_eq!(
        read(&format!("https://example.org/view?code={only_position}")).as_deref(),
        Ok(start)
    );
    // A jump up, a step to the right, and a vertical wall.
    let moves = [(10, 3), (4, 0), (4, 2), (2, 3), (6, 9)];
    assert_eq!(
        read(&code(&[&[(2, 3)], &position[..], &moves].concat())),
        Ok(format!("{start} e6 f5 b2v"))
    );
    assert_eq!(
        read(&code(&[&[(2, 1)], &moves[..]].concat())).as_deref(),
        Ok("e2 f9 b2v")
    );
    assert_eq!(read(&only_position[..9]), Err(RecordError::Code));
}

#[test]
fn what_could_be_another_game_is_refused_with_the_cause() {
    for (texts, cause) in [
        (
            &[
                "1. e2 e8 1-0\n\n[Round \"2\"]\n1. d1 d9",
                "1. c3h c6h 2. a3h\n1. e2 e8 2. e3",
                "e2 e8 e3\nd1 d9 c1",
                "one\tc3h c6h a3h\ntwo\te2 e8",
                "a = ['c3h', 'c6h', 'a3h']\nb = ['e2', 'e8']",
                r#"[{"moves": ["e2", "e8"]}, {"moves": ["e3", "e7"]}]"#,
                r#"{"games": [{"moves": "e2 e8"}, {"moves": "d1 d9"}]}"#,
                "[Variant \"mini\"]\n[Variant \"small\"]\na1h",
            ][..],
            "this holds more than one game",
        ),
        (
            &["e8 e2", "c3h d1 f9"],
            "the first player seems to start at the top",
        ),
        (&["e1"], "these moves fit more than one board"),
        (
            &[
                "1. c3h 2. a3h a6h 3. g3h",
                "1. a1h a3h a5h 2. a7h",
                "4. c3h c6h",
            ],
            "the number",
        ),
        (
            &[
                "e2 e8\nI think e3 was better",
                "1. e2 e8\n2. e3 would be good",
                "1. e2 e8 ; book 2. e3 e7",
            ],
            "`e3` stands among",
        ),
        (
            &[
                "1. e2 e8\nI should have played 2. c3h c6h",
                "1. e2 e8\nVariation: 2. c3h c6h",
                "1. e2 e8\n2. c3h c6h was better",
                "e2 e8\nc3h c6h would have won",
            ],
            "`c3h` stands among",
        ),
        (
            &[
                "[Position \"d4 / / e1 e9 / 9 10 / 1\"] e2 e8",
                r#"{"fen": "/ / e4 e6 / 9 10 / 1", "moves": "e5"}"#,
                "c3h c6h\n[FEN \"/ / e4 e6 / 10 10 / 1\"]",
            ],
            "its moves neither",
        ),
        (&["c3h c6h e2 v e8"], "a lone h or v"),
        (&["e2 (d1 e8", "e2 {d1 e8"], "a `"),
        (
            &[
                r#"{"moves": ["e2", "e8""#,
                r#"{"moves": [{"move": "e2", "orientation": "h"}]}"#,
            ],
            "the JSON is cut short",
        ),
        (
            &[
                r#"{"opening": {"moves": ["b2v", "g7h"]}, "moves": ["e2", "e8"]}"#,
                r#"{"setup": ["b2v", "g7h"], "moves": ["e2", "e8"]}"#,
                r#"{"record": {"opening": {"moves": ["b2v", "g7h"]}, "moves": ["e2", "e8"]}}"#,
                r#"{"opening": "1. b2v g7h", "moves": ["e2", "e8"]}"#,
                r#"{"position": {"moves": ["b2v"]}, "moves": ["e2", "e8"]}"#,
                r#"{"moves": ["e2", "e8"], "moves": ["d1", "d9"]}"#,
                r#"{"start": ["b2v", "g7h"], "moves": ["e2", "e8"]}"#,
                r#"{"history": "b2v", "moves": ["e2", "e8"]}"#,
                r#"{"game": {"moves": "e2 e8", "then": [{"move": "e3"}]}}"#,
            ],
            "the JSON has moves in two places",
        ),
        (
            &[
                "[FEN \"/ / e1 e1 / 9 9 / 1\"] e2",
                "/ e1 e9 / 10 10 / 1",
                "/ / e9 e1 / 0 0 / 1",
                "/ / e1 e10 / 10 10 / 1",
            ],
            "the starting position",
        ),
        (
            &[
                "c3h\nc6g\na3h",
                "c3h oops a3h",
                "c3h\noops\na3h",
                "c3h r8 t3",
                "c3h; c66x",
                "c3h wall e8",
            ],
            "move 2",
        ),
        (&["c2 c4 b2 c9", "1. c3h c6h 2. a3h e66 lol"], "move 4"),
        (&["nothing here", "", "Quoridor"], "no moves"),
    ] {
        for text in texts {
            let error = read(text).expect_err(text).to_string();
            assert!(error.starts_with(cause), "{text}: {error}");
        }
    }
}

/// Things that stand between two moves, and never change the game.
const BETWEEN: [&str; 22] = [
    " ",
    "\n",
    ", ",
    "\r\n",
    " {a1h} ",
    " (a1h a3h) ",
    " (1. e2 (d1)) ",
    " $3 ",
    "!? ",
    " ; or a1h\n",
    " // a1h\n",
    "\nwhat a move\n",
    "\nmaybe a1h here\n",
    " then ",
    "\t",
    "-",
    " | ",
    "; ",
    " 0:12 ",
    "\n\n",
    " [a1h] ",
    "\nLynx: ",
];

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn any_text_around_a_game_leaves_that_game_or_none(
        choices in proptest::collection::vec((any::<usize>(), any::<bool>(), 0..3 * BETWEEN.len()), 2..12),
        is_numbered in any::<bool>(),
    ) {
        let mut position = Position::new(Variant::Classic);
        let mut text = String::new();
        let mut moves = Vec::new();
        for (ply, (choice, is_wall, between)) in choices.into_iter().enumerate() {
            let mut legal = position.legal_moves();
            legal.retain(|candidate| matches!(candidate, Move::Wall(_)) == is_wall);
            let played = legal[choice % legal.len()];
            position = position.play(played).unwrap();
            if is_numbered && ply % 2 == 0 {
                text += &format!(" {}. ", ply / 2 + 1);
            }
            text += &format!("{played}{}", BETWEEN.get(between).unwrap_or(&" "));
            moves.push(played.to_string());
        }
        if let Ok(read) = read(&text) {
            prop_assert_eq!(read, moves.join(" "), "{}", text);
        }
    }
}
