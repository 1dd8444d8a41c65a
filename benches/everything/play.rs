//! Games between members and against the computer, and puzzles.

use serde_json::{Value, json};

use crate::harness::{Link, begin, fetch, play};
use crate::stand_in::{Actor, Message, World};
use crate::timer::{Timer, id_of, id_with};

pub async fn run(timer: &mut Timer) {
    short_game(timer).await;
    long_game(timer).await;
    against_the_computer(timer).await;
    puzzles(timer).await;
    guides(timer).await;
    rivals(timer).await;
    a_match(timer).await;
    home(timer).await;
    by_vote(timer).await;
    live_board(timer).await;
}

async fn short_game(timer: &mut Timer) {
    let [first, second] = &timer.members();
    let open = timer.run(first, "challenge").await;
    let board = timer.press(second, &open, "join").await;
    let more = timer.press(first, &board, "more").await;
    let question = timer.press(first, &more, "ask_to_resign").await;
    timer.press(first, &question, "dismiss").await;
    let more = timer.press(first, &board, "more").await;
    timer
        .press_id(first, &board, &about_game(&board, "here"))
        .await;
    let own = timer.press(first, &more, "my_side").await;
    let more = timer.press(first, &own, "more").await;
    timer.press(first, &more, "close_my_side").await;
    let question = timer.run(first, "end-game").await;
    timer.press(first, &question, "end_game").await;
}

/// Everything here is done after as many moves as a record has.
async fn long_game(timer: &mut Timer) {
    let players = &timer.members();
    let [first, second] = players;
    begin(players, json!({ "rated": false })).await;
    let record = timer.record(timer.size.moves / 2 * 2 + 2);
    let moves: Vec<_> = record.split(' ').collect();
    let [earlier @ .., typed, reply] = &moves[..] else {
        unreachable!()
    };
    play(players, &earlier.join(" ")).await;
    timer.settle().await;
    let suggest = async || first.suggestions("e").await;
    timer.time("`/move`, suggestions", suggest).await;
    timer.command(first, "move", json!({ "move": typed })).await;
    timer
        .command(second, "move", json!({ "move": reply }))
        .await;
    timer.run(first, "hint").await;
    let board = timer.run(first, "board").await;
    let board = timer.press(first, &board, "play").await;
    timer.press(second, &board, "hint").await;
    offers(timer, players, &board).await;
    let question = timer.run(first, "resign").await;
    timer.press(first, &question, "resign").await;
    let is_result = |message: &&Message| message.labels().contains(&"Rematch");
    let find = |world: &World| world.messages_in(first.channel).rfind(is_result).cloned();
    let result = timer.club.discord.until("the result", find).await;
    timer.run(first, "export").await;
    timer.press(first, &result, "replay").await;
    timer.press(first, &result, "rematch").await;
    let lessons = timer.run(first, "learn").await;
    timer.press(first, &lessons, "mistakes").await;
    let review = second.run("review").await;
    let review = timer.club.edited(&review, "Accuracy").await;
    let id = id_with(&result, "replay");
    let id = id
        .replace("replay\":{\"game", "mistakes_in")
        .replace("}}", "}");
    timer.press_id(second, &review, &id).await;
}

/// The first player has just moved, and each offer is declined.
async fn offers(timer: &mut Timer, [first, second]: &[Actor; 2], board: &Message) {
    for button in ["take_back", "offer_draw"] {
        let more = first
            .press_id(board, &id_with(board, "more"))
            .private()
            .await;
        timer.settle().await;
        timer.press(first, &more, button).await;
        decline(timer, second).await;
    }
    timer.run(second, "draw").await;
    decline(timer, first).await;
    timer.run(second, "takeback").await;
    decline(timer, first).await;
}

async fn decline(timer: &mut Timer, player: &Actor) {
    let board = timer.club.discord.board(player.channel, "").await;
    timer.press(player, &board, "decline").await;
}

async fn against_the_computer(timer: &mut Timer) {
    let [member] = &timer.members();
    let discord = timer.club.discord.clone();
    let options = json!({ "first": "me", "level": 5 });
    let board = timer.command(member, "computer", options).await;
    let picker = timer.press(member, &board, "walls").await;
    let picker = timer.press(member, &picker, "wall_page").await;
    let picker = timer.press(member, &picker, "aim").await;
    timer.press(member, &picker, "close_walls").await;
    // Each is a wall, to leave the opening book.
    for wall in ["a8h", "h8h"] {
        let move_and_reply = async || {
            member.play(wall).await;
            discord.board(member.channel, "**Member** to move").await
        };
        timer
            .time("`/move`, and level 5's reply", move_and_reply)
            .await;
    }
    walk_home(timer).await;
}

async fn walk_home(timer: &mut Timer) {
    let players: &[Actor; 2] = &timer.members();
    let board = begin(players, json!({})).await;
    timer.settle().await;
    let walk = about_game(&board, "walk_home");
    let answer = timer.press_id(&players[1], &board, &walk).await;
    timer.press(&players[1], &answer, "set_walking").await;
}

/// The id of a button that names no more than the board's game.
fn about_game(board: &Message, kind: &str) -> String {
    id_with(board, "more").replace("more", kind)
}

async fn puzzles(timer: &mut Timer) {
    let [solver, other] = &timer.members();
    let puzzle = timer.run(solver, "puzzle").await;
    let question = timer.press(solver, &puzzle, "ask_to_give_up").await;
    timer.press(solver, &question, "show_exercise").await;
    let solution = timer.press(solver, &question, "give_up").await;
    let solution = timer.press(solver, &solution, "puzzle_solution").await;
    let puzzle = timer.press_id(solver, &solution, "\"next_puzzle\"").await;
    let puzzle = timer.press(solver, &puzzle, "exercise_hint").await;
    let step = id_with(&puzzle, "play");
    timer
        .press_as("Play button, in a puzzle", solver, &puzzle, &step)
        .await;
    let today = jiff::Timestamp::now().as_second() / 86_400;
    let solve = json!({ "solve_daily": today }).to_string();
    let help = other.run("help").await;
    timer.press_id(other, &help, &solve).await;
}

async fn guides(timer: &mut Timer) {
    let [member] = &timer.members();
    let help = timer.run(member, "help").await;
    let rules = timer.run(member, "rules").await;
    timer.press(member, &rules, "jumps").await;
    let preferences = timer.run(member, "preferences").await;
    timer.press(member, &preferences, "pings").await;
    timer.pick(member, &preferences, "pick_theme", "auto").await;
    for id in ["preferences", "ask_to_forget"] {
        timer
            .press_id(member, &help, &Value::from(id).to_string())
            .await;
    }
}

/// It leaves no challenge open, as one would meet those of later rounds.
async fn rivals(timer: &mut Timer) {
    let [maker] = &timer.members();
    let [taker] = &timer.members();
    let preferences = taker.run("preferences").await;
    let list = timer.press(taker, &preferences, "rivals").await;
    timer.press(taker, &list, "lookout").await;
    timer
        .press(maker, &*maker.run("help").await, "find_rival")
        .await;
    let list = timer
        .press(taker, &*taker.run("help").await, "find_rival")
        .await;
    let take = id_with(&list, "join");
    timer
        .press_as(
            "Challenge button, from another channel",
            taker,
            &list,
            &take,
        )
        .await;
    timer.press(taker, &list, "post_challenge").await;
    let games = taker.run("games").await;
    let request = games.rows[1]["components"][0]["options"][0]["value"].as_str();
    timer
        .pick(taker, &games, "pick_challenge", request.unwrap())
        .await;
}

async fn a_match(timer: &mut Timer) {
    let [first, second, spectator] = timer.members();
    let board = begin(
        &[first.clone(), second],
        json!({ "games": 2, "handicap": "auto" }),
    )
    .await;
    let menu = spectator.press(&board, "More").private().await;
    timer.press(&spectator, &menu, "follow").await;
    // The button is never on the board that it replaces.
    let menu = first.press(&board, "More").private().await;
    timer
        .press_id(&first, &menu, &about_game(&board, "board"))
        .await;
}

async fn home(timer: &mut Timer) {
    let [member] = &timer.members();
    for button in ["all_commands", "\"puzzle", "computer"] {
        let home = member.run("help").await;
        timer.press(member, &home, button).await;
    }
    let lessons = timer
        .press(member, &*member.run("help").await, "learn")
        .await;
    timer.pick(member, &lessons, "pick_stage", "guard").await;
    timer.press(member, &lessons, "lesson").await;
}

async fn by_vote(timer: &mut Timer) {
    let [voter] = &timer.members();
    let options = json!({ "first": "me", "vote": "day" });
    let board = timer.command(voter, "computer", options).await;
    let step = id_of(&board, "↑ e2");
    timer
        .press_as("Play button, as a vote", voter, &board, &step)
        .await;
    // The board follows within five seconds, which is no other row's work.
    timer.club.discord.message(voter.channel, "Votes:").await;
}

/// After as many moves as a record has.
async fn live_board(timer: &mut Timer) {
    let players: &[Actor; 2] = &timer.members();
    begin(players, json!({})).await;
    let record = timer.record(timer.size.moves / 2 * 2 + 1);
    let (earlier, last) = record.rsplit_once(' ').unwrap();
    let board = play(players, earlier).await;
    let link = Link::of(&timer.press(&players[0], &board, "live_board").await);
    let file = async || fetch(|client| client.get(format!("http://{}/", link.address))).await;
    timer.time("The live board, a file", file).await;
    let mut page = timer
        .time("The live board, opening", async || link.open().await)
        .await;
    timer
        .time("The live board, a move", async || page.play(last).await)
        .await;
    timer
        .time("The live board, resigning", async || {
            page.choose("Resign").await
        })
        .await;
    // The chat follows within three seconds, which is no other row's work.
    timer
        .club
        .discord
        .message(players[0].channel, "by resignation")
        .await;
}
