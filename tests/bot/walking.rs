//! Walking home.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, GENERAL, Message};

async fn walk(club: &Club, player: &Actor) -> Message {
    let more = player.press(&club.board("to move").await, "More").await;
    let answer = player.press(&more, "Walk home").await;
    assert_eq!(answer.only_for, Some(player.user.id));
    answer.clone()
}

async fn apart() -> (Club, [Actor; 2]) {
    let club = Club::with_config("turn_ping = '1h'").await;
    let players = club.pair();
    begin(&players, json!({})).await;
    play(&players, "d1 f9").await;
    (club, players)
}

#[tokio::test]
async fn two_walkers_finish_the_game_and_the_channel_is_not_told() {
    let (mut club, [otter, lynx]) = apart().await;
    walk(&club, &lynx).await.says("You are walking home");
    club.kill_and_restart().await;
    walk(&club, &otter).await;
    club.message("**Otter** wins").await;
    let expected = "d1 f9 d2 f8 d3 f7 d4 f6 d5 f5 d6 f4 d7 f3 d8 f2 d9";
    assert_eq!(moves(&otter).await, expected);
    let world = club.discord.world();
    let mut public = world
        .messages_in(GENERAL)
        .filter(|it| it.only_for.is_none());
    assert!(!public.any(|it| it.content.contains("walk")));
}

#[tokio::test]
async fn a_wall_an_offer_or_the_button_stops_a_walk() {
    let (club, [otter, lynx]) = apart().await;
    // One menu serves to look and to go on, as a second More so soon would be taken for a double tap.
    let menu = async |label| {
        let more = otter.press(&club.board("to move").await, "More").await;
        assert!(more.labels().contains(&label), "{:?}", more.labels());
        more
    };
    let walking = walk(&club, &otter).await;
    club.board("moved to `d2`").await;
    menu("Stop walking").await;
    lynx.play("a1h").await;
    club.edited(&walking, "Your walk has stopped").await;

    otter.press(&*menu("Walk home").await, "Walk home").await;
    club.board("moved to `d3`").await;
    lynx.run("draw").await;

    let walking = otter.press(&*menu("Walk home").await, "Walk home").await;
    otter.press(&walking, "Stop walking").await.says("stopped");
    menu("Walk home").await;
}

#[tokio::test]
async fn a_walk_stops_before_the_pawns_meet() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8 e3 e7").await;
    walk(&club, &otter).await;
    club.board("moved to `e4`").await;
    lynx.play("e6").await;
    walk(&club, &otter).await.says("too close");
    assert_eq!(moves(&otter).await, "e2 e8 e3 e7 e4 e6");
}

#[tokio::test]
async fn when_the_walls_are_gone_the_board_offers_the_walk() {
    let club = Club::open().await;
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    let board = play(&club.pair(), "a1h a2h a3h a4h d1v d3v").await;
    assert!(board.labels().ends_with(&["Walk home", "More"]));
    club.actor(OTTER).press(&board, "Walk home").await;
    club.board("moved to `c2`").await;
}

#[tokio::test]
async fn a_stopped_walk_can_go_on_and_its_notice_ends_with_the_game() {
    let (club, [otter, lynx]) = apart().await;
    let notice = walk(&club, &otter).await;
    club.board("moved to `d2`").await;
    lynx.play("a1h").await;
    let stopped = club.edited(&notice, "Your walk has stopped").await;
    let walking = otter.press(&stopped, "Walk home").await;
    assert_eq!(walking.says("You are walking home").id, notice.id);
    club.board("moved to `d3`").await;
    resign(&lynx).await;
    club.is_deleted(&notice).await;
}
