//! Creating and changing tournaments. A channel's tournaments share one lock.

use super::{NewGame, Quota, Result, Service, ServiceError};
use crate::model::tournament::{Ending, Event, Plan, Tournament, TournamentRefusal};
use crate::model::{
    ChannelId, ClubId, Game, GameId, Member, MemberId, Setup, Timestamp, TournamentId,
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
        if previous.is_some_and(|event| !event.is_over()) {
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
        let variant = self.tournament(id).await?.event.plan.terms.variant;
        let standing = self.store.standing(member.id, id.club(), variant)?;
        let rating = standing
            .and_then(|standing| standing.rating)
            .unwrap_or_default();
        let joining =
            self.change_tournament(id, |tournament, _| tournament.join(member, rating.points()));
        Ok(joining.await?.0)
    }

    /// Begins the next round now.
    pub async fn skip_tournaments_wait(&self, id: TournamentId) -> Result<Tournament> {
        Ok(self.change_tournament(id, Tournament::skip_wait).await?.0)
    }

    pub async fn leave_tournament(&self, id: TournamentId, member: MemberId) -> Result<Tournament> {
        let leaving = self.change_tournament(id, |tournament, _| tournament.leave(member));
        Ok(leaving.await?.0)
    }

    pub async fn call_off_tournament(
        &self,
        id: TournamentId,
        ending: Ending,
    ) -> Result<Tournament> {
        let ending = self.change_tournament(id, |tournament, _| tournament.call_off(ending));
        Ok(ending.await?.0)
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
        let is_there = |event: &Event| event.id.channel == channel && !event.is_over();
        for event in self.store.events(club)?.into_iter().filter(is_there) {
            self.call_off_tournament(event.id, Ending::ChannelGone)
                .await?;
        }
        Ok(())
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

    fn read_tournament(&self, id: TournamentId) -> Result<Tournament> {
        Ok(self.store.tournament(id)?.ok_or(TournamentRefusal::Gone)?)
    }

    /// The next in a weekly series is made in the write that ends this one.
    async fn save_tournament(
        &self,
        before: Tournament,
        mut after: Tournament,
    ) -> Result<Tournament> {
        if !after.looks_like(&before) {
            after.event.post.outdate();
        }
        let successor = (after.successor(self.now().wall)).filter(|_| !before.event.is_over());
        let mut changes = vec![(Some(before), after.clone())];
        changes.extend(successor.map(|next| (None, next)));
        self.store.save_tournaments(changes).await?;
        Ok(after)
    }
}
