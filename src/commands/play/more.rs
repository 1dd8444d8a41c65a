//! The private menu behind a board's More button, and walking home.

use crate::chat::Chapter;
use crate::commands::prelude::*;
use crate::engine::Seat;
use crate::service::{GameAction, ServiceError, seat_in};

/// Where an answer goes, as seen from the pressed message.
pub enum Answer {
    Beside,
    InPlace,
}

pub async fn open(cx: &Context, number: GameNumber) -> Handled {
    let language = cx.language;
    let game = match cx.game(number).await {
        // Their preferences outlast the conversation's games.
        Err(Refusal::Service(ServiceError::UnknownGame(_) | ServiceError::Stale)) => {
            let message = Message::new(say!(language, "more-game-over"));
            return cx.reply(message.buttons(in_place_of_commands(cx))).await;
        }
        game => game?,
    };
    let rules = Button::new(
        Control::Rules(Chapter::Goal),
        say!(language, "button-rules"),
    );
    let my_side = |label| Button::new(Control::MySide(number), label);
    let Ok(seat) = game.contender(cx.member.id) else {
        let buttons = [rules, my_side(say!(language, "button-flip"))];
        let message = Message::new(if game.is_running() {
            say!(language, "more-spectator")
        } else {
            say!(language, "more-game-over")
        });
        return cx
            .reply(message.buttons(buttons).buttons(in_place_of_commands(cx)))
            .await;
    };
    let has_company = game.lone_member().is_none();
    let control = Control::TakeBack(number, game.revision());
    let takeback = Button::new(control, say!(language, "button-takeback"))
        .enabled(game.moves_to_undo(seat).next().is_some());
    let draw =
        has_company.then(|| Button::new(Control::OfferDraw(number), say!(language, "button-draw")));
    let label = say!(language, "button-resign");
    let resign = Button::new(Control::AskToResign(number), label);
    let my_side = has_company.then(|| my_side(say!(language, "button-my-side")));

    let about_my_side = has_company.then(|| say!(language, "more-my-side"));
    let mut lines: Vec<_> = about_my_side.into_iter().collect();
    lines.push(if game.is_walking(seat) {
        say!(language, "walk-started")
    } else {
        say!(language, "more-walk")
    });
    let offers = [takeback].into_iter().chain(draw);
    let message = Message::lines(lines)
        .buttons(
            my_side
                .into_iter()
                .chain([walk_button(&game, seat, language), rules]),
        )
        .buttons(offers.chain([resign.style(Style::Danger)]));
    cx.reply(message.buttons(in_place_of_commands(cx))).await
}

fn in_place_of_commands(cx: &Context) -> Vec<Button> {
    if cx.may_lack_commands() {
        vec![
            Button::new(
                Control::Preferences,
                say!(cx.language, "button-preferences"),
            ),
            Button::new(Control::AskToForget, say!(cx.language, "button-my-data")),
        ]
    } else {
        Vec::new()
    }
}

pub async fn set_walking(cx: &Context, number: GameNumber, walks: bool, answer: Answer) -> Handled {
    let language = cx.language;
    let game = cx
        .act(cx.game_id(number)?, GameAction::SetWalking(walks))
        .await?;
    let lines = if walks {
        vec![
            say!(language, "walk-started"),
            markup::small(say!(language, "walk-until")),
        ]
    } else {
        vec![say!(language, "walk-stopped")]
    };
    let seat = seat_in(&game, cx.member.id)?;
    cx.delivery().follow_walk(game.id, seat, None).await;
    let message = Message::lines(lines).buttons([walk_button(&game, seat, language)]);
    let shown = match answer {
        Answer::Beside => cx.responder.reply_privately(&message).await,
        Answer::InPlace => cx.responder.reply_in_place(&message).await,
    };
    if let Some(notice) = shown.filter(|_| walks) {
        cx.delivery()
            .follow_walk(game.id, seat, Some((notice, language)))
            .await;
    }
    Ok(())
}

fn walk_button(game: &Game, seat: Seat, language: Language) -> Button {
    let (walks, label) = if game.is_walking(seat) {
        (false, say!(language, "button-stop-walking"))
    } else {
        (true, say!(language, "button-walk"))
    };
    Button::new(Control::SetWalking(game.id.number, walks), label)
}
