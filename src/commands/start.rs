//! Starts a game: here if the channel is free, and otherwise in a thread.

use super::audience;
use super::context::Context;
use super::conversation;
use super::limits::Expense;
use super::refusal::{Handled, Refusal};
use crate::boards::{PlayerNames, Via};
use crate::chat::{ChannelKind, ChatError, Message, Permission, Responder};
use crate::game::{ClubId, Game, Language, Origin, Player, Settings};
use crate::service::{NewGame, ServiceError};
use crate::words::{self, markup, say};

/// For a thread whose own name Discord refuses.
const PLAIN_THREAD_NAME: &str = "Quoridor";

pub enum Site {
    Here,
    Thread(ThreadReason),
}

#[derive(Clone, Copy)]
pub enum ThreadReason {
    ChannelBusy,
    Settings,
}

impl ThreadReason {
    /// `why` says why no thread can be opened.
    fn refuse(self, language: Language, why: String) -> Refusal {
        Refusal::from(match self {
            Self::ChannelBusy => say!(language, "refuse-busy", why),
            Self::Settings => say!(language, "refuse-thread-required", why),
        })
    }

    fn refuse_for_lack_of(self, language: Language, lacking: &[Permission]) -> Refusal {
        let permissions = words::permissions(language, lacking);
        self.refuse(language, say!(language, "no-thread-lacking", permissions))
    }
}

/// Gives the settings that it went by.
pub fn check_games_are_allowed(cx: &Context) -> Result<Settings, Refusal> {
    let (place, language) = (cx.place(), cx.language);
    let settings = cx.store().club(place.club)?.settings;
    if !cx.chat().is_in(place.club) {
        let link = cx.chat().invite_link().unwrap_or_default();
        return Err(say!(language, "refuse-no-bot", link).into());
    }
    if let ClubId::Conversation {
        server: Some(server),
        ..
    } = place.club
        && cx.chat().is_in(ClubId::Server(server))
    {
        return Err(say!(language, "refuse-bot-has-joined").into());
    }
    let is_allowed = |&channel: &_| channel == place.channel || Some(channel) == place.parent();
    if !settings.channels.is_empty() && !settings.channels.iter().any(is_allowed) {
        let channels = markup::channels(&settings.channels);
        return Err(say!(language, "refuse-wrong-channel", channels).into());
    }
    Ok(settings)
}

/// Where a game that started now would be played.
pub fn site(cx: &Context) -> Result<Site, Refusal> {
    let (place, language) = (cx.place(), cx.language);
    let settings = check_games_are_allowed(cx)?;
    let lacking = place.lacking_to_play();
    if !lacking.is_empty() {
        let permissions = words::permissions(language, &lacking);
        return Err(say!(language, "refuse-lacking", permissions).into());
    }
    let is_busy = cx.running_game()?.is_some();
    let reason = match place.kind {
        ChannelKind::Text if is_busy => ThreadReason::ChannelBusy,
        ChannelKind::Text if settings.always_threads => ThreadReason::Settings,
        ChannelKind::Direct if is_busy => return Err(say!(language, "refuse-busy-direct").into()),
        ChannelKind::Conversation {
            is_forced_private: true,
        } => return Err(say!(language, "refuse-forced-private").into()),
        ChannelKind::Conversation { .. } if is_busy => {
            return Err(say!(language, "refuse-busy-conversation").into());
        }
        _ if is_busy => {
            return Err(
                ThreadReason::ChannelBusy.refuse(language, say!(language, "no-thread-here"))
            );
        }
        _ => return Ok(Site::Here),
    };
    match &place.lacking_for_threads()[..] {
        [] => Ok(Site::Thread(reason)),
        lacking => Err(reason.refuse_for_lack_of(language, lacking)),
    }
}

/// `press` is the request, if it is a press on the challenge's own message.
pub async fn begin(cx: &Context, new: &NewGame<'_>, press: Option<&Responder>) -> Handled {
    let language = cx.public_appearance(new.setup.language)?.language;
    let names = PlayerNames::of_players(&new.setup.players, language);
    let game = loop {
        match site(cx)? {
            Site::Thread(reason) => {
                break start_in_thread(cx, new, &names.thread_name(), reason).await?;
            }
            Site::Here => match cx
                .service()
                .start(new, cx.place().channel, origin(cx, false))
                .await
            {
                // Another game has just started here.
                Err(ServiceError::ChannelBusy) => {}
                started => break started?,
            },
        }
    };

    let (players, is_here) = (
        names.versus(PlayerNames::label),
        game.channel == cx.place().channel,
    );
    let notice = match is_here {
        true => say!(language, "game-here", players),
        false => say!(
            language,
            "game-in-thread",
            players,
            thread = markup::channels(&[game.channel])
        ),
    };
    let pressed = press.and_then(Responder::pressed_in_public);
    if pressed.is_some_and(|it| !cx.boards().may_reach(game.id.club, it)) {
        // The token then reaches the challenge, and the board is a follow-up.
        cx.responder.defer().await;
    }
    let tell_channel = async {
        if let Some(challenge) = &new.challenge {
            // Here, the request's answer is the board.
            let press = press.filter(|_| !is_here);
            // The challenge's own message may be far up the channel.
            let pointer = (!is_here && press.is_none()).then(|| Message::new(notice.clone()));
            let tell_caller = async {
                if let Some(pointer) = &pointer {
                    cx.responder.reply_privately(pointer).await;
                }
            };
            tokio::join!(
                tell_caller,
                cx.boards().close_challenge(challenge, press, notice)
            );
        } else if !is_here {
            let _ = cx.responder.reply_publicly(&Message::new(notice)).await;
        }
    };
    if !game.id.club.is_conversation() {
        return tokio::join!(cx.show(&game, Via::Reply), tell_channel).0;
    }
    // Until a board has arrived, the challenge's buttons are the only way to ask for one.
    cx.show(&game, Via::Reply).await?;
    if conversation::game_without_board(cx)?.is_none() {
        tell_channel.await;
    }
    Ok(())
}

pub fn origin(cx: &Context, opened_thread: bool) -> Origin {
    Origin {
        request: cx.responder.token.id,
        audience: audience::of_place(cx),
        opened_thread,
    }
}

async fn start_in_thread(
    cx: &Context,
    new: &NewGame<'_>,
    name: &str,
    reason: ThreadReason,
) -> Result<Game, Refusal> {
    let (messenger, language) = (&cx.backend.messenger, cx.language);
    let members = new.setup.players.iter().filter_map(Player::member);
    let members = Vec::from_iter(members.map(|member| member.id));
    cx.charge(Expense::Thread)?;
    let open = |name| cx.chat().open_thread(cx.place().channel, name, &members);
    let opened = match open(name).await {
        Err(ChatError::Blocked | ChatError::Other(_)) => open(PLAIN_THREAD_NAME).await,
        opened => opened,
    };
    messenger.log_failure("thread", &opened);
    let failed = || reason.refuse(language, say!(language, "no-thread-failed"));
    let thread = opened.map_err(|error| match error {
        ChatError::Forbidden => {
            reason.refuse_for_lack_of(language, &[Permission::CreatePublicThreads])
        }
        _ => failed(),
    })?;
    match cx.service().start(new, thread, origin(cx, true)).await {
        // Someone quick has started a game of their own in it.
        Err(ServiceError::ChannelBusy) => Err(failed()),
        started => Ok(started?),
    }
}
