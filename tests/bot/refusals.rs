//! Every refusal is private, names its cause, and changes nothing.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{User, permission};

#[tokio::test]
async fn a_bad_move_is_refused_with_its_reason() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    for command in ["board", "resign", "export", "hint", "draw"] {
        otter.run(command).refused("no game in this channel").await;
    }
    otter.play("e2").refused("no game in this channel").await;

    let first = begin(&club.pair(), json!({ "variant": "mini" })).await;
    lynx.play("c4")
        .refused("not your turn. Wait for 🔵 **Otter**")
        .await;
    lynx.press(&first, "c2").refused("not your turn").await;
    club.actor(HERON).play("c2").refused("not your game").await;
    club.actor(HERON)
        .press(&first, "Wall")
        .refused("not your game")
        .await;
    club.actor(HERON)
        .run("resign")
        .refused("not your game")
        .await;
    otter
        .press_id(&first, "nonsense")
        .refused("don't know that")
        .await;

    play(&club.pair(), "b1v c4 c1v c3").await;
    for (text, reason) in [
        ("dance", "can't read that as a move"),
        ("wall a3", "`a3h` for horizontal or `a3v`"),
        (
            "a4",
            "can't reach that square in one move. Your pawn can go to: `c2`",
        ),
        ("d1", "The wall `c1v` is in the way"),
        ("c3", "occupied"),
        ("down", "off the board"),
        ("e3h", "off the board. Walls are named from `a1` to `d4`"),
        ("b1v", "a wall there already"),
        ("b2v", "overlap the wall `b1v`"),
        ("b1h", "cross the wall `b1v`"),
        ("c2h", "seal 🔵 **Otter** in"),
        ("pass", "may not pass"),
    ] {
        otter.play(text).refused(reason).await;
    }
    otter.press(&first, "c2").refused("out of date").await;
    let board = play(&club.pair(), "a4h b3").await;
    otter.press(&board, "Wall ━").refused("no walls left").await;
    otter.play("d4h").refused("no walls left").await;
    assert_eq!(moves(&otter).await, "b1v c4 c1v c3 a4h b3");

    let question = otter.run("resign").await;
    otter.press(&question, "Keep playing").await;
    resign(&otter).await;
    club.message("🔶 **Lynx** wins by resignation").await;
    otter.play("c2").refused("game is over").await;
    otter.press(&board, "c2").refused("game is over").await;
}

#[tokio::test]
async fn a_bad_challenge_or_answer_to_one_is_refused() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let heron = club.actor(HERON);
    let challenge = |user: User| otter.command("challenge", json!({ "opponent": user.json() }));
    challenge(OTTER).refused("can't challenge yourself").await;
    challenge(User {
        is_bot: true,
        ..GECKO
    })
    .refused("Bots don't take part")
    .await;

    let waiting = challenge(LYNX).await;
    otter
        .press(&waiting, "Accept")
        .refused("your own challenge")
        .await;
    heron
        .press(&waiting, "Accept")
        .refused("for someone else")
        .await;
    heron
        .press(&waiting, "Decline")
        .refused("for someone else")
        .await;
    lynx.press(&waiting, "Cancel")
        .refused("Only the member who made")
        .await;
    assert!(
        lynx.press(&waiting, "Decline")
            .await
            .says("**Lynx** declined")
            .rows
            .is_empty()
    );
    lynx.press(&waiting, "Accept")
        .refused("no longer open")
        .await;
    otter
        .press(&*challenge(LYNX).await, "Cancel")
        .await
        .says("cancelled");

    // A challenge that waits blocks nobody, and a busy channel with no way to a thread says so.
    let waiting = challenge(LYNX).await;
    begin(&[heron, club.actor(GECKO)], json!({})).await;
    club.discord
        .change(|world| world.channel(otter.channel).permissions &= !permission::CREATE_THREADS);
    let why = "already has a game, and to open a thread I need **Create Public Threads**";
    lynx.press(&waiting, "Accept").refused(why).await;
    challenge(LYNX).refused(why).await;

    let channel = club.new_channel();
    club.discord
        .change(|world| world.channel(channel).permissions &= !permission::ATTACH_FILES);
    otter
        .in_channel(channel)
        .run("challenge")
        .refused("I need **Attach Files**")
        .await;
}

#[tokio::test]
async fn resigning_asks_again_if_it_has_come_to_cost_more() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    otter.play("e2").await;
    let question = otter.run("resign").await;
    lynx.play("e8").await;
    let question = otter
        .press(question.says("will be aborted"), "Resign")
        .await;
    let question = otter
        .press(question.says("You have not resigned"), "Resign")
        .await;
    otter
        .press(question.says("counts as a loss"), "Resign")
        .await;
    club.message("**Lynx** wins by resignation").await;
}

#[tokio::test]
async fn a_challenge_expires() {
    let club = Club::with_config("challenge_lifetime = '200ms'").await;
    let challenge = club.actor(OTTER).run("challenge").await;
    let expired = club.message("has expired").await;
    assert_eq!((expired.id, expired.rows.len()), (challenge.id, 0));
    club.actor(LYNX)
        .press(&challenge, "Join")
        .refused("no longer open")
        .await;
}

#[tokio::test]
async fn five_quick_clicks_make_one_move_and_two_accepts_fill_one_seat() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let challenge = otter.command("challenge", json!({ "first": "me" })).await;
    let [one, other] = [LYNX, HERON].map(|user| club.actor(user).press(&challenge, "Join"));
    let mut answers = [one.await, other.await];
    answers.sort_by_key(|answer| answer.only_for);
    let refusal = &answers[1].content;
    assert!(
        refusal.contains("no longer open") || refusal.contains("just starting"),
        "{refusal}"
    );

    let mut updates = 0;
    for click in [(); 5].map(|()| otter.press(&answers[0], "e2")) {
        let answer = click.await;
        updates += usize::from(answer.kind == 7);
        assert!(answer.kind == 7 || answer.says("out of date").only_for.is_some());
    }
    assert_eq!((updates, moves(&otter).await.as_str()), (1, "e2"));
}

#[tokio::test]
async fn a_member_has_room_for_fifty_challenges_and_two_hundred_games() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    for _ in 0..50 {
        let elsewhere = otter.in_channel(club.new_channel());
        assert_eq!(elsewhere.run("challenge").await.only_for, None);
    }
    otter.run("challenge").refused("50 open challenges").await;

    let start = || {
        otter
            .in_channel(club.new_channel())
            .command("computer", json!({ "first": "me", "variant": "mini" }))
    };
    for _ in 0..200 {
        start().await.says("to move");
    }
    start().refused("200 running games").await;
    otter.run("games").await.says("Your 200 running games");
}
