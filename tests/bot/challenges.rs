//! Challenges that pair or repeat, and rematches.

use serde_json::{Value, json};

use crate::harness::*;
use crate::stand_in::{Actor, Failure, GENERAL, Message, SERVER, User};

fn four(club: &Club) -> [Actor; 4] {
    [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user))
}

async fn challenge(member: &Actor, options: Value) -> Message {
    member.command("challenge", options).await.clone()
}

#[tokio::test]
async fn like_challenges_pair_and_each_member_gets_the_seat_that_they_asked_for() {
    let mut club = Club::open().await;
    for (first, second, starter) in [("me", "opponent", "Otter"), ("opponent", "me", "Lynx")] {
        let channel = club.new_channel();
        let [otter, lynx] = club.pair().map(|it| it.in_channel(channel));
        let open = challenge(&otter, json!({ "first": first })).await;
        let board = challenge(&lynx, json!({ "first": second })).await;
        board.says(&format!("🔵 **{starter}** to move"));
        let closed = club.discord.message(channel, "has started").await;
        assert_eq!((closed.id, closed.rows.len()), (open.id, 0));
    }

    let [otter, lynx] = club.pair();
    otter.run("challenge").await;
    club.kill_and_restart().await;
    lynx.run("challenge").await.says("to move");
}

#[tokio::test]
async fn unlike_challenges_wait_side_by_side() {
    let club = Club::open().await;
    let [otter, lynx, heron, _] = four(&club);
    challenge(&otter, json!({ "first": "me" })).await;
    for options in [
        json!({ "first": "me" }),
        json!({ "variant": "mini" }),
        json!({ "clock": "5+3" }),
        json!({ "rated": false }),
        json!({ "opponent": GECKO.json() }),
    ] {
        challenge(&lynx, options).await.says("Expires");
    }
    let elsewhere = heron.in_channel(club.new_channel());
    elsewhere.run("challenge").await.says("Anyone can join");
    // Of the two that would do, the older is taken.
    challenge(&heron, json!({ "first": "opponent" }))
        .await
        .says("🔵 **Otter** to move");
}

#[tokio::test]
async fn a_random_order_pairs_with_no_chosen_one() {
    let club = Club::open().await;
    let mut servers = SERVER + 1..;
    for variant in ["classic", "four"] {
        for chosen in ["me", "opponent"] {
            for orders in [["random", chosen], [chosen, "random"]] {
                // Challenges meet anywhere in a server.
                let channel = club.new_server(servers.next().unwrap()).await;
                for (member, first) in club.pair().iter().zip(orders) {
                    let options = json!({ "variant": variant, "first": first });
                    let open = challenge(&member.in_channel(channel), options).await;
                    assert_eq!(open.says("Expires").only_for, None);
                }
            }
        }
    }
}

/// Starts a game with a random order, and gives its players in turn order.
async fn drawn_game(pair: &[Actor; 2], variant: &str) -> [Actor; 2] {
    let open = challenge(&pair[0], json!({ "variant": variant })).await;
    let board = pair[1].press(&open, "Join").await;
    let mut players = pair.clone();
    if !board
        .content
        .contains(&format!("**{}** to move", pair[0].user.name))
    {
        players.reverse();
    }
    players
}

#[tokio::test]
async fn with_a_random_order_two_members_take_turns_and_an_abort_draws_nothing() {
    let mut club = Club::open().await;
    let mut pair = club.pair();
    let mut latest = None;
    for round in 0..6 {
        let first = |players: &[Actor; 2]| Some(players[0].user.id);
        let aborted = drawn_game(&pair, "mini").await;
        assert_ne!(first(&aborted), latest);
        resign(&aborted[1]).await;
        // Neither a game whose seats were chosen and never played, nor another variant, has a say.
        let swapped = [aborted[1].clone(), aborted[0].clone()];
        begin(&swapped, json!({ "variant": "mini" })).await;
        resign(&swapped[0]).await;
        let other = drawn_game(&pair, "small").await;
        play(&other, "d2 d6").await;
        resign(&other[0]).await;
        if round == 3 {
            club.edit_rows("game", |_| {}).await;
        }

        pair.reverse();
        let played = drawn_game(&pair, "mini").await;
        assert_eq!(first(&played), first(&aborted));
        play(&played, MINI_GAME).await;
        latest = first(&played);
    }
}

#[tokio::test]
async fn members_who_challenge_each_other_play_and_a_busy_channel_gives_them_a_thread() {
    let club = Club::open().await;
    let [otter, lynx, heron, gecko] = four(&club);
    challenge(&otter, json!({ "opponent": LYNX.json(), "first": "me" })).await;
    challenge(&heron, json!({ "opponent": OTTER.json() }))
        .await
        .says("Expires");
    let board = challenge(
        &lynx,
        json!({ "opponent": OTTER.json(), "first": "opponent" }),
    )
    .await;
    board.says("🔵 **Otter** to move");

    heron.run("challenge").await.says("Anyone can join");
    let pointer = challenge(&gecko, json!({ "opponent": HERON.json() })).await;
    assert_eq!(
        pointer.says("the game is on in <#").only_for,
        Some(GECKO.id)
    );
}

#[tokio::test]
async fn challenges_at_the_same_instant_pair_off() {
    let club = Club::open().await;
    for (variant, games) in [("mini", 2), ("four", 1)].repeat(3) {
        let channel = club.new_channel();
        let options = json!({ "variant": variant });
        let members = four(&club).map(|it| it.in_channel(channel));
        for pending in members.map(|it| it.command("challenge", options.clone())) {
            pending.await;
        }
        let is_here = |id: &u64, parent| *id == channel || parent == Some(channel);
        let paired = |world: &crate::stand_in::World| {
            let shown = world.messages.values();
            let boards = shown.filter(|it| {
                is_here(&it.channel, world.channels[&it.channel].parent) && it.is_live_board()
            });
            let is_open = world
                .messages_in(channel)
                .any(|it| it.labels().contains(&"Join"));
            (boards.count() == games && !is_open).then_some(())
        };
        club.discord
            .until("every game, and no challenge", paired)
            .await;
    }
}

#[tokio::test]
async fn a_second_lobby_joins_the_first_even_before_that_is_posted() {
    let club = Club::open().await;
    let [otter, lynx, heron, gecko] = four(&club);
    let lobby = |first| json!({ "variant": "four", "first": first });
    let hold = club.discord.hold("callback");
    let slow = otter.command("challenge", lobby("random"));
    hold.reached().await;
    let seated = challenge(&lynx, lobby("random")).await;
    assert_eq!(seated.says("2 more players").only_for, Some(LYNX.id));
    hold.release();
    let posted = slow.await;
    assert_eq!(club.message("- **Lynx**").await.id, posted.id);
    lynx.command("challenge", lobby("random"))
        .refused("already have a seat")
        .await;

    lynx.press(&seated, "Leave")
        .await
        .says("given up your seat");
    club.message("- **Otter**\n- *open seat*").await;
    // The last seat is not the one on offer.
    let own = challenge(&gecko, lobby("opponent")).await;
    gecko.press(own.says("gathering"), "Cancel").await;
    challenge(&lynx, lobby("random")).await;
    challenge(&heron, lobby("random"))
        .await
        .says("1 more player");
    challenge(&gecko, lobby("random")).await.says("to move");
}

#[tokio::test]
async fn the_same_challenge_is_not_posted_twice() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let spanish = club.actor(User {
        locale: "es-ES",
        ..OTTER
    });
    for options in [
        json!({}),
        json!({ "opponent": LYNX.json() }),
        json!({ "variant": "four" }),
    ] {
        let [one, other] = [(); 2].map(|()| otter.command("challenge", options.clone()));
        let mut answers = [one.await, other.await];
        answers.sort_by_key(|answer| answer.only_for);
        assert_eq!(answers[0].only_for, None);
        assert_eq!(answers[1].says("is still open").only_for, Some(OTTER.id));
        spanish
            .command("challenge", options)
            .refused("sigue abierto")
            .await;
    }

    let refusal = otter.run("challenge").await;
    otter
        .press(&refusal, "Cancel")
        .await
        .says("Your challenge is cancelled");
    assert_eq!(
        club.message("cancelled their challenge").await.only_for,
        None
    );
    otter.run("challenge").await.says("Anyone can join");
}

#[tokio::test]
async fn a_rematch_after_an_abort_keeps_the_seats() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    resign(&lynx).await;
    let end = club.message("is aborted and unrated").await;
    let offer = lynx.press(&end, "Rematch").await;
    assert_eq!(offer.labels(), ["Accept", "Decline", "Cancel"]);
    let board = otter
        .press(offer.says("**Otter** moves first"), "Accept")
        .await;
    board.says("🔵 **Otter** to move");
}

#[tokio::test]
async fn a_rematch_of_four_shows_who_has_accepted_and_lets_them_leave() {
    let club = Club::open().await;
    let players = four(&club);
    let [otter, lynx, heron, gecko] = &players;
    begin(&players, json!({ "variant": "four" })).await;
    play(&players, "e2 b5 e8 h5").await;
    for leaver in [lynx, heron, gecko] {
        resign(leaver).await;
    }
    let end = club.message("**Otter** wins").await;
    let offer = otter.press(&end, "Rematch").await;
    offer.says("- **Otter** ✅").says("- **Lynx** (invited)");
    lynx.press(&offer, "Leave")
        .refused("have not accepted")
        .await;
    lynx.press(&offer, "Accept").await.says("- **Lynx** ✅");
    lynx.press(&offer, "Leave")
        .await
        .says("- **Lynx** (invited)");
    club.actor(MANAGER)
        .press(&offer, "Accept")
        .refused("for someone else")
        .await;

    lynx.press(&offer, "Accept").await;
    lynx.press(&offer, "Decline")
        .await
        .says("**Lynx** declined");

    let offer = otter.press(&end, "Rematch").await;
    heron.press(&end, "Rematch").await.says("2 more players");
    club.discord.message(GENERAL, "- **Heron** ✅").await;
    lynx.press(&offer, "Accept").await;
    gecko
        .press(&offer, "Accept")
        .await
        .says("🔵 **Lynx** to move");
}

#[tokio::test]
async fn a_failed_edit_of_a_challenge_is_tried_again() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let open = challenge(&otter, json!({})).await;
    club.discord
        .change(|world| world.inject("PATCH /", usize::MAX, Failure::Refusal(503, 0)));
    lynx.run("challenge").await.says("to move");
    club.bot.logs("did not arrive").await;
    club.discord.change(|world| world.faults.clear());
    assert_eq!(club.message("has started").await.id, open.id);
}
