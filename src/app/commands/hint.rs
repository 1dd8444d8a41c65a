//! `/hint`.

use crate::app::Answer;
use crate::app::Message;
use crate::app::board::Cast;
use crate::app::call::Call;
use crate::app::limits::Costly;
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{self, markup, say};
use crate::game::GameNumber;
use crate::render::Scene;

pub async fn give(call: &Call, number: Option<GameNumber>) -> Handled {
    let language = call.language;
    let game = match number {
        Some(number) => call.table(number).await?.game,
        None => call.running_table().await?.game,
    };
    if game.is_running() && game.terms().rated {
        return Err(Refusal::HintInRatedGame);
    }
    call.check_turn(&game)?;
    call.charge(Costly::Hint)?;
    call.answer(Answer::Thinking).await;

    let history = game.history().clone();
    let hint = call
        .app
        .quick_pool
        .run(move |thinker, time| thinker.hint(&history, time));
    let hint = hint.await?.ok_or(Refusal::GameOver)?;
    let cast = Cast::of_game(&game, language);
    let (best, place) = (
        markup::code(hint.best),
        words::describe(language, game.position(), hint.best),
    );
    let effect = words::effect(language, hint.effect, |seat| cast.label(seat));
    let lines = [
        say!(language, "hint", best, place, effect),
        markup::small(say!(language, "hint-paths")),
    ];
    let scene = Scene {
        suggestion: Some(hint.best),
        paths: hint.paths,
        ..cast.scene(game.position(), None, call.theme()?)
    };
    call.whisper(Message::lines(lines).file(cast.picture(scene).await?))
        .await;
    Ok(())
}
