//! The index of what the same members' games add up to.

use crate::engine::{Seat, Variant};
use crate::model::{ClubId, Game, HeadToHead, MemberId, Rivalry};
use crate::store::{Result, Row, Tables, Transaction, skip_damage};

impl Tables {
    /// The side of the first of two members.
    pub fn rivalry(
        &self,
        members: [MemberId; 2],
        club: ClubId,
        variant: Variant,
    ) -> Result<Option<Rivalry>> {
        side_of_first(&members, club, variant, |key| self.get(key))
    }

    /// Over every variant, with a seat for each of `members`.
    pub fn score(&self, members: &[MemberId], club: ClubId) -> Result<HeadToHead> {
        score(members, club, |key| self.get(key))
    }
}

impl Transaction<'_> {
    pub(super) fn rivalry(
        &self,
        members: &[MemberId],
        club: ClubId,
        variant: Variant,
    ) -> Result<Option<Rivalry>> {
        side_of_first(members, club, variant, |key| self.get(key))
    }

    pub(super) fn score(&self, members: &[MemberId], club: ClubId) -> Result<HeadToHead> {
        score(members, club, |key| self.get(key))
    }

    pub(super) fn index_rivalry(&mut self, game: &Game) -> Result<()> {
        self.change_sides(game, Rivalry::note)
    }

    pub(super) fn take_out_of_rivalry(&mut self, game: &Game) -> Result<()> {
        self.change_sides(game, Rivalry::take_back)
    }

    fn change_sides(&mut self, game: &Game, change: fn(&mut Rivalry, &Game, Seat)) -> Result<()> {
        for (seat, blank) in Seat::ALL.into_iter().zip(Rivalry::of(game)) {
            let known = skip_damage(self.get(&blank.key()))?.unwrap_or(blank);
            let mut side = known.clone();
            change(&mut side, game, seat);
            if side != known {
                self.put(&side)?;
            }
        }
        Ok(())
    }

    /// Their rivals' sides go too, as those name them.
    pub(super) fn delete_rivalries_of(&mut self, member: MemberId) -> Result<()> {
        let own = self.scan::<Rivalry>(&member)?;
        for side in own.iter().flat_map(Rivalry::sides) {
            self.delete::<Rivalry>(&side.key());
        }
        Ok(())
    }
}

type Key = <Rivalry as Row>::Key;

fn side_of_first(
    members: &[MemberId],
    club: ClubId,
    variant: Variant,
    get: impl Fn(&Key) -> Result<Option<Rivalry>>,
) -> Result<Option<Rivalry>> {
    let sides = Rivalry::among(members, club, variant);
    sides
        .first()
        .map_or(Ok(None), |side| skip_damage(get(&side.key())))
}

fn score(
    members: &[MemberId],
    club: ClubId,
    get: impl Fn(&Key) -> Result<Option<Rivalry>>,
) -> Result<HeadToHead> {
    let mut score = HeadToHead::default();
    let has_room = |variant: &&Variant| variant.seats().len() == members.len();
    for &variant in Variant::ALL.iter().filter(has_room) {
        for (seat, blank) in Seat::ALL
            .into_iter()
            .zip(Rivalry::among(members, club, variant))
        {
            score.add(seat, &skip_damage(get(&blank.key()))?.unwrap_or(blank));
        }
    }
    Ok(score)
}
