//! Watches whether members can play. The games' clock runs only then, and each outage is reported
//! to the games before it runs again.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use super::App;
use crate::chat::ChatFault;
use crate::model::{ClubId, LastServed, Moment, Outage, Timestamp, Uptime};
use crate::service::{Result, Service, ServiceClock};
use crate::store::StoreError;

const WATCH_EVERY: Duration = Duration::from_millis(100);
const REPORT_AGAIN_AFTER: Duration = Duration::from_secs(1);
/// A request outlasts an outage that is shorter than this, so no game need know of it.
const BLIP: Duration = Duration::from_secs(3);
/// A smaller step of the host's clock misleads nobody.
const CLOCK_JUMP: Duration = Duration::from_secs(60);

/// Why members cannot play.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Chat(ChatFault),
    #[error("its store takes no changes, as {0}")]
    Store(StoreError),
    #[error("members' commands and presses go unanswered (the log says why)")]
    RequestsLost,
    #[error("it is still catching up after a start or an outage")]
    CatchingUp,
}

/// An outage of the whole bot, while it lasts.
struct Gap {
    since: Uptime,
    noticed: Instant,
    noticed_by_calendar: Timestamp,
    /// For how long before that members may have been unable to play.
    unnoticed: Duration,
    /// The part of that for which the bot surely was not running.
    downtime: Duration,
}

impl Gap {
    fn new(now: Moment, unnoticed: Duration) -> Self {
        Self {
            since: now.uptime - unnoticed,
            noticed: Instant::now(),
            noticed_by_calendar: now.wall,
            unnoticed,
            downtime: Duration::ZERO,
        }
    }

    /// Only the host's clock can tell how long ago the last run was.
    fn since_last_run(now: Moment, last_served: Option<LastServed>) -> Self {
        let Some(LastServed { at, silence }) = last_served else {
            return Self::new(now, Duration::MAX);
        };
        Self {
            // Even the quickest restart loses requests.
            unnoticed: silence.saturating_add(now.wall.distance(at)).max(BLIP),
            downtime: now.wall.since(at),
            ..Self::new(now, silence)
        }
    }

    /// Games go by the longer of the two clocks' measures, as a needless pause harms nobody.
    fn outage(&self, now: Timestamp) -> Outage {
        let noticed = now.distance(self.noticed_by_calendar);
        Outage {
            since: self.since,
            length: self
                .unnoticed
                .saturating_add(noticed.max(self.noticed.elapsed())),
        }
    }

    async fn report(&self, service: &Service) -> Result<()> {
        let outage = self.outage(service.now().wall);
        if outage.length >= BLIP {
            service.report_outage(outage, |_| true).await?;
        }
        if outage.is_long() {
            let downtime = self.downtime + self.noticed.elapsed();
            service.report_downtime(downtime).await?;
        }
        Ok(())
    }
}

impl App {
    /// There are none while every member can play.
    pub fn troubles(&self) -> Vec<Trouble> {
        let service = self.service();
        let mut troubles: Vec<Trouble> = self.faults().map(|(trouble, _)| trouble).collect();
        if troubles.is_empty() && !service.clock.is_running() {
            troubles.push(Trouble::CatchingUp);
        } else if troubles.is_empty() && service.are_requests_being_lost() {
            troubles.push(Trouble::RequestsLost);
        }
        troubles
    }

    /// Some clubs have not been heard since then, while the others play on.
    pub fn lose_clubs(
        &self,
        since: Instant,
        is_lost: impl Fn(ClubId) -> bool + Send + Sync + 'static,
    ) {
        let service = Arc::clone(&self.backend.service);
        let chat = Arc::clone(&self.backend.messenger.chat);
        let since_uptime = service.now().uptime - since.elapsed();
        let was_over_blip = since.elapsed() >= BLIP;
        tokio::spawn(async move {
            for length in [BLIP, Outage::LONG] {
                sleep(length.saturating_sub(since.elapsed())).await;
                let outage = Outage {
                    since: since_uptime,
                    length,
                };
                let has_lasted = |club| {
                    let is_over = chat.hears(club) && chat.is_in(club);
                    is_lost(club) && (!is_over || length == BLIP && was_over_blip)
                };
                if let Err(error) = service.report_outage(outage, has_lasted).await {
                    tracing::warn!(?error, "could not tell the games of a lost shard or server");
                }
            }
        });
    }

    pub(super) async fn keep_time(&self, clock: &ServiceClock) -> Infallible {
        let service = self.service();
        let mut gap = Gap::since_last_run(service.now(), service.last_served());
        loop {
            while self.stopping_fault().is_some() {
                sleep(WATCH_EVERY).await;
            }
            if let Err(error) = gap.report(service).await {
                tracing::warn!(?error, "could not tell the games of an outage");
                sleep(REPORT_AGAIN_AFTER).await;
                continue;
            }
            service.forget_lost_requests();
            clock.set_running(true);
            gap = self.next_gap().await;
            clock.set_running(false);
        }
    }

    /// Returns when members can no longer play.
    async fn next_gap(&self) -> Gap {
        const STOPPED: &str = "out of service; the games' clocks are stopped";
        let service = self.service();
        let mut latest_jump: Option<(Instant, Duration)> = None;
        let mut before = service.now().wall;
        let mut began = Instant::now();
        tracing::info!("in service; the games' clocks are running");
        loop {
            // Only in service is this noted, so a crash cannot hide an outage from the games.
            service.report_served(LastServed {
                at: before,
                silence: self.backend.messenger.chat.silence(),
            });
            sleep(WATCH_EVERY).await;
            let now = service.now();
            let slept = began.elapsed();
            let jump = now.wall.distance(before + slept);
            before = now.wall;
            began += slept;
            if jump >= CLOCK_JUMP {
                latest_jump = Some((Instant::now(), jump));
                self.follow_clock_jump(jump);
            }
            if slept >= BLIP {
                tracing::warn!(cause = "the process was frozen", "{STOPPED}");
                return Gap {
                    since: now.uptime - BLIP,
                    downtime: slept,
                    ..Gap::new(now, slept)
                };
            }
            if let Some((cause, since)) = self.stopping_fault() {
                tracing::warn!(%cause, "{STOPPED}");
                let mut gap = Gap::new(now, since.elapsed());
                // A machine that has been asleep sees only a jump, and then a dead connection.
                if let Some((_, jump)) = latest_jump.filter(|&(at, _)| since <= at) {
                    gap.unnoticed += jump;
                }
                return gap;
            }
        }
    }

    fn follow_clock_jump(&self, by: Duration) {
        tracing::warn!(?by, "the host's clock has jumped");
        let service = Arc::clone(&self.backend.service);
        self.service().tasks.spawn(async move {
            if let Err(error) = service.report_clock_jump().await {
                tracing::warn!(?error, "could not correct the deadlines on the boards");
            }
        });
    }

    /// Each with when it was last known not to be there.
    fn faults(&self) -> impl Iterator<Item = (Trouble, Instant)> {
        let chat = self.backend.messenger.chat.faults().into_iter();
        let store = self.service().fault();
        chat.map(|(fault, since)| (Trouble::Chat(fault), since))
            .chain(store.map(|(error, since)| (Trouble::Store(error), since)))
    }

    /// The oldest of those that keep everyone from playing.
    fn stopping_fault(&self) -> Option<(Trouble, Instant)> {
        self.faults()
            .filter(|(trouble, _)| !matches!(trouble, Trouble::Chat(ChatFault::PartlyDisconnected)))
            .min_by_key(|&(_, since)| since)
    }
}
