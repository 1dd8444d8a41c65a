//! `/challenge`, a challenge's buttons, and Rematch.

use strum::VariantArray;

use super::{conversation, start};
use crate::chat::{ChallengeButton, ChannelKind, ChatError, Responder};
use crate::commands::options::{FIRST, VARIANT};
use crate::commands::prelude::*;
use crate::model::{Challenge, ChallengeId, Member, Order, Route, Terms, TimeControl};
use crate::service::{ChallengeAnswer, ChallengeState, ServiceError};

const OPPONENT: CommandOption<Member> = CommandOption::new("opponent", "option-opponent");
const CLOCK: CommandOption<TimeControl> = CommandOption::new("clock", "option-clock");
const RATED: CommandOption<bool> = CommandOption::new("rated", "option-rated");

pub const SPEC: Spec = Spec::Plain(Scope::WithOthers, "command-challenge", OPTIONS);
const OPTIONS: &[&dyn AnyOption] = &[&OPPONENT, &VARIANT, &FIRST, &CLOCK, &RATED];

pub async fn run(cx: &Context) -> Handled {
    if cx.place().kind == ChannelKind::Direct {
        return Err(say!(cx.language, "refuse-servers-only").into());
    }
    let opponent = cx.option(&OPPONENT)?;
    if opponent
        .as_ref()
        .is_some_and(|opponent| opponent.id == cx.member.id)
    {
        return Err(say!(cx.language, "refuse-yourself").into());
    }
    if let Some(Value::NonMember(user)) = cx.options.get(OPPONENT.name) {
        let name = markup::member(user);
        return Err(say!(cx.language, "refuse-not-a-member", name).into());
    }
    if cx.option(&RATED)? == Some(true) && !may_be_rated(cx) {
        return Err(Refusal::from(if cx.place().club.is_conversation() {
            say!(cx.language, "refuse-rated-in-conversation")
        } else {
            say!(cx.language, "refuse-rated-in-private-thread")
        }));
    }
    let settings = cx.tables().club(cx.place().club)?.settings;
    let terms = Terms {
        variant: cx.option(&VARIANT)?.unwrap_or_default(),
        clock: cx.option(&CLOCK)?.unwrap_or(settings.clock),
        rated: cx.option(&RATED)?.unwrap_or(true),
    };
    let order = cx.option(&FIRST)?.unwrap_or(Order::Random);
    let challenge = draft(cx, terms, order, opponent.into_iter().collect::<Vec<_>>());
    start::site(cx)?;
    loop {
        let state = cx.service().open_challenge(&challenge, cx.caller()).await?;
        if matches!(&state, ChallengeState::Open(open) if open.id() == challenge.id()) {
            return post(cx, &challenge).await;
        }
        match show_joined(cx, state).await {
            // The one that it was paired with has closed meanwhile.
            Err(Refusal::Service(ServiceError::ChallengeGone)) => {}
            shown => return shown,
        }
    }
}

pub async fn answer(cx: &Context, id: ChallengeId, button: ChallengeButton) -> Handled {
    let answer = match button {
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
    }
    // Only Leave and Cancel are ever offered in private.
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
        && let Err(refusal) = start::site(cx)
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
        Some(offer) => post(cx, offer).await,
        None => show_joined(cx, state).await,
    }
}

/// Whoever made a private thread can remove their rival or the bot from it, and a conversation
/// gets no reminders.
fn may_be_rated(cx: &Context) -> bool {
    !matches!(
        cx.place().kind,
        ChannelKind::Thread {
            is_private: true,
            ..
        } | ChannelKind::Conversation { .. }
    )
}

fn draft(cx: &Context, terms: Terms, order: Order, invited: Vec<Member>) -> Challenge {
    Challenge {
        request: cx.responder.token.id,
        club: cx.place().club,
        channel: cx.place().channel,
        message: None,
        expires: cx.service().challenge_expiry(terms, cx.now.uptime),
        terms: Terms {
            rated: terms.rated && may_be_rated(cx),
            ..terms
        },
        language: cx.language,
        order,
        challenger: cx.member.clone(),
        joined: Vec::new(),
        invited,
    }
}

async fn post(cx: &Context, challenge: &Challenge) -> Handled {
    let mut pings = cx.delivery().pingable(&challenge.invited);
    pings.retain(|&member| cx.charge(Expense::Ping(member)).is_ok());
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
    let seated = Message::new(say!(cx.language, "challenge-you-joined", name, missing));
    tokio::join!(cx.reply(seated.buttons([leave])), show(cx, state, None)).1
}

/// `press` is the request, if it is a press on the challenge's own message.
async fn show(cx: &Context, state: ChallengeState<'_>, press: Option<&Responder>) -> Handled {
    let delivery = cx.delivery();
    let name = markup::member(&cx.member);
    match state {
        ChallengeState::Full(new) => start::begin(cx, &new, press).await?,
        ChallengeState::Open(challenge) => delivery.show_seats(&challenge, press).await,
        ChallengeState::Cancelled(challenge) => {
            let cancelled = |language| say!(language, "challenge-cancelled", name);
            delivery
                .close_challenge(&challenge, press, cancelled)
                .await?;
        }
        ChallengeState::Declined(challenge) => {
            let challenger = markup::member(&challenge.challenger);
            let declined = |language| say!(language, "challenge-declined", name, challenger);
            delivery
                .close_challenge(&challenge, press, declined)
                .await?;
        }
    }
    Ok(())
}

impl OptionType for TimeControl {
    fn kind(language: Language) -> OptionKind {
        let choice = |&clock| Choice::new(&words::clock_in_full(language, clock), clock);
        OptionKind::Choice(Self::VARIANTS.iter().map(choice).collect())
    }

    fn read(value: &Value) -> Option<Self> {
        value.text()?.parse().ok()
    }
}
