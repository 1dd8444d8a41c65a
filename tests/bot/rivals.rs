//! Finding a rival anywhere in a server.

use futures_util::future::join_all;
use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, GENERAL, Message, SERVER, User, World};

fn in_new_channel(club: &Club, user: User) -> Actor {
    club.discord.actor(user, club.new_channel())
}

async fn make_private(club: &Club, member: &Actor) {
    club.discord
        .change(|world| world.update_channel(member.channel, |it| it.is_private = true));
    // Events come in order, so the bot has seen the change once it answers this.
    member.run("help").await;
}

/// The list, by the way that never posts a challenge.
async fn waiting(member: &Actor) -> Message {
    member
        .press(&*member.run("preferences").await, "Rival alerts")
        .await
        .clone()
}

async fn ask_to_be_told(member: &Actor) {
    member
        .press(&waiting(member).await, "Tell me")
        .await
        .says("I will mention you");
}

fn mentioned(club: &Club) -> Vec<u64> {
    let world = club.discord.world();
    let told = world
        .pings
        .iter()
        .filter(|(_, text)| text.contains("asked to be told"));
    told.map(|&(user, _)| user).collect()
}

#[tokio::test]
async fn like_challenges_meet_across_channels_and_both_are_told() {
    let club = Club::open().await;
    let open = club.actor(OTTER).run("challenge").await;
    open.says("Rating of **Otter**: 1500?");
    let lynx = in_new_channel(&club, LYNX);
    lynx.run("challenge")
        .refused(&format!("the game is on in <#{GENERAL}>"))
        .await;
    club.board("Game 1").await;
    club.edited(&open, "the game has started").await;
    assert_eq!(
        club.discord.world().count_pings(OTTER.id, "the game is on"),
        1
    );
}

#[tokio::test]
async fn members_who_look_at_the_same_instant_are_all_paired_once() {
    let mut club = Club::open().await;
    let members = FIELD.map(|user| in_new_channel(&club, user));
    join_all(
        members
            .iter()
            .map(|member| member.run("challenge").into_future()),
    )
    .await;
    for member in &members {
        let games = async || member.run("games").await.content.clone();
        eventually("a game", async || {
            games().await.contains("Your running game")
        })
        .await;
        assert!(!games().await.contains("open challenges"));
    }
    let rows = club.stop_and_dump().await;
    assert_eq!(rows.iter().filter(|it| it["table"] == "game").count(), 3);
}

#[tokio::test]
async fn a_challenge_stays_in_a_channel_that_is_private_or_closed_to_games() {
    let club = Club::open().await;
    let [otter, lynx, heron, gecko] =
        [OTTER, LYNX, HERON, GECKO].map(|user| in_new_channel(&club, user));
    otter.run("challenge").await;
    let list = waiting(&lynx).await;
    make_private(&club, &otter).await;
    lynx.press(&list, "Otter").refused("no longer open").await;
    waiting(&lynx).await.says("Nobody else");
    lynx.run("challenge").await.says("wants to play");

    // Nor does a challenge from a private channel go out to meet one.
    make_private(&club, &heron).await;
    heron.run("challenge").await.says("wants to play");
    club.discord.message(heron.channel, "> only.").await;

    let manager = club.actor(MANAGER);
    let only = [gecko.channel.to_string()];
    manager
        .pick(&channel_settings(&manager).await, 0, &[&only[0]])
        .await;
    gecko.run("challenge").await.says("wants to play");
}

#[tokio::test]
async fn a_lobby_that_turns_private_starts_no_game_for_one_who_joined_from_elsewhere() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let heron = in_new_channel(&club, HERON);
    let four = json!({ "variant": "four" });
    let lobby = otter.command("challenge", four.clone()).await;
    let seat = heron.command("challenge", four.clone()).await;
    seat.says(&format!("played in <#{GENERAL}>"));
    heron.press(&seat, "Leave").await.says("given up your seat");
    heron
        .command("challenge", four.clone())
        .await
        .says("You have a seat");
    heron
        .command("challenge", four)
        .refused("already have a seat")
        .await;
    lynx.press(&lobby, "Join").await;
    make_private(&club, &otter).await;
    club.actor(GECKO)
        .press(&lobby, "Join")
        .refused("no longer open to all")
        .await;
    heron.run("games").await.says("no running games");
}

#[tokio::test]
async fn one_who_has_left_or_been_forgotten_is_passed_over() {
    let club = Club::open().await;
    let [otter, lynx, heron] = [OTTER, LYNX, HERON].map(|user| in_new_channel(&club, user));
    let left = otter.run("challenge").await;
    club.discord
        .change(|world| world.non_members.push(OTTER.id));
    let forgotten = lynx.run("challenge").await;
    forgotten.says("**Lynx** wants to play");
    club.edited(&left, "has left this server").await;
    forget(&lynx).await;
    club.edited(&forgotten, "is closed").await;
    heron.run("challenge").await.says("**Heron** wants to play");
}

#[tokio::test]
async fn a_challenge_whose_thread_is_locked_is_passed_over() {
    let club = Club::open().await;
    let thread = club
        .discord
        .change(|world| world.add_thread(GENERAL, false));
    club.discord.actor(OTTER, thread).run("challenge").await;
    club.discord
        .change(|world| world.update_channel(thread, |it| it.is_locked = true));
    club.actor(LYNX)
        .run("challenge")
        .await
        .says("**Lynx** wants to play");
}

#[tokio::test]
async fn find_a_rival_lists_who_waits_and_takes_one_on_their_terms() {
    let club = Club::open().await;
    let [otter, lynx, heron] = [OTTER, LYNX, HERON].map(|user| in_new_channel(&club, user));
    let find = async |member: &Actor| {
        member
            .press(&*member.run("help").await, "Find a rival")
            .await
            .clone()
    };
    let posted = find(&otter).await;
    assert!(
        posted
            .says("Classic · 3 days a move · rated")
            .only_for
            .is_none()
    );

    let terms = json!({ "variant": "mini", "clock": "5+3", "handicap": "-1" });
    lynx.command("challenge", terms)
        .await
        .says("Whoever joins starts with 1 wall fewer");
    let others = club
        .discord
        .message(lynx.channel, "open to the whole server")
        .await;
    others.says("1. **Otter** (1500?) · Classic");
    assert_eq!(others.only_for, Some(LYNX.id));
    assert!(others.labels().contains(&"Play the computer"));

    let list = find(&heron).await;
    list.says("2. **Lynx** (1500?) · Mini · 5+3 · unrated")
        .says("Whoever joins starts with");
    heron
        .press(&list, "Lynx")
        .await
        .says(&format!("<#{}>", lynx.channel));
    club.discord
        .board(lynx.channel, "1 wall fewer for **Heron**")
        .await
        .says("Mini · 5+3");

    let games = otter.in_channel(GENERAL).run("games").await;
    games
        .says("Your open challenges")
        .says(&format!("<#{}>", otter.channel));
    let request = games.rows[1]["components"][0]["options"][0]["value"]
        .as_str()
        .unwrap();
    otter
        .in_channel(GENERAL)
        .pick(&games, 1, &[request])
        .await
        .says("is cancelled");
    club.edited(&posted, "cancelled their challenge").await;
}

#[tokio::test]
async fn those_who_ask_are_mentioned_ten_at_a_time_and_once_in_six_hours() {
    let mut club = Club::open().await;
    let lookouts: Vec<_> = (100..112)
        .map(|id| club.actor(User::new(id, "Lookout")))
        .collect();
    let otter = club.actor(OTTER);
    for member in lookouts.iter().chain([&otter]) {
        ask_to_be_told(member).await;
    }
    let hidden = in_new_channel(&club, LYNX);
    make_private(&club, &hidden).await;
    hidden.run("challenge").await;
    otter
        .command("challenge", json!({ "opponent": HERON.json() }))
        .await;
    assert_eq!(mentioned(&club), [0; 0]);

    let challenge = async |clock| otter.command("challenge", json!({ "clock": clock })).await;
    challenge("1d").await;
    assert_eq!(mentioned(&club), (100..110).collect::<Vec<_>>());
    club.kill_and_restart().await;
    forget(&lookouts[11]).await;
    challenge("5+3").await;
    challenge("10+5").await;
    assert_eq!(mentioned(&club), (100..111).collect::<Vec<_>>());

    lookouts[0]
        .press(&waiting(&lookouts[0]).await, "Don't tell me")
        .await
        .says("I can mention");
    club.edit_rows("service", |row| {
        row["uptime"] = json!(row["uptime"].as_u64().unwrap() + 6 * 3_600_000)
    })
    .await;
    challenge("30+10").await;
    assert_eq!(mentioned(&club)[11..], (101..111).collect::<Vec<_>>());
    let rows = club.stop_and_dump().await;
    assert!(!json!(rows).to_string().contains("\"111\""));
}

#[tokio::test]
async fn a_slow_game_against_the_computer_makes_way_for_members() {
    let mut club = Club::open().await;
    let heron = club.actor(HERON);
    heron
        .command("computer", json!({ "first": "me", "level": 1 }))
        .await;
    heron.play("e2").await;
    let old = club.board("**Heron** to move").await;
    let board = begin(&club.pair(), json!({})).await;
    assert_eq!(board.says("Game 2").channel, GENERAL);
    let line = club.message("goes on in").await;
    assert_eq!(club.discord.world().count_pings(HERON.id, "goes on in"), 1);
    club.is_deleted(&old).await;
    let heron = heron.in_channel(channel_in(&line.content));
    club.discord.board(heron.channel, "Game 1").await;

    club.kill_and_restart().await;
    club.actor(OTTER).play("e2").await.says("Game 2");
    heron.play("d2").await.says("Game 1");
    resign(&heron).await;
    club.edited(&line, "wins by resignation").await;
}

#[tokio::test]
async fn a_fast_game_against_the_computer_is_timed_and_keeps_its_place() {
    let club = Club::open().await;
    let options = json!({ "first": "me", "clock": "5+3" });
    let board = club.actor(HERON).command("computer", options).await;
    board.says("5+3 · unrated").says("⏱ 🔵 5:00");
    begin(&club.pair(), json!({}))
        .await
        .says("the game is on in");
    club.actor(HERON).play("e2").await.says("Game 1");
}

#[tokio::test]
async fn a_lobby_keeps_seats_for_three_friends() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let friends =
        json!({ "opponent": LYNX.json(), "opponent2": HERON.json(), "opponent3": GECKO.json() });
    let mut for_two = friends.clone();
    for_two["variant"] = "mini".into();
    otter
        .command("challenge", for_two)
        .refused("Mini is for two")
        .await;
    let lobby = otter.command("challenge", friends).await;
    club.actor(LYNX).press(&lobby, "Accept").await;
    club.actor(LYNX)
        .press(&lobby, "Leave")
        .await
        .says("**Lynx** (invited)");
    club.actor(MANAGER)
        .press(&lobby, "Accept")
        .refused("for someone else")
        .await;
    for friend in [LYNX, HERON, GECKO] {
        assert_eq!(club.discord.world().count_pings(friend.id, "challenges"), 1);
        club.actor(friend).press(&lobby, "Accept").await;
    }
    club.board("Four players").await;
}

#[tokio::test]
async fn after_a_slow_move_the_next_waiting_game_is_offered_once_in_a_while() {
    let club = Club::open().await;
    let channel = club.new_channel();
    let elsewhere = club.pair().map(|player| player.in_channel(channel));
    begin(&elsewhere, json!({})).await;
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8 e3 e7").await;
    let offer = club.message("Another game waits").await;
    offer.says(&format!(
        "[Game 1](<https://discord.com/channels/{SERVER}/{}>)",
        elsewhere[0].channel
    ));

    let offers = |world: &World| -> Vec<_> {
        let offers = world
            .messages_in(GENERAL)
            .filter(|it| it.content.contains("Another game waits"));
        offers.map(|it| it.only_for).collect()
    };
    assert_eq!(offers(&club.discord.world()), [Some(OTTER.id)]);

    // The picker has done its work, and the offer takes its place.
    elsewhere[0].play("e2").await;
    let [otter, lynx] = club.pair();
    place_a_wall(&lynx, &*otter.play("e4").await, "━").await;
    club.discord
        .until("Lynx's offer", |world| {
            (offers(world).len() == 2).then_some(())
        })
        .await;
}

#[tokio::test]
async fn the_computer_is_not_offered_where_its_game_could_not_make_way() {
    let club = Club::open().await;
    let thread = club
        .discord
        .change(|world| world.add_thread(GENERAL, false));
    let otter = club.discord.actor(OTTER, thread);
    otter.run("challenge").await;
    let waiting = club
        .discord
        .message(thread, "open to the whole server")
        .await;
    assert_eq!(waiting.labels(), ["Tell me", "Close"]);
    assert_eq!(
        otter.run("games").await.labels().last(),
        Some(&"Whole server")
    );
    assert!(
        !otter
            .run("games")
            .await
            .labels()
            .contains(&"Play the computer")
    );
}
