//! Which rate limits a request counts toward.

use std::hash::{BuildHasher, RandomState};

use quick_cache::sync::Cache;
use serenity::all::{ChannelId, LightMethod, MessageId, RatelimitingBucket, Route};

const TOKENS_KEPT: usize = 10_000;

/// A token is a secret, and long.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TokenHash(u64);

/// What must wait when a request gets a 429.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    Messages(ChannelId),
    Token(TokenHash),
    /// Any other route waits alone: a wait of minutes for a new thread must not hold up boards.
    Route(RatelimitingBucket, LightMethod),
}

#[derive(Clone, Copy)]
pub(super) struct Bucket {
    pub scope: Scope,
    pub method: LightMethod,
    /// Where the request has its effect, if that is known.
    pub channel: Option<ChannelId>,
    /// The message that it edits, if it does.
    pub edited: Option<Edited>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Edited {
    Message(MessageId),
    OriginalOf(TokenHash),
}

/// What authorizes a request. Discord limits the two differently.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum RouteKind {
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

pub(super) struct Buckets {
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
