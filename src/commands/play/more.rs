//! The private menu behind a board's More button, and walking home.

use std::sync::Arc;

use super::board::close_my_side_button;
use crate::chat::{Chapter, Placement};
use crate::commands::prelude::*;
use crate::engine::Seat;
use crate::model::Topic;
use crate::service::{GameAction, ServiceError, seat_in};
use crate::views::walk_button;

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
    if let Ok(seat) = game.contender(cx.member.id) {
        cx.delivery().note_menu(&game, seat, &cx.responder.token);
        return cx.reply(players_menu(cx, &game, seat)?).await;
    }
    cx.reply(spectators_menu(cx, &game)?).await
}

pub async fn set_following(cx: &Context, number: GameNumber, follows: bool) -> Handled {
    let game = cx.game(number).await?;
    cx.subscribe(Topic::Game(number), follows).await?;
    cx.reply_in_place(spectators_menu(cx, &game)?).await
}

fn spectators_menu(cx: &Context, game: &Game) -> Result<Message, Refusal> {
    let language = cx.language;
    let number = game.id.number;
    let mut message = Message::new(if game.is_running() && game.crowd().is_some() {
        say!(language, "more-voter")
    } else if game.is_running() {
        say!(language, "more-spectator")
    } else {
        say!(language, "more-game-over")
    });
    if game.is_running() && game.seat_of(cx.member.id).is_none() {
        let follows = cx
            .tables()
            .is_subscribed(cx.member.id, game.id.club, Topic::Game(number))?;
        message = message.line(if follows {
            cx.warning_of_pings_off()?
                .unwrap_or_else(|| say!(language, "more-following"))
        } else {
            say!(language, "more-follow")
        });
        let labels = [
            say!(language, "button-follow"),
            say!(language, "button-unfollow"),
        ];
        message = message.buttons(Button::switch(
            |follows| Control::Follow(number, follows),
            follows,
            labels,
        ));
    }
    let flip = Button::new(Control::MySide(number), say!(language, "button-flip"));
    Ok(message
        .buttons([rules_button(language), flip])
        .buttons(in_place_of_commands(cx)))
}

/// The last row comes under the thumb, so it only leads to other screens. The offers are highest,
/// since the menu then goes, and the board's arrows come in the place of the rows below them.
fn players_menu(cx: &Context, game: &Game, seat: Seat) -> Result<Message, Refusal> {
    let language = cx.language;
    let number = game.id.number;
    let draw = Button::new(Control::OfferDraw(number), say!(language, "button-draw"));
    let control = Control::TakeBack(number, game.revision());
    let takeback = Button::new(control, say!(language, "button-takeback"))
        .enabled(game.moves_to_undo(seat).next().is_some());

    let mut lines = vec![say!(language, "more-walk")];
    let mut last_row = Vec::new();
    if cx.responder.pressed_in_private() {
        last_row.push(close_my_side_button(number, language));
    } else if cx.viewer()?.has_use_for_own_side(game) {
        lines.push(say!(language, "more-my-side"));
        last_row.push(Button::new(
            Control::MySide(number),
            say!(language, "button-my-side"),
        ));
    }
    let resign = Button::new(
        Control::AskToResign(number),
        say!(language, "button-resign"),
    );
    last_row.push(resign.style(Style::Danger));
    last_row.extend(cx.may_lack_commands().then(|| my_data_button(language)));
    Ok(Message::lines(lines)
        .buttons(game.lone_member().is_none().then_some(draw))
        .buttons([takeback])
        .buttons([walk_button(game, seat, language)])
        .buttons([rules_button(language), preferences_button(language)])
        .buttons(last_row))
}

fn in_place_of_commands(cx: &Context) -> Vec<Button> {
    if cx.may_lack_commands() {
        vec![preferences_button(cx.language), my_data_button(cx.language)]
    } else {
        Vec::new()
    }
}

fn rules_button(language: Language) -> Button {
    Button::new(
        Control::Rules(Chapter::Goal),
        say!(language, "button-rules"),
    )
}

fn preferences_button(language: Language) -> Button {
    Button::new(Control::Preferences, say!(language, "button-preferences"))
}

fn my_data_button(language: Language) -> Button {
    Button::new(Control::AskToForget, say!(language, "button-my-data"))
}

pub async fn set_walking(
    cx: &Context,
    number: GameNumber,
    walks: bool,
    placement: Placement,
) -> Handled {
    let game = match cx
        .act(cx.game_id(number)?, GameAction::SetWalking(walks))
        .await
    {
        // A crash has left the notice behind.
        Err(ServiceError::GameOver) if placement == Placement::InPlace => {
            let over = Message::new(say!(cx.language, "more-game-over"));
            return cx.reply_in_place(over).await;
        }
        game => game?,
    };
    let seat = seat_in(&game, cx.member.id)?;
    let request = (Arc::clone(&cx.responder), placement, cx.language);
    // The walk has changed, whatever becomes of its notice.
    cx.delivery().show_walk(game.id, seat, request).await;
    Ok(())
}
