//! Times the pairing of a tournament's rounds.

use std::time::{Duration, Instant};

use anyhow::ensure;

use super::club::member;
use super::shown;
use crate::engine::Variant;
use crate::model::tournament::{MAX_ENTRANTS, MAX_ROUNDS, PairingResult, Plan, Tournament};
use crate::model::{
    Audience, ChannelId, Language, Origin, RequestId, ServerId, Terms, TimeControl, Timestamp,
    TournamentId, TournamentSerial,
};

const TOURNAMENTS: u64 = 10;

pub fn run() -> anyhow::Result<()> {
    for players in [MAX_ENTRANTS as u64, u64::from(MAX_ROUNDS.0) + 1] {
        let mut times = Vec::new();
        for seed in 0..TOURNAMENTS {
            times.extend(play(players, seed)?);
        }
        times.sort();
        let [median, worst] = [times.len() / 2, times.len() - 1].map(|at| shown(times[at]));
        println!("pairing {players} players: {median}, at worst {worst}");
    }
    Ok(())
}

/// Gives the time that each round took to pair.
fn play(players: u64, seed: u64) -> anyhow::Result<Vec<Duration>> {
    use PairingResult::{Drawn, FirstWon, SecondWon};
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut times = Vec::new();
    let mut tournament = open(TournamentSerial(seed << 8));
    for id in 1..=players {
        ensure!(tournament.join(&member(id), rng.i32(1000..2000)).is_ok());
    }
    loop {
        let began = Instant::now();
        let Some(mut round) = tournament.pair_next_round() else {
            ensure!(
                tournament.round_number() == MAX_ROUNDS,
                "it ran out of pairings"
            );
            return Ok(times);
        };
        times.push(began.elapsed());
        for pairing in &mut round.pairings {
            pairing.result = rng.choice([FirstWon, FirstWon, SecondWon, SecondWon, Drawn]);
        }
        tournament.rounds.push(round);
    }
}

fn open(serial: TournamentSerial) -> Tournament {
    let server = ServerId(1);
    let channel = ChannelId(1);
    let plan = Plan {
        name: None,
        terms: Terms {
            rated: true,
            ..Terms::casual(Variant::Classic, TimeControl::Blitz)
        },
        rounds: Some(MAX_ROUNDS),
        starts: Timestamp::AT_ONCE,
        weekly: None,
        language: Language::ENGLISH,
        origin: Origin {
            request: RequestId(1),
            audience: Audience {
                channel,
                is_everyone: true,
            },
            opened_thread: false,
        },
    };
    let id = TournamentId {
        server,
        channel,
        serial,
    };
    Tournament::new(id, plan, Vec::new(), Timestamp::AT_ONCE)
}
