//! In a game by vote, the board's arrows, its picker and `/move` cast a vote in place of a move.

use std::time::Duration;

use crate::commands::prelude::*;
use crate::delivery::paint;
use crate::engine::Notation;
use crate::model::Revision;
use crate::service::ServiceError;
use crate::views::{BoardView, Picker};

/// A token with less time left may not last until the votes are next shown.
const TIME_TO_SHOW: Duration = Duration::from_secs(60);

/// The board shows it with the others, a few seconds later.
pub async fn cast(
    cx: &Context,
    number: GameNumber,
    choice: Notation,
    seen: Option<Revision>,
) -> Handled {
    let pressed = cx.responder.pressed_in_public();
    if pressed.is_some_and(|board| cx.backend.messenger.token_time_left(board) < TIME_TO_SHOW) {
        cx.keep_token_for_pressed().await;
    }
    let voting = cx
        .service()
        .vote(cx.game_id(number)?, cx.caller(), &cx.member, choice, seen);
    let (game, choice) = voting.await?;
    let when = markup::relative(cx.now.wall_at(game.poll_closes().unwrap_or_default()));
    let counted = say!(
        cx.language,
        "vote-counted",
        played = markup::code(choice),
        when
    );
    cx.reply_in_place(Message::new(counted)).await
}

/// Unlike a player's, this picker does not follow the game, as hundreds may be open.
pub async fn pick_a_wall(cx: &Context, number: GameNumber, picker: Picker) -> Handled {
    let game = cx.game(number).await?;
    let (seat, _) = game
        .crowd()
        .filter(|_| game.is_running())
        .ok_or(ServiceError::GameOver)?;
    let appearance = cx.appearance()?;
    let view = BoardView::new(&game, appearance, cx.now).picker(picker.confirming_if(true), seat);
    let message = paint(view).await?;
    cx.reply_in_place(message).await
}
