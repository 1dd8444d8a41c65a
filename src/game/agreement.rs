//! How the players agree on a draw or a takeback.

use super::offer::{Declined, Offer};
use super::{
    AbortReason, DrawReason, Game, Moment, Notice, OfferKind, OfferRefusal, OfferSerial, Outcome,
    Victory,
};
use crate::engine::{Action, Move, Seat};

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
        for seat in Vec::from_iter(self.awaited()) {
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
                let outcome = match self.is_too_early_to_end() {
                    true => Outcome::Aborted(AbortReason::TooEarly),
                    false => Outcome::Drawn(DrawReason::Agreement),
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
