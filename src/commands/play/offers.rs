//! `/draw` and `/takeback` ask the other players, who answer with the buttons under the board.

use crate::chat::OfferButton;
use crate::commands::prelude::*;
use crate::model::{OfferSerial, Revision};
use crate::service::GameAction;

pub mod draw {
    use super::*;

    pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-draw", &[]);

    pub async fn run(cx: &Context) -> Handled {
        offer_draw(cx, None).await
    }
}

pub mod takeback {
    use super::*;

    pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-takeback", &[]);

    pub async fn run(cx: &Context) -> Handled {
        take_back(cx, None, None).await
    }
}

pub async fn offer_draw(cx: &Context, number: Option<GameNumber>) -> Handled {
    show_made(
        cx,
        &cx.act(cx.game_id(number)?, GameAction::OfferDraw).await?,
    )
    .await
}

/// `seen` is the revision that a button was made in.
pub async fn take_back(
    cx: &Context,
    number: Option<GameNumber>,
    seen: Option<Revision>,
) -> Handled {
    let game = cx.game(number).await?;
    let game = match game.may_take_back_loss() {
        Some(_) => {
            cx.service()
                .take_back_loss(game.id, cx.caller(), &cx.member, seen)
                .await?
        }
        None => cx.act(game.id, GameAction::TakeBack(seen)).await?,
    };
    show_made(cx, &game).await
}

async fn show_made(cx: &Context, game: &Game) -> Handled {
    cx.show_change(game, say!(cx.language, "offer-made")).await
}

pub async fn answer(
    cx: &Context,
    number: GameNumber,
    serial: OfferSerial,
    button: OfferButton,
) -> Handled {
    let game = cx
        .act(cx.game_id(number)?, answer_to_offer(serial, button))
        .await?;
    show_made(cx, &game).await
}

pub fn answer_to_offer(serial: OfferSerial, button: OfferButton) -> GameAction {
    match button {
        OfferButton::Accept => GameAction::Accept(serial),
        OfferButton::Decline => GameAction::Decline(serial),
        OfferButton::Withdraw => GameAction::WithdrawOffer(serial),
    }
}
