//! The one timer behind every deadline: flags, pings, expiries, redraws, rounds and the computer's moves.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::App;
use crate::commands::Backend;
use crate::model::{Evidence, GameId};
use crate::service::{Inquiry, Result};
use crate::store::{AlarmKind, Subject};
use crate::words::{markup, say};

const TICK: Duration = Duration::from_millis(50);

/// An alarm whose work failed rings again after this long.
const RETRY_AFTER: Duration = Duration::from_secs(20);

/// A crash gives players back at most this much of their time.
const SAVE_TIME_EVERY: Duration = Duration::from_secs(15);

const MAX_ALARMS_AT_ONCE: usize = 128;

/// How many more alarms of each kind may be at work.
pub(super) struct Slots([(AlarmKind, Arc<Semaphore>); 2]);

impl Default for Slots {
    fn default() -> Self {
        let slots = |kind| (kind, Arc::new(Semaphore::new(MAX_ALARMS_AT_ONCE)));
        Self([AlarmKind::Local, AlarmKind::SendsMessages].map(slots))
    }
}

impl App {
    pub(super) async fn run_scheduler(&self) -> Infallible {
        let slots = Slots::default();
        let mut tidied = Instant::now();
        loop {
            tokio::time::sleep(TICK).await;
            self.ring_alarms(&slots);
            if tidied.elapsed() >= SAVE_TIME_EVERY {
                tidied = Instant::now();
                self.tidy();
            }
        }
    }

    pub(super) fn ring_alarms(&self, slots: &Slots) {
        for (kind, slots) in &slots.0 {
            self.ring(*kind, slots);
        }
    }

    fn ring(&self, kind: AlarmKind, slots: &Arc<Semaphore>) {
        let service = self.service();
        while service.clock.is_running()
            && let Ok(slot) = Arc::clone(slots).try_acquire_owned()
            && let Some(subject) = service.next_alarm(kind, RETRY_AFTER)
        {
            let backend = self.backend.clone();
            service.tasks.spawn(async move {
                if let Err(error) = on_alarm(&backend, subject).await {
                    tracing::warn!(?subject, ?error, "an alarm's work failed");
                }
                drop(slot);
            });
        }
    }

    fn tidy(&self) {
        let service = Arc::clone(&self.backend.service);
        self.backend.limits.prune(service.now().uptime);
        self.backend.messenger.forget_expired_tokens();
        service.pool.shrink();
        self.service()
            .tasks
            .spawn(async move { service.save_time().await });
    }
}

async fn on_alarm(backend: &Backend, subject: Subject) -> Result<()> {
    let service = &backend.service;
    let delivery = &backend.delivery;
    match subject {
        Subject::Game(id) => {
            if let Some(inquiry) = service.on_game_alarm(id).await? {
                // It waits for Discord, and so must not hold this alarm's slot.
                let backend = backend.clone();
                service.tasks.spawn(async move {
                    if let Err(error) = inquire(&backend, id, inquiry).await {
                        tracing::warn!(?subject, ?error, "an alarm's work failed");
                    }
                });
            }
        }
        Subject::Board(id) => delivery.on_board_alarm(id).await,
        Subject::Challenge(id) => {
            if let Some(challenge) = service.close_challenge(id).await? {
                let name = markup::member(&challenge.challenger);
                let expired = |language| say!(language, "challenge-expired", name);
                delivery.close_challenge(&challenge, None, expired).await?;
            }
        }
        Subject::Tournament(id) => service.run_tournament(id, delivery).await?,
        Subject::PuzzlePost(club) => delivery.show_puzzle_post(club).await,
        Subject::Erasure(member) => service.resume_erasure(member, delivery).await?,
        Subject::Import(_) | Subject::Review(..) => service.expire(subject).await?,
        Subject::Link(digest) => service.check_link(digest).await?,
        Subject::Club(id) => service.erase_if_due(id).await?,
    }
    Ok(())
}

async fn inquire(backend: &Backend, id: GameId, inquiry: Inquiry) -> Result<()> {
    let service = &backend.service;
    match inquiry {
        Inquiry::RoundTrip(channel) => {
            let began = service.now().uptime;
            let tried = backend.messenger.chat.round_trip(id.club, channel).await;
            let reach = tried.map_err(|error| error.obstacle());
            service.report_round_trip(id, began, reach).await
        }
        Inquiry::LastTry => {
            tracing::warn!(?id, "a game's clock has stood for too long");
            backend.delivery.refresh(id).await;
            service.report(id, Evidence::LastTry).await
        }
    }
}
