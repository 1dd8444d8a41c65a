//! What the bot says is true, and in the member's own words.

use quoridor_bot::engine::{IllegalMove, Notation, Position, Variant};
use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, User};

fn in_spanish(club: &Club, user: User) -> Actor {
    club.actor(User {
        locale: "es-ES",
        ..user
    })
}

/// A game of four in which everyone has moved, and Lynx has then resigned.
async fn four_without_lynx(club: &Club) -> [Actor; 3] {
    let players = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    begin(&players, json!({ "variant": "four" })).await;
    play(&players, "e2 b5 d9 h5").await;
    let [otter, lynx, heron, gecko] = players;
    resign(&lynx).await;
    [otter, heron, gecko]
}

/// Otter against computers, as the second player, so that the board is turned.
async fn turned_game(club: &Club, variant: &str) {
    let options = json!({ "variant": variant, "first": "opponent", "level": 1 });
    club.actor(OTTER).command("computer", options).await;
    club.board("**Otter** to move").await;
}

#[tokio::test]
async fn a_history_of_four_gives_the_placing_and_the_winner() {
    let club = Club::open().await;
    let players = four_without_lynx(&club).await;
    play(
        &players,
        "e3 c9 h4 e4 b9 h3 e5 a9 h2 e6 a8 h1 e7 a7 g1 e8 a6 f1 e9",
    )
    .await;
    let history = |user| club.actor(user).run("history");
    history(OTTER).await.says("Won against **Lynx** and 2 more");
    history(HERON)
        .await
        .says("Joint 2nd of 4, won by **Otter**");
    history(LYNX).await.says("4th of 4, won by **Otter**");
    in_spanish(&club, LYNX)
        .run("history")
        .await
        .says("Puesto 4 de 4, ganó **Otter**");
}

#[tokio::test]
async fn one_who_resigned_has_no_share_in_a_draw_of_four() {
    let club = Club::open().await;
    let players = four_without_lynx(&club).await;
    play(&players, &"e3 c9 h4 e2 d9 h5 ".repeat(2))
        .await
        .says("is a draw");
    let otter = &players[0];
    let record = export(otter, json!({})).await;
    assert!(record.contains("[Result \"1/2-0-1/2-1/2\"]"), "{record}");
    let replay = otter.command("replay", json!({ "file": record.as_bytes() }));
    replay.await.says("It was a draw");
    otter
        .run("history")
        .await
        .says("Drew with **Heron** and 1 more");
    club.actor(LYNX)
        .run("history")
        .await
        .says("4th of 4, drawn by **Otter** and 2 more");
}

#[tokio::test]
async fn a_refused_move_is_quoted_as_it_was_typed() {
    let club = Club::open().await;
    turned_game(&club, "classic").await;
    let english = club.actor(OTTER);
    let spanish = in_spanish(&club, OTTER);
    english.play("down").refused("You can't play `down`.").await;
    spanish
        .play("Abajo")
        .refused("No puedes jugar `Abajo`.")
        .await;
    english
        .play("`down`\n@ **")
        .refused("play `down  @ **`.")
        .await;
    let long = english.play(&format!("down{}", "!".repeat(3000))).await;
    assert!(long.says("!…`.").content.len() < 200);

    let solver = in_spanish(&club, LYNX);
    solver.run("puzzle").await;
    solver
        .play("casilla K11")
        .refused("jugar `casilla K11`.")
        .await;
}

#[tokio::test]
async fn variants_are_offered_in_the_members_language() {
    let club = Club::open().await;
    let commands = club.discord.world().commands.clone();
    let options = commands.iter().filter_map(|it| it["options"].as_array());
    let variants: Vec<_> = options
        .flatten()
        .filter(|it| it["name"] == "variant")
        .collect();
    assert_eq!(variants.len(), 4);
    for option in variants {
        let four = &option["choices"][1];
        assert_eq!(four["value"], "four");
        assert_eq!(four["name"], "Four players: 9×9");
        assert_eq!(
            four["name_localizations"]["es-419"],
            "Cuatro jugadores: 9×9"
        );
    }
}

/// A puzzle, and a wall with which its solver would seal themselves in.
fn puzzle_with_a_trap() -> (usize, String) {
    let lines = include_str!("../../assets/puzzles.txt").lines();
    let trap = |(index, line): (usize, &str)| {
        let position = Position::parse(Variant::Classic, line.split_once(' ')?.1).ok()?;
        let mut walls =
            ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}h")));
        let seals = Err(IllegalMove::SealsIn(position.turn()));
        let wall = walls.find(|it| it.parse::<Notation>().unwrap().to_move(&position) == seals)?;
        Some((index + 1, wall))
    };
    lines.enumerate().find_map(trap).unwrap()
}

#[tokio::test]
async fn a_puzzle_speaks_to_its_solver() {
    let mut club = Club::open().await;
    let english = club.actor(OTTER);
    let spanish = in_spanish(&club, LYNX);
    for (solver, sentences) in [
        (&english, [", are on ", ", is on ", "It is your move."]),
        (&spanish, [", estás en ", ", está en ", "Te toca mover."]),
    ] {
        let puzzle = solver.run("puzzle").await;
        let text = puzzle.alt_text();
        assert!(sentences.iter().all(|it| text.contains(it)), "{text}");
    }
    let (puzzle, wall) = puzzle_with_a_trap();
    club.edit_rows("person", |person| {
        person["attempt"]["puzzle"] = puzzle.into()
    })
    .await;
    english.play(&wall).refused("It would seal you in").await;
    spanish.play(&wall).refused("Te encerraría").await;
}

#[tokio::test]
async fn whatever_can_mean_one_move_is_played() {
    let club = Club::open().await;
    let players = club.pair();
    begin(&players, json!({ "variant": "pinko-pallino" })).await;
    let typed = [
        ("diagonal arriba derecha", "g2"),
        ("forward left", "e10"),
        ("2. g3", "g3"),
        ("12... e3h!", "e3h"),
        ("wall above a5 and b5", "a5h"),
        ("muro a la derecha de c7 y c8", "c7v"),
        ("↖ f4", "f4"),
        ("`h8h` (wall above h8 and i8)", "h8h"),
    ];
    for ((text, meant), player) in typed.into_iter().zip(players.iter().cycle()) {
        let board = player.play(text).await;
        assert_eq!(board.says(&format!("`{meant}`")).only_for, None, "{text}");
    }
    for text in [
        "diagonal",
        "wall above e8",
        "wall above e7 and e8",
        "e7h: wall above a1 and b1",
    ] {
        players[0].play(text).refused("can't read that").await;
    }
}

#[tokio::test]
async fn words_that_only_one_legal_move_fits_are_that_move() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    otter.play("jump").refused("can't read that").await;
    play(&club.pair(), "c2 c4 c3").await;
    lynx.play("salto").await.says("moved to `c2`");
    otter.play("wall above a1").await.says("the wall `a1h`");
}

#[tokio::test]
async fn a_wall_is_read_as_it_is_described_on_a_turned_board() {
    for variant in ["classic", "four"] {
        let club = Club::open().await;
        turned_game(&club, variant).await;
        for (player, typed) in [
            (club.actor(OTTER), "horizontal"),
            (in_spanish(&club, OTTER), "vertical"),
        ] {
            let labels = player.suggestions(typed).await;
            for label in &labels[..10] {
                let (_, description) = label.split_once(": ").unwrap();
                assert_eq!(&player.suggestions(description).await[0], label);
            }
        }
        let otter = club.actor(OTTER);
        let label = otter.suggestions("wall").await.remove(0);
        let (name, description) = label.split_once(": ").unwrap();
        otter.play(description).await;
        assert!(moves(&otter).await.contains(name));
    }
}

#[tokio::test]
async fn autocomplete_knows_every_word_that_a_move_may_hold() {
    let club = Club::open().await;
    begin(&club.pair(), json!({ "variant": "pinko-pallino" })).await;
    for otter in [club.actor(OTTER), in_spanish(&club, OTTER)] {
        let names = async |typed| {
            let labels = otter.suggestions(typed).await;
            labels
                .iter()
                .map(|it| it.split(':').next().unwrap().to_owned())
                .collect::<Vec<_>>()
        };
        for (typed, lie) in [
            ("muro vertical", 'v'),
            ("pared hori", 'h'),
            ("Vertical fence", 'v'),
            ("wall v", 'v'),
        ] {
            let found = names(typed).await;
            assert!(
                found.len() == 25 && found.iter().all(|it| it.ends_with(lie)),
                "{typed}: {found:?}"
            );
        }
        for (typed, wanted) in [
            ("diagonal", &["e2", "g2"][..]),
            ("diagonal izqui", &["e2"]),
            ("peón", &["e1", "g1", "e2", "f2", "g2"]),
            ("muro debajo de a4", &["a3h"]),
            ("3. f2", &["f2", "e2h", "f2h", "f1v", "f2v"]),
        ] {
            let mut found = names(typed).await;
            let mut wanted = wanted.to_vec();
            found.sort();
            wanted.sort();
            assert_eq!(found, wanted, "{typed}");
        }
    }
}

#[tokio::test]
async fn settings_list_every_kind_of_channel_that_holds_games() {
    let club = Club::open().await;
    let panel = channel_settings(&club.actor(MANAGER)).await;
    // Text, voice, announcement, stage and forum. The schema allows no higher type.
    let kinds = &panel.rows[0]["components"][0]["channel_types"];
    assert_eq!(*kinds, json!([0, 2, 5, 13, 15]));
}

#[tokio::test]
async fn the_rules_say_how_to_start() {
    let club = Club::open().await;
    for reader in [club.actor(OTTER), in_spanish(&club, OTTER)] {
        let rules = reader.run("rules").await;
        assert!(rules.labels().ends_with(&reader.run("help").await.labels()));
    }
}

#[tokio::test]
async fn an_empty_history_or_profile_names_its_member() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let lynx = json!({ "member": LYNX.json() });
    let history = otter.command("history", lynx.clone()).await;
    assert_eq!(history.content, "**Lynx** has no finished games here.");
    in_spanish(&club, OTTER)
        .command("history", lynx.clone())
        .await
        .says("**Lynx** no tiene");
    otter.run("history").await.says("Start one");
    otter
        .command("profile", lynx)
        .await
        .says("### **Lynx**\nNo finished games");
}

#[tokio::test]
async fn an_export_with_no_moves_promises_no_replay() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let end = quick_game(&club.pair(), json!({})).await;
    lynx.press(&*otter.press(&end, "Rematch").await, "Accept")
        .await;
    let empty = otter.run("export").await;
    assert!(
        !empty
            .says("game 2, which has no moves")
            .content
            .contains("/replay")
    );
    otter
        .command("export", json!({ "game": 1 }))
        .await
        .says("/replay reads it back");
}
