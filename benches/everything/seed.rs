//! Random records, and a store full of them.

use std::fmt;
use std::time::SystemTime;

use fastrand::Rng;
use itertools::Itertools;
use quoridor_bot::engine::{Action, History, Variant};
use serde_json::{Value, json};

use crate::common::random_move;
use crate::harness::backup_of;
use crate::stand_in::{GENERAL, SERVER, User};

/// Every release reads this format, so one benchmark can time them all.
const FORMAT: u8 = 2;
const FIRST_MEMBER: u64 = 1_000_000;
const STORED_MOVES: usize = 50;

#[derive(Clone, Copy)]
pub struct Size {
    /// There are a tenth as many members, and as many open challenges in other servers.
    pub games: u32,
    pub moves: usize,
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { games, moves } = self;
        write!(formatter, "{games} games, and records of {moves} moves")
    }
}

/// One of the first few members, who have each played a tenth of the games.
pub fn regular(round: u32) -> User {
    User::new(FIRST_MEMBER + u64::from(round), "Member")
}

/// The moves of a classic game that is still running.
pub fn record(moves: usize, random: &mut Rng) -> String {
    let mut history = History::new(Variant::Classic);
    let mut played = Vec::new();
    while played.len() < moves {
        let chosen = random_move(&history, random);
        history.play(Action::Move(chosen)).unwrap();
        played.push(chosen);
        if history.ending().is_some() {
            history = History::new(Variant::Classic);
            played.clear();
        }
    }
    played.iter().join(" ")
}

pub fn other_servers(size: Size) -> impl Iterator<Item = u64> {
    (2..2 + u64::from(size.games / 10)).map(|number| number * SERVER)
}

/// One server's finished games and ratings, and other servers' challenges.
pub fn backup(size: Size, regulars: u32, random: &mut Rng) -> String {
    let members = (size.games / 10).max(regulars + 2);
    let mut rows = vec![club(SERVER, size.games)];
    for number in 1..=size.games {
        let mut players = random.choose_multiple(regulars..members, 2);
        if number % 10 < regulars {
            players[0] = number % 10;
        }
        random.shuffle(&mut players);
        rows.push(game(number, &players, random));
    }
    rows.extend((0..members).map(|number| standing(number, random)));
    for (server, challenger) in other_servers(size).zip(regulars..) {
        rows.extend([club(server, 0), challenge(server, challenger)]);
    }
    rows.push(json!({ "table": "service", "row": { "uptime": 1000 } }));
    backup_of(FORMAT, &rows)
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

fn member(number: u32) -> Value {
    let id = FIRST_MEMBER + u64::from(number);
    json!({ "id": id.to_string(), "name": "Member", "username": format!("user{id}") })
}

fn club(server: u64, games: u32) -> Value {
    json!({ "table": "club", "row": {
        "id": { "server": server.to_string() }, "latest_game": games, "erase_at": null,
        "settings": {
            "language": null, "theme": "night", "clock": "3d", "always_threads": false, "channels": [],
        },
    } })
}

fn game(number: u32, players: &[u32], random: &mut Rng) -> Value {
    let channel = GENERAL.to_string();
    let spent: Vec<_> = (0..STORED_MOVES).map(|_| random.u32(..60_000)).collect();
    let players: Vec<_> = (players.iter())
        .map(|&number| json!({ "member": member(number) }))
        .collect();
    let manners = vec![json!({ "since_moving": [], "unaccepted": 0 }); 4];
    let rating = json!({ "before": 1500, "after": random.u16(1400..1600), "provisional": false });
    json!({ "table": "game", "row": {
        "id": { "club": { "server": SERVER.to_string() }, "number": number },
        "channel": channel, "language": "en", "started": now() - 3600, "rematched": false,
        "origin": {
            "request": random.u64(1 << 58..1 << 59).to_string(), "opened_thread": false,
            "audience": { "channel": channel, "is_everyone": true },
        },
        "rated": true, "players": players,
        "history": { "variant": "classic", "moves": record(STORED_MOVES, random) },
        "clock": { "control": "3d", "turn_began": 0, "stopped_at": 0, "spent_ms": spent },
        "offers": { "open": null, "changes": 0, "latest": 0, "manners": manners },
        "revision": STORED_MOVES, "notice": null,
        "finish": {
            "outcome": { "won": { "winner": random.u8(1..=2), "by": { "forfeit": "resignation" } } },
            "at": now() - 60, "ratings": [rating, rating, null, null],
        },
    } })
}

fn standing(number: u32, random: &mut Rng) -> Value {
    let ratings: Vec<_> = (0..20).map(|_| random.u16(1100..1900)).collect();
    json!({ "table": "standing", "row": {
        "club": { "server": SERVER.to_string() }, "member": member(number), "variant": "classic",
        "rating": { "value": ratings[19], "deviation": random.u8(60..140), "volatility": 0.06 },
        "recent_ratings": ratings, "wins": 10, "losses": 10, "draws": 0, "streak": 1,
        "rated_games": { "count": 20, "latest": now() - 60 },
    } })
}

fn challenge(server: u64, number: u32) -> Value {
    json!({ "table": "challenge", "row": {
        "request": server.to_string(), "club": { "server": server.to_string() },
        "channel": (server + 1).to_string(), "message": (server + 2).to_string(),
        "expires": 86_400_000, "terms": { "variant": "classic", "clock": "3d", "rated": true },
        "language": "en", "order": "random", "challenger": member(number), "joined": [], "invited": [],
    } })
}
