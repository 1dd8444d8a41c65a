//! How the players agree on a draw or a takeback, and the limits on asking.

use serde::{Deserialize, Serialize};

use super::{AbortReason, DrawReason, Outcome, Victory};
use crate::engine::{Action, Move, Seat};
use crate::model::{Game, Moment, Notice, stored};

/// A player's offers that may be declined in one game.
const MAX_DECLINED: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
}

/// Counts a game's offers, so that an old one's buttons answer no later one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfferSerial(u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    #[serde(with = "stored::seat")]
    pub by: Seat,
    pub serial: OfferSerial,
    /// By seat.
    pub(super) agreed: [bool; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declined {
    pub kind: OfferKind,
    #[serde(with = "stored::seat")]
    pub by: Seat,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offers {
    pub open: Option<Offer>,
    /// The latest offer and who declined it, until the game moves on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined: Option<Declined>,
    /// Counts each offer and answer, as they change no revision.
    #[serde(default)]
    pub changes: u32,
    latest: OfferSerial,
    /// By seat.
    #[serde(rename = "manners")]
    counts: [OfferCounts; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct OfferCounts {
    since_moving: Vec<OfferKind>,
    #[serde(rename = "unaccepted")]
    declined: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferRefusal {
    AnotherIsOpen,
    /// They have made this offer since their last move.
    TooSoon,
    TooMany,
    NothingToTakeBack,
    ComputerPlaysOn,
    Void,
    OwnOffer,
    NotTheirOffer,
}

impl Offers {
    pub fn make(
        &mut self,
        kind: OfferKind,
        by: Seat,
        least_serial: u32,
    ) -> Result<(), OfferRefusal> {
        let counts = &mut self.counts[by.index()];
        if counts.since_moving.contains(&kind) {
            return Err(OfferRefusal::TooSoon);
        }
        if counts.declined >= MAX_DECLINED {
            return Err(OfferRefusal::TooMany);
        }
        counts.since_moving.push(kind);
        self.latest = OfferSerial(self.latest.0.wrapping_add(1).max(least_serial));
        self.open = Some(Offer {
            kind,
            by,
            serial: self.latest,
            agreed: Seat::ALL.map(|seat| seat == by),
        });
        self.note_change(None);
        Ok(())
    }

    /// A move ends a takeback. A draw stands until someone moves in place of answering.
    pub fn moved(&mut self, seat: Seat, is_member: bool) {
        self.counts[seat.index()].since_moving.clear();
        let lapses = |offer: &Offer| {
            offer.kind == OfferKind::Takeback || is_member && !offer.agreed[seat.index()]
        };
        if self.open.as_ref().is_some_and(lapses) {
            self.close();
        }
    }

    /// Closes the open offer, which is then not held against its maker.
    pub fn close(&mut self) -> Option<Offer> {
        let offer = self.open.take()?;
        self.counts[offer.by.index()].since_moving.clear();
        Some(offer)
    }

    pub fn accept(&mut self, serial: OfferSerial, seat: Seat) -> Result<(), OfferRefusal> {
        self.answerable(serial, seat)?.agreed[seat.index()] = true;
        self.note_change(None);
        Ok(())
    }

    pub fn decline(&mut self, serial: OfferSerial, seat: Seat) -> Result<(), OfferRefusal> {
        let Offer { kind, by, .. } = *self.answerable(serial, seat)?;
        let declined = &mut self.counts[by.index()].declined;
        *declined = declined.saturating_add(1);
        self.open = None;
        self.note_change(Some(Declined { kind, by: seat }));
        Ok(())
    }

    /// Its maker must move before making it again, as each offer pings.
    pub fn withdraw(&mut self, serial: OfferSerial, seat: Seat) -> Result<(), OfferRefusal> {
        if self.find(serial)?.by != seat {
            return Err(OfferRefusal::NotTheirOffer);
        }
        self.open = None;
        self.note_change(None);
        Ok(())
    }

    fn note_change(&mut self, declined: Option<Declined>) {
        self.changes = self.changes.wrapping_add(1);
        self.declined = declined;
    }

    fn find(&mut self, serial: OfferSerial) -> Result<&mut Offer, OfferRefusal> {
        let open = self.open.as_mut().filter(|offer| offer.serial == serial);
        open.ok_or(OfferRefusal::Void)
    }

    fn answerable(&mut self, serial: OfferSerial, seat: Seat) -> Result<&mut Offer, OfferRefusal> {
        match self.find(serial)? {
            offer if offer.by == seat => Err(OfferRefusal::OwnOffer),
            offer => Ok(offer),
        }
    }
}

impl Game {
    pub fn open_offer(&self) -> Option<&Offer> {
        self.offers.open.as_ref()
    }

    pub fn declined_offer(&self) -> Option<Declined> {
        self.offers.declined
    }

    /// The seats that have yet to accept the open offer. Computers always go along.
    pub fn awaited(&self) -> impl Iterator<Item = Seat> {
        self.contenders().filter(|&seat| {
            let unanswered = |offer: &Offer| !offer.agreed[seat.index()];
            self.player(seat).member().is_some() && self.open_offer().is_some_and(unanswered)
        })
    }

    /// Makes an offer, which stays open until it is granted. Offering a draw to someone who has
    /// offered one accepts theirs.
    pub fn offer(&mut self, kind: OfferKind, by: Seat, now: Moment) -> Result<(), OfferRefusal> {
        if let Some(open) = self.open_offer() {
            if kind == OfferKind::Draw && open.kind == kind && open.by != by {
                return self.accept(open.serial, by, now);
            }
            return Err(OfferRefusal::AnotherIsOpen);
        }
        let alone = self
            .contenders()
            .all(|seat| seat == by || self.player(seat).member().is_none());
        match kind {
            OfferKind::Takeback if self.takeback_point(by).is_none() => {
                return Err(OfferRefusal::NothingToTakeBack);
            }
            OfferKind::Draw if alone => return Err(OfferRefusal::ComputerPlaysOn),
            _ => self
                .offers
                .make(kind, by, self.counters_floor.unwrap_or(0))?,
        }
        // A step taken for them would answer it unseen.
        for seat in self.awaited().collect::<Vec<_>>() {
            self.stop_walking(seat);
        }
        self.grant_if_agreed(now);
        Ok(())
    }

    pub fn accept(
        &mut self,
        serial: OfferSerial,
        seat: Seat,
        now: Moment,
    ) -> Result<(), OfferRefusal> {
        self.offers.accept(serial, seat)?;
        self.grant_if_agreed(now);
        Ok(())
    }

    pub fn decline(&mut self, serial: OfferSerial, seat: Seat) -> Result<(), OfferRefusal> {
        self.offers.decline(serial, seat)
    }

    pub fn withdraw_offer(&mut self, serial: OfferSerial, seat: Seat) -> Result<(), OfferRefusal> {
        self.offers.withdraw(serial, seat)
    }

    /// The moves that a takeback by `seat` would undo, its own first.
    pub fn moves_to_undo(&self, seat: Seat) -> impl Iterator<Item = (Seat, Move)> {
        let kept = self.takeback_point(seat).unwrap_or(usize::MAX);
        let undone = self.history.actions().skip(kept);
        undone.filter_map(|(before, action)| match action {
            Action::Move(Move::Pass) | Action::Withdrawal(_) => None,
            Action::Move(played) => Some((before.turn(), played)),
        })
    }

    /// The member who has lost to a computer on the board, and may take their last move back.
    pub fn may_take_back_loss(&self) -> Option<Seat> {
        let seat = self.lone_member()?;
        let is_lost = matches!(
            self.finish()?.outcome,
            Outcome::Won { winner, by: Victory::Goal } if winner != seat
        );
        (is_lost && !self.rematched && self.takeback_point(seat).is_some()).then_some(seat)
    }

    pub fn take_back_loss(&mut self, now: Moment) {
        if let Some(seat) = self.may_take_back_loss() {
            self.finish = None;
            self.take_back(seat, now);
        }
    }

    fn grant_if_agreed(&mut self, now: Moment) {
        if self.awaited().next().is_some() {
            return;
        }
        let Some(Offer { kind, by, .. }) = self.offers.close() else {
            return;
        };
        match kind {
            OfferKind::Draw => {
                let outcome = if self.is_too_early_to_end() {
                    Outcome::Aborted(AbortReason::TooEarly)
                } else {
                    Outcome::Drawn(DrawReason::Agreement)
                };
                self.changed(None);
                self.end(outcome, now);
            }
            OfferKind::Takeback => self.take_back(by, now),
        }
    }

    fn take_back(&mut self, by: Seat, now: Moment) {
        let Some(kept) = self.takeback_point(by) else {
            return;
        };
        let undoes = |seat| seat != by && self.moves_to_undo(by).any(|(mover, _)| mover == seat);
        let notice = match Seat::ALL.map(undoes) {
            [false, false, false, false] => Notice::TookBack(by),
            others => Notice::TookBackWithOthers(by, others),
        };
        self.note_help();
        self.history.truncate(kept);
        self.clock.rewind(kept, now.uptime);
        self.changed(Some(notice));
    }

    /// How many actions came before a seat's last move, unless a player has left since.
    fn takeback_point(&self, seat: Seat) -> Option<usize> {
        let latest_first = self.history.actions().enumerate().rev();
        latest_first
            .take_while(|(_, (_, action))| matches!(action, Action::Move(_)))
            .find(|(_, (before, action))| {
                before.turn() == seat && *action != Action::Move(Move::Pass)
            })
            .map(|(index, _)| index)
    }
}
