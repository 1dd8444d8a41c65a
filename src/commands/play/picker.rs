//! The presses that open, page and close the wall picker.

use super::vote;
use crate::chat::Target;
use crate::commands::exercise::session::{self, Session};
use crate::commands::prelude::*;
use crate::commands::study::analyse;
use crate::service::{ServiceError, seat_in};
use crate::views::Picker;

/// A game's picker is always of the game as it stands, however old the button.
pub async fn show(cx: &Context, target: Target, picker: Picker) -> Handled {
    let confirmation = cx.tables().person(cx.member.id)?.confirms_walls;
    let (number, seen) = match target {
        Target::Exercise(revision) => {
            let picker = picker.confirming_if(confirmation.is_needed(false));
            return Session::load(cx, revision)?.pick_a_wall(cx, picker).await;
        }
        Target::Vote(number, _) => return vote::pick_a_wall(cx, number, picker).await,
        // Nothing is at stake there, and a step back undoes it.
        Target::Analysis(spot) => {
            let picker = picker.confirming_if(confirmation.is_needed(true));
            return analyse::pick_a_wall(cx, spot, target, picker).await;
        }
        _ => target.game().ok_or(Refusal::Unknown)?,
    };
    let game = cx.game(number).await?;
    if game.position().walls_left(seat_in(&game, cx.member.id)?) == 0 {
        return Err(say!(cx.language, "refuse-no-walls").into());
    }
    let picker = picker.confirming_if(confirmation.is_needed(!game.time_control().is_slow()));
    Refusal::unless_delivered(cx.viewer()?.open_picker(&game, seen, picker).await)
}

pub async fn close(cx: &Context, target: Target) -> Handled {
    let (number, _) = match target {
        Target::Exercise(revision) => return session::show_again(cx, revision).await,
        Target::Analysis(spot) => return analyse::seek(cx, spot).await,
        Target::Vote(..) => {
            cx.responder.dismiss(say!(cx.language, "dismissed")).await;
            return Ok(());
        }
        _ => target.game().ok_or(Refusal::Unknown)?,
    };
    let game = cx.game(number).await?;
    game.seat_of(cx.member.id).ok_or(ServiceError::NotPlaying)?;
    let done = say!(cx.language, "dismissed");
    Refusal::unless_delivered(cx.viewer()?.back(&game, done).await)
}
