//! Passes what the bot has seen on to the games that it concerns: outages, and what became of
//! members' requests.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::{TryStreamExt, stream};
use tokio_util::sync::CancellationToken;

use super::{Actor, GameAction, Result, Service, ServiceError};
use crate::locked;
use crate::model::tournament::TournamentRefusal;
use crate::model::{
    ChannelId, ClubId, Evidence, Game, GameId, LastServed, MemberId, Obstacle, Outage, RequestId,
    TimeControl, Uptime,
};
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
        self.outdate_boards(self.store.running_games()?).await
    }

    pub(super) async fn outdate_boards(&self, games: Vec<GameId>) -> Result<()> {
        let now = self.now().uptime;
        let outdate = async |id| {
            self.change_board(id, move |board| board.outdate(now))
                .await
                .map(drop)
        };
        for_each_game(games, outdate).await
    }

    pub fn open_request(
        self: &Arc<Self>,
        club: ClubId,
        channel: ChannelId,
        member: MemberId,
        request: RequestId,
    ) -> OpenRequest {
        let is_alone = self.requests.open_by(channel, member).is_empty();
        let key = (channel, member, request);
        locked(&self.requests.open).insert(key, CancellationToken::new());
        OpenRequest {
            service: Arc::clone(self),
            club,
            key,
            is_alone,
        }
    }

    pub fn are_requests_being_lost(&self) -> bool {
        locked(&self.requests.lost)
            .is_some_and(|(count, at)| count >= TOO_MANY_LOST && at.elapsed() < LOSSES_COUNT_FOR)
    }

    /// For one of which not even the sender is known.
    pub fn note_lost_request(&self) {
        self.requests.count(Reception::Lost);
    }

    /// What they were lost to has been found, and is over.
    pub fn forget_lost_requests(&self) {
        *locked(&self.requests.lost) = None;
    }

    async fn report_in(&self, club: ClubId, channel: ChannelId, evidence: Evidence) -> Result<()> {
        match self.running_game(club, channel)? {
            Some(game) if game.heeds(evidence) => self.report(game.id, evidence).await,
            _ => Ok(()),
        }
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

/// So many lost in a row show that members cannot play, though nothing else may.
const TOO_MANY_LOST: u32 = 3;
/// With no request since, nothing shows that they still cannot.
const LOSSES_COUNT_FOR: Duration = Duration::from_secs(2 * 60);
const SAVE_AGAIN_AFTER: Duration = Duration::from_secs(1);

type Key = (ChannelId, MemberId, RequestId);

/// What became of a request, as its member saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reception {
    AnsweredAboutTheGame,
    Answered,
    /// It got no answer, in a way that no member can bring about.
    Lost,
    /// As that, but it says nothing of the bot's health: it came in a gap that is over, or from a
    /// place that Discord has restricted.
    LostToKnownCause,
    /// It failed in a way that a member can bring about.
    Inconclusive,
}

#[derive(Default)]
pub(super) struct Requests {
    /// Those still being served. Each token is cancelled when its request has been reported.
    open: Mutex<BTreeMap<Key, CancellationToken>>,
    /// How many have been lost since the last answer, and when the latest was.
    lost: Mutex<Option<(u32, Instant)>>,
}

/// No flag falls in its member's game in its channel until this is closed or dropped.
pub struct OpenRequest {
    service: Arc<Service>,
    club: ClubId,
    key: Key,
    /// No other of its member's was open in the channel, so it waits behind none of theirs.
    pub is_alone: bool,
}

impl Requests {
    /// For those that the game's players have open now, and not for any that follow.
    pub async fn wait_for(&self, game: &Game) {
        let members = game.members().map(|(_, member)| member.id);
        let open: Vec<_> = members
            .flat_map(|member| self.open_by(game.channel, member))
            .collect();
        for request in open {
            request.cancelled().await;
        }
    }

    fn open_by(&self, channel: ChannelId, member: MemberId) -> Vec<CancellationToken> {
        let keys = (channel, member, RequestId(0))..=(channel, member, RequestId(u64::MAX));
        let open = locked(&self.open);
        open.range(keys).map(|(_, token)| token.clone()).collect()
    }

    fn count(&self, reception: Reception) {
        let mut lost = locked(&self.lost);
        *lost = match reception {
            Reception::AnsweredAboutTheGame | Reception::Answered => None,
            Reception::Lost => {
                let earlier = lost.map_or(0, |(count, _)| count);
                Some((earlier.saturating_add(1), Instant::now()))
            }
            Reception::LostToKnownCause | Reception::Inconclusive => *lost,
        };
    }
}

impl OpenRequest {
    /// Tells the channel's game what became of the request. It may still be being served.
    pub async fn close(&self, reception: Reception) {
        self.service.requests.count(reception);
        let (_, member, _) = self.key;
        match reception {
            Reception::AnsweredAboutTheGame => drop(self.report(Evidence::Answered(member)).await),
            Reception::Lost | Reception::LostToKnownCause => self.report_loss(member).await,
            Reception::Answered | Reception::Inconclusive => {}
        }
        if let Some(token) = locked(&self.service.requests.open).get(&self.key) {
            token.cancel();
        }
    }

    async fn report(&self, evidence: Evidence) -> Result<()> {
        let (channel, ..) = self.key;
        self.service.report_in(self.club, channel, evidence).await
    }

    async fn report_loss(&self, member: MemberId) {
        let loss = Evidence::Unanswered(member);
        if self.report(loss).await.is_err() && self.is_alone {
            let service = Arc::clone(&self.service);
            let club = self.club;
            let (channel, ..) = self.key;
            // The store may be why it was lost, and a turn depends on its being known.
            tokio::spawn(async move {
                while service.report_in(club, channel, loss).await.is_err() {
                    tokio::time::sleep(SAVE_AGAIN_AFTER).await;
                }
            });
        }
    }
}

impl Drop for OpenRequest {
    fn drop(&mut self) {
        if let Some(token) = locked(&self.service.requests.open).remove(&self.key) {
            token.cancel();
        }
    }
}
