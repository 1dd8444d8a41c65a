//! An offer of a draw or a takeback, and its buttons.

use super::context::Context;
use super::refusal::{Handled, Refusal};
use crate::boards::{PlayerNames, Via};
use crate::chat::{Button, Control, Message, OfferButton, Style};
use crate::game::{Game, GameNumber, MemberId, Offer, OfferKind, OfferSerial};
use crate::service::{GameAction, seat_in};
use crate::words::{markup, say};

pub async fn make(cx: &Context, kind: OfferKind) -> Handled {
    let game = cx.act(cx.game_id(None)?, GameAction::Offer(kind)).await?;
    let Some(offer) = game.open_offer() else {
        return cx.show(&game, Via::Reply).await;
    };
    let awaited = game.awaited().filter_map(|seat| game.player(seat).member());
    let message = message(cx, &game, offer, cx.boards().pingable(awaited))?;
    let Ok(posted) = cx.responder.reply_publicly(&message).await else {
        cx.act(game.id, GameAction::WithdrawOffer).await?;
        return Err(Refusal::NotDelivered);
    };
    cx.boards().offer_posted(&game, offer.serial, posted).await;
    Ok(())
}

pub async fn answer(
    cx: &Context,
    number: GameNumber,
    serial: OfferSerial,
    button: OfferButton,
) -> Handled {
    let reply = match button {
        OfferButton::Accept => {
            let game = cx
                .act(cx.game_id(number)?, GameAction::Accept(serial))
                .await?;
            let Some(offer) = game.open_offer() else {
                // This gives a token with which to delete the offer's message.
                cx.responder.defer().await;
                cx.discard_pressed(game.id);
                return cx.show(&game, Via::Separately).await;
            };
            message(cx, &game, offer, Vec::new())?
        }
        OfferButton::Decline => {
            let kind = cx.game(number).await?.open_offer().map(|offer| offer.kind);
            let game = cx
                .act(cx.game_id(number)?, GameAction::Decline(serial))
                .await?;
            let names = public_names(cx, &game)?;
            let (language, player) = (names.language, names.label(seat_in(&game, cx.member.id)?));
            Message::new(match kind {
                Some(OfferKind::Takeback) => say!(language, "offer-takeback-declined", player),
                _ => say!(language, "offer-draw-declined", player),
            })
        }
    };
    // If it fails, the buttons that stay still answer truly.
    let _ = cx.responder.update(&reply).await;
    Ok(())
}

fn public_names(cx: &Context, game: &Game) -> Result<PlayerNames, Refusal> {
    let language = cx.public_appearance(game.language)?.language;
    Ok(PlayerNames::of_game(game, language))
}

fn message(
    cx: &Context,
    game: &Game,
    offer: &Offer,
    pings: Vec<MemberId>,
) -> Result<Message, Refusal> {
    let names = public_names(cx, game)?;
    let (language, player) = (names.language, names.label(offer.by));
    let awaited = game.awaited().map(|seat| match game.player(seat).member() {
        Some(member) if pings.contains(&member.id) => markup::mentions(&[member.id]),
        _ => names.name(seat),
    });
    let others = Vec::from_iter(awaited).join(", ");
    let question = match offer.kind {
        OfferKind::Draw => say!(language, "offer-draw", player, others),
        OfferKind::Takeback => say!(language, "offer-takeback", player, others),
    };
    let button =
        |answer, label| Button::new(Control::Offer(game.id.number, offer.serial, answer), label);
    let buttons = [
        button(OfferButton::Accept, say!(language, "button-accept")).style(Style::Success),
        button(OfferButton::Decline, say!(language, "button-decline")).style(Style::Danger),
    ];
    let lines = [question, markup::small(say!(language, "offer-footer"))];
    Ok(Message::lines(lines).buttons(buttons).pinging(pings))
}
