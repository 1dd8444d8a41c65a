//! What a press must also do in a conversation, where only its token may reach the board.

use super::context::Context;
use super::refusal::Handled;
use crate::boards::Via;
use crate::chat::Control;
use crate::game::{GameNumber, MessageId};

/// Runs `handler`, keeps the token for the pressed board, and shows all that has happened unseen.
pub async fn press(
    cx: &Context,
    control: Control,
    handler: impl Future<Output = Handled>,
) -> Handled {
    let (Some(number), Some(pressed)) = (control.board(), cx.responder.pressed_in_public()) else {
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
    let game = cx.game(number).await?;
    let board = cx.store().board(game.id)?;
    let is_current = !game.is_out_of_time(cx.now.uptime)
        && board.is_some_and(|it| it.message == Some(pressed) && it.redraw.is_none());
    match is_current {
        true => Ok(()),
        false => cx.show(&game, Via::Update).await,
    }
}
