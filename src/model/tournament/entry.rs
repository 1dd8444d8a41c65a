//! Joining, leaving and staying away.

use std::collections::BTreeSet;

use super::round::Pairing;
use super::{Entrant, EntrantNumber, PairingResult, Round, Tournament, TournamentRefusal};
use crate::model::{Member, MemberId, Player};

pub const MAX_ENTRANTS: usize = 128;

/// Who may still join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Anyone,
    ThoseWhoLeft,
    Nobody,
}

impl Tournament {
    pub fn admission(&self) -> Admission {
        let begun = self.round_number().0;
        let last = self.last_round_number().0;
        if self.event.is_over() {
            Admission::Nobody
        } else if begun <= last / 2 {
            Admission::Anyone
        } else if begun < last {
            Admission::ThoseWhoLeft
        } else {
            Admission::Nobody
        }
    }

    /// A round that was missed scores nothing, so coming and going gains nothing.
    pub fn join(&mut self, member: &Member, rating: i32) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        if self.event.removed.contains(&member.id) {
            return Err(TournamentRefusal::Removed);
        }
        let admission = self.admission();
        let is_full = self.entrants.len() >= MAX_ENTRANTS;
        let mut entrants = self.entrants.iter_mut();
        match entrants.find(|entrant| entrant.player.is(member.id)) {
            Some(known) if !known.is_withdrawn => return Err(TournamentRefusal::AlreadyEntered),
            Some(known) if admission != Admission::Nobody => known.is_withdrawn = false,
            None if admission == Admission::Anyone && is_full => {
                return Err(TournamentRefusal::Full);
            }
            None if admission == Admission::Anyone => {
                let latest = self.entrants.last().map_or(0, |entrant| entrant.number.0);
                self.entrants.push(Entrant {
                    tournament: self.event.id,
                    number: EntrantNumber(latest.saturating_add(1)),
                    player: Player::Member(member.clone()),
                    rating,
                    is_withdrawn: false,
                    has_won: false,
                    has_won_season: false,
                });
            }
            _ => return Err(TournamentRefusal::EntryClosed),
        }
        Ok(())
    }

    /// A game of theirs that has started goes on, and counts.
    pub fn leave(&mut self, member: MemberId) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        let entrant = self
            .entrant_of(member)
            .filter(|entrant| !entrant.is_withdrawn);
        self.withdraw(entrant.ok_or(TournamentRefusal::NotEntered)?.number);
        Ok(())
    }

    /// As if they had left, but they cannot come back until they are let.
    pub fn remove(&mut self, member: MemberId) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        let entrant = self
            .entrant_of(member)
            .filter(|_| !self.event.removed.contains(&member));
        self.withdraw(entrant.ok_or(TournamentRefusal::NotEntered)?.number);
        self.event.removed.push(member);
        Ok(())
    }

    /// Says whether they had been removed.
    pub fn let_back(&mut self, member: MemberId) -> bool {
        let was_removed = self.event.removed.contains(&member);
        self.event.removed.retain(|&removed| removed != member);
        was_removed
    }

    /// Removes every trace of a member. Their results stay, as their rivals' rest on them.
    pub fn anonymize(&mut self, member: MemberId) {
        let mut entrants = self.entrants.iter_mut();
        if let Some(entrant) = entrants.find(|entrant| entrant.player.is(member)) {
            entrant.player = Player::Anonymous;
            entrant.rating = 0;
            let number = entrant.number;
            self.withdraw(number);
        }
    }

    pub(super) fn withdraw(&mut self, number: EntrantNumber) {
        let has_part =
            |round: &Round| round.pairing_of(number).is_some() || round.bye == Some(number);
        if !self.rounds.iter().any(has_part) {
            self.entrants.retain(|entrant| entrant.number != number);
        }
        let entrants = self.entrants.iter_mut();
        for entrant in entrants.filter(|entrant| entrant.number == number) {
            entrant.is_withdrawn = true;
        }
        self.forfeit_games_of_the_withdrawn();
    }

    /// Decides the pairings that have lost a player before their game could start.
    fn forfeit_games_of_the_withdrawn(&mut self) {
        let active = self.active_entrants().map(|entrant| entrant.number);
        let active: Vec<_> = active.collect();
        let pairings = (self.rounds.last_mut().into_iter()).flat_map(|round| &mut round.pairings);
        for pairing in pairings.filter(|pairing| pairing.is_waiting()) {
            let result = match pairing.players.map(|number| active.contains(&number)) {
                [true, true] => continue,
                [true, false] => PairingResult::FirstWon,
                [false, true] => PairingResult::SecondWon,
                [false, false] => PairingResult::BothLeft,
            };
            *pairing = pairing.forfeited(result);
        }
        self.award_forfeits();
    }

    /// A win by forfeit counts once its winner has come to some game of the tournament.
    pub(super) fn award_forfeits(&mut self) {
        let mut present = self.those_who_played();
        let claimed = self
            .pairings()
            .filter(|pairing| pairing.venue.is_some() && !pairing.is_unclaimed);
        present.extend(claimed.filter_map(Pairing::winner));
        for pairing in self.rounds.iter_mut().flat_map(|round| &mut round.pairings) {
            let winner = pairing.winner();
            pairing.is_unclaimed &= winner.is_some_and(|winner| !present.contains(&winner));
        }
    }

    pub(super) fn those_who_played(&self) -> BTreeSet<EntrantNumber> {
        let played = self.pairings().filter(|pairing| pairing.was_played);
        played.flat_map(|pairing| pairing.players).collect()
    }

    fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings)
    }
}
