use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::time::millis;
use super::{Game, Uptime};
use crate::engine::{Action, Move, Seat};

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;

/// The share of a slow game's time for a move that is left when the reminder comes.
const REMINDER_SHARE: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TimeControl {
    #[serde(rename = "5+3")]
    Blitz,
    #[serde(rename = "10+5")]
    Rapid,
    #[serde(rename = "30+10")]
    Classical,
    #[serde(rename = "1d")]
    OneDay,
    #[default]
    #[serde(rename = "3d")]
    ThreeDays,
}

impl TimeControl {
    pub const ALL: [Self; 5] = [
        Self::Blitz,
        Self::Rapid,
        Self::Classical,
        Self::OneDay,
        Self::ThreeDays,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blitz => "5+3",
            Self::Rapid => "10+5",
            Self::Classical => "30+10",
            Self::OneDay => "1d",
            Self::ThreeDays => "3d",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|clock| clock.name() == name)
    }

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

    pub fn is_slow(self) -> bool {
        self.increment().is_none()
    }
}

/// The time that each action took. What is left is derived, so a takeback restores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    pub control: TimeControl,
    pub turn_began: Uptime,
    spent_ms: Vec<u64>,
}

impl Clock {
    pub fn new(control: TimeControl, now: Uptime) -> Self {
        Self {
            control,
            turn_began: now,
            spent_ms: Vec::new(),
        }
    }

    /// Charges the turn so far to the action at `index`, and starts the next turn.
    pub fn press(&mut self, index: usize, now: Uptime) {
        let spent = now.since(self.turn_began);
        self.rewind(index, now);
        self.spent_ms.push(millis(spent));
    }

    /// Starts a turn after the first `actions` actions. Passes and withdrawals take no time.
    pub fn rewind(&mut self, actions: usize, now: Uptime) {
        self.spent_ms.resize(actions, 0);
        self.turn_began = now;
    }
}

impl Game {
    pub fn time_control(&self) -> TimeControl {
        self.clock.control
    }

    /// The time that a seat had when the present turn began.
    pub fn time_left(&self, seat: Seat) -> Duration {
        let allowance = self.clock.control.allowance();
        let Some(increment) = self.clock.control.increment() else {
            return allowance;
        };
        let timed = self.history.actions().zip(&self.clock.spent_ms);
        timed
            .filter(|((before, action), _)| {
                before.turn() == seat
                    && matches!(action, Action::Move(Move::Pawn(_) | Move::Wall(_)))
            })
            .fold(allowance, |left, (_, &spent)| {
                left.saturating_sub(Duration::from_millis(spent)) + increment
            })
    }

    pub fn turn_began(&self) -> Uptime {
        self.clock.turn_began
    }

    /// Starts the mover's time no earlier than `now`, as they could not yet see the last move.
    pub fn hold_clock_until(&mut self, now: Uptime) {
        self.clock.turn_began = self.clock.turn_began.max(now);
    }

    /// When the mover's flag falls.
    pub fn deadline(&self) -> Uptime {
        self.clock.turn_began + self.time_left(self.position().turn())
    }

    pub(super) fn reminder_time(&self) -> Option<Uptime> {
        let control = self.clock.control;
        let notice = control.allowance() / REMINDER_SHARE;
        control.is_slow().then(|| self.deadline() - notice)
    }
}
