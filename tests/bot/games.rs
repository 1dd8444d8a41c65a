//! Whole games, typed and by buttons.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{GENERAL, User};

#[tokio::test]
async fn a_classic_game_is_played_to_the_end_and_exported() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let challenge = otter
        .command(
            "challenge",
            json!({ "opponent": LYNX.json(), "first": "opponent" }),
        )
        .await;
    assert_eq!(challenge.labels(), ["Accept", "Decline", "Cancel"]);
    assert_eq!(club.discord.world().count_pings(LYNX.id, "challenges"), 1);

    let board = lynx.press(&challenge, "Accept").await;
    assert_eq!(
        board.says("🔵 **Lynx** to move").labels(),
        ["← d1", "↑ e2", "→ f1", "Wall ━", "Wall ┃", "More"]
    );
    let players = [lynx.clone(), otter];
    let board = play(&players, "e2 abajo UP e7 e4 e6 he3 e5 e6 a8v e7").await;
    assert!(
        board.alt_text().contains(
            "Lynx, the blue circle, is on e7, heading for the top row, with 9 walls left."
        )
    );
    assert_eq!(club.board("moved to `e7`").await.id, board.id);

    let end = play(&[players[1].clone(), lynx.clone()], "e4 e8 d4 e9").await;
    assert_eq!(
        end.says("🔵 **Lynx** wins by reaching the far side")
            .labels(),
        ["Rematch", "Review", "Replay"]
    );
    assert_eq!(
        club.discord
            .world()
            .count_pings(OTTER.id, "the game is over"),
        1
    );
    // The challenge stays, as one line.
    let only_the_end =
        |world: &crate::stand_in::World| (world.messages_in(GENERAL).count() == 2).then_some(());
    club.discord.until("the old boards go", only_the_end).await;

    let record = export(&lynx, json!({})).await;
    assert!(
        record.contains("[Player1 \"Lynx\"]\n[Player2 \"Otter\"]"),
        "{record}"
    );
    assert!(
        record.ends_with(
            "1. e2 e8 2. e3 e7 3. e4 e6 4. e3h e5 5. e6 a8v 6. e7 e4 7. e8 d4 8. e9 1-0\n"
        ),
        "{record}"
    );
    lynx.run("export").await.says(&format!("```\n{record}```"));
}

#[tokio::test]
async fn a_game_of_four_starts_when_full_and_goes_on_without_one_who_resigns() {
    let club = Club::open().await;
    let [otter, lynx, heron, gecko] = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    let lobby = otter
        .command("challenge", json!({ "variant": "four", "first": "me" }))
        .await;
    gecko.press(&lobby, "Join").await.says("- **Gecko**");
    gecko
        .press(&lobby, "Join")
        .refused("already have a seat")
        .await;
    heron.press(&lobby, "Leave").refused("no seat").await;
    lynx.press(&lobby, "Join").await;
    assert!(!gecko.press(&lobby, "Leave").await.content.contains("Gecko"));
    heron.press(&lobby, "Join").await;
    gecko
        .press(&lobby, "Join")
        .await
        .says("🔵 **Otter** to move");

    play(
        &[otter.clone(), lynx.clone(), heron.clone(), gecko.clone()],
        "e2 b5 d9 h5",
    )
    .await;
    resign(&lynx).await;
    let board = club.board("🔶 **Lynx** resigned").await;
    assert!(!board.says("**Otter** to move").alt_text().contains("Lynx"));
    lynx.play("c5").refused("out of this game").await;

    let rest = "e3 c9 h4 e4 b9 h3 e5 a9 h2 e6 a8 h1 e7 a7 g1 e8 a6 f1 e9";
    play(&[otter.clone(), heron, gecko], rest)
        .await
        .says("**Otter** wins");
    let record = export(&otter, json!({})).await;
    assert!(
        record.contains("1. e2 b5 d9 h5 out2 2. e3 c9 h4") && record.ends_with("1-0-0-0\n"),
        "{record}"
    );
}

#[tokio::test]
async fn pinko_pallino_has_diagonal_steps_and_two_digit_ranks() {
    let club = Club::open().await;
    let players = club.pair();
    let board = begin(&players, json!({ "variant": "pinko-pallino" })).await;
    assert_eq!(
        board.labels()[..5],
        ["↖ e2", "↗ g2", "← e1", "↑ f2", "→ g1"]
    );
    let picker = players[0].press(&board, "Wall ┃").await;
    press_wall(&players[0], &picker, "j10v")
        .await
        .says("right of j10 and j11");

    let moves = "g2 j10v h3 f10 i4 e9 h5 d8 g6 c7 f7 b6 e8 a5 d9 a4 c10 a3 b11";
    play(&players, moves).await.says("**Otter** wins");
}

#[tokio::test]
async fn a_game_is_played_by_buttons_alone_on_one_message() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let first = begin(&club.pair(), json!({ "variant": "mini" })).await;
    let board = otter.press(&first, "↑ c2").await;
    assert_eq!((board.kind, board.id), (7, first.id));

    let picker = press_wall(&lynx, &*lynx.press(&board, "Wall ━").await, "c2h").await;
    assert_eq!(
        picker.says("`c2h`: wall above c2 and d2").only_for,
        Some(LYNX.id)
    );
    lynx.press(&picker, "Place").await;
    let board = club.board("placed the wall `c2h`").await;
    assert_eq!(board.id, first.id);
    club.is_deleted(&picker).await;

    let picker = otter.press(&board, "Wall ┃").await;
    let picker = press_wall(&otter, &*otter.press(&picker, "Rotate").await, "c4h").await;
    otter.press(&picker, "Place").await;

    let mut board = club.board("placed the wall `c4h`").await;
    for (label, player) in ["b5", "b2", "a5", "b3", "a4", "b4", "a3"]
        .iter()
        .zip([&lynx, &otter].iter().cycle())
    {
        board = player.press(&board, label).await.clone();
        assert_eq!(board.id, first.id);
    }
    otter.press(&board, "↑ b5").await.says("**Otter** wins");
}

#[tokio::test]
async fn autocomplete_offers_legal_moves_in_plain_words_pawn_moves_first() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    assert!(otter.suggestions("").await.is_empty());
    begin(&club.pair(), json!({})).await;

    let all = otter.suggestions("").await;
    assert_eq!(all.len(), 25);
    assert_eq!(
        all[..4],
        [
            "d1: step left",
            "f1: step right",
            "e2: step up",
            "e8h: wall above e8 and f8"
        ]
    );
    let walls = otter.suggestions("wall E3").await;
    assert_eq!(
        walls[..2],
        ["e3h: wall above e3 and f3", "e3v: wall right of e3 and e4"]
    );
    assert_eq!(otter.suggestions("up").await, ["e2: step up"]);
    assert!(lynx.suggestions("").await.is_empty());

    otter.play(&walls[0]).await.says("`e3h`");
    let spanish = club.actor(User {
        locale: "es-419",
        ..LYNX
    });
    assert_eq!(
        spanish.suggestions("e3").await,
        ["e2v: muro a la derecha de e2 y e3"]
    );
}

#[tokio::test]
async fn board_moves_the_live_board_down_and_flip_shows_it_privately() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let first = begin(&club.pair(), json!({})).await;
    let again = lynx.run("board").await;
    assert!(again.id > first.id);
    assert_eq!(club.board("to move").await.id, again.id);

    for (player, goal) in [(otter, "is on e1"), (lynx, "is on e9")] {
        let own = player.command("board", json!({ "flip": true })).await;
        assert_eq!(own.only_for, Some(player.user.id));
        assert!(
            own.alt_text()
                .contains(&format!("{goal}, heading for the top row"))
        );
    }
}

#[tokio::test]
async fn a_slow_player_gets_one_ping_a_turn_and_pings_do_not_pile_up() {
    let club = Club::with_config("turn_ping = '300ms'").await;
    let [otter, _] = club.pair();
    begin(&club.pair(), json!({})).await;
    let ping = club.board("<@1>, it's your move").await;
    otter.press(&ping, "e2").await;
    let next = club.board("<@2>, it's your move").await;
    assert!(next.id > ping.id);

    // Another channel's ping shows that the wait has passed again.
    let channel = club.new_channel();
    begin(
        &[HERON, GECKO].map(|user| club.discord.actor(user, channel)),
        json!({}),
    )
    .await;
    club.discord.board(channel, "<@3>, it's your move").await;
    let world = club.discord.world();
    assert_eq!(
        [OTTER, LYNX].map(|user| world.count_pings(user.id, "your move")),
        [1, 1]
    );
    assert_eq!(
        world
            .messages_in(GENERAL)
            .filter(|it| it.is_public_board())
            .count(),
        1
    );
}

#[tokio::test]
async fn a_press_on_a_board_that_was_just_replaced_counts_and_leaves_one_board() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let replaced = begin(&club.pair(), json!({})).await;
    let newer = lynx.run("board").await;
    otter.press(&replaced, "e2").first().await;
    assert_eq!(club.board("moved to `e2`").await.id, newer.id);
}

#[tokio::test]
async fn public_messages_follow_the_challenger_and_private_ones_the_member() {
    let club = Club::open().await;
    let players = [
        club.actor(User {
            locale: "es-ES",
            ..OTTER
        }),
        club.actor(LYNX),
    ];
    begin(&players, json!({})).await.says("Mueve 🔵 **Otter**");
    players[1].play("e8").refused("not your turn").await;
    play(&players, "arriba e8")
        .await
        .says("**Lynx** movió su peón a `e8`");
    players[0].play("e9").refused("No puedes jugar `e9`").await;
}

#[tokio::test]
async fn nothing_comes_alive_through_a_name() {
    let club = Club::open().await;
    let names = ["@everyone <@3> ```", "[x](https://a.bc) **"];
    let players = [
        User {
            name: names[0],
            ..OTTER
        },
        User {
            name: names[1],
            ..LYNX
        },
    ]
    .map(|user| club.actor(user));
    let board = begin(&players, json!({})).await;
    let moved = play(&players, "e2").await;
    for alive in ["@everyone", "<@3>", "``", "](", "://", "a.bc", " ****"] {
        assert!(
            !format!("{}{}", board.content, moved.content).contains(alive),
            "{alive} in {}",
            moved.content
        );
    }
    assert_eq!(
        players[0]
            .run("export")
            .await
            .content
            .matches("```")
            .count(),
        2
    );
}

#[tokio::test]
async fn the_rules_and_the_help_come_in_both_languages_with_pictures() {
    let club = Club::open().await;
    for (locale, learn, jumps) in [
        ("en-GB", "Learn", "Jumps"),
        ("es-419", "Aprender", "Saltos"),
    ] {
        let reader = club.actor(User { locale, ..OTTER });
        let home = reader.run("help").await;
        let help = reader.press_id(&home, "\"all_commands\"").await;
        for command in club
            .discord
            .world()
            .commands
            .iter()
            .filter(|it| it["type"] != 3 && it["name"] != "help" && it["name"] != "rules")
        {
            help.says(&format!("/{}", command["name"].as_str().unwrap()));
        }
        let rules = reader.press(&help, learn).await;
        assert_eq!(rules.content, reader.run("rules").await.content);
        let mut pictures = Vec::new();
        for tab in &rules.labels()[..4] {
            pictures.extend(
                reader
                    .press(&rules, tab)
                    .await
                    .says("###")
                    .file
                    .clone()
                    .map(|file| file.bytes),
            );
        }
        pictures.dedup();
        assert_eq!(pictures.len(), 3);
        reader.press(&rules, jumps).await.says(jumps);
    }
}
