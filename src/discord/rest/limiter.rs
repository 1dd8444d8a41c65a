//! Keeps requests waiting for as long as Discord asks.
//!
//! serenity's limiter is off behind a proxy, makes all interactions share one bucket, and waits
//! out the 429 that refuses an old message's edit, where a new post is due.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::Duration;

use lockable::LockPool;
use quick_cache::sync::Cache;
use serenity::all::{ChannelId, LightMethod, MessageId, RatelimitingBucket, Route};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::Failure;
use crate::locked;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Limit {
    /// Interactions are exempt.
    Global,
    /// After a 429.
    Scope(Scope),
    /// After an answer that says that the next such request would get one.
    Method(Scope, LightMethod),
    /// After a 429 that concerns one message, such as a published one.
    Edits(Edited),
}

impl Limit {
    /// Of a request that cannot wait for it to pass.
    pub fn failure(self) -> Failure {
        match self {
            Self::Global => Failure::Suspended,
            Self::Scope(_) | Self::Method(..) => Failure::HeldBack,
            Self::Edits(_) => Failure::EditsHeldBack,
        }
    }
}

#[derive(Default)]
pub(super) struct Limiter {
    turns: LockPool<Scope>,
    resets: Mutex<HashMap<Limit, Instant>>,
}

impl Limiter {
    /// A scope sends one request at a time, so that a burst learns of a limit from a single 429.
    pub async fn turn(&self, bucket: Bucket, deadline: Instant) -> Result<impl Send, Failure> {
        let turn = timeout_at(deadline, self.turns.async_lock(bucket.scope)).await;
        let turn = turn.map_err(|_| Failure::HeldBack)?;
        self.wait(bucket, deadline).await?;
        Ok(turn)
    }

    /// Fails at once if the wait would outlast `deadline`.
    pub async fn wait(&self, bucket: Bucket, deadline: Instant) -> Result<(), Failure> {
        while let Some((limit, reset)) = self.reset(bucket) {
            if reset > deadline {
                return Err(limit.failure());
            }
            sleep_until(reset).await;
        }
        Ok(())
    }

    pub fn block(&self, limit: Limit, wait: Duration) {
        let until = Instant::now() + wait;
        let mut resets = locked(&self.resets);
        let reset = resets.entry(limit).or_insert(until);
        *reset = until.max(*reset);
    }

    pub fn prune(&self) {
        let now = Instant::now();
        locked(&self.resets).retain(|_, reset| *reset > now);
    }

    /// The limit that holds a request back longest, and when it ends.
    fn reset(&self, bucket: Bucket) -> Option<(Limit, Instant)> {
        let global = (bucket.kind() == RouteKind::Bot).then_some(Limit::Global);
        let own = [
            Limit::Scope(bucket.scope),
            Limit::Method(bucket.scope, bucket.method),
        ];
        let resets = locked(&self.resets);
        let edits = bucket.edited.map(Limit::Edits);
        let limits = own.into_iter().chain(edits).chain(global);
        limits
            .filter_map(|limit| Some((limit, *resets.get(&limit)?)))
            .filter(|&(_, reset)| reset > Instant::now())
            .max_by_key(|&(_, reset)| reset)
    }
}

const TOKENS_KEPT: usize = 10_000;

/// A token is a secret, and long.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(u64);

/// What must wait when a request gets a 429.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scope {
    Messages(ChannelId),
    Token(TokenHash),
    /// Any other route waits alone: a wait of minutes for a new thread must not hold up boards.
    Route(RatelimitingBucket, LightMethod),
}

#[derive(Clone, Copy)]
pub struct Bucket {
    pub scope: Scope,
    pub method: LightMethod,
    /// Where the request has its effect, if that is known.
    pub channel: Option<ChannelId>,
    /// The message that it edits, if it does.
    pub edited: Option<Edited>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Edited {
    Message(MessageId),
    OriginalOf(TokenHash),
}

/// What authorizes a request. Discord limits the two differently.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum RouteKind {
    Interaction,
    Bot,
}

impl Bucket {
    pub fn kind(&self) -> RouteKind {
        match self.scope {
            Scope::Token(_) => RouteKind::Interaction,
            Scope::Messages(_) | Scope::Route(..) => RouteKind::Bot,
        }
    }
}

pub struct Buckets {
    hasher: RandomState,
    /// A token's routes do not name its channel.
    channels: Cache<TokenHash, ChannelId>,
}

impl Buckets {
    pub fn new() -> Self {
        Self {
            hasher: RandomState::new(),
            channels: Cache::new(TOKENS_KEPT),
        }
    }

    pub fn note_token(&self, token: &str, channel: ChannelId) {
        self.channels.insert(self.hash(token), channel);
    }

    pub fn of(&self, method: LightMethod, route: Route<'_>) -> Bucket {
        let (scope, channel) = match route {
            Route::InteractionResponse { token, .. }
            | Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessage { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => {
                let token = self.hash(token);
                (Scope::Token(token), self.channels.get(&token))
            }
            Route::ChannelMessages { channel_id } | Route::ChannelMessage { channel_id, .. } => {
                (Scope::Messages(channel_id), Some(channel_id))
            }
            _ => (
                Scope::Route(route.ratelimiting_bucket(), method),
                channel_in(&route.path()),
            ),
        };
        let named = match route {
            Route::ChannelMessage { message_id, .. }
            | Route::WebhookFollowupMessage { message_id, .. } => Some(Edited::Message(message_id)),
            Route::WebhookOriginalInteractionResponse { token, .. } => {
                Some(Edited::OriginalOf(self.hash(token)))
            }
            _ => None,
        };
        Bucket {
            scope,
            method,
            channel,
            edited: named.filter(|_| method == LightMethod::Patch),
        }
    }

    fn hash(&self, token: &str) -> TokenHash {
        TokenHash(self.hasher.hash_one(token))
    }
}

fn channel_in(path: &str) -> Option<ChannelId> {
    let (_, rest) = path.split_once("/channels/")?;
    rest.split('/').next()?.parse().ok()
}
