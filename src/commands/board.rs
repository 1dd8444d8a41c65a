//! `/board`.

use super::context::Context;
use super::options::CommandOption;
use super::refusal::Handled;
use crate::boards::{Via, Viewpoint};
use crate::chat::{CommandSpec, Scope};
use crate::engine::Seat;
use crate::game::{Game, Language};
use crate::words::say;

const FLIP: CommandOption<bool> =
    CommandOption::new("flip", |language| say!(language, "option-flip"));

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-board")).option(FLIP.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    let game = cx.game(None).await?;
    if cx.option(&FLIP)? == Some(true) {
        return show_privately(cx, &game).await;
    }
    if game.is_turn_of(cx.member.id) {
        cx.boards().postpone_ping(game.id, &cx.responder).await;
    }
    cx.show(&game, Via::Reply).await
}

/// A player's board follows the game. A spectator gets one picture, from the far side.
async fn show_privately(cx: &Context, game: &Game) -> Handled {
    let (boards, seat) = (cx.boards(), game.seat_of(cx.member.id));
    let far_side = match game.variant().seats().len() {
        2 => Seat::Second,
        _ => Seat::Third,
    };
    let viewpoint = Viewpoint {
        seat: seat.unwrap_or(far_side),
        appearance: cx.appearance()?,
    };
    let token = seat.map(|_| cx.responder.token.clone());
    let until = token.as_ref().map(|token| boards.expiry(token));
    cx.reply(viewpoint.message(game, until).await?).await?;
    if let Some(token) = token {
        boards.follow_privately(game, viewpoint, token);
    }
    Ok(())
}
