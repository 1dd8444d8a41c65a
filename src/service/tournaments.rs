//! Creating and changing tournaments. A channel's tournaments share one lock.

use super::{NewGame, Quota, Result, Service, ServiceError};
use crate::model::tournament::{
    Edit, Ending, Event, Plan, Tournament, TournamentRefusal, close_seasons,
};
use crate::model::{
    ChannelId, ClubId, Game, GameId, Member, MemberId, RoundNumber, Setup, Timestamp, TournamentId,
};
use crate::store::{StoreError, Subject};

/// In one server.
pub const MAX_OPEN_TOURNAMENTS: usize = 10;

impl Service {
    /// `id` gives way to a later one if its channel has had that.
    pub async fn create_tournament(&self, id: TournamentId, plan: Plan) -> Result<Tournament> {
        let _guard = self.tournament_locks.async_lock(id.channel).await;
        let _quota = self.quotas.async_lock(Quota::Tournaments(id.club())).await;
        let events = self.store.events(id.club())?;
        let previous = events.iter().rfind(|event| event.id.channel == id.channel);
        let is_in_the_way = |event: &Event| {
            let is_alike = event.plan.weekly.is_some() == plan.weekly.is_some();
            event.id.channel == id.channel && !event.is_over() && is_alike
        };
        if events.iter().any(is_in_the_way) {
            return Err(TournamentRefusal::ChannelTaken.into());
        } else if events.iter().filter(|event| !event.is_over()).count() >= MAX_OPEN_TOURNAMENTS {
            return Err(TournamentRefusal::TooManyInServer.into());
        }
        let id = previous.map_or(id, |event| event.id.next().max(id));
        let threads = previous
            .map(|event| event.threads.clone())
            .unwrap_or_default();
        let tournament = Tournament::new(id, plan, threads, self.now().wall);
        // Only a club that has a row is ever erased.
        self.store.update_club(id.club(), |_| {}).await?;
        let changes = vec![(None, tournament.clone())];
        self.store.save_tournaments(changes).await?;
        Ok(tournament)
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Tournament> {
        let _guard = self.tournament_locks.async_lock(id.channel).await;
        self.read_tournament(id)
    }

    /// Saves a change durably, and in the same write tells the tournament's message.
    pub(super) async fn change_tournament<T>(
        &self,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament, Timestamp) -> Result<T, TournamentRefusal>,
    ) -> Result<(Tournament, T)> {
        let _guard = self.tournament_locks.async_lock(id.channel).await;
        let before = self.read_tournament(id)?;
        let mut after = before.clone();
        let value = change(&mut after, self.now().wall)?;
        if after != before {
            after = self.save_tournament(before, after).await?;
        }
        Ok((after, value))
    }

    /// As [`Self::change_tournament`], for a change that is never refused.
    pub(super) async fn update_tournament(
        &self,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament, Timestamp),
    ) -> Result<()> {
        let changing = self.change_tournament(id, |tournament, now| {
            change(tournament, now);
            Ok(())
        });
        changing.await.map(drop)
    }

    pub async fn join_tournament(&self, id: TournamentId, member: &Member) -> Result<Tournament> {
        self.check_not_banned(id.club(), member.id)?;
        let variant = self.tournament(id).await?.event.plan.terms.variant;
        let standing = self.store.standing(member.id, id.club(), variant)?;
        let rating = standing
            .and_then(|standing| standing.rating)
            .unwrap_or_default();
        let joining =
            self.change_tournament(id, |tournament, _| tournament.join(member, rating.points()));
        Ok(joining.await?.0)
    }

    /// Begins `round` now, if it is the next.
    pub async fn skip_tournaments_wait(&self, id: TournamentId, round: RoundNumber) -> Result<()> {
        let skipping = self.change_tournament(id, |tournament, now| {
            if tournament.round_number() >= round {
                return Err(TournamentRefusal::Begun);
            }
            tournament.skip_wait(now)
        });
        skipping.await.map(drop)
    }

    /// Gives it with the plan that it had.
    pub async fn edit_tournament(
        &self,
        id: TournamentId,
        edit: Edit,
    ) -> Result<(Tournament, Plan)> {
        self.change_tournament(id, |tournament, now| {
            let before = tournament.event.plan.clone();
            tournament.edit(edit, now).map(|()| before)
        })
        .await
    }

    pub async fn remove_entrant(&self, id: TournamentId, member: MemberId) -> Result<Tournament> {
        Ok(self
            .change_tournament(id, |tournament, _| tournament.remove(member))
            .await?
            .0)
    }

    /// Says whether they had been removed.
    pub async fn let_entrant_back(&self, id: TournamentId, member: MemberId) -> Result<bool> {
        Ok(self
            .change_tournament(id, |tournament, _| Ok(tournament.let_back(member)))
            .await?
            .1)
    }

    /// Cancels it, or else the edition of its series that has opened since. Gives the one that it was.
    pub async fn cancel_tournament(&self, id: TournamentId) -> Result<Tournament> {
        let _guard = self.tournament_locks.async_lock(id.channel).await;
        let editions = self.store.editions(&self.read_tournament(id)?.event)?;
        let id = editions.last().map_or(id, |latest| latest.id);
        let before = self.read_tournament(id)?;
        let mut after = before.clone();
        after.call_off(Ending::Cancelled)?;
        self.save_tournament(before, after).await
    }

    /// Whether its server lets games start in its channel.
    pub fn is_allowed(&self, id: TournamentId) -> Result<bool> {
        Ok(self
            .store
            .club(id.club())?
            .settings
            .allows_games_in(id.channel, None))
    }

    /// Changes each of a club's open tournaments.
    pub(super) async fn update_open_tournaments(
        &self,
        club: ClubId,
        change: impl Fn(&mut Tournament),
    ) -> Result<()> {
        let mut open = self.store.events(club)?;
        open.retain(|event| !event.is_over());
        for event in open {
            match self
                .update_tournament(event.id, |tournament, _| change(tournament))
                .await
            {
                Ok(()) | Err(ServiceError::Tournament(TournamentRefusal::Gone)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub async fn leave_tournament(&self, id: TournamentId, member: MemberId) -> Result<Tournament> {
        let leaving = self.change_tournament(id, |tournament, _| tournament.leave(member));
        Ok(leaving.await?.0)
    }

    /// Takes in the results of its games, and begins or closes a round if that is due.
    /// Gives nothing if the tournament is no more.
    pub(super) async fn advance_tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let _guard = self.tournament_locks.async_lock(id.channel).await;
        let Some(before) = self.store.tournament(id)? else {
            self.store.cancel_alarm(Subject::Tournament(id)).await?;
            return Ok(None);
        };
        let mut after = before.clone();
        let club = id.club();
        let now = self.now().wall;
        for number in before.running_games().map(|venue| venue.game) {
            let game = match self.game(GameId { club, number }).await {
                Ok(game) if game.is_running() => continue,
                Err(ServiceError::UnknownGame(_)) => None,
                Err(ServiceError::Store(StoreError::Damaged { .. })) => None,
                game => Some(game?),
            };
            after.enter_result(number, game.as_ref());
            after.resume_games();
        }
        after.rename(|member| self.latest_name(club, member));
        self.withdraw_the_banned(&mut after)?;
        if after.is_about_to_start_games(now) && !self.is_allowed(id)? {
            after.call_off(Ending::NotAllowed)?;
        }
        let advancing = tokio::task::spawn_blocking(move || {
            after.advance(now);
            after
        });
        let after = (advancing.await).map_err(|error| StoreError::Failed(error.to_string()))?;
        // Even if nothing has changed, this sets its alarm right.
        self.save_tournament(before, after).await.map(Some)
    }

    /// Starts the game of the next pairing that waits, if one does, in a free thread. `is_public`
    /// says whether everyone can see the tournament's channel now.
    pub(super) async fn start_pairing(
        &self,
        id: TournamentId,
        thread: ChannelId,
        is_public: bool,
    ) -> Result<Option<Game>> {
        let _guard = self.tournament_locks.async_lock(id.channel).await;
        let tournament = self.read_tournament(id)?;
        let round = tournament.current_round();
        let Some((round, pairing)) =
            round.and_then(|round| Some((round.id, round.next_waiting()?)))
        else {
            return Ok(None);
        };
        let plan = &tournament.event.plan;
        let setup = Setup {
            terms: plan.terms,
            language: plan.language,
            players: (pairing
                .players
                .map(|number| tournament.player(number).clone()))
            .into(),
            start: None,
        };
        let new = NewGame::of_round(round, setup);
        let mut origin = plan.origin;
        origin.audience.is_everyone &= is_public;
        self.start(&new, thread, origin).await.map(Some)
    }

    /// Its threads have gone with it.
    pub(super) async fn call_off_tournament_in(
        &self,
        club: ClubId,
        channel: ChannelId,
    ) -> Result<()> {
        self.update_open_tournaments(club, |tournament| {
            if tournament.event.id.channel == channel {
                // It may have ended by itself meanwhile.
                let _ = tournament.call_off(Ending::ChannelGone);
            }
        })
        .await
    }

    pub(super) async fn leave_tournaments(&self, member: MemberId) -> Result<()> {
        for id in self.store.tournaments_of(member)? {
            match self
                .update_tournament(id, |tournament, _| tournament.anonymize(member))
                .await
            {
                Ok(()) | Err(ServiceError::Tournament(TournamentRefusal::Gone)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Every step does this, so that neither a crash nor a race leaves one of them in.
    fn withdraw_the_banned(&self, tournament: &mut Tournament) -> Result<()> {
        for member in self.store.banned(tournament.event.id.club())? {
            // Most of them are not in it.
            let _ = tournament.leave(member);
        }
        Ok(())
    }

    fn read_tournament(&self, id: TournamentId) -> Result<Tournament> {
        Ok(self.store.tournament(id)?.ok_or(TournamentRefusal::Gone)?)
    }

    /// The write that ends an edition also makes the next, and closes the seasons before that.
    async fn save_tournament(
        &self,
        before: Tournament,
        mut after: Tournament,
    ) -> Result<Tournament> {
        if !after.looks_like(&before) {
            after.event.post.outdate();
        }
        let mut earlier = Vec::new();
        let mut later = None;
        if before.event.is_over() {
            // The open edition may name one who has just been forgotten, as its champion.
            let latest = self.store.editions(&before.event)?.pop();
            if let Some(open) =
                latest.filter(|latest| !latest.is_over() && before.entrants != after.entrants)
            {
                let stored = self.read_tournament(open.id)?;
                let mut outdated = stored.clone();
                outdated.event.post.outdate();
                later = Some((Some(stored), outdated));
            }
        } else if let Some(mut next) = after.successor(self.now().wall) {
            // The channel's other tournament may have the id that follows.
            let latest = self.store.events_in(after.event.id)?.pop();
            next.event.id = latest.map_or(next.event.id, |latest| latest.id.next());
            let is_ended = |season| next.event.plan.ends_season(season);
            let stored = self.store.editions_of_seasons(&before.event, is_ended)?;
            let mut editions = stored.clone();
            editions.extend(
                after
                    .event
                    .plan
                    .season()
                    .is_some_and(is_ended)
                    .then(|| after.clone()),
            );
            close_seasons(&mut editions, &mut next);
            after = editions.split_off(stored.len()).pop().unwrap_or(after);
            earlier.extend(
                stored
                    .into_iter()
                    .zip(editions)
                    .filter(|(old, new)| old != new),
            );
            later = Some((None, next));
        }
        let changes = earlier.into_iter().chain([(before, after.clone())]);
        let changes = changes.map(|(old, new)| (Some(old), new)).chain(later);
        self.store.save_tournaments(changes.collect()).await?;
        Ok(after)
    }
}
