//! The queue of each stored message. It sends one thing at a time, and all that is asked of it
//! meanwhile shares the next delivery, so one that falls behind skips to the newest state.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::oneshot;

use super::Delivery;
use crate::chat::Responder;
use crate::locked;
use crate::model::{ClubId, GameId, MemberId, MessageId, TournamentId};

/// Lets the players see a result, and lift their thumbs, before the next board comes.
const BEFORE_A_SEQUEL: Duration = Duration::from_secs(2);

/// A message is here only while a task delivers it.
#[derive(Default)]
pub(super) struct Queues(Mutex<HashMap<Stored, Vec<Job>>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stored {
    Board(GameId),
    Tournament(TournamentId),
    PuzzlePost(ClubId),
}

pub(super) struct Job {
    pub work: Work,
    done: oneshot::Sender<Posting>,
}

pub(super) enum Work {
    /// Whatever its row says is due.
    Alarm,
    /// As that, without waiting for the time of a redraw.
    Refresh,
    Request {
        caller: MemberId,
        responder: Arc<Responder>,
        via: Via,
    },
    /// Deletes a message with outdated buttons, unless it is the board. A crash, or a deletion that
    /// failed, can leave one behind.
    Discard(MessageId),
    /// Posts the first board of a match's second game, below this result of the first.
    Below(MessageId),
}

/// How a request can carry a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    /// As a new message that answers it. Any pressed message must be one that stays.
    Reply,
    /// In place of the pressed board.
    Update,
    /// The request is answered in another way, and the board is edited apart from it.
    Separately,
}

/// Whether the bot may post in the channel, as far as a delivery showed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Posting {
    #[default]
    Allowed,
    Forbidden,
    /// Discord showed it to the caller alone.
    ForcedPrivate,
}

impl Job {
    pub fn responder(&self) -> Option<&Responder> {
        match &self.work {
            Work::Request { responder, .. } => Some(responder),
            _ => None,
        }
    }

    pub fn responder_via(&self, wanted: Via) -> Option<&Responder> {
        self.responder()
            .filter(|_| matches!(self.work, Work::Request { via, .. } if via == wanted))
    }

    pub fn is_from(&self, member: MemberId) -> bool {
        matches!(self.work, Work::Request { caller, .. } if caller == member)
    }

    /// A message that was taken for the board, and may no longer be it.
    pub fn pressed_board(&self) -> Option<MessageId> {
        match self.work {
            Work::Discard(message) => Some(message),
            _ => self.responder_via(Via::Update)?.pressed_in_public(),
        }
    }
}

impl Delivery {
    /// Brings a game's public board up to date, unasked.
    pub async fn refresh(self: &Arc<Self>, id: GameId) {
        self.queue(Stored::Board(id), Work::Refresh).await;
    }

    /// Does what is due for a public board: a redraw, a ping or a reminder.
    pub async fn on_board_alarm(self: &Arc<Self>, id: GameId) {
        self.queue(Stored::Board(id), Work::Alarm).await;
    }

    pub(super) fn show_sequel(self: &Arc<Self>, id: GameId, result: MessageId) {
        let delivery = Arc::clone(self);
        self.service.tasks.spawn(async move {
            tokio::time::sleep(BEFORE_A_SEQUEL).await;
            delivery.queue(Stored::Board(id), Work::Below(result)).await;
        });
    }

    /// Posts the day's puzzle, or brings its list of solvers up to date.
    pub async fn show_puzzle_post(self: &Arc<Self>, club: ClubId) {
        let stored = Stored::PuzzlePost(club);
        // One that is waiting already will see all that this one would.
        let is_waiting = locked(&self.queues.0)
            .get(&stored)
            .is_some_and(|jobs| !jobs.is_empty());
        if !is_waiting {
            self.queue(stored, Work::Alarm).await;
        }
    }

    /// Queues work at once. The future only waits for it.
    pub(super) fn queue(
        self: &Arc<Self>,
        stored: Stored,
        work: Work,
    ) -> impl Future<Output = Posting> + use<> {
        let (done, posting) = oneshot::channel();
        let job = Job { work, done };
        match locked(&self.queues.0).entry(stored) {
            Entry::Occupied(mut queue) => queue.get_mut().push(job),
            Entry::Vacant(queue) => {
                queue.insert(vec![job]);
                self.service.tasks.spawn(Arc::clone(self).drain(stored));
            }
        }
        async { posting.await.unwrap_or_default() }
    }

    async fn drain(self: Arc<Self>, stored: Stored) {
        while let Some(jobs) = self.queues.take(stored) {
            // In a task of its own, a panic costs one delivery and not the queue.
            let _ = tokio::spawn(Arc::clone(&self).deliver(stored, jobs)).await;
        }
    }

    async fn deliver(self: Arc<Self>, stored: Stored, jobs: Vec<Job>) {
        let allowed = |()| Posting::Allowed;
        let delivered = match stored {
            Stored::Board(id) => self.deliver_board(id, &jobs).await,
            Stored::Tournament(id) => Box::pin(self.deliver_tournament(id)).await.map(allowed),
            Stored::PuzzlePost(club) => Box::pin(self.deliver_puzzle(club)).await.map(allowed),
        };
        let posting = delivered.unwrap_or_else(|error| {
            tracing::warn!(?stored, ?error, "could not bring a message up to date");
            Posting::Allowed
        });
        for job in jobs {
            let _ = job.done.send(posting);
        }
    }
}

impl Queues {
    fn take(&self, stored: Stored) -> Option<Vec<Job>> {
        let mut queues = locked(&self.0);
        let jobs = std::mem::take(queues.get_mut(&stored)?);
        if jobs.is_empty() {
            queues.remove(&stored);
            return None;
        }
        Some(jobs)
    }
}
