//! A game's public board: the message that shows it, and what that message has yet to show.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, GameId, MessageId, OfferSerial, Revision, Uptime};

/// The waits before each further try at a board that did not arrive.
const RETRY_WAITS: [Duration; 4] = [
    Duration::from_secs(5),
    Duration::from_secs(30),
    Duration::from_secs(5 * 60),
    Duration::from_secs(60 * 60),
];

/// It is stored from a game's start until its result has been shown.
///
/// The write that changes a game also sets a time to redraw its board, and a delivery clears it.
/// So a crash or a failed request between the two mends itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub game: GameId,
    pub message: Option<MessageId>,
    /// Without it, the board is reached only through tokens, and nobody is pinged.
    pub can_post: bool,
    pub redraw: Option<Redraw>,
    pub ping: Ping,
    /// When to warn the mover of a slow game that time is running out.
    pub reminder: Option<Uptime>,
    pub offer: Option<OfferMessage>,
    /// Messages to delete after the next delivery.
    pub stale: Vec<MessageId>,
    /// The newest state of the game that the board has been told of.
    latest: Option<GameState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Redraw {
    at: Uptime,
    failures: u8,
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
pub struct OfferMessage {
    pub serial: OfferSerial,
    pub message: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct GameState {
    revision: Revision,
    /// The number of moves made and the mover's seat, which together tell one turn from the next.
    turn: (usize, u8),
    is_over: bool,
}

/// Why a board is posted anew to notify the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnAlert {
    Ping,
    Reminder,
}

impl Board {
    pub fn new(game: GameId) -> Self {
        Self {
            game,
            message: None,
            can_post: true,
            redraw: None,
            ping: Ping::Done,
            reminder: None,
            offer: None,
            stale: Vec::new(),
            latest: None,
        }
    }

    /// Takes note of a change to the game. If it can be seen, the board is redrawn at `redraw_at`.
    pub fn follow(&mut self, game: &Game, redraw_at: Uptime) {
        let latest = GameState {
            revision: game.revision(),
            turn: (game.history().plies(), game.position().turn().number()),
            is_over: !game.is_running(),
        };
        let previous = self.latest.replace(latest);
        let has_changed = previous != Some(latest);
        if has_changed {
            self.outdate(redraw_at);
        }
        if latest.is_over || game.mover().member().is_none() {
            (self.ping, self.reminder) = (Ping::Done, None);
        } else if previous.is_none_or(|previous| previous.turn != latest.turn) {
            // The computer keeps nobody waiting, so its opponent may think in peace.
            let has_company = game.members().count() > 1;
            self.ping = if has_company {
                Ping::Unarmed
            } else {
                Ping::Done
            };
            self.reminder = game.reminder_time();
        }

        let open = game.open_offer().map(|offer| offer.serial);
        if self.offer.map(|offer| offer.serial) != open {
            // A declined offer's message stays, to say so.
            let closed = self.offer.filter(|_| has_changed);
            self.stale.extend(closed.and_then(|offer| offer.message));
            self.offer = open.map(|serial| OfferMessage {
                serial,
                message: None,
            });
        }
    }

    pub fn outdate(&mut self, at: Uptime) {
        self.redraw = Some(Redraw { at, failures: 0 });
    }

    /// `message` now shows `revision`. Gives the messages that are no longer needed.
    pub fn delivered(
        &mut self,
        revision: Revision,
        message: MessageId,
        ping_at: Uptime,
    ) -> Vec<MessageId> {
        if self.is_at(revision) {
            self.redraw = None;
            if self.ping == Ping::Unarmed {
                self.ping = Ping::At(ping_at);
            }
        }
        let replaced = self.message.replace(message).filter(|&old| old != message);
        self.stale.drain(..).chain(replaced).collect()
    }

    pub fn failed(&mut self, revision: Revision, now: Uptime) {
        if self.is_at(revision) {
            let failures = self.redraw.map_or(0, |redraw| redraw.failures);
            self.redraw = RETRY_WAITS.get(usize::from(failures)).map(|&wait| Redraw {
                at: now + wait,
                failures: failures + 1,
            });
        }
    }

    /// Notes an offer's message. Gives the one to delete: an earlier one, or this if it is too late.
    pub fn offer_posted(&mut self, serial: OfferSerial, message: MessageId) -> Option<MessageId> {
        match &mut self.offer {
            Some(offer) if offer.serial == serial => offer.message.replace(message),
            _ => Some(message),
        }
    }

    /// The mover is at the board, so the ping can wait.
    pub fn postpone_ping(&mut self, until: Uptime) {
        if let Ping::At(at) = &mut self.ping {
            *at = until;
        }
    }

    /// The alert that is due for the mover of `revision`, which then counts as given.
    pub fn take_alert(&mut self, revision: Revision, now: Uptime) -> Option<TurnAlert> {
        if !self.is_at(revision) || self.next_alert()? > now {
            return None;
        }
        self.ping = Ping::Done;
        Some(match self.reminder.take_if(|at| *at <= now) {
            Some(_) => TurnAlert::Reminder,
            None => TurnAlert::Ping,
        })
    }

    pub fn next_redraw(&self) -> Option<Uptime> {
        // A token needs no permission, so each revision is worth one try.
        let redraw = self.redraw.filter(|it| self.can_post || it.failures == 0);
        redraw.map(|redraw| redraw.at)
    }

    pub fn next_alert(&self) -> Option<Uptime> {
        match self.ping {
            _ if !self.can_post => None,
            Ping::At(at) => Some(self.reminder.map_or(at, |reminder| reminder.min(at))),
            Ping::Unarmed | Ping::Done => self.reminder,
        }
    }

    /// When the board next needs attention.
    pub fn next_alarm(&self) -> Option<Uptime> {
        self.next_redraw()
            .into_iter()
            .chain(self.next_alert())
            .min()
    }

    /// Whether the result has been shown, or never can be.
    pub fn is_done(&self) -> bool {
        self.latest.is_some_and(|latest| latest.is_over) && self.next_redraw().is_none()
    }

    fn is_at(&self, revision: Revision) -> bool {
        self.latest.is_none_or(|latest| latest.revision == revision)
    }
}
