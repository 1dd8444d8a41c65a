//! `/move`, the board's buttons and `/board`.

use super::puzzle::Desk;
use super::suggestions;
use crate::app::Message;
use crate::app::board::{Alert, Cast, Route};
use crate::app::call::Call;
use crate::app::refusal::{Handled, Refusal};
use crate::app::table::Table;
use crate::app::words::{markup, say};
use crate::engine::{IllegalMove, Move, Notation, Seat};
use crate::game::{Game, GameNumber, Revision};
use crate::render::Scene;
use crate::store::Durability;

pub async fn typed(call: &Call, text: &str) -> Handled {
    if let Some(desk) = Desk::typed_at(call)? {
        return desk.type_move(call, text).await;
    }
    let mut table = call.running_table().await?;
    let game = &mut table.game;
    call.check_turn(game)?;
    let notation = suggestions::read(game.position(), text)?;
    let chosen = notation.to_move(game.position());
    let chosen = chosen.map_err(|reason| illegal(call, game, notation, reason))?;
    play(call, game, chosen).await?;
    call.app.show(game, Route::Answer(call), Alert::None).await;
    Ok(())
}

pub async fn pressed(call: &Call, number: GameNumber, revision: Revision, chosen: Move) -> Handled {
    let mut table = movers_table(call, number, revision).await?;
    let game = &mut table.game;
    play(call, game, chosen).await?;
    match chosen {
        Move::Wall(wall) => {
            let placed = say!(call.language, "picker-placed", wall = markup::code(wall));
            let show = call.app.show(game, Route::Beside(call), Alert::None);
            tokio::join!(biased; call.dismiss(placed), show);
        }
        _ => call.app.show(game, Route::Pressed(call), Alert::None).await,
    }
    Ok(())
}

/// Holds the game that a button is for, if the button is current and it is the caller's turn.
pub(super) async fn movers_table(
    call: &Call,
    number: GameNumber,
    revision: Revision,
) -> Result<Table, Refusal> {
    let table = call.table(number).await?;
    let game = &table.game;
    // A crash, or a deletion that failed, can leave an old board behind.
    if game.revision() != revision && call.pressed_in_public && call.pressed != game.showing.board {
        call.app.sweep(call.place.channel, call.pressed);
    }
    call.seat_in(game)?;
    if game.revision() != revision || game.channel != call.place.channel {
        return Err(Refusal::Stale);
    }
    call.check_turn(game)?;
    Ok(table)
}

async fn play(call: &Call, game: &mut Game, chosen: Move) -> Handled {
    let played = game.play(chosen, call.now);
    played.map_err(|reason| illegal(call, game, chosen.into(), reason))?;
    game.hold_clock_until(call.app.now().uptime);
    call.app.store.save_game(game, Durability::Synced).await?;
    call.app.metrics.moves.inc();
    Ok(())
}

fn illegal(call: &Call, game: &Game, attempt: Notation, reason: IllegalMove) -> Refusal {
    Refusal::illegal(
        attempt,
        reason,
        *game.position(),
        Cast::of_game(game, call.language),
    )
}

pub async fn board(call: &Call) -> Handled {
    let mut table = call.latest_table().await?;
    let game = &mut table.game;
    if game.check_turn(call.caller.id).is_ok() {
        game.showing
            .postpone_ping(call.now.uptime + call.app.timing.turn_ping);
    }
    call.app.show(game, Route::Answer(call), Alert::Asked).await;
    Ok(())
}

pub async fn flipped_board(call: &Call) -> Handled {
    let game = call.latest_table().await?.game;
    // A spectator sees it from the far side.
    let far_side = if game.variant().seats().len() > 2 {
        Seat::Third
    } else {
        Seat::Second
    };
    let viewpoint = game.seat_of(call.caller.id).unwrap_or(far_side);
    let cast = Cast::of_game(&game, call.language);
    let scene = Scene {
        viewpoint,
        ..cast.live_scene(&game, call.theme()?)
    };
    let text = say!(
        call.language,
        "board-flipped",
        player = cast.label(viewpoint)
    );
    call.whisper(Message::new(text).file(cast.picture(scene).await?))
        .await;
    Ok(())
}
