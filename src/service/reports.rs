//! Passes what the bot has seen on to the games and tournaments that it concerns.

use std::time::Duration;

use futures_util::{TryStreamExt, stream};

use super::{Actor, GameAction, Result, Service, ServiceError};
use crate::model::tournament::TournamentRefusal;
use crate::model::{ClubId, Evidence, GameId, LastServed, Obstacle, Outage, TimeControl, Uptime};
use crate::store::StoreError;

/// Enough for the writes to share their commits.
const GAMES_AT_ONCE: usize = 256;

impl Service {
    pub fn last_served(&self) -> Option<LastServed> {
        self.store.last_served()
    }

    pub fn report_served(&self, last_served: LastServed) {
        self.store.set_last_served(last_served);
    }

    pub async fn report(&self, id: GameId, evidence: Evidence) -> Result<()> {
        match self
            .act(id, Actor::Bot, GameAction::Observe(evidence))
            .await
        {
            Err(ServiceError::UnknownGame(_) | ServiceError::Store(StoreError::Damaged { .. })) => {
                Ok(())
            }
            observed => observed.map(drop),
        }
    }

    /// It first waits for the players' requests, as one that is lost must keep the flag up.
    pub async fn report_round_trip(
        &self,
        id: GameId,
        began: Uptime,
        reach: Result<(), Obstacle>,
    ) -> Result<()> {
        self.requests.wait_for(&self.game(id).await?).await;
        if let Err(obstacle) = reach {
            tracing::warn!(?id, ?obstacle, "a game is out of reach as its flag is due");
        }
        // An outage that has begun meanwhile is reported when it ends.
        if self.clock.is_running() {
            self.report(id, Evidence::RoundTrip { began, reach })
                .await?;
        }
        Ok(())
    }

    pub async fn report_outage(
        &self,
        outage: Outage,
        is_cut_off: impl Fn(ClubId) -> bool,
    ) -> Result<()> {
        let mut games = if outage.is_long() {
            self.store.running_games()?
        } else {
            // Every fast game's alarm is within this. A slow game's may be, too.
            let soon = self.now().uptime + TimeControl::Classical.allowance() * 2;
            self.store.games_due_before(soon)
        };
        games.retain(|id| is_cut_off(id.club));
        for_each_game(games, |id| self.report(id, Evidence::Outage(outage))).await
    }

    /// Tells the tournaments that nobody at all could play for this long.
    pub async fn report_downtime(&self, length: Duration) -> Result<()> {
        for id in self.store.open_tournaments()? {
            let noting = self.update_tournament(id, |open, now| open.note_outage(length, now));
            match noting.await {
                Ok(()) | Err(ServiceError::Tournament(TournamentRefusal::Gone)) => {}
                Err(error) => return Err(error),
            }
        }
        // The host's clock may have been set meanwhile.
        self.store.ring_calendar_alarms();
        Ok(())
    }

    /// Games run on uptime, but their boards give deadlines by the calendar.
    pub async fn report_clock_jump(&self) -> Result<()> {
        self.store.ring_calendar_alarms();
        let now = self.now().uptime;
        let outdate = async |id| {
            self.change_board(id, move |board| board.outdate(now))
                .await
                .map(drop)
        };
        for_each_game(self.store.running_games()?, outdate).await
    }
}

async fn for_each_game<F>(games: Vec<GameId>, work: impl Fn(GameId) -> F) -> Result<()>
where
    F: Future<Output = Result<()>>,
{
    stream::iter(games.into_iter().map(Ok))
        .try_for_each_concurrent(GAMES_AT_ONCE, work)
        .await
}
