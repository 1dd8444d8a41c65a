//! Making an offer of a draw or a takeback, and the buttons that answer one.

use super::context::Context;
use super::refusal::Handled;
use crate::boards::Via;
use crate::chat::OfferButton;
use crate::game::{GameNumber, OfferKind, OfferSerial};
use crate::service::GameAction;
use crate::words::say;

pub async fn make(cx: &Context, number: Option<GameNumber>, kind: OfferKind) -> Handled {
    let game = cx.game(number).await?;
    let game = match kind == OfferKind::Takeback && game.may_take_back_loss().is_some() {
        true => {
            cx.service()
                .take_back_loss(game.id, cx.caller(), &cx.member)
                .await?
        }
        false => cx.act(game.id, GameAction::Offer(kind)).await?,
    };
    match cx.responder.pressed {
        None => cx.show(&game, Via::Reply).await,
        Some(_) if cx.responder.pressed_in_private() => {
            cx.dismiss_and_show(say!(cx.language, "offer-made"), &game)
                .await
        }
        Some(_) => cx.show(&game, Via::Update).await,
    }
}

pub async fn answer(
    cx: &Context,
    number: GameNumber,
    serial: OfferSerial,
    button: OfferButton,
) -> Handled {
    let action = match button {
        OfferButton::Accept => GameAction::Accept(serial),
        OfferButton::Decline => GameAction::Decline(serial),
        OfferButton::Withdraw => GameAction::WithdrawOffer(serial),
    };
    let game = cx.act(cx.game_id(number)?, action).await?;
    cx.show(&game, Via::Update).await
}
