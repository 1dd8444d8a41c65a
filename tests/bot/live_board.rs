//! The live board's protocol, and how its games keep in step with the chat.

use std::time::Instant;

use futures_util::FutureExt;
use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Failure, GENERAL, Message, User};

async fn two_pages(club: &Club, options: serde_json::Value) -> (Message, [Page; 2]) {
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), options).await;
    let pages = [
        Page::of(&otter, &board).await,
        Page::of(&lynx, &board).await,
    ];
    (board, pages)
}

async fn play_on(pages: &mut [Page; 2], moves: &str) {
    for (text, seat) in moves.split(' ').zip([0, 1].into_iter().cycle()) {
        pages[seat].play(text).await;
    }
}

#[tokio::test]
async fn a_move_is_played_once_and_on_disk_and_either_player_can_change_over() {
    let mut club = Club::with_config(&web_config()).await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({ "variant": "mini" })).await;
    let link = Link::ask(&otter, &board).await;
    let mut page = link.open().await;
    assert_eq!(page.state["legal_walls"].as_array().unwrap().len(), 32);
    assert_eq!(
        page.state["steps"][2],
        json!({ "square": "c2", "label": "c2: step up" })
    );
    assert!(
        page.act(page.a_move("c4"))
            .await
            .unwrap()
            .contains("can't reach that square")
    );
    let first = page.a_move("up");
    assert_eq!(page.act(first.clone()).await, None);
    club.kill_and_restart().await;
    club.board("**Otter** moved to `c2`").await;
    lynx.play("b5").await;

    let mut page = link.open().await;
    assert_eq!(page.act(first).await, None);
    assert_eq!(page.state["moves"], json!(["c2", "b5"]));
    let board = otter.play("c3").await;
    let mut rival = Page::of(&lynx, &board).await;
    assert_eq!(
        [&page.layout["squares"][0], &rival.layout["squares"][0]],
        ["a5", "e1"]
    );
    rival.play("a5").await;
    page.choose("Take back").await;
    rival.choose("Decline").await;
    page.says("Lynx declined the takeback").await;
    rival.choose("Offer a draw").await;
    otter
        .press(&club.board("offers a draw").await, "Accept")
        .await;
    rival.says("draw by agreement").await;
    assert_eq!(club.status().await.1.matches("pages open: 2").count(), 1);
}

#[tokio::test]
async fn a_match_and_a_rematch_go_on_in_the_same_pages_with_the_chat_in_step() {
    let club = Club::with_config(&web_config()).await;
    let (board, mut pages) = two_pages(&club, json!({ "variant": "mini", "games": 2 })).await;
    let mut watcher = Page::of(&club.actor(HERON), &board).await;
    play_on(&mut pages, MINI_GAME).await;
    pages[1].says("The second game starts by itself").await;
    pages.reverse();
    play_on(&mut pages, MINI_GAME).await;
    watcher.says("The match is a draw").await;

    let [lynx, otter] = &mut pages;
    lynx.choose("Rematch").await;
    let offer = club.message("offers **Otter** a rematch").await;
    otter.choose("Decline").await;
    club.edited(&offer, "declined").await;
    otter.choose("Rematch").await;
    let offer = club.message("offers **Lynx** a rematch").await;
    club.actor(LYNX).press(&offer, "Accept").await;
    otter.play("c2").await;
    watcher
        .until(|state| state["game"] == 3 && state["moves"][0] == "c2")
        .await;
    club.board("Game 3").await;
}

#[tokio::test]
async fn the_computer_answers_a_page_and_a_rematch_with_it_starts_at_once() {
    let club = Club::with_config(&web_config()).await;
    let otter = club.actor(OTTER);
    let board = otter
        .command("computer", json!({ "level": 1, "first": "me" }))
        .await;
    let mut page = Page::of(&otter, &board).await;
    page.play("e2").await;
    page.play("e3").await;
    assert_eq!(page.clocks["left"][1], json!(null));
    page.choose("Resign").await;
    page.choose("Rematch").await;
    page.until(|state| state["game"] == 2).await;
    club.board("Game 2").await;
}

#[tokio::test]
async fn the_chat_follows_in_few_requests_and_pings_only_a_player_who_has_left_the_page() {
    let club = Club::with_config(&format!("{}turn_ping = '100ms'", web_config())).await;
    let (_, mut pages) = two_pages(&club, json!({ "clock": "5+3" })).await;
    play_on(&mut pages, "e2 e8").await;
    pages[0].until(|state| state["moves"][1] == "e8").await;
    club.board("**Lynx** moved to `e8`").await;
    let requests = club.discord.world().counted_requests().len();
    let pings = club.discord.world().count_pings(OTTER.id, "your move");
    let began = Instant::now();
    play_on(
        &mut pages,
        "e3 e7 d3 d7 c3 c7 b3 b7 a3 a7 a4 a6 b4 b6 c4 c6 d4 d6",
    )
    .await;
    pages[0].until(|state| state["moves"][19] == "d6").await;
    club.board("**Lynx** moved to `d6`").await;
    let made = club.discord.world().counted_requests().len() - requests;
    assert!(made as u64 <= 2 + began.elapsed().as_secs() / 3, "{made}");
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    assert_eq!(
        club.discord.world().count_pings(OTTER.id, "your move"),
        pings
    );
    pages[0].ping(false).await;
    club.message("<@1>, it's your move").await;
}

#[tokio::test]
async fn a_turn_that_a_page_has_shown_is_timed_and_closing_it_stops_no_clock() {
    let mut club = Club::with_config(&format!("{}turn_ping = '1h'", web_config())).await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let link = Link::ask(&otter, &board).await;
    let mut pages = [link.open().await, Page::of(&lynx, &board).await];
    club.discord
        .change(|world| world.inject("PATCH", 1000, Failure::Hang));
    play_on(&mut pages, "e2 e8").await;
    pages[0]
        .wait(|page, _| page.clocks["running"] == 0 && page.state["moves"][1] == "e8")
        .await;
    club.discord.change(|world| world.faults.clear());
    club.bot.kill().await;
    club.start().await;

    club.leave_first_player(4).await;
    let mut page = link.open().await;
    page.wait(|page, _| page.clocks["running"] == 0).await;
    drop(page);
    club.discord.message(GENERAL, "**Lynx** wins on time").await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_long_outage_pauses_the_page_and_no_move_is_confirmed_before_it_is_saved() {
    let mut club = Club::on_a_faulty_machine(&web_config()).await;
    let board = begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let link = Link::ask(&club.actor(OTTER), &board).await;
    club.restart_at(600).await;
    let mut page = link.open().await;
    page.says("the clock stands").await;
    assert_eq!(
        page.clocks,
        json!({ "left": [300_000, 300_000], "running": null })
    );
    page.choose("I'm here").await;
    page.wait(|page, _| page.clocks["running"] == 0).await;

    club.set(Setting::SyncsHang, 1);
    let id = 100;
    page.send(json!({ "act": { "id": id, "game": 1, "action": page.a_move("e2") } }))
        .await;
    club.bot.logs("out of service").await;
    let early = page
        .wait(|_, message| message["done"]["id"] == id)
        .now_or_never();
    assert_eq!(early, None, "it was confirmed before it was on disk");
    club.set(Setting::SyncsHang, 0);
    page.wait(|_, message| message["done"]["id"] == id).await;
    assert_eq!(page.state["moves"], json!(["e2"]));
}

#[tokio::test]
async fn it_works_in_a_conversation_and_in_each_members_language() {
    let club = Club::with_user_install(&web_config()).await;
    let [otter, lynx] = club.friends([OTTER, LYNX]);
    let board = begin(&[otter.clone(), lynx.clone()], json!({ "variant": "mini" })).await;
    let spanish = club.discord.actor(
        User {
            locale: "es-ES",
            ..LYNX
        },
        lynx.channel,
    );
    let mut pages = [
        Page::of(&otter, &board).await,
        Page::of(&spanish, &board).await,
    ];
    assert_eq!(pages[1].layout["words"]["moves"], "Jugadas");
    assert_eq!(
        pages[1].layout["colours"][0],
        json!(["background", "#141b2d"])
    );
    play_on(&mut pages, MINI_GAME).await;
    club.discord
        .message(otter.channel, "wins by reaching")
        .await;
    pages[0].choose("Rematch").await;
    pages[1].choose("Aceptar").await;
    pages[1].play("c2").await;
    otter
        .run("board")
        .await
        .says("Game 2")
        .says("moved to `c2`");
}

#[tokio::test]
async fn a_slow_games_reminder_reaches_a_player_whose_page_is_left_open() {
    let mut club = Club::with_config(&web_config()).await;
    let board = begin(&club.pair(), json!({ "clock": "1d" })).await;
    let link = Link::ask(&club.actor(OTTER), &board).await;
    club.skip(20 * 60 * 60 - 3).await;
    let _page = link.open().await;
    club.message("<@1>, your time is running out").await;
}

#[tokio::test]
async fn a_turn_that_a_dead_page_has_not_answered_is_not_timed() {
    let club = Club::with_config(&web_config()).await;
    let (_, [mut otter, _dead]) = two_pages(&club, json!({ "clock": "5+3" })).await;
    let hold = club.discord.hold("PATCH");
    otter.play("e2").await;
    hold.reached().await;
    otter.ping(true).await;
    otter.wait(|_, message| message["clocks"].is_object()).await;
    assert_eq!(
        [&otter.clocks["running"], &otter.clocks["left"][1]],
        [&json!(null), &json!(300_000)]
    );
}
