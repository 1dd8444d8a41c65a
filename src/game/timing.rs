//! A game's time: what each seat has left, when its clock stands, and what is due next.

use std::time::Duration;

use super::{Game, TimeControl, Uptime};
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

    /// Whether a tournament is waiting to see that the mover has come.
    pub fn awaits_arrival(&self) -> bool {
        self.tournament.is_some() && !self.has_moved(self.position().turn())
    }

    fn time_for_turn(&self) -> Duration {
        match self.awaits_arrival() {
            true => self.time_control().first_move_limit(),
            false => self.time_left(self.position().turn()),
        }
    }

    pub fn is_out_of_time(&self, now: Uptime) -> bool {
        self.is_timed() && !self.is_clock_stopped() && self.deadline(now) <= now
    }

    /// Whether a member's turn is waiting until they can be reached.
    pub fn is_clock_stopped(&self) -> bool {
        self.is_timed() && self.clock.stopped_at.is_some()
    }

    pub fn has_stood_too_long(&self, now: Uptime) -> bool {
        let limit = self.longest_stop();
        self.is_timed()
            && self
                .clock
                .stopped_at
                .is_some_and(|since| since + limit <= now)
    }

    fn longest_stop(&self) -> Duration {
        match self.id.club.is_conversation() {
            // There, an ordinary pause can keep a turn from being shown.
            true => TimeControl::ThreeDays.longest_stop(),
            false => self.time_control().longest_stop(),
        }
    }

    pub fn start_clock(&mut self, now: Uptime) {
        if self.is_clock_stopped() {
            self.clock.start(now);
        }
    }

    pub fn stop_clock(&mut self, since: Uptime) {
        if self.is_timed() {
            self.clock.stop(since);
        }
    }

    /// Gives the mover back all of this turn's time, with their clock stopped.
    pub fn restart_turn(&mut self, now: Uptime) {
        self.clock.restart_turn(now);
    }

    pub fn is_turn_restarted(&self) -> bool {
        self.clock.is_restarted
    }

    fn is_timed(&self) -> bool {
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
        self.is_running().then(|| match self.clock.stopped_at {
            _ if !self.is_timed() => self.turn_began() + COMPUTER_PAUSE,
            _ if self.is_walking(self.position().turn()) => self.turn_began() + WALK_PAUSE,
            Some(since) => since + self.longest_stop(),
            None => self.deadline(self.turn_began()),
        })
    }
}
