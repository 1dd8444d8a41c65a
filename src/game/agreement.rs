//! How the players agree on a draw or a takeback.

use super::offer::Offer;
use super::{
    AbortReason, DrawReason, Game, Moment, Notice, OfferKind, OfferRefusal, OfferSerial, Outcome,
};
use crate::engine::{Action, Move, Seat};

impl Game {
    pub fn open_offer(&self) -> Option<&Offer> {
        self.offers.open.as_ref()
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
        self.grant_if_agreed(now);
        Ok(())
    }

    pub fn accept(
        &mut self,
        serial: OfferSerial,
        seat: Seat,
        now: Moment,
    ) -> Result<(), OfferRefusal> {
        self.offers.answerable(serial, seat)?.agreed[seat.index()] = true;
        self.grant_if_agreed(now);
        Ok(())
    }

    pub fn decline(&mut self, serial: OfferSerial, seat: Seat) -> Result<(), OfferRefusal> {
        self.offers.answerable(serial, seat)?;
        self.offers.open = None;
        Ok(())
    }

    /// Undoes an offer of `seat`'s that nobody got to see.
    pub fn withdraw_offer(&mut self, seat: Seat) {
        if self.open_offer().is_some_and(|offer| offer.by == seat) {
            self.offers.close_uncounted();
        }
    }

    fn grant_if_agreed(&mut self, now: Moment) {
        if self.awaited().next().is_some() {
            return;
        }
        let Some(Offer { kind, by, .. }) = self.offers.close_uncounted() else {
            return;
        };
        match kind {
            OfferKind::Draw => {
                let outcome = match self.awaits_a_first_move() {
                    true => Outcome::Aborted(AbortReason::TooEarly),
                    false => Outcome::Drawn(DrawReason::Agreement),
                };
                self.changed(None);
                self.end(outcome, now);
            }
            OfferKind::Takeback => {
                let kept = self
                    .takeback_point(by)
                    .unwrap_or(self.history.actions().len());
                self.history.truncate(kept);
                self.clock.rewind(kept, now.uptime);
                self.changed(Some(Notice::TookBack(by)));
            }
        }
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
