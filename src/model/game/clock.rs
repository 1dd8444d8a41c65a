//! A game's time: what each seat has left, whether its clock stands, and what is due next.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::engine::{Action, History, Move, Seat};
use crate::model::time::millis;
use crate::model::{Game, Uptime};

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
pub enum TimeControl {
    #[serde(rename = "5+3")]
    #[strum(serialize = "5+3")]
    Blitz,
    #[serde(rename = "10+5")]
    #[strum(serialize = "10+5")]
    Rapid,
    #[serde(rename = "30+10")]
    #[strum(serialize = "30+10")]
    Classical,
    #[serde(rename = "1d")]
    #[strum(serialize = "1d")]
    OneDay,
    #[default]
    #[serde(rename = "3d")]
    #[strum(serialize = "3d")]
    ThreeDays,
}

impl TimeControl {
    /// The time for the game, or in a slow game for each move.
    pub fn allowance(self) -> Duration {
        Duration::from_secs(match self {
            Self::Blitz => 5 * MINUTE,
            Self::Rapid => 10 * MINUTE,
            Self::Classical => 30 * MINUTE,
            Self::OneDay => DAY,
            Self::ThreeDays => 3 * DAY,
        })
    }

    /// What each move adds. A slow game has none, as each move starts afresh.
    pub fn increment(self) -> Option<Duration> {
        match self {
            Self::Blitz => Some(Duration::from_secs(3)),
            Self::Rapid => Some(Duration::from_secs(5)),
            Self::Classical => Some(Duration::from_secs(10)),
            Self::OneDay | Self::ThreeDays => None,
        }
    }

    /// How long a game's clock may stand before the game is aborted.
    pub fn longest_stop(self) -> Duration {
        Duration::from_secs(if self.is_slow() { 3 * DAY } else { 30 * MINUTE })
    }

    /// How long a tournament waits for a player's first move.
    pub fn first_move_limit(self) -> Duration {
        Duration::from_secs(if self.is_slow() { DAY } else { 3 * MINUTE })
    }

    pub fn is_slow(self) -> bool {
        self.increment().is_none()
    }
}

/// Why a clock stands although its board has been shown. The later is the stricter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    /// A request of the mover's was lost. It ends when one from any player is answered.
    UntilAnswered,
    /// The mover may have gone during a long gap. It ends when one of theirs is answered.
    UntilMoverActs,
}

/// The time that each action took. What is left is derived, so a takeback restores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    pub control: TimeControl,
    /// Moved on by each stop, so that a stop costs the mover nothing.
    pub turn_began: Uptime,
    /// A turn begins stopped, until it has reached its player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped_at: Option<Uptime>,
    /// Only a stopped clock has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pause: Option<Pause>,
    /// Since when a paused game has been out of reach as well.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut_off_at: Option<Uptime>,
    /// This turn has been given back once because the bot was shut out of the channel.
    #[serde(
        default,
        rename = "is_restarted",
        skip_serializing_if = "std::ops::Not::not"
    )]
    pub was_barred: bool,
    /// Counts the pauses and the time given back, as they change no revision.
    #[serde(default)]
    pub changes: u32,
    spent_ms: Vec<u64>,
}

impl Clock {
    pub fn new(control: TimeControl, now: Uptime) -> Self {
        Self {
            control,
            turn_began: now,
            stopped_at: Some(now),
            pause: None,
            cut_off_at: None,
            was_barred: false,
            changes: 0,
            spent_ms: Vec::new(),
        }
    }

    /// Charges the turn so far to the action at `index`, and starts the next turn.
    pub fn press(&mut self, index: usize, now: Uptime) {
        let spent = self.elapsed(now);
        self.rewind(index, now);
        self.spent_ms.push(millis(spent));
    }

    /// Starts a turn after the first `actions` actions. Passes and withdrawals take no time.
    pub fn rewind(&mut self, actions: usize, now: Uptime) {
        self.spent_ms.resize(actions, 0);
        self.stand_at(Duration::ZERO, now);
        self.cut_off_at = None;
        self.was_barred = false;
        self.pause.take_if(|pause| *pause == Pause::UntilAnswered);
    }

    /// Stops the clock from `now`, with `elapsed` of the turn charged.
    pub fn stand_at(&mut self, elapsed: Duration, now: Uptime) {
        self.turn_began = now - elapsed;
        self.stopped_at = Some(now);
    }

    pub fn start(&mut self, now: Uptime) {
        self.turn_began = now - self.elapsed(now);
        self.stopped_at = None;
    }

    /// Gives back what was charged after `since`.
    pub fn stop(&mut self, since: Uptime) {
        let since = since.max(self.turn_began);
        self.stopped_at = Some(self.stopped_at.map_or(since, |at| at.min(since)));
    }

    pub fn note_change(&mut self) {
        self.changes = self.changes.wrapping_add(1);
    }

    /// The time that the present turn has taken.
    pub fn elapsed(&self, now: Uptime) -> Duration {
        self.stopped_at.unwrap_or(now).since(self.turn_began)
    }

    /// The time that a seat had when the present turn began.
    pub fn time_left(&self, history: &History, seat: Seat) -> Duration {
        let allowance = self.control.allowance();
        let Some(increment) = self.control.increment() else {
            return allowance;
        };
        let timed = history.actions().zip(&self.spent_ms);
        timed
            .filter(|((before, action), _)| {
                before.turn() == seat
                    && matches!(action, Action::Move(Move::Pawn(_) | Move::Wall(_)))
            })
            .fold(allowance, |left, (_, &spent)| {
                left.saturating_sub(Duration::from_millis(spent)) + increment
            })
    }
}

/// Lets a member see their own move before the computer answers it.
const COMPUTER_PAUSE: Duration = Duration::from_millis(300);
/// Lets a walker's rival see each step, and a walker stop in time.
const WALK_PAUSE: Duration = Duration::from_secs(1);
/// The share of a slow game's time for a move that is left when the reminder comes.
const REMINDER_SHARE: u32 = 6;

impl Game {
    pub fn time_control(&self) -> TimeControl {
        self.clock.control
    }

    /// The time that a seat had when the present turn began.
    pub fn time_left(&self, seat: Seat) -> Duration {
        self.clock.time_left(&self.history, seat)
    }

    /// The time that a seat has now.
    pub fn time_on_clock(&self, seat: Seat, now: Uptime) -> Duration {
        if seat == self.position().turn() {
            self.time_left(seat).saturating_sub(self.clock.elapsed(now))
        } else {
            self.time_left(seat)
        }
    }

    /// Whether the mover's time is being charged.
    pub fn is_clock_running(&self) -> bool {
        self.is_timed() && self.clock.stopped_at.is_none()
    }

    pub fn turn_began(&self) -> Uptime {
        self.clock.turn_began
    }

    /// When the mover's flag falls, if their clock runs from now on.
    pub fn deadline(&self, now: Uptime) -> Uptime {
        let began = match self.clock.stopped_at {
            Some(_) => now - self.clock.elapsed(now),
            None => self.turn_began(),
        };
        began + self.time_for_turn()
    }

    /// Whether a tournament is waiting for the mover's first move.
    pub fn awaits_first_move(&self) -> bool {
        self.tournament.is_some() && !self.has_moved(self.position().turn())
    }

    /// Whether a tournament has seen neither a move nor a press from this seat.
    pub fn awaits_arrival_of(&self, seat: Seat) -> bool {
        self.tournament.is_some() && !self.arrived[seat.index()] && !self.has_moved(seat)
    }

    pub(super) fn time_for_turn(&self) -> Duration {
        if self.awaits_first_move() {
            self.time_control().first_move_limit()
        } else {
            self.time_left(self.position().turn())
        }
    }

    /// The flag still needs [`super::Evidence::RoundTrip`] to fall.
    pub fn is_out_of_time(&self, now: Uptime) -> bool {
        self.is_clock_running() && self.deadline(now) <= now
    }

    /// Whether the mover's clock starts when they are next shown the board.
    pub fn awaits_board(&self) -> bool {
        self.is_timed() && self.clock.stopped_at.is_some() && self.clock.pause.is_none()
    }

    pub fn pause(&self) -> Option<Pause> {
        self.clock.pause.filter(|_| self.is_timed())
    }

    /// When the game is aborted, if its clock stands until then.
    pub fn abort_time(&self) -> Option<Uptime> {
        let stopped_at = self.clock.stopped_at.filter(|_| self.is_timed())?;
        // In a conversation, an ordinary lull can keep a turn from being shown.
        let control = if self.id.club.is_conversation() && self.awaits_board() {
            TimeControl::ThreeDays
        } else {
            self.time_control()
        };
        Some(stopped_at + control.longest_stop())
    }

    pub fn has_stood_too_long(&self, now: Uptime) -> bool {
        self.abort_time().is_some_and(|at| at <= now)
    }

    pub(super) fn is_timed(&self) -> bool {
        self.is_running() && !self.mover().is_computer() && !self.awaits_votes()
    }

    pub fn reminder_time(&self) -> Option<Uptime> {
        self.time_control().is_slow().then(|| {
            let time = self.time_for_turn();
            self.turn_began() + (time - time / REMINDER_SHARE)
        })
    }

    /// When the computer starts thinking, a vote closes, a walker steps, a flag falls, or the clock has stood for too long.
    pub fn next_alarm(&self) -> Option<Uptime> {
        self.is_running().then(|| match self.abort_time() {
            _ if self.awaits_votes() => self.poll_alarm(),
            _ if !self.is_timed() => self.turn_began() + COMPUTER_PAUSE,
            _ if self.is_walking(self.position().turn()) => self.turn_began() + WALK_PAUSE,
            Some(abort_time) => abort_time,
            None => self.deadline(self.turn_began()),
        })
    }
}
