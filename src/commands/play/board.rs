//! `/board`, and the buttons that only look at a game or show that a player is there.

use crate::commands::prelude::*;
use crate::delivery::{Screen, Via};
use crate::model::{Pause, Person};
use crate::render::Scene;
use crate::service::seat_in;

const FLIP: CommandOption<bool> = CommandOption::new("flip", "option-flip");

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-board", &[&FLIP]);

pub async fn run(cx: &Context) -> Handled {
    let game = cx.game(None).await?;
    if cx.option(&FLIP)? == Some(true) {
        return my_side(cx, &game).await;
    }
    if game.is_turn_of(cx.member.id) {
        cx.service()
            .postpone_ping(game.id, cx.place().route())
            .await;
    }
    cx.show(&game, Via::Reply).await
}

pub async fn bring_down(cx: &Context, number: GameNumber) -> Handled {
    cx.show(&cx.game(number).await?, Via::Reply).await
}

/// For a button that this version does not understand, which may have been all that its player had.
pub async fn bring_back(cx: &Context) -> Handled {
    let Some(game) = cx.running_game()? else {
        return Err(Refusal::Unknown);
    };
    cx.reply(Refusal::Unknown.into_message(cx.language)).await?;
    cx.show(&game, Via::Reply).await
}

/// Like any press that is answered, it is reported to the game, whose board then shows what follows.
pub async fn here(cx: &Context, number: GameNumber) -> Handled {
    let game = cx.game(number).await?;
    let seat = seat_in(&game, cx.member.id)?;
    let mover = game.position().turn();
    if game.pause() == Some(Pause::UntilMoverActs) && seat != mover {
        let player = PlayerNames::of_game(&game, cx.language).label(mover);
        let waiting = say!(cx.language, "paused-for-another", player);
        return cx.reply(Message::new(waiting)).await;
    }
    if game.pause().is_none() {
        let noted = say!(cx.language, "here-noted");
        return cx.reply(Message::new(noted)).await;
    }
    Ok(())
}

/// A player's board follows the game. A spectator gets one picture, from the far side.
pub async fn my_side(cx: &Context, game: &Game) -> Handled {
    if game.seat_of(cx.member.id).is_some() {
        let viewer = cx.viewer()?;
        if !viewer.member.uses_own_side {
            remember_my_side(cx, true).await?;
        }
        return Refusal::unless_delivered(viewer.show_own_side(game, Screen::NewBoard).await);
    }
    let seats = game.variant().seats();
    let viewpoint = seats[(game.viewpoint().index() + seats.len() / 2) % seats.len()];
    let names = PlayerNames::of_game(game, cx.language);
    let scene = Scene {
        viewpoint,
        ..names.live_scene(game, cx.theme()?, cx.now.uptime)
    };
    let player = names.label(viewpoint);
    let text = say!(cx.language, "board-flipped", player);
    cx.reply_in_place(View::new(Message::new(text), names.picture(scene)))
        .await
}

pub async fn close_my_side(cx: &Context, number: GameNumber) -> Handled {
    remember_my_side(cx, false).await?;
    let game = cx.game(number).await?;
    cx.responder.dismiss(say!(cx.language, "offer-made")).await;
    if let Some(seat) = game.seat_of(cx.member.id) {
        cx.delivery().close_own_side(game.id, seat).await;
    }
    Ok(())
}

pub fn close_my_side_button(number: GameNumber, language: Language) -> Button {
    Button::new(
        Control::CloseMySide(number),
        say!(language, "button-close-my-side"),
    )
}

async fn remember_my_side(cx: &Context, is_used: bool) -> Handled {
    let remember = move |person: &mut Person| person.uses_own_side = is_used;
    cx.service()
        .change_preferences(cx.member.id, remember)
        .await?;
    Ok(())
}
