//! Runs a tournament: its rounds, its games' threads, its message and its reminder.

use lockable::LockPool;

use super::{Host, Result, Service, ServiceError, ThreadState};
use crate::model::tournament::Tournament;
use crate::model::{ChannelId, MessageId, Obstacle, TournamentId};

/// Lets one task at a time run each tournament, and one more wait to.
#[derive(Default)]
pub(super) struct Drivers {
    running: LockPool<TournamentId>,
    waiting: LockPool<TournamentId>,
}

impl Service {
    /// Does all that is due. A crash at any point leaves the rest for the next call.
    pub async fn run_tournament(&self, id: TournamentId, host: &impl Host) -> Result<()> {
        // One that is waiting already will see all that this one would.
        let Some(waiting) = self.drivers.waiting.try_lock(id) else {
            return Ok(());
        };
        let _running = self.drivers.running.async_lock(id).await;
        drop(waiting);
        if self.advance_tournament(id).await?.is_none() {
            return Ok(());
        }
        self.start_games(id, host).await?;
        // Saved first: a crash may lose a reminder, but never doubles one.
        let taking =
            self.change_tournament(id, |tournament, now| Ok(tournament.take_reminder(now)));
        let (tournament, is_reminder_due) = taking.await?;
        if tournament.event.post.is_due(self.now().wall) {
            host.show_tournament(id).await;
        }
        if is_reminder_due && self.is_allowed(id)? {
            host.remind_entrants(&tournament).await?;
        }
        for &bulletin in tournament.due_bulletins() {
            host.post_bulletin(&tournament.event, bulletin).await?;
            self.update_tournament(id, |tournament, _| {
                tournament.event.bulletins.retain(|&due| due != bulletin)
            })
            .await?;
        }
        Ok(())
    }

    /// Notes what became of a try to show `drawn`.
    pub async fn report_tournament_post(
        &self,
        drawn: &Tournament,
        arrived: Result<MessageId, Obstacle>,
    ) -> Result<()> {
        let event = &drawn.event;
        self.update_tournament(event.id, |tournament, now| {
            tournament.event.post.record(event.post, arrived.ok(), now)
        })
        .await?;
        if arrived == Err(Obstacle::Gone) && !event.is_over() {
            self.stop_posting_in(event.id.club(), event.id.channel)
                .await?;
        }
        Ok(())
    }

    /// Each game's first board then pings its players.
    async fn start_games(&self, id: TournamentId, host: &impl Host) -> Result<()> {
        // Threads that have been passed over need no second look.
        let mut tried = Vec::new();
        loop {
            let tournament = self.tournament(id).await?;
            let next_start = tournament.next_game_start();
            if next_start.is_none_or(|at| self.now().wall < at) {
                return Ok(());
            }
            let started = match self.free_thread(&tournament, &mut tried, host).await {
                Ok(Some(thread)) => {
                    let is_public = host.is_public(id.club(), id.channel);
                    self.start_pairing(id, thread, is_public)
                        .await
                        .map(|_| true)
                }
                found => found.map(|_| false),
            };
            // A busy thread is one where somebody has just started a game of their own.
            if !matches!(started, Ok(true) | Err(ServiceError::ChannelBusy)) {
                self.update_tournament(id, Tournament::put_off_games)
                    .await?;
                return started.map(drop);
            }
        }
    }

    /// Discord limits how fast threads are made, so a new one is the last choice.
    async fn free_thread(
        &self,
        tournament: &Tournament,
        tried: &mut Vec<ChannelId>,
        host: &impl Host,
    ) -> Result<Option<ChannelId>> {
        let id = tournament.event.id;
        if !host.is_in(id.club()) {
            return Ok(None);
        }
        let mut usable = tournament.event.threads.len();
        for &thread in &tournament.event.threads {
            if tried.contains(&thread) || self.running_game(id.club(), thread)?.is_some() {
                continue;
            }
            tried.push(thread);
            match host.check_thread(thread).await {
                ThreadState::Usable => return Ok(Some(thread)),
                ThreadState::Gone => {
                    usable -= 1;
                    self.update_tournament(id, |tournament, _| {
                        tournament.event.threads.retain(|&kept| kept != thread)
                    })
                    .await?;
                }
                ThreadState::Barred => {}
                ThreadState::Unknown => return Ok(None),
            }
        }
        let opened = host.open_thread(tournament, usable + 1).await?;
        if let Some(thread) = opened {
            tried.push(thread);
            self.update_tournament(id, |tournament, _| tournament.event.threads.push(thread))
                .await?;
        }
        Ok(opened)
    }
}
