//! `/draw` and `/takeback`.

use crate::app::board::{Cast, Route};
use crate::app::call::Call;
use crate::app::control::{Control, Verdict};
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{markup, say};
use crate::app::{Button, Message, Style};
use crate::game::{Game, GameNumber, MemberId, OfferKind, OfferRefusal, OfferSerial, OfferState};
use crate::store::Durability;

pub async fn make(call: &Call, kind: OfferKind) -> Handled {
    let app = &call.app;
    let mut table = call.running_table().await?;
    let game = &mut table.game;
    if game.offer(kind, call.seat_in(game)?, call.now)? == OfferState::Granted {
        return app.commit(game, Route::Answer(call)).await;
    }
    app.store.save_game(game, Durability::Synced).await?;
    let pings = app.pingable(game.awaited().filter_map(|seat| game.player(seat).member()));
    let posted = call.announce(&message(call, game, pings)?).await;
    match posted {
        Ok(id) => app.sweep(game.channel, game.offer_posted(id)),
        Err(_) => game.withdraw_offer(),
    }
    app.store.save_game(game, Durability::Soon).await?;
    posted.map(drop).map_err(|_| Refusal::NotDelivered)
}

pub async fn answer(
    call: &Call,
    number: GameNumber,
    serial: OfferSerial,
    verdict: Verdict,
) -> Handled {
    let mut table = call.table(number).await?;
    let game = &mut table.game;
    let seat = call.seat_in(game)?;
    let reply = match verdict {
        Verdict::Accept => match game.accept(serial, seat, call.now)? {
            OfferState::Granted => {
                game.showing.litter.extend(call.pressed);
                return call.app.commit(game, Route::Answer(call)).await;
            }
            OfferState::Open => message(call, game, Vec::new())?,
        },
        Verdict::Decline => {
            let kind = game.decline(serial, seat)?;
            let cast = public_cast(call, game)?;
            let (language, player) = (cast.language, cast.label(seat));
            Message::new(match kind {
                OfferKind::Draw => say!(language, "offer-draw-declined", player),
                OfferKind::Takeback => say!(language, "offer-takeback-declined", player),
            })
        }
    };
    call.app.store.save_game(game, Durability::Synced).await?;
    let _ = call.update_public(&reply).await;
    Ok(())
}

fn public_cast(call: &Call, game: &Game) -> Result<Cast, Refusal> {
    Ok(Cast::of_game(
        game,
        call.app.public_look(game.id.club, game.language)?.language,
    ))
}

fn message(call: &Call, game: &Game, pings: Vec<MemberId>) -> Result<Message, Refusal> {
    let offer = game.open_offer().ok_or(OfferRefusal::Void)?;
    let cast = public_cast(call, game)?;
    let (language, player) = (cast.language, cast.label(offer.by));
    let awaited = game.awaited().map(|seat| match game.player(seat).member() {
        Some(member) if pings.contains(&member.id) => markup::mentions(&[member.id]),
        _ => cast.name(seat),
    });
    let others = Vec::from_iter(awaited).join(", ");
    let question = match offer.kind {
        OfferKind::Draw => say!(language, "offer-draw", player, others),
        OfferKind::Takeback => say!(language, "offer-takeback", player, others),
    };
    let button =
        |verdict, label| Button::new(Control::Offer(game.id.number, offer.serial, verdict), label);
    let buttons = [
        button(Verdict::Accept, say!(language, "button-accept")).style(Style::Success),
        button(Verdict::Decline, say!(language, "button-decline")).style(Style::Danger),
    ];
    let lines = [question, markup::small(say!(language, "offer-footer"))];
    Ok(Message::lines(lines).buttons(buttons).pinging(pings))
}
