//! Playing as members do.

use serde_json::{Value, json};

use crate::stand_in::{Actor, Message};

/// The first player walks straight up, and the second steps aside and loses.
pub const MINI_GAME: &str = "c2 b5 c3 a5 c4 a4 c5";

/// Starts a game in the order given, and gives its first board.
pub async fn begin(players: &[Actor], mut options: Value) -> Message {
    options["first"] = "me".into();
    let mut message = players[0].command("challenge", options).await.clone();
    for player in &players[1..] {
        let last_row = &message.rows.last().unwrap()["components"];
        let join = last_row[0]["custom_id"].as_str().unwrap();
        message = player.press_id(&message, join).await.clone();
    }
    message
}

/// Types each move in turn, and gives the last board.
pub async fn play(players: &[Actor], moves: &str) -> Message {
    let mut board = Message::default();
    for (text, player) in moves.split_whitespace().zip(players.iter().cycle()) {
        board = player.play(text).await.clone();
        assert!(
            board.only_for.is_none() && board.file.is_some(),
            "{text}: {}",
            board.content
        );
    }
    board
}

/// A whole game on the smallest board, which the first player wins.
pub async fn quick_game(players: &[Actor], mut options: Value) -> Message {
    options["variant"] = "mini".into();
    begin(players, options).await;
    play(players, MINI_GAME).await
}

/// Opens the picker and presses its first number, which previews a wall unless the clock is fast.
/// `way` is "━" or "┃".
pub async fn choose_a_wall(player: &Actor, board: &Message, way: &str) -> Message {
    let picker = player.press(board, way).private().await;
    player.press(&picker, "1").await.clone()
}

pub async fn place_a_wall(player: &Actor, board: &Message, way: &str) {
    let chosen = choose_a_wall(player, board, way).await;
    if chosen.labels().contains(&"Place") {
        player.press(&chosen, "Place").await;
    }
}

/// The walls that a picker's alt text numbers, in order.
pub fn numbered_walls(picker: &Message) -> Vec<&str> {
    let list = picker.alt_text().split("by number. ").nth(1).unwrap();
    let entries = list.split('.').next().unwrap().split(", ").zip(1..);
    entries
        .map(|(entry, number)| entry.strip_prefix(&format!("{number}: ")).unwrap())
        .collect()
}

/// Pages through a picker to a wall, and presses its number.
pub async fn press_wall(player: &Actor, picker: &Message, wall: &str) -> Message {
    let mut picker = picker.clone();
    for _ in 0..5 {
        match numbered_walls(&picker).iter().position(|it| *it == wall) {
            Some(index) => {
                return player
                    .press(&picker, &(index + 1).to_string())
                    .await
                    .clone();
            }
            None => picker = player.press(&picker, "More").await.clone(),
        }
    }
    panic!("no page has {wall}");
}

pub async fn resign(player: &Actor) {
    player.press(&*player.run("resign").await, "Resign").await;
}

/// The text of the record's file.
pub async fn export(player: &Actor, options: Value) -> String {
    let reply = player.command("export", options).await;
    String::from_utf8(
        reply
            .file
            .as_ref()
            .unwrap_or_else(|| panic!("{}", reply.content))
            .bytes
            .to_vec(),
    )
    .unwrap()
}

/// The moves of the channel's latest game, without numbers or a result.
pub async fn moves(player: &Actor) -> String {
    let record = export(player, json!({})).await;
    let words = record.split("\n\n").nth(1).unwrap().split_whitespace();
    words
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The second page of `/settings`.
pub async fn channel_settings(manager: &Actor) -> Message {
    let panel = manager.run("settings").await;
    manager.press(&panel, "Channels").await.clone()
}

/// Makes a move with the buttons of a private board.
pub async fn tap_move(player: &Actor, board: &Message, chosen: &str) -> Message {
    let way = match chosen.chars().last() {
        Some('h') => "━",
        Some('v') => "┃",
        _ => return player.press(board, &format!(" {chosen}")).await.clone(),
    };
    let answer = press_wall(player, &*player.press(board, way).await, chosen).await;
    if answer.labels().iter().any(|it| it.contains("Place")) {
        player.press(&answer, "Place").await.clone()
    } else {
        answer
    }
}

/// The first code span in `text` after `lead`.
pub fn quoted<'a>(text: &'a str, lead: &str) -> &'a str {
    let rest = text
        .split(lead)
        .nth(1)
        .unwrap_or_else(|| panic!("no {lead:?} in {text}"));
    rest.split('`').nth(1).unwrap()
}

/// Presses Give up, and gives the solver's moves and the solution's last page.
pub async fn give_up(solver: &Actor, puzzle: &Message) -> (Vec<String>, Message) {
    let question = solver.press(puzzle, "Give up").await;
    let mut page = solver.press(&question, "Give up").await.clone();
    let mut moves = Vec::new();
    loop {
        if page.content.contains("You play") {
            moves.push(quoted(&page.content, "You play").to_owned());
        }
        if !page.labels().contains(&"▶") {
            return (moves, page);
        }
        page = solver.press(&page, "▶").await.clone();
    }
}

/// A newcomer is given an easier one first.
pub async fn daily_puzzle(solver: &Actor) -> Message {
    let first = solver.run("puzzle").await;
    solver.press(&first, "Today's puzzle").await.clone()
}

pub async fn forget(member: &Actor) {
    let question = member.run("forget-me").await;
    member
        .press(&question, "Delete my data")
        .await
        .says("has been deleted");
}

/// The channel that `text` names first.
pub fn channel_in(text: &str) -> u64 {
    let rest = text
        .split("<#")
        .nth(1)
        .unwrap_or_else(|| panic!("no channel in {text}"));
    rest.split('>').next().unwrap().parse().unwrap()
}
