//! The engine protocol, spoken to the real program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use quoridor_bot::engine::{Notation, Position, Variant};

fn start() -> Child {
    Command::new(env!("CARGO_BIN_EXE_quoridor-bot"))
        .arg("engine")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Every line that the engine prints for `script`, which is its whole input.
fn run(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine = start();
    engine
        .stdin
        .take()
        .unwrap()
        .write_all(script.as_ref())
        .unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect()
}

fn last(script: &str) -> String {
    run(script).pop().unwrap()
}

/// The word after `name` in each `info` line.
fn reported<'a>(lines: &'a [String], name: &str) -> Vec<&'a str> {
    let value = |line: &'a String| line.split(' ').skip_while(|&word| word != name).nth(1);
    lines.iter().filter_map(value).collect()
}

#[test]
fn it_introduces_itself_and_its_options() {
    let lines = run("uci\nisready\n");
    assert!(lines[0].starts_with("id name quoridor-bot"));
    let options = lines
        .iter()
        .filter_map(|line| line.strip_prefix("option name ")?.split(' ').next());
    assert_eq!(
        Vec::from_iter(options),
        ["Variant", "Walls", "Seed", "Level", "Matching"]
    );
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn positions_and_options_set_the_board() {
    for (script, fen) in [
        ("", "/ / e1 e9 / 10 10 / 1"),
        (
            "position startpos moves e2 e8 he3",
            "e3 / / e2 e8 / 9 10 / 2",
        ),
        (
            "position fen d4f4e7 / a2a8 / e4 e6 / 7 8 / 2 moves e5",
            "d4f4e7 / a2a8 / e4 e5 / 7 8 / 1",
        ),
        (
            "position startpos moves e2\nucinewgame",
            "/ / e1 e9 / 10 10 / 1",
        ),
        (
            "setoption name Variant value four\nposition startpos moves e2 out2",
            "/ / e2 - e9 i5 / 5 5 5 5 / 3",
        ),
        (
            "setoption name Variant value mini\nsetoption name Walls value 1",
            "/ / c1 c5 / 1 1 / 1",
        ),
    ] {
        assert_eq!(last(&format!("{script}\nd\n")), format!("Fen: {fen}"));
    }
}

#[test]
fn perft_lists_each_move_and_ends_before_the_next_line() {
    let lines = run("go perft 2\nisready\n");
    assert!(lines.contains(&"e2: 131".to_owned()));
    assert_eq!(lines[131..], ["Nodes searched: 16677", "readyok"]);
}

#[test]
fn bad_input_is_reported_and_changes_nothing() {
    for bad in [
        &b"dance"[..],
        b"\xff\xfe",
        b"position",
        b"position startpos moves e2 e2",
        b"position startpos moves z99",
        b"position fen / / e1 e1 / 10 10 / 1",
        b"setoption name Variant value chess",
        b"setoption name Level value 0",
        b"setoption name Level value 9",
        b"setoption name Matching value 3",
        b"setoption name Seed value -1",
        b"setoption name Hash value 16",
        b"setoption name Walls",
        b"go",
        b"go nodes",
        b"go nodes many",
        b"go depth 256",
        b"go movetime -5",
        b"go perft",
    ] {
        let lines = run([b"position startpos moves e2\n", bad, b"\nd\n"].concat());
        assert!(lines[0].starts_with("info string error: "), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "Fen: / / e2 e9 / 10 10 / 2");
    }
}

#[test]
fn every_limit_gives_a_legal_move_in_every_variant() {
    for &variant in Variant::ALL {
        let limits = [
            "depth 0",
            "depth 2",
            "nodes 0",
            "nodes 900",
            "movetime 0",
            "movetime 5 depth 9",
        ];
        let searches: String = limits.iter().map(|limit| format!("go {limit}\n")).collect();
        let lines = run(format!(
            "setoption name Variant value {variant}\n{searches}"
        ));
        let moves = reported(&lines, "bestmove");
        assert_eq!(moves.len(), limits.len());
        for best in moves {
            let position = Position::new(variant);
            let best = best
                .parse::<Notation>()
                .unwrap()
                .to_move(&position)
                .unwrap();
            assert_eq!(position.check(best), Ok(()));
        }
    }
}

#[test]
fn a_search_reports_each_depth_and_keeps_to_its_level() {
    assert_eq!(reported(&run("go depth 3\n"), "depth"), ["1", "2", "3"]);
    let weak = run("setoption name Level value 1\ngo depth 3\n");
    assert_eq!(reported(&weak, "depth"), ["1"]);
    assert_eq!(reported(&weak, "score"), ["cp"]);
}

#[test]
fn a_win_is_a_mate_and_a_won_position_has_no_move() {
    let lines = run("position fen / / a8 e5 / 3 3 / 1\ngo depth 5\n");
    assert!(
        lines[0].starts_with("info depth 1 score mate 1 nodes ") && lines[0].ends_with(" pv a9")
    );
    assert_eq!(lines[1], "bestmove a9");
    assert_eq!(
        last("position fen / / a9 e5 / 3 3 / 2\ngo depth 5\n"),
        "bestmove (none)"
    );
}

#[test]
fn a_seed_and_a_node_limit_repeat_a_search() {
    let search = |seed| {
        run(format!(
            "setoption name Seed value {seed}\nposition startpos moves e2 e8\ngo nodes 8000\n"
        ))
    };
    assert_eq!(search(3), search(3));
    assert_ne!(search(3), search(4));
}

#[test]
fn it_answers_while_it_searches_and_stops_when_told() {
    let mut engine = start();
    let mut input = engine.stdin.take().unwrap();
    let output = BufReader::new(engine.stdout.take().unwrap());
    let mut answers = output
        .lines()
        .map(Result::unwrap)
        .filter(|line| !line.starts_with("info"));
    input
        .write_all(b"stop\ngo movetime 3600000\nisready\n")
        .unwrap();
    assert_eq!(answers.next().unwrap(), "readyok");
    input.write_all(b"stop\n").unwrap();
    assert!(answers.next().unwrap().starts_with("bestmove "));
    input.write_all(b"quit\n").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn quitting_or_ending_the_input_still_gives_the_move() {
    for script in [
        "go depth 2\nquit\nd\n",
        "go infinite\nquit\n",
        "go infinite\n",
        "go depth 99\nquit\n",
    ] {
        assert!(last(script).starts_with("bestmove "), "{script}");
    }
}

#[test]
fn a_matching_engine_grows_after_a_loss_and_shrinks_after_a_win() {
    let depth_after = |game: &str| {
        let games = format!("position fen {game}\ngo depth 1\nucinewgame\nucinewgame\n").repeat(3);
        let lines = run(format!(
            "setoption name Matching value true\n{games}go depth 9\n"
        ));
        reported(&lines, "depth")
            .last()
            .unwrap()
            .parse::<u8>()
            .unwrap()
    };
    assert_eq!(depth_after("/ / a8 e5 / 3 3 / 1"), 1);
    assert!((5..=7).contains(&depth_after("/ / a1 e2 / 0 3 / 1")));
}
