//! `/board`.

use super::context::Context;
use super::options::CommandOption;
use super::refusal::Handled;
use crate::boards::{PlayerNames, Screen, Side, Via};
use crate::chat::{CommandSpec, Message, Scope};
use crate::game::{Game, Language};
use crate::render::Scene;
use crate::words::say;

const FLIP: CommandOption<bool> =
    CommandOption::new("flip", |language| say!(language, "option-flip"));

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-board")).option(FLIP.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    let game = cx.game(None).await?;
    if cx.option(&FLIP)? == Some(true) {
        return my_side(cx, &game).await;
    }
    if game.is_turn_of(cx.member.id) {
        cx.boards().postpone_ping(game.id, &cx.responder).await;
    }
    cx.show(&game, Via::Reply).await
}

/// A player's board follows the game. A spectator gets one picture, from the far side.
pub async fn my_side(cx: &Context, game: &Game) -> Handled {
    if game.seat_of(cx.member.id).is_some() {
        return cx.show_privately(game, Side::Own, Screen::NewBoard).await;
    }
    let seats = game.variant().seats();
    let viewpoint = seats[(game.viewpoint().index() + seats.len() / 2) % seats.len()];
    let names = PlayerNames::of_game(game, cx.language);
    let scene = Scene {
        viewpoint,
        ..names.live_scene(game, cx.theme()?)
    };
    let text = say!(
        cx.language,
        "board-flipped",
        player = names.label(viewpoint)
    );
    cx.reply_in_place(Message::new(text).file(names.picture(scene).await?))
        .await
}
