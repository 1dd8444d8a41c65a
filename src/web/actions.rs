//! Does what a player asks at a live board. Each action is the service's own, as in the chat.

use std::sync::atomic::{AtomicU64, Ordering};

use super::rematch;
use crate::app::App;
use crate::commands::{Handled, Refusal, answer_to_offer, read_move};
use crate::engine::Seat;
use crate::model::{Evidence, Game, GameNumber, Link, Member, RequestId};
use crate::service::{Actor, Caller, GameAction, Reception, ServiceError, check_mover};
use crate::views::PlayerNames;
use crate::views::page::Action;
use crate::words::{markup, say};

/// Far below any of the chat's ids.
static NEXT_REQUEST: AtomicU64 = AtomicU64::new(0);

/// `seen` is the game that the page meant. Gives the words of a refusal, if there is one to tell.
pub async fn serve(
    app: &App,
    link: &Link,
    game: &Game,
    seen: GameNumber,
    action: Action,
) -> Option<String> {
    let service = app.service();
    let Some(player @ (_, member)) = game.members().find(|(_, member)| member.id == link.member)
    else {
        return Some(say!(link.language, "page-watching"));
    };
    let caller = Caller {
        id: member.id,
        channel: None,
        message: None,
        at: service.now(),
    };
    let is_move = matches!(action, Action::Move { .. });
    // No flag falls while it is open.
    let request = RequestId(NEXT_REQUEST.fetch_add(1, Ordering::Relaxed));
    let open = service.open_request(game.id.club, game.channel, member.id, request);
    let handled = async {
        service.check_settled()?;
        if seen != game.id.number {
            return Err(ServiceError::Stale.into());
        }
        // A move shows by itself that its player is there.
        let answered = Evidence::Answered(member.id);
        if !is_move && game.heeds(answered) {
            service.report(game.id, answered).await?;
        }
        act(app, link, game, player, caller, action).await
    };
    let handled = handled.await;
    let is_lost = is_move && handled.as_ref().is_err_and(Refusal::is_fault);
    // Neither says anything of whether the chat's requests arrive.
    open.close(if is_lost {
        Reception::LostToKnownCause
    } else {
        Reception::Inconclusive
    })
    .await;
    match handled.err()? {
        // It was sent twice, or has been overtaken, and the page has what came of that.
        Refusal::Service(ServiceError::Stale | ServiceError::GameOver) => None,
        Refusal::Service(ServiceError::CostChanged) => {
            Some(say!(link.language, "resign-ask-again"))
        }
        // The chat's way out is by its own buttons.
        Refusal::Service(ServiceError::Illegal(_, why, game)) => Some(markup::plain(
            &PlayerNames::of_game(&game, link.language).why_illegal(why),
        )),
        refusal => Some(markup::plain(&refusal.into_message(link.language).text)),
    }
}

async fn act(
    app: &App,
    link: &Link,
    game: &Game,
    (seat, member): (Seat, &Member),
    caller: Caller,
    action: Action,
) -> Handled {
    let service = app.service();
    let action = match action {
        Action::Move { revision, text } => {
            check_mover(game, caller, Some(revision))?;
            let perspective = game.variant().perspective(seat);
            GameAction::Play(
                read_move(link.language, game.position(), perspective, &text)?,
                Some(revision),
            )
        }
        Action::TakeBack(seen) if !game.is_running() => {
            service
                .take_back_loss(game.id, caller, member, Some(seen))
                .await?;
            return Ok(());
        }
        Action::TakeBack(seen) => GameAction::TakeBack(Some(seen)),
        Action::OfferDraw => GameAction::OfferDraw,
        Action::Offer(serial, button) => answer_to_offer(serial, button),
        Action::Resign(cost) => GameAction::Resign(cost),
        Action::Walk(walks) => GameAction::SetWalking(walks),
        Action::Here => return Ok(()),
        Action::Rematch => {
            return rematch::offer_or_accept(app, game, caller, member, link.language).await;
        }
        Action::NoRematch => return rematch::call_off(app, game, caller, member).await,
    };
    service.act(game.id, Actor::Member(caller), action).await?;
    Ok(())
}
