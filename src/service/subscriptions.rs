//! Members who ask to be told: of those who look for a game, of a game's result, or of a series' editions.

use super::{Result, Service, ServiceError};
use crate::model::{Challenge, ClubId, GameId, MemberId, Topic};

impl Service {
    pub async fn set_subscribed(
        &self,
        member: MemberId,
        club: ClubId,
        topic: Topic,
        is_wanted: bool,
    ) -> Result<()> {
        if !is_wanted {
            return Ok(self.store.unsubscribe(member, club, topic).await?);
        }
        // A game's followers go with its board, so none may come once it is over.
        let locked = match topic {
            Topic::Game(number) => Some(self.lock(GameId { club, number }).await?),
            Topic::Rivals | Topic::Series(_) => None,
        };
        if locked
            .as_ref()
            .is_some_and(|locked| !locked.game.is_running())
        {
            return Err(ServiceError::GameOver);
        }
        let has_room = self.store.subscribe(member, club, topic).await?;
        has_room
            .then_some(())
            .ok_or(ServiceError::TooManySubscribers(topic))
    }

    /// Whom a new challenge is to mention. They count as told before it is sent, so that a crash
    /// may lose a mention, but never doubles one.
    pub async fn take_lookouts(&self, challenge: &Challenge) -> Result<Vec<MemberId>> {
        let involved = challenge.members().map(|member| member.id).collect();
        let now = self.now().uptime;
        Ok(self
            .store
            .take_lookouts(challenge.club, involved, now)
            .await?)
    }
}
