//! Starts a game: here if the channel is free, and otherwise in a thread.

use crate::app::board::{Alert, Cast, Route};
use crate::app::call::Call;
use crate::app::message::{MAX_THREAD_NAME, clip};
use crate::app::refusal::{Handled, NoThread, Refusal};
use crate::app::words::{markup, say};
use crate::app::{ChatError, Message, Permission, Venue};
use crate::game::{ChallengeId, GameNumber, MessageId, Player, Setup};
use crate::store::Start;

/// What a game comes from.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    pub challenge: Option<ChallengeId>,
    pub message: Option<MessageId>,
    /// The game that it is a rematch of.
    pub follows: Option<GameNumber>,
}

pub(super) enum Site {
    Here,
    /// With the refusal to give if none opens.
    Thread(fn(NoThread) -> Refusal),
}

/// Where a game that started now would be played. The caller holds the channel.
pub(super) fn site(call: &Call) -> Result<Site, Refusal> {
    let place = &call.place;
    let settings = call.app.store.club(place.club)?.settings;
    let parent = match place.venue {
        Venue::Thread { parent } => parent,
        _ => None,
    };
    let is_allowed = |&channel: &_| channel == place.channel || Some(channel) == parent;
    if !settings.channels.is_empty() && !settings.channels.iter().any(is_allowed) {
        return Err(Refusal::WrongChannel(settings.channels));
    }
    let lacking = place.lacking_to_play();
    if !lacking.is_empty() {
        return Err(Refusal::Lacking(lacking));
    }
    let is_busy = call.running_game()?.is_some();
    let refusal = match place.venue {
        Venue::Text if is_busy => Refusal::Busy,
        Venue::Text if settings.always_threads => Refusal::ThreadRequired,
        Venue::Direct if is_busy => return Err(Refusal::BusyDirect),
        _ if is_busy => return Err(Refusal::Busy(NoThread::NotHere)),
        _ => return Ok(Site::Here),
    };
    match place.lacking_for_threads() {
        lacking if lacking.is_empty() => Ok(Site::Thread(refusal)),
        lacking => Err(refusal(NoThread::Lacking(lacking))),
    }
}

/// The caller holds the channel.
pub(super) async fn begin(call: &Call, setup: Setup, origin: Origin) -> Handled {
    let app = &call.app;
    for member in setup.players.iter().filter_map(Player::member) {
        app.check_room_for_a_game(member)?;
    }
    let start = Start {
        club: call.place.club,
        channel: call.place.channel,
        challenge: origin.challenge,
        follows: origin.follows,
        placeholder: origin.message,
    };
    match site(call)? {
        Site::Here => {
            let mut game = app.store.start_game(start, setup, app.now()).await?;
            app.show(&mut game, Route::Answer(call), Alert::Start).await;
            Ok(())
        }
        Site::Thread(refusal) => begin_in_thread(call, setup, start, refusal).await,
    }
}

async fn begin_in_thread(
    call: &Call,
    setup: Setup,
    start: Start,
    refusal: fn(NoThread) -> Refusal,
) -> Handled {
    let app = &call.app;
    let language = app.public_look(start.club, setup.language)?.language;
    let cast = Cast::of_players(&setup.players, language);
    let seats = setup.terms.variant.seats();
    let versus = format!(" {} ", say!(language, "versus"));
    let name = Vec::from_iter(seats.iter().map(|&seat| cast.plain(seat))).join(&versus);
    let members = setup.players.iter().filter_map(Player::member);
    let members = Vec::from_iter(members.map(|member| member.id));

    let opened = app
        .chat
        .open_thread(start.channel, &clip(&name, MAX_THREAD_NAME), &members)
        .await;
    app.note("thread", &opened);
    let channel = opened.map_err(|error| match error {
        ChatError::Forbidden => refusal(NoThread::Lacking(vec![Permission::CreatePublicThreads])),
        _ => refusal(NoThread::Failed),
    })?;
    let _guard = app.locks.lock(channel).await;
    // Someone quick may have started a game of their own in it.
    if !app.store.latest_games(start.club, channel)?.is_empty() {
        return Err(refusal(NoThread::Failed));
    }
    let challenge_message = start.placeholder;
    let start = Start {
        channel,
        placeholder: None,
        ..start
    };
    let mut game = app.store.start_game(start, setup, app.now()).await?;

    let players = Vec::from_iter(seats.iter().map(|&seat| cast.label(seat))).join(&versus);
    let thread = markup::channels(&[channel]);
    let pointer = Message::new(say!(language, "game-in-thread", players, thread));
    let point = async {
        if call.pressed.is_some() && call.pressed == challenge_message {
            let _ = call.update_public(&pointer).await;
        } else {
            let _ = call.announce(&pointer).await;
            app.sweep(call.place.channel, challenge_message);
        }
    };
    tokio::join!(point, app.show(&mut game, Route::Post, Alert::Start));
    Ok(())
}
