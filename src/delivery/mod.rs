//! Keeps messages in step with what they show: it paints, sends, edits, retries and pings. It tells
//! the service what happened, and decides nothing about a game.
//!
//! A message follows its subject in one of two ways:
//!
//! - [`stored`]: a row says that it is outdated, and so it mends itself after a crash. These are a
//!   game's public board, and the posts of tournaments and the daily puzzle.
//! - [`followers`]: a task remembers it for a while. These are private messages, which only a token
//!   reaches, and a challenge's, which outlives its row.

mod alerts;
mod challenge;
mod followers;
mod host;
mod posts;
mod private;
mod public;
mod signposts;
mod stored;
mod viewer;
mod walk;

use std::sync::{Arc, OnceLock, Weak};

pub use private::Screen;
pub use stored::{Posting, Via};
pub use viewer::{Surface, Viewer};

use crate::chat::{ChatError, ChatResult, Message, Messenger};
use crate::model::{ClubId, Game, Language, Member, MemberId, MessageId, Route};
use crate::service::{Actor, Result, Service, Subscriber};
use crate::views::{Appearance, BoardView, Names, View};
use challenge::ChallengeMessage;
use followers::Followers;
use private::PrivateMessages;
use stored::Queues;

pub struct Delivery {
    service: Arc<Service>,
    messenger: Arc<Messenger>,
    queues: Queues,
    private: PrivateMessages,
    challenges: Followers<ChallengeMessage>,
    /// Where members' browsers find the live board, once it is being served.
    pub live_board_url: OnceLock<String>,
}

impl Delivery {
    pub fn new(service: Arc<Service>, messenger: Arc<Messenger>) -> Arc<Self> {
        Arc::new_cyclic(|delivery: &Weak<Self>| {
            service.subscribe(delivery.clone());
            Self {
                service,
                messenger,
                queues: Queues::default(),
                private: PrivateMessages::new(),
                challenges: Followers::default(),
                live_board_url: OnceLock::new(),
            }
        })
    }

    /// For a public message of something begun in `language`.
    pub fn appearance(&self, club: ClubId, language: Language) -> Result<Appearance> {
        let settings = self.service.tables().club(club)?.settings;
        Ok(Appearance::public(&settings, language))
    }

    fn board_view<'a>(&self, game: &'a Game, appearance: Appearance) -> BoardView<'a> {
        let view = BoardView::new(game, appearance, self.service.now());
        view.with_live_board(self.live_board_url.get().is_some())
    }

    /// Those of `members` who have not turned their pings off.
    pub fn pingable<'a>(&self, members: impl IntoIterator<Item = &'a Member>) -> Vec<MemberId> {
        self.with_pings_on(members.into_iter().map(|member| member.id).collect())
    }

    fn with_pings_on(&self, mut members: Vec<MemberId>) -> Vec<MemberId> {
        let tables = self.service.tables();
        members.retain(|&id| tables.person(id).is_ok_and(|person| person.wants_pings));
        members
    }

    /// Deletes messages in the background.
    fn delete(&self, route: Route, messages: impl IntoIterator<Item = MessageId>) {
        for id in messages {
            let messenger = Arc::clone(&self.messenger);
            self.service
                .tasks
                .spawn(async move { messenger.delete(route, id).await });
        }
    }
}

/// A public board needs no telling, as the write that changes its game has outdated it.
impl Subscriber for Delivery {
    fn game_changed(&self, game: &Game, by: Actor) {
        let presser = match by {
            Actor::Member(caller) => caller.message.and(game.seat_of(caller.id)),
            Actor::Bot => None,
        };
        self.private.notify(game, presser);
    }
}

/// Paints a view's picture, off the threads that serve members.
pub async fn paint(View { message, picture }: View) -> anyhow::Result<Message> {
    Ok(match picture {
        Some(picture) => message.file(tokio::task::spawn_blocking(|| picture.paint()).await??),
        None => message,
    })
}

/// Tries again without members' text if a server's rules block it, so that no name can stop a message.
async fn or_without_names<T, F>(send: impl Fn(Names) -> F) -> ChatResult<T>
where
    F: Future<Output = ChatResult<T>>,
{
    match send(Names::Shown).await {
        Err(ChatError::Blocked) => send(Names::Hidden).await,
        sent => sent,
    }
}

fn undrawn(error: impl std::fmt::Debug) -> ChatError {
    ChatError::Other(format!("it was not drawn: {error:?}"))
}
