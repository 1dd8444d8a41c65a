//! What a game needs done when nobody acts, and when.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Level, MessageId, Uptime};

/// The waits before each try at showing a board that the channel has not had.
const REDRAW_WAITS: [Duration; 5] = [
    Duration::from_secs(2),
    Duration::from_secs(5),
    Duration::from_secs(30),
    Duration::from_secs(5 * 60),
    Duration::from_secs(60 * 60),
];

/// Lets a member see their own move before the computer answers it.
const COMPUTER_PAUSE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    DropFlag,
    Redraw,
    Think(Level),
    Ping,
    Remind,
}

/// How far the channel has been told of a game.
///
/// A change is saved with a redraw owed, and showing it pays that off. So a crash or a failed
/// request between the two mends itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    /// The live board.
    pub board: Option<MessageId>,
    /// The bot may not post here, so it waits for a member's request to show otherwise.
    pub barred: bool,
    /// Messages that a change has outdated, to delete once it is shown.
    #[serde(skip)]
    pub litter: Vec<MessageId>,
    redraw: Option<Redraw>,
    ping: Ping,
    reminded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Redraw {
    at: Uptime,
    failures: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ping {
    /// The wait starts once the turn is shown.
    Unarmed,
    At(Uptime),
    Done,
}

impl Showing {
    pub(super) fn new(now: Uptime) -> Self {
        Self {
            board: None,
            barred: false,
            litter: Vec::new(),
            redraw: Redraw::after(0, now),
            ping: Ping::Unarmed,
            reminded: false,
        }
    }

    pub fn outdate(&mut self, now: Uptime) {
        self.redraw = Redraw::after(0, now);
    }

    pub(super) fn new_turn(&mut self) {
        self.ping = Ping::Unarmed;
        self.reminded = false;
    }

    /// The channel now has the game as it stands, in `board`.
    pub fn shown(&mut self, board: MessageId, ping_at: Uptime) {
        self.litter.extend(self.board.replace(board));
        self.litter.retain(|&message| message != board);
        self.redraw = None;
        if self.ping == Ping::Unarmed {
            self.ping = Ping::At(ping_at);
        }
    }

    pub fn failed(&mut self, now: Uptime) {
        let failures = self.redraw.map_or(0, |redraw| redraw.failures);
        self.redraw = Redraw::after(failures.saturating_add(1), now);
    }

    /// The mover is at the board, so the ping can wait.
    pub fn postpone_ping(&mut self, until: Uptime) {
        if let Ping::At(at) = &mut self.ping {
            *at = until;
        }
    }

    pub fn pinged(&mut self) {
        self.ping = Ping::Done;
    }

    pub fn reminded(&mut self) {
        self.ping = Ping::Done;
        self.reminded = true;
    }
}

impl Redraw {
    fn after(failures: u8, now: Uptime) -> Option<Self> {
        let at = now + *REDRAW_WAITS.get(usize::from(failures))?;
        Some(Self { at, failures })
    }
}

impl Game {
    /// The earliest chore. A flag that is due goes before all else.
    pub fn next_chore(&self, now: Uptime) -> Option<(Uptime, Chore)> {
        let showing = &self.showing;
        let redraw = showing.redraw.filter(|_| !showing.barred);
        let redraw = redraw.map(|redraw| (redraw.at, Chore::Redraw));
        if !self.is_running() {
            return redraw;
        }
        let flag = (self.deadline(), Chore::DropFlag);
        if flag.0 <= now {
            return Some(flag);
        }
        let turn = match self.mover().level() {
            Some(level) => Some((self.clock.turn_began + COMPUTER_PAUSE, Chore::Think(level))),
            None if showing.barred => None,
            None => self.next_nudge(),
        };
        let chores = [Some(flag), redraw, turn].into_iter().flatten();
        chores.min_by_key(|&(at, _)| at)
    }

    fn next_nudge(&self) -> Option<(Uptime, Chore)> {
        // The computer keeps nobody waiting, so its opponent may think in peace.
        let has_company = self.members().count() > 1;
        match self.showing.ping {
            Ping::At(at) if has_company => Some((at, Chore::Ping)),
            _ if self.showing.reminded => None,
            _ => Some((self.reminder_time()?, Chore::Remind)),
        }
    }
}
