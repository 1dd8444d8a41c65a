//! Deleting a member's data. Each step is whole in itself, so asking again finishes the job.

use std::collections::BTreeSet;

use super::{Actor, ChallengeState, GameAction, Result, Service, ServiceError};
use crate::game::{ClubId, MemberId};
use crate::store::StoreError;

impl Service {
    /// Takes a member out of every challenge, and gives those as they now are.
    pub async fn withdraw_from_challenges(
        &self,
        member: MemberId,
    ) -> Result<Vec<ChallengeState<'_>>> {
        let mut changed = Vec::new();
        let challenges = self.store.challenges()?;
        for listed in challenges.iter().filter(|it| it.involves(member)) {
            let _guard = self.channel_locks.async_lock(listed.channel).await;
            let Some(mut challenge) = self.store.challenge(listed.id())? else {
                continue;
            };
            if challenge.is_lobby() && challenge.leave(member).is_ok() {
                self.store.save_challenge(&challenge).await?;
                changed.push(ChallengeState::Open(challenge));
            } else if challenge.involves(member) {
                self.store.delete_challenge(challenge.id()).await?;
                changed.push(ChallengeState::Cancelled(challenge));
            }
        }
        Ok(changed)
    }

    /// Resigns a member's games, makes their seats anonymous, and deletes all that is their own.
    pub async fn forget(&self, member: MemberId) -> Result<()> {
        let mut direct = BTreeSet::new();
        for id in self.store.games_of(member)? {
            // A direct channel's id is itself the member's, and nobody else has a game there.
            if let ClubId::Direct(_) = id.club {
                direct.insert(id.club);
                continue;
            }
            match self.act(id, Actor::Bot, GameAction::Forget(member)).await {
                Ok(_) | Err(ServiceError::UnknownGame(_)) => {}
                // It cannot be made anonymous, and is of use to nobody.
                Err(ServiceError::Store(StoreError::Damaged { .. })) => {
                    self.store.delete_damaged_game(id).await?;
                }
                Err(error) => return Err(error),
            }
        }
        for club in direct {
            self.store.erase_club(club).await?;
        }
        Ok(self.store.forget(member).await?)
    }
}
