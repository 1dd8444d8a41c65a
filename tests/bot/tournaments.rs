//! Tournaments, from the command to the podium.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::*;
use crate::stand_in::{Actor, Failure, GENERAL, Message, SERVER, User, World, permission};

const ORGANISER: User = User {
    permissions: permission::MANAGE_EVENTS,
    ..User::new(20, "Organiser")
};
const FIELD: [User; 6] = [
    OTTER,
    LYNX,
    HERON,
    GECKO,
    User::new(6, "Mole"),
    User::new(7, "Wren"),
];

/// A running game, as the tournament's message lists it.
struct Listed {
    thread: u64,
    players: [Actor; 2],
}

impl Club {
    /// Opens a tournament on the smallest board, which the first `players` of the field join.
    async fn tournament(&self, players: usize, mut options: Value) -> Message {
        options["variant"] = "mini".into();
        self.actor(ORGANISER)
            .command("tournament create", options)
            .await
            .says("is open");
        let message = self.message("Nobody has joined").await;
        for &user in &FIELD[..players] {
            self.actor(user)
                .press(&message, "Join")
                .private()
                .await
                .says("You're in!");
        }
        message
    }

    /// Skips the wait for a round, and gives its games once they all have boards.
    async fn start_round(&self, round: usize, games: usize) -> Vec<Listed> {
        self.actor(ORGANISER)
            .run("tournament start")
            .await
            .says(&format!("Round {round} of"));
        self.games_of_round(round, games).await
    }

    async fn games_of_round(&self, round: usize, games: usize) -> Vec<Listed> {
        let is_it = |it: &&Message| {
            it.only_for.is_none()
                && it.content.contains(&format!("Round **{round} of"))
                && it.content.matches("<#").count() == games
        };
        let find = |world: &World| world.messages_in(GENERAL).rfind(is_it).cloned();
        let message = self.discord.until("a round's games", find).await;
        let mut listed = Vec::new();
        for line in message
            .content
            .lines()
            .filter_map(|it| it.strip_prefix("<#"))
        {
            let thread = line.split('>').next().unwrap().parse().unwrap();
            let player = |part| {
                let name = line.split("**").nth(part).unwrap();
                self.discord
                    .actor(*FIELD.iter().find(|it| it.name == name).unwrap(), thread)
            };
            self.discord
                .board(thread, &format!("Round {round} of"))
                .await;
            listed.push(Listed {
                thread,
                players: [1, 3].map(player),
            });
        }
        listed
    }

    async fn pause_before(&self, round: usize) {
        let is_it = |it: &Message| {
            it.content.contains(&format!("Round **{round} of")) && it.content.contains("starts <t")
        };
        let find = |world: &World| world.messages_in(GENERAL).any(is_it).then_some(());
        self.discord.until("a pause", find).await;
    }

    /// Waits until just one message shows the tournament.
    async fn only_message(&self, text: &str) -> Message {
        self.discord
            .until(text, |world| {
                let shown = world
                    .messages_in(GENERAL)
                    .filter(|it| it.only_for.is_none() && it.content.starts_with("### 🏆"));
                match Vec::from_iter(shown)[..] {
                    [only] if only.content.contains(text) => Some(only.clone()),
                    _ => None,
                }
            })
            .await
    }
}

impl Listed {
    /// Whoever comes first in the field wins.
    async fn play(&self) {
        let moves = match self.players[0].user.id < self.players[1].user.id {
            true => MINI_GAME,
            false => "b1 c4 a1 c3 a2 c2 a3 c1",
        };
        let result = play(&self.players, moves).await;
        assert_eq!(
            result.says("Ratings").labels(),
            ["Standings", "Review", "Replay"]
        );
    }
}

#[tokio::test]
async fn six_players_reach_the_podium_through_kills() {
    let mut club = Club::open().await;
    let message = club.tournament(6, json!({ "name": "Friday *Cup*" })).await;
    club.edited(&message, "6 players: **Otter**, **Lynx**")
        .await
        .says("5 rounds")
        .says(r"Friday \*Cup\*");
    let (mut met, mut threads) = (BTreeSet::new(), BTreeSet::new());
    for round in 1..=5 {
        let games = match round {
            // Between the first game's start and the second's.
            2 => {
                let second = threads.iter().nth(1).unwrap();
                let hold = club.discord.hold(&format!("GET /channels/{second}"));
                club.actor(ORGANISER).run("tournament start").await;
                hold.reached().await;
                club.kill_and_restart().await;
                club.games_of_round(round, 3).await
            }
            _ => club.start_round(round, 3).await,
        };
        for (index, game) in games.iter().enumerate() {
            assert!(met.insert(BTreeSet::from(game.players.each_ref().map(|it| it.user.id))));
            threads.insert(game.thread);
            game.play().await;
            // Just after a result, in a round and at its end.
            if [(3, 0), (4, 2)].contains(&(round, index)) {
                club.kill_and_restart().await;
            }
        }
        if round < 5 {
            club.pause_before(round + 1).await;
        }
    }

    let podium = club.only_message("<@1> wins the tournament").await;
    assert_eq!(podium.file.as_ref().unwrap().name, "podium.png");
    assert!(
        podium
            .alt_text()
            .ends_with("3: Heron, points 3, tie-break 3."),
        "{}",
        podium.alt_text()
    );
    let standings = club.actor(FIELD[4]).press(&podium, "Standings").await;
    assert!(
        standings
            .says("Your place: **5** of 6")
            .alt_text()
            .contains("1: Otter, points 5, tie-break 10.")
    );
    let profile = club.actor(OTTER).run("profile").await;
    profile
        .says("5 won, 0 lost")
        .says(r"Tournaments won: **1** · latest: **Friday \*Cup");
    assert!(
        !club
            .actor(LYNX)
            .run("profile")
            .await
            .content
            .contains("Tournaments")
    );
    assert_eq!(
        (
            threads.len(),
            club.discord.world().count_requests("/threads")
        ),
        (3, 3)
    );
    assert!(club.discord.world().count_pings(7, "the game is on") >= 5);

    let rows = club.stop_and_dump().await;
    let count = |table: &str| rows.iter().filter(|it| it["table"] == table).count();
    assert_eq!(["game", "round", "entrant"].map(count), [15, 5, 6]);
}

#[tokio::test]
async fn late_entry_leaving_ending_a_game_and_being_forgotten_leave_it_able_to_finish() {
    let mut club = Club::open().await;
    let message = club.tournament(4, json!({ "rounds": 3 })).await;
    let games = club.start_round(1, 2).await;
    club.actor(ORGANISER)
        .run("tournament start")
        .refused("round is being played")
        .await;
    for user in &FIELD[4..] {
        club.actor(*user)
            .press(&message, "Join")
            .private()
            .await
            .says("from round 2");
    }
    let (leaver, forgotten) = (&games[0].players[0], &games[1].players[1]);
    club.actor(leaver.user)
        .press(&message, "Leave")
        .private()
        .await
        .says("goes on and counts");
    let manager = club.discord.actor(MANAGER, games[0].thread);
    manager
        .press(manager.run("end-game").await.says("half a point"), "End")
        .await;
    forgotten
        .press(&*forgotten.run("forget-me").await, "Delete")
        .await
        .says("has been deleted");
    club.pause_before(2).await;

    // A backup in the middle has all that it needs.
    club.edit_rows("tournament", |_| {}).await;
    for round in [2, 3] {
        for game in club.start_round(round, 2).await {
            assert!(
                game.players
                    .iter()
                    .all(|it| ![leaver.user.id, forgotten.user.id].contains(&it.user.id))
            );
            game.play().await;
        }
        if round == 2 {
            club.pause_before(3).await;
            club.actor(MANAGER)
                .press(&message, "Join")
                .refused("too late")
                .await;
        }
    }
    club.only_message("🥇").await;
    let standings = leaver.run("tournament standings").await;
    assert!(
        standings
            .says("Your points: **0.5**")
            .alt_text()
            .contains("Anonymous, points 0,")
    );
    let rows = json!(club.stop_and_dump().await).to_string();
    assert!(
        !rows.contains(forgotten.user.name)
            && !rows.contains(&format!("\"{}\"", forgotten.user.id))
    );
}

#[tokio::test]
async fn creating_one_says_what_is_missing_and_how_its_start_was_read() {
    let club = Club::open().await;
    let (organiser, otter) = (club.actor(ORGANISER), club.actor(OTTER));
    let create = |actor: &Actor, starts: &str| {
        actor.command("tournament create", json!({ "starts": starts }))
    };
    otter
        .run("tournament standings")
        .refused("no tournament")
        .await;
    for command in ["tournament create", "tournament start", "tournament cancel"] {
        otter
            .run(command)
            .refused("Manage Events or Manage Server")
            .await;
    }
    create(&organiser, "friday 7")
        .refused("morning or evening")
        .await;
    create(&organiser, "<t:1000>")
        .refused("That has passed")
        .await;
    let thread = club
        .discord
        .change(|world| world.add_thread(GENERAL, false));
    create(&organiser.in_channel(thread), "in 2h")
        .refused("ordinary text channel")
        .await;
    let poor = club.new_channel();
    club.discord.change(|world| {
        world.channel(poor).permissions = permission::VIEW_CHANNEL | permission::SEND_MESSAGES
    });
    let missing = "**Attach Files**, **Create Public Threads**, **Send Messages in Threads**";
    create(&organiser.in_channel(poor), "in 2h")
        .refused(missing)
        .await;

    create(&organiser, "fri 7pm")
        .await
        .says("`fri 7pm` as Friday 20")
        .says(", 19:00 in `UTC`")
        .says("no time zone");
    create(&organiser, "in 2h")
        .refused("has a tournament already")
        .await;
    let message = club.message("Nobody has joined").await;
    otter.press(&message, "Leave").refused("not in this").await;
    otter.press(&message, "Join").private().await;
    otter.press(&message, "Join").refused("in already").await;
    organiser
        .run("tournament start")
        .refused("at least two")
        .await;

    let manager = club.actor(MANAGER).in_channel(club.new_channel());
    let page = channel_settings(&manager).await;
    let form = manager.press(&page, "time zone").await;
    manager
        .submit(&form, "Tokyio")
        .refused("Did you mean `Asia/Tokyo`")
        .await;
    manager
        .submit(&form, "Bogotá")
        .await
        .says("`America/Bogota`");
    let answer = create(&manager, "viernes a las 19:00").await;
    assert!(
        !answer
            .says("19:00 in `America/Bogota`")
            .content
            .contains("no time zone")
    );
    otter
        .in_channel(poor)
        .run("tournament standings")
        .refused("Several tournaments")
        .await;

    let question = organiser.in_channel(thread).run("tournament cancel").await;
    organiser
        .in_channel(thread)
        .press(&question, "Cancel the")
        .await;
    assert_eq!(club.only_message("cancelled").await.labels(), [""; 0]);
    otter.press(&message, "Join").refused("is over").await;
    create(&organiser, "in 2h").await.says("is open");
    otter.press(&message, "Join").refused("is over").await;
}

#[tokio::test]
async fn a_start_that_was_missed_while_the_bot_was_down_is_put_off_or_called_off() {
    let mut club = Club::open().await;
    club.tournament(2, json!({ "repeat": "weekly" })).await;
    let go_back = |seconds: u64| {
        move |row: &mut Value| {
            let wait = &mut row["stage"]["waiting"];
            wait["until"] = (wait["until"].as_u64().unwrap() - seconds).into();
        }
    };
    club.edit_rows("tournament", go_back(50 * 60)).await;
    club.message("⏰ <@1> <@2>, the tournament starts").await;
    club.only_message("put off a little").await;
    club.edit_rows("tournament", go_back(2 * 60 * 60)).await;
    club.message("called off, as I was offline").await;
    club.message("Nobody has joined").await.says("every week");
}

#[tokio::test]
async fn a_start_keeps_to_the_calendar_across_a_restart() {
    let mut club = Club::open().await;
    club.tournament(2, json!({ "clock": "1d", "starts": "in 2h" }))
        .await;
    // Hours in service are not hours on the calendar.
    club.skip(3 * 60 * 60).await;
    club.actor(OTTER)
        .run("tournament standings")
        .await
        .says("Starts");
    let elsewhere = club.actor(ORGANISER).in_channel(club.new_channel());
    elsewhere
        .command("tournament create", json!({ "starts": "in 2s" }))
        .await;
    club.kill_and_restart().await;
    club.discord
        .message(elsewhere.channel, "fewer than two")
        .await;
}

#[tokio::test]
async fn games_wait_for_a_thread_and_replace_one_that_is_gone() {
    let club = Club::open().await;
    club.tournament(4, json!({})).await;
    let hold = club.discord.hold("/threads");
    club.actor(ORGANISER).run("tournament start").await;
    hold.reached().await;
    club.discord
        .change(|world| world.inject("/threads", 1000, Failure::Refusal(403, 50013)));
    hold.release();
    club.message("1 game is waiting for a thread").await;
    let first = club.games_of_round(1, 1).await.remove(0);
    first.play().await;
    club.discord.board(first.thread, "the game is on").await;
    let is_waiting = |world: &World| {
        world
            .messages_in(GENERAL)
            .any(|it| it.content.contains("waiting for a"))
    };
    club.discord
        .until("the wait's end", |world| (!is_waiting(world)).then_some(()))
        .await;
    let second = club.games_of_round(1, 1).await.remove(0);
    assert_eq!(first.thread, second.thread);
    second.play().await;
    club.pause_before(2).await;

    club.discord
        .change(|world| (world.faults.clear(), world.channels.remove(&first.thread)));
    let games = club.start_round(2, 2).await;
    assert!(games.iter().all(|it| it.thread != first.thread));
}

#[tokio::test]
async fn its_message_outlasts_a_deletion_its_age_and_a_blocked_name() {
    let club = Club::open().await;
    let message = club.tournament(1, json!({})).await;
    club.edited(&message, "1 player").await;
    let private = club.actor(LYNX).run("tournament standings").await;
    club.discord.change(|world| {
        world.time_skipped += std::time::Duration::from_secs(2 * 60 * 60);
        world.blocked_word = Some("Lynx");
    });
    club.actor(LYNX).press(&private, "Join").private().await;
    let moved = club.only_message("2 players: <@1>, <@2>").await;
    club.discord
        .change(|world| world.messages.remove(&moved.id));
    club.actor(ORGANISER).run("tournament start").await;
    club.only_message("is being played").await;
}

#[tokio::test]
async fn a_full_field_fits_its_message_and_is_reminded() {
    let mut club = Club::open().await;
    let message = club.tournament(0, json!({ "name": "_".repeat(40) })).await;
    let guest = |id| {
        club.actor(User::new(
            u64::MAX / 2 - id,
            "*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_",
        ))
    };
    for id in 0..128 {
        guest(id)
            .press(&message, "Join")
            .private()
            .await
            .says("You're in");
    }
    guest(128)
        .press(&message, "Join")
        .refused("full, with 128")
        .await;
    club.edited(&message, "128 players")
        .await
        .says("8 rounds")
        .says(" more");
    club.edit_rows("tournament", |row| {
        row["stage"]["waiting"]["reminder"] = 0.into()
    })
    .await;
    club.discord
        .until("the reminders", |world| {
            (world.pings.len() == 128).then_some(())
        })
        .await;
    club.actor(ORGANISER).run("tournament start").await;
    let round = club.message("is being played").await;
    assert!(round.says(" more").content.ends_with("you drew with."));
    let page = club.actor(OTTER).press(&round, "Standings").await;
    assert_eq!(
        club.actor(OTTER).press(&page, "Next").await.labels(),
        ["Join", "◀ Previous", "Next ▶"]
    );
    assert_eq!(club.discord.world().count_requests("/threads"), 64);
}

#[tokio::test]
async fn a_weekly_one_ends_with_its_channel_and_is_erased_with_its_server() {
    let mut club = Club::open().await;
    let (elsewhere, manager) = (
        club.actor(OTTER).in_channel(club.new_channel()),
        club.actor(MANAGER),
    );
    manager
        .pick(
            &channel_settings(&manager).await,
            1,
            &[&elsewhere.channel.to_string()],
        )
        .await;
    club.tournament(3, json!({ "repeat": "weekly" })).await;
    club.start_round(1, 1).await;
    club.discord
        .change(|world| world.delete_channel(GENERAL, true));
    eventually("the end", async || {
        elsewhere
            .run("tournament standings")
            .await
            .content
            .contains("called off")
    })
    .await;

    club.discord.change(|world| {
        world.lose_server(SERVER, false);
        world.channels.retain(|_, it| it.server.is_none());
    });
    club.bot.logs("removed from a server").await;
    club.skip(31 * 24 * 60 * 60).await;
    club.bot.logs("erased a server's").await;
    let rows = club.stop_and_dump().await;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|it| &it["table"])),
        ["service"]
    );
}
