//! Time is charged only on evidence that the player could move.
//!
//! Whatever talks to players reports what it has seen, and these rules alone decide when a clock
//! runs, a flag falls or a game is given up. A turn begins with its clock stopped.

use std::time::Duration;

use super::{AbortReason, Exit};
use crate::model::{Game, MemberId, Moment, Pause, TurnAlert, Uptime, Version};

/// A short gap leaves the mover this long to see that it is over, if their turn had as much.
const TIME_TO_NOTICE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// A board that the mover can use now shows this version.
    Shown(Version),
    /// A board did not arrive.
    NotShown(Obstacle),
    /// What was to notify the mover did not.
    NotAlerted(TurnAlert, Obstacle),
    /// A request of this member's about the game was answered.
    Answered(MemberId),
    /// One was lost, in a way that no member can bring about.
    Unanswered(MemberId),
    Outage(Outage),
    /// Both ways to the game's channel were tried from `began` on. Every request that had come by
    /// the end of it has been reported.
    RoundTrip {
        began: Uptime,
        reach: Result<(), Obstacle>,
    },
    /// The board has just been given one more chance to arrive.
    LastTry,
}

/// What kept the bot from a game's channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A rate limit. Members can cause one, and so must gain nothing by it.
    Throttled,
    /// The bot is shut out, though members may still have its buttons and commands.
    Barred,
    /// For good: the channel is deleted, or shows nothing of the bot's to everyone.
    Gone,
    /// Anything else, such as a locked thread, or no answer.
    Fault,
}

/// A time in which members could not play, or not provably.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    /// When they were last known to be able to.
    pub since: Uptime,
    /// In real time, as uptime stands still through most outages.
    pub length: Duration,
}

impl Outage {
    /// After a gap of this length, a player cannot be expected to be there still.
    pub const LONG: Duration = Duration::from_secs(2 * 60);

    /// A long one concerns every game. A short one matters only to a flag that is near.
    pub fn is_long(self) -> bool {
        self.length >= Self::LONG
    }
}

impl Game {
    pub fn observe(&mut self, evidence: Evidence, now: Moment) {
        if !self.is_running() {
            return;
        }
        match evidence {
            Evidence::Shown(version) if version == self.version() => self.on_shown(now.uptime),
            Evidence::Shown(_) => {}
            Evidence::NotShown(obstacle) => self.on_not_shown(obstacle, now),
            Evidence::NotAlerted(alert, obstacle) => self.on_not_alerted(alert, obstacle, now),
            Evidence::Answered(member) => {
                self.note_arrival(member);
                self.on_answered(member, now.uptime);
            }
            Evidence::Unanswered(member) => {
                self.note_arrival(member);
                if self.is_turn_of(member) {
                    self.pause_with_whole_turn(Pause::UntilAnswered, now.uptime);
                }
            }
            Evidence::Outage(outage) if outage.is_long() => self.after_long_gap(now.uptime),
            Evidence::Outage(outage) => self.after_short_gap(outage.since),
            Evidence::RoundTrip { began, reach } if self.is_out_of_time(began) => {
                self.judge_flag(reach, now);
            }
            Evidence::RoundTrip { .. } => {}
            Evidence::LastTry if self.has_stood_too_long(now.uptime) => {
                self.abort(AbortReason::OutOfReach, now);
            }
            Evidence::LastTry => {}
        }
    }

    /// False if the evidence is sure to change nothing, as is so of nearly every request's.
    pub fn heeds(&self, evidence: Evidence) -> bool {
        match evidence {
            Evidence::Answered(_) => self.pause().is_some() || self.awaits_first_move(),
            _ => true,
        }
    }

    fn on_shown(&mut self, now: Uptime) {
        self.back_in_reach(now);
        let Some(stopped_at) = self.clock.stopped_at.filter(|_| self.awaits_board()) else {
            return;
        };
        // Their ping is still to come, so they have all that a gap would give them.
        let is_whole_slow_turn = self.time_control().is_slow() && self.clock.elapsed(now).is_zero();
        if now.since(stopped_at) < Outage::LONG || is_whole_slow_turn {
            self.clock.start(now);
        } else {
            self.after_long_gap(now);
        }
    }

    fn on_not_shown(&mut self, obstacle: Obstacle, now: Moment) {
        match obstacle {
            Obstacle::Gone => self.abort(AbortReason::OutOfReach, now),
            Obstacle::Fault if self.is_timed() || self.pause().is_some() => {
                self.clock.cut_off_at.get_or_insert(now.uptime);
                self.clock.stop(now.uptime);
            }
            // A flood puts the turn off, but brings neither a pause nor an abort nearer.
            Obstacle::Throttled if self.awaits_board() => self.stand_anew(now.uptime),
            // The board that is there may be as usable as it was.
            Obstacle::Fault | Obstacle::Throttled | Obstacle::Barred => {}
        }
    }

    fn on_not_alerted(&mut self, alert: TurnAlert, obstacle: Obstacle, now: Moment) {
        match (alert, obstacle) {
            // They may not know of their turn, so the wait for the ping is not theirs either.
            (TurnAlert::Ping, Obstacle::Fault) if self.is_timed() && self.pause().is_none() => {
                self.clock.stand_at(Duration::ZERO, now.uptime);
            }
            (_, Obstacle::Gone) => self.on_not_shown(obstacle, now),
            (TurnAlert::Ping | TurnAlert::Reminder, _) => {}
        }
    }

    fn back_in_reach(&mut self, now: Uptime) {
        let cut_off_at = self.clock.cut_off_at.take();
        if cut_off_at.is_some_and(|since| now.since(since) >= Outage::LONG) {
            self.after_long_gap(now);
        }
    }

    fn on_answered(&mut self, member: MemberId, now: Uptime) {
        self.back_in_reach(now);
        let has_waited_long = |since| now.since(since) >= Outage::LONG;
        if self.pause().is_some() && self.clock.stopped_at.is_some_and(has_waited_long) {
            self.after_long_gap(now);
        }
        let ends_pause = match self.pause() {
            None => false,
            Some(Pause::UntilAnswered) => self.contender(member).is_ok(),
            Some(Pause::UntilMoverActs) => self.is_turn_of(member),
        };
        if ends_pause {
            // The clock starts once the board shows that it has.
            self.clock.pause = None;
            self.stand_anew(now);
            self.clock.note_change();
        }
    }

    fn after_short_gap(&mut self, since: Uptime) {
        if !self.is_timed() || self.pause().is_some() || self.is_out_of_time(since) {
            return;
        }
        self.clock.stop(since);
        let most_charged = self.time_for_turn().saturating_sub(TIME_TO_NOTICE);
        let excess = self.clock.elapsed(since).saturating_sub(most_charged);
        self.clock.turn_began = self.turn_began() + excess;
        self.clock.note_change();
    }

    fn after_long_gap(&mut self, now: Uptime) {
        if self.time_control().is_slow() {
            self.give_turn_back(now);
        } else {
            // A step taken for them would start the clock of a rival who has gone too.
            self.walkers = [false; 4];
            self.pause_with_whole_turn(Pause::UntilMoverActs, now);
        }
    }

    fn judge_flag(&mut self, reach: Result<(), Obstacle>, now: Moment) {
        match reach {
            Err(Obstacle::Gone) => self.abort(AbortReason::OutOfReach, now),
            Err(Obstacle::Barred) if !self.clock.was_barred => {
                self.clock.was_barred = true;
                self.pause_out_of_reach(now.uptime);
            }
            // There is no telling since when they could not move.
            Err(Obstacle::Fault) => self.pause_out_of_reach(now.uptime),
            // A barred game's clock has run again only because a player there was answered.
            Ok(()) | Err(Obstacle::Throttled | Obstacle::Barred) => {
                self.leave(self.position().turn(), Exit::Time, now);
            }
        }
    }

    fn pause_out_of_reach(&mut self, now: Uptime) {
        self.pause_with_whole_turn(Pause::UntilAnswered, now);
        self.clock.cut_off_at.get_or_insert(now);
    }

    fn pause_with_whole_turn(&mut self, pause: Pause, now: Uptime) {
        self.clock.stand_at(Duration::ZERO, now);
        if self.clock.pause < Some(pause) {
            self.clock.pause = Some(pause);
            self.clock.note_change();
        }
    }

    fn give_turn_back(&mut self, now: Uptime) {
        self.clock.stand_at(Duration::ZERO, now);
        self.clock.note_change();
    }

    /// The clock goes on standing, but the wait so far no longer counts as a gap.
    fn stand_anew(&mut self, now: Uptime) {
        self.clock.stand_at(self.clock.elapsed(now), now);
    }

    fn note_arrival(&mut self, member: MemberId) {
        if let Some(seat) = self.seat_of(member)
            && self.awaits_arrival_of(seat)
        {
            self.arrived[seat.index()] = true;
        }
    }
}
