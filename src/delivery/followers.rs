//! Messages that are followed in memory. Each has a task, which does one thing at a time so that no
//! edit overtakes another, tries again after a failure, and ends when there is no more to follow.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::Delivery;
use crate::chat::ChatResult;
use crate::locked;
use crate::pace::Backoff;

/// A player may be looking at the message, with their clock running.
const BACKOFF: Backoff = Backoff {
    first: Duration::from_secs(3),
    growth: 0.5,
    longest: Duration::from_secs(6),
};

/// One kind of message, and what is remembered of it.
pub(super) trait Follower: Send + Sized + 'static {
    type Key: Copy + Eq + Hash + Send + Sync;
    type Request: Send;

    fn new(delivery: Arc<Delivery>, key: Self::Key) -> Self;

    /// For how much longer there is anything to follow.
    fn time_left(&self) -> Option<Duration>;

    /// Whether the message will still be true when the bot starts again.
    fn outlasts_a_stop(&self) -> bool {
        false
    }

    fn serve(&mut self, request: Self::Request) -> impl Future<Output = ChatResult> + Send;

    /// Shows the newest state, unless the message does already.
    fn catch_up(&mut self) -> impl Future<Output = ChatResult> + Send;

    /// Its time is up, so that afterwards it has none left.
    fn retire(&mut self) -> impl Future<Output = ()> + Send;
}

enum Cue<R> {
    Request(R, oneshot::Sender<bool>),
    Changed,
    /// A press has changed it, and may have been made on this message, which it then answers.
    Pressed,
    /// The bot is stopping. The sender is dropped once the message has been left.
    Stop(oneshot::Sender<()>),
}

type Mailboxes<F> =
    Mutex<HashMap<<F as Follower>::Key, UnboundedSender<Cue<<F as Follower>::Request>>>>;

pub(super) struct Followers<F: Follower>(Arc<Mailboxes<F>>);

impl<F: Follower> Default for Followers<F> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<F: Follower> Followers<F> {
    /// Queues a request at once. The future tells whether what it had to send has arrived.
    pub fn ask(
        &self,
        delivery: &Arc<Delivery>,
        key: F::Key,
        request: F::Request,
    ) -> impl Future<Output = bool> + use<F> {
        let (done, has_arrived) = oneshot::channel();
        let mut mailboxes = locked(&self.0);
        // Its task may have panicked.
        if mailboxes.get(&key).is_none_or(UnboundedSender::is_closed) {
            let (mailbox, cues) = unbounded_channel();
            mailboxes.insert(key, mailbox);
            let follower = F::new(Arc::clone(delivery), key);
            tokio::spawn(follow(follower, key, cues, Arc::clone(&self.0)));
        }
        let _ = mailboxes[&key].send(Cue::Request(request, done));
        async { has_arrived.await.unwrap_or(false) }
    }

    /// As [`Self::ask`], but only of a message that is being followed.
    pub fn tell(&self, key: F::Key, request: F::Request) {
        self.cue(key, Cue::Request(request, oneshot::channel().0));
    }

    pub fn notify(&self, key: F::Key, is_pressed: bool) {
        self.cue(
            key,
            if is_pressed {
                Cue::Pressed
            } else {
                Cue::Changed
            },
        );
    }

    /// Ends each one's time now.
    pub async fn retire_all(&self) {
        let stop = |mailbox: &UnboundedSender<_>| {
            let (done, is_done) = oneshot::channel();
            let _ = mailbox.send(Cue::Stop(done));
            is_done
        };
        let stopping: Vec<_> = locked(&self.0).values().map(stop).collect();
        join_all(stopping).await;
    }

    fn cue(&self, key: F::Key, cue: Cue<F::Request>) {
        if let Some(mailbox) = locked(&self.0).get(&key) {
            let _ = mailbox.send(cue);
        }
    }

    pub fn has(&self, key: F::Key) -> bool {
        locked(&self.0).contains_key(&key)
    }
}

async fn follow<F: Follower>(
    mut follower: F,
    key: F::Key,
    mut cues: UnboundedReceiver<Cue<F::Request>>,
    mailboxes: Arc<Mailboxes<F>>,
) {
    // While the message is behind: how long to wait before the next try.
    let mut retry: Option<Duration> = None;
    loop {
        let time_left = follower.time_left().unwrap_or(Duration::MAX);
        let retry_in = retry.filter(|&wait| wait < time_left);
        let cue = timeout(retry_in.unwrap_or(time_left), cues.recv()).await;
        let may_pass = |sent: ChatResult| sent.is_err_and(|error| error.may_pass());
        let is_behind = match (cue, retry_in) {
            (Ok(Some(Cue::Request(request, done))), _) => {
                let sent = follower.serve(request).await;
                let _ = done.send(sent.is_ok());
                may_pass(sent) || retry.is_some()
            }
            (Ok(Some(Cue::Pressed)), _) => true,
            (Ok(Some(Cue::Changed)), _) => may_pass(follower.catch_up().await),
            (Err(_), Some(waited)) => {
                retry = Some(BACKOFF.after(waited));
                may_pass(follower.catch_up().await)
            }
            (Ok(Some(Cue::Stop(_done))), _) => {
                if !follower.outlasts_a_stop() {
                    follower.retire().await;
                }
                false
            }
            (Ok(None), _) | (Err(_), None) => {
                follower.retire().await;
                false
            }
        };
        retry = is_behind.then(|| retry.unwrap_or(BACKOFF.first));
        // Checked under the lock, so that no request is queued for a task that has ended.
        let mut mailboxes = locked(&mailboxes);
        if follower.time_left().is_none() && cues.is_empty() {
            mailboxes.remove(&key);
            return;
        }
    }
}
