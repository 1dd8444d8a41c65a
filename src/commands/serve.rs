//! One request from its arrival to its last answer, and the report of how that went.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::dispatch::dispatch;
use super::{Backend, Command, Context, Handled, Refusal};
use crate::chat::{
    Arrival, ChatError, Control, Input, Message, Options, PrivateMessage, Reach, Request,
    Responder, Response, Target,
};
use crate::delivery::Surface;
use crate::service::{OpenRequest, Reception, ServiceError};
use crate::words::say;

/// Discord drops a request that has no answer after three seconds.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
/// A request to move that takes this long is lost, whatever holds it up.
const MOVE_LOST_AFTER: Duration = Duration::from_secs(20);
/// Any other may be slow by its nature, so a flag waits only until it has been acknowledged.
const ACKNOWLEDGED_WITHIN: Duration = Duration::from_secs(7);
const CHECK_STORE_EVERY: Duration = Duration::from_millis(500);

/// The request is open from this call on, so that no flag can overtake it.
pub fn serve(backend: Backend, mut request: Request) -> impl Future<Output = ()> {
    let open = backend.service.open_request(
        request.place.club,
        request.place.channel,
        request.caller.id,
        request.token.id,
    );
    let mut subcommand = None;
    let mut options = Options::new();
    let mut pressed = None;
    match &mut request.input {
        Input::Command {
            name,
            options: given,
        } => {
            subcommand = name.split_once(' ').map(|(_, rest)| rest.to_owned());
            options = std::mem::take(given);
        }
        Input::Control { pressed: press, .. } => pressed = Some(*press),
        Input::Form { pressed: press, .. } => pressed = *press,
        Input::Autocomplete { .. } | Input::Unreadable => {}
    }
    let messenger = Arc::clone(&backend.messenger);
    let responder = Responder::new(messenger, request.token, request.place, pressed);
    let cx = Context {
        now: backend.service.now(),
        backend,
        surface: Surface::of(&request.input),
        responder: Arc::new(responder),
        member: request.caller,
        language: request.language,
        authority: request.authority,
        subcommand,
        options,
    };
    answer_and_report(Arc::new(cx), request.input, request.arrival, open)
}

async fn answer_and_report(cx: Arc<Context>, input: Input, arrival: Arrival, open: OpenRequest) {
    let intent = Intent::of(&input);
    let reception = || intent.reception(cx.responder.reach());
    if arrival != Arrival::Prompt && intent != Intent::Typing {
        // What nobody can be told of must not be done, as its member will have tried again.
        cx.responder.defer().await;
        match (cx.responder.reach(), reception(), arrival) {
            (Reach::Answered, ..) => {}
            (_, Reception::Lost, Arrival::Replayed) => {
                return open.close(Reception::LostToKnownCause).await;
            }
            (_, reception, _) => return open.close(reception).await,
        }
    }

    let mut answering = pin!(answer(&cx, input, intent));
    let patience = match intent {
        Intent::Move => MOVE_LOST_AFTER,
        Intent::Game | Intent::Typing | Intent::Other => ACKNOWLEDGED_WITHIN,
    };
    match tokio::time::timeout(patience, &mut answering).await {
        Ok(Served::Faultily) if intent == Intent::Move => open.close(Reception::Lost).await,
        Ok(_) => open.close(reception()).await,
        Err(_) => {
            // A member can make their own requests queue up, but not the first of them.
            let is_stuck = intent == Intent::Move && open.is_alone;
            let reception = if is_stuck {
                Reception::Lost
            } else {
                reception()
            };
            tokio::join!(open.close(reception), answering);
        }
    }
}

enum Served {
    /// It was done, or refused for the member's mistake.
    Properly,
    Faultily,
}

async fn answer(cx: &Arc<Context>, input: Input, intent: Intent) -> Served {
    let began = Instant::now();
    let handled = if intent == Intent::Typing {
        handle(cx, input).await
    } else {
        handle_with_notices(cx, input).await
    };
    let handled = match cx.responder.restriction() {
        Some(restriction) => Err(Refusal::Restricted(restriction)),
        None => handled,
    };
    let metrics = &cx.backend.metrics;
    metrics.request_time.observe(began.elapsed().as_secs_f64());
    let Err(refusal) = handled else {
        cx.responder.finish().await;
        return Served::Properly;
    };
    let served = match refusal {
        Refusal::Internal | Refusal::Service(ServiceError::Store(_)) => Served::Faultily,
        // If Discord is why, the responder knows, and its reach says whether a member could cause it.
        Refusal::NotDelivered if !cx.responder.reach().has_failed() => Served::Faultily,
        _ => Served::Properly,
    };
    if refusal.is_fault() {
        metrics.faults.inc();
    } else {
        metrics.refusals.inc();
    }
    if intent == Intent::Typing {
        cx.responder.respond(Response::Choices(&[])).await;
    } else {
        // With no picture to paint, it cannot fail.
        let _ = cx.reply(refusal.into_message(cx.language)).await;
    }
    served
}

/// In a task of its own, a handler that panics costs one request.
async fn handle(cx: &Arc<Context>, input: Input) -> Handled {
    let cx = Arc::clone(cx);
    let handler = tokio::spawn(async move { dispatch(&cx, input).await });
    handler
        .await
        .unwrap_or_else(|panic| Err(Refusal::internal(panic)))
}

/// Buys time for a slow handler, and tells the member if the store is why.
async fn handle_with_notices(cx: &Arc<Context>, input: Input) -> Handled {
    let mut handling = pin!(handle(cx, input));
    if let Ok(handled) = tokio::time::timeout(DEFER_AFTER, &mut handling).await {
        return handled;
    }
    cx.responder.defer().await;
    while cx.service().check_settled().is_ok() {
        if let Ok(handled) = tokio::time::timeout(CHECK_STORE_EVERY, &mut handling).await {
            return handled;
        }
    }
    let doubt = Message::new(say!(cx.language, "save-in-doubt"));
    let notice = cx.responder.reply_privately(&doubt).await;
    let handled = handling.await;
    if let Some(notice) = notice {
        settle_doubt(cx, &notice, &handled).await;
    }
    handled
}

/// A refusal follows, and says for itself that nothing has changed.
async fn settle_doubt(cx: &Context, notice: &PrivateMessage, handled: &Handled) {
    let sent = if handled.is_ok() {
        let done = Message::new(say!(cx.language, "save-confirmed"));
        cx.chat().edit(notice.address(), &done).await
    } else {
        cx.chat().delete(notice.address()).await
    };
    cx.backend.messenger.log_failure("notice", &sent);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// To make a move in the channel's game, or choose one.
    Move,
    /// Anything else about that game.
    Game,
    /// Suggestions. Discord drops them whenever the member types on.
    Typing,
    Other,
}

impl Intent {
    pub fn of(input: &Input) -> Self {
        match input {
            Input::Command { name, .. } => name.parse().map_or(Self::Other, Self::of_command),
            Input::Control { id, .. } => Control::parse(id).map_or(Self::Other, Self::of_control),
            Input::Autocomplete { .. } => Self::Typing,
            Input::Form { .. } => Self::Other,
            // For all that can be told, it was.
            Input::Unreadable => Self::Move,
        }
    }

    fn of_command(command: Command) -> Self {
        match command {
            Command::Move => Self::Move,
            _ if command.is_about_own_game() => Self::Game,
            _ => Self::Other,
        }
    }

    fn of_control(control: Control) -> Self {
        match control {
            _ if control.target().and_then(Target::game).is_some() => Self::Move,
            Control::MySide(_)
            | Control::CloseMySide(_)
            | Control::SetWalking(..)
            | Control::OfferDraw(_)
            | Control::TakeBack(..)
            | Control::AskToResign(_)
            | Control::Resign(..) => Self::Game,
            _ if control.game_of_board().is_some() => Self::Game,
            _ => Self::Other,
        }
    }

    /// A loss gives a turn back, so only one that a member cannot bring about counts. A request to
    /// move holds next to nothing of their choosing. Any other might be made so as to be refused.
    pub fn reception(self, reach: Reach) -> Reception {
        use ChatError::{Expired, Forbidden, Other, Restricted, Suspended, Unconfirmed};
        match (self, reach) {
            (Self::Typing, _) => Reception::Inconclusive,
            (Self::Move | Self::Game, Reach::Answered) => Reception::AnsweredAboutTheGame,
            (Self::Other, Reach::Answered) => Reception::Answered,
            (_, Reach::Failed(Unconfirmed(_) | Expired | Suspended))
            | (Self::Move, Reach::Failed(Forbidden | Other(_)))
            | (Self::Move, Reach::FailedLater(Unconfirmed(_) | Expired | Suspended | Other(_))) => {
                Reception::Lost
            }
            (Self::Move, Reach::FailedLater(Restricted(_))) => Reception::LostToKnownCause,
            (_, Reach::Unanswered | Reach::Failed(_) | Reach::FailedLater(_)) => {
                Reception::Inconclusive
            }
        }
    }
}
