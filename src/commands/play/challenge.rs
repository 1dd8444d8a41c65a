//! `/challenge`, a challenge's buttons, and Rematch.
//!
//! A challenge joins a like one that is open in its channel, or anywhere in its server that everyone
//! can see. Otherwise it is posted, and its maker is shown who else is waiting.

use super::rivals::Waiting;
use super::{conversation, site, start, terms};
use crate::chat::{ChallengeButton, ChannelKind, ChatError, Responder};
use crate::commands::options::FIRST;
use crate::commands::prelude::*;
use crate::model::{Challenge, ChallengeId, ClubId, Member, Order, RequestId, Route, Terms};
use crate::service::{ChallengeAnswer, ChallengeState, ServiceError};

pub const SPEC: Spec = Spec::Plain(Scope::WithOthers, "command-challenge", terms::OPTIONS);

pub async fn run(cx: &Context) -> Handled {
    if cx.place().kind == ChannelKind::Direct {
        return Err(say!(cx.language, "refuse-servers-only").into());
    }
    let opponents = terms::opponents(cx)?;
    let terms = terms::read(cx, &opponents)?;
    let order = cx.option(&FIRST)?.unwrap_or(Order::Random);
    let challenge = draft(cx, terms, order, opponents);
    site::choose(cx, cx.place())?;
    let settings = cx.tables().club(challenge.club)?.settings;
    let is_open_to_all =
        |challenge: &Challenge| site::is_open_to_the_server(cx, &settings, challenge);
    let mut passed_over = Vec::new();
    loop {
        let may_meet = |open: &Challenge| {
            let is_in_reach = open.channel == challenge.channel
                || is_open_to_all(&challenge) && is_open_to_all(open);
            is_in_reach && !passed_over.contains(&open.id())
        };
        let new = match cx
            .service()
            .open_challenge(&challenge, cx.caller(), may_meet)
            .await?
        {
            ChallengeState::Open(open) if open.id() == challenge.id() => break,
            ChallengeState::Full(new) => new,
            seated => return show_joined(cx, seated).await,
        };
        let refusal = match start::create(cx, &new).await {
            Ok(game) => return start::announce(cx, &new, &game, None).await,
            Err(refusal) => refusal,
        };
        // That another challenge has closed, or has no room for its game, is not this member's trouble.
        match &new.challenge {
            Some(met)
                if met.channel != challenge.channel
                    || cx.tables().challenge(met.id())?.is_none() =>
            {
                passed_over.push(met.id())
            }
            _ => return Err(refusal),
        }
    }
    let is_open = challenge.open_seats() > 0 && matches!(challenge.club, ClubId::Server(_));
    post(cx, &challenge, is_open && is_open_to_all(&challenge)).await?;
    match is_open.then(|| Waiting::load(cx)).transpose()? {
        Some(waiting) if waiting.includes_caller() => cx.reply(waiting.screen(cx)?).await,
        _ => Ok(()),
    }
}

/// With nobody waiting, it posts a challenge on the server's defaults.
pub async fn find_rival(cx: &Context) -> Handled {
    if cx.require_server().is_ok() {
        let waiting = Waiting::load(cx)?;
        if !waiting.is_empty() {
            return cx.reply(waiting.screen(cx)?).await;
        }
    }
    run(cx).await
}

pub async fn cancel_picked(cx: &Context, values: &[String]) -> Handled {
    let request = values.first().and_then(|value| value.parse().ok());
    let id = ChallengeId(cx.member.id, RequestId(request.ok_or(Refusal::Unknown)?));
    answer(cx, id, ChallengeButton::Cancel).await
}

/// Whether it was posted in another channel, and can be joined from this one.
fn is_open_from_afar(cx: &Context, id: ChallengeId) -> Result<bool, Refusal> {
    let place = cx.place();
    let is_elsewhere = |open: &Challenge| open.club == place.club && open.channel != place.channel;
    let Some(challenge) = cx.tables().challenge(id)?.filter(is_elsewhere) else {
        return Ok(false);
    };
    let settings = cx.tables().club(place.club)?.settings;
    Ok(site::is_open_to_the_server(cx, &settings, &challenge))
}

pub async fn answer(cx: &Context, id: ChallengeId, button: ChallengeButton) -> Handled {
    let answer = match button {
        ChallengeButton::Join if is_open_from_afar(cx, id)? => ChallengeAnswer::Visit(&cx.member),
        ChallengeButton::Join => ChallengeAnswer::Join(&cx.member),
        ChallengeButton::Decline => ChallengeAnswer::Decline,
        ChallengeButton::Leave => ChallengeAnswer::Leave,
        ChallengeButton::Cancel => ChallengeAnswer::Cancel,
        ChallengeButton::Fill => ChallengeAnswer::FillWithComputers,
    };
    let state = cx.service().answer_challenge(id, cx.caller(), answer).await;
    let state = match state {
        Err(ServiceError::ChallengeGone)
            if cx.place().route() == Route::Tokens && !cx.responder.pressed_in_private() =>
        {
            return conversation::press_closed_challenge(cx).await;
        }
        state => state?,
    };
    if !cx.responder.pressed_in_private() {
        return show(cx, state, Some(&cx.responder)).await;
    } else if button == ChallengeButton::Join {
        return show_joined(cx, state).await;
    }
    // Only Leave and Cancel are offered in private besides.
    let done = Message::new(match state {
        ChallengeState::Open(_) => say!(cx.language, "challenge-you-left"),
        _ => say!(cx.language, "challenge-you-cancelled"),
    });
    tokio::join!(cx.reply_in_place(done), show(cx, state, None)).1
}

/// Pressing it after another player has accepts their offer.
pub async fn rematch(cx: &Context, number: GameNumber) -> Handled {
    let draft = |terms, order, invited| draft(cx, terms, order, invited);
    let rematch = cx
        .service()
        .rematch(cx.game_id(number)?, cx.caller(), &cx.member, draft);
    let state = rematch.await?;
    let offer = match &state {
        ChallengeState::Open(offer) if offer.request == cx.responder.token.id => Some(offer),
        _ => None,
    };
    if let Some(offer) = offer
        && let Err(refusal) = site::choose(cx, cx.place())
    {
        cx.service().close_challenge(offer.id()).await?;
        return Err(refusal);
    }
    if cx.responder.pressed_in_private() {
        // Their own board would keep what follows off the screen. A failure is logged.
        let below = Message::new(say!(cx.language, "rematch-below"));
        let _ = cx.responder.update(&below).await;
    }
    match offer {
        Some(offer) => post(cx, offer, false).await,
        None => show_joined(cx, state).await,
    }
}

fn draft(cx: &Context, terms: Terms, order: Order, invited: Vec<Member>) -> Challenge {
    Challenge {
        request: cx.responder.token.id,
        club: cx.place().club,
        channel: cx.place().channel,
        message: None,
        expires: cx.service().challenge_expiry(terms, cx.now.uptime),
        terms: Terms {
            rated: terms.rated && terms::why_unrated(cx, terms.handicap, &invited).is_none(),
            ..terms
        },
        language: cx.language,
        is_among_friends: invited.len() == 3,
        order,
        challenger: cx.member.clone(),
        joined: Vec::new(),
        invited,
        home: Some(site::home(cx)),
        visitors: Vec::new(),
    }
}

/// One that `is_for_anyone` mentions those who have asked to be told.
async fn post(cx: &Context, challenge: &Challenge, is_for_anyone: bool) -> Handled {
    let mut pings = cx.delivery().pingable(&challenge.invited);
    pings.retain(|&member| cx.charge(Expense::Ping(member)).is_ok());
    if is_for_anyone {
        // The store logs a failure itself, and the challenge is of use all the same.
        pings.extend(
            cx.service()
                .take_lookouts(challenge)
                .await
                .unwrap_or_default(),
        );
    }
    let posting = cx
        .delivery()
        .post_challenge(challenge, &pings, &cx.responder);
    let Err(error) = posting.await else {
        return Ok(());
    };
    cx.service().close_challenge(challenge.id()).await?;
    Err(match error {
        ChatError::ForcedPrivate => say!(cx.language, "refuse-forced-private").into(),
        _ => Refusal::NotDelivered,
    })
}

/// For a seat that was taken away from the challenge's own message, which may be out of sight.
async fn show_joined(cx: &Context, state: ChallengeState<'_>) -> Handled {
    let ChallengeState::Open(challenge) = &state else {
        return show(cx, state, None).await;
    };
    let name = markup::member(&challenge.challenger);
    let missing = challenge.open_seats() + challenge.invited.len();
    let control = Control::Challenge(challenge.id(), ChallengeButton::Leave);
    let leave = Button::new(control, say!(cx.language, "button-leave"));
    let mut seated = Message::new(say!(cx.language, "challenge-you-joined", name, missing));
    if challenge.channel != cx.place().channel {
        let channel = markup::channels(&[challenge.channel]);
        seated = seated.line(say!(cx.language, "challenge-played-in", channel));
    }
    tokio::join!(cx.reply(seated.buttons([leave])), show(cx, state, None)).1
}

/// `press` is the request, if it is a press on the challenge's own message.
async fn show(cx: &Context, state: ChallengeState<'_>, press: Option<&Responder>) -> Handled {
    match state {
        ChallengeState::Full(new) => start::begin(cx, &new, press).await,
        state => Ok(cx.delivery().show_answer(&state, &cx.member, press).await?),
    }
}
