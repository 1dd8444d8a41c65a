//! `/hint`.

use super::context::Context;
use super::limits::Expense;
use super::refusal::Handled;
use crate::boards::PlayerNames;
use crate::chat::{CommandSpec, Message, Scope, Visibility};
use crate::game::{GameNumber, Language};
use crate::render::Scene;
use crate::service::{ServiceError, check_mover};
use crate::words::{self, markup, say};

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-hint"))
}

pub async fn run(cx: &Context) -> Handled {
    give(cx, None).await
}

pub async fn give(cx: &Context, number: Option<GameNumber>) -> Handled {
    let (language, game) = (cx.language, cx.game(number).await?);
    if game.is_running() && game.is_rated() {
        return Err(say!(language, "refuse-hint-rated").into());
    }
    check_mover(&game, cx.caller(), None)?;
    cx.charge(Expense::Hint)?;
    cx.defer_reply(Visibility::Private).await;

    let history = game.history().clone();
    let hint = cx
        .service()
        .quick_pool
        .run(move |computer, time| computer.hint(&history, time));
    let hint = hint.await?.ok_or(ServiceError::GameOver)?;
    let viewpoint = match cx.responder.pressed_in_private() {
        true => game.position().turn(),
        false => game.viewpoint(),
    };
    let names = PlayerNames::of_game(&game, language);
    let (best, place) = (
        markup::code(hint.best),
        words::describe(
            language,
            game.position(),
            hint.best,
            game.variant().perspective(viewpoint),
        ),
    );
    let effect = words::effect(language, hint.effect, |seat| names.label(seat));
    let lines = [
        say!(language, "hint", best, place, effect),
        markup::small(say!(language, "hint-paths")),
    ];
    let scene = Scene {
        suggestion: Some(hint.best),
        paths: hint.paths,
        viewpoint,
        ..names.scene(game.position(), None, cx.theme()?)
    };
    cx.reply(Message::lines(lines).file(names.picture(scene).await?))
        .await
}
