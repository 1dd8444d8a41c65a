//! `/resign`.

use crate::app::board::{Alert, Route};
use crate::app::call::Call;
use crate::app::control::Control;
use crate::app::refusal::Handled;
use crate::app::words::say;
use crate::app::{Button, Message, Style};
use crate::game::{Exit, Game, GameNumber, Outcome};
use crate::store::Durability;

pub async fn ask(call: &Call) -> Handled {
    let language = call.language;
    let mut rehearsal = call.running_table().await?.game;
    rehearsal.leave(call.seat_in(&rehearsal)?, Exit::Resignation, call.now);
    let question = match rehearsal.finish().map(|finish| finish.outcome) {
        Some(Outcome::Aborted(_)) => say!(language, "resign-ask-abort"),
        Some(_) => say!(language, "resign-ask"),
        None => say!(language, "resign-ask-four"),
    };
    let resign = Button::new(
        Control::Resign(rehearsal.id.number),
        say!(language, "button-resign"),
    );
    let stay = Button::new(Control::Dismiss, say!(language, "button-keep-playing"));
    call.whisper(Message::new(question).buttons([resign.style(Style::Danger), stay]))
        .await;
    Ok(())
}

pub async fn confirm(call: &Call, number: GameNumber) -> Handled {
    let mut table = call.table(number).await?;
    let game = &mut table.game;
    game.leave(call.seat_in(game)?, Exit::Resignation, call.now);
    commit_confirmed(call, game, say!(call.language, "resign-done")).await
}

/// Saves what a private question confirmed, clears the question away, and tells the channel.
pub(super) async fn commit_confirmed(call: &Call, game: &mut Game, done: String) -> Handled {
    call.app.store.save_game(game, Durability::Synced).await?;
    let is_here = game.channel == call.place.channel;
    let route = if is_here {
        Route::Beside(call)
    } else {
        Route::Edit
    };
    tokio::join!(biased; call.dismiss(done), call.app.show(game, route, Alert::None));
    Ok(())
}
