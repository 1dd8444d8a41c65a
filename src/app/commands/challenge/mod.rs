//! `/challenge`, and a challenge's life until it starts, closes or expires.

mod view;

use std::time::Duration;

use super::start::{self, Origin};
use crate::app::arguments::Arguments;
use crate::app::call::Call;
use crate::app::control::Response;
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{markup, say};
use crate::app::{App, Message, Venue};
use crate::game::{Challenge, ChallengeId, Language, Level, Member, Order, Terms};

/// A fast game needs its challenger to be there still when it is accepted.
const FAST_LIFETIME: Duration = Duration::from_secs(15 * 60);

pub async fn issue(call: &Call, with: &Arguments) -> Handled {
    if call.place.venue == Venue::Direct {
        return Err(Refusal::ServersOnly);
    }
    let opponent = with.member("opponent")?;
    if opponent.is_some_and(|opponent| opponent.id == call.caller.id) {
        return Err(Refusal::Yourself);
    }
    let terms = Terms {
        variant: with.variant()?.unwrap_or_default(),
        clock: with
            .clock()?
            .unwrap_or(call.app.store.club(call.place.club)?.settings.clock),
        rated: with.flag("rated")?.unwrap_or(true),
    };
    let invited = Vec::from_iter(opponent.cloned());
    let mut challenge = draft(call, terms, with.order()?, invited);
    let _guard = call.app.locks.lock(call.place.channel).await;
    publish(call, &mut challenge).await
}

pub(super) fn draft(call: &Call, terms: Terms, order: Order, invited: Vec<Member>) -> Challenge {
    let longest = call.app.timing.challenge_lifetime;
    let lifetime = if terms.clock.is_slow() {
        longest
    } else {
        longest.min(FAST_LIFETIME)
    };
    Challenge {
        request: call.ticket.id,
        club: call.place.club,
        channel: call.place.channel,
        message: None,
        expires: call.now.uptime + lifetime,
        terms,
        language: call.language,
        order,
        challenger: call.caller.clone(),
        joined: Vec::new(),
        invited,
    }
}

/// Checks that a new challenge could become a game, and posts it. The caller holds the channel.
pub(super) async fn publish(call: &Call, challenge: &mut Challenge) -> Handled {
    let app = &call.app;
    start::site(call)?;
    app.check_room_for_a_challenge(call.caller.id)?;
    app.check_room_for_a_game(&call.caller)?;
    for member in &challenge.invited {
        if !app.store.person(member.id)?.takes_challenges {
            return Err(Refusal::TakesNoChallenges(member.clone()));
        }
    }
    app.store.save_challenge(challenge).await?;
    let message = view::message(app, challenge, app.pingable(&challenge.invited))?;
    let Ok(posted) = call.announce(&message).await else {
        app.store.delete_challenge(challenge.id()).await?;
        return Err(Refusal::NotDelivered);
    };
    challenge.message = Some(posted);
    // Without it the challenge works all the same, so the member need not hear of a failure.
    let _ = app.store.save_challenge(challenge).await;
    Ok(())
}

pub async fn respond(call: &Call, id: ChallengeId, response: Response) -> Handled {
    let _guard = call.app.locks.lock(call.place.channel).await;
    let challenge = call
        .app
        .store
        .challenge(id)?
        .filter(|it| is_open_here(call, it));
    let mut challenge = challenge.ok_or(Refusal::ChallengeGone)?;
    challenge.message = call.pressed;
    let (caller, name) = (call.caller.id, markup::member(&call.caller));
    let language = language(&call.app, &challenge)?;
    let closing = match response {
        Response::Join => return join(call, challenge).await,
        Response::Fill => {
            challenge.check_challenger(caller)?;
            challenge.fill(Level::CASUAL);
            None
        }
        Response::Leave if caller != challenge.challenger.id => {
            challenge.leave(caller)?;
            None
        }
        Response::Leave | Response::Cancel => {
            challenge.check_challenger(caller)?;
            Some(say!(language, "challenge-cancelled", name))
        }
        Response::Decline => {
            challenge.decline(caller)?;
            let challenger = markup::member(&challenge.challenger);
            Some(say!(language, "challenge-declined", name, challenger))
        }
    };
    let Some(closing) = closing else {
        return advance(call, challenge).await;
    };
    call.app.store.delete_challenge(id).await?;
    let _ = call.update_public(&Message::new(closing)).await;
    Ok(())
}

pub(super) fn is_open_here(call: &Call, challenge: &Challenge) -> bool {
    challenge.channel == call.place.channel && call.now.uptime < challenge.expires
}

/// The caller holds the channel.
pub(super) async fn join(call: &Call, mut challenge: Challenge) -> Handled {
    challenge.join(&call.caller)?;
    call.app.check_room_for_a_game(&call.caller)?;
    advance(call, challenge).await
}

/// Starts the game if every seat is taken, and otherwise shows who has one.
async fn advance(call: &Call, challenge: Challenge) -> Handled {
    let app = &call.app;
    let Some(setup) = challenge.setup(&mut fastrand::Rng::new()) else {
        app.store.save_challenge(&challenge).await?;
        let message = view::message(app, &challenge, Vec::new())?;
        if call.pressed == challenge.message {
            let _ = call.update_public(&message).await;
        } else {
            rewrite(app, &challenge, &message).await;
        }
        return Ok(());
    };
    let origin = Origin {
        challenge: Some(challenge.id()),
        message: challenge.message,
        follows: challenge.follows(),
    };
    start::begin(call, setup, origin).await
}

pub async fn expire(app: &App, id: ChallengeId) -> Handled {
    let Some(challenge) = app.store.challenge(id)? else {
        return Ok(app.store.delete_challenge(id).await?);
    };
    let _guard = app.locks.lock(challenge.channel).await;
    if let Some(challenge) = app.store.challenge(id)? {
        let name = markup::member(&challenge.challenger);
        close(
            app,
            &challenge,
            say!(language(app, &challenge)?, "challenge-expired", name),
        )
        .await?;
    }
    Ok(())
}

/// Takes a member out of every challenge, closing those that cannot go on without them.
pub(super) async fn withdraw_everywhere(app: &App, member: &Member) -> Handled {
    let challenges = app.store.challenges()?;
    for listed in challenges
        .iter()
        .filter(|challenge| challenge.involves(member.id))
    {
        let _guard = app.locks.lock(listed.channel).await;
        let Some(mut challenge) = app.store.challenge(listed.id())? else {
            continue;
        };
        if challenge.is_lobby() && challenge.leave(member.id).is_ok() {
            app.store.save_challenge(&challenge).await?;
            rewrite(
                app,
                &challenge,
                &view::message(app, &challenge, Vec::new())?,
            )
            .await;
        } else if challenge.involves(member.id) {
            close(
                app,
                &challenge,
                say!(language(app, &challenge)?, "challenge-closed"),
            )
            .await?;
        }
    }
    Ok(())
}

async fn close(app: &App, challenge: &Challenge, closing: String) -> Handled {
    app.store.delete_challenge(challenge.id()).await?;
    rewrite(app, challenge, &Message::new(closing)).await;
    Ok(())
}

async fn rewrite(app: &App, challenge: &Challenge, message: &Message) {
    if let Some(id) = challenge.message {
        app.note(
            "challenge",
            &app.chat.edit(challenge.channel, id, message).await,
        );
    }
}

fn language(app: &App, challenge: &Challenge) -> Result<Language, Refusal> {
    Ok(app
        .public_look(challenge.club, challenge.language)?
        .language)
}
