//! `/end-game`, with which a moderator frees a channel.

use itertools::Itertools;

use crate::commands::options::GAME;
use crate::commands::prelude::*;
use crate::model::AbortReason;
use crate::service::{GameAction, ServiceError};

pub const SPEC: Spec = Spec::Plain(Scope::Servers, "command-end-game", &[&GAME]);

pub async fn run(cx: &Context) -> Handled {
    let language = cx.language;
    let game = endable_game(cx, cx.option(&GAME)?).await?;
    let names = PlayerNames::of_game(&game, language);
    let players = game.players().map(|(seat, _)| names.name(seat)).join(", ");
    let number = game.id.number.0;
    let channel = markup::channels(&[game.channel]);
    let question = say!(language, "end-game-ask", number, players, channel);
    let scoring = game
        .tournament
        .map(|_| say!(language, "end-game-in-tournament"));
    let label = say!(language, "button-end-game");
    let end = Button::new(Control::EndGame(game.id.number), label);
    let cancel = Button::new(Control::Dismiss, say!(language, "button-cancel"));
    let question = Message::lines([question].into_iter().chain(scoring)).asking(end, cancel);
    cx.reply(question).await
}

pub async fn confirm(cx: &Context, number: GameNumber) -> Handled {
    let id = endable_game(cx, Some(number)).await?.id;
    let game = cx
        .act(id, GameAction::Abort(AbortReason::Moderator))
        .await?;
    cx.show_change(&game, say!(cx.language, "end-game-done"))
        .await
}

async fn endable_game(cx: &Context, number: Option<GameNumber>) -> Result<Game, Refusal> {
    let require = |is_allowed| {
        if is_allowed {
            Ok(())
        } else {
            Err(say!(cx.language, "refuse-moderators-only"))
        }
    };
    require(cx.authority.is_moderator)?;
    let game = cx.game(number).await?;
    // Manage Messages may hold in this channel alone.
    if game.channel != cx.place().channel {
        require(cx.authority.is_manager)?;
    }
    if game.is_running() {
        Ok(game)
    } else {
        Err(ServiceError::GameOver.into())
    }
}
