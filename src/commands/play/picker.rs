//! The presses that open, page and close the wall picker.

use std::time::Duration;

use crate::chat::Target;
use crate::commands::puzzle::{self, PuzzleSession};
use crate::commands::study::{analyse, review};
use crate::commands::{Context, Handled, Refusal};
use crate::delivery::{Screen, Side};
use crate::model::{Game, GameNumber};
use crate::service::seat_in;
use crate::views::Picker;
use crate::words::say;

/// A board's token is renewed unless it will last while the player chooses for this long.
const TIME_TO_CHOOSE: Duration = Duration::from_secs(10 * 60);

/// A game's picker is always of the game as it stands, however old the button.
pub async fn show(cx: &Context, target: Target, picker: Picker) -> Handled {
    let confirmation = cx.store().person(cx.member.id)?.confirms_walls;
    let (number, side) = match target {
        Target::Game(number, _) => (number, Side::Public),
        Target::OwnSide(number, _) => (number, Side::Own),
        Target::Puzzle(revision) => {
            let picker = picker.confirming_if(confirmation.is_needed(false));
            return PuzzleSession::load(cx, revision)?
                .pick_a_wall(cx, picker)
                .await;
        }
        // Nothing is at stake there, and a step back undoes it.
        Target::Analysis(spot) | Target::Retry(spot) => {
            let picker = picker.confirming_if(confirmation.is_needed(true));
            return analyse::pick_a_wall(cx, spot, target, picker).await;
        }
    };
    let game = cx.game(number).await?;
    let seat = seat_in(&game, cx.member.id)?;
    if game.position().walls_left(seat) == 0 {
        return Err(say!(cx.language, "refuse-no-walls").into());
    }
    tend_public_board(cx, &game, target).await?;
    let picker = picker.confirming_if(confirmation.is_needed(!game.time_control().is_slow()));
    cx.show_privately(&game, side, Screen::Walls(picker)).await
}

pub async fn close(cx: &Context, target: Target) -> Handled {
    match target {
        Target::Game(number, _) => dismiss(cx, number).await,
        Target::OwnSide(number, _) => {
            cx.show_privately(&cx.game(number).await?, Side::Own, Screen::Board)
                .await
        }
        Target::Puzzle(revision) => puzzle::show(cx, revision).await,
        Target::Analysis(spot) => analyse::seek(cx, spot).await,
        Target::Retry(spot) => review::retry(cx, spot, None).await,
    }
}

async fn dismiss(cx: &Context, number: GameNumber) -> Handled {
    cx.boards()
        .release_picker(&cx.game(number).await?, cx.caller());
    cx.responder.dismiss(say!(cx.language, "dismissed")).await;
    Ok(())
}

async fn tend_public_board(cx: &Context, game: &Game, target: Target) -> Result<(), Refusal> {
    if let Some(pressed) = cx.responder.pressed_in_public() {
        let is_live =
            (cx.store().board(game.id)?).is_some_and(|board| board.message == Some(pressed));
        if is_live && cx.backend.messenger.token_time_left(pressed) < TIME_TO_CHOOSE {
            // After a deferral the picker is a follow-up, and this press's token can show the wall.
            cx.responder.defer().await;
        } else if target != Target::Game(game.id.number, game.revision()) {
            cx.discard_pressed(game.id);
        }
    }
    if game.is_turn_of(cx.member.id) {
        cx.boards().skip_ping(game, &cx.responder).await;
    }
    Ok(())
}
