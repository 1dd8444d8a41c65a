//! A game's time: what each seat has left, whether its clock stands, and what is due next.

use std::time::Duration;

use super::{Game, Pause, TimeControl, Uptime};
use crate::engine::Seat;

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
        match seat == self.position().turn() {
            true => self.time_left(seat).saturating_sub(self.clock.elapsed(now)),
            false => self.time_left(seat),
        }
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
        self.is_timed() && self.clock.stopped_at.is_none() && self.deadline(now) <= now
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
        self.is_running() && !self.mover().is_computer()
    }

    pub fn reminder_time(&self) -> Option<Uptime> {
        self.time_control().is_slow().then(|| {
            let time = self.time_for_turn();
            self.turn_began() + (time - time / REMINDER_SHARE)
        })
    }

    /// When the computer starts thinking, a walker steps, a flag falls, or the clock has stood for too long.
    pub fn next_alarm(&self) -> Option<Uptime> {
        self.is_running().then(|| match self.abort_time() {
            _ if !self.is_timed() => self.turn_began() + COMPUTER_PAUSE,
            _ if self.is_walking(self.position().turn()) => self.turn_began() + WALK_PAUSE,
            Some(abort_time) => abort_time,
            None => self.deadline(self.turn_began()),
        })
    }
}
