//! Offers of a draw or a takeback.

use serde::{Deserialize, Serialize};

use super::{AbortReason, DrawReason, Game, MessageId, Moment, Notice, Outcome, stored};
use crate::engine::{Action, Move, Seat};

/// A player's offers that may go unaccepted in one game.
const MAX_UNACCEPTED: u8 = 6;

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
    message: Option<MessageId>,
    /// By seat.
    agreed: [bool; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offers {
    open: Option<Offer>,
    latest: OfferSerial,
    /// By seat.
    manners: [Manners; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Manners {
    since_moving: Vec<OfferKind>,
    unaccepted: u8,
}

impl Offers {
    pub fn moved(&mut self, seat: Seat) {
        self.manners[seat.index()].since_moving.clear();
    }

    /// Stops a seat's latest offer from counting against them.
    fn forgive(&mut self, seat: Seat) {
        let manners = &mut self.manners[seat.index()];
        manners.since_moving.clear();
        manners.unaccepted = manners.unaccepted.saturating_sub(1);
    }

    /// Closes the open offer, and gives its message.
    pub fn void(&mut self) -> Option<MessageId> {
        self.open.take()?.message
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferState {
    Open,
    Granted,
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
}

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

    /// Notes the open offer's message, and gives the one that it replaces.
    pub fn offer_posted(&mut self, message: MessageId) -> Option<MessageId> {
        self.offers.open.as_mut()?.message.replace(message)
    }

    /// Undoes an offer that nobody got to see.
    pub fn withdraw_offer(&mut self) {
        if let Some(offer) = self.offers.open.take() {
            self.offers.forgive(offer.by);
        }
    }

    /// Makes an offer. Offering a draw to someone who has offered one accepts theirs.
    pub fn offer(
        &mut self,
        kind: OfferKind,
        by: Seat,
        now: Moment,
    ) -> Result<OfferState, OfferRefusal> {
        if let Some(open) = self.open_offer() {
            if kind == OfferKind::Draw && open.kind == kind && open.by != by {
                return self.accept(open.serial, by, now);
            }
            return Err(OfferRefusal::AnotherIsOpen);
        }
        let alone = self
            .contenders()
            .all(|seat| seat == by || self.player(seat).member().is_none());
        let manners = &self.offers.manners[by.index()];
        match kind {
            OfferKind::Takeback if self.takeback_point(by).is_none() => {
                return Err(OfferRefusal::NothingToTakeBack);
            }
            OfferKind::Draw if alone => return Err(OfferRefusal::ComputerPlaysOn),
            _ if manners.since_moving.contains(&kind) => return Err(OfferRefusal::TooSoon),
            _ if manners.unaccepted >= MAX_UNACCEPTED => return Err(OfferRefusal::TooMany),
            _ => {}
        }
        let manners = &mut self.offers.manners[by.index()];
        manners.since_moving.push(kind);
        manners.unaccepted += 1;
        self.offers.latest = OfferSerial(self.offers.latest.0.wrapping_add(1));
        self.offers.open = Some(Offer {
            kind,
            by,
            serial: self.offers.latest,
            message: None,
            agreed: Seat::ALL.map(|seat| seat == by),
        });
        Ok(self.grant_if_agreed(kind, by, now))
    }

    pub fn accept(
        &mut self,
        serial: OfferSerial,
        seat: Seat,
        now: Moment,
    ) -> Result<OfferState, OfferRefusal> {
        let offer = self.answerable(serial, seat)?;
        offer.agreed[seat.index()] = true;
        let (kind, by) = (offer.kind, offer.by);
        Ok(self.grant_if_agreed(kind, by, now))
    }

    pub fn decline(&mut self, serial: OfferSerial, seat: Seat) -> Result<OfferKind, OfferRefusal> {
        let kind = self.answerable(serial, seat)?.kind;
        self.offers.void();
        Ok(kind)
    }

    fn answerable(&mut self, serial: OfferSerial, seat: Seat) -> Result<&mut Offer, OfferRefusal> {
        match &mut self.offers.open {
            Some(offer) if offer.serial == serial && offer.by == seat => {
                Err(OfferRefusal::OwnOffer)
            }
            Some(offer) if offer.serial == serial => Ok(offer),
            _ => Err(OfferRefusal::Void),
        }
    }

    fn grant_if_agreed(&mut self, kind: OfferKind, by: Seat, now: Moment) -> OfferState {
        if self.awaited().next().is_some() {
            return OfferState::Open;
        }
        self.offers.forgive(by);
        match kind {
            OfferKind::Draw => {
                let outcome = match self.awaits_a_first_move() {
                    true => Outcome::Aborted(AbortReason::TooEarly),
                    false => Outcome::Drawn(DrawReason::Agreement),
                };
                self.changed(None, now.uptime);
                self.end(outcome, now);
            }
            OfferKind::Takeback => {
                let kept = self
                    .takeback_point(by)
                    .unwrap_or(self.history.actions().len());
                self.history.truncate(kept);
                self.clock.rewind(kept, now.uptime);
                self.changed(Some(Notice::TookBack(by)), now.uptime);
                self.showing.new_turn();
            }
        }
        OfferState::Granted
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
