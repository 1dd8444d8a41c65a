//! What a press must also do in a conversation, where only its token may reach the board.

use crate::commands::prelude::*;
use crate::delivery::Via;
use crate::model::{MessageId, Route};

/// Runs `handler`, keeps the token for the pressed board, and shows all that has happened unseen.
pub async fn press(
    cx: &Context,
    control: Control,
    handler: impl Future<Output = Handled>,
) -> Handled {
    let board = control
        .game_of_board()
        .zip(cx.responder.pressed_in_public());
    let (Route::Tokens, Some((number, pressed))) = (cx.place().route(), board) else {
        return handler.await;
    };
    let redraws = matches!(control, Control::Play(..) | Control::Offer(..));
    if !redraws {
        // A private first response would put the board out of this token's reach.
        cx.responder.defer().await;
    }
    match handler.await {
        Ok(()) if redraws => Ok(()),
        handled => handled.and(redraw_if_behind(cx, number, pressed).await),
    }
}

async fn redraw_if_behind(cx: &Context, number: GameNumber, pressed: MessageId) -> Handled {
    // The conversation's games may have been erased.
    let Ok(game) = cx.game(number).await else {
        return Ok(());
    };
    let board = cx.tables().board(game.id)?;
    let is_current = !game.is_out_of_time(cx.now.uptime)
        && board.is_some_and(|board| board.message == Some(pressed) && board.redraw.is_none());
    if is_current {
        return Ok(());
    }
    // The token can then also delete the pressed board, if a newer one is in reach.
    cx.responder.defer().await;
    cx.show(&game, Via::Update).await
}

/// The challenge closed while nothing could say so, or its game's first board never arrived.
pub async fn press_closed_challenge(cx: &Context) -> Handled {
    if let Some(game) = game_without_board(cx)? {
        return cx.show(&game, Via::Reply).await;
    }
    let closed = Message::new(say!(cx.language, "challenge-closed"));
    cx.responder
        .update(&closed)
        .await
        .map_err(|_| Refusal::NotDelivered)
}

pub fn game_without_board(cx: &Context) -> Result<Option<Game>, Refusal> {
    let Some(game) = cx.running_game()? else {
        return Ok(None);
    };
    let board = cx.tables().board(game.id)?;
    Ok(board
        .is_none_or(|board| board.message.is_none())
        .then_some(game))
}
