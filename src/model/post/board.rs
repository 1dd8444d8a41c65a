//! A game's public board: the message that shows it, and what that message has yet to show.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{LONGEST_RETRY, RETRY_FOR};
use crate::model::{
    ChannelId, Game, GameId, MessageId, OfferSerial, Pause, Route, Uptime, Version,
};
use crate::pace::Backoff;

/// Players are waiting, so it grows slowly.
const BACKOFF: Backoff = Backoff {
    first: Duration::from_secs(2),
    growth: 0.1,
    longest: LONGEST_RETRY,
};
/// Discord counts each refusal against the bot as a whole.
const BACKOFF_IF_FORBIDDEN: Backoff = Backoff::doubling(Duration::from_secs(30), LONGEST_RETRY);

/// It is stored from a game's start until its result has been shown.
///
/// The write that changes a game also sets a time to redraw its board, and a delivery clears it.
/// So a crash or a failed request between the two mends itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub game: GameId,
    pub message: Option<MessageId>,
    /// Without it, the board is reached only through tokens. Only a conversation is then pinged.
    pub can_post: bool,
    pub redraw: Option<Redraw>,
    pub ping: Ping,
    /// When to warn the mover of a slow game that time is running out.
    pub reminder: Option<Uptime>,
    /// The latest offer that its players have been notified of.
    pub announced_offer: Option<OfferSerial>,
    /// They have been notified of the game's present pause.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_announced_pause: bool,
    /// Messages to delete after the next delivery.
    pub stale: Vec<MessageId>,
    /// The newest state of the game that the board has been told of.
    latest: Option<GameState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Redraw {
    /// Without one, it waits for a request.
    at: Option<Uptime>,
    #[serde(default)]
    failing_since: Option<Uptime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ping {
    /// The wait starts once the turn is shown.
    Unarmed,
    At(Uptime),
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct GameState {
    version: Version,
    /// The number of moves made and the mover's seat, which together tell one turn from the next.
    turn: (usize, u8),
    is_over: bool,
    #[serde(rename = "is_clock_stopped")]
    awaits_board: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pause: Option<Pause>,
    /// The computer keeps nobody waiting, so its opponent may think in peace.
    wants_ping: bool,
}

/// Why a board is posted anew to notify the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnAlert {
    Ping,
    Reminder,
}

/// What became of one try to show a game.
#[derive(Clone, Copy)]
pub struct BoardReport {
    pub route: Route,
    /// The game's, when it was drawn.
    pub channel: ChannelId,
    /// The message that now shows it.
    pub arrived: Option<MessageId>,
    version: Version,
    offer: Option<OfferSerial>,
    is_paused: bool,
}

impl BoardReport {
    pub fn new(drawn: &Game, route: Route, arrived: Option<MessageId>) -> Self {
        Self {
            route,
            channel: drawn.channel,
            arrived,
            version: drawn.version(),
            offer: drawn.open_offer().map(|offer| offer.serial),
            is_paused: drawn.pause().is_some(),
        }
    }
}

impl Board {
    pub fn has_ping_below(&self) -> bool {
        self.stale.iter().any(|&id| Some(id) > self.message)
    }

    pub fn new(game: GameId) -> Self {
        Self {
            game,
            message: None,
            can_post: true,
            redraw: None,
            ping: Ping::Done,
            reminder: None,
            announced_offer: None,
            has_announced_pause: false,
            stale: Vec::new(),
            latest: None,
        }
    }

    /// Takes note of a change to the game. If it can be seen, the board is redrawn at `redraw_at`.
    pub fn follow(&mut self, game: &Game, redraw_at: Uptime) {
        let latest = GameState {
            version: game.version(),
            turn: (game.history().plies(), game.position().turn().number()),
            is_over: !game.is_running(),
            awaits_board: game.awaits_board(),
            pause: game.pause(),
            wants_ping: game.is_running()
                && game.mover().member().is_some()
                && !game.is_walking(game.position().turn())
                && game.members().count() > 1,
        };
        let previous = self.latest.replace(latest);
        let has_changed = previous.is_none_or(|earlier| earlier.version != latest.version);
        let is_new_turn = previous.is_none_or(|earlier| earlier.turn != latest.turn);
        let has_stopped = latest.awaits_board && previous.is_some_and(|state| !state.awaits_board);
        self.has_announced_pause &= previous.is_some_and(|state| state.pause == latest.pause);
        let has_stopped_walking =
            latest.wants_ping && previous.is_some_and(|earlier| !earlier.wants_ping);
        if let Some(redraw) = &mut self.redraw
            && has_changed
            && latest.awaits_board
            && !is_new_turn
        {
            // If it was failing, it still is.
            redraw.at = Some(redraw_at);
        } else if has_changed {
            self.outdate(redraw_at);
        } else if has_stopped {
            // Only a delivery starts the clock again.
            self.failed(latest.version, redraw_at);
        }

        if latest.is_over || latest.pause.is_some() || game.mover().member().is_none() {
            self.ping = Ping::Done;
            self.reminder = None;
        } else if is_new_turn || has_stopped {
            self.reset_ping();
            // One that has been given comes again only if the time has been given back.
            let was_given = !is_new_turn && self.reminder.is_none();
            self.reminder = game
                .reminder_time()
                .filter(|&at| !was_given || at > redraw_at);
        } else {
            if has_stopped_walking {
                self.reset_ping();
            }
            self.reminder = self.reminder.and(game.reminder_time());
        }
    }

    /// After a restore, the channel may show a later state of the game.
    pub fn show_afresh(&mut self) {
        self.outdate(Uptime::default());
        self.has_announced_pause = false;
        if self.latest.is_none_or(|latest| latest.pause.is_none()) {
            self.reset_ping();
        }
    }

    pub fn outdate(&mut self, at: Uptime) {
        self.redraw = Some(Redraw {
            at: Some(at),
            failing_since: None,
        });
    }

    /// Brings a redraw that is due later forward.
    pub fn hasten(&mut self, to: Uptime) {
        if let Some(Redraw { at: Some(at), .. }) = &mut self.redraw {
            *at = to.min(*at);
        }
    }

    /// Gives the messages that are no longer needed.
    pub fn record(
        &mut self,
        report: BoardReport,
        now: Uptime,
        turn_ping: Duration,
    ) -> Vec<MessageId> {
        let BoardReport { route, version, .. } = report;
        self.can_post = route.channel().is_some();
        let Some(message) = report.arrived else {
            if self.redraw.is_some() {
                self.failed(version, now);
            }
            return Vec::new();
        };
        self.announced_offer = report.offer;
        self.has_announced_pause = report.is_paused;
        if self.is_awaited() {
            self.failed(version, now);
        } else if self.is_at(version) {
            self.redraw = None;
            if self.ping == Ping::Unarmed {
                self.ping = Ping::At(now + route.wait_before_ping(turn_ping));
            }
        }
        let replaced = self.message.replace(message);
        let unneeded = self.stale.drain(..).chain(replaced);
        unneeded.filter(|&other| other != message).collect()
    }

    /// Sets the next try.
    pub fn failed(&mut self, version: Version, now: Uptime) {
        if !self.is_at(version) {
            return;
        }
        let failing_since = self.redraw.and_then(|redraw| redraw.failing_since);
        let since = failing_since.unwrap_or(now);
        let may_try = !self.is_forbidden();
        let backoff = if may_try {
            BACKOFF
        } else {
            BACKOFF_IF_FORBIDDEN
        };
        let gives_up = self.is_over() && (!may_try || now.since(since) > RETRY_FOR);
        self.redraw = (!gives_up).then_some(Redraw {
            at: Some(now + backoff.wait(now.since(since))),
            failing_since: Some(since),
        });
    }

    /// Nothing reaches the board until it is pressed. Gives the alert that is lost, if one was due.
    pub fn await_press(&mut self, version: Version, now: Uptime) -> Option<TurnAlert> {
        if self.is_at(version) {
            let waiting = self.redraw.filter(|_| !self.is_over());
            self.redraw = waiting.map(|redraw| Redraw { at: None, ..redraw });
        }
        self.take_alert(version, now)
    }

    pub fn is_failing(&self) -> bool {
        self.redraw
            .is_some_and(|redraw| redraw.failing_since.is_some())
    }

    /// The mover is at the board, so the ping can wait.
    pub fn postpone_ping(&mut self, until: Uptime) {
        if let Ping::At(at) = &mut self.ping {
            *at = until;
        }
    }

    /// The mover knows that it is their turn.
    pub fn skip_ping(&mut self, version: Version) {
        if self.is_at(version) {
            self.ping = Ping::Done;
        }
    }

    /// The alert that is due for the mover of `version`, which then counts as given.
    pub fn take_alert(&mut self, version: Version, now: Uptime) -> Option<TurnAlert> {
        if !self.is_at(version) || self.next_alert()? > now {
            return None;
        }
        self.ping = Ping::Done;
        Some(match self.reminder.take_if(|at| *at <= now) {
            Some(_) => TurnAlert::Reminder,
            None => TurnAlert::Ping,
        })
    }

    pub fn next_redraw(&self) -> Option<Uptime> {
        self.redraw?.at
    }

    pub fn next_alert(&self) -> Option<Uptime> {
        match self.ping {
            _ if self.is_forbidden() || self.is_awaited() => None,
            Ping::At(at) => Some(self.reminder.map_or(at, |reminder| reminder.min(at))),
            Ping::Unarmed | Ping::Done => self.reminder,
        }
    }

    /// When the board next needs attention.
    pub fn next_alarm(&self) -> Option<Uptime> {
        let times = self.next_redraw().into_iter().chain(self.next_alert());
        times.min()
    }

    /// Whether the result has been shown, or never can be.
    pub fn is_done(&self) -> bool {
        self.is_over() && self.redraw.is_none()
    }

    fn reset_ping(&mut self) {
        self.ping = if self.latest.is_some_and(|latest| latest.wants_ping) {
            Ping::Unarmed
        } else {
            Ping::Done
        };
    }

    /// In a conversation the bot never posts, so there that is no sign of a lost permission.
    fn is_forbidden(&self) -> bool {
        !self.can_post && !self.game.club.is_conversation()
    }

    fn is_over(&self) -> bool {
        self.latest.is_some_and(|latest| latest.is_over)
    }

    fn is_awaited(&self) -> bool {
        self.latest.is_some_and(|latest| latest.awaits_board)
    }

    fn is_at(&self, version: Version) -> bool {
        self.latest.is_none_or(|latest| latest.version == version)
    }
}
