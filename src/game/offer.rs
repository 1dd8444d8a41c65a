//! Offers of a draw or a takeback, and the limits on making them.

use serde::{Deserialize, Serialize};

use super::stored;
use crate::engine::Seat;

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
        (self.changes, self.declined) = (self.changes.wrapping_add(1), declined);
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
