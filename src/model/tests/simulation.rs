//! Games through random faults, against an oracle that knows when the mover could really move.
//!
//! The bot here reports only what the real one could see, and as late as it would. The oracle never
//! looks at the game's clock.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::*;
use crate::engine::Move;

const HEARTBEAT_EVERY: u64 = 41;
const ACKNOWLEDGED_WITHIN: u64 = 6;
const BLIP: u64 = 3;
const LONG_GAP: u64 = 120;
/// A flag is due this soon after the deadline.
const PROMPTLY: u64 = 2;
const MAX_PLIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Weather {
    Fair,
    /// Requests arrive and the channel takes messages, but no answer gets through.
    AnswersFail,
    /// The channel takes no message, and its buttons do not work.
    Locked,
    /// The gateway brings nothing, and the bot has yet to notice.
    Deaf,
    /// Or out of service, and knowing it.
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    PlayedOut,
    FlagInFairWeather,
    FlagAfterFaults,
    Aborted,
}

/// The truth about the present turn.
struct Oracle {
    /// The seconds that the mover had when it began.
    allowance: u64,
    /// Those in which they could have moved since the last that spoilt the turn.
    had: u64,
    has_seen_it: bool,
    /// Their last try failed, and nothing has been answered since.
    is_turned_away: bool,
    turned_away_at: u64,
    /// A long gap, a restore or a long wait for an answer has sent them away from a fast game, and they have not been back.
    has_gone: bool,
    is_untroubled: bool,
}

struct World {
    rng: Rng,
    game: Game,
    oracle: Oracle,
    /// Real seconds.
    time: u64,
    uptime: u64,
    weather: Weather,
    weather_began: u64,
    weather_ends: u64,
    /// The real time and the uptime at which the gateway was last heard.
    heard: (u64, u64),
    shown: Option<Version>,
    /// When the mover next presses, unless they never do.
    tries_at: Option<u64>,
    backup: Game,
    /// One in so many seconds brings a fault.
    calm: u64,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let clocks = [TimeControl::Blitz, TimeControl::Blitz, TimeControl::OneDay];
        let clock = rng.choice(clocks).unwrap();
        let id = GameId {
            club: ClubId::Server(ServerId(1)),
            number: GameNumber(1),
        };
        let game = Game::new(id, ChannelId(1), setup(Variant::Classic, clock), at(0));
        let allowance = clock.allowance().as_secs();
        let calm = rng
            .choice([allowance / 4, allowance, 100 * allowance])
            .unwrap();
        let mut world = Self {
            oracle: Oracle::new(allowance, true),
            backup: game.clone(),
            game,
            time: 0,
            uptime: 0,
            weather: Weather::Fair,
            weather_began: 0,
            weather_ends: rng.u64(1..2 * calm),
            heard: (0, 0),
            shown: None,
            tries_at: None,
            calm,
            rng,
        };
        world.begin_turn();
        world
    }

    fn run(mut self) -> Ending {
        while self.game.history().plies() < MAX_PLIES {
            self.pass(self.quiet_seconds());
            self.change_weather();
            self.let_players_act();
            self.let_bot_act();
            match outcome(&self.game) {
                None => self.check_nobody_escapes(),
                Some(Outcome::Aborted(AbortReason::OutOfReach)) => {
                    assert!(!self.oracle.is_untroubled, "aborted in fair weather");
                    return Ending::Aborted;
                }
                Some(_) => return self.check_flag_is_fair(),
            }
        }
        Ending::PlayedOut
    }

    /// Until the next thing happens. Anything that is pending takes a second.
    fn quiet_seconds(&self) -> u64 {
        let alarm = self.game.next_alarm().unwrap().0 / 1000;
        let is_showing = self.shown != Some(self.game.version()) || self.game.awaits_board();
        let waits = [
            Some(self.weather_ends.saturating_sub(self.time)),
            self.tries_at.map(|at| at.saturating_sub(self.time)),
            (self.weather != Weather::Down).then(|| alarm.saturating_sub(self.uptime)),
            (self.weather != Weather::Down && is_showing).then_some(1),
            (self.weather == Weather::Deaf).then_some(1),
            // So that the oracle's own deadline is looked at, wherever the game's is.
            self.oracle
                .is_untroubled
                .then(|| (self.oracle.allowance + PROMPTLY + 1).saturating_sub(self.oracle.had)),
        ];
        waits.into_iter().flatten().min().unwrap().max(1)
    }

    fn pass(&mut self, seconds: u64) {
        self.time += seconds;
        if self.weather != Weather::Down {
            self.uptime += seconds;
        }
        // A mover who does not press is not hindered by answers that would fail.
        let could_move = matches!(self.weather, Weather::Fair | Weather::AnswersFail);
        let oracle = &mut self.oracle;
        if could_move && oracle.has_seen_it && !oracle.is_turned_away && !oracle.has_gone {
            oracle.had += seconds;
        }
        if !matches!(self.weather, Weather::Deaf | Weather::Down) {
            let silence = self.time % HEARTBEAT_EVERY;
            self.heard = self
                .heard
                .max((self.time - silence, self.uptime.saturating_sub(silence)));
        }
    }

    fn change_weather(&mut self) {
        let unheard = self.time - self.heard.0;
        if self.weather == Weather::Deaf && unheard >= HEARTBEAT_EVERY + ACKNOWLEDGED_WITHIN {
            self.weather = Weather::Down;
        }
        if self.time < self.weather_ends {
            return;
        }
        if self.weather == Weather::Deaf {
            // A connection that has lost requests never comes back as if nothing had happened.
            self.weather_ends = self.time + 1;
        } else if self.weather == Weather::Fair {
            self.begin_fault();
        } else {
            self.end_fault();
        }
    }

    fn begin_fault(&mut self) {
        use Weather::*;
        if self.rng.bool() {
            self.backup = self.game.clone();
        }
        self.weather = self.rng.choice([AnswersFail, Locked, Deaf, Down]).unwrap();
        let longest = self.rng.choice([20, 100, 400, 4000]).unwrap();
        self.weather_began = self.time;
        self.weather_ends = self.time + self.rng.u64(BLIP..longest);
        self.oracle.is_untroubled = false;
        if self.weather == Locked {
            self.report(Evidence::NotShown(Obstacle::Fault));
        }
    }

    fn end_fault(&mut self) {
        let fault = std::mem::replace(&mut self.weather, Weather::Fair);
        self.weather_ends = self.time + self.rng.u64(1..2 * self.calm);
        let is_restore = fault == Weather::Down && self.rng.u8(..5) == 0;
        if is_restore {
            self.game = self.backup.clone();
            self.shown = None;
            self.begin_turn();
            self.oracle.is_untroubled = false;
        }
        if fault == Weather::Down {
            let unheard = Duration::from_secs(self.time - self.heard.0);
            self.report(Evidence::Outage(Outage {
                since: at(self.heard.1).uptime,
                length: if is_restore { Duration::MAX } else { unheard },
            }));
            self.heard = (self.time, self.uptime);
        }
        let was_long = self.time - self.weather_began > LONG_GAP;
        if is_restore || was_long && fault != Weather::AnswersFail {
            self.oracle.had = 0;
            self.oracle.has_gone = !self.game.time_control().is_slow();
            self.plan_a_try();
        }
    }

    fn let_players_act(&mut self) {
        let mover = self.game.position().turn();
        if self.game.pause().is_some() && self.rng.u8(..4) == 0 {
            self.press(self.game.position().seat_after(mover));
        }
        if self.tries_at.is_none_or(|at| self.time < at) {
            return;
        }
        let is_answered = self.press(mover);
        let is_late = self.game.is_out_of_time(at(self.uptime).uptime);
        if is_answered && !is_late && self.rng.u8(..4) > 0 {
            // Each walks to the right, so no game ends on the board.
            let steps = self.game.position().pawn_targets().into_iter();
            let step = steps.max_by_key(|to| to.file()).unwrap();
            self.game.play(Move::Pawn(step), at(self.uptime)).unwrap();
            self.begin_turn();
        } else if !is_answered && self.rng.bool() {
            self.tries_at = Some(self.time + self.rng.u64(1..10));
        } else {
            self.plan_a_try();
        }
    }

    /// Gives whether it was answered.
    fn press(&mut self, seat: Seat) -> bool {
        let member = self.game.player(seat).member().unwrap().id;
        let is_mover = seat == self.game.position().turn();
        match self.weather {
            Weather::Fair => {
                self.heard = (self.time, self.uptime);
                let has_given_up = self.oracle.is_turned_away
                    && self.uptime - self.oracle.turned_away_at > LONG_GAP;
                self.oracle.has_gone |= has_given_up && !self.game.time_control().is_slow();
                self.oracle.is_turned_away = false;
                self.oracle.has_gone &= !is_mover;
                self.report(Evidence::Answered(member));
                return true;
            }
            Weather::AnswersFail => {
                if is_mover {
                    self.oracle.is_turned_away = true;
                    self.oracle.turned_away_at = self.uptime;
                    self.oracle.had = 0;
                }
                self.report(Evidence::Unanswered(member));
            }
            Weather::Locked | Weather::Deaf | Weather::Down => {}
        }
        false
    }

    fn let_bot_act(&mut self) {
        if self.weather == Weather::Down {
            return;
        }
        if self.shown != Some(self.game.version()) || self.game.awaits_board() {
            if self.weather == Weather::Locked {
                self.report(Evidence::NotShown(Obstacle::Fault));
            } else {
                self.shown = Some(self.game.version());
                self.oracle.has_seen_it = true;
                self.report(Evidence::Shown(self.game.version()));
            }
        }
        let began = at(self.uptime).uptime;
        if self.game.next_alarm().is_some_and(|alarm| alarm <= began) {
            let reach = match self.weather {
                Weather::Fair | Weather::AnswersFail => Ok(()),
                _ => Err(Obstacle::Fault),
            };
            self.report(Evidence::RoundTrip { began, reach });
            self.report(Evidence::LastTry);
        }
    }

    fn report(&mut self, evidence: Evidence) {
        self.game.observe(evidence, at(self.uptime));
    }

    fn begin_turn(&mut self) {
        let allowance = self.game.time_left(self.game.position().turn());
        self.oracle = Oracle::new(allowance.as_secs(), self.weather == Weather::Fair);
        self.plan_a_try();
    }

    /// Some answer at once, some at the last moment, and some never.
    fn plan_a_try(&mut self) {
        let allowance = self.oracle.allowance;
        let wait = match self.rng.u8(..10) {
            0 => None,
            1 | 2 => Some(allowance.saturating_sub(self.oracle.had + self.rng.u64(..20))),
            _ => Some(self.rng.u64(1..=allowance / 3 + 1)),
        };
        self.tries_at = wait.map(|wait| self.time + wait);
    }

    fn check_flag_is_fair(&self) -> Ending {
        let oracle = &self.oracle;
        assert!(
            oracle.had >= oracle.allowance && !oracle.is_turned_away && !oracle.has_gone,
            "an unfair flag, after {} of {} seconds",
            oracle.had,
            oracle.allowance
        );
        if oracle.is_untroubled {
            Ending::FlagInFairWeather
        } else {
            Ending::FlagAfterFaults
        }
    }

    fn check_nobody_escapes(&self) {
        let oracle = &self.oracle;
        assert!(
            !oracle.is_untroubled || oracle.had <= oracle.allowance + PROMPTLY,
            "an absent player has escaped their flag"
        );
    }
}

impl Oracle {
    fn new(allowance: u64, is_untroubled: bool) -> Self {
        Self {
            allowance,
            had: 0,
            has_seen_it: false,
            is_turned_away: false,
            turned_away_at: 0,
            has_gone: false,
            is_untroubled,
        }
    }
}

#[test]
fn no_flag_falls_unfairly_and_no_absent_player_escapes_one() {
    let games = std::env::var("SIMULATED_GAMES").map_or(500, |games| games.parse().unwrap());
    let mut endings = BTreeMap::new();
    for seed in 0..games {
        let ending = std::panic::catch_unwind(|| World::new(seed).run());
        let ending = ending.unwrap_or_else(|_| panic!("with seed {seed}"));
        *endings.entry(ending).or_insert(0) += 1;
    }
    println!("{endings:?}");
    assert!(endings.len() == 4 && endings.values().all(|&count| count > games / 50));
}
