//! Votes in a game that a whole channel plays.

use super::{Actor, Caller, Result, Service, ServiceError, check_button};
use crate::engine::{Move, Notation};
use crate::model::{Game, GameId, Member, MemberId, Revision, Uptime};
use crate::store::StoreError;

/// In one server.
pub const MAX_GAMES_BY_VOTE: usize = 5;
/// Votes are shown on this beat, so that however many come, they cost twelve edits a minute.
const SHOW_VOTES_EVERY_MS: u64 = 5000;

impl Service {
    /// `seen` is the revision that the move was chosen in, if that is known.
    pub async fn vote(
        &self,
        id: GameId,
        caller: Caller,
        member: &Member,
        notation: Notation,
        seen: Option<Revision>,
    ) -> Result<(Game, Move)> {
        let locked = self.lock(id).await?;
        let mut game = locked.game.clone();
        check_button(&game, caller)?;
        check_voter(&game, caller, seen)?;
        let earlier = self.store.ballot(id, member.id)?;
        if earlier.is_none() && game.poll().is_full() {
            return Err(ServiceError::TooManyVoters);
        }
        let now = self.now().uptime;
        let ballot = notation
            .to_move(game.position())
            .and_then(|choice| game.vote(member, choice, earlier.as_ref(), now))
            .map_err(|why| ServiceError::Illegal(notation, why, locked.game.clone().into()))?;
        let choice = ballot.choice;
        if Some(&ballot) != earlier.as_ref() {
            let redraw_at = Uptime(now.0.next_multiple_of(SHOW_VOTES_EVERY_MS));
            self.store
                .save_ballot(ballot, game.clone(), redraw_at)
                .await?;
            self.announce(&game, Actor::Bot);
        }
        Ok((game, choice))
    }

    pub(super) async fn retract_votes(&self, member: MemberId) -> Result<()> {
        for id in self.store.games_voted_in(member)? {
            let locked = match self.lock(id).await {
                Err(
                    ServiceError::UnknownGame(_) | ServiceError::Store(StoreError::Damaged { .. }),
                ) => None,
                locked => Some(locked?),
            };
            let mut game = locked.as_ref().map(|locked| locked.game.clone());
            if let (Some(game), Some(ballot)) = (&mut game, self.store.ballot(id, member)?) {
                game.retract(&ballot);
            }
            self.store.delete_ballot(id, member, game).await?;
        }
        Ok(())
    }
}

/// Checks that a vote is open, and that what the caller saw is the game as it stands.
pub fn check_voter(game: &Game, caller: Caller, seen: Option<Revision>) -> Result<()> {
    if !game.is_running() {
        Err(ServiceError::GameOver)
    } else if seen.is_some_and(|seen| seen != game.revision()) || !caller.reaches(game.channel) {
        Err(ServiceError::Stale)
    } else if !game.awaits_votes() {
        Err(ServiceError::NotTheirTurn(
            game.position().turn(),
            game.mover().clone(),
        ))
    } else {
        Ok(())
    }
}
