//! `/forget-me`.

use std::collections::BTreeSet;

use super::challenge;
use crate::app::board::{Alert, Route};
use crate::app::call::Call;
use crate::app::control::Control;
use crate::app::refusal::Handled;
use crate::app::words::say;
use crate::app::{Button, Message, Style};
use crate::game::{ClubId, Exit, GameId};
use crate::store::{Durability, StoreError};

pub async fn ask(call: &Call) -> Handled {
    let language = call.language;
    let running = call.app.store.count_playing(call.caller.id)?;
    let buttons = [
        Button::new(Control::Forget, say!(language, "button-forget")).style(Style::Danger),
        Button::new(Control::Dismiss, say!(language, "button-cancel")),
    ];
    call.whisper(Message::new(say!(language, "forget-ask", running)).buttons(buttons))
        .await;
    Ok(())
}

/// Each step is whole in itself, so if one fails, asking again finishes the job.
pub async fn confirm(call: &Call) -> Handled {
    let (app, member) = (&call.app, call.caller.id);
    challenge::withdraw_everywhere(app, &call.caller).await?;
    let games = app.store.games_of(member)?;
    let (direct, shared): (Vec<GameId>, Vec<GameId>) = games
        .iter()
        .partition(|id| matches!(id.club, ClubId::Direct(_)));
    for id in shared {
        leave(call, id).await?;
    }
    // A direct channel's id is itself the member's, and nobody else has a game there.
    for (club, channel) in BTreeSet::from_iter(direct.iter().filter_map(|id| match id.club {
        ClubId::Direct(channel) => Some((id.club, channel)),
        ClubId::Server(_) => None,
    })) {
        let _guard = app.locks.lock(channel).await;
        app.store.erase_club(club).await?;
    }
    app.store.forget(member).await?;
    call.panel(Message::new(say!(call.language, "forget-done")))
        .await;
    Ok(())
}

/// Resigns a game if need be, and makes the caller's seat in it anonymous.
async fn leave(call: &Call, id: GameId) -> Handled {
    let (app, member) = (&call.app, call.caller.id);
    let mut table = match app.table(id).await {
        Ok(Some(table)) => table,
        Ok(None) => return Ok(()),
        // It cannot be made anonymous, and is of use to nobody.
        Err(StoreError::Damaged { .. }) => return Ok(app.store.delete_damaged_game(id).await?),
        Err(error) => return Err(error.into()),
    };
    let game = &mut table.game;
    let playing = game.contender(member);
    if let Ok(seat) = playing {
        game.leave(seat, Exit::Resignation, app.now());
        app.store.save_game(game, Durability::Synced).await?;
    }
    app.store.unseat(game, member).await?;
    if playing.is_ok() {
        app.show(game, Route::Edit, Alert::None).await;
    }
    Ok(())
}
