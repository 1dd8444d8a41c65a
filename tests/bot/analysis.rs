//! The analysis board, and the guard that keeps the computer out of rated games.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Pending, User};

const MIDDLE_GAME: &str = "e2 e8 e3 e7 e4 e6 d3h c6h f3h a6h b3h g6h";
const MIRRORED: &str = "e2 e8 e3 e7 e4 e6 e3h f6h c3h h6h g3h b6h";

fn analyse(member: &Actor, position: &str) -> Pending {
    member.command("analyse", json!({ "position": position }))
}

#[tokio::test]
async fn a_line_is_tried_for_both_sides_in_one_message_and_left_for_the_games_own() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    quick_game(&club.pair(), json!({})).await;
    let start = otter.run("analyse").await;
    assert_eq!(
        start.says("Game 1").says("**Move 0/7**").only_for,
        Some(OTTER.id)
    );
    start.says("Winning chances");
    assert_eq!(start.content.matches("\n- `").count(), 3);

    let on_the_game = tap_move(&otter, &start, "c2").await;
    let step = tap_move(&otter, on_the_game.says("**Move 1/7**"), "c4").await;
    let wall = tap_move(&otter, step.says("**Move 2**, in your own line"), "c3h").await;
    assert_eq!(wall.says("**Otter** placed the wall `c3h`").id, start.id);

    club.kill_and_restart().await;
    let back = otter.press(&wall, "◀").await;
    assert_eq!(back.content, step.content);
    assert_eq!(otter.press(&back, "▶").await.content, wall.content);
    assert_eq!(
        otter.press(&wall, "↩ Game").await.content,
        on_the_game.content
    );
    tap_move(&otter, &start, "b1")
        .await
        .labels()
        .iter()
        .find(|it| **it == "Review")
        .unwrap();
    let best = quoted(&wall.content, "Best for");
    otter
        .press(&wall, "Best:")
        .await
        .says(&format!("`{best}`"))
        .says("**Move 4**");
}

#[tokio::test]
async fn a_position_can_be_played_against_the_computer_and_shared() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let position = "a3c3 / d4 / c8 e6 / 8 9 / 1";
    let board = analyse(&otter, position).await;
    let more = otter.press(board.says("100%"), "More").await;
    otter.press(&more, "Share").await;
    let shared = club.message(position).await;
    assert!(shared.only_for.is_none() && shared.file.is_some());
    let lynxs = lynx.press(&shared, "Analyse").private().await;
    assert_eq!(lynxs.content, board.content);

    let more = lynx.press(&lynxs, "More").await;
    lynx.press(&more, "Play from here").await;
    club.board("**Lynx** to move").await.says("unrated");
    club.kill_and_restart().await;
    lynx.play("c9").await.says("**Lynx** wins");
    let record = export(&lynx, json!({})).await;
    assert!(
        record.contains(&format!("[FEN \"{position}\"]")),
        "{record}"
    );
    assert!(!lynx.run("profile").await.content.contains("beaten"));
}

#[tokio::test]
async fn the_apps_menu_takes_a_posted_record_or_file() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let posted = otter
        .apps_menu("Analyse", "look: 1. e2 e8 (1... d9) 2. e3h!", None)
        .await;
    assert_eq!(posted.says("**Move 3/3**").only_for, Some(OTTER.id));
    let attached = otter
        .apps_menu("Analyse", "my game", Some(b"e2 e8 e3h"))
        .await;
    assert_eq!(attached.content, posted.content);
    otter
        .apps_menu("Analyse", "good morning", None)
        .refused("no moves")
        .await;
    let spaniard = club.actor(User {
        locale: "es-ES",
        ..LYNX
    });
    spaniard.run("analyse").await.says("Opciones de ganar");
}

#[tokio::test]
async fn no_position_that_reads_breaks_the_board() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    for position in [
        "/ / e1 e9 / 255 255 / 1",
        "/ / e9 e5 / 10 10 / 2",
        "/ / e9 e1 / 0 0 / 1",
        "a1 / b1 / a1 e9 / 0 0 / 1",
        "/ / e1 a5 e9 i5 / 5 5 5 5 / 3",
        "mini / / c4 c5 / 0 0 / 1",
        "e2 e8 e1 e9 e2 e8 e1 e9",
    ] {
        let answer = analyse(&otter, position).await;
        assert!(
            !answer.content.contains("went wrong"),
            "{position}: {}",
            answer.content
        );
        if answer.labels().iter().any(|it| it.starts_with("Best")) {
            otter.press(&answer, "Best").await.says("in your own line");
        }
    }
    assert!(!club.bot.log().contains("ERROR"), "{}", club.bot.log());
}

#[tokio::test]
async fn a_running_rated_game_gets_no_help_however_its_position_is_brought() {
    let mut club = Club::open().await;
    let [otter, _] = club.pair();
    let heron = club
        .actor(HERON)
        .in_channel(club.discord.change(|world| world.add_channel(None)));
    let earlier = analyse(&heron, MIDDLE_GAME).await;
    let earlier = heron.press(earlier.says("Winning chances"), "More").await;
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), MIDDLE_GAME).await;

    otter.run("analyse").await.says("🔒");
    heron.press(&earlier, "Play from here").refused("🔒").await;
    analyse(&heron, "e2 e8 e3 e7").await.says("Winning chances");
    club.kill_and_restart().await;
    for record in [
        format!("d1 d9 e1 e9 {MIDDLE_GAME}"),
        format!("{MIDDLE_GAME} e5"),
        MIRRORED.to_owned(),
    ] {
        let board = analyse(&heron, &record).await;
        assert!(!board.says("🔒").content.contains('%'));
        assert_eq!(heron.press(&board, "More").await.labels(), ["Close"]);
        let file = json!({ "file": record.as_bytes() });
        heron.command("review", file).refused("still running").await;
    }
    analyse(&heron, "a6b3c6d3f3g6 / / e4 e6 / 7 7 / 1")
        .await
        .says("🔒");

    for later in [
        "a6b3c6d3f3g6 / h1 / e4 e6 / 6 7 / 2",
        "a6b3c6d3f3g6 / h1 / e4 e5 / 6 7 / 1",
    ] {
        analyse(&heron, later).await.says("🔒");
    }

    let copy = club.new_channel();
    let friends = [HERON, OTTER].map(|it| club.actor(it).in_channel(copy));
    begin(&friends, json!({ "rated": false })).await;
    play(&friends, MIRRORED).await;
    friends[0].run("hint").refused("🔒").await;

    resign(&otter).await;
    friends[0].run("hint").await.says("Try");
    analyse(&heron, MIRRORED).await.says("Winning chances");
}
