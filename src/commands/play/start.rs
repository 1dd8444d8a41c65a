//! Starts a game: here if the channel is free, and otherwise in a thread.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use super::conversation;
use crate::chat::{ChannelKind, ChatError, Permission, Responder};
use crate::commands::audience;
use crate::commands::prelude::*;
use crate::delivery::Via;
use crate::model::{ClubId, Member, Origin, Player, Route, Settings};
use crate::service::{NewGame, ServiceError};

/// For a thread whose own name Discord refuses.
const PLAIN_THREAD_NAME: &str = "Quoridor";
const MEMBER_CHECK_TIME: Duration = Duration::from_secs(1);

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
    let place = cx.place();
    let language = cx.language;
    let settings = cx.tables().club(place.club)?.settings;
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
    let place = cx.place();
    let language = cx.language;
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
    if let Some(member) = find_departed(cx, new).await {
        return close_for_departure(cx, new, member).await;
    }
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

    let players = names.versus(PlayerNames::label);
    let is_here = game.channel == cx.place().channel;
    let notice = if is_here {
        say!(language, "game-here", players)
    } else {
        let thread = markup::channels(&[game.channel]);
        say!(language, "game-in-thread", players, thread)
    };
    let pressed = press.and_then(Responder::pressed_in_public);
    if pressed.is_some_and(|message| !cx.backend.messenger.reaches(game.route(), message)) {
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
            let closing = cx.delivery().close_challenge(challenge, press, |_| notice);
            let _ = tokio::join!(tell_caller, closing);
        } else if !is_here {
            let _ = cx.responder.reply_publicly(&Message::new(notice)).await;
        }
    };
    if game.route() != Route::Tokens {
        return tokio::join!(cx.show(&game, Via::Reply), tell_channel).0;
    }
    // Until a board has arrived, the challenge's buttons are the only way to ask for one.
    cx.show(&game, Via::Reply).await?;
    if conversation::game_without_board(cx)?.is_none() {
        tell_channel.await;
    }
    Ok(())
}

/// A player who has left the server since they took their seat. No answer in time counts as none.
async fn find_departed<'a>(cx: &Context, new: &'a NewGame<'_>) -> Option<&'a Member> {
    let ClubId::Server(server) = cx.place().club else {
        return None;
    };
    let members = new.setup.players.iter().filter_map(Player::member);
    let others = members.filter(|member| member.id != cx.member.id);
    let checks = others.map(async |member| {
        let checked = timeout(MEMBER_CHECK_TIME, cx.chat().check_member(server, member.id)).await;
        (checked == Ok(Err(ChatError::NotAMember))).then_some(member)
    });
    join_all(checks).await.into_iter().flatten().next()
}

/// Closes the challenge that `new` comes from, and gives the refusal that says why.
async fn close_for_departure(cx: &Context, new: &NewGame<'_>, member: &Member) -> Handled {
    let why = |language| {
        let name = markup::member(member);
        say!(language, "challenge-member-left", name)
    };
    if let Some(challenge) = &new.challenge {
        cx.service().close_challenge(challenge.id()).await?;
        cx.delivery().close_challenge(challenge, None, why).await?;
    }
    Err(why(cx.language).into())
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
    let messenger = &cx.backend.messenger;
    let language = cx.language;
    cx.charge(Expense::Thread)?;
    let open = |name| cx.chat().open_thread(cx.place().channel, name);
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
    for member in new.setup.players.iter().filter_map(Player::member) {
        match cx.chat().add_to_thread(thread, member.id).await {
            Err(ChatError::NotAMember) => close_for_departure(cx, new, member).await?,
            // The thread is public and linked to, so whoever is left out can still walk in.
            added => messenger.log_failure("thread member", &added),
        }
    }
    match cx.service().start(new, thread, origin(cx, true)).await {
        // Someone quick has started a game of their own in it.
        Err(ServiceError::ChannelBusy) => Err(failed()),
        started => Ok(started?),
    }
}
