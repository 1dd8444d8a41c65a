//! The computer opponent and hints.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_hint_finds_the_win_against_the_computer_in_a_direct_message() {
    let mut club = Club::open().await;
    let direct = club.discord.change(|world| world.add_channel(None));
    let otter = club.discord.actor(OTTER, direct);
    otter.run("challenge").refused("only in a server").await;
    let options = json!({ "level": 1, "variant": "mini", "first": "me" });
    otter.command("computer", options).await.says("unrated");
    club.edit_rows("game", |game| {
        game["history"]["moves"] = MINI_GAME.trim_end_matches(" c5").into();
    })
    .await;

    let board = club.discord.board(direct, "moved to `a4`").await;
    let hint = otter.press(&board, "Hint").await;
    assert_eq!(hint.says("shortest path").only_for, Some(OTTER.id));
    assert_eq!(quoted(&hint.content, "Try"), "c5");
    let end = otter.press(&board, "c5").await;
    let rematch = otter.press(end.says("**Otter** wins"), "Rematch").await;
    rematch.says("**Level 1 bot** is thinking").says("Game 2");
    club.actor(LYNX)
        .command("profile", json!({ "member": OTTER.json() }))
        .await
        .says("No finished games");
}

#[tokio::test]
async fn the_computer_answers_after_a_restart_and_grants_takebacks() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    otter
        .command("computer", json!({ "level": 8, "first": "me" }))
        .await;
    let shown = otter.play("e2").await;
    shown.says("moved to `e2`").says("is thinking");
    assert_eq!(shown.labels(), ["Wall ━", "Wall ┃", "More"]);
    club.board("moved to `e2`").await;
    club.kill_and_restart().await;
    club.board("**Otter** to move")
        .await
        .says("**Level 8 bot**");
    assert_eq!(moves(&otter).await.split(' ').count(), 2);

    otter.run("draw").refused("computer plays on").await;
    otter.run("takeback").await.says("took back");
    assert_eq!(moves(&otter).await, "");
}

#[tokio::test]
async fn computers_fill_a_lobby_and_stop_when_the_members_have_gone() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let lobby = otter
        .command("challenge", json!({ "variant": "four", "first": "me" }))
        .await;
    lynx.press(&lobby, "Join").await;
    lynx.press(&lobby, "Fill")
        .refused("Only the member who made")
        .await;
    otter
        .press(&lobby, "Fill with computers")
        .await
        .says("unrated");
    play(&club.pair(), "e2 b5").await;
    // The computer's choice varies, and may be a step or a wall.
    let board = club.board("**Otter** to move").await;
    let events = [
        "🔺 **Bot B, level 3** moved",
        "🔺 **Bot B, level 3** placed the wall",
    ];
    assert!(
        events.iter().any(|event| board.content.contains(event)),
        "{}",
        board.content
    );
    resign(&lynx).await;
    resign(&otter).await;
    club.message("only computers were left").await;
}

#[tokio::test]
async fn a_hint_replaces_the_last_and_says_when_the_game_is_lost() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({ "variant": "mini", "rated": false })).await;
    play(&club.pair(), "c2 b5 c3 a5").await;
    let first = otter.run("hint").await;
    let second = otter.run("hint").await;
    club.is_deleted(&first).await;
    let best = quoted(&second.content, "Try").to_owned();
    otter.press(&second, "Play it").await;
    club.board(&format!("`{best}`")).await;
    assert!(!second.content.contains("is lost"));
    lynx.run("hint").await.says("is lost");
}

#[tokio::test]
async fn a_level_counts_as_beaten_only_without_help() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    for (level, help) in [
        (1, None),
        (2, Some("hint")),
        (3, Some("analyse")),
        (4, Some("takeback")),
        (5, Some("paste")),
    ] {
        let options = json!({ "level": level, "variant": "mini", "first": "me" });
        let started = otter.command("computer", options).await.clone();
        let set_up = async |club: &mut Club| {
            club.edit_rows("game", |game| {
                if game["finish"].is_null() {
                    game["history"]["moves"] = MINI_GAME.trim_end_matches(" c5").into();
                }
            })
            .await;
        };
        started.says(&format!("Game {level}"));
        set_up(&mut club).await;
        match help {
            Some("analyse") => drop(otter.command("analyse", json!({ "game": level })).await),
            Some("paste") => drop(
                otter
                    .command("analyse", json!({ "position": "c2 b5 c3 a5 c4 a4" }))
                    .await,
            ),
            Some(command) => drop(otter.run(command).await),
            None => {}
        }
        set_up(&mut club).await;
        otter.play("c5").await.says("**Otter** wins");
        otter.run("profile").await.says("beaten: **1** (Mini");
    }
}

#[tokio::test]
async fn the_computer_matches_each_member_in_each_variant_until_it_forgets_them() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let nearly_win = async |club: &mut Club| {
        club.edit_rows("game", |game| {
            if game["finish"].is_null() {
                game["history"]["moves"] = MINI_GAME.trim_end_matches(" c5").into();
            }
        })
        .await;
    };
    let mini = json!({ "variant": "mini", "first": "me" });
    let start = otter.command("computer", mini.clone()).await;
    start.says("The computer matches you");
    nearly_win(&mut club).await;
    let end = otter.play("c5").await;
    end.says("goes up to level 1");
    assert!(!otter.run("profile").await.content.contains("beaten"));
    let rematch = otter.press(&end, "Rematch").await;
    rematch.says("**Level 1 bot** is thinking");
    club.board("**Otter** to move").await;
    otter.run("hint").await;
    nearly_win(&mut club).await;
    resign(&otter).await;
    club.message("goes down to level 0.5").await;

    let chosen = json!({ "level": 0, "variant": "mini", "first": "me" });
    otter.command("computer", chosen).await;
    otter.run("hint").await;
    nearly_win(&mut club).await;
    otter.play("c5").await.says("doesn't raise");
    otter.run("profile").await.says("computer: **0.5** (Mini");

    let first_game = async |actor: &crate::stand_in::Actor, variant| {
        let options = json!({ "variant": variant, "first": "opponent" });
        actor
            .command("computer", options)
            .await
            .says("**Level 0.")
            .says("5 bot**");
        resign(actor).await;
    };
    first_game(&lynx, "mini").await;
    first_game(&otter, "small").await;
    otter.press(&*otter.run("forget-me").await, "Delete").await;
    first_game(&otter, "mini").await;
}
