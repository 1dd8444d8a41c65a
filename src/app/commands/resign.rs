//! `/resign`.

use crate::app::board::{Alert, Route};
use crate::app::call::Call;
use crate::app::control::{Control, Cost};
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::say;
use crate::app::{Button, Message, Style};
use crate::game::{Exit, Game, GameNumber, Outcome};
use crate::store::Durability;

pub async fn ask(call: &Call) -> Handled {
    let mut rehearsal = call.running_table().await?.game;
    let cost = resign(call, &mut rehearsal)?;
    question(call, rehearsal.id.number, cost).await
}

pub async fn confirm(call: &Call, number: GameNumber, agreed: Cost) -> Handled {
    let mut table = call.table(number).await?;
    match resign(call, &mut table.game)? {
        cost if cost == agreed => {
            commit_confirmed(call, &mut table.game, say!(call.language, "resign-done")).await
        }
        // The game has moved on since the question, so the answer may be another.
        cost => question(call, number, cost).await,
    }
}

fn resign(call: &Call, game: &mut Game) -> Result<Cost, Refusal> {
    game.leave(call.seat_in(game)?, Exit::Resignation, call.now);
    Ok(match game.finish().map(|finish| finish.outcome) {
        Some(Outcome::Aborted(_)) => Cost::Abort,
        Some(_) => Cost::Loss,
        None => Cost::Withdrawal,
    })
}

async fn question(call: &Call, number: GameNumber, cost: Cost) -> Handled {
    let language = call.language;
    let question = match cost {
        Cost::Abort => say!(language, "resign-ask-abort"),
        Cost::Loss => say!(language, "resign-ask"),
        Cost::Withdrawal => say!(language, "resign-ask-four"),
    };
    let resign = Button::new(
        Control::Resign(number, cost),
        say!(language, "button-resign"),
    );
    let stay = Button::new(Control::Dismiss, say!(language, "button-keep-playing"));
    call.panel(Message::new(question).buttons([resign.style(Style::Danger), stay]))
        .await;
    Ok(())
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
