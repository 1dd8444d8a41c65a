//! Standings and leaderboards, and how a result enters them.

use super::rows::{Played, ShortGame};
use crate::engine::{Seat, Variant};
use crate::model::{
    ClubId, Day, Game, Listed, Member, MemberId, Ranked, Section, ShownRating, Standing, Timestamp,
    settle,
};
use crate::store::{Durability, Result, Row, Store, Tables, Transaction, skip_damage};

const ROWS_OF_POPULARITY: usize = 100;

impl Tables {
    /// One for each variant that the member has finished a game of.
    pub fn standings(&self, member: MemberId, club: ClubId) -> Result<Vec<Standing>> {
        self.scan(&(member, club))
    }

    pub fn standing(
        &self,
        member: MemberId,
        club: ClubId,
        variant: Variant,
    ) -> Result<Option<Standing>> {
        skip_damage(self.get(&((member, club), variant)))
    }

    /// How many rated games the first rows of a leaderboard have between them, if it has any rows.
    pub fn popularity(&self, club: ClubId, variant: Variant) -> Result<Option<u64>> {
        let ranked = self
            .page::<Ranked>(&(club, variant), 0, ROWS_OF_POPULARITY)?
            .rows;
        let games = ranked.iter().map(|ranked| u64::from(ranked.games));
        Ok(games.reduce(|sum, games| sum + games))
    }

    /// Its first `count` lines.
    pub fn leaderboard(
        &self,
        club: ClubId,
        variant: Variant,
        now: Timestamp,
        count: usize,
    ) -> Result<Vec<Listed>> {
        let [settled, unsettled] =
            [Section::Settled, Section::Provisional].map(|section| ((club, variant), section));
        let is_established = |ranked: &Ranked| ranked.is_established(now);
        let established = self.first_rows(&settled, count, is_established)?;
        let left = count - established.len();
        let mut provisional = self.first_rows(&settled, left, |ranked| !is_established(ranked))?;
        provisional.extend(self.page::<Ranked>(&unsettled, 0, left)?.rows);
        let mut listed = Listed::all(&established, provisional);
        listed.truncate(count);
        Ok(listed)
    }

    /// The best `count` of those whom a moderator has taken off a leaderboard.
    pub fn unlisted(&self, club: ClubId, variant: Variant, count: usize) -> Result<Vec<Standing>> {
        let page = self.page::<Ranked>(&((club, variant), Section::Unlisted), 0, count)?;
        let standings =
            (page.rows.iter()).map(|ranked| self.standing(ranked.member, club, variant));
        standings.filter_map(Result::transpose).collect()
    }
}

impl Store {
    /// Puts a member's new name in their standings.
    pub async fn rename(&self, club: ClubId, member: Member) -> Result<()> {
        self.write(Durability::Soon, move |to| {
            Variant::ALL.iter().try_for_each(|&variant| {
                to.update_standing(member.id, club, variant, |standing| {
                    standing.member = member.clone()
                })
            })
        })
        .await
    }

    /// Takes a member off a leaderboard, or puts them back.
    pub async fn set_unlisted(
        &self,
        member: MemberId,
        club: ClubId,
        variant: Variant,
        is_unlisted: bool,
    ) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            to.update_standing(member, club, variant, |standing| {
                standing.is_unlisted = is_unlisted
            })
        })
        .await
    }
}

impl Transaction<'_> {
    /// By seat, for a game between members.
    pub(super) fn ratings_of_players(&self, game: &Game) -> Result<Vec<Option<ShownRating>>> {
        let rating_of = |(_, member): (Seat, &Member)| {
            let key = ((member.id, game.id.club), game.variant());
            let standing = skip_damage(self.get::<Standing>(&key))?;
            let rating = standing.and_then(|standing| standing.rating_at(game.started));
            Ok(Some(rating.unwrap_or_default().into()))
        };
        game.members().map(rating_of).collect()
    }

    pub(super) fn enter_in_standings(&mut self, game: &mut Game) -> Result<()> {
        let club = game.id.club;
        let variant = game.variant();
        let mut standings: Vec<(Seat, Standing)> = Vec::new();
        for (seat, member) in game.members() {
            let known = self.take_standing(member.id, club, variant)?;
            let mut standing =
                known.unwrap_or_else(|| Standing::new(club, member.clone(), variant));
            standing.member = member.clone();
            standings.push((seat, standing));
        }
        let mut is_repeat = false;
        for earlier in ShortGame::on_the_day_of(game, game.groups_that_it_repeats()) {
            is_repeat |= self.has::<ShortGame>(&earlier.key())?;
        }
        settle(game, &mut standings, is_repeat);
        standings
            .iter()
            .try_for_each(|(_, standing)| self.put_standing(standing))
    }

    /// The game is no longer among those that its members have played.
    pub(super) fn take_out_of_standings(&mut self, game: &Game) -> Result<()> {
        let club = game.id.club;
        for (seat, member) in game.members() {
            let Some(mut standing) = self.take_standing(member.id, club, game.variant())? else {
                continue;
            };
            let played = self.scan::<Played>(&(member.id, club))?;
            let others = played
                .iter()
                .filter_map(|played| self.get::<Game>(&played.game).ok()?);
            let others = others.filter(|other| other.counts() && other.variant() == game.variant());
            standing.take_back(
                game,
                seat,
                others.filter_map(|other| other.result_for(other.seat_of(member.id)?)),
            );
            if standing.games() > 0 || standing.is_unlisted {
                self.put_standing(&standing)?;
            }
        }
        Ok(())
    }

    pub fn put_standing(&mut self, standing: &Standing) -> Result<()> {
        if let Some(ranked) = Ranked::of(standing) {
            self.put(&ranked)?;
        }
        self.put(standing)
    }

    /// Removes a standing and its place on the leaderboard.
    pub(super) fn take_standing(
        &mut self,
        member: MemberId,
        club: ClubId,
        variant: Variant,
    ) -> Result<Option<Standing>> {
        let key = ((member, club), variant);
        let standing: Option<Standing> = skip_damage(self.get(&key))?;
        if let Some(ranked) = standing.as_ref().and_then(Ranked::of) {
            self.delete::<Ranked>(&ranked.key());
        }
        self.delete::<Standing>(&key);
        Ok(standing)
    }

    fn update_standing(
        &mut self,
        member: MemberId,
        club: ClubId,
        variant: Variant,
        change: impl FnOnce(&mut Standing),
    ) -> Result<()> {
        if let Some(mut standing) = self.take_standing(member, club, variant)? {
            change(&mut standing);
            self.put_standing(&standing)?;
        }
        Ok(())
    }
}

impl ShortGame {
    pub fn of(game: &Game) -> impl Iterator<Item = Self> {
        Self::on_the_day_of(game, game.short_game_groups())
    }

    fn on_the_day_of(game: &Game, groups: Vec<Vec<MemberId>>) -> impl Iterator<Item = Self> {
        groups.into_iter().filter_map(|members| {
            Some(Self {
                club: game.id.club,
                day: Day::of(game.finish()?.at),
                members,
            })
        })
    }
}
