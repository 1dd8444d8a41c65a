//! Keeps each board in step with its game, and likewise the messages of challenges, tournaments
//! and the daily puzzle.
//!
//! A game has a public board, and may have a private one for each player. Each board delivers by
//! itself, one message at a time, and always draws the newest position.

mod challenge;
mod erasure;
mod hints;
mod job;
pub mod posts;
mod private;
mod public;
mod puzzle_post;
mod reach;
mod tournament;
mod walks;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::oneshot;

pub use job::{Posting, Via};
pub use private::{PrivateBoard, Screen, Side};

use crate::chat::{Messenger, Responder};
use crate::locked;
use crate::model::{Board, ChannelId, Game, GameId, Member, MemberId, MessageId};
use crate::service::Service;
use crate::store::Durability;
use challenge::RecentChallenges;
use hints::Hints;
use job::{Job, Work};
use posts::Senders;
use private::PrivateBoards;
use walks::WalkNotices;

/// A later ping could find its token expired.
const LATEST_PING_BY_TOKEN: Duration = Duration::from_secs(2 * 60);

pub struct Boards {
    service: Arc<Service>,
    messenger: Arc<Messenger>,
    /// What each public board has yet to do. A board is here only while a task delivers it.
    queues: Mutex<HashMap<GameId, Vec<Job>>>,
    private: PrivateBoards,
    walks: WalkNotices,
    challenges: RecentChallenges,
    senders: Senders,
    hints: Hints,
}

impl Boards {
    pub fn new(service: Arc<Service>, messenger: Arc<Messenger>) -> Self {
        Self {
            service,
            messenger,
            queues: Mutex::default(),
            private: PrivateBoards::default(),
            walks: WalkNotices::default(),
            challenges: RecentChallenges::new(),
            senders: Senders::default(),
            hints: Hints::default(),
        }
    }

    /// Brings a game's boards up to date, with the help of a request from its channel.
    pub async fn show(
        self: &Arc<Self>,
        id: GameId,
        caller: MemberId,
        responder: &Arc<Responder>,
        via: Via,
    ) -> Posting {
        let responder = Arc::clone(responder);
        self.run(
            id,
            Work::Request {
                caller,
                responder,
                via,
            },
        )
        .await
    }

    /// Brings a game's boards up to date, unasked.
    pub async fn refresh(self: &Arc<Self>, id: GameId) {
        self.run(id, Work::Refresh).await;
    }

    /// Does what is due for a public board: a redraw, a ping or a reminder.
    pub async fn on_alarm(self: &Arc<Self>, id: GameId) {
        self.run(id, Work::Alarm).await;
    }

    /// Deletes a message with outdated buttons, unless it is the board. A crash, or a deletion
    /// that failed, can leave one behind.
    pub fn discard(self: &Arc<Self>, id: GameId, message: MessageId) {
        drop(self.run(id, Work::Discard(message)));
    }

    /// The mover is at the board, so the ping can wait.
    pub async fn postpone_ping(&self, id: GameId, responder: &Responder) {
        let until = self.service.now().uptime + self.wait_before_ping(id);
        self.note_request(id, responder, move |board| board.postpone_ping(until))
            .await;
    }

    /// The mover has begun to choose, and so needs no ping.
    pub async fn skip_ping(&self, game: &Game, responder: &Responder) {
        let version = game.version();
        self.note_request(game.id, responder, move |board| board.skip_ping(version))
            .await;
    }

    /// Those of `members` who have not turned their pings off.
    pub fn pingable<'a>(&self, members: impl IntoIterator<Item = &'a Member>) -> Vec<MemberId> {
        let wants_pings = |id: &MemberId| {
            self.service
                .store
                .person(*id)
                .is_ok_and(|person| person.wants_pings)
        };
        members
            .into_iter()
            .map(|member| member.id)
            .filter(wants_pings)
            .collect()
    }

    fn wait_before_ping(&self, id: GameId) -> Duration {
        if id.club.is_conversation() {
            self.service.timing.turn_ping.min(LATEST_PING_BY_TOKEN)
        } else {
            self.service.timing.turn_ping
        }
    }

    async fn note_request(
        &self,
        id: GameId,
        responder: &Responder,
        change: impl FnOnce(&mut Board) + Send + 'static,
    ) {
        let can_post = responder.postable_channel().is_some();
        let saving = self
            .service
            .store
            .update_board(id, Durability::Soon, move |board| {
                board.can_post = can_post;
                change(board);
            });
        // The store logs a failure itself, and the ping then only comes sooner.
        let _ = saving.await;
    }

    /// Deletes messages in the background.
    fn delete(&self, channel: Option<ChannelId>, messages: impl IntoIterator<Item = MessageId>) {
        for id in messages {
            let messenger = Arc::clone(&self.messenger);
            self.service
                .tasks
                .spawn(async move { messenger.delete(channel, id).await });
        }
    }

    /// Queues work at once. The future only waits for it.
    fn run(self: &Arc<Self>, id: GameId, work: Work) -> impl Future<Output = Posting> + use<> {
        self.private.notify(id);
        let (done, posting) = oneshot::channel();
        let job = Job { work, done };
        match locked(&self.queues).entry(id) {
            Entry::Occupied(mut queue) => queue.get_mut().push(job),
            Entry::Vacant(queue) => {
                queue.insert(vec![job]);
                self.service.tasks.spawn(Arc::clone(self).drain_queue(id));
            }
        }
        async { posting.await.unwrap_or(Posting::Allowed) }
    }

    /// All the jobs that came during one delivery share the next.
    async fn drain_queue(self: Arc<Self>, id: GameId) {
        while let Some(jobs) = self.take_jobs(id) {
            let boards = Arc::clone(&self);
            // In a task of its own, a panic costs one delivery and not the queue.
            let _ = tokio::spawn(async move {
                let posting = boards.deliver(id, &jobs).await.unwrap_or_else(|error| {
                    tracing::warn!(?id, ?error, "could not bring a board up to date");
                    Posting::Allowed
                });
                for job in jobs {
                    let _ = job.done.send(posting);
                }
            })
            .await;
        }
    }

    fn take_jobs(&self, id: GameId) -> Option<Vec<Job>> {
        let mut queues = locked(&self.queues);
        let jobs = std::mem::take(queues.get_mut(&id)?);
        if jobs.is_empty() {
            queues.remove(&id);
            return None;
        }
        Some(jobs)
    }
}
