//! How a new challenge meets those that are already open in its channel.

use super::{Challenge, ChallengeRefusal, Order};

impl Challenge {
    /// Refuses `new` if its maker is already waiting here for the same game.
    pub fn check_not_repeated_by(&self, new: &Self) -> Result<(), ChallengeRefusal> {
        if !self.offers_what(new) {
            return Ok(());
        }
        let maker = new.challenger.id;
        let has_same_guests = self.invited.iter().all(|guest| new.involves(guest.id));
        if self.challenger.id == maker && self.order == new.order && has_same_guests {
            Err(ChallengeRefusal::StillOpen(self.id()))
        } else if self.has_joined(maker) {
            Err(ChallengeRefusal::AlreadySeated)
        } else {
            Ok(())
        }
    }

    /// This challenge with the maker of `new` seated, if that gives both what they asked for.
    pub fn paired_with(&self, new: &Self) -> Option<Self> {
        let mut paired = self.offers_what(new).then(|| self.clone())?;
        paired.join(&new.challenger).ok()?;
        let is_seated_as_asked = match (&new.order, &self.order) {
            (Order::Random, Order::Random) => true,
            (Order::ChallengerFirst, Order::ChallengerLast) => self.joined.is_empty(),
            (Order::ChallengerLast, Order::ChallengerFirst) => paired.is_full(),
            _ => false,
        };
        is_seated_as_asked.then_some(paired)
    }

    /// Whether it is a new game on the terms of `new`, with everyone whom `new` names.
    fn offers_what(&self, new: &Self) -> bool {
        self.follows().is_none()
            && self.terms == new.terms
            && new.invited.iter().all(|guest| self.involves(guest.id))
    }
}
