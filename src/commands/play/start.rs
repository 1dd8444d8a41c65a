//! Starts a game where its challenge was posted, or in a thread if that channel is busy. A slow game
//! against the computer goes to the thread instead, as members' games come first.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use super::site::{self, Site, ThreadReason};
use super::{conversation, terms};
use crate::chat::{Chat, ChatError, Permission, Place, Responder};
use crate::commands::prelude::*;
use crate::delivery::Via;
use crate::model::{ChannelId, ClubId, Member, Origin, Player, Route, Signpost};
use crate::service::{NewGame, ServiceError};

/// For a thread whose own name Discord refuses.
const PLAIN_THREAD_NAME: &str = "Quoridor";
const MEMBER_CHECK_TIME: Duration = Duration::from_secs(1);

/// `press` is the request, if it is a press on the challenge's own message.
pub async fn begin(cx: &Context, new: &NewGame<'_>, press: Option<&Responder>) -> Handled {
    announce(cx, new, &create(cx, new).await?, press).await
}

/// After a refusal, no game has started.
pub async fn create(cx: &Context, new: &NewGame<'_>) -> Result<Game, Refusal> {
    let mut place = cx.place().clone();
    let mut origin = site::origin(cx);
    if let Some((challenge, home)) = new
        .challenge
        .as_ref()
        .and_then(|challenge| Some((challenge, challenge.home?)))
    {
        if !challenge.visitors.is_empty() && !cx.is_public(home.audience) {
            return close(cx, new, |language| {
                say!(language, "challenge-turned-private")
            })
            .await;
        }
        if challenge.channel != place.channel {
            let checked = cx.chat().check_channel(challenge.channel).await;
            checked.map_err(|_| say!(cx.language, "refuse-challenge-out-of-reach"))?;
            place = site::place_of(challenge, home);
            origin.audience = home.audience;
        }
    }
    let others = members(new).filter(|member| member.id != cx.member.id);
    if let Some(member) = find_departed(cx.chat(), place.club, others.collect()).await {
        return close_for_departure(cx, new, member).await;
    }
    if let Some(member) = terms::first_banned(cx, members(new)).filter(|_| new.setup.is_rated()) {
        let name = markup::member(member);
        return close(cx, new, |language| {
            say!(language, "challenge-member-barred", name = &name)
        })
        .await;
    }
    let is_between_members = members(new).count() > 1 || new.setup.is_by_vote();
    loop {
        match site::choose(cx, &place)? {
            Site::Here => match cx.service().start(new, place.channel, origin).await {
                // Another game has just started here.
                Err(ServiceError::ChannelBusy) => {}
                started => return Ok(started?),
            },
            Site::Thread(reason) => {
                let holder = cx.service().running_game(place.club, place.channel)?;
                match (reason, holder) {
                    (ThreadReason::ChannelBusy, Some(holder))
                        if is_between_members && holder.gives_way() =>
                    {
                        make_way(cx, &holder).await?
                    }
                    _ => return start_in_thread(cx, new, &place, origin, reason).await,
                }
            }
        }
    }
}

/// Shows the first board, and tells the challenge's channel and the caller where it is.
pub async fn announce(
    cx: &Context,
    new: &NewGame<'_>,
    game: &Game,
    press: Option<&Responder>,
) -> Handled {
    let language = cx.public_appearance(game.language)?.language;
    let notice = |language, reader: ChannelId| {
        let players = PlayerNames::of_game(game, language).versus(PlayerNames::label);
        if game.channel == reader {
            return say!(language, "game-here", players);
        }
        let thread = markup::channels(&[game.channel]);
        say!(language, "game-in-thread", players, thread)
    };
    let channel = cx.place().channel;
    let is_here = game.channel == channel;
    let pressed = press.and_then(Responder::pressed_in_public);
    if pressed.is_some_and(|message| !cx.backend.messenger.reaches(game.route(), message)) {
        // The token then reaches the challenge, and the board is a follow-up.
        cx.responder.defer().await;
    }
    let tell_channel = async {
        if let Some(challenge) = &new.challenge {
            // Here, the request's answer is the board.
            let press = press.filter(|_| !is_here);
            let tell_caller = async {
                // The challenge's own message may be far up the channel, or in another.
                if !is_here && press.is_none() {
                    let pointer = Message::new(notice(cx.language, channel));
                    cx.responder.reply_in_place(&pointer).await;
                }
            };
            let last_words = notice(language, challenge.channel);
            let closing = cx
                .delivery()
                .close_challenge_for(challenge, press, game, last_words);
            tokio::join!(tell_caller, closing);
        } else if !is_here
            && let Ok(message) = cx
                .responder
                .reply_publicly(&Message::new(notice(language, channel)))
                .await
        {
            cx.delivery()
                .note_signpost(game.id, Signpost { channel, message })
                .await;
        }
    };
    if game.route() != Route::Tokens {
        return tokio::join!(cx.show(game, Via::Reply), tell_channel).0;
    }
    // Until a board has arrived, the challenge's buttons are the only way to ask for one.
    cx.show(game, Via::Reply).await?;
    if conversation::game_without_board(cx)?.is_none() {
        tell_channel.await;
    }
    Ok(())
}

fn members<'a>(new: &'a NewGame<'_>) -> impl Iterator<Item = &'a Member> {
    new.setup.players.iter().filter_map(Player::member)
}

/// A player who has left the server since they took their seat. No answer in time counts as none.
pub async fn find_departed<'a>(
    chat: &dyn Chat,
    club: ClubId,
    players: Vec<&'a Member>,
) -> Option<&'a Member> {
    let ClubId::Server(server) = club else {
        return None;
    };
    let checks = players.into_iter().map(async |member| {
        let checked = timeout(MEMBER_CHECK_TIME, chat.check_member(server, member.id)).await;
        (checked == Ok(Err(ChatError::NotAMember))).then_some(member)
    });
    join_all(checks).await.into_iter().flatten().next()
}

async fn close_for_departure(
    cx: &Context,
    new: &NewGame<'_>,
    member: &Member,
) -> Result<Game, Refusal> {
    let name = markup::member(member);
    close(cx, new, |language| {
        say!(language, "challenge-member-left", name = &name)
    })
    .await
}

/// Closes the challenge that `new` comes from, and gives the refusal that says why.
async fn close(
    cx: &Context,
    new: &NewGame<'_>,
    why: impl Fn(Language) -> String,
) -> Result<Game, Refusal> {
    if let Some(challenge) = &new.challenge {
        cx.service().close_challenge(challenge.id()).await?;
        cx.delivery().close_challenge(challenge, None, &why).await?;
    }
    Err(why(cx.language).into())
}

async fn make_way(cx: &Context, holder: &Game) -> Handled {
    let language = cx.public_appearance(holder.language)?.language;
    let name = PlayerNames::of_game(holder, language).thread_name();
    let thread = open_thread(cx, holder.channel, &name, ThreadReason::ChannelBusy).await?;
    let (moved, old_board) = match cx
        .service()
        .make_way(holder.id, holder.channel, thread)
        .await
    {
        // It has ended or moved meanwhile, or someone quick has taken the thread.
        Err(ServiceError::Stale | ServiceError::ChannelBusy) => return Ok(()),
        moved => moved?,
    };
    let add_player = async {
        for (_, member) in moved.members() {
            let added = cx.chat().add_to_thread(thread, member.id).await;
            cx.backend.messenger.log_failure("thread member", &added);
        }
    };
    let telling = cx.delivery().show_moved(&moved, holder.channel, old_board);
    Ok(tokio::join!(telling, add_player).0?)
}

async fn start_in_thread(
    cx: &Context,
    new: &NewGame<'_>,
    place: &Place,
    origin: Origin,
    reason: ThreadReason,
) -> Result<Game, Refusal> {
    let language = cx.public_appearance(new.setup.language)?.language;
    let name = PlayerNames::of_players(&new.setup.players, language).thread_name();
    let thread = open_thread(cx, place.channel, &name, reason).await?;
    for member in members(new) {
        match cx.chat().add_to_thread(thread, member.id).await {
            Err(ChatError::NotAMember) => return close_for_departure(cx, new, member).await,
            // The thread is public and linked to, so whoever is left out can still walk in.
            added => cx.backend.messenger.log_failure("thread member", &added),
        }
    }
    let origin = Origin {
        opened_thread: true,
        ..origin
    };
    match cx.service().start(new, thread, origin).await {
        // Someone quick has started a game of their own in it.
        Err(ServiceError::ChannelBusy) => Err(no_thread(cx.language, reason)),
        started => Ok(started?),
    }
}

async fn open_thread(
    cx: &Context,
    channel: ChannelId,
    name: &str,
    reason: ThreadReason,
) -> Result<ChannelId, Refusal> {
    cx.charge(Expense::Thread)?;
    let open = |name| cx.chat().open_thread(channel, name);
    let opened = match open(name).await {
        Err(ChatError::Blocked | ChatError::Other(_)) => open(PLAIN_THREAD_NAME).await,
        opened => opened,
    };
    cx.backend.messenger.log_failure("thread", &opened);
    opened.map_err(|error| match error {
        ChatError::Forbidden => {
            reason.refuse_for_lack_of(cx.language, &[Permission::CreatePublicThreads])
        }
        _ => no_thread(cx.language, reason),
    })
}

fn no_thread(language: Language, reason: ThreadReason) -> Refusal {
    reason.refuse(language, say!(language, "no-thread-failed"))
}
