//! Opens a tournament, and finds and plays its games.

use serde_json::Value;

use super::{Club, GECKO, HERON, LYNX, MINI_GAME, OTTER, play};
use crate::stand_in::{Actor, GENERAL, Message, User, World, permission};

pub const ORGANISER: User = User {
    permissions: permission::MANAGE_EVENTS,
    ..User::new(20, "Organiser")
};
pub const FIELD: [User; 6] = [
    OTTER,
    LYNX,
    HERON,
    GECKO,
    User::new(6, "Mole"),
    User::new(7, "Wren"),
];

/// A running game, as the tournament's message lists it.
pub struct Listed {
    pub thread: u64,
    pub players: [Actor; 2],
}

impl Club {
    /// Opens a tournament on the smallest board, which the first `players` of the field join.
    /// A pairing is one game, unless `options` say otherwise.
    pub async fn tournament(&self, players: usize, mut options: Value) -> Message {
        options["variant"] = "mini".into();
        options
            .as_object_mut()
            .unwrap()
            .entry("games")
            .or_insert(1.into());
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
    pub async fn start_round(&self, round: usize, games: usize) -> Vec<Listed> {
        let organiser = self.actor(ORGANISER);
        let mut answer = organiser.run("tournament start").await;
        if answer.labels().contains(&"Start it now") {
            answer = organiser.press(&answer, "Start it now").await;
        }
        answer.says(&format!("Round {round} of"));
        self.games_of_round(round, games).await
    }

    pub async fn games_of_round(&self, round: usize, games: usize) -> Vec<Listed> {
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

    pub async fn pause_before(&self, round: usize) {
        let is_it = |it: &Message| {
            it.content.contains(&format!("Round **{round} of")) && it.content.contains("starts <t")
        };
        let find = |world: &World| world.messages_in(GENERAL).any(is_it).then_some(());
        self.discord.until("a pause", find).await;
    }

    /// Waits until just one message shows the tournament.
    pub async fn only_message(&self, text: &str) -> Message {
        self.discord
            .until(text, |world| {
                let shown = world
                    .messages_in(GENERAL)
                    .filter(|it| it.only_for.is_none() && it.content.starts_with("### 🏆"));
                match shown.collect::<Vec<_>>()[..] {
                    [only] if only.content.contains(text) => Some(only.clone()),
                    _ => None,
                }
            })
            .await
    }
}

impl Listed {
    /// Whoever comes first in the field wins.
    pub async fn play(&self) {
        let moves = if self.players[0].user.id < self.players[1].user.id {
            MINI_GAME
        } else {
            "b1 c4 a1 c3 a2 c2 a3 c1"
        };
        let result = play(&self.players, moves).await;
        assert_eq!(
            result.says("Ratings").labels(),
            ["Standings", "Review", "Replay"]
        );
    }
}

/// From the true time.
pub fn seconds_until(time: &str) -> i64 {
    time.parse::<jiff::Timestamp>().unwrap().as_second() - jiff::Timestamp::now().as_second()
}
