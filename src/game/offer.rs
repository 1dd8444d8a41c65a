//! Offers of a draw or a takeback, and the limits on making them.

use serde::{Deserialize, Serialize};

use super::stored;
use crate::engine::Seat;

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
    /// By seat.
    pub(super) agreed: [bool; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offers {
    pub open: Option<Offer>,
    latest: OfferSerial,
    /// By seat.
    #[serde(rename = "manners")]
    counts: [OfferCounts; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct OfferCounts {
    since_moving: Vec<OfferKind>,
    unaccepted: u8,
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
        if counts.unaccepted >= MAX_UNACCEPTED {
            return Err(OfferRefusal::TooMany);
        }
        counts.since_moving.push(kind);
        counts.unaccepted += 1;
        self.latest = OfferSerial(self.latest.0.wrapping_add(1).max(least_serial));
        self.open = Some(Offer {
            kind,
            by,
            serial: self.latest,
            agreed: Seat::ALL.map(|seat| seat == by),
        });
        Ok(())
    }

    pub fn moved(&mut self, seat: Seat) {
        self.counts[seat.index()].since_moving.clear();
    }

    /// Closes the open offer so that it does not count against its maker.
    pub fn close_uncounted(&mut self) -> Option<Offer> {
        let offer = self.open.take()?;
        let counts = &mut self.counts[offer.by.index()];
        counts.since_moving.clear();
        counts.unaccepted = counts.unaccepted.saturating_sub(1);
        Some(offer)
    }

    /// The open offer, if it is `serial` and `seat` may answer it.
    pub fn answerable(
        &mut self,
        serial: OfferSerial,
        seat: Seat,
    ) -> Result<&mut Offer, OfferRefusal> {
        match self.open.as_mut().filter(|offer| offer.serial == serial) {
            Some(offer) if offer.by == seat => Err(OfferRefusal::OwnOffer),
            Some(offer) => Ok(offer),
            None => Err(OfferRefusal::Void),
        }
    }
}
