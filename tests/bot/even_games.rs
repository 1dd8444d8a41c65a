//! Handicaps, matches of two games, and the score between the same members.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, GENERAL, Message, World};

/// The second player wins it.
const LOST_GAME: &str = "b1 c4 a1 c3 a2 c2 a3 c1";

fn swapped([first, second]: &[Actor; 2]) -> [Actor; 2] {
    [second.clone(), first.clone()]
}

#[tokio::test]
async fn a_handicap_is_said_plainly_stays_with_its_player_and_reads_back() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let terms = json!({ "variant": "mini", "handicap": "2", "first": "opponent" });
    let open = otter.command("challenge", terms).await;
    open.says("unrated")
        .says("**Otter** starts with 2 walls fewer");
    lynx.press(&open, "Join")
        .await
        .says("2 walls fewer for **Otter**");
    let result = play(&swapped(&club.pair()), MINI_GAME).await;
    assert!(!result.content.contains("Ratings") && !result.content.contains("shifts"));
    let record = export(&otter, json!({})).await;
    assert!(record.contains("/ / c1 c5 / 3 1 / 1"), "{record}");
    let read = otter
        .command("analyse", json!({ "file": record.as_bytes() }))
        .await;
    assert!(
        read.alt_text().contains("with 1 wall left"),
        "{}",
        read.alt_text()
    );

    let offer = lynx.press(&result, "Rematch").await;
    offer
        .says("**Otter** starts with 2 walls fewer")
        .says("Score here: **Otter** 0 · **Lynx** 1");
    otter
        .press(&offer, "Accept")
        .await
        .says("🔵 **Otter** to move");
    assert!(
        export(&otter, json!({}))
            .await
            .contains("/ / c1 c5 / 1 3 / 1")
    );
}

#[tokio::test]
async fn only_challenges_that_give_the_same_player_fewer_walls_meet() {
    let club = Club::open().await;
    let challenge = async |user, options| club.actor(user).command("challenge", options).await;
    challenge(OTTER, json!({ "handicap": "2" })).await;
    for other in [
        json!({ "handicap": "2" }),
        json!({ "handicap": "auto" }),
        json!({ "rated": false }),
    ] {
        challenge(LYNX, other).await.says("**Lynx** wants to play");
    }
    challenge(GECKO, json!({ "rated": false, "games": 2 }))
        .await
        .says("match of 2 games");
    challenge(HERON, json!({ "handicap": "-2" }))
        .await
        .says("2 walls fewer for **Otter**");
}

#[tokio::test]
async fn terms_that_cannot_be_met_are_refused_with_the_cause() {
    let club = Club::open().await;
    for (options, cause) in [
        (json!({ "handicap": "1", "rated": true }), "can't be rated"),
        (
            json!({ "handicap": "-4", "variant": "mini" }),
            "only 3 walls",
        ),
        (
            json!({ "handicap": "auto", "variant": "four" }),
            "for two players",
        ),
        (json!({ "games": 2, "variant": "four" }), "for two players"),
        (json!({ "games": 3 }), "`games`"),
    ] {
        club.actor(OTTER)
            .command("challenge", options)
            .refused(cause)
            .await;
    }
}

#[tokio::test]
async fn auto_shifts_a_wall_against_each_winner_for_that_pair_and_variant() {
    let mut club = Club::open().await;
    let pair = club.pair();
    let auto = json!({ "variant": "mini", "handicap": "auto" });
    let mut expected = [
        "none in this game",
        "1 wall fewer",
        "2 walls fewer",
        "3 walls fewer",
        "3 walls fewer",
    ]
    .into_iter();
    for _ in 0..5 {
        begin(&pair, auto.clone())
            .await
            .says(expected.next().unwrap());
        play(&pair, MINI_GAME).await;
    }
    // A level game shifts nothing, and a restore derives the same.
    quick_game(&swapped(&pair), json!({})).await;
    club.edit_rows("game", |_| {}).await;
    begin(&swapped(&pair), auto.clone())
        .await
        .says("3 walls fewer for **Otter**");
    let result = play(&swapped(&pair), MINI_GAME).await;
    result
        .says("one wall against **Lynx**")
        .says("**Lynx** 2 · **Otter** 5");
    pair[1]
        .press(&result, "Rematch")
        .await
        .says("**Otter** starts with 2 walls fewer");

    let open = pair[0].command("challenge", auto.clone()).await;
    open.says("Whichever of the two is ahead");
    let list = pair[1]
        .press(&*pair[1].run("help").await, "Find a rival")
        .await;
    list.says("**Otter** starts with 2 walls fewer");

    begin(&pair, json!({ "handicap": "auto" }))
        .await
        .says("none in this game");
    resign(&pair[0]).await;
    begin(&[OTTER, HERON].map(|user| club.actor(user)), auto.clone())
        .await
        .says("none in this game");
    resign(&pair[0]).await;
    forget(&pair[1]).await;
    begin(&pair, auto).await.says("none in this game");
}

#[tokio::test]
async fn a_match_goes_on_by_itself_through_a_kill_and_is_scored_over_both() {
    let mut club = Club::open().await;
    let pair = club.pair();
    let board = begin(&pair, json!({ "variant": "mini", "games": 2 })).await;
    board.says("game 1 of 2: **Otter** 0 · **Lynx** 0");
    let result = play(&pair, MINI_GAME).await;
    assert_eq!(
        result.says("starts by itself").labels(),
        ["Review", "Replay"]
    );
    club.kill_and_restart().await;
    club.board("game 2 of 2: **Lynx** 0 · **Otter** 1")
        .await
        .says("🔵 **Lynx** to move");
    let result = play(&swapped(&pair), LOST_GAME).await;
    result
        .says("**Otter** wins the match")
        .says("Ratings")
        .says("Score here: **Lynx** 0 · **Otter** 2");
    let profile = pair[1]
        .command("profile", json!({ "member": OTTER.json() }))
        .await;
    profile.says("You against **Otter**: 0 won, 2 lost, 0 drawn");
    pair[1]
        .press(&result, "Rematch")
        .await
        .says("match of 2 games");
    let rows = club.stop_and_dump().await;
    assert_eq!(rows.iter().filter(|it| it["table"] == "game").count(), 2);
}

#[tokio::test]
async fn leaving_before_the_second_game_loses_it_and_its_points() {
    let club = Club::open().await;
    let pair = club.pair();
    quick_game(&pair, json!({ "games": 2 })).await;
    club.board("game 2 of 2").await;
    pair[0].run("resign").await.says("counts as a loss");
    resign(&pair[0]).await;
    club.message("Score here: **Lynx** 1 · **Otter** 1")
        .await
        .says("The match is a draw")
        .says("Ratings");

    // Nor does the rule for short games let the winner of the first keep its points.
    quick_game(&pair, json!({ "games": 2 })).await;
    club.board("Game 4").await;
    resign(&pair[0]).await;
    club.message("Score here: **Lynx** 2 · **Otter** 2")
        .await
        .says("Ratings");
}

#[tokio::test]
async fn one_who_leaves_a_tournament_in_mid_match_must_still_finish_it() {
    let club = Club::open().await;
    let message = club.tournament(2, json!({ "games": 2 })).await;
    let game = club.start_round(1, 1).await.remove(0);
    let leaver = &game.players[0];
    leaver
        .in_channel(GENERAL)
        .press(&message, "Leave")
        .refused("goes on and counts")
        .await;
    play(&game.players, MINI_GAME).await;
    club.discord.board(game.thread, "game 2 of 2").await;
    resign(leaver).await;
    club.message("First place is shared").await;
}

#[tokio::test]
async fn a_match_ends_with_an_abort_or_with_a_player_who_is_forgotten() {
    let mut club = Club::open().await;
    let pair = club.pair();
    let board = begin(&pair, json!({ "games": 2 })).await;
    resign(&pair[0]).await;
    club.edited(&board, "with no second game").await;

    begin(&pair, json!({ "games": 2 })).await;
    play(&pair, "e2 e8").await;
    forget(&pair[1]).await;
    club.message("wins by resignation").await;
    pair[0].run("games").await.says("no running games");

    let pair = [OTTER, HERON].map(|user| club.actor(user));
    quick_game(&pair, json!({ "games": 2 })).await;
    forget(&pair[1]).await;
    club.message("**Otter** wins the match").await;
    let rows = json!(club.stop_and_dump().await).to_string();
    assert!(!rows.contains("Lynx") && !rows.contains("Heron"), "{rows}");
}

#[tokio::test]
async fn in_a_conversation_the_second_board_comes_by_the_first_games_token() {
    let mut club = Club::with_user_install("").await;
    let friends = club.friends([OTTER, LYNX]);
    let chat = friends[0].channel;
    let play_by_taps = async |club: &Club, players: &[Actor; 2]| {
        for (step, player) in MINI_GAME.split(' ').zip(players.iter().cycle()) {
            let board = club
                .discord
                .board(chat, &format!("**{}** to move", player.user.name))
                .await;
            player.press(&board, step).await;
        }
    };
    let options = json!({ "variant": "mini", "games": 2 });
    begin(&friends, options.clone()).await;
    play_by_taps(&club, &friends).await;
    club.discord.board(chat, "game 2 of 2").await;
    play_by_taps(&club, &swapped(&friends)).await;
    club.discord.message(chat, "The match is a draw").await;

    // After a kill there is no token, until the result's button brings one.
    begin(&friends, options).await;
    play_by_taps(&club, &friends).await;
    club.kill_and_restart().await;
    let result = club.discord.message(chat, "Game 3").await;
    friends[1]
        .press(&result, "Second game")
        .await
        .says("game 2 of 2");
}

#[tokio::test]
async fn the_score_counts_games_that_ran_at_the_same_time() {
    let club = Club::open().await;
    let channel = club.new_channel();
    let elsewhere = club.pair().map(|player| player.in_channel(channel));
    begin(&elsewhere, json!({})).await;
    play(&elsewhere, "e2 e8").await;
    quick_game(&club.pair(), json!({}))
        .await
        .says("Score here: **Otter** 1 · **Lynx** 0");
    elsewhere[0].run("draw").await;
    elsewhere[1]
        .run("draw")
        .await
        .says("Score here: **Otter** 1 · **Lynx** 0 · 1 draw");
}

#[tokio::test]
async fn a_mini_tournament_has_two_games_a_pairing_so_that_no_seat_wins_it() {
    let mut club = Club::open().await;
    let organiser = club.actor(ORGANISER);
    organiser
        .command(
            "tournament create",
            json!({ "variant": "mini", "rounds": 1 }),
        )
        .await;
    let message = club.message("Each pairing is two games").await;
    for &user in &FIELD[..4] {
        club.actor(user).press(&message, "Join").private().await;
    }
    let games = club.start_round(1, 2).await;
    for game in &games {
        play(&game.players, LOST_GAME)
            .await
            .says("starts by itself");
        // A kill may leave a board that is about to be deleted.
        let is_first = |it: &Message| it.is_live_board() && it.content.contains("game 1 of 2");
        let is_gone = |world: &World| (!world.messages_in(game.thread).any(is_first)).then_some(());
        club.discord.until("the old board to go", is_gone).await;
    }
    club.kill_and_restart().await;
    // The second seat wins again on one board, and the same player on the other.
    for (game, moves) in games.iter().zip([LOST_GAME, MINI_GAME]) {
        club.discord
            .board(game.thread, "game 2 of 2")
            .await
            .says("Round 1 of");
        play(&swapped(&game.players), moves).await;
    }
    let champion = games[1].players[1].user;
    let podium = club.discord.message(GENERAL, "wins the tournament").await;
    podium.says(&format!("<@{}>", champion.id));
    for player in &games[0].players {
        player
            .run("tournament standings")
            .await
            .says("Your points: **0.5**");
    }
}

#[tokio::test]
async fn a_cancelled_tournament_starts_no_second_game() {
    let club = Club::open().await;
    club.tournament(2, json!({ "games": 2 })).await;
    let games = club.start_round(1, 1).await;
    let organiser = club.actor(ORGANISER);
    organiser
        .press(&*organiser.run("tournament cancel").await, "Cancel the")
        .await;
    play(&games[0].players, MINI_GAME)
        .await
        .says("with no second game");
}
